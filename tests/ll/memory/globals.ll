; RUN: igc-legalize %s | filecheck %s

target triple = "x86_64-unknown-linux-gnu"

; The layout is the triple's, and the output says so.
; CHECK: target datalayout = "{{.*}}i128:128

; CHECK-DAG: %inner.legal = type <{ i8, [15 x i8], [2 x i64] }>
; CHECK-DAG: %outer.legal = type <{ ptr, %inner.legal }>
%inner = type { i8, i128 }
%outer = type <{ ptr, %inner }>
%handle = type opaque

; CHECK: @narrow = constant [2 x i32] [i32 16777215, i32 2], align 4
@narrow = constant [2 x i24] [i24 -1, i24 2]
; CHECK: @mixed = global %outer.legal <{ ptr @narrow, %inner.legal <{ i8 1, [15 x i8] zeroinitializer, [2 x i64] [i64 -2, i64 -1] }> }>, section "s", align 32
@mixed = global %outer <{ ptr @narrow, %inner { i8 1, i128 -2 } }>, section "s", align 32
; CHECK: @mask = global i8 13, align 1
@mask = global <4 x i1> <i1 1, i1 0, i1 1, i1 1>
; CHECK: @inside = global ptr getelementptr (%inner.legal, ptr @mixed, i64 1, i32 2)
@inside = global ptr getelementptr (%inner, ptr @mixed, i33 1, i32 1)
; CHECK: @outside = external global [2 x i64], align 16
@outside = external global i128
; CHECK: @unknown = external global %handle
@unknown = external global %handle
; CHECK: @second = alias i32, getelementptr (i32, ptr @narrow, i32 1)
@second = alias i24, getelementptr (i24, ptr @narrow, i32 1)
; CHECK: @other_name = alias i8 ({ i64, i64 }), ptr @callee
@other_name = alias i4 (i128), ptr @callee

define i4 @callee(i128 %x) {
  ret i4 0
}

; CHECK-LABEL: @illegal_only_by_name(
; CHECK-NEXT:  getelementptr inbounds %outer.legal, ptr %p, i64 %i, i32 1, i32 2
define ptr @illegal_only_by_name(ptr %p, i64 %i) {
  %r = getelementptr inbounds %outer, ptr %p, i64 %i, i32 1, i32 1
  ret ptr %r
}

; CHECK-LABEL: @expression(
; CHECK-NEXT:  [[ADDRESS:%.+]] = ptrtoint ptr @narrow to i32
; CHECK-NEXT:  ret i32 [[ADDRESS]]
define i24 @expression() {
  ret i24 ptrtoint (ptr @narrow to i24)
}
