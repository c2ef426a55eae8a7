; An execution mode of any kind keeps the back end from writing ContractionOff.
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %v = load <2 x float>, ptr addrspace(1) %in, align 4
  %x = extractelement <2 x float> %v, i32 0
  %y = extractelement <2 x float> %v, i32 1
  %square = fmul float %x, %x
  %r = fadd float %square, %y
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}
!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 17, i32 1, i32 1, i32 1}
