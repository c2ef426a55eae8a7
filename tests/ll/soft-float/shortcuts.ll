; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --legal-floats=half,float | filecheck %s
; One operation on extended floats runs on the device, where that gives the same result.

; CHECK-LABEL: define float @halve(float %x) {
; CHECK-NEXT:   %r = fmul float %x, 5.000000e-01
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define float @halve(float %x) {
  %wide = fpext float %x to double
  %product = fmul double %wide, 0.5
  %r = fptrunc double %product to float
  ret float %r
}

; CHECK-LABEL: define <2 x half> @add(<2 x half> %x) {
; CHECK-NEXT:   %r = fadd <2 x half> %x, <half 0xH3C00, half 0xHC000>
; CHECK-NEXT:   ret <2 x half> %r
; CHECK-NEXT: }
define <2 x half> @add(<2 x half> %x) {
  %wide = fpext <2 x half> %x to <2 x double>
  %sum = fadd <2 x double> %wide, <double 1.0, double -2.0>
  %r = fptrunc <2 x double> %sum to <2 x half>
  ret <2 x half> %r
}

; CHECK-LABEL: define i1 @below_infinity(float %x) {
; CHECK-NEXT:   %r = fcmp olt float %x, 0x7FF0000000000000
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @below_infinity(float %x) {
  %wide = fpext float %x to double
  %r = fcmp olt double %wide, 0x7FF0000000000000
  ret i1 %r
}

; CHECK-LABEL: define float @there_and_back(float %x) {
; CHECK-NEXT:   ret float %x
; CHECK-NEXT: }
define float @there_and_back(float %x) {
  %wide = fpext float %x to fp128
  %r = fptrunc fp128 %wide to float
  ret float %r
}
