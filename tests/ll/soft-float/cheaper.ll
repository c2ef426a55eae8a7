; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --legal-floats=float | filecheck %s
; A constant operand or a fast-math flag picks a shorter routine.

; CHECK-LABEL: define i64 @by_a_power_of_two(i64 %x) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %r = call i64 @__igc_scale_double_s32(i64 %1, i32 -3)
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @by_a_power_of_two(double %x) {
  %r = fdiv double %x, 8.0
  ret double %r
}

; CHECK-LABEL: define i64 @by_a_reciprocal(i64 %x) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %r = call i64 @__igc_multiply_double(i64 %1, i64 4596373779694328218)
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @by_a_reciprocal(double %x) {
  %r = fdiv arcp double %x, 5.0
  ret double %r
}

; CHECK-LABEL: define i1 @with_zero(i64 %x) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %r = call i1 @__igc_compare_with_zero_double_olt(i64 %1)
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @with_zero(double %x) {
  %r = fcmp olt double %x, 0.0
  ret i1 %r
}

; CHECK-LABEL: define i64 @finite_sum(i64 %x, i64 %y) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %2 = freeze i64 %y
; CHECK-NEXT:   %r = call i64 @__igc_add_finite_double(i64 %1, i64 %2)
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @finite_sum(double %x, double %y) {
  %r = fadd nnan ninf double %x, %y
  ret double %r
}

; CHECK-LABEL: define i64 @no_nans(i64 %x, i64 %y) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %2 = freeze i64 %y
; CHECK-NEXT:   %r = call i64 @__igc_greater_double(i64 %1, i64 %2)
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @no_nans(double %x, double %y) {
  %r = call nnan double @llvm.maxnum.f64(double %x, double %y)
  ret double %r
}
