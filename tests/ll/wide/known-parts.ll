; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; Four products of 32-bit halves, and no more.
; CHECK-LABEL: define i64 @high_multiply(i64 noundef %x, i64 noundef %y) {
; CHECK-NEXT:   %1 = and i64 %x, 4294967295
; CHECK-NEXT:   %2 = lshr i64 %x, 32
; CHECK-NEXT:   %3 = and i64 %y, 4294967295
; CHECK-NEXT:   %4 = lshr i64 %y, 32
; CHECK-NEXT:   %5 = mul i64 %1, %3
; CHECK-NEXT:   %6 = mul i64 %2, %3
; CHECK-NEXT:   %7 = lshr i64 %5, 32
; CHECK-NEXT:   %8 = add i64 %6, %7
; CHECK-NEXT:   %9 = mul i64 %1, %4
; CHECK-NEXT:   %10 = and i64 %8, 4294967295
; CHECK-NEXT:   %11 = add i64 %9, %10
; CHECK-NEXT:   %12 = mul i64 %2, %4
; CHECK-NEXT:   %13 = lshr i64 %8, 32
; CHECK-NEXT:   %14 = add i64 %12, %13
; CHECK-NEXT:   %15 = lshr i64 %11, 32
; CHECK-NEXT:   %product.part1 = add i64 %14, %15
; CHECK-NEXT:   ret i64 %product.part1
; CHECK-NEXT: }
define i64 @high_multiply(i64 noundef %x, i64 noundef %y) {
  %a = zext i64 %x to i128
  %b = zext i64 %y to i128
  %product = mul i128 %a, %b
  %high = lshr i128 %product, 64
  %r = trunc i128 %high to i64
  ret i64 %r
}

; CHECK-LABEL: define { i64, i64, i64, i64 } @shift_by_words({ i64, i64, i64, i64 } %x) {
; CHECK-NEXT:   %r.part2 = extractvalue { i64, i64, i64, i64 } %x, 0
; CHECK-NEXT:   %r.part3 = extractvalue { i64, i64, i64, i64 } %x, 1
; CHECK-NEXT:   %1 = insertvalue { i64, i64, i64, i64 } poison, i64 0, 0
; CHECK-NEXT:   %2 = insertvalue { i64, i64, i64, i64 } %1, i64 0, 1
; CHECK-NEXT:   %3 = insertvalue { i64, i64, i64, i64 } %2, i64 %r.part2, 2
; CHECK-NEXT:   %4 = insertvalue { i64, i64, i64, i64 } %3, i64 %r.part3, 3
; CHECK-NEXT:   ret { i64, i64, i64, i64 } %4
; CHECK-NEXT: }
define i256 @shift_by_words(i256 %x) {
  %r = shl i256 %x, 128
  ret i256 %r
}

; CHECK-LABEL: define { i64, i64 } @divide_by_ten({ i64, i64 } noundef %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %r.part1 = udiv i64 %2, 10
; CHECK-NEXT:   %3 = mul i64 %r.part1, 10
; CHECK-NEXT:   %4 = sub i64 %2, %3
; CHECK-NEXT:   %5 = lshr i64 %1, 32
; CHECK-NEXT:   %6 = shl i64 %4, 32
; CHECK-NEXT:   %7 = or i64 %6, %5
; CHECK-NEXT:   %8 = udiv i64 %7, 10
; CHECK-NEXT:   %9 = mul i64 %8, 10
; CHECK-NEXT:   %10 = sub i64 %7, %9
; CHECK-NEXT:   %11 = shl i64 %8, 32
; CHECK-NEXT:   %12 = and i64 %1, 4294967295
; CHECK-NEXT:   %13 = shl i64 %10, 32
; CHECK-NEXT:   %14 = or i64 %13, %12
; CHECK-NEXT:   %15 = udiv i64 %14, 10
; CHECK-NEXT:   %r.part0 = or i64 %11, %15
; CHECK-NEXT:   %16 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } %16, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %17
; CHECK-NEXT: }
define i128 @divide_by_ten(i128 noundef %x) {
  %r = udiv i128 %x, 10
  ret i128 %r
}
