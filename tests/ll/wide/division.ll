; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { i64, i64 } @udiv({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = call { i64, i64, i64, i64 } @__igc_divide_128(i64 %5, i64 %6, i64 %7, i64 %8)
; CHECK-NEXT:   %r.part0 = extractvalue { i64, i64, i64, i64 } %9, 0
; CHECK-NEXT:   %r.part1 = extractvalue { i64, i64, i64, i64 } %9, 1
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %11 = insertvalue { i64, i64 } %10, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %11
; CHECK-NEXT: }
define i128 @udiv(i128 %x, i128 %y) {
  %r = udiv i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @urem({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = call { i64, i64, i64, i64 } @__igc_divide_128(i64 %5, i64 %6, i64 %7, i64 %8)
; CHECK-NEXT:   %r.part0 = extractvalue { i64, i64, i64, i64 } %9, 2
; CHECK-NEXT:   %r.part1 = extractvalue { i64, i64, i64, i64 } %9, 3
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %11 = insertvalue { i64, i64 } %10, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %11
; CHECK-NEXT: }
define i128 @urem(i128 %x, i128 %y) {
  %r = urem i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @sdiv({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = ashr i64 %6, 63
; CHECK-NEXT:   %10 = xor i64 %5, %9
; CHECK-NEXT:   %11 = xor i64 %6, %9
; CHECK-NEXT:   %12 = sub i64 %10, %9
; CHECK-NEXT:   %13 = icmp ult i64 %10, %9
; CHECK-NEXT:   %14 = sub i64 %11, %9
; CHECK-NEXT:   %15 = zext i1 %13 to i64
; CHECK-NEXT:   %16 = sub i64 %14, %15
; CHECK-NEXT:   %17 = ashr i64 %8, 63
; CHECK-NEXT:   %18 = xor i64 %7, %17
; CHECK-NEXT:   %19 = xor i64 %8, %17
; CHECK-NEXT:   %20 = sub i64 %18, %17
; CHECK-NEXT:   %21 = icmp ult i64 %18, %17
; CHECK-NEXT:   %22 = sub i64 %19, %17
; CHECK-NEXT:   %23 = zext i1 %21 to i64
; CHECK-NEXT:   %24 = sub i64 %22, %23
; CHECK-NEXT:   %25 = call { i64, i64, i64, i64 } @__igc_divide_128(i64 %12, i64 %16, i64 %20, i64 %24)
; CHECK-NEXT:   %26 = extractvalue { i64, i64, i64, i64 } %25, 0
; CHECK-NEXT:   %27 = extractvalue { i64, i64, i64, i64 } %25, 1
; CHECK-NEXT:   %28 = xor i64 %6, %8
; CHECK-NEXT:   %29 = ashr i64 %28, 63
; CHECK-NEXT:   %30 = xor i64 %26, %29
; CHECK-NEXT:   %31 = xor i64 %27, %29
; CHECK-NEXT:   %r.part0 = sub i64 %30, %29
; CHECK-NEXT:   %32 = icmp ult i64 %30, %29
; CHECK-NEXT:   %33 = sub i64 %31, %29
; CHECK-NEXT:   %34 = zext i1 %32 to i64
; CHECK-NEXT:   %r.part1 = sub i64 %33, %34
; CHECK-NEXT:   %35 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %36 = insertvalue { i64, i64 } %35, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %36
; CHECK-NEXT: }
define i128 @sdiv(i128 %x, i128 %y) {
  %r = sdiv i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @srem({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = ashr i64 %6, 63
; CHECK-NEXT:   %10 = xor i64 %5, %9
; CHECK-NEXT:   %11 = xor i64 %6, %9
; CHECK-NEXT:   %12 = sub i64 %10, %9
; CHECK-NEXT:   %13 = icmp ult i64 %10, %9
; CHECK-NEXT:   %14 = sub i64 %11, %9
; CHECK-NEXT:   %15 = zext i1 %13 to i64
; CHECK-NEXT:   %16 = sub i64 %14, %15
; CHECK-NEXT:   %17 = ashr i64 %8, 63
; CHECK-NEXT:   %18 = xor i64 %7, %17
; CHECK-NEXT:   %19 = xor i64 %8, %17
; CHECK-NEXT:   %20 = sub i64 %18, %17
; CHECK-NEXT:   %21 = icmp ult i64 %18, %17
; CHECK-NEXT:   %22 = sub i64 %19, %17
; CHECK-NEXT:   %23 = zext i1 %21 to i64
; CHECK-NEXT:   %24 = sub i64 %22, %23
; CHECK-NEXT:   %25 = call { i64, i64, i64, i64 } @__igc_divide_128(i64 %12, i64 %16, i64 %20, i64 %24)
; CHECK-NEXT:   %26 = extractvalue { i64, i64, i64, i64 } %25, 2
; CHECK-NEXT:   %27 = extractvalue { i64, i64, i64, i64 } %25, 3
; CHECK-NEXT:   %28 = xor i64 %26, %9
; CHECK-NEXT:   %29 = xor i64 %27, %9
; CHECK-NEXT:   %r.part0 = sub i64 %28, %9
; CHECK-NEXT:   %30 = icmp ult i64 %28, %9
; CHECK-NEXT:   %31 = sub i64 %29, %9
; CHECK-NEXT:   %32 = zext i1 %30 to i64
; CHECK-NEXT:   %r.part1 = sub i64 %31, %32
; CHECK-NEXT:   %33 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %34 = insertvalue { i64, i64 } %33, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %34
; CHECK-NEXT: }
define i128 @srem(i128 %x, i128 %y) {
  %r = srem i128 %x, %y
  ret i128 %r
}
