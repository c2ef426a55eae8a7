; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --spirv-version=1.3 | filecheck %s

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define spir_func i32 @beyond_the_end(<4 x i32> %v) {
; CHECK-NEXT:   %r = extractelement <4 x i32> %v, i32 3
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @beyond_the_end(<4 x i32> %v) {
  %r = extractelement <4 x i32> %v, i32 4
  ret i32 %r
}

; CHECK-LABEL: define spir_func <3 x i32> @any_index(<3 x i32> %v, i64 noundef %i) {
; CHECK-NEXT:   %1 = trunc i64 %i to i32
; CHECK-NEXT:   %2 = call i32 @llvm.umin.i32(i32 %1, i32 2)
; CHECK-NEXT:   %r = insertelement <3 x i32> %v, i32 1, i32 %2
; CHECK-NEXT:   ret <3 x i32> %r
; CHECK-NEXT: }
define spir_func <3 x i32> @any_index(<3 x i32> %v, i64 noundef %i) {
  %r = insertelement <3 x i32> %v, i32 1, i64 %i
  ret <3 x i32> %r
}

; CHECK-LABEL: define spir_func <2 x i32> @whole_choice(i1 noundef %c, <2 x i32> %v) {
; CHECK-NEXT:   %1 = insertelement <2 x i1> poison, i1 %c, i32 0
; CHECK-NEXT:   %2 = shufflevector <2 x i1> %1, <2 x i1> poison, <2 x i32> zeroinitializer
; CHECK-NEXT:   %r = select <2 x i1> %2, <2 x i32> %v, <2 x i32> zeroinitializer
; CHECK-NEXT:   ret <2 x i32> %r
; CHECK-NEXT: }
define spir_func <2 x i32> @whole_choice(i1 noundef %c, <2 x i32> %v) {
  %r = select i1 %c, <2 x i32> %v, <2 x i32> zeroinitializer
  ret <2 x i32> %r
}

; CHECK-LABEL: define spir_func float @reduce(<2 x float> %v) {
; CHECK-NEXT:   %1 = extractelement <2 x float> %v, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x float> %v, i32 1
; CHECK-NEXT:   %r = call float @llvm.maxnum.f32(float %1, float %2)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @reduce(<2 x float> %v) {
  %r = call float @llvm.vector.reduce.fmax(<2 x float> %v)
  ret float %r
}

; CHECK-LABEL: define spir_func <4 x i32> @reverse(<4 x i32> %v) {
; CHECK-NEXT:   %r = shufflevector <4 x i32> %v, <4 x i32> %v, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
; CHECK-NEXT:   ret <4 x i32> %r
; CHECK-NEXT: }
define spir_func <4 x i32> @reverse(<4 x i32> %v) {
  %r = call <4 x i32> @llvm.vector.reverse(<4 x i32> %v)
  ret <4 x i32> %r
}

; CHECK-LABEL: define spir_func <8 x float> @masks(<8 x i32> %v) {
; CHECK-NEXT:   %1 = and <8 x i32> %v, splat (i32 1)
; CHECK-NEXT:   %m = icmp ne <8 x i32> %1, zeroinitializer
; CHECK-NEXT:   %r = select <8 x i1> %m, <8 x float> splat (float 1.000000e+00), <8 x float> zeroinitializer
; CHECK-NEXT:   ret <8 x float> %r
; CHECK-NEXT: }
define spir_func <8 x float> @masks(<8 x i32> %v) {
  %m = trunc <8 x i32> %v to <8 x i1>
  %r = uitofp <8 x i1> %m to <8 x float>
  ret <8 x float> %r
}

; CHECK-LABEL: define spir_func i8 @booleans(float %x, i1 %y) {
; CHECK-NEXT:   %b = fcmp ole float %x, -1.000000e+00
; CHECK-NEXT:   %1 = sext i1 %b to i8
; CHECK-NEXT:   %2 = sext i1 %y to i8
; CHECK-NEXT:   %r = call i8 @llvm.scmp.i8.i8(i8 %1, i8 %2)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define spir_func i8 @booleans(float %x, i1 %y) {
  %b = call i1 @llvm.fptosi.sat(float %x)
  %r = call i8 @llvm.scmp(i1 %b, i1 %y)
  ret i8 %r
}

; CHECK-LABEL: define spir_func i32 @overshift() {
; CHECK-NEXT:   ret i32 -2147483648
; CHECK-NEXT: }
define spir_func i32 @overshift() {
  %r = shl i32 1, 32
  ret i32 %r
}

; CHECK-LABEL: define spir_func i8 @reduce_three(<3 x i8> %v) {
; CHECK-NEXT:   %1 = extractelement <3 x i8> %v, i32 0
; CHECK-NEXT:   %2 = extractelement <3 x i8> %v, i32 1
; CHECK-NEXT:   %3 = extractelement <3 x i8> %v, i32 2
; CHECK-NEXT:   %4 = add i8 %1, %2
; CHECK-NEXT:   %r = add i8 %4, %3
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define spir_func i8 @reduce_three(<3 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.add(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: define spir_func i8 @reduce_four(<4 x i8> %v) {
; CHECK-NEXT:   %r = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define spir_func i8 @reduce_four(<4 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.add(<4 x i8> %v)
  ret i8 %r
}
