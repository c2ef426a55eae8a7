; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

@text = constant [9 x i8] c"i4 ; \22i24"
@targets = constant ptr blockaddress(@numbered_block, %3)

; CHECK-LABEL: define i8 @"quoted ; \22 i24"(i8 %"a ; b", i8 %cmp.i38) {
; CHECK-NEXT: i4:
; CHECK-NEXT:   %"x\22y, !dbg !1" = add i8 %"a ; b", %cmp.i38
; CHECK-NEXT:   br label %"<5 x i4>"
; CHECK-EMPTY:
; CHECK-NEXT: "<5 x i4>":
; CHECK-NEXT:   ret i8 %"x\22y, !dbg !1"
; CHECK-NEXT: }
define i4 @"quoted ; \22 i24"(i4 %"a ; b", i4 %cmp.i38) {
i4:
  %"x\22y, !dbg !1" = add i4
      %"a ; b", ; i24
      %cmp.i38
  br label %"<5 x i4>"
"<5 x i4>":
  ret i4 %"x\22y, !dbg !1"
}

; CHECK-LABEL: define { i64, i64 } @clashing_names({ i64, i64 } %x, i8 %sum.part0) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %sum.part0.1 = xor i64 %1, -1
; CHECK-NEXT:   %sum.part1 = xor i64 %2, 1
; CHECK-NEXT:   %3 = insertvalue { i64, i64 } poison, i64 %sum.part0.1, 0
; CHECK-NEXT:   %4 = insertvalue { i64, i64 } %3, i64 %sum.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %4
; CHECK-NEXT: }
define i65 @clashing_names(i65 %x, i8 %sum.part0) {
  %sum = xor i65 %x, -1
  ret i65 %sum
}

; CHECK-LABEL: define { i64, i64 } @numbered_block({ i64, i64 } %0, ptr %p) {
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %0, 0
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %0, 1
; CHECK-NEXT:   %4 = xor i64 %2, -1
; CHECK-NEXT:   %5 = xor i64 %3, -1
; CHECK-NEXT:   indirectbr ptr %p, [label %address.taken.3]
; CHECK-EMPTY:
; CHECK-NEXT: address.taken.3:
; CHECK-NEXT:   %6 = insertvalue { i64, i64 } poison, i64 %4, 0
; CHECK-NEXT:   %7 = insertvalue { i64, i64 } %6, i64 %5, 1
; CHECK-NEXT:   ret { i64, i64 } %7
; CHECK-NEXT: }
define i128 @numbered_block(i128 %0, ptr %p) {
  %2 = xor i128 %0, -1
  indirectbr ptr %p, [label %3]
3:
  ret i128 %2
}

; CHECK-LABEL: define i8 @funclets(ptr %f, i8 %x) personality ptr @personality {
; CHECK-NEXT: entry:
; CHECK-NEXT:   invoke void %f()
; CHECK-NEXT:           to label %done unwind label %dispatch
; CHECK-EMPTY:
; CHECK-NEXT: dispatch:
; CHECK-NEXT:   %y = phi i8 [ %x, %entry ]
; CHECK-NEXT:   %switch = catchswitch within none [label %handler] unwind to caller
; CHECK-EMPTY:
; CHECK-NEXT: handler:
; CHECK-NEXT:   %pad = catchpad within %switch [ptr null, i32 64]
; CHECK-NEXT:   %0 = and i8 %y, 15
; CHECK-NEXT:   %half = lshr i8 %0, 1
; CHECK-NEXT:   call void %f(i8 %half) [ "funclet"(token %pad) ]
; CHECK-NEXT:   catchret from %pad to label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   fence syncscope("one") seq_cst
; CHECK-NEXT:   ret i8 %x
; CHECK-NEXT: }
define i4 @funclets(ptr %f, i4 %x) personality ptr @personality {
entry:
  invoke void %f() to label %done unwind label %dispatch
dispatch:
  %y = phi i4 [ %x, %entry ]
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null, i32 64]
  %half = lshr i4 %y, 1
  call void %f(i4 %half) [ "funclet"(token %pad) ]
  catchret from %pad to label %done
done:
  fence syncscope("one") seq_cst
  ret i4 %x
}

declare i32 @personality(...)
