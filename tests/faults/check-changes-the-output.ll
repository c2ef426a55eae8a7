; Packed loads, which are bytes in IR and words in SPIR-V.
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load <8 x i4>, ptr addrspace(1) %p
  %b = load <5 x i24>, ptr addrspace(1) %q
  %r = add <8 x i4> %a, %a
  store <8 x i4> %r, ptr addrspace(1) %p
  %s = add <5 x i24> %b, %b
  store <5 x i24> %s, ptr addrspace(1) %q
  ret void
}
