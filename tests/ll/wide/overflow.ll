; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i1 @uadd_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %p.part0 = add i64 %5, %7
; CHECK-NEXT:   %9 = icmp ult i64 %p.part0, %5
; CHECK-NEXT:   %10 = add i64 %6, %8
; CHECK-NEXT:   %11 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = add i64 %10, %11
; CHECK-NEXT:   %12 = icmp eq i64 %p.part1, %6
; CHECK-NEXT:   %13 = icmp ult i64 %p.part1, %6
; CHECK-NEXT:   %p.part2 = select i1 %12, i1 %9, i1 %13
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @uadd_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.uadd.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @sadd_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %p.part0 = add i64 %5, %7
; CHECK-NEXT:   %9 = icmp ult i64 %p.part0, %5
; CHECK-NEXT:   %10 = add i64 %6, %8
; CHECK-NEXT:   %11 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = add i64 %10, %11
; CHECK-NEXT:   %12 = xor i64 %p.part1, %6
; CHECK-NEXT:   %13 = xor i64 %p.part1, %8
; CHECK-NEXT:   %14 = and i64 %12, %13
; CHECK-NEXT:   %p.part2 = icmp slt i64 %14, 0
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @sadd_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.sadd.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @usub_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %5, %7
; CHECK-NEXT:   %10 = icmp eq i64 %6, %8
; CHECK-NEXT:   %11 = icmp ult i64 %6, %8
; CHECK-NEXT:   %p.part2 = select i1 %10, i1 %9, i1 %11
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @usub_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.usub.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @ssub_overflow({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %5, %7
; CHECK-NEXT:   %10 = sub i64 %6, %8
; CHECK-NEXT:   %11 = zext i1 %9 to i64
; CHECK-NEXT:   %p.part1 = sub i64 %10, %11
; CHECK-NEXT:   %12 = xor i64 %6, %8
; CHECK-NEXT:   %13 = xor i64 %6, %p.part1
; CHECK-NEXT:   %14 = and i64 %12, %13
; CHECK-NEXT:   %p.part2 = icmp slt i64 %14, 0
; CHECK-NEXT:   ret i1 %p.part2
; CHECK-NEXT: }
define i1 @ssub_overflow(i128 %x, i128 %y) {
  %p = call {i128, i1} @llvm.ssub.with.overflow(i128 %x, i128 %y)
  %r = extractvalue {i128, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define { i64, i64 } @uadd_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = add i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %9, %5
; CHECK-NEXT:   %11 = add i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = add i64 %11, %12
; CHECK-NEXT:   %14 = icmp eq i64 %13, %6
; CHECK-NEXT:   %15 = icmp ult i64 %13, %6
; CHECK-NEXT:   %16 = select i1 %14, i1 %10, i1 %15
; CHECK-NEXT:   %r.part0 = select i1 %16, i64 -1, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %16, i64 -1, i64 %13
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %18 = insertvalue { i64, i64 } %17, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %18
; CHECK-NEXT: }
define i128 @uadd_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.uadd.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @sadd_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = add i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %9, %5
; CHECK-NEXT:   %11 = add i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = add i64 %11, %12
; CHECK-NEXT:   %14 = xor i64 %13, %6
; CHECK-NEXT:   %15 = xor i64 %13, %8
; CHECK-NEXT:   %16 = and i64 %14, %15
; CHECK-NEXT:   %17 = icmp slt i64 %16, 0
; CHECK-NEXT:   %18 = ashr i64 %6, 63
; CHECK-NEXT:   %19 = xor i64 %18, -1
; CHECK-NEXT:   %20 = xor i64 %18, 9223372036854775807
; CHECK-NEXT:   %r.part0 = select i1 %17, i64 %19, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %17, i64 %20, i64 %13
; CHECK-NEXT:   %21 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %22 = insertvalue { i64, i64 } %21, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %22
; CHECK-NEXT: }
define i128 @sadd_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.sadd.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @usub_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = sub i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %5, %7
; CHECK-NEXT:   %11 = sub i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = sub i64 %11, %12
; CHECK-NEXT:   %14 = icmp eq i64 %6, %8
; CHECK-NEXT:   %15 = icmp ult i64 %6, %8
; CHECK-NEXT:   %16 = select i1 %14, i1 %10, i1 %15
; CHECK-NEXT:   %r.part0 = select i1 %16, i64 0, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %16, i64 0, i64 %13
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %18 = insertvalue { i64, i64 } %17, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %18
; CHECK-NEXT: }
define i128 @usub_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.usub.sat(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @ssub_sat({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = sub i64 %5, %7
; CHECK-NEXT:   %10 = icmp ult i64 %5, %7
; CHECK-NEXT:   %11 = sub i64 %6, %8
; CHECK-NEXT:   %12 = zext i1 %10 to i64
; CHECK-NEXT:   %13 = sub i64 %11, %12
; CHECK-NEXT:   %14 = xor i64 %6, %8
; CHECK-NEXT:   %15 = xor i64 %6, %13
; CHECK-NEXT:   %16 = and i64 %14, %15
; CHECK-NEXT:   %17 = icmp slt i64 %16, 0
; CHECK-NEXT:   %18 = ashr i64 %6, 63
; CHECK-NEXT:   %19 = xor i64 %18, -1
; CHECK-NEXT:   %20 = xor i64 %18, 9223372036854775807
; CHECK-NEXT:   %r.part0 = select i1 %17, i64 %19, i64 %9
; CHECK-NEXT:   %r.part1 = select i1 %17, i64 %20, i64 %13
; CHECK-NEXT:   %21 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %22 = insertvalue { i64, i64 } %21, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %22
; CHECK-NEXT: }
define i128 @ssub_sat(i128 %x, i128 %y) {
  %r = call i128 @llvm.ssub.sat(i128 %x, i128 %y)
  ret i128 %r
}
