; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @add(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = add i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @add(i4 %x, i4 %y) {
  %r = add i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @sub(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = sub i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sub(i4 %x, i4 %y) {
  %r = sub i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @mul(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = mul i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @mul(i4 %x, i4 %y) {
  %r = mul i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @and(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = and i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @and(i4 %x, i4 %y) {
  %r = and i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @or(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = or i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @or(i4 %x, i4 %y) {
  %r = or i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @xor(i8 %x, i8 %y) {
; CHECK-NEXT:   %r = xor i8 %x, %y
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @xor(i4 %x, i4 %y) {
  %r = xor i4 %x, %y
  ret i4 %r
}

; CHECK-LABEL: define i8 @abs(i8 %x) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   %r = call i8 @llvm.abs.i8(i8 %2, i1 false)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @abs(i4 %x) {
  %r = call i4 @llvm.abs(i4 %x, i1 false)
  ret i4 %r
}
