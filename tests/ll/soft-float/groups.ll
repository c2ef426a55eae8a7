; RUN: igc-legalize %s --mcpu=dg2 | filecheck %s
; Group operations become loops of shuffles, each with one call of the routine.
target triple = "spirv64-unknown-unknown"

; CHECK:       @__igc_group_slots = internal addrspace(3) global [64 x i32] undef
; CHECK-NOT:   double @

declare spir_func double @_Z21work_group_reduce_addd(double)
declare spir_func <2 x double> @_Z27__spirv_GroupNonUniformFMaxiiDv2_dj(i32, i32, <2 x double>, i32)
declare spir_func i32 @_Z31sub_group_non_uniform_all_equald(double)
declare spir_func i32 @_Z20__spirv_GroupIMulKHRiii(i32, i32, i32)

; CHECK-LABEL: define spir_func i64 @twice(
; CHECK-COUNT-2: call spir_func i64 @__igc_workgroup_reduce_add_double_i64(
define spir_func double @twice(double %x) convergent {
  %once = call spir_func double @_Z21work_group_reduce_addd(double %x)
  %again = call spir_func double @_Z21work_group_reduce_addd(double %once)
  ret double %again
}

; CHECK-LABEL: define spir_func <2 x i64> @clustered(
; CHECK:       @__igc_subgroup_non_uniform_clustered_reduce_max_double_2_x_i64(<2 x i64> {{.*}}, i32 4)
define spir_func <2 x double> @clustered(<2 x double> %x) convergent {
  %most = call spir_func <2 x double> @_Z27__spirv_GroupNonUniformFMaxiiDv2_dj(i32 3, i32 3, <2 x double> %x, i32 4)
  ret <2 x double> %most
}

; CHECK-LABEL: define spir_func i32 @vote(
; CHECK:       @__igc_compare_double_double_oeq(
; CHECK:       @_Z29__spirv_GroupNonUniformBallotib(
define spir_func i32 @vote(double %x) convergent {
  %same = call spir_func i32 @_Z31sub_group_non_uniform_all_equald(double %x)
  ret i32 %same
}

; The device lacks the extension for this.
; CHECK-LABEL: define spir_func i32 @product(
; CHECK:       call spir_func i32 @__igc_subgroup_inclusive_scan_mul_i32_i32(
define spir_func i32 @product(i32 %x) convergent {
  %so_far = call spir_func i32 @_Z20__spirv_GroupIMulKHRiii(i32 3, i32 1, i32 %x)
  ret i32 %so_far
}

; CHECK:       Function Attrs: convergent nounwind
; CHECK-LABEL: define internal spir_func i64 @__igc_workgroup_reduce_add_double_i64(
; CHECK:       @_Z30__spirv_GroupNonUniformShuffleiii(
; CHECK:       call spir_func i64 @__igc_add_double(
; CHECK:       @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 272)
; CHECK:       call spir_func i64 @__igc_add_double(
; CHECK-NOT:   call spir_func i64 @__igc_add_double(
; CHECK-LABEL: define internal spir_func <2 x i64> @__igc_subgroup_non_uniform_clustered_reduce_max
; CHECK:       call spir_func i64 @__igc_fmax_double(
; CHECK-NOT:   call spir_func i64 @__igc_fmax_double(
