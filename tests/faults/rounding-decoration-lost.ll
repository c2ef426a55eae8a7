target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %out, double %x) {
  %narrow = fptrunc double %x to float, !spirv.Decorations !0
  store float %narrow, ptr addrspace(1) %out, align 4
  ret void
}

!0 = !{!1}
!1 = !{i32 39, i32 1} ; FPRoundingMode RTZ
