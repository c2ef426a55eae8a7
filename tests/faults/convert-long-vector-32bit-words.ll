; With 32-bit words, these builtins have illegal types, and must be lowered all the same.
target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, ptr addrspace(1) %wide, ptr addrspace(1) %narrow) {
  %x = load <2 x i32>, ptr addrspace(1) %in
  %r = call spir_func <2 x i64> @_Z13convert_long2Dv2_i(<2 x i32> %x)
  store <2 x i64> %r, ptr addrspace(1) %out
  %y = load <2 x i64>, ptr addrspace(1) %wide
  %s = call spir_func <2 x i32> @_Z16convert_int2_satDv2_l(<2 x i64> %y)
  store <2 x i32> %s, ptr addrspace(1) %narrow
  ret void
}

declare spir_func <2 x i64> @_Z13convert_long2Dv2_i(<2 x i32>)
declare spir_func <2 x i32> @_Z16convert_int2_satDv2_l(<2 x i64>)
