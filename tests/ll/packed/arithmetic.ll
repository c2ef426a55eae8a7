; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i32 @add(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = add i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %r = xor i32 %5, %7
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @add(<8 x i4> %x, <8 x i4> %y) {
  %r = add <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @sub(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = or i32 %1, -2004318072
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = xor i32 %6, -1
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %r = xor i32 %5, %8
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @sub(<8 x i4> %x, <8 x i4> %y) {
  %r = sub <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @mul(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %2, 286331153
; CHECK-NEXT:   %4 = mul i32 %3, 15
; CHECK-NEXT:   %5 = and i32 %1, %4
; CHECK-NEXT:   %6 = shl i32 %1, 1
; CHECK-NEXT:   %7 = and i32 %6, -286331154
; CHECK-NEXT:   %8 = lshr i32 %2, 1
; CHECK-NEXT:   %9 = and i32 %8, 286331153
; CHECK-NEXT:   %10 = mul i32 %9, 15
; CHECK-NEXT:   %11 = and i32 %7, %10
; CHECK-NEXT:   %12 = and i32 %5, 2004318071
; CHECK-NEXT:   %13 = and i32 %11, 2004318071
; CHECK-NEXT:   %14 = add i32 %12, %13
; CHECK-NEXT:   %15 = xor i32 %5, %11
; CHECK-NEXT:   %16 = and i32 %15, -2004318072
; CHECK-NEXT:   %17 = xor i32 %14, %16
; CHECK-NEXT:   %18 = shl i32 %1, 2
; CHECK-NEXT:   %19 = and i32 %18, -858993460
; CHECK-NEXT:   %20 = lshr i32 %2, 2
; CHECK-NEXT:   %21 = and i32 %20, 286331153
; CHECK-NEXT:   %22 = mul i32 %21, 15
; CHECK-NEXT:   %23 = and i32 %19, %22
; CHECK-NEXT:   %24 = and i32 %17, 2004318071
; CHECK-NEXT:   %25 = and i32 %23, 2004318071
; CHECK-NEXT:   %26 = add i32 %24, %25
; CHECK-NEXT:   %27 = xor i32 %17, %23
; CHECK-NEXT:   %28 = and i32 %27, -2004318072
; CHECK-NEXT:   %29 = xor i32 %26, %28
; CHECK-NEXT:   %30 = shl i32 %1, 3
; CHECK-NEXT:   %31 = and i32 %30, -2004318072
; CHECK-NEXT:   %32 = lshr i32 %2, 3
; CHECK-NEXT:   %33 = and i32 %32, 286331153
; CHECK-NEXT:   %34 = mul i32 %33, 15
; CHECK-NEXT:   %35 = and i32 %31, %34
; CHECK-NEXT:   %36 = and i32 %29, 2004318071
; CHECK-NEXT:   %37 = xor i32 %29, %35
; CHECK-NEXT:   %38 = and i32 %37, -2004318072
; CHECK-NEXT:   %r = xor i32 %36, %38
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @mul(<8 x i4> %x, <8 x i4> %y) {
  %r = mul <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @and(i32 %x, i32 %y) {
; CHECK-NEXT:   %r = and i32 %x, %y
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @and(<8 x i4> %x, <8 x i4> %y) {
  %r = and <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @or(i32 %x, i32 %y) {
; CHECK-NEXT:   %r = or i32 %x, %y
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @or(<8 x i4> %x, <8 x i4> %y) {
  %r = or <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @xor(i32 %x, i32 %y) {
; CHECK-NEXT:   %r = xor i32 %x, %y
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @xor(<8 x i4> %x, <8 x i4> %y) {
  %r = xor <8 x i4> %x, %y
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @abs(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, -2004318072
; CHECK-NEXT:   %3 = shl i32 %2, 1
; CHECK-NEXT:   %4 = lshr i32 %2, 3
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %5
; CHECK-NEXT:   %r = add i32 %6, %4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @abs(<8 x i4> %x) {
  %r = call <8 x i4> @llvm.abs(<8 x i4> %x, i1 false)
  ret <8 x i4> %r
}
