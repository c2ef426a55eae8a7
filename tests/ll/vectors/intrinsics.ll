; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i32 @first_set({ <4 x i1>, i1 } noundef %mask) {
; CHECK-NEXT:   %1 = extractvalue { <4 x i1>, i1 } %mask, 0
; CHECK-NEXT:   %2 = extractvalue { <4 x i1>, i1 } %mask, 1
; CHECK-NEXT:   %3 = extractelement <4 x i1> %1, i32 0
; CHECK-NEXT:   %4 = extractelement <4 x i1> %1, i32 1
; CHECK-NEXT:   %5 = extractelement <4 x i1> %1, i32 2
; CHECK-NEXT:   %6 = extractelement <4 x i1> %1, i32 3
; CHECK-NEXT:   %7 = icmp ne i1 %3, false
; CHECK-NEXT:   %8 = icmp ne i1 %4, false
; CHECK-NEXT:   %9 = icmp ne i1 %5, false
; CHECK-NEXT:   %10 = icmp ne i1 %6, false
; CHECK-NEXT:   %11 = icmp ne i1 %2, false
; CHECK-NEXT:   %12 = zext i1 %7 to i8
; CHECK-NEXT:   %13 = zext i1 %8 to i8
; CHECK-NEXT:   %14 = shl i8 %13, 1
; CHECK-NEXT:   %15 = or i8 %12, %14
; CHECK-NEXT:   %16 = zext i1 %9 to i8
; CHECK-NEXT:   %17 = shl i8 %16, 2
; CHECK-NEXT:   %18 = or i8 %15, %17
; CHECK-NEXT:   %19 = zext i1 %10 to i8
; CHECK-NEXT:   %20 = shl i8 %19, 3
; CHECK-NEXT:   %21 = or i8 %18, %20
; CHECK-NEXT:   %22 = zext i1 %11 to i8
; CHECK-NEXT:   %23 = shl i8 %22, 4
; CHECK-NEXT:   %24 = or i8 %21, %23
; CHECK-NEXT:   %25 = or i8 %24, 32
; CHECK-NEXT:   %26 = or i8 %25, 64
; CHECK-NEXT:   %27 = call i8 @llvm.cttz.i8(i8 %26, i1 true)
; CHECK-NEXT:   %r = zext i8 %27 to i32
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define i32 @first_set(<5 x i1> noundef %mask) {
  %r = call i32 @llvm.experimental.cttz.elts(<5 x i1> %mask, i1 false)
  ret i32 %r
}

; CHECK-LABEL: define void @fill(ptr %p, i32 %pattern, i32 noundef %count) {
; CHECK-NEXT:   call void @__igc_fill_volatile_ptr_i24_32_4(ptr %p, i32 %pattern, i32 %count)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @fill(ptr %p, i24 noundef %pattern, i32 noundef %count) {
  call void @llvm.experimental.memset.pattern(ptr align 4 %p, i24 %pattern, i32 %count, i1 true)
  ret void
}
