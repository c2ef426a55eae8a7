; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=lower-buffer-rsrc | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @copy(ptr addrspace(1) %p, ptr addrspace(1) %out, i32 %from, i32 %to) {
; CHECK-NEXT:   %1 = freeze i32 %from
; CHECK-NEXT:   %2 = zext i32 %1 to i64
; CHECK-NEXT:   %3 = add i64 %2, 4
; CHECK-NEXT:   %4 = icmp ule i64 %3, 20
; CHECK-NEXT:   %5 = getelementptr i8, ptr addrspace(1) %p, i64 %2
; CHECK-NEXT:   br i1 %4, label %6, label %8
; CHECK-EMPTY:
; CHECK-NEXT: 6:
; CHECK-NEXT:   %7 = load i32, ptr addrspace(1) %5, align 1
; CHECK-NEXT:   br label %8
; CHECK-EMPTY:
; CHECK-NEXT: 8:
; CHECK-NEXT:   %9 = phi i32 [ %7, %6 ], [ 0, %0 ]
; CHECK-NEXT:   %10 = add i64 %2, 8
; CHECK-NEXT:   %11 = icmp ule i64 %10, 20
; CHECK-NEXT:   %12 = add i64 %2, 4
; CHECK-NEXT:   %13 = getelementptr i8, ptr addrspace(1) %p, i64 %12
; CHECK-NEXT:   br i1 %11, label %14, label %16
; CHECK-EMPTY:
; CHECK-NEXT: 14:
; CHECK-NEXT:   %15 = load i32, ptr addrspace(1) %13, align 1
; CHECK-NEXT:   br label %16
; CHECK-EMPTY:
; CHECK-NEXT: 16:
; CHECK-NEXT:   %17 = phi i32 [ %15, %14 ], [ 0, %8 ]
; CHECK-NEXT:   %18 = insertelement <2 x i32> poison, i32 %9, i32 0
; CHECK-NEXT:   %v = insertelement <2 x i32> %18, i32 %17, i32 1
; CHECK-NEXT:   store <2 x i32> %v, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   %19 = freeze i32 %to
; CHECK-NEXT:   %20 = zext i32 %19 to i64
; CHECK-NEXT:   %21 = add i64 %20, 4
; CHECK-NEXT:   %22 = icmp ule i64 %21, 20
; CHECK-NEXT:   %23 = getelementptr i8, ptr addrspace(1) %p, i64 %20
; CHECK-NEXT:   br i1 %22, label %24, label %25
; CHECK-EMPTY:
; CHECK-NEXT: 24:
; CHECK-NEXT:   store i32 -1, ptr addrspace(1) %23, align 1
; CHECK-NEXT:   br label %25
; CHECK-EMPTY:
; CHECK-NEXT: 25:
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @copy(ptr addrspace(1) %p, ptr addrspace(1) %out, i32 %from, i32 %to) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 20, i32 159744)
  %v = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 %from, i32 0, i32 0)
  store <2 x i32> %v, ptr addrspace(1) %out
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 -1, ptr addrspace(8) %r, i32 %to, i32 0, i32 0)
  ret void
}
