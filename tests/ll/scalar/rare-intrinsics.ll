; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @carryless(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %y, 1
; CHECK-NEXT:   %2 = icmp ne i8 %1, 0
; CHECK-NEXT:   %3 = select i1 %2, i8 %x, i8 0
; CHECK-NEXT:   %4 = and i8 %y, 2
; CHECK-NEXT:   %5 = icmp ne i8 %4, 0
; CHECK-NEXT:   %6 = shl i8 %x, 1
; CHECK-NEXT:   %7 = select i1 %5, i8 %6, i8 0
; CHECK-NEXT:   %r = xor i8 %3, %7
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i2 @carryless(i2 noundef %x, i2 noundef %y) {
  %r = call i2 @llvm.clmul(i2 %x, i2 %y)
  ret i2 %r
}

; CHECK-LABEL: define <2 x i1> @active_lanes(i32 %base, i32 %limit) {
; CHECK-NEXT:   %1 = and i32 %limit, 16777215
; CHECK-NEXT:   %2 = and i32 %base, 16777215
; CHECK-NEXT:   %3 = call i32 @llvm.usub.sat.i32(i32 %1, i32 %2)
; CHECK-NEXT:   %4 = icmp ugt i32 %3, 0
; CHECK-NEXT:   %5 = icmp ugt i32 %3, 1
; CHECK-NEXT:   %6 = insertelement <2 x i1> poison, i1 %4, i32 0
; CHECK-NEXT:   %r = insertelement <2 x i1> %6, i1 %5, i32 1
; CHECK-NEXT:   ret <2 x i1> %r
; CHECK-NEXT: }
define <2 x i1> @active_lanes(i24 noundef %base, i24 noundef %limit) {
  %r = call <2 x i1> @llvm.get.active.lane.mask(i24 %base, i24 %limit)
  ret <2 x i1> %r
}

; CHECK-LABEL: define i32 @exponents(float %x, i8 %power) {
; CHECK-NEXT:   %1 = zext i8 %power to i32
; CHECK-NEXT:   %2 = shl i32 %1, 27
; CHECK-NEXT:   %3 = ashr i32 %2, 27
; CHECK-NEXT:   %scaled = call float @llvm.ldexp.f32.i32(float %x, i32 %3)
; CHECK-NEXT:   %4 = call { float, i32 } @llvm.frexp.f32.i32(float %scaled)
; CHECK-NEXT:   %pair.part1 = extractvalue { float, i32 } %4, 1
; CHECK-NEXT:   ret i32 %pair.part1
; CHECK-NEXT: }
define i24 @exponents(float %x, i5 %power) {
  %scaled = call float @llvm.ldexp(float %x, i5 %power)
  %pair = call { float, i24 } @llvm.frexp(float %scaled)
  %r = extractvalue { float, i24 } %pair, 1
  ret i24 %r
}

; CHECK-LABEL: define ptr @lane_address(ptr %p, i64 %i) {
; CHECK-NEXT:   %1 = getelementptr [4 x i64], ptr %p, i64 1
; CHECK-NEXT:   %r = getelementptr [2 x i64], ptr %1, i64 %i
; CHECK-NEXT:   ret ptr %r
; CHECK-NEXT: }
define ptr @lane_address(ptr %p, i64 %i) {
  %r = getelementptr <2 x i128>, ptr %p, i64 1, i64 %i
  ret ptr %r
}
