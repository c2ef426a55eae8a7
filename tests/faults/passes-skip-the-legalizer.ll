; Without the legalizer, the back end does this arithmetic on 8 bits.
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = load i8, ptr addrspace(1) %p
  %x = trunc i8 %a to i4
  %y = add i4 %x, 9
  %z = sdiv i4 %y, 3
  %r = sext i4 %z to i8
  store i8 %r, ptr addrspace(1) %p
  ret void
}
