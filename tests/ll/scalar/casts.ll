; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i64 @no_zext_after_trunc(i64 %x) {
; CHECK-NEXT:   %r = and i64 %x, 15
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define i64 @no_zext_after_trunc(i64 %x) {
  %narrow = trunc i64 %x to i4
  %r = zext i4 %narrow to i64
  ret i64 %r
}

; CHECK-LABEL: define { i64, i64 } @sign_extend(i64 %x) {
; CHECK-NEXT:   %1 = freeze i64 %x
; CHECK-NEXT:   %2 = shl i64 %1, 31
; CHECK-NEXT:   %r.part0 = ashr i64 %2, 31
; CHECK-NEXT:   %r.part1 = ashr i64 %2, 63
; CHECK-NEXT:   %3 = insertvalue { i64, i64 } poison, i64 %r.part0, 0
; CHECK-NEXT:   %4 = insertvalue { i64, i64 } %3, i64 %r.part1, 1
; CHECK-NEXT:   ret { i64, i64 } %4
; CHECK-NEXT: }
define i128 @sign_extend(i33 %x) {
  %r = sext i33 %x to i128
  ret i128 %r
}

; CHECK-LABEL: define i32 @flags_that_no_longer_hold(i32 %x, i32 %y) {
; CHECK-NEXT:   %r = add i32 %x, %y
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define i24 @flags_that_no_longer_hold(i24 %x, i24 %y) {
  %r = add nuw nsw i24 %x, %y
  ret i24 %r
}

; CHECK-LABEL: define zeroext i32 @flags_that_still_hold(i32 zeroext %x, i32 zeroext %y) {
; CHECK-NEXT:   %r = add nuw i32 %x, %y
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define zeroext i24 @flags_that_still_hold(i24 zeroext %x, i24 zeroext %y) {
  %r = add nuw nsw i24 %x, %y
  ret i24 %r
}

; CHECK-LABEL: define i32 @through_float(i32 %x) {
; CHECK-NEXT:   %1 = shl i32 %x, 8
; CHECK-NEXT:   %2 = ashr i32 %1, 8
; CHECK-NEXT:   %real = sitofp i32 %2 to float
; CHECK-NEXT:   %3 = call i32 @llvm.fptoui.sat.i32.f32(float %real)
; CHECK-NEXT:   %r = call i32 @llvm.umin.i32(i32 %3, i32 16777215)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define i24 @through_float(i24 %x) {
  %real = sitofp i24 %x to float
  %r = call i24 @llvm.fptoui.sat(float %real)
  ret i24 %r
}

; CHECK-LABEL: define { i64, i64 } @through_double({ i64, i64 } %x) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %x, 1
; CHECK-NEXT:   %3 = freeze i64 %1
; CHECK-NEXT:   %4 = freeze i64 %2
; CHECK-NEXT:   %5 = call i64 @__igc_unsigned128_to_double(i64 %3, i64 %4)
; CHECK-NEXT:   %6 = call { i64, i64 } @__igc_double_to_signed128(i64 %5)
; CHECK-NEXT:   ret { i64, i64 } %6
; CHECK-NEXT: }
define i128 @through_double(i128 %x) {
  %real = uitofp i128 %x to double
  %r = fptosi double %real to i128
  ret i128 %r
}

; CHECK-LABEL: define ptr @through_pointer(ptr %p) {
; CHECK-NEXT:   %bits = ptrtoint ptr %p to i64
; CHECK-NEXT:   %1 = and i64 %bits, 281474976710655
; CHECK-NEXT:   %r = inttoptr i64 %1 to ptr
; CHECK-NEXT:   ret ptr %r
; CHECK-NEXT: }
define ptr @through_pointer(ptr %p) {
  %bits = ptrtoint ptr %p to i48
  %r = inttoptr i48 %bits to ptr
  ret ptr %r
}

; CHECK-LABEL: define i32 @hints(i32 %x, ptr %p) {
; CHECK-NEXT:   call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 16) ]
; CHECK-NEXT:   ret i32 %x
; CHECK-NEXT: }
define i24 @hints(i24 %x, ptr %p) {
  %r = call i24 @llvm.expect(i24 %x, i24 1)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i128 16) ]
  ret i24 %r
}
