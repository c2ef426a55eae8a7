; RUN: not igc-legalize %s -passes=lower-gather-scatter 2>&1 | filecheck %s


; CHECK: error: in @scalable: a scalable vector has no fixed lanes
define void @scalable(<vscale x 2 x ptr> %p) {
  %v = call <vscale x 2 x i32> @llvm.masked.gather(<vscale x 2 x ptr> align 4 %p, <vscale x 2 x i1> splat (i1 true), <vscale x 2 x i32> poison)
  ret void
}

; CHECK: error: in @pointer_elements: the elements are pointers
define void @pointer_elements(<2 x ptr> %p) {
  %v = call <2 x ptr> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x ptr> poison)
  ret void
}

; CHECK: error: in @argument: the vector of pointers comes from an argument
define void @argument(<2 x ptr> %p) {
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret void
}

; CHECK: error: in @loaded: the vector of pointers comes from a load
define void @loaded(ptr %q) {
  %p = load <2 x ptr>, ptr %q
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret void
}

; CHECK: error: in @called: the vector of pointers comes from a call
define void @called(ptr %f) {
  %p = call <2 x ptr> %f()
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret void
}

; CHECK: error: in @merged: the vector of pointers comes from a phi
define void @merged(<2 x ptr> %q) {
  br label %next
  next:
  %p = phi <2 x ptr> [ %q, %0 ]
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret void
}

; CHECK: error: in @other_users: this vector of pointers has other users
define void @other_users(ptr %q, <2 x i64> %i) {
  %p = getelementptr i32, ptr %q, <2 x i64> %i
  store <2 x ptr> %p, ptr %q
  %v = call <2 x i32> @llvm.masked.gather(<2 x ptr> align 4 %p, <2 x i1> splat (i1 true), <2 x i32> poison)
  ret void
}

; CHECK: error: in @shared_bytes: lanes of i4 share bytes
define void @shared_bytes(ptr %p, <2 x i1> %m) {
  call void @llvm.masked.store(<2 x i4> zeroinitializer, ptr %p, <2 x i1> %m)
  ret void
}
