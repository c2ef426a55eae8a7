target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load <4 x float>, ptr addrspace(1) %p
  %wide = fpext <4 x float> %x to <4 x double>
  %least = call spir_func <4 x double> @_Z4fminDv4_dd(<4 x double> %wide, double 1.0)
  %r = fptrunc <4 x double> %least to <4 x float>
  store <4 x float> %r, ptr addrspace(1) %p
  ret void
}

declare spir_func <4 x double> @_Z4fminDv4_dd(<4 x double>, double)
