; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --legal-floats=float | filecheck %s
; Operations on the sign need no routine, and keep a vector whole.

; CHECK-LABEL: define <4 x i16> @negate(<4 x i16> %x) {
; CHECK-NEXT:   %r = xor <4 x i16> %x, splat (i16 -32768)
; CHECK-NEXT:   ret <4 x i16> %r
; CHECK-NEXT: }
define <4 x half> @negate(<4 x half> %x) {
  %r = fneg <4 x half> %x
  ret <4 x half> %r
}

; CHECK-LABEL: define i64 @magnitude(i64 %x) {
; CHECK-NEXT:   %r = and i64 %x, 9223372036854775807
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @magnitude(double %x) {
  %r = call double @llvm.fabs.f64(double %x)
  ret double %r
}

; CHECK-LABEL: define i16 @copy(i16 %x, i16 %y) {
; CHECK-NEXT:   %1 = and i16 %x, 32767
; CHECK-NEXT:   %2 = and i16 %y, -32768
; CHECK-NEXT:   %r = or i16 %1, %2
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define bfloat @copy(bfloat %x, bfloat %y) {
  %r = call bfloat @llvm.copysign.bf16(bfloat %x, bfloat %y)
  ret bfloat %r
}
