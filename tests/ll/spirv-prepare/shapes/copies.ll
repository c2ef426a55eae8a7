; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define spir_func void @nothing(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @nothing(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  call void @llvm.memcpy(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 0, i1 false)
  ret void
}

; CHECK-LABEL: define spir_func void @two_alignments(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-NEXT:   call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 2 %p, ptr addrspace(1) align 2 %q, i64 16, i1 false)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @two_alignments(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  call void @llvm.memcpy(ptr addrspace(1) align 8 %p, ptr addrspace(1) align 2 %q, i64 16, i1 false)
  ret void
}

; CHECK-LABEL: define spir_func void @overlapping(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-NEXT:   call spir_func void @__igc_move_ptr_addrspace_1_4(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 6)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @overlapping(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  call void @llvm.memmove(ptr addrspace(1) align 4 %p, ptr addrspace(1) align 4 %q, i64 24, i1 false)
  ret void
}

; CHECK-LABEL: define spir_func void @short_fill(ptr addrspace(1) %p, i8 %x) {
; CHECK-NEXT:   %1 = zext i8 %x to i32
; CHECK-NEXT:   %2 = mul i32 %1, 16843009
; CHECK-NEXT:   store volatile i32 %2, ptr addrspace(1) %p, align 4
; CHECK-NEXT:   %3 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 4
; CHECK-NEXT:   store volatile i32 %2, ptr addrspace(1) %3, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @short_fill(ptr addrspace(1) %p, i8 %x) {
  call void @llvm.memset(ptr addrspace(1) align 4 %p, i8 %x, i64 8, i1 true)
  ret void
}

; CHECK-LABEL: define spir_func void @long_fill(ptr addrspace(1) %p) {
; CHECK-NEXT:   call spir_func void @__igc_fill_ptr_addrspace_1_4_x_i32_64_16(ptr addrspace(1) %p, <4 x i32> zeroinitializer, i64 256)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @long_fill(ptr addrspace(1) %p) {
  call void @llvm.memset(ptr addrspace(1) align 16 %p, i8 0, i64 4096, i1 false)
  ret void
}

; CHECK-LABEL: define spir_func void @pattern(ptr addrspace(1) %p) {
; CHECK-NEXT:   call spir_func void @__igc_fill_ptr_addrspace_1_i32_32_1(ptr addrspace(1) %p, i32 7, i32 3)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @pattern(ptr addrspace(1) %p) {
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) %p, i32 7, i32 3, i1 false)
  ret void
}

; CHECK-LABEL: define spir_func i64 @hints(ptr addrspace(1) %p, i64 %x) {
; CHECK-NEXT:   call void @llvm.assume(i1 true)
; CHECK-NEXT:   %r = select i1 false, i64 -1, i64 %x
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define spir_func i64 @hints(ptr addrspace(1) %p, i64 %x) {
  %c = call i1 @llvm.is.constant(i64 %x)
  %a = call i1 @llvm.allow.ubsan.check(i8 1)
  call void @llvm.assume(i1 %a)
  call void @llvm.assume(i1 true) ["nonnull"(ptr addrspace(1) %p)]
  call void @llvm.donothing()
  %e = call i64 @llvm.ssa.copy(i64 %x)
  %s = call i64 @llvm.objectsize(ptr addrspace(1) %p, i1 false, i1 false, i1 false)
  %r = select i1 %c, i64 %s, i64 %e
  ret i64 %r
}
