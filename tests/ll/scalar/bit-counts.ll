; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @ctlz(i8 %x) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = or i8 %1, 8
; CHECK-NEXT:   %r = call i8 @llvm.ctlz.i8(i8 %2, i1 true)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @ctlz(i4 %x) {
  %r = call i4 @llvm.ctlz(i4 %x, i1 false)
  ret i4 %r
}

; CHECK-LABEL: define i8 @cttz(i8 %x) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = or i8 %1, 16
; CHECK-NEXT:   %r = call i8 @llvm.cttz.i8(i8 %2, i1 true)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @cttz(i4 %x) {
  %r = call i4 @llvm.cttz(i4 %x, i1 false)
  ret i4 %r
}

; CHECK-LABEL: define i8 @ctpop(i8 %x) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %r = call i8 @llvm.ctpop.i8(i8 %1)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @ctpop(i4 %x) {
  %r = call i4 @llvm.ctpop(i4 %x)
  ret i4 %r
}

; CHECK-LABEL: define i8 @bitreverse(i8 %x) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = and i8 %1, 3
; CHECK-NEXT:   %3 = shl i8 %2, 2
; CHECK-NEXT:   %4 = lshr i8 %1, 2
; CHECK-NEXT:   %5 = and i8 %4, 3
; CHECK-NEXT:   %6 = or i8 %3, %5
; CHECK-NEXT:   %7 = and i8 %6, 5
; CHECK-NEXT:   %8 = shl i8 %7, 1
; CHECK-NEXT:   %9 = lshr i8 %6, 1
; CHECK-NEXT:   %10 = and i8 %9, 5
; CHECK-NEXT:   %r = or i8 %8, %10
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @bitreverse(i4 %x) {
  %r = call i4 @llvm.bitreverse(i4 %x)
  ret i4 %r
}

; CHECK-LABEL: define i64 @bswap(i64 %x) {
; CHECK-NEXT:   %1 = call i64 @llvm.bswap.i64(i64 %x)
; CHECK-NEXT:   %r = lshr i64 %1, 16
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define i48 @bswap(i48 %x) {
  %r = call i48 @llvm.bswap(i48 %x)
  ret i48 %r
}
