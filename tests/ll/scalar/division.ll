; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @udiv(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %r = udiv i8 %1, %2
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @udiv(i4 %x, i4 %y) {
  %r = udiv i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @urem(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %r = urem i8 %1, %2
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @urem(i4 %x, i4 %y) {
  %r = urem i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @sdiv(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   %3 = shl i8 %y, 4
; CHECK-NEXT:   %4 = ashr i8 %3, 4
; CHECK-NEXT:   %r = sdiv i8 %2, %4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sdiv(i4 %x, i4 %y) {
  %r = sdiv i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @srem(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   %3 = shl i8 %y, 4
; CHECK-NEXT:   %4 = ashr i8 %3, 4
; CHECK-NEXT:   %r = srem i8 %2, %4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @srem(i4 %x, i4 %y) {
  %r = srem i4 %x, %y
  ret i4 %r
}
