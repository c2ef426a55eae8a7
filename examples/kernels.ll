target triple = "spirv64-unknown-unknown"

; Adds 3 to each of the eight signed nibbles in a word, and stops at 7.
define spir_kernel void @brighten(ptr addrspace(1) %words) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr i32, ptr addrspace(1) %words, i64 %i
  %old = load <8 x i4>, ptr addrspace(1) %at, align 4
  %new = call <8 x i4> @llvm.sadd.sat(<8 x i4> %old, <8 x i4> splat (i4 3))
  store <8 x i4> %new, ptr addrspace(1) %at, align 4
  ret void
}

define spir_kernel void @root(ptr addrspace(1) %numbers) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr double, ptr addrspace(1) %numbers, i64 %i
  %old = load double, ptr addrspace(1) %at
  %new = call double @llvm.sqrt(double %old)
  store double %new, ptr addrspace(1) %at
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
