; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target datalayout = "e-i64:64-i128:128"

; CHECK-LABEL: define i32 @spare_bits_cost_attributes(i32 %x) {
; CHECK-NEXT:   ret i32 %x
; CHECK-NEXT: }
define noundef i24 @spare_bits_cost_attributes(i24 noundef range(i24 0, 9) returned %x) {
  ret i24 %x
}

; CHECK-LABEL: define noundef signext range(i8 -2, 3) i8 @extension_keeps_them(i32 noundef zeroext range(i32 1, 16777216) %x, i32 zeroext %wraps) {
; CHECK-NEXT:   %r = trunc i32 %x to i8
; CHECK-NEXT:   %1 = shl i8 %r, 4
; CHECK-NEXT:   %2 = ashr i8 %1, 4
; CHECK-NEXT:   ret i8 %2
; CHECK-NEXT: }
define noundef signext range(i4 -2, 3) i4 @extension_keeps_them(i24 noundef zeroext range(i24 1, 0) %x, i24 zeroext range(i24 -1, 5) %wraps) {
  %r = trunc i24 %x to i4
  ret i4 %r
}

; CHECK-LABEL: define noundef { i64, i64 } @several_parts({ i64, i64 } noundef returned %x) {
; CHECK-NEXT:   %1 = musttail call noundef { i64, i64 } @several_parts({ i64, i64 } noundef returned %x)
; CHECK-NEXT:   ret { i64, i64 } %1
; CHECK-NEXT: }
define noundef i128 @several_parts(i128 noundef zeroext returned %x) {
  %r = musttail call noundef i128 @several_parts(i128 noundef zeroext returned %x)
  ret i128 %r
}

; CHECK-LABEL: define void @pointees(ptr sret([2 x i64]) align 16 %out, ptr byval({ i8, i32 }) align 8 %in) {
; CHECK-NEXT:   call void @pointees(ptr sret([2 x i64]) align 16 %out, ptr byval({ i8, i32 }) align 8 %in)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @pointees(ptr sret(i128) %out, ptr byval({ i8, i24 }) align 8 %in) {
  call void @pointees(ptr sret(i128) %out, ptr byval({ i8, i24 }) align 8 %in)
  ret void
}

; CHECK-LABEL: define { i8, i64, i64, i64, i64, float } @aggregates({ i8, i64, i64, i64, i64, float } %s, { i64, i64 } %x) {
; CHECK-NEXT:   %r.part0 = extractvalue { i8, i64, i64, i64, i64, float } %s, 0
; CHECK-NEXT:   %r.part3 = extractvalue { i8, i64, i64, i64, i64, float } %s, 3
; CHECK-NEXT:   %r.part4 = extractvalue { i8, i64, i64, i64, i64, float } %s, 4
; CHECK-NEXT:   %r.part5 = extractvalue { i8, i64, i64, i64, i64, float } %s, 5
; CHECK-NEXT:   %r.part1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %r.part2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %1 = insertvalue { i8, i64, i64, i64, i64, float } poison, i8 %r.part0, 0
; CHECK-NEXT:   %2 = insertvalue { i8, i64, i64, i64, i64, float } %1, i64 %r.part1, 1
; CHECK-NEXT:   %3 = insertvalue { i8, i64, i64, i64, i64, float } %2, i64 %r.part2, 2
; CHECK-NEXT:   %4 = insertvalue { i8, i64, i64, i64, i64, float } %3, i64 %r.part3, 3
; CHECK-NEXT:   %5 = insertvalue { i8, i64, i64, i64, i64, float } %4, i64 %r.part4, 4
; CHECK-NEXT:   %6 = insertvalue { i8, i64, i64, i64, i64, float } %5, float %r.part5, 5
; CHECK-NEXT:   ret { i8, i64, i64, i64, i64, float } %6
; CHECK-NEXT: }
define { i4, [2 x i65], float } @aggregates({ i4, [2 x i65], float } %s, i65 %x) {
  %r = insertvalue { i4, [2 x i65], float } %s, i65 %x, 1, 0
  ret { i4, [2 x i65], float } %r
}

; CHECK-LABEL: define i8 @indirect(ptr %f, { i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = and i64 %2, 1
; CHECK-NEXT:   %r = call i8 %f(i8 signext -1) [ "deopt"(i64 %1, i64 %3) ]
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @indirect(ptr %f, i65 %x) {
  %r = call i4 %f(i4 signext -1) [ "deopt"(i65 %x) ], !range !0
  ret i4 %r
}

; CHECK-LABEL: define { i64, i64 } @invoke(ptr %f, i1 %c) personality ptr null {
; CHECK-NEXT: entry:
; CHECK-NEXT:   br i1 %c, label %call, label %done
; CHECK-EMPTY:
; CHECK-NEXT: call:
; CHECK-NEXT:   %0 = invoke { i64, i64 } %f()
; CHECK-NEXT:           to label %1 unwind label %cleanup
; CHECK-EMPTY:
; CHECK-NEXT: 1:
; CHECK-NEXT:   %v.part0 = extractvalue { i64, i64 } %0, 0
; CHECK-NEXT:   %v.part1 = extractvalue { i64, i64 } %0, 1
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: cleanup:
; CHECK-NEXT:   %pad = landingpad { ptr, i32 }
; CHECK-NEXT:           cleanup
; CHECK-NEXT:           catch ptr null
; CHECK-NEXT:   resume { ptr, i32 } %pad
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %r.part0 = phi i64 [ 0, %entry ], [ %v.part0, %1 ]
; CHECK-NEXT:   %r.part1 = phi i64 [ 0, %entry ], [ %v.part1, %1 ]
; CHECK-NEXT:   %2 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %3 = insertvalue { i64, i64 } %2, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %3
; CHECK-NEXT: }
define i128 @invoke(ptr %f, i1 %c) personality ptr null {
entry:
  br i1 %c, label %call, label %done
call:
  %v = invoke i128 %f()
          to label %done unwind label %cleanup
cleanup:
  %pad = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %pad
done:
  %r = phi i128 [ 0, %entry ], [ %v, %call ]
  ret i128 %r
}

; Each argument keeps its allocation size: 4, 16, 32 and 8 bytes.
; CHECK-LABEL: define spir_kernel void @kernel(i32 %a, { i64, i64 } %b, { i64, i64, i64, i64 } %c, { i8, i32 } %d) {
; CHECK-NEXT:   %1 = alloca { i8, i32 }, align 4
; CHECK-NEXT:   %2 = alloca { i64, i64, i64, i64 }, align 16
; CHECK-NEXT:   store { i64, i64, i64, i64 } %c, ptr %2, align 16
; CHECK-NEXT:   store { i8, i32 } %d, ptr %1, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @kernel(i24 %a, i128 %b, i136 %c, { i8, i24 } %d) {
  ret void
}

!0 = !{i4 0, i4 3}
