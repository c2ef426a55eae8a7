; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i1 @icmp_eq({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = xor i64 %1, %3
; CHECK-NEXT:   %6 = xor i64 %2, %4
; CHECK-NEXT:   %7 = or i64 %6, %5
; CHECK-NEXT:   %r = icmp eq i64 %7, 0
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_eq(i128 %x, i128 %y) {
  %r = icmp eq i128 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define i1 @icmp_ult({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp eq i64 %6, %8
; CHECK-NEXT:   %10 = select i1 %9, i64 %5, i64 %6
; CHECK-NEXT:   %11 = select i1 %9, i64 %7, i64 %8
; CHECK-NEXT:   %r = icmp ult i64 %10, %11
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_ult(i128 %x, i128 %y) {
  %r = icmp ult i128 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define i1 @icmp_sge({ i64, i64 } %x, { i64, i64 } %y) {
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
; CHECK-NEXT:   %11 = icmp slt i64 %6, %8
; CHECK-NEXT:   %12 = select i1 %10, i1 %9, i1 %11
; CHECK-NEXT:   %r = xor i1 %12, true
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_sge(i128 %x, i128 %y) {
  %r = icmp sge i128 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define { i64, i64 } @umin({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp eq i64 %6, %8
; CHECK-NEXT:   %10 = select i1 %9, i64 %5, i64 %6
; CHECK-NEXT:   %11 = select i1 %9, i64 %7, i64 %8
; CHECK-NEXT:   %12 = icmp ult i64 %10, %11
; CHECK-NEXT:   %r.part0 = select i1 %12, i64 %5, i64 %7
; CHECK-NEXT:   %r.part1 = select i1 %12, i64 %6, i64 %8
; CHECK-NEXT:   %13 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %14 = insertvalue { i64, i64 } %13, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %14
; CHECK-NEXT: }
define i128 @umin(i128 %x, i128 %y) {
  %r = call i128 @llvm.umin(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @smax({ i64, i64 } %x, { i64, i64 } %y) {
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
; CHECK-NEXT:   %11 = icmp slt i64 %6, %8
; CHECK-NEXT:   %12 = select i1 %10, i1 %9, i1 %11
; CHECK-NEXT:   %r.part0 = select i1 %12, i64 %7, i64 %5
; CHECK-NEXT:   %r.part1 = select i1 %12, i64 %8, i64 %6
; CHECK-NEXT:   %13 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %14 = insertvalue { i64, i64 } %13, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %14
; CHECK-NEXT: }
define i128 @smax(i128 %x, i128 %y) {
  %r = call i128 @llvm.smax(i128 %x, i128 %y)
  ret i128 %r
}

; CHECK-LABEL: define i8 @ucmp({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp eq i64 %8, %6
; CHECK-NEXT:   %10 = select i1 %9, i64 %7, i64 %8
; CHECK-NEXT:   %11 = select i1 %9, i64 %5, i64 %6
; CHECK-NEXT:   %12 = icmp ult i64 %10, %11
; CHECK-NEXT:   %13 = zext i1 %12 to i8
; CHECK-NEXT:   %14 = icmp ult i64 %11, %10
; CHECK-NEXT:   %15 = zext i1 %14 to i8
; CHECK-NEXT:   %r = sub i8 %13, %15
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i3 @ucmp(i128 %x, i128 %y) {
  %r = call i3 @llvm.ucmp(i128 %x, i128 %y)
  ret i3 %r
}

; CHECK-LABEL: define i8 @scmp({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %7, %5
; CHECK-NEXT:   %10 = icmp eq i64 %8, %6
; CHECK-NEXT:   %11 = icmp slt i64 %8, %6
; CHECK-NEXT:   %12 = select i1 %10, i1 %9, i1 %11
; CHECK-NEXT:   %13 = zext i1 %12 to i8
; CHECK-NEXT:   %14 = icmp ult i64 %5, %7
; CHECK-NEXT:   %15 = icmp slt i64 %6, %8
; CHECK-NEXT:   %16 = select i1 %10, i1 %14, i1 %15
; CHECK-NEXT:   %17 = zext i1 %16 to i8
; CHECK-NEXT:   %r = sub i8 %13, %17
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i3 @scmp(i128 %x, i128 %y) {
  %r = call i3 @llvm.scmp(i128 %x, i128 %y)
  ret i3 %r
}

; CHECK-LABEL: define i1 @sign_of_the_difference({ i64, i64 } %x, { i64, i64 } %y) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %y, 0
; CHECK-NEXT:   %4 = extractvalue { i64, i64 } %y, 1
; CHECK-NEXT:   %5 = freeze i64 %1
; CHECK-NEXT:   %6 = freeze i64 %2
; CHECK-NEXT:   %7 = freeze i64 %3
; CHECK-NEXT:   %8 = freeze i64 %4
; CHECK-NEXT:   %9 = icmp ult i64 %5, %7
; CHECK-NEXT:   %10 = trunc i64 %6 to i32
; CHECK-NEXT:   %11 = trunc i64 %8 to i32
; CHECK-NEXT:   %12 = shl i32 %10, 16
; CHECK-NEXT:   %13 = ashr i32 %12, 16
; CHECK-NEXT:   %14 = shl i32 %11, 16
; CHECK-NEXT:   %15 = ashr i32 %14, 16
; CHECK-NEXT:   %16 = sub i32 %13, %15
; CHECK-NEXT:   %17 = zext i1 %9 to i32
; CHECK-NEXT:   %18 = sub i32 %16, %17
; CHECK-NEXT:   %r = icmp slt i32 %18, 0
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @sign_of_the_difference(i80 %x, i80 %y) {
  %r = icmp slt i80 %x, %y
  ret i1 %r
}
