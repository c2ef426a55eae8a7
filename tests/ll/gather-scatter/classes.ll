; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=lower-gather-scatter | filecheck %s
; RUN: igc-legalize %s --explain 2>&1 | filecheck %s --check-prefix=CLASS

target triple = "spirv64"

; CLASS: remark: in @contiguous: lowered as contiguous
; CHECK-LABEL: define <4 x float> @contiguous(ptr addrspace(1) %b, i64 %i) {
; CHECK-NEXT:   %1 = getelementptr float, ptr addrspace(1) %b, i64 %i
; CHECK-NEXT:   %v = load <4 x float>, ptr addrspace(1) %1, align 4
; CHECK-NEXT:   ret <4 x float> %v
; CHECK-NEXT: }
define <4 x float> @contiguous(ptr addrspace(1) %b, i64 %i) {
  %one = insertelement <4 x i64> poison, i64 %i, i32 0
  %all = shufflevector <4 x i64> %one, <4 x i64> poison, <4 x i32> zeroinitializer
  %x = add <4 x i64> %all, <i64 0, i64 1, i64 2, i64 3>
  %p = getelementptr float, ptr addrspace(1) %b, <4 x i64> %x
  %v = call <4 x float> @llvm.masked.gather(<4 x ptr addrspace(1)> align 4 %p, <4 x i1> splat (i1 true), <4 x float> poison)
  ret <4 x float> %v
}

; CLASS: remark: in @may_wrap: lowered as gather
; CHECK-LABEL: define <4 x i8> @may_wrap(ptr addrspace(1) %b, i8 %i) {
; CHECK-NEXT:   %one = insertelement <4 x i8> poison, i8 %i, i32 0
; CHECK-NEXT:   %all = shufflevector <4 x i8> %one, <4 x i8> poison, <4 x i32> zeroinitializer
; CHECK-NEXT:   %x = add <4 x i8> %all, <i8 0, i8 1, i8 2, i8 3>
; CHECK-NEXT:   %1 = extractelement <4 x i8> %x, i32 0
; CHECK-NEXT:   %2 = getelementptr i8, ptr addrspace(1) %b, i8 %1
; CHECK-NEXT:   %3 = load i8, ptr addrspace(1) %2, align 1
; CHECK-NEXT:   %4 = insertelement <4 x i8> poison, i8 %3, i32 0
; CHECK-NEXT:   %5 = extractelement <4 x i8> %x, i32 1
; CHECK-NEXT:   %6 = getelementptr i8, ptr addrspace(1) %b, i8 %5
; CHECK-NEXT:   %7 = load i8, ptr addrspace(1) %6, align 1
; CHECK-NEXT:   %8 = insertelement <4 x i8> %4, i8 %7, i32 1
; CHECK-NEXT:   %9 = extractelement <4 x i8> %x, i32 2
; CHECK-NEXT:   %10 = getelementptr i8, ptr addrspace(1) %b, i8 %9
; CHECK-NEXT:   %11 = load i8, ptr addrspace(1) %10, align 1
; CHECK-NEXT:   %12 = insertelement <4 x i8> %8, i8 %11, i32 2
; CHECK-NEXT:   %13 = extractelement <4 x i8> %x, i32 3
; CHECK-NEXT:   %14 = getelementptr i8, ptr addrspace(1) %b, i8 %13
; CHECK-NEXT:   %15 = load i8, ptr addrspace(1) %14, align 1
; CHECK-NEXT:   %v = insertelement <4 x i8> %12, i8 %15, i32 3
; CHECK-NEXT:   ret <4 x i8> %v
; CHECK-NEXT: }
define <4 x i8> @may_wrap(ptr addrspace(1) %b, i8 %i) {
  %one = insertelement <4 x i8> poison, i8 %i, i32 0
  %all = shufflevector <4 x i8> %one, <4 x i8> poison, <4 x i32> zeroinitializer
  %x = add <4 x i8> %all, <i8 0, i8 1, i8 2, i8 3>
  %p = getelementptr i8, ptr addrspace(1) %b, <4 x i8> %x
  %v = call <4 x i8> @llvm.masked.gather(<4 x ptr addrspace(1)> align 1 %p, <4 x i1> splat (i1 true), <4 x i8> poison)
  ret <4 x i8> %v
}

