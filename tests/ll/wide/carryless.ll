; RUN: igc-legalize %s | filecheck %s

; Above 128 bits the rows are turns of a loop, whose count does not depend on the operands.

; CHECK-LABEL: define { i64, i64, i64 } @clmul(
; CHECK:         call { i64, i64, i64 } @__igc_clmul_192(
; CHECK-LABEL: define internal { i64, i64, i64 } @__igc_clmul_192(
; CHECK:         [[ROWS:%[0-9]+]] = phi i32 [ 192, %entry ]
; CHECK-NEXT:    [[MORE:%[0-9]+]] = icmp ne i32 [[ROWS]], 0
; CHECK-NEXT:    br i1 [[MORE]], label %body, label %done
; CHECK-COUNT-3: xor i64
; CHECK-NOT:     xor i64
define i130 @clmul(i130 %x, i130 %y) {
  %r = call i130 @llvm.clmul(i130 %x, i130 %y)
  ret i130 %r
}
