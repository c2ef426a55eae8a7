; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { i64, i64 } @shl({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = freeze i64 %1
; CHECK-NEXT:   %5 = freeze i64 %2
; CHECK-NEXT:   %6 = freeze i64 %3
; CHECK-NEXT:   %7 = and i64 %6, 63
; CHECK-NEXT:   %8 = shl i64 %5, %7
; CHECK-NEXT:   %9 = lshr i64 %4, 1
; CHECK-NEXT:   %10 = xor i64 %7, 63
; CHECK-NEXT:   %11 = lshr i64 %9, %10
; CHECK-NEXT:   %12 = or i64 %8, %11
; CHECK-NEXT:   %13 = shl i64 %4, %7
; CHECK-NEXT:   %14 = and i64 %6, 64
; CHECK-NEXT:   %15 = icmp ne i64 %14, 0
; CHECK-NEXT:   %r.part1 = select i1 %15, i64 %13, i64 %12
; CHECK-NEXT:   %r.part0 = select i1 %15, i64 0, i64 %13
; CHECK-NEXT:   %16 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } %16, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %17
; CHECK-NEXT: }
define i128 @shl(i128 %x, i128 %y) {
  %r = shl i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @lshr({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = freeze i64 %1
; CHECK-NEXT:   %5 = freeze i64 %2
; CHECK-NEXT:   %6 = freeze i64 %3
; CHECK-NEXT:   %7 = and i64 %6, 63
; CHECK-NEXT:   %8 = lshr i64 %4, %7
; CHECK-NEXT:   %9 = shl i64 %5, 1
; CHECK-NEXT:   %10 = xor i64 %7, 63
; CHECK-NEXT:   %11 = shl i64 %9, %10
; CHECK-NEXT:   %12 = or i64 %8, %11
; CHECK-NEXT:   %13 = lshr i64 %5, %7
; CHECK-NEXT:   %14 = and i64 %6, 64
; CHECK-NEXT:   %15 = icmp ne i64 %14, 0
; CHECK-NEXT:   %r.part0 = select i1 %15, i64 %13, i64 %12
; CHECK-NEXT:   %r.part1 = select i1 %15, i64 0, i64 %13
; CHECK-NEXT:   %16 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } %16, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %17
; CHECK-NEXT: }
define i128 @lshr(i128 %x, i128 %y) {
  %r = lshr i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @ashr({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = freeze i64 %1
; CHECK-NEXT:   %5 = freeze i64 %2
; CHECK-NEXT:   %6 = freeze i64 %3
; CHECK-NEXT:   %7 = ashr i64 %5, 63
; CHECK-NEXT:   %8 = and i64 %6, 63
; CHECK-NEXT:   %9 = lshr i64 %4, %8
; CHECK-NEXT:   %10 = shl i64 %5, 1
; CHECK-NEXT:   %11 = xor i64 %8, 63
; CHECK-NEXT:   %12 = shl i64 %10, %11
; CHECK-NEXT:   %13 = or i64 %9, %12
; CHECK-NEXT:   %14 = ashr i64 %5, %8
; CHECK-NEXT:   %15 = and i64 %6, 64
; CHECK-NEXT:   %16 = icmp ne i64 %15, 0
; CHECK-NEXT:   %r.part0 = select i1 %16, i64 %14, i64 %13
; CHECK-NEXT:   %r.part1 = select i1 %16, i64 %7, i64 %14
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %18 = insertvalue { i64, i64 } %17, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %18
; CHECK-NEXT: }
define i128 @ashr(i128 %x, i128 %y) {
  %r = ashr i128 %x, %y
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @fshl({ i64, i64 } %x, { i64, i64 } %y, { i64, i64 } %z) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = extractvalue { i64, i64 } %z, 0
; CHECK-NEXT:   %6 = freeze i64 %5
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = freeze i64 %1
; CHECK-NEXT:   %10 = freeze i64 %2
; CHECK-NEXT:   %11 = and i64 %6, 63
; CHECK-NEXT:   %12 = shl i64 %10, %11
; CHECK-NEXT:   %13 = lshr i64 %9, 1
; CHECK-NEXT:   %14 = xor i64 %11, 63
; CHECK-NEXT:   %15 = lshr i64 %13, %14
; CHECK-NEXT:   %16 = or i64 %12, %15
; CHECK-NEXT:   %17 = shl i64 %9, %11
; CHECK-NEXT:   %18 = lshr i64 %8, 1
; CHECK-NEXT:   %19 = lshr i64 %18, %14
; CHECK-NEXT:   %20 = or i64 %17, %19
; CHECK-NEXT:   %21 = shl i64 %8, %11
; CHECK-NEXT:   %22 = lshr i64 %7, 1
; CHECK-NEXT:   %23 = lshr i64 %22, %14
; CHECK-NEXT:   %24 = or i64 %21, %23
; CHECK-NEXT:   %25 = and i64 %6, 64
; CHECK-NEXT:   %26 = icmp ne i64 %25, 0
; CHECK-NEXT:   %r.part1 = select i1 %26, i64 %20, i64 %16
; CHECK-NEXT:   %r.part0 = select i1 %26, i64 %24, i64 %20
; CHECK-NEXT:   %27 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %28 = insertvalue { i64, i64 } %27, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %28
; CHECK-NEXT: }
define i128 @fshl(i128 %x, i128 %y, i128 %z) {
  %r = call i128 @llvm.fshl(i128 %x, i128 %y, i128 %z)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @fshr({ i64, i64 } %x, { i64, i64 } %y, { i64, i64 } %z) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = extractvalue { i64, i64 } %z, 0
; CHECK-NEXT:   %6 = freeze i64 %5
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = freeze i64 %1
; CHECK-NEXT:   %10 = freeze i64 %2
; CHECK-NEXT:   %11 = and i64 %6, 63
; CHECK-NEXT:   %12 = lshr i64 %7, %11
; CHECK-NEXT:   %13 = shl i64 %8, 1
; CHECK-NEXT:   %14 = xor i64 %11, 63
; CHECK-NEXT:   %15 = shl i64 %13, %14
; CHECK-NEXT:   %16 = or i64 %12, %15
; CHECK-NEXT:   %17 = lshr i64 %8, %11
; CHECK-NEXT:   %18 = shl i64 %9, 1
; CHECK-NEXT:   %19 = shl i64 %18, %14
; CHECK-NEXT:   %20 = or i64 %17, %19
; CHECK-NEXT:   %21 = lshr i64 %9, %11
; CHECK-NEXT:   %22 = shl i64 %10, 1
; CHECK-NEXT:   %23 = shl i64 %22, %14
; CHECK-NEXT:   %24 = or i64 %21, %23
; CHECK-NEXT:   %25 = and i64 %6, 64
; CHECK-NEXT:   %26 = icmp ne i64 %25, 0
; CHECK-NEXT:   %r.part0 = select i1 %26, i64 %20, i64 %16
; CHECK-NEXT:   %r.part1 = select i1 %26, i64 %24, i64 %20
; CHECK-NEXT:   %27 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %28 = insertvalue { i64, i64 } %27, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %28
; CHECK-NEXT: }
define i128 @fshr(i128 %x, i128 %y, i128 %z) {
  %r = call i128 @llvm.fshr(i128 %x, i128 %y, i128 %z)
  ret i128 %r
}