; CLASS: remark: in @broadcast: lowered as broadcast
; CHECK-LABEL: define void @broadcast(ptr addrspace(1) %b, <4 x i32> %v, <4 x i1> noundef %m) {
; CHECK-NEXT:   %1 = extractelement <4 x i1> %m, i32 0
; CHECK-NEXT:   %2 = extractelement <4 x i1> %m, i32 1
; CHECK-NEXT:   %3 = extractelement <4 x i1> %m, i32 2
; CHECK-NEXT:   %4 = extractelement <4 x i1> %m, i32 3
; CHECK-NEXT:   %5 = or i1 %1, %2
; CHECK-NEXT:   %6 = or i1 %5, %3
; CHECK-NEXT:   %7 = or i1 %6, %4
; CHECK-NEXT:   %8 = extractelement <4 x i32> %v, i32 0
; CHECK-NEXT:   %9 = extractelement <4 x i32> %v, i32 1
; CHECK-NEXT:   %10 = select i1 %2, i32 %9, i32 %8
; CHECK-NEXT:   %11 = extractelement <4 x i32> %v, i32 2
; CHECK-NEXT:   %12 = select i1 %3, i32 %11, i32 %10
; CHECK-NEXT:   %13 = extractelement <4 x i32> %v, i32 3
; CHECK-NEXT:   %14 = select i1 %4, i32 %13, i32 %12
; CHECK-NEXT:   br i1 %7, label %15, label %16
; CHECK-EMPTY:
; CHECK-NEXT: 15:
; CHECK-NEXT:   store i32 %14, ptr addrspace(1) %b, align 4
; CHECK-NEXT:   br label %16
; CHECK-EMPTY:
; CHECK-NEXT: 16:
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @broadcast(ptr addrspace(1) %b, <4 x i32> %v, <4 x i1> noundef %m) {
  %one = insertelement <4 x ptr addrspace(1)> poison, ptr addrspace(1) %b, i32 0
  %all = shufflevector <4 x ptr addrspace(1)> %one, <4 x ptr addrspace(1)> poison, <4 x i32> zeroinitializer
  call void @llvm.masked.scatter(<4 x i32> %v, <4 x ptr addrspace(1)> align 4 %all, <4 x i1> %m)
  ret void
}

; CLASS: remark: in @branches: lowered as gather
; CHECK-LABEL: define <2 x i32> @branches(ptr addrspace(1) %b, <2 x i1> %m) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %0 = freeze <2 x i1> %m
; CHECK-NEXT:   %1 = extractelement <2 x i1> %0, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x i1> %0, i32 1
; CHECK-NEXT:   br i1 %1, label %3, label %5
; CHECK-EMPTY:
; CHECK-NEXT: 3:
; CHECK-NEXT:   %4 = load i32, ptr addrspace(1) %b, align 8
; CHECK-NEXT:   br label %5
; CHECK-EMPTY:
; CHECK-NEXT: 5:
; CHECK-NEXT:   %6 = phi i32 [ %4, %3 ], [ 7, %entry ]
; CHECK-NEXT:   %7 = insertelement <2 x i32> splat (i32 7), i32 %6, i32 0
; CHECK-NEXT:   %8 = getelementptr i8, ptr addrspace(1) %b, i32 4
; CHECK-NEXT:   br i1 %2, label %9, label %11
; CHECK-EMPTY:
; CHECK-NEXT: 9:
; CHECK-NEXT:   %10 = load i32, ptr addrspace(1) %8, align 4
; CHECK-NEXT:   br label %11
; CHECK-EMPTY:
; CHECK-NEXT: 11:
; CHECK-NEXT:   %12 = phi i32 [ %10, %9 ], [ 7, %5 ]
; CHECK-NEXT:   %v = insertelement <2 x i32> %7, i32 %12, i32 1
; CHECK-NEXT:   br label %next
; CHECK-EMPTY:
; CHECK-NEXT: next:
; CHECK-NEXT:   %r = phi <2 x i32> [ %v, %11 ]
; CHECK-NEXT:   ret <2 x i32> %r
; CHECK-NEXT: }
define <2 x i32> @branches(ptr addrspace(1) %b, <2 x i1> %m) {
entry:
  %v = call <2 x i32> @llvm.masked.load(ptr addrspace(1) align 8 %b, <2 x i1> %m, <2 x i32> splat (i32 7))
  br label %next
next:
  %r = phi <2 x i32> [ %v, %entry ]
  ret <2 x i32> %r
}
