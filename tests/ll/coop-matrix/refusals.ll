; RUN: not igc-legalize %s -passes=legalize-coop-matrix 2>&1 | filecheck %s


; CHECK: error: in @private: the first operand must be a pointer in address space 1, 3 or 4
define void @private(ptr %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPDhil(ptr %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @no_matrix: i32 is not a cooperative matrix
define void @no_matrix(ptr addrspace(1) %p, i64 %s) {
  call spir_func i32 @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1iil(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @nibbles: the element type i4 is not a whole-byte number
define void @nibbles(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1cil(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @struct: the pointee is not a whole-byte number
define void @struct(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS14Pairil(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @unmangled: the name does not say what the pointer points to
define void @unmangled(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @void: the name does not say what the pointer points to
define void @void(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1vil(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @templated: the name does not say what the pointer points to
define void @templated(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRIDhEvPT_il(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @uneven: the stride is not provably a multiple of 2 bytes
define void @uneven(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1hil(ptr addrspace(1) %p, i32 0, i64 %s)
  ret void
}

; CHECK: error: in @no_stride: the stride is missing
define void @no_stride(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhi(ptr addrspace(1) %p, i32 0)
  ret void
}

; CHECK: error: in @float_stride: the stride must be an integer
define void @float_stride(ptr addrspace(1) %p) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhif(ptr addrspace(1) %p, i32 0, float 1.0)
  ret void
}

; CHECK: error: in @negative: the stride must not be negative
define void @negative(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1sil(ptr addrspace(1) %p, i32 0, i64 -1)
  ret void
}

; CHECK: error: in @zero_store: the stride must not be negative, nor zero on a store
define void @zero_store(ptr addrspace(1) %p, i64 %s) {
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS1Dh(ptr addrspace(1) %p, target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) poison, i32 0, i64 0)
  ret void
}

; CHECK: error: in @variable_layout: the layout must be constant
define void @variable_layout(ptr addrspace(1) %p, i64 %s, i32 %l) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1til(ptr addrspace(1) %p, i32 %l, i64 %s)
  ret void
}

; CHECK: error: in @packed_layout: only a row-major or column-major stride can be scaled
define void @packed_layout(ptr addrspace(1) %p, i64 %s) {
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1) %p, i32 2, i64 %s)
  ret void
}

declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPDhil(ptr, i32, i64)
declare spir_func i32 @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1iil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1cil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS14Pairil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1vil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRIDhEvPT_il(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1hil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhi(ptr addrspace(1), i32)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1Dhif(ptr addrspace(1), i32, float)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1sil(ptr addrspace(1), i32, i64)
declare spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS1Dh(ptr addrspace(1), target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1til(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1), i32, i64)
