; RUN: igc-legalize %s --legal-floats=half,float 2>&1 | filecheck %s
; The routines of compiler-rt and libgcc are supplied.

; CHECK-NOT:   signature of this external function
; CHECK-LABEL: define internal i64 @__adddf3(i64 %0, i64 %1)
; CHECK:       call i64 @__igc_add_double(
declare double @__adddf3(double, double)

; Some ABIs return a `half` as its bits.
; CHECK-LABEL: define internal zeroext i16 @__truncdfhf2(i64 %0)
; CHECK:       call i16 @__igc_convert_double_half_rte(
declare zeroext i16 @__truncdfhf2(double)

; CHECK-LABEL: define internal { i64, i64 } @__udivmodti4({ i64, i64 } %0, { i64, i64 } %1, ptr %2)
; CHECK:       icmp ne ptr %2, null
declare i128 @__udivmodti4(i128, i128, ptr)

; CHECK-NOT:   @__divxc3
; CHECK-LABEL: define void @quotient(
; CHECK:       call {{.*}} @__igc_complex_quotient_x86_fp80_x86_fp80(
; CHECK:       getelementptr {{.*}}i8, ptr %out, i32 16
declare void @__divxc3(ptr, x86_fp80, x86_fp80, x86_fp80, x86_fp80)

define void @quotient(ptr %out, x86_fp80 %x, x86_fp80 %y) {
  call void @__divxc3(ptr sret({ x86_fp80, x86_fp80 }) %out, x86_fp80 %x, x86_fp80 %y, x86_fp80 %y, x86_fp80 %x)
  ret void
}
