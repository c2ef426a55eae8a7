; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target datalayout = "e-i64:64-i128:128"

; CHECK-LABEL: define void @three_bytes(ptr %from, ptr %to) {
; CHECK-NEXT:   %1 = load i16, ptr %from, align 4, !tbaa !0, !alias.scope !3, !noundef !6
; CHECK-NEXT:   %2 = getelementptr inbounds i8, ptr %from, i32 2
; CHECK-NEXT:   %3 = load i8, ptr %2, align 2, !tbaa !0, !alias.scope !3, !noundef !6
; CHECK-NEXT:   %4 = zext i16 %1 to i32
; CHECK-NEXT:   %5 = zext i8 %3 to i32
; CHECK-NEXT:   %6 = shl i32 %5, 16
; CHECK-NEXT:   %v = or i32 %4, %6
; CHECK-NEXT:   %7 = trunc i32 %v to i16
; CHECK-NEXT:   store i16 %7, ptr %to, align 4, !tbaa !0, !noalias !3
; CHECK-NEXT:   %8 = lshr i32 %v, 16
; CHECK-NEXT:   %9 = trunc i32 %8 to i8
; CHECK-NEXT:   %10 = getelementptr inbounds i8, ptr %to, i32 2
; CHECK-NEXT:   store i8 %9, ptr %10, align 2, !tbaa !0, !noalias !3
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @three_bytes(ptr %from, ptr %to) {
  %v = load i24, ptr %from, align 4, !range !0, !noundef !1, !tbaa !2, !alias.scope !5
  store i24 %v, ptr %to, align 4, !tbaa !2, !noalias !5
  ret void
}

; The spare bits in memory may be undefined.
; CHECK-LABEL: define i8 @spare_bits(ptr %p) {
; CHECK-NEXT:   %v = load i8, ptr %p, align 1
; CHECK-NEXT:   %1 = and i8 %v, 15
; CHECK-NEXT:   store i8 %1, ptr %p, align 1
; CHECK-NEXT:   ret i8 %v
; CHECK-NEXT: }
define i4 @spare_bits(ptr %p) {
  %v = load i4, ptr %p, !noundef !1
  store i4 %v, ptr %p
  ret i4 %v
}

; CHECK-LABEL: define i32 @packed_bytes_freeze_one_by_one(ptr %p) {
; CHECK-NEXT:   %1 = load <4 x i8>, ptr %p, align 4
; CHECK-NEXT:   %2 = freeze <4 x i8> %1
; CHECK-NEXT:   %v = bitcast <4 x i8> %2 to i32
; CHECK-NEXT:   ret i32 %v
; CHECK-NEXT: }
define <8 x i4> @packed_bytes_freeze_one_by_one(ptr %p) {
  %v = load <8 x i4>, ptr %p
  ret <8 x i4> %v
}

; Every piece is volatile, and stays even if it is not used.
; CHECK-LABEL: define i8 @volatile(ptr %p) {
; CHECK-NEXT:   %v.part0 = load volatile i64, ptr %p, align 16
; CHECK-NEXT:   %1 = getelementptr inbounds i8, ptr %p, i32 8
; CHECK-NEXT:   %v.part1 = load volatile i64, ptr %1, align 8
; CHECK-NEXT:   store volatile i64 1, ptr %p, align 16
; CHECK-NEXT:   store volatile i64 0, ptr %1, align 8
; CHECK-NEXT:   %r = trunc i64 %v.part0 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i8 @volatile(ptr %p) {
  %v = load volatile i128, ptr %p
  store volatile i128 1, ptr %p
  %r = trunc i128 %v to i8
  ret i8 %r
}

; CHECK-LABEL: define void @atomic_in_one_piece(ptr %p, i32 %v) {
; CHECK-NEXT:   store atomic i32 %v, ptr %p syncscope("device") release, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @atomic_in_one_piece(ptr %p, <8 x i4> %v) {
  store atomic <8 x i4> %v, ptr %p syncscope("device") release, align 4
  ret void
}

; CHECK-LABEL: define void @slots(i32 %n) {
; CHECK-NEXT:   %one = alloca [2 x i64], align 16
; CHECK-NEXT:   %1 = and i32 %n, 16777215
; CHECK-NEXT:   %many = alloca { i8, i32 }, i32 %1, align 8
; CHECK-NEXT:   call void @llvm.memset.p0.i64(ptr align 16 %one, i8 0, i64 12, i1 false)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @slots(i24 %n) {
  %one = alloca i96
  %many = alloca { i8, i24 }, i24 %n
  call void @llvm.memset(ptr align 16 %one, i8 0, i128 12, i1 false)
  ret void
}

!0 = !{i24 0, i24 100}
!1 = !{}
!2 = !{!3, !3, i64 0}
!3 = !{!"pixel", !4, i64 0}
!4 = !{!"root"}
!5 = !{!6}
!6 = distinct !{!6, !7}
!7 = distinct !{!7}
