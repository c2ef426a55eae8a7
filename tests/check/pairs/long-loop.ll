; The count passes 40 only after more iterations than a proof unrolls.
define i32 @count(i32 %n) {
entry:
  %limit = and i32 %n, 63
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %limit
  br i1 %more, label %loop, label %done
done:
  %r = call i32 @llvm.umin.i32(i32 %next, i32 64)
  ret i32 %r
}
