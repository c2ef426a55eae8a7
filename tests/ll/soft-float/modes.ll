; RUN: igc-legalize %s --legal-floats=half,float | filecheck %s
; What bears on an operation besides its operands picks its routine.

; CHECK-LABEL: @decorated(
; CHECK:       call i64 @__igc_add_double_double_rtp(
; CHECK:       call i32 @__igc_convert_double_float_rtz(
define float @decorated(double %x) {
  %sum = fadd double %x, %x, !spirv.Decorations !{!{i32 39, i32 2}}
  %r = fptrunc double %sum to float, !spirv.Decorations !{!{i32 39, i32 1}}
  ret float %r
}

; CHECK-LABEL: @no_shortcut(
; CHECK-NOT:   fptosi
; CHECK:       call i64 @__igc_integral_double_rtn(
define i32 @no_shortcut(float %x) {
  %wide = fpext float %x to double
  %r = fptosi double %wide to i32, !spirv.Decorations !{!{i32 39, i32 3}}
  ret i32 %r
}

; CHECK-LABEL: @flushed(
; CHECK:       select i1
; CHECK:       call i1 @__igc_compare_with_zero_double_oeq(
define i1 @flushed(double %x) "denormal-fp-math"="preserve-sign" {
  %r = fcmp oeq double %x, 0.0
  ret i1 %r
}

; The device flushes the narrow operation as it would the conversions.
; CHECK-LABEL: @flushed_shortcut(
; CHECK-NEXT:  fmul float %x, 5.000000e-01
define float @flushed_shortcut(float %x) "denormal-fp-math"="preserve-sign" {
  %wide = fpext float %x to double
  %product = fmul double %wide, 0.5
  %r = fptrunc double %product to float
  ret float %r
}

; CHECK-LABEL: @callee(
; CHECK:       call i64 @__igc_multiply_double_double_rtz(
define double @callee(double %x) {
  %r = fmul double %x, %x
  ret double %r
}

define spir_kernel void @kernel() {
  call double @callee(double 1.0)
  ret void
}

; CHECK-LABEL: @wide_exponent(
; CHECK:       call i64 @__igc_pown_double_s64(
define double @wide_exponent(double %x, i64 %n) {
  %r = call double @llvm.powi(double %x, i64 %n)
  ret double %r
}

; CHECK-LABEL: @illegal_integers(
; CHECK:       call float @llvm.ceil.f32(
; CHECK:       call i64 @llvm.fptosi.sat.i64.f32(
; CHECK:       call i32 @__igc_signed33_to_float_rtz(
define float @illegal_integers(float %x) {
  %n = fptosi float %x to i33, !spirv.Decorations !{!{i32 39, i32 2}, !{i32 28}}
  %r = sitofp i33 %n to float, !spirv.Decorations !{!{i32 39, i32 1}}
  ret float %r
}

; The mode for `float` stays, and that for `double` goes.
; CHECK:       !spirv.ExecutionMode = !{!0}
; CHECK:       !0 = !{ptr @kernel, i32 4459, i32 32}
!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @kernel, i32 4463, i32 64}
!1 = !{ptr @kernel, i32 4459, i32 32}
