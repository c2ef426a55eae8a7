; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; The counter is masked once in each turn, for the comparison, and the phi reuses that.
; CHECK-LABEL: define i32 @loop(i32 zeroext %n) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT:   %i = phi i32 [ 0, %entry ], [ %0, %loop ]
; CHECK-NEXT:   %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
; CHECK-NEXT:   %more = add i32 %sum, %i
; CHECK-NEXT:   %next = add i32 %i, 1
; CHECK-NEXT:   %0 = and i32 %next, 16777215
; CHECK-NEXT:   %again = icmp ult i32 %0, %n
; CHECK-NEXT:   br i1 %again, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   ret i32 %more
; CHECK-NEXT: }
define i32 @loop(i24 zeroext %n) {
entry:
  br label %loop
loop:
  %i = phi i24 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %wide = zext i24 %i to i32
  %more = add i32 %sum, %wide
  %next = add i24 %i, 1
  %again = icmp ult i24 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

; CHECK-LABEL: define i32 @switch(i8 %x) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %0 = and i8 %x, 3
; CHECK-NEXT:   switch i8 %0, label %other [
; CHECK-NEXT:     i8 1, label %done
; CHECK-NEXT:     i8 3, label %done
; CHECK-NEXT:   ], !prof !0
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define i32 @switch(i2 %x) {
entry:
  switch i2 %x, label %other [
    i2 1, label %done
    i2 -1, label %done
  ], !prof !0
other:
  br label %done
done:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]
  ret i32 %r
}

; CHECK-LABEL: define { i64, i64 } @wide_switch({ i64, i64 } %x) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %0 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %2 = freeze i64 %0
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = xor i64 %2, 1
; CHECK-NEXT:   %5 = and i64 %3, 1
; CHECK-NEXT:   %6 = or i64 %5, %4
; CHECK-NEXT:   %7 = icmp eq i64 %6, 0
; CHECK-NEXT:   %8 = select i1 %7, i32 1, i32 0
; CHECK-NEXT:   %9 = xor i64 %2, -1
; CHECK-NEXT:   %10 = xor i64 %3, 1
; CHECK-NEXT:   %11 = and i64 %10, 1
; CHECK-NEXT:   %12 = or i64 %11, %9
; CHECK-NEXT:   %13 = icmp eq i64 %12, 0
; CHECK-NEXT:   %14 = select i1 %13, i32 2, i32 %8
; CHECK-NEXT:   %15 = and i64 %1, 1
; CHECK-NEXT:   switch i32 %14, label %other [
; CHECK-NEXT:     i32 1, label %done
; CHECK-NEXT:     i32 2, label %done
; CHECK-NEXT:   ], !prof !0
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %r.part0 = phi i64 [ %0, %entry ], [ %0, %entry ], [ 2, %other ]
; CHECK-NEXT:   %r.part1 = phi i64 [ %15, %entry ], [ %15, %entry ], [ 0, %other ]
; CHECK-NEXT:   %16 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %17 = insertvalue { i64, i64 } %16, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %17
; CHECK-NEXT: }
define i65 @wide_switch(i65 %x) {
entry:
  switch i65 %x, label %other [
    i65 1, label %done
    i65 -1, label %done
  ], !prof !0
other:
  br label %done
done:
  %r = phi i65 [ %x, %entry ], [ %x, %entry ], [ 2, %other ]
  ret i65 %r
}

; CHECK-LABEL: define i8 @unreachable_cycle(i8 %x) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   ret i8 %x
; CHECK-EMPTY:
; CHECK-NEXT: dead:
; CHECK-NEXT:   %a = add i8 poison, 1
; CHECK-NEXT:   %b = and i8 poison, %a
; CHECK-NEXT:   br label %dead
; CHECK-NEXT: }
define i4 @unreachable_cycle(i4 %x) {
entry:
  ret i4 %x
dead:
  %a = add i4 %b, 1
  %b = and i4 %b, %a
  br label %dead
}

!0 = !{!"branch_weights", i32 1, i32 2, i32 3}

; Nothing that reaches %total can be poison, so it needs no freeze. %other may be, and gets one.
; CHECK-LABEL: define i1 @freezes_in_a_loop({ i64, i64 } noundef %step, { i64, i64 } %start, i1 noundef %again) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %0 = extractvalue { i64, i64 } %step, 0
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %step, 1
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %start, 0
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %start, 1
; CHECK-NEXT:   br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT:   %total.part0 = phi i64 [ 0, %entry ], [ %sum.part0, %loop ]
; CHECK-NEXT:   %total.part1 = phi i64 [ 0, %entry ], [ %sum.part1, %loop ]
; CHECK-NEXT:   %other.part0 = phi i64 [ %2, %entry ], [ %sum.part0, %loop ]
; CHECK-NEXT:   %other.part1 = phi i64 [ %3, %entry ], [ %sum.part1, %loop ]
; CHECK-NEXT:   %sum.part0 = add i64 %total.part0, %0
; CHECK-NEXT:   %4 = icmp ult i64 %sum.part0, %total.part0
; CHECK-NEXT:   %5 = add i64 %total.part1, %1
; CHECK-NEXT:   %6 = zext i1 %4 to i64
; CHECK-NEXT:   %sum.part1 = add i64 %5, %6
; CHECK-NEXT:   %7 = freeze i64 %other.part0
; CHECK-NEXT:   %8 = freeze i64 %other.part1
; CHECK-NEXT:   br i1 %again, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %9 = icmp eq i64 %sum.part1, %8
; CHECK-NEXT:   %10 = select i1 %9, i64 %sum.part0, i64 %sum.part1
; CHECK-NEXT:   %11 = select i1 %9, i64 %7, i64 %8
; CHECK-NEXT:   %r = icmp ult i64 %10, %11
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @freezes_in_a_loop(i128 noundef %step, i128 %start, i1 noundef %again) {
entry:
  br label %loop
loop:
  %total = phi i128 [ 0, %entry ], [ %sum, %loop ]
  %other = phi i128 [ %start, %entry ], [ %sum, %loop ]
  %sum = add i128 %total, %step
  br i1 %again, label %loop, label %done
done:
  %r = icmp ult i128 %sum, %other
  ret i1 %r
}
