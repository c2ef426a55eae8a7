; RUN: not igc-legalize %s 2>&1 | filecheck %s

declare i33 @junk_on_top()
declare void @takes(ptr preallocated(i33))

; CHECK: in @extends: the result of this musttail call would need a zeroext after it
define zeroext i33 @extends() {
  %r = musttail call i33 @junk_on_top()
  ret i33 %r
}

; CHECK: in @prepares: a preallocated argument of type i33 is not supported
define void @prepares() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %p = call ptr @llvm.call.preallocated.arg(token %t, i32 0) preallocated(i33)
  call void @takes(ptr preallocated(i33) %p) ["preallocated"(token %t)]
  ret void
}
