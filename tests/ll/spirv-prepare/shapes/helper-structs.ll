; RUN: igc-legalize %s --mcpu=dg2 -o - | filecheck %s
; RUN: igc-legalize %s --mcpu=intel-cpu -o - | filecheck %s --check-prefix=CPU

; For IGC a helper has vectors in its signature. An exported function keeps the ABI's structs.
target triple = "spirv64"

; CHECK-LABEL: define spir_func { i64, i64 } @quotient({ i64, i64 } %x, { i64, i64 } %y)
; CHECK: [[RESULT:%.*]] = call spir_func <{{[24]}} x i64> @__igc_
; CHECK: extractelement <{{[24]}} x i64> [[RESULT]], i32 1
; CHECK: define internal spir_func <{{[24]}} x i64> @__igc_
; CPU: define internal spir_func { i64, i64{{.*}} @__igc_
define spir_func i128 @quotient(i128 %x, i128 %y) {
  %q = udiv i128 %x, %y
  ret i128 %q
}
