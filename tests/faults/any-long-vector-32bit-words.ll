; With 32-bit words, the operand of this builtin is of an illegal type.
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load <2 x i64>, ptr addrspace(1) %p
  %r = call spir_func i32 @_Z3anyDv2_l(<2 x i64> %x)
  store i32 %r, ptr addrspace(1) %p
  ret void
}

declare spir_func i32 @_Z3anyDv2_l(<2 x i64>)
