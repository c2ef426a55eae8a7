; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_func i32 @by_the_operands_sign(i8 %a) {
; CHECK-NEXT:   %r = sext i8 %a to i32
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @by_the_operands_sign(i8 %a) {
  %r = call spir_func i32 @_Z12convert_uintc(i8 %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @same_width(i32 %a) {
; CHECK-NEXT:   ret i32 %a
; CHECK-NEXT: }
define spir_func i32 @same_width(i32 %a) {
  %r = call spir_func i32 @_Z16convert_uint_rtzi(i32 %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func <2 x i8> @saturated(<2 x i32> %a) {
; CHECK-NEXT:   %1 = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %a, <2 x i32> zeroinitializer)
; CHECK-NEXT:   %2 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %1, <2 x i32> splat (i32 255))
; CHECK-NEXT:   %r = trunc <2 x i32> %2 to <2 x i8>
; CHECK-NEXT:   ret <2 x i8> %r
; CHECK-NEXT: }
define spir_func <2 x i8> @saturated(<2 x i32> %a) {
  %r = call spir_func <2 x i8> @_Z18convert_uchar2_satDv2_i(<2 x i32> %a)
  ret <2 x i8> %r
}

; CHECK-LABEL: define spir_func double @exact_float(i32 %a) {
; CHECK-NEXT:   %r = uitofp i32 %a to double
; CHECK-NEXT:   ret double %r
; CHECK-NEXT: }
define spir_func double @exact_float(i32 %a) {
  %r = call spir_func double @_Z18convert_double_rtzj(i32 %a)
  ret double %r
}

; CHECK-LABEL: define spir_func half @rounded_float(float %a) {
; CHECK-NEXT:   %r = call spir_func half @_Z26__spirv_FConvert_Rhalf_rtpf(float %a)
; CHECK-NEXT:   ret half %r
; CHECK-NEXT: }
define spir_func half @rounded_float(float %a) {
  %r = call spir_func half @_Z16convert_half_rtpf(float %a)
  ret half %r
}

; CHECK-LABEL: define spir_func i32 @half_to_integer(half %a) {
; CHECK-NEXT:   %1 = fpext half %a to float
; CHECK-NEXT:   %r = call spir_func i32 @_Z15convert_int_satf(float %1)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @half_to_integer(half %a) {
  %r = call spir_func i32 @_Z15convert_int_satDh(half %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func <2 x float> @scalar_operand(<2 x float> %a, i32 %b) {
; CHECK-NEXT:   %1 = insertelement <2 x i32> poison, i32 %b, i32 0
; CHECK-NEXT:   %2 = shufflevector <2 x i32> %1, <2 x i32> poison, <2 x i32> zeroinitializer
; CHECK-NEXT:   %r = call spir_func <2 x float> @_Z5ldexpDv2_fDv2_i(<2 x float> %a, <2 x i32> %2)
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @scalar_operand(<2 x float> %a, i32 %b) {
  %r = call spir_func <2 x float> @_Z5ldexpDv2_fi(<2 x float> %a, i32 %b)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func <2 x i32> @unsigned_bounds(<2 x i32> %a) {
; CHECK-NEXT:   %r = call spir_func <2 x i32> @_Z5clampDv2_jS_S_(<2 x i32> %a, <2 x i32> splat (i32 1), <2 x i32> splat (i32 9))
; CHECK-NEXT:   ret <2 x i32> %r
; CHECK-NEXT: }
define spir_func <2 x i32> @unsigned_bounds(<2 x i32> %a) {
  %r = call spir_func <2 x i32> @_Z5clampDv2_jjj(<2 x i32> %a, i32 1, i32 9)
  ret <2 x i32> %r
}

; CHECK-LABEL: define spir_func i32 @sign_bits(<2 x i16> %a) {
; CHECK-NEXT:   %1 = extractelement <2 x i16> %a, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x i16> %a, i32 1
; CHECK-NEXT:   %3 = or i16 %1, %2
; CHECK-NEXT:   %4 = icmp slt i16 %3, 0
; CHECK-NEXT:   %r = zext i1 %4 to i32
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @sign_bits(<2 x i16> %a) {
  %r = call spir_func i32 @_Z3anyDv2_s(<2 x i16> %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i8 @reversed() {
; CHECK-NEXT:   ret i8 -64
; CHECK-NEXT: }
define spir_func i8 @reversed() {
  %r = call spir_func i8 @_Z11bit_reverseh(i8 3)
  ret i8 %r
}

; CHECK-LABEL: define spir_func i32 @field(i32 %a, i32 %c) {
; CHECK-NEXT:   %1 = freeze i32 %a
; CHECK-NEXT:   %2 = freeze i32 %c
; CHECK-NEXT:   %3 = add i32 %2, 4
; CHECK-NEXT:   %4 = sub i32 0, %3
; CHECK-NEXT:   %5 = and i32 %4, 31
; CHECK-NEXT:   %6 = shl i32 %1, %5
; CHECK-NEXT:   %7 = sub i32 0, %2
; CHECK-NEXT:   %8 = and i32 %7, 31
; CHECK-NEXT:   %9 = ashr i32 %6, %8
; CHECK-NEXT:   %10 = icmp ne i32 %2, 0
; CHECK-NEXT:   %11 = sext i1 %10 to i32
; CHECK-NEXT:   %r = and i32 %9, %11
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @field(i32 %a, i32 %c) {
  %r = call spir_func i32 @_Z23bitfield_extract_signedijj(i32 %a, i32 4, i32 %c)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @inserted_field(i32 %a, i32 %b) {
; CHECK-NEXT:   %1 = freeze i32 %a
; CHECK-NEXT:   %2 = freeze i32 %b
; CHECK-NEXT:   %3 = shl i32 %2, 4
; CHECK-NEXT:   %4 = xor i32 %1, %3
; CHECK-NEXT:   %5 = and i32 %4, 4080
; CHECK-NEXT:   %r = xor i32 %1, %5
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @inserted_field(i32 %a, i32 %b) {
  %r = call spir_func i32 @_Z15bitfield_insertiijj(i32 %a, i32 %b, i32 4, i32 8)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @packed_dot(i32 %a, i32 %b, i32 %c) {
; CHECK-NEXT:   %1 = bitcast i32 %a to <4 x i8>
; CHECK-NEXT:   %2 = bitcast i32 %b to <4 x i8>
; CHECK-NEXT:   %3 = sext <4 x i8> %1 to <4 x i32>
; CHECK-NEXT:   %4 = zext <4 x i8> %2 to <4 x i32>
; CHECK-NEXT:   %5 = mul <4 x i32> %3, %4
; CHECK-NEXT:   %6 = extractelement <4 x i32> %5, i32 0
; CHECK-NEXT:   %7 = extractelement <4 x i32> %5, i32 1
; CHECK-NEXT:   %8 = add i32 %6, %7
; CHECK-NEXT:   %9 = extractelement <4 x i32> %5, i32 2
; CHECK-NEXT:   %10 = add i32 %8, %9
; CHECK-NEXT:   %11 = extractelement <4 x i32> %5, i32 3
; CHECK-NEXT:   %12 = add i32 %10, %11
; CHECK-NEXT:   %r = call i32 @llvm.sadd.sat.i32(i32 %12, i32 %c)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @packed_dot(i32 %a, i32 %b, i32 %c) {
  %r = call spir_func i32 @_Z28dot_acc_sat_4x8packed_su_intjji(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

; CHECK-LABEL: define spir_func float @right_as_it_is(float %a) {
; CHECK-NEXT:   %r = call spir_func float @_Z3sinf(float %a)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @right_as_it_is(float %a) {
  %r = call spir_func float @_Z3sinf(float %a)
  ret float %r
}

declare spir_func i32 @_Z12convert_uintc(i8)
declare spir_func i32 @_Z16convert_uint_rtzi(i32)
declare spir_func <2 x i8> @_Z18convert_uchar2_satDv2_i(<2 x i32>)
declare spir_func double @_Z18convert_double_rtzj(i32)
declare spir_func half @_Z16convert_half_rtpf(float)
declare spir_func i32 @_Z15convert_int_satDh(half)
declare spir_func <2 x float> @_Z5ldexpDv2_fi(<2 x float>, i32)
declare spir_func <2 x i32> @_Z5clampDv2_jjj(<2 x i32>, i32, i32)
declare spir_func i32 @_Z3anyDv2_s(<2 x i16>)
declare spir_func i8 @_Z11bit_reverseh(i8)
declare spir_func i32 @_Z23bitfield_extract_signedijj(i32, i32, i32)
declare spir_func i32 @_Z15bitfield_insertiijj(i32, i32, i32, i32)
declare spir_func i32 @_Z28dot_acc_sat_4x8packed_su_intjji(i32, i32, i32)
declare spir_func float @_Z3sinf(float)
