; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { i64, i64 } @add({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %3
; CHECK-NEXT:   %r.part0 = add i64 %5, %6
; CHECK-NEXT:   %7 = icmp ult i64 %r.part0, %5
; CHECK-NEXT:   %8 = add i64 %2, %4
; CHECK-NEXT:   %9 = zext i1 %7 to i64
; CHECK-NEXT:   %r.part1 = add i64 %8, %9
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %11 = insertvalue { i64, i64 } %10, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %11
; CHECK-NEXT: }
define i128 @add(i128 %x, i128 %y) {
  %r = add i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @sub({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %3
; CHECK-NEXT:   %r.part0 = sub i64 %5, %6
; CHECK-NEXT:   %7 = icmp ult i64 %5, %6
; CHECK-NEXT:   %8 = sub i64 %2, %4
; CHECK-NEXT:   %9 = zext i1 %7 to i64
; CHECK-NEXT:   %r.part1 = sub i64 %8, %9
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %11 = insertvalue { i64, i64 } %10, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %11
; CHECK-NEXT: }
define i128 @sub(i128 %x, i128 %y) {
  %r = sub i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @mul({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = and i64 %5, 4294967295
; CHECK-NEXT:   %10 = lshr i64 %5, 32
; CHECK-NEXT:   %11 = and i64 %7, 4294967295
; CHECK-NEXT:   %12 = lshr i64 %7, 32
; CHECK-NEXT:   %13 = mul i64 %9, %11
; CHECK-NEXT:   %14 = mul i64 %10, %11
; CHECK-NEXT:   %15 = lshr i64 %13, 32
; CHECK-NEXT:   %16 = add i64 %14, %15
; CHECK-NEXT:   %17 = mul i64 %9, %12
; CHECK-NEXT:   %18 = and i64 %16, 4294967295
; CHECK-NEXT:   %19 = add i64 %17, %18
; CHECK-NEXT:   %20 = mul i64 %10, %12
; CHECK-NEXT:   %21 = lshr i64 %16, 32
; CHECK-NEXT:   %22 = add i64 %20, %21
; CHECK-NEXT:   %23 = lshr i64 %19, 32
; CHECK-NEXT:   %24 = add i64 %22, %23
; CHECK-NEXT:   %25 = shl i64 %19, 32
; CHECK-NEXT:   %26 = and i64 %13, 4294967295
; CHECK-NEXT:   %r.part0 = or i64 %25, %26
; CHECK-NEXT:   %27 = mul i64 %6, %7
; CHECK-NEXT:   %28 = add i64 %24, %27
; CHECK-NEXT:   %29 = mul i64 %5, %8
; CHECK-NEXT:   %r.part1 = add i64 %28, %29
; CHECK-NEXT:   %30 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %31 = insertvalue { i64, i64 } %30, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %31
; CHECK-NEXT: }
define i128 @mul(i128 %x, i128 %y) {
  %r = mul i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @and({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %r.part0 = and i64 %1, %3
; CHECK-NEXT:   %r.part1 = and i64 %2, %4
; CHECK-NEXT:   %5 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %6 = insertvalue { i64, i64 } %5, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %6
; CHECK-NEXT: }
define i128 @and(i128 %x, i128 %y) {
  %r = and i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @or({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %r.part0 = or i64 %1, %3
; CHECK-NEXT:   %r.part1 = or i64 %2, %4
; CHECK-NEXT:   %5 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %6 = insertvalue { i64, i64 } %5, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %6
; CHECK-NEXT: }
define i128 @or(i128 %x, i128 %y) {
  %r = or i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @xor({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %r.part0 = xor i64 %1, %3
; CHECK-NEXT:   %r.part1 = xor i64 %2, %4
; CHECK-NEXT:   %5 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %6 = insertvalue { i64, i64 } %5, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %6
; CHECK-NEXT: }
define i128 @xor(i128 %x, i128 %y) {
  %r = xor i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @abs({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = freeze i64 %2
; CHECK-NEXT:   %5 = ashr i64 %4, 63
; CHECK-NEXT:   %6 = xor i64 %3, %5
; CHECK-NEXT:   %7 = xor i64 %4, %5
; CHECK-NEXT:   %r.part0 = sub i64 %6, %5
; CHECK-NEXT:   %8 = icmp ult i64 %6, %5
; CHECK-NEXT:   %9 = sub i64 %7, %5
; CHECK-NEXT:   %10 = zext i1 %8 to i64
; CHECK-NEXT:   %r.part1 = sub i64 %9, %10
; CHECK-NEXT:   %11 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %12 = insertvalue { i64, i64 } %11, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %12
; CHECK-NEXT: }
define i128 @abs(i128 %x) {
  %r = call i128 @llvm.abs(i128 %x, i1 false)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @mul_with_a_short_top({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = and i64 %5, 4294967295
; CHECK-NEXT:   %10 = lshr i64 %5, 32
; CHECK-NEXT:   %11 = and i64 %7, 4294967295
; CHECK-NEXT:   %12 = lshr i64 %7, 32
; CHECK-NEXT:   %13 = mul i64 %9, %11
; CHECK-NEXT:   %14 = mul i64 %10, %11
; CHECK-NEXT:   %15 = lshr i64 %13, 32
; CHECK-NEXT:   %16 = add i64 %14, %15
; CHECK-NEXT:   %17 = mul i64 %9, %12
; CHECK-NEXT:   %18 = add i64 %17, %16
; CHECK-NEXT:   %19 = mul i64 %10, %12
; CHECK-NEXT:   %20 = lshr i64 %18, 32
; CHECK-NEXT:   %21 = add i64 %19, %20
; CHECK-NEXT:   %22 = shl i64 %18, 32
; CHECK-NEXT:   %23 = and i64 %13, 4294967295
; CHECK-NEXT:   %r.part0 = or i64 %22, %23
; CHECK-NEXT:   %24 = mul i64 %6, %7
; CHECK-NEXT:   %25 = add i64 %21, %24
; CHECK-NEXT:   %26 = mul i64 %5, %8
; CHECK-NEXT:   %r.part1 = add i64 %25, %26
; CHECK-NEXT:   %27 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %28 = insertvalue { i64, i64 } %27, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %28
; CHECK-NEXT: }
define i80 @mul_with_a_short_top(i80 %x, i80 %y) {
  %r = mul i80 %x, %y
  ret i80 %r
}
