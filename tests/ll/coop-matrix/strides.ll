; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=legalize-coop-matrix<pointee=component> | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @k(ptr addrspace(1) %p, i64 %s, ptr addrspace(3) %q) {
; CHECK-NEXT:   %1 = shl i64 %s, 3
; CHECK-NEXT:   %m = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhil(ptr addrspace(1) %p, i32 0, i64 %1)
; CHECK-NEXT:   call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS3DhP28__spirv_CooperativeMatrixKHRili(ptr addrspace(3) %q, target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) %m, i32 1, i64 32, i32 0)
; CHECK-NEXT:   %2 = and i64 %s, 9223372036854775807
; CHECK-NEXT:   %bytes = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhil.1(ptr addrspace(1) %p, i32 0, i64 %2)
; CHECK-NEXT:   %told = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhil(ptr addrspace(1) %p, i32 0, i64 %s)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @k(ptr addrspace(1) %p, i64 %s, ptr addrspace(3) %q) {
  %m = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_jil(ptr addrspace(1) %p, i32 0, i64 %s)
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS3Dv3_fP28__spirv_CooperativeMatrixKHRiii(ptr addrspace(3) %q, target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) %m, i32 1, i32 4, i32 0)
  %even = shl i64 %s, 1
  %bytes = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Khil(ptr addrspace(1) %p, i32 0, i64 %even)
  %told = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dv4_jil(ptr addrspace(1), i32, i64)
declare spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS3Dv3_fP28__spirv_CooperativeMatrixKHRiii(ptr addrspace(3), target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0), i32, i32, i32)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Khil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i64)
