; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { <4 x float>, float } @chunks({ <4 x float>, float } %x, { <4 x float>, float } %y) {
; CHECK-NEXT:   %1 = extractvalue { <4 x float>, float } %x, 0
; CHECK-NEXT:   %2 = extractvalue { <4 x float>, float } %x, 1
; CHECK-NEXT:   %3 = extractvalue { <4 x float>, float } %y, 0
; CHECK-NEXT:   %4 = extractvalue { <4 x float>, float } %y, 1
; CHECK-NEXT:   %sum.part0 = fadd nnan <4 x float> %1, %3
; CHECK-NEXT:   %sum.part1 = fadd nnan float %2, %4
; CHECK-NEXT:   %r.part0 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %sum.part0)
; CHECK-NEXT:   %r.part1 = call float @llvm.sqrt.f32(float %sum.part1)
; CHECK-NEXT:   %5 = insertvalue { <4 x float>, float } poison, <4 x float> %r.part0, 0
; CHECK-NEXT:   %6 = insertvalue { <4 x float>, float } %5, float %r.part1, 1
; CHECK-NEXT:   ret { <4 x float>, float } %6
; CHECK-NEXT: }
define <5 x float> @chunks(<5 x float> %x, <5 x float> %y) {
  %sum = fadd nnan <5 x float> %x, %y
  %r = call <5 x float> @llvm.sqrt(<5 x float> %sum)
  ret <5 x float> %r
}

; CHECK-LABEL: define i32 @one_lane(i32 %x) {
; CHECK-NEXT:   %twice = shl i32 %x, 1
; CHECK-NEXT:   ret i32 %twice
; CHECK-NEXT: }
define i32 @one_lane(<1 x i32> %x) {
  %twice = shl <1 x i32> %x, <i32 1>
  %r = extractelement <1 x i32> %twice, i32 0
  ret i32 %r
}

; CHECK-LABEL: define float @ordered_sum({ <4 x float>, <2 x float> } %x) {
; CHECK-NEXT:   %1 = extractvalue { <4 x float>, <2 x float> } %x, 0
; CHECK-NEXT:   %2 = extractvalue { <4 x float>, <2 x float> } %x, 1
; CHECK-NEXT:   %3 = call float @llvm.vector.reduce.fadd.v4f32(float 0.000000e+00, <4 x float> %1)
; CHECK-NEXT:   %r = call float @llvm.vector.reduce.fadd.v2f32(float %3, <2 x float> %2)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define float @ordered_sum(<6 x float> %x) {
  %r = call float @llvm.vector.reduce.fadd(float 0.0, <6 x float> %x)
  ret float %r
}

; CHECK-LABEL: define i8 @mask_to_bits(<8 x i1> %m) {
; CHECK-NEXT:   %1 = select <8 x i1> %m, <8 x i8> <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>, <8 x i8> zeroinitializer
; CHECK-NEXT:   %r = call i8 @llvm.vector.reduce.or.v8i8(<8 x i8> %1)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i8 @mask_to_bits(<8 x i1> %m) {
  %r = bitcast <8 x i1> %m to i8
  ret i8 %r
}

; CHECK-LABEL: define <4 x i1> @mask_in_memory(ptr %p) {
; CHECK-NEXT:   %1 = load i8, ptr %p, align 1
; CHECK-NEXT:   %2 = freeze i8 %1
; CHECK-NEXT:   %3 = insertelement <4 x i8> poison, i8 %2, i32 0
; CHECK-NEXT:   %4 = shufflevector <4 x i8> %3, <4 x i8> poison, <4 x i32> zeroinitializer
; CHECK-NEXT:   %5 = and <4 x i8> %4, <i8 1, i8 2, i8 4, i8 8>
; CHECK-NEXT:   %r = icmp ne <4 x i8> %5, zeroinitializer
; CHECK-NEXT:   ret <4 x i1> %r
; CHECK-NEXT: }
define <4 x i1> @mask_in_memory(ptr %p) {
  %r = load <4 x i1>, ptr %p
  ret <4 x i1> %r
}
