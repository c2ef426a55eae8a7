; Without spirv-prepare, the back end writes a plain load, and a minimum that drops a NaN.
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = load float, ptr addrspace(1) %p
  %r = call float @llvm.minimum.f32(float %a, float 1.0)
  store float %r, ptr addrspace(1) %p
  %v = load atomic i32, ptr addrspace(1) %p seq_cst, align 4
  store i32 %v, ptr addrspace(1) %p
  ret void
}
