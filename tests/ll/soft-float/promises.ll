; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --legal-floats=float | filecheck %s
; What is said of a float goes with it, and what is said of its bits or its memory stays.

; CHECK-LABEL: define noundef i64 @attributes(i64 inreg returned %x, float nofpclass(nan) %y) {
; CHECK-NEXT:   ret i64 %x
; CHECK-NEXT: }
define noundef nofpclass(nan) double @attributes(double returned inreg nofpclass(inf) %x, float nofpclass(nan) %y) {
  ret double %x
}

; CHECK-LABEL: define i64 @flags(i1 %c, i64 %x, float %y) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %s = select i1 %c, i64 %x, i64 4607182418800017408, !unpredictable !0
; CHECK-NEXT:   br label %next
; CHECK-EMPTY:
; CHECK-NEXT: next:
; CHECK-NEXT:   %p = phi i64 [ %s, %entry ]
; CHECK-NEXT:   %f = fmul fast float %y, %y
; CHECK-NEXT:   %r = tail call i64 @attributes(i64 %p, float nofpclass(nan) %f)
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define double @flags(i1 %c, double %x, float %y) {
entry:
  %s = select nnan i1 %c, double %x, double 1.0, !unpredictable !0
  br label %next

next:
  %p = phi fast double [ %s, %entry ]
  %f = fmul fast float %y, %y
  %r = tail call fast nofpclass(nan) double @attributes(double nofpclass(inf) %p, float nofpclass(nan) %f), !fpmath !1
  ret double %r
}

; CHECK-LABEL: define void @accesses(ptr %p) {
; CHECK-NEXT:   %x = load volatile i64, ptr %p, align 4, !nontemporal !1, !noundef !0
; CHECK-NEXT:   %old = atomicrmw xchg ptr %p, i64 %x syncscope("agent") acquire, align 8
; CHECK-NEXT:   store atomic i64 %old, ptr %p release, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @accesses(ptr %p) {
  %x = load volatile double, ptr %p, align 4, !noundef !0, !nontemporal !2
  %old = atomicrmw xchg ptr %p, double %x syncscope("agent") acquire, align 8
  store atomic double %old, ptr %p release, align 8
  ret void
}

; CHECK-LABEL: define i1 @hints(i1 %c, i64 %x) {
; CHECK-NEXT:   call void (...) @llvm.fake.use(i64 %x)
; CHECK-NEXT:   ret i1 %c
; CHECK-NEXT: }
define i1 @hints(i1 %c, double %x) {
  call void (...) @llvm.fake.use(double %x)
  %r = call i1 @llvm.expect.with.probability.i1(i1 %c, i1 true, double 0.9)
  ret i1 %r
}

!0 = !{}
!1 = !{float 2.5}
!2 = !{i32 1}
