; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @shl(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %y, 15
; CHECK-NEXT:   %r = shl i8 %x, %1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @shl(i4 %x, i4 %y) {
  %r = shl i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @lshr(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %y, 15
; CHECK-NEXT:   %2 = and i8 %x, 15
; CHECK-NEXT:   %r = lshr i8 %2, %1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @lshr(i4 %x, i4 %y) {
  %r = lshr i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @ashr(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %y, 15
; CHECK-NEXT:   %2 = shl i8 %x, 4
; CHECK-NEXT:   %3 = ashr i8 %2, 4
; CHECK-NEXT:   %r = ashr i8 %3, %1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @ashr(i4 %x, i4 %y) {
  %r = ashr i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @fshl(i8 %x, i8 %y, i8 %z) {
; CHECK-NEXT:   %1 = freeze i8 %z
; CHECK-NEXT:   %2 = and i8 %1, 3
; CHECK-NEXT:   %3 = and i8 %y, 15
; CHECK-NEXT:   %4 = shl i8 %x, 4
; CHECK-NEXT:   %5 = or i8 %3, %4
; CHECK-NEXT:   %6 = shl i8 %5, %2
; CHECK-NEXT:   %r = lshr i8 %6, 4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @fshl(i4 %x, i4 %y, i4 %z) {
  %r = call i4 @llvm.fshl(i4 %x, i4 %y, i4 %z)
  ret i4 %r
}

; CHECK-LABEL: define i8 @fshr(i8 %x, i8 %y, i8 %z) {
; CHECK-NEXT:   %1 = freeze i8 %z
; CHECK-NEXT:   %2 = and i8 %1, 3
; CHECK-NEXT:   %3 = and i8 %y, 15
; CHECK-NEXT:   %4 = shl i8 %x, 4
; CHECK-NEXT:   %5 = or i8 %3, %4
; CHECK-NEXT:   %r = lshr i8 %5, %2
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @fshr(i4 %x, i4 %y, i4 %z) {
  %r = call i4 @llvm.fshr(i4 %x, i4 %y, i4 %z)
  ret i4 %r
}
