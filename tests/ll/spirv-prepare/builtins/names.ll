; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s --check-prefixes=CHECK,GLOBAL

target triple = "spirv64"

; GLOBAL: @table = addrspace(1) constant [1 x ptr] [ptr @local._Z3maxii]
@table = addrspace(1) constant [1 x ptr] [ptr @_Z3maxii]

; CHECK: define internal spir_func i32 @local._Z3maxii(
define internal spir_func i32 @_Z3maxii(i32 %x, i32 %y) {
  ret i32 %x
}

; In text, an exported function keeps its name. The builtin of that name gets a suffix.
; CHECK: define spir_func <2 x i32> @_Z3minDv2_iS_(
; CHECK: call spir_func i32 @local._Z3maxii(
; CHECK: call spir_func <2 x i32> @_Z3minDv2_iS_.builtin(
define spir_func <2 x i32> @_Z3minDv2_iS_(<2 x i32> %x, <2 x i32> %y) {
  %bound = call spir_func i32 @_Z3maxii(i32 1, i32 2)
  %r = call spir_func <2 x i32> @_Z3minDv2_ii(<2 x i32> %x, i32 %bound)
  ret <2 x i32> %r
}

; CHECK-NOT: @_Z3minDv2_ii
declare spir_func <2 x i32> @_Z3minDv2_ii(<2 x i32>, i32)
