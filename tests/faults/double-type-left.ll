; The mangled name says `double &`, from which the back end would guess a type.
target triple = "spir64-unknown-unknown"
define internal spir_func i64 @_Z3getRd(ptr addrspace(4) %p) noinline {
  %s = alloca ptr addrspace(4)
  store ptr addrspace(4) %p, ptr %s
  %q = load ptr addrspace(4), ptr %s
  %v = load i64, ptr addrspace(4) %q
  ret i64 %v
}
define spir_kernel void @k(ptr addrspace(1) %o) {
  %g = addrspacecast ptr addrspace(1) %o to ptr addrspace(4)
  %v = call spir_func i64 @_Z3getRd(ptr addrspace(4) %g)
  store i64 %v, ptr addrspace(1) %o
  ret void
}
