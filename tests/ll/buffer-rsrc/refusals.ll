; RUN: not igc-legalize %s -passes=lower-buffer-rsrc 2>&1 | filecheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK: error: in @argument: the resource must come straight from llvm.amdgcn.make.buffer.rsrc
define void @argument(ptr addrspace(8) %r) {
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @atomic: the resource is also used by amdgcn.raw.ptr.buffer.atomic.add
define void @atomic(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %r, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @structured: only raw loads and stores are lowered
define void @structured(ptr addrspace(8) %r) {
  %v = call i32 @llvm.amdgcn.struct.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @fat: fat pointers, in address spaces 7 and 9, are not lowered
define void @fat(ptr addrspace(1) %p) {
  %r = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  ret void
}

; CHECK: error: in @local_base: the base must be in address space 0, 1 or 4
define void @local_base(ptr addrspace(3) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(3) %p, i16 0, i64 256, i32 159744)
  ret void
}

; CHECK: error: in @huge: the size must be below 2^32 bytes
define void @huge(ptr addrspace(1) %p) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 4294967296, i32 159744)
  ret void
}

; CHECK: error: in @future: the descriptor format of gfx9999 is not known
define void @future(ptr addrspace(1) %p) "target-cpu"="gfx9999" {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 256, i32 159744)
  ret void
}
