; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i16 @udiv(i16 %x, i16 %y) {
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = trunc i16 %1 to i8
; CHECK-NEXT:   %3 = lshr i16 %1, 4
; CHECK-NEXT:   %4 = trunc i16 %3 to i8
; CHECK-NEXT:   %5 = lshr i16 %1, 8
; CHECK-NEXT:   %6 = trunc i16 %5 to i8
; CHECK-NEXT:   %7 = freeze i16 %y
; CHECK-NEXT:   %8 = trunc i16 %7 to i8
; CHECK-NEXT:   %9 = lshr i16 %7, 4
; CHECK-NEXT:   %10 = trunc i16 %9 to i8
; CHECK-NEXT:   %11 = lshr i16 %7, 8
; CHECK-NEXT:   %12 = trunc i16 %11 to i8
; CHECK-NEXT:   %13 = and i8 %2, 15
; CHECK-NEXT:   %14 = and i8 %8, 15
; CHECK-NEXT:   %15 = udiv i8 %13, %14
; CHECK-NEXT:   %16 = and i8 %4, 15
; CHECK-NEXT:   %17 = and i8 %10, 15
; CHECK-NEXT:   %18 = udiv i8 %16, %17
; CHECK-NEXT:   %19 = and i8 %6, 15
; CHECK-NEXT:   %20 = and i8 %12, 15
; CHECK-NEXT:   %21 = udiv i8 %19, %20
; CHECK-NEXT:   %22 = zext i8 %15 to i16
; CHECK-NEXT:   %23 = zext i8 %18 to i16
; CHECK-NEXT:   %24 = shl i16 %23, 4
; CHECK-NEXT:   %25 = or i16 %22, %24
; CHECK-NEXT:   %26 = zext i8 %21 to i16
; CHECK-NEXT:   %27 = shl i16 %26, 8
; CHECK-NEXT:   %r = or i16 %25, %27
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <3 x i4> @udiv(<3 x i4> %x, <3 x i4> %y) {
  %r = udiv <3 x i4> %x, %y
  ret <3 x i4> %r
}
