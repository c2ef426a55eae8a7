; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s
; RUN: igc-legalize %s | filecheck %s --check-prefix=MODES

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define spir_func float @lone_reassoc(float %x) {
; CHECK-NEXT:   %sum = fadd nsz float %x, %x
; CHECK-NEXT:   %r = fmul fast float %sum, %x
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @lone_reassoc(float %x) {
  %sum = fadd reassoc nsz float %x, %x
  %r = fmul fast float %sum, %x
  ret float %r
}

; CHECK-LABEL: define spir_func i1 @flushed(float %x) #0 {
; CHECK-NEXT:   %1 = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT:   %r = fcmp olt float %1, 0x3810000000000000
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define spir_func i1 @flushed(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fcmp oeq float %x, 0.0
  ret i1 %r
}

; CHECK-LABEL: define spir_kernel void @k() {
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @k() {
  ret void
}

; MODES: !{ptr @k, i32 31}
!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 17, i32 1, i32 1, i32 1}
