; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --keep-width=4 --keep-width=128 | filecheck %s

; CHECK-LABEL: define i128 @kept(<8 x i4> %v, i32 %x) {
; CHECK-NEXT:   %twice = add <8 x i4> %v, %v
; CHECK-NEXT:   %lane = extractelement <8 x i4> %twice, i32 1
; CHECK-NEXT:   %1 = zext i4 %lane to i32
; CHECK-NEXT:   %2 = shl i32 %1, 28
; CHECK-NEXT:   %wide = ashr i32 %2, 28
; CHECK-NEXT:   %sum = add i32 %wide, %x
; CHECK-NEXT:   %3 = zext i32 %sum to i64
; CHECK-NEXT:   %4 = and i64 %3, 16777215
; CHECK-NEXT:   %r = zext i64 %4 to i128
; CHECK-NEXT:   ret i128 %r
; CHECK-NEXT: }
define i128 @kept(<8 x i4> %v, i24 %x) {
  %twice = add <8 x i4> %v, %v
  %lane = extractelement <8 x i4> %twice, i32 1
  %wide = sext i4 %lane to i24
  %sum = add i24 %wide, %x
  %r = zext i24 %sum to i128
  ret i128 %r
}
