; RUN: not igc-legalize %s -passes=lower-buffer-rsrc 2>&1 | filecheck %s

target triple = "spirv64"

; CHECK: error: in @stride: off AMDGPU, the stride must be a constant zero
define void @stride(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 4, i64 256, i32 159744)
  ret void
}

; CHECK: error: in @flags: off AMDGPU, the flags must be
define void @flags(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 0)
  ret void
}

; CHECK: error: in @soffset: off AMDGPU, soffset and aux must be constant zeros
define void @soffset(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 4, i32 0)
  ret void
}

; CHECK: error: in @aux: off AMDGPU, soffset and aux must be constant zeros
define void @aux(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 0, i32 1)
  ret void
}

; CHECK: error: in @nibbles: an element must be whole bytes
define void @nibbles(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  %v = call <2 x i4> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 0, i32 0)
  ret void
}
