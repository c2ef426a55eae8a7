; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i32 @ctlz(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = lshr i32 %1, 1
; CHECK-NEXT:   %3 = and i32 %2, 2004318071
; CHECK-NEXT:   %4 = or i32 %1, %3
; CHECK-NEXT:   %5 = lshr i32 %4, 2
; CHECK-NEXT:   %6 = and i32 %5, 858993459
; CHECK-NEXT:   %7 = or i32 %4, %6
; CHECK-NEXT:   %8 = xor i32 %7, -1
; CHECK-NEXT:   %9 = lshr i32 %8, 1
; CHECK-NEXT:   %10 = and i32 %9, 1431655765
; CHECK-NEXT:   %11 = and i32 %8, 1431655765
; CHECK-NEXT:   %12 = add i32 %11, %10
; CHECK-NEXT:   %13 = lshr i32 %12, 2
; CHECK-NEXT:   %14 = and i32 %13, 858993459
; CHECK-NEXT:   %15 = and i32 %12, 858993459
; CHECK-NEXT:   %r = add i32 %15, %14
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @ctlz(<8 x i4> %x) {
  %r = call <8 x i4> @llvm.ctlz(<8 x i4> %x, i1 false)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @cttz(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = xor i32 %1, -1
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = add i32 %3, 2004318071
; CHECK-NEXT:   %5 = and i32 %2, -2004318072
; CHECK-NEXT:   %6 = xor i32 %4, %5
; CHECK-NEXT:   %7 = and i32 %2, %6
; CHECK-NEXT:   %8 = lshr i32 %7, 1
; CHECK-NEXT:   %9 = and i32 %8, 1431655765
; CHECK-NEXT:   %10 = and i32 %7, 1431655765
; CHECK-NEXT:   %11 = add i32 %10, %9
; CHECK-NEXT:   %12 = lshr i32 %11, 2
; CHECK-NEXT:   %13 = and i32 %12, 858993459
; CHECK-NEXT:   %14 = and i32 %11, 858993459
; CHECK-NEXT:   %r = add i32 %14, %13
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @cttz(<8 x i4> %x) {
  %r = call <8 x i4> @llvm.cttz(<8 x i4> %x, i1 false)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @ctpop(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = lshr i32 %1, 1
; CHECK-NEXT:   %3 = and i32 %2, 1431655765
; CHECK-NEXT:   %4 = and i32 %1, 1431655765
; CHECK-NEXT:   %5 = add i32 %4, %3
; CHECK-NEXT:   %6 = lshr i32 %5, 2
; CHECK-NEXT:   %7 = and i32 %6, 858993459
; CHECK-NEXT:   %8 = and i32 %5, 858993459
; CHECK-NEXT:   %r = add i32 %8, %7
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @ctpop(<8 x i4> %x) {
  %r = call <8 x i4> @llvm.ctpop(<8 x i4> %x)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @bitreverse(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, 286331153
; CHECK-NEXT:   %3 = shl i32 %2, 3
; CHECK-NEXT:   %4 = and i32 %1, 572662306
; CHECK-NEXT:   %5 = shl i32 %4, 1
; CHECK-NEXT:   %6 = or i32 %3, %5
; CHECK-NEXT:   %7 = and i32 %1, 1145324612
; CHECK-NEXT:   %8 = lshr i32 %7, 1
; CHECK-NEXT:   %9 = or i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %1, -2004318072
; CHECK-NEXT:   %11 = lshr i32 %10, 3
; CHECK-NEXT:   %r = or i32 %9, %11
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @bitreverse(<8 x i4> %x) {
  %r = call <8 x i4> @llvm.bitreverse(<8 x i4> %x)
  ret <8 x i4> %r
}
