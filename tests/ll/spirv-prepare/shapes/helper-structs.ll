; RUN: igc-legalize %s --mcpu=dg2 -o - | filecheck %s
; RUN: igc-legalize %s --mcpu=intel-cpu -o - | filecheck %s --check-prefix=CPU
; RUN: igc-legalize %s --mcpu=dg2 -o - | filecheck %s --check-prefix=KEPT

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

; Only a function that no other call can reach may change.
; KEPT: define internal spir_func { i32, i32 } @__igc_taken(
; KEPT: define internal spir_func { i32, i32 } @__igc_listed(
; KEPT: declare spir_func { i32, i32 } @"__igc_a b"(
; KEPT: call spir_func { i32, i32 } @"__igc_a b"(
@table = addrspace(1) global ptr @__igc_listed
define internal spir_func { i32, i32 } @__igc_taken() {
  ret { i32, i32 } zeroinitializer
}
define internal spir_func { i32, i32 } @__igc_listed() {
  ret { i32, i32 } zeroinitializer
}
declare spir_func { i32, i32 } @"__igc_a b"()
define spir_func ptr @address() {
  call spir_func { i32, i32 } @"__igc_a b"()
  ret ptr @__igc_taken
}

; Three long lanes and an array would travel as structs, and so become vectors in one step.
; KEPT: define internal spir_func <4 x i64> @__igc_three(<2 x i32> %pair, <2 x i32> %array)
; KEPT: ret <4 x i64>
; KEPT: call spir_func <4 x i64> @__igc_three(<2 x i32> {{.*}}, <2 x i32>
define internal spir_func <3 x i64> @__igc_three({ i1, i32 } %pair, [2 x i16] %array) {
  ret <3 x i64> <i64 1, i64 2, i64 3>
}
define spir_func <3 x i64> @three({ i1, i32 } %pair, [2 x i16] %array) {
  %r = call spir_func <3 x i64> @__igc_three({ i1, i32 } %pair, [2 x i16] %array)
  ret <3 x i64> %r
}
