; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @umul_fix(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %3 = mul i8 %1, %2
; CHECK-NEXT:   %r = lshr i8 %3, 1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @umul_fix(i4 %x, i4 %y) {
  %r = call i4 @llvm.umul.fix(i4 %x, i4 %y, i32 1)
  ret i4 %r
}

; CHECK-LABEL: define i8 @smul_fix_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   %3 = shl i8 %y, 4
; CHECK-NEXT:   %4 = ashr i8 %3, 4
; CHECK-NEXT:   %5 = mul i8 %2, %4
; CHECK-NEXT:   %6 = ashr i8 %5, 1
; CHECK-NEXT:   %7 = call i8 @llvm.smin.i8(i8 %6, i8 7)
; CHECK-NEXT:   %r = call i8 @llvm.smax.i8(i8 %7, i8 -8)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @smul_fix_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.smul.fix.sat(i4 %x, i4 %y, i32 1)
  ret i4 %r
}

; CHECK-LABEL: define i8 @udiv_fix_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = and i8 %1, 15
; CHECK-NEXT:   %3 = shl i8 %2, 1
; CHECK-NEXT:   %4 = freeze i8 %y
; CHECK-NEXT:   %5 = and i8 %4, 15
; CHECK-NEXT:   %6 = udiv i8 %3, %5
; CHECK-NEXT:   %r = call i8 @llvm.umin.i8(i8 %6, i8 15)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @udiv_fix_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.udiv.fix.sat(i4 %x, i4 %y, i32 1)
  ret i4 %r
}

; CHECK-LABEL: define i8 @sdiv_fix(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = shl i8 %1, 4
; CHECK-NEXT:   %3 = ashr i8 %2, 4
; CHECK-NEXT:   %4 = shl i8 %3, 1
; CHECK-NEXT:   %5 = freeze i8 %y
; CHECK-NEXT:   %6 = shl i8 %5, 4
; CHECK-NEXT:   %7 = ashr i8 %6, 4
; CHECK-NEXT:   %8 = sdiv i8 %4, %7
; CHECK-NEXT:   %9 = srem i8 %4, %7
; CHECK-NEXT:   %10 = icmp ne i8 %9, 0
; CHECK-NEXT:   %11 = xor i8 %4, %7
; CHECK-NEXT:   %12 = icmp slt i8 %11, 0
; CHECK-NEXT:   %13 = and i1 %10, %12
; CHECK-NEXT:   %14 = zext i1 %13 to i8
; CHECK-NEXT:   %r = sub i8 %8, %14
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sdiv_fix(i4 %x, i4 %y) {
  %r = call i4 @llvm.sdiv.fix(i4 %x, i4 %y, i32 1)
  ret i4 %r
}
