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

; CHECK-LABEL: define i16 @bit_by_bit(i16 %x, i16 %y) {
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = freeze i16 %y
; CHECK-NEXT:   %3 = lshr i16 %1, 1
; CHECK-NEXT:   %4 = and i16 %3, 21845
; CHECK-NEXT:   %5 = xor i16 %4, %2
; CHECK-NEXT:   %6 = lshr i16 %5, 1
; CHECK-NEXT:   %7 = or i16 %6, -21846
; CHECK-NEXT:   %8 = and i16 %5, %2
; CHECK-NEXT:   %9 = sub i16 %7, %8
; CHECK-NEXT:   %10 = and i16 %9, -21846
; CHECK-NEXT:   %11 = shl i16 %10, 1
; CHECK-NEXT:   %12 = lshr i16 %10, 1
; CHECK-NEXT:   %13 = sub i16 %11, %12
; CHECK-NEXT:   %14 = and i16 %2, %13
; CHECK-NEXT:   %15 = sub i16 %4, %14
; CHECK-NEXT:   %16 = shl i16 %15, 1
; CHECK-NEXT:   %17 = and i16 %1, 21845
; CHECK-NEXT:   %18 = or i16 %16, %17
; CHECK-NEXT:   %19 = xor i16 %18, %2
; CHECK-NEXT:   %20 = lshr i16 %19, 1
; CHECK-NEXT:   %21 = or i16 %20, -21846
; CHECK-NEXT:   %22 = and i16 %19, %2
; CHECK-NEXT:   %23 = sub i16 %21, %22
; CHECK-NEXT:   %24 = and i16 %23, -21846
; CHECK-NEXT:   %25 = shl i16 %24, 1
; CHECK-NEXT:   %26 = lshr i16 %24, 1
; CHECK-NEXT:   %27 = sub i16 %25, %26
; CHECK-NEXT:   %28 = and i16 %2, %27
; CHECK-NEXT:   %r = sub i16 %18, %28
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <8 x i2> @bit_by_bit(<8 x i2> %x, <8 x i2> %y) {
  %r = urem <8 x i2> %x, %y
  ret <8 x i2> %r
}

; CHECK-LABEL: define i32 @by_a_constant(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, 252645135
; CHECK-NEXT:   %3 = mul i32 %2, 11
; CHECK-NEXT:   %4 = lshr i32 %3, 5
; CHECK-NEXT:   %5 = and i32 %4, 117901063
; CHECK-NEXT:   %6 = lshr i32 %1, 4
; CHECK-NEXT:   %7 = and i32 %6, 252645135
; CHECK-NEXT:   %8 = mul i32 %7, 11
; CHECK-NEXT:   %9 = lshr i32 %8, 5
; CHECK-NEXT:   %10 = and i32 %9, 117901063
; CHECK-NEXT:   %11 = shl i32 %10, 4
; CHECK-NEXT:   %r = or i32 %5, %11
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @by_a_constant(<8 x i4> %x) {
  %r = udiv <8 x i4> %x, splat (i4 3)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @signed_by_a_constant(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, -2004318072
; CHECK-NEXT:   %3 = shl i32 %2, 1
; CHECK-NEXT:   %4 = lshr i32 %2, 3
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %5
; CHECK-NEXT:   %7 = add i32 %6, %4
; CHECK-NEXT:   %8 = and i32 %7, 252645135
; CHECK-NEXT:   %9 = mul i32 %8, 11
; CHECK-NEXT:   %10 = lshr i32 %9, 5
; CHECK-NEXT:   %11 = and i32 %10, 50529027
; CHECK-NEXT:   %12 = lshr i32 %7, 4
; CHECK-NEXT:   %13 = and i32 %12, 252645135
; CHECK-NEXT:   %14 = mul i32 %13, 11
; CHECK-NEXT:   %15 = lshr i32 %14, 5
; CHECK-NEXT:   %16 = and i32 %15, 50529027
; CHECK-NEXT:   %17 = shl i32 %16, 4
; CHECK-NEXT:   %18 = or i32 %11, %17
; CHECK-NEXT:   %19 = mul i32 %18, 3
; CHECK-NEXT:   %20 = sub i32 %7, %19
; CHECK-NEXT:   %21 = sub i32 %2, %4
; CHECK-NEXT:   %22 = add i32 %20, %21
; CHECK-NEXT:   %r = xor i32 %22, %21
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @signed_by_a_constant(<8 x i4> %x) {
  %r = srem <8 x i4> %x, splat (i4 -3)
  ret <8 x i4> %r
}
