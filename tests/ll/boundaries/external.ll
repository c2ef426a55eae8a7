; RUN: igc-legalize %s 2>&1 | filecheck %s

; CHECK: warning: in @outside: the signature of this external function has changed
; CHECK: declare { i64, i64 } @outside(i8 signext)
declare i128 @outside(i4 signext)
; CHECK-NOT: llvm.ctpop
declare i24 @llvm.ctpop.i24(i24)

; The call does not ask for the extension, but the declaration does.
; CHECK-LABEL: @caller(
; CHECK:       [[X:%.+]] = ashr i8 {{.*}}, 4
; CHECK-NEXT:  call { i64, i64 } @outside(i8 [[X]])
define void @caller(i4 %x) {
  call i128 @outside(i4 %x)
  ret void
}
