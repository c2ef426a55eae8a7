; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define spir_func float @minimum(float noundef %x, float noundef %y) {
; CHECK-NEXT:   %1 = fcmp uno float %x, %y
; CHECK-NEXT:   %2 = fadd float %x, %y
; CHECK-NEXT:   %3 = call float @llvm.copysign.f32(float 1.000000e+00, float %x)
; CHECK-NEXT:   %4 = fcmp oeq float %x, %y
; CHECK-NEXT:   %5 = fcmp olt float %3, 0.000000e+00
; CHECK-NEXT:   %6 = and i1 %4, %5
; CHECK-NEXT:   %7 = fcmp olt float %x, %y
; CHECK-NEXT:   %8 = select i1 %7, i1 true, i1 %6
; CHECK-NEXT:   %9 = select i1 %8, float %x, float %y
; CHECK-NEXT:   %r = select i1 %1, float %2, float %9
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @minimum(float noundef %x, float noundef %y) {
  %r = call float @llvm.minimum(float %x, float %y)
  ret float %r
}

; CHECK-LABEL: define spir_func float @maximumnum(float noundef %x, float noundef %y) {
; CHECK-NEXT:   %1 = fcmp ord float %x, %x
; CHECK-NEXT:   %2 = fadd float %x, %y
; CHECK-NEXT:   %3 = select i1 %1, float %x, float %2
; CHECK-NEXT:   %4 = fcmp ord float %y, %y
; CHECK-NEXT:   %5 = call float @llvm.copysign.f32(float 1.000000e+00, float %x)
; CHECK-NEXT:   %6 = fcmp oeq float %x, %y
; CHECK-NEXT:   %7 = fcmp ogt float %5, 0.000000e+00
; CHECK-NEXT:   %8 = and i1 %6, %7
; CHECK-NEXT:   %9 = fcmp ogt float %x, %y
; CHECK-NEXT:   %10 = select i1 %9, i1 true, i1 %8
; CHECK-NEXT:   %11 = select i1 %10, float %x, float %y
; CHECK-NEXT:   %r = select i1 %4, float %11, float %3
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @maximumnum(float noundef %x, float noundef %y) {
  %r = call float @llvm.maximumnum(float %x, float %y)
  ret float %r
}

; CHECK-LABEL: define spir_func float @canonicalize(float noundef %x) {
; CHECK-NEXT:   %r = fmul float %x, 1.000000e+00
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @canonicalize(float noundef %x) {
  %r = call float @llvm.canonicalize(float %x)
  ret float %r
}

; CHECK-LABEL: define spir_func float @decimal_power(float noundef %x) {
; CHECK-NEXT:   %r = call spir_func float @_Z5exp10f(float %x)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @decimal_power(float noundef %x) {
  %r = call float @llvm.exp10(float %x)
  ret float %r
}

; CHECK-LABEL: define spir_func { float, float } @both(float noundef %x) {
; CHECK-NEXT:   %1 = call spir_func float @_Z5sinpif(float %x)
; CHECK-NEXT:   %2 = call spir_func float @_Z5cospif(float %x)
; CHECK-NEXT:   %3 = insertvalue { float, float } poison, float %1, 0
; CHECK-NEXT:   %r = insertvalue { float, float } %3, float %2, 1
; CHECK-NEXT:   ret { float, float } %r
; CHECK-NEXT: }
define spir_func { float, float } @both(float noundef %x) {
  %r = call { float, float } @llvm.sincospi(float %x)
  ret { float, float } %r
}

; CHECK-LABEL: define spir_func <2 x float> @sines(<2 x float> noundef %x) {
; CHECK-NEXT:   %1 = extractelement <2 x float> %x, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x float> %x, i32 1
; CHECK-NEXT:   %3 = call float @llvm.sin.f32(float %1)
; CHECK-NEXT:   %4 = call float @llvm.sin.f32(float %2)
; CHECK-NEXT:   %5 = insertelement <2 x float> poison, float %3, i32 0
; CHECK-NEXT:   %r = insertelement <2 x float> %5, float %4, i32 1
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @sines(<2 x float> noundef %x) {
  %r = call <2 x float> @llvm.sin(<2 x float> %x)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func <2 x i1> @classes(<2 x float> noundef %x) {
; CHECK-NEXT:   %1 = extractelement <2 x float> %x, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x float> %x, i32 1
; CHECK-NEXT:   %3 = call i1 @llvm.is.fpclass.f32(float %1, i32 3)
; CHECK-NEXT:   %4 = call i1 @llvm.is.fpclass.f32(float %2, i32 3)
; CHECK-NEXT:   %5 = insertelement <2 x i1> poison, i1 %3, i32 0
; CHECK-NEXT:   %r = insertelement <2 x i1> %5, i1 %4, i32 1
; CHECK-NEXT:   ret <2 x i1> %r
; CHECK-NEXT: }
define spir_func <2 x i1> @classes(<2 x float> noundef %x) {
  %r = call <2 x i1> @llvm.is.fpclass(<2 x float> %x, i32 3)
  ret <2 x i1> %r
}

; CHECK-LABEL: define spir_func <2 x float> @powers(<2 x float> noundef %x, i16 %n) {
; CHECK-NEXT:   %1 = extractelement <2 x float> %x, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x float> %x, i32 1
; CHECK-NEXT:   %3 = sext i16 %n to i32
; CHECK-NEXT:   %4 = call float @llvm.powi.f32.i32(float %1, i32 %3)
; CHECK-NEXT:   %5 = call float @llvm.powi.f32.i32(float %2, i32 %3)
; CHECK-NEXT:   %6 = insertelement <2 x float> poison, float %4, i32 0
; CHECK-NEXT:   %r = insertelement <2 x float> %6, float %5, i32 1
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @powers(<2 x float> noundef %x, i16 %n) {
  %r = call <2 x float> @llvm.powi(<2 x float> %x, i16 %n)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func { float, float } @parts(float noundef %x) {
; CHECK-NEXT:   %1 = call float @llvm.trunc.f32(float %x)
; CHECK-NEXT:   %2 = fcmp oeq float %x, %1
; CHECK-NEXT:   %3 = fsub float %x, %1
; CHECK-NEXT:   %4 = select i1 %2, float 0.000000e+00, float %3
; CHECK-NEXT:   %5 = call float @llvm.copysign.f32(float %4, float %x)
; CHECK-NEXT:   %6 = insertvalue { float, float } poison, float %5, 0
; CHECK-NEXT:   %r = insertvalue { float, float } %6, float %1, 1
; CHECK-NEXT:   ret { float, float } %r
; CHECK-NEXT: }
define spir_func { float, float } @parts(float noundef %x) {
  %r = call { float, float } @llvm.modf(float %x)
  ret { float, float } %r
}

; CHECK-LABEL: define spir_func float @scale(float noundef %x, i32 noundef %n) {
; CHECK-NEXT:   %1 = icmp slt i32 %n, -126
; CHECK-NEXT:   %2 = select i1 %1, i32 -102, i32 0
; CHECK-NEXT:   %3 = icmp sgt i32 %n, 127
; CHECK-NEXT:   %4 = select i1 %3, i32 127, i32 %2
; CHECK-NEXT:   %5 = add i32 %4, 127
; CHECK-NEXT:   %6 = shl i32 %5, 23
; CHECK-NEXT:   %7 = bitcast i32 %6 to float
; CHECK-NEXT:   %8 = fmul float %x, %7
; CHECK-NEXT:   %9 = sub i32 %n, %4
; CHECK-NEXT:   %10 = icmp slt i32 %9, -126
; CHECK-NEXT:   %11 = select i1 %10, i32 -102, i32 0
; CHECK-NEXT:   %12 = icmp sgt i32 %9, 127
; CHECK-NEXT:   %13 = select i1 %12, i32 127, i32 %11
; CHECK-NEXT:   %14 = add i32 %13, 127
; CHECK-NEXT:   %15 = shl i32 %14, 23
; CHECK-NEXT:   %16 = bitcast i32 %15 to float
; CHECK-NEXT:   %17 = fmul float %8, %16
; CHECK-NEXT:   %18 = sub i32 %9, %13
; CHECK-NEXT:   %19 = call i32 @llvm.smax.i32(i32 %18, i32 -126)
; CHECK-NEXT:   %20 = call i32 @llvm.smin.i32(i32 %19, i32 127)
; CHECK-NEXT:   %21 = add i32 %20, 127
; CHECK-NEXT:   %22 = shl i32 %21, 23
; CHECK-NEXT:   %23 = bitcast i32 %22 to float
; CHECK-NEXT:   %r = fmul float %17, %23
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @scale(float noundef %x, i32 noundef %n) {
  %r = call float @llvm.ldexp(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: define spir_func { float, i32 } @exponent(float noundef %x) {
; CHECK-NEXT:   %1 = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT:   %2 = fcmp olt float %1, 0x3810000000000000
; CHECK-NEXT:   %3 = fmul float %x, 0x4170000000000000
; CHECK-NEXT:   %4 = select i1 %2, float %3, float %x
; CHECK-NEXT:   %5 = bitcast float %4 to i32
; CHECK-NEXT:   %6 = lshr i32 %5, 23
; CHECK-NEXT:   %7 = and i32 %6, 255
; CHECK-NEXT:   %8 = select i1 %2, i32 150, i32 126
; CHECK-NEXT:   %9 = and i32 %5, -2139095041
; CHECK-NEXT:   %10 = or i32 %9, 1056964608
; CHECK-NEXT:   %11 = bitcast i32 %10 to float
; CHECK-NEXT:   %12 = fcmp one float %4, 0.000000e+00
; CHECK-NEXT:   %13 = fcmp one float %1, 0x7FF0000000000000
; CHECK-NEXT:   %14 = and i1 %12, %13
; CHECK-NEXT:   %15 = sub i32 %7, %8
; CHECK-NEXT:   %16 = select i1 %14, i32 %15, i32 0
; CHECK-NEXT:   %17 = select i1 %14, float %11, float %x
; CHECK-NEXT:   %18 = insertvalue { float, i32 } poison, float %17, 0
; CHECK-NEXT:   %r = insertvalue { float, i32 } %18, i32 %16, 1
; CHECK-NEXT:   ret { float, i32 } %r
; CHECK-NEXT: }
define spir_func { float, i32 } @exponent(float noundef %x) {
  %r = call { float, i32 } @llvm.frexp(float %x)
  ret { float, i32 } %r
}

; CHECK-LABEL: define spir_func i32 @nearest(float noundef %x) {
; CHECK-NEXT:   %1 = call float @llvm.rint.f32(float %x)
; CHECK-NEXT:   %2 = fptosi float %1 to i32
; CHECK-NEXT:   %r = freeze i32 %2
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @nearest(float noundef %x) {
  %r = call i32 @llvm.lrint(float %x)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @saturate(half noundef %x) {
; CHECK-NEXT:   %1 = fpext half %x to float
; CHECK-NEXT:   %2 = freeze float %1
; CHECK-NEXT:   %3 = fcmp ord float %2, %2
; CHECK-NEXT:   %4 = select i1 %3, float %2, float 0.000000e+00
; CHECK-NEXT:   %r = call i32 @llvm.fptoui.sat.i32.f32(float %4)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @saturate(half noundef %x) {
  %r = call i32 @llvm.fptoui.sat(half %x)
  ret i32 %r
}

; CHECK-LABEL: define spir_func float @half_bits(float noundef %x) {
; CHECK-NEXT:   %1 = fptrunc float %x to half
; CHECK-NEXT:   %r = fpext half %1 to float
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @half_bits(float noundef %x) {
  %h = call i16 @llvm.convert.to.fp16(float %x)
  %r = call float @llvm.convert.from.fp16(i16 %h)
  ret float %r
}

; CHECK-LABEL: define spir_func float @constrained(float noundef %x) {
; CHECK-NEXT:   %r = fadd float %x, 1.000000e+00
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @constrained(float noundef %x) {
  %r = call float @llvm.experimental.constrained.fadd(float %x, float 1.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret float %r
}
