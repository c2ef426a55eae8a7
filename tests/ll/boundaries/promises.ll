; RUN: igc-legalize %s | filecheck %s
; RUN: igc-legalize %s --legal-widths=8,16,32 | filecheck %s --check-prefix=NARROW

; What was said of the old type stays only if it is true of the new one.

declare <7 x float> @seven(<7 x float>)
declare <1 x float> @one(<1 x float>)

; CHECK-LABEL: define { <4 x float>, <3 x float> } @fast_math(
; CHECK: = call { <4 x float>, <3 x float> } @seven({{[^!]*$}}
; CHECK: = call fast float @one(float %y), !fpmath
define <7 x float> @fast_math(<7 x float> %x, <1 x float> %y) {
  %r = call fast <7 x float> @seven(<7 x float> %x), !fpmath !0
  %s = call fast <1 x float> @one(<1 x float> %y), !fpmath !0
  ret <7 x float> %r
}

; CHECK-LABEL: define { i64, i64 } @returned_as_another_type(<4 x i32> %x)
define <32 x i4> @returned_as_another_type(<4 x i32> returned %x) {
  %r = bitcast <4 x i32> %x to <32 x i4>
  ret <32 x i4> %r
}

; CHECK-LABEL: define { i64, i64 } @returned_whole({ i64, i64 } returned %x)
; CHECK: call { i64, i64 } @returned_as_another_type(<4 x i32> zeroinitializer)
define i128 @returned_whole(i128 returned %x) {
  %r = call <32 x i4> @returned_as_another_type(<4 x i32> returned zeroinitializer)
  ret i128 %x
}

; CHECK-LABEL: define ptr @allocate(i64 %n) #0
; NARROW: define ptr @allocate({ i32, i32 } %n) {
define ptr @allocate(i64 %n) allocsize(0) {
  ret ptr null
}

; The spare bits would count towards the size and the alignment.
; CHECK-LABEL: define ptr @allocate_few(i32 inreg %n, i8 %alignment) #1
; CHECK: call ptr @allocate_few(i32 inreg %n, i8 4){{$}}
define ptr @allocate_few(i24 inreg "unknown" %n, i4 allocalign %alignment) allocsize(0) nounwind {
  %p = call ptr @allocate_few(i24 inreg %n, i4 allocalign 4) allocsize(0)
  ret ptr %p
}

; Pointers within a struct are not argument memory.
; CHECK-LABEL: define void @pointers({ <4 x ptr>, ptr } %p) {
define void @pointers(<5 x ptr> %p) memory(argmem: read) {
  ret void
}

; CHECK-LABEL: define void @pieces(
; CHECK-COUNT-2: load i64, ptr {{[^,]*}}, align 8, !nontemporal !{{[0-9]+$}}
; CHECK-COUNT-2: store i64 {{[^!]*$}}
define void @pieces(ptr %p, ptr %q) {
  %v = load i128, ptr %p, align 8, !tbaa.struct !1, !nontemporal !5, !noundef.not !5
  store i128 %v, ptr %q, align 8, !tbaa.struct !1
  ret void
}

; CHECK: attributes #0 = { allocsize(0) }
; CHECK-NEXT: attributes #1 = { nounwind }

!0 = !{float 2.5}
!1 = !{i64 0, i64 8, !2, i64 8, i64 8, !2}
!2 = !{!3, !3, i64 0}
!3 = !{!"long", !4, i64 0}
!4 = !{!"root"}
!5 = !{i32 1}
