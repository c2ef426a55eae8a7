; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=lower-buffer-rsrc | filecheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: define amdgpu_kernel void @copy(ptr addrspace(1) %p, ptr addrspace(1) %out, i32 %from, i32 %to) {
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %p to i64
; CHECK-NEXT:   %2 = lshr i64 %1, 32
; CHECK-NEXT:   %3 = trunc i64 %2 to i32
; CHECK-NEXT:   %4 = and i32 %3, 65535
; CHECK-NEXT:   %5 = trunc i64 %1 to i32
; CHECK-NEXT:   %6 = insertelement <4 x i32> <i32 poison, i32 poison, i32 20, i32 159744>, i32 %5, i32 0
; CHECK-NEXT:   %r = insertelement <4 x i32> %6, i32 %4, i32 1
; CHECK-NEXT:   %v = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %r, i32 %from, i32 0, i32 0)
; CHECK-NEXT:   store <2 x i32> %v, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   call void @llvm.amdgcn.raw.buffer.store.i32(i32 -1, <4 x i32> %r, i32 %to, i32 0, i32 0)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define amdgpu_kernel void @copy(ptr addrspace(1) %p, ptr addrspace(1) %out, i32 %from, i32 %to) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 20, i32 159744)
  %v = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 %from, i32 0, i32 0)
  store <2 x i32> %v, ptr addrspace(1) %out
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 -1, ptr addrspace(8) %r, i32 %to, i32 0, i32 0)
  ret void
}
