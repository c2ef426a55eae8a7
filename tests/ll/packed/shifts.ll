; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i32 @shl(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %2, 286331153
; CHECK-NEXT:   %4 = mul i32 %3, 15
; CHECK-NEXT:   %5 = shl i32 %1, 1
; CHECK-NEXT:   %6 = and i32 %5, -286331154
; CHECK-NEXT:   %7 = xor i32 %6, %1
; CHECK-NEXT:   %8 = and i32 %7, %4
; CHECK-NEXT:   %9 = xor i32 %1, %8
; CHECK-NEXT:   %10 = lshr i32 %2, 1
; CHECK-NEXT:   %11 = and i32 %10, 286331153
; CHECK-NEXT:   %12 = mul i32 %11, 15
; CHECK-NEXT:   %13 = shl i32 %9, 2
; CHECK-NEXT:   %14 = and i32 %13, -858993460
; CHECK-NEXT:   %15 = xor i32 %14, %9
; CHECK-NEXT:   %16 = and i32 %15, %12
; CHECK-NEXT:   %r = xor i32 %9, %16
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @shl(<8 x i4> %x, <8 x i4> %y) {
  %r = shl <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @lshr(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %2, 286331153
; CHECK-NEXT:   %4 = mul i32 %3, 15
; CHECK-NEXT:   %5 = lshr i32 %1, 1
; CHECK-NEXT:   %6 = and i32 %5, 2004318071
; CHECK-NEXT:   %7 = xor i32 %6, %1
; CHECK-NEXT:   %8 = and i32 %7, %4
; CHECK-NEXT:   %9 = xor i32 %1, %8
; CHECK-NEXT:   %10 = lshr i32 %2, 1
; CHECK-NEXT:   %11 = and i32 %10, 286331153
; CHECK-NEXT:   %12 = mul i32 %11, 15
; CHECK-NEXT:   %13 = lshr i32 %9, 2
; CHECK-NEXT:   %14 = and i32 %13, 858993459
; CHECK-NEXT:   %15 = xor i32 %14, %9
; CHECK-NEXT:   %16 = and i32 %15, %12
; CHECK-NEXT:   %r = xor i32 %9, %16
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @lshr(<8 x i4> %x, <8 x i4> %y) {
  %r = lshr <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @ashr(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %2, 286331153
; CHECK-NEXT:   %4 = mul i32 %3, 15
; CHECK-NEXT:   %5 = lshr i32 %1, 1
; CHECK-NEXT:   %6 = and i32 %5, 2004318071
; CHECK-NEXT:   %7 = and i32 %1, -2004318072
; CHECK-NEXT:   %8 = or i32 %6, %7
; CHECK-NEXT:   %9 = xor i32 %8, %1
; CHECK-NEXT:   %10 = and i32 %9, %4
; CHECK-NEXT:   %11 = xor i32 %1, %10
; CHECK-NEXT:   %12 = lshr i32 %2, 1
; CHECK-NEXT:   %13 = and i32 %12, 286331153
; CHECK-NEXT:   %14 = mul i32 %13, 15
; CHECK-NEXT:   %15 = lshr i32 %11, 2
; CHECK-NEXT:   %16 = and i32 %15, 858993459
; CHECK-NEXT:   %17 = and i32 %11, -2004318072
; CHECK-NEXT:   %18 = shl i32 %17, 1
; CHECK-NEXT:   %19 = lshr i32 %17, 1
; CHECK-NEXT:   %20 = sub i32 %18, %19
; CHECK-NEXT:   %21 = or i32 %16, %20
; CHECK-NEXT:   %22 = xor i32 %21, %11
; CHECK-NEXT:   %23 = and i32 %22, %14
; CHECK-NEXT:   %r = xor i32 %11, %23
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @ashr(<8 x i4> %x, <8 x i4> %y) {
  %r = ashr <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @fshl(i32 %x, i32 %y, i32 %z) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = freeze i32 %z
; CHECK-NEXT:   %4 = xor i32 %3, -1
; CHECK-NEXT:   %5 = lshr i32 %2, 1
; CHECK-NEXT:   %6 = and i32 %5, 2004318071
; CHECK-NEXT:   %7 = and i32 %4, 286331153
; CHECK-NEXT:   %8 = mul i32 %7, 15
; CHECK-NEXT:   %9 = lshr i32 %6, 1
; CHECK-NEXT:   %10 = and i32 %9, 2004318071
; CHECK-NEXT:   %11 = xor i32 %10, %6
; CHECK-NEXT:   %12 = and i32 %11, %8
; CHECK-NEXT:   %13 = xor i32 %6, %12
; CHECK-NEXT:   %14 = lshr i32 %4, 1
; CHECK-NEXT:   %15 = and i32 %14, 286331153
; CHECK-NEXT:   %16 = mul i32 %15, 15
; CHECK-NEXT:   %17 = lshr i32 %13, 2
; CHECK-NEXT:   %18 = and i32 %17, 858993459
; CHECK-NEXT:   %19 = xor i32 %18, %13
; CHECK-NEXT:   %20 = and i32 %19, %16
; CHECK-NEXT:   %21 = xor i32 %13, %20
; CHECK-NEXT:   %22 = and i32 %3, 286331153
; CHECK-NEXT:   %23 = mul i32 %22, 15
; CHECK-NEXT:   %24 = shl i32 %1, 1
; CHECK-NEXT:   %25 = and i32 %24, -286331154
; CHECK-NEXT:   %26 = xor i32 %25, %1
; CHECK-NEXT:   %27 = and i32 %26, %23
; CHECK-NEXT:   %28 = xor i32 %1, %27
; CHECK-NEXT:   %29 = lshr i32 %3, 1
; CHECK-NEXT:   %30 = and i32 %29, 286331153
; CHECK-NEXT:   %31 = mul i32 %30, 15
; CHECK-NEXT:   %32 = shl i32 %28, 2
; CHECK-NEXT:   %33 = and i32 %32, -858993460
; CHECK-NEXT:   %34 = xor i32 %33, %28
; CHECK-NEXT:   %35 = and i32 %34, %31
; CHECK-NEXT:   %36 = xor i32 %28, %35
; CHECK-NEXT:   %r = or i32 %36, %21
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @fshl(<8 x i4> %x, <8 x i4> %y, <8 x i4> %z) {
  %r = call <8 x i4> @llvm.fshl(<8 x i4> %x, <8 x i4> %y, <8 x i4> %z)
  ret <8 x i4> %r
}
