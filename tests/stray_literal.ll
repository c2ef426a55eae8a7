; `*o = x * 0.1`, where the literal makes the product a `double`.
target triple = "spirv64"
define spir_kernel void @k(ptr addrspace(1) %o, float %x) {
  %d = fpext float %x to double
  %m = fmul double %d, 1.000000e-01
  %r = fptrunc double %m to float
  store float %r, ptr addrspace(1) %o
  ret void
}
