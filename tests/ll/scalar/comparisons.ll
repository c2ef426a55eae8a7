; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i1 @icmp_eq(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = xor i8 %x, %y
; CHECK-NEXT:   %2 = and i8 %1, 15
; CHECK-NEXT:   %r = icmp eq i8 %2, 0
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_eq(i4 %x, i4 %y) {
  %r = icmp eq i4 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define i1 @icmp_ult(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %r = icmp ult i8 %1, %2
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_ult(i4 %x, i4 %y) {
  %r = icmp ult i4 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define i1 @icmp_sge(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = shl i8 %y, 4
; CHECK-NEXT:   %r = icmp sge i8 %1, %2
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @icmp_sge(i4 %x, i4 %y) {
  %r = icmp sge i4 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define i8 @umin(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %r = call i8 @llvm.umin.i8(i8 %1, i8 %2)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @umin(i4 %x, i4 %y) {
  %r = call i4 @llvm.umin(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @smax(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   %3 = shl i8 %y, 4
; CHECK-NEXT:   %4 = ashr i8 %3, 4
; CHECK-NEXT:   %r = call i8 @llvm.smax.i8(i8 %2, i8 %4)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @smax(i4 %x, i4 %y) {
  %r = call i4 @llvm.smax(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @ucmp(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %2, 15
; CHECK-NEXT:   %4 = and i8 %1, 15
; CHECK-NEXT:   %5 = icmp ult i8 %3, %4
; CHECK-NEXT:   %6 = zext i1 %5 to i8
; CHECK-NEXT:   %7 = icmp ult i8 %4, %3
; CHECK-NEXT:   %8 = zext i1 %7 to i8
; CHECK-NEXT:   %r = sub i8 %6, %8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i3 @ucmp(i4 %x, i4 %y) {
  %r = call i3 @llvm.ucmp(i4 %x, i4 %y)
  ret i3 %r
}

; CHECK-LABEL: define i8 @scmp(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = shl i8 %2, 4
; CHECK-NEXT:   %4 = shl i8 %1, 4
; CHECK-NEXT:   %5 = icmp slt i8 %3, %4
; CHECK-NEXT:   %6 = zext i1 %5 to i8
; CHECK-NEXT:   %7 = icmp slt i8 %4, %3
; CHECK-NEXT:   %8 = zext i1 %7 to i8
; CHECK-NEXT:   %r = sub i8 %6, %8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i3 @scmp(i4 %x, i4 %y) {
  %r = call i3 @llvm.scmp(i4 %x, i4 %y)
  ret i3 %r
}
