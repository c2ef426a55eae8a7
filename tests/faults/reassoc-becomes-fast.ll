; The back end writes `reassoc` as Fast, under which a driver folds the test for NaN.
target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %second = getelementptr float, ptr addrspace(1) %in, i64 1
  %x = load float, ptr addrspace(1) %in, align 4
  %y = load float, ptr addrspace(1) %second, align 4
  %sum = fadd reassoc float %x, %y
  %is_nan = fcmp uno float %sum, 0.0
  %answer = zext i1 %is_nan to i32
  store i32 %answer, ptr addrspace(1) %out, align 4
  ret void
}
