; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_func i16 @rounded_to_a_bfloat(float %a) {
; CHECK-NEXT:   %1 = freeze float %a
; CHECK-NEXT:   %2 = bitcast float %1 to i32
; CHECK-NEXT:   %3 = lshr i32 %2, 16
; CHECK-NEXT:   %4 = and i32 %3, 1
; CHECK-NEXT:   %5 = add i32 %2, 32767
; CHECK-NEXT:   %6 = add i32 %5, %4
; CHECK-NEXT:   %7 = and i32 %2, 2147483647
; CHECK-NEXT:   %8 = icmp ugt i32 %7, 2139095040
; CHECK-NEXT:   %9 = or i32 %2, 4194304
; CHECK-NEXT:   %10 = select i1 %8, i32 %9, i32 %6
; CHECK-NEXT:   %11 = lshr i32 %10, 16
; CHECK-NEXT:   %r = trunc i32 %11 to i16
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define spir_func i16 @rounded_to_a_bfloat(float %a) {
  %r = call spir_func i16 @_Z27__spirv_ConvertFToBF16INTELf(float %a)
  ret i16 %r
}

; CHECK-LABEL: define spir_func <2 x float> @from_bfloats(<2 x i16> %a) {
; CHECK-NEXT:   %1 = zext <2 x i16> %a to <2 x i32>
; CHECK-NEXT:   %2 = shl <2 x i32> %1, splat (i32 16)
; CHECK-NEXT:   %r = bitcast <2 x i32> %2 to <2 x float>
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @from_bfloats(<2 x i16> %a) {
  %r = call spir_func <2 x float> @_Z33intel_convert_as_bfloat162_float2Dv2_t(<2 x i16> %a)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func <2 x i8> @less_or_greater(<2 x float> %a, <2 x float> %b) {
; CHECK-NEXT:   %1 = fcmp one <2 x float> %a, %b
; CHECK-NEXT:   %r = sext <2 x i1> %1 to <2 x i8>
; CHECK-NEXT:   ret <2 x i8> %r
; CHECK-NEXT: }
define spir_func <2 x i8> @less_or_greater(<2 x float> %a, <2 x float> %b) {
  %r = call spir_func <2 x i8> @_Z21__spirv_LessOrGreaterDv2_fS_(<2 x float> %a, <2 x float> %b)
  ret <2 x i8> %r
}

; CHECK-LABEL: define spir_func i1 @any_byte(<2 x i8> %a) {
; CHECK-NEXT:   %1 = extractelement <2 x i8> %a, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x i8> %a, i32 1
; CHECK-NEXT:   %3 = icmp ne i8 %1, 0
; CHECK-NEXT:   %4 = icmp ne i8 %2, 0
; CHECK-NEXT:   %r = select i1 %3, i1 true, i1 %4
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define spir_func i1 @any_byte(<2 x i8> %a) {
  %r = call spir_func i1 @_Z11__spirv_AnyDv2_c(<2 x i8> %a)
  ret i1 %r
}

; CHECK-LABEL: define spir_func <2 x float> @select_by_bytes(<2 x i8> %a, <2 x float> %b, <2 x float> %c) {
; CHECK-NEXT:   %1 = icmp ne <2 x i8> %a, zeroinitializer
; CHECK-NEXT:   %r = select <2 x i1> %1, <2 x float> %b, <2 x float> %c
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @select_by_bytes(<2 x i8> %a, <2 x float> %b, <2 x float> %c) {
  %r = call spir_func <2 x float> @_Z14__spirv_SelectDv2_cDv2_fS0_(<2 x i8> %a, <2 x float> %b, <2 x float> %c)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func i8 @signed_to_unsigned(i32 %a) {
; CHECK-NEXT:   %1 = call i32 @llvm.smax.i32(i32 %a, i32 0)
; CHECK-NEXT:   %2 = call i32 @llvm.smin.i32(i32 %1, i32 255)
; CHECK-NEXT:   %r = trunc i32 %2 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define spir_func i8 @signed_to_unsigned(i32 %a) {
  %r = call spir_func i8 @_Z29__spirv_SatConvertSToU_Ruchari(i32 %a)
  ret i8 %r
}

; CHECK-LABEL: define spir_func float @unsigned_whatever_the_mangling(i32 %a) {
; CHECK-NEXT:   %r = call spir_func float @_Z30__spirv_ConvertUToF_Rfloat_rtzj(i32 %a)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @unsigned_whatever_the_mangling(i32 %a) {
  %r = call spir_func float @_Z30__spirv_ConvertUToF_Rfloat_rtzi(i32 %a)
  ret float %r
}

; CHECK-LABEL: define spir_func i32 @reversed(i32 %a) {
; CHECK-NEXT:   %1 = freeze i32 %a
; CHECK-NEXT:   %2 = call i32 @llvm.bswap.i32(i32 %1)
; CHECK-NEXT:   %3 = and i32 %2, 252645135
; CHECK-NEXT:   %4 = shl i32 %3, 4
; CHECK-NEXT:   %5 = lshr i32 %2, 4
; CHECK-NEXT:   %6 = and i32 %5, 252645135
; CHECK-NEXT:   %7 = or i32 %4, %6
; CHECK-NEXT:   %8 = and i32 %7, 858993459
; CHECK-NEXT:   %9 = shl i32 %8, 2
; CHECK-NEXT:   %10 = lshr i32 %7, 2
; CHECK-NEXT:   %11 = and i32 %10, 858993459
; CHECK-NEXT:   %12 = or i32 %9, %11
; CHECK-NEXT:   %13 = and i32 %12, 1431655765
; CHECK-NEXT:   %14 = shl i32 %13, 1
; CHECK-NEXT:   %15 = lshr i32 %12, 1
; CHECK-NEXT:   %16 = and i32 %15, 1431655765
; CHECK-NEXT:   %r = or i32 %14, %16
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @reversed(i32 %a) {
  %r = call spir_func i32 @_Z18__spirv_BitReversei(i32 %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @dot_of_shorts(<2 x i16> %a, <2 x i16> %b) {
; CHECK-NEXT:   %1 = sext <2 x i16> %a to <2 x i32>
; CHECK-NEXT:   %2 = sext <2 x i16> %b to <2 x i32>
; CHECK-NEXT:   %3 = mul <2 x i32> %1, %2
; CHECK-NEXT:   %4 = extractelement <2 x i32> %3, i32 0
; CHECK-NEXT:   %5 = extractelement <2 x i32> %3, i32 1
; CHECK-NEXT:   %r = add i32 %4, %5
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @dot_of_shorts(<2 x i16> %a, <2 x i16> %b) {
  %r = call spir_func i32 @_Z20__spirv_SDotKHR_RintDv2_sS_(<2 x i16> %a, <2 x i16> %b)
  ret i32 %r
}

; CHECK-LABEL: define spir_func void @carry(ptr %a, i32 %b, i32 %c) {
; CHECK-NEXT:   %1 = freeze i32 %b
; CHECK-NEXT:   %2 = freeze i32 %c
; CHECK-NEXT:   %3 = add i32 %1, %2
; CHECK-NEXT:   %4 = icmp ult i32 %3, %1
; CHECK-NEXT:   %5 = zext i1 %4 to i32
; CHECK-NEXT:   store i32 %3, ptr %a, align 4
; CHECK-NEXT:   %6 = getelementptr inbounds i8, ptr %a, i32 4
; CHECK-NEXT:   store i32 %5, ptr %6, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @carry(ptr %a, i32 %b, i32 %c) {
  call spir_func void @_Z17__spirv_IAddCarryii(ptr %a, i32 %b, i32 %c)
  ret void
}

; CHECK-LABEL: define spir_func <2 x float> @one_exponent(<2 x float> %a, i32 %b) {
; CHECK-NEXT:   %1 = insertelement <2 x i32> poison, i32 %b, i32 0
; CHECK-NEXT:   %2 = shufflevector <2 x i32> %1, <2 x i32> poison, <2 x i32> zeroinitializer
; CHECK-NEXT:   %r = call spir_func <2 x float> @_Z5ldexpDv2_fDv2_i(<2 x float> %a, <2 x i32> %2)
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @one_exponent(<2 x float> %a, i32 %b) {
  %r = call spir_func <2 x float> @_Z17__spirv_ocl_ldexpDv2_fi(<2 x float> %a, i32 %b)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func void @rounding_store(float %a, i64 %b, ptr addrspace(1) %c) {
; CHECK-NEXT:   %1 = getelementptr half, ptr addrspace(1) %c, i32 0
; CHECK-NEXT:   call spir_func void @_Z15vstore_half_rtnflPU3AS1Dh(float %a, i64 %b, ptr addrspace(1) %1)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @rounding_store(float %a, i64 %b, ptr addrspace(1) %c) {
  call spir_func void @_Z25__spirv_ocl_vstore_half_rflPU3AS1Dhi(float %a, i64 %b, ptr addrspace(1) %c, i32 3)
  ret void
}

; CHECK-LABEL: define spir_func float @second_result(float %a, ptr %b) {
; CHECK-NEXT:   %1 = getelementptr i32, ptr %b, i32 0
; CHECK-NEXT:   %r = call spir_func float @_Z5frexpfPi(float %a, ptr %1)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @second_result(float %a, ptr %b) {
  %r = call spir_func float @__spirv_ocl_frexp(float %a, ptr %b)
  ret float %r
}

; CHECK-LABEL: define spir_func void @prefetched_type(ptr addrspace(1) %a, i64 %b) {
; CHECK-NEXT:   %1 = getelementptr <4 x float>, ptr addrspace(1) %a, i32 0
; CHECK-NEXT:   call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Dv4_fl(ptr addrspace(1) %1, i64 %b)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @prefetched_type(ptr addrspace(1) %a, i64 %b) {
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Dv4_fl(ptr addrspace(1) %a, i64 %b)
  ret void
}

; CHECK-LABEL: define spir_func float @float_sum(ptr addrspace(1) %a, float %b) {
; CHECK-NEXT:   %1 = freeze float %b
; CHECK-NEXT:   %r = call spir_func float @__igc_atomic_fadd_float_ptr_addrspace_1_workgroup_acquire_4(ptr addrspace(1) %a, float %1)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @float_sum(ptr addrspace(1) %a, float %b) {
  %r = call spir_func float @_Z21__spirv_AtomicFAddEXTPU3AS1fiif(ptr addrspace(1) %a, i32 2, i32 2, float %b)
  ret float %r
}

; CHECK-LABEL: define spir_func i8 @narrow_load(ptr addrspace(1) %a) {
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %a to i32
; CHECK-NEXT:   %2 = and i32 %1, 3
; CHECK-NEXT:   %3 = sub i32 0, %2
; CHECK-NEXT:   %4 = getelementptr i8, ptr addrspace(1) %a, i32 %3
; CHECK-NEXT:   %5 = shl i32 %2, 3
; CHECK-NEXT:   %6 = call spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1) %4, i32 1, i32 0)
; CHECK-NEXT:   %7 = lshr i32 %6, %5
; CHECK-NEXT:   %r = trunc i32 %7 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define spir_func i8 @narrow_load(ptr addrspace(1) %a) {
  %r = call spir_func i8 @_Z18__spirv_AtomicLoadPU3AS1cii(ptr addrspace(1) %a, i32 1, i32 0)
  ret i8 %r
}

; CHECK-LABEL: define spir_func void @narrow_store(ptr addrspace(1) %a, i8 %b) {
; CHECK-NEXT:   %1 = freeze i8 %b
; CHECK-NEXT:   %2 = call spir_func i8 @__igc_atomic_xchg_i8_ptr_addrspace_1_device_monotonic_1(ptr addrspace(1) %a, i8 %1)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @narrow_store(ptr addrspace(1) %a, i8 %b) {
  call spir_func void @_Z19__spirv_AtomicStorePU3AS1ciic(ptr addrspace(1) %a, i32 1, i32 0, i8 %b)
  ret void
}

; CHECK-LABEL: define spir_func i32 @left_for_the_binary(i32 %a) {
; CHECK-NEXT:   %r = call spir_func i32 @_Z16__spirv_BitCounti(i32 %a)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @left_for_the_binary(i32 %a) {
  %r = call spir_func i32 @_Z16__spirv_BitCounti(i32 %a)
  ret i32 %r
}

declare spir_func i16 @_Z27__spirv_ConvertFToBF16INTELf(float)
declare spir_func <2 x float> @_Z33intel_convert_as_bfloat162_float2Dv2_t(<2 x i16>)
declare spir_func <2 x i8> @_Z21__spirv_LessOrGreaterDv2_fS_(<2 x float>, <2 x float>)
declare spir_func i1 @_Z11__spirv_AnyDv2_c(<2 x i8>)
declare spir_func <2 x float> @_Z14__spirv_SelectDv2_cDv2_fS0_(<2 x i8>, <2 x float>, <2 x float>)
declare spir_func i8 @_Z29__spirv_SatConvertSToU_Ruchari(i32)
declare spir_func float @_Z30__spirv_ConvertUToF_Rfloat_rtzi(i32)
declare spir_func i32 @_Z18__spirv_BitReversei(i32)
declare spir_func i32 @_Z20__spirv_SDotKHR_RintDv2_sS_(<2 x i16>, <2 x i16>)
declare spir_func void @_Z17__spirv_IAddCarryii(ptr, i32, i32)
declare spir_func <2 x float> @_Z17__spirv_ocl_ldexpDv2_fi(<2 x float>, i32)
declare spir_func void @_Z25__spirv_ocl_vstore_half_rflPU3AS1Dhi(float, i64, ptr addrspace(1), i32)
declare spir_func float @__spirv_ocl_frexp(float, ptr)
declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Dv4_fl(ptr addrspace(1), i64)
declare spir_func float @_Z21__spirv_AtomicFAddEXTPU3AS1fiif(ptr addrspace(1), i32, i32, float)
declare spir_func i8 @_Z18__spirv_AtomicLoadPU3AS1cii(ptr addrspace(1), i32, i32)
declare spir_func void @_Z19__spirv_AtomicStorePU3AS1ciic(ptr addrspace(1), i32, i32, i8)
declare spir_func i32 @_Z16__spirv_BitCounti(i32)
