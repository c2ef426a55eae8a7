; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { i64, i64 } @ctlz({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = freeze i64 %2
; CHECK-NEXT:   %5 = call i64 @llvm.ctlz.i64(i64 %3, i1 false)
; CHECK-NEXT:   %6 = add i64 %5, 64
; CHECK-NEXT:   %7 = call i64 @llvm.ctlz.i64(i64 %4, i1 true)
; CHECK-NEXT:   %8 = icmp ne i64 %4, 0
; CHECK-NEXT:   %r.part0 = select i1 %8, i64 %7, i64 %6
; CHECK-NEXT:   %9 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } %9, i64 0, 1
; CHECK-NEXT:   ret { i64, i64 } %10
; CHECK-NEXT: }
define i128 @ctlz(i128 %x) {
  %r = call i128 @llvm.ctlz(i128 %x, i1 false)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @cttz({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = freeze i64 %2
; CHECK-NEXT:   %5 = call i64 @llvm.cttz.i64(i64 %4, i1 false)
; CHECK-NEXT:   %6 = add i64 %5, 64
; CHECK-NEXT:   %7 = call i64 @llvm.cttz.i64(i64 %3, i1 true)
; CHECK-NEXT:   %8 = icmp ne i64 %3, 0
; CHECK-NEXT:   %r.part0 = select i1 %8, i64 %7, i64 %6
; CHECK-NEXT:   %9 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %10 = insertvalue { i64, i64 } %9, i64 0, 1
; CHECK-NEXT:   ret { i64, i64 } %10
; CHECK-NEXT: }
define i128 @cttz(i128 %x) {
  %r = call i128 @llvm.cttz(i128 %x, i1 false)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @ctpop({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = call i64 @llvm.ctpop.i64(i64 %1)
; CHECK-NEXT:   %4 = call i64 @llvm.ctpop.i64(i64 %2)
; CHECK-NEXT:   %r.part0 = add i64 %3, %4
; CHECK-NEXT:   %5 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %6 = insertvalue { i64, i64 } %5, i64 0, 1
; CHECK-NEXT:   ret { i64, i64 } %6
; CHECK-NEXT: }
define i128 @ctpop(i128 %x) {
  %r = call i128 @llvm.ctpop(i128 %x)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @bitreverse({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = freeze i64 %2
; CHECK-NEXT:   %5 = call i64 @llvm.bswap.i64(i64 %3)
; CHECK-NEXT:   %6 = and i64 %5, 1085102592571150095
; CHECK-NEXT:   %7 = shl i64 %6, 4
; CHECK-NEXT:   %8 = lshr i64 %5, 4
; CHECK-NEXT:   %9 = and i64 %8, 1085102592571150095
; CHECK-NEXT:   %10 = or i64 %7, %9
; CHECK-NEXT:   %11 = and i64 %10, 3689348814741910323
; CHECK-NEXT:   %12 = shl i64 %11, 2
; CHECK-NEXT:   %13 = lshr i64 %10, 2
; CHECK-NEXT:   %14 = and i64 %13, 3689348814741910323
; CHECK-NEXT:   %15 = or i64 %12, %14
; CHECK-NEXT:   %16 = and i64 %15, 6148914691236517205
; CHECK-NEXT:   %17 = shl i64 %16, 1
; CHECK-NEXT:   %18 = lshr i64 %15, 1
; CHECK-NEXT:   %19 = and i64 %18, 6148914691236517205
; CHECK-NEXT:   %r.part1 = or i64 %17, %19
; CHECK-NEXT:   %20 = call i64 @llvm.bswap.i64(i64 %4)
; CHECK-NEXT:   %21 = and i64 %20, 1085102592571150095
; CHECK-NEXT:   %22 = shl i64 %21, 4
; CHECK-NEXT:   %23 = lshr i64 %20, 4
; CHECK-NEXT:   %24 = and i64 %23, 1085102592571150095
; CHECK-NEXT:   %25 = or i64 %22, %24
; CHECK-NEXT:   %26 = and i64 %25, 3689348814741910323
; CHECK-NEXT:   %27 = shl i64 %26, 2
; CHECK-NEXT:   %28 = lshr i64 %25, 2
; CHECK-NEXT:   %29 = and i64 %28, 3689348814741910323
; CHECK-NEXT:   %30 = or i64 %27, %29
; CHECK-NEXT:   %31 = and i64 %30, 6148914691236517205
; CHECK-NEXT:   %32 = shl i64 %31, 1
; CHECK-NEXT:   %33 = lshr i64 %30, 1
; CHECK-NEXT:   %34 = and i64 %33, 6148914691236517205
; CHECK-NEXT:   %r.part0 = or i64 %32, %34
; CHECK-NEXT:   %35 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %36 = insertvalue { i64, i64 } %35, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %36
; CHECK-NEXT: }
define i128 @bitreverse(i128 %x) {
  %r = call i128 @llvm.bitreverse(i128 %x)
  ret i128 %r
}

; CHECK-LABEL: define { i64, i64 } @bswap({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %r.part1 = call i64 @llvm.bswap.i64(i64 %1)
; CHECK-NEXT:   %r.part0 = call i64 @llvm.bswap.i64(i64 %2)
; CHECK-NEXT:   %3 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %4 = insertvalue { i64, i64 } %3, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %4
; CHECK-NEXT: }
define i128 @bswap(i128 %x) {
  %r = call i128 @llvm.bswap(i128 %x)
  ret i128 %r
}
