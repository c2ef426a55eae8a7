; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target triple = "spirv64-unknown-unknown"

@table = addrspace(1) global [4 x i32] zeroinitializer

; CHECK-LABEL: define spir_func i1 @is_null(ptr addrspace(1) %p) {
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %p to i64
; CHECK-NEXT:   %2 = ptrtoint ptr addrspace(1) null to i64
; CHECK-NEXT:   %r = icmp eq i64 %1, %2
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define spir_func i1 @is_null(ptr addrspace(1) %p) {
  %r = icmp eq ptr addrspace(1) %p, null
  ret i1 %r
}

; CHECK-LABEL: define spir_func ptr addrspace(1) @aligned(ptr addrspace(1) %p) {
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %p to i64
; CHECK-NEXT:   %2 = and i64 %1, 7
; CHECK-NEXT:   %3 = sub i64 0, %2
; CHECK-NEXT:   %r = getelementptr i8, ptr addrspace(1) %p, i64 %3
; CHECK-NEXT:   ret ptr addrspace(1) %r
; CHECK-NEXT: }
define spir_func ptr addrspace(1) @aligned(ptr addrspace(1) %p) {
  %r = call ptr addrspace(1) @llvm.ptrmask(ptr addrspace(1) %p, i64 -8)
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: define spir_func ptr addrspace(1) @bits(ptr addrspace(1) %p) {
; CHECK-NEXT:   %a = ptrtoint ptr addrspace(1) %p to i64
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %p to i32
; CHECK-NEXT:   %2 = and i32 %1, 1
; CHECK-NEXT:   %q = inttoptr i32 %2 to ptr addrspace(1)
; CHECK-NEXT:   %r = getelementptr i8, ptr addrspace(1) %q, i64 %a
; CHECK-NEXT:   ret ptr addrspace(1) %r
; CHECK-NEXT: }
define spir_func ptr addrspace(1) @bits(ptr addrspace(1) %p) {
  %a = ptrtoaddr ptr addrspace(1) %p to i64
  %odd = ptrtoint ptr addrspace(1) %p to i1
  %q = inttoptr i1 %odd to ptr addrspace(1)
  %r = getelementptr i8, ptr addrspace(1) %q, i64 %a
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: define spir_func ptr addrspace(1) @narrow_index(ptr addrspace(1) %p, i8 %i) {
; CHECK-NEXT:   %1 = sext i8 %i to i32
; CHECK-NEXT:   %r = getelementptr i32, ptr addrspace(1) %p, i32 %1
; CHECK-NEXT:   ret ptr addrspace(1) %r
; CHECK-NEXT: }
define spir_func ptr addrspace(1) @narrow_index(ptr addrspace(1) %p, i8 %i) {
  %r = getelementptr i32, ptr addrspace(1) %p, i8 %i
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: define spir_func i32 @expression() {
; CHECK-NEXT:   %1 = getelementptr i8, ptr addrspace(1) @table, i64 4
; CHECK-NEXT:   %r = load i32, ptr addrspace(1) %1, align 4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @expression() {
  %r = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4)
  ret i32 %r
}

; CHECK-LABEL: define spir_func void @pair(ptr addrspace(1) %p) {
; CHECK-NEXT:   %v.part0 = load ptr addrspace(1), ptr addrspace(1) %p, align 16
; CHECK-NEXT:   %1 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 8
; CHECK-NEXT:   %v.part1 = load ptr addrspace(1), ptr addrspace(1) %1, align 8
; CHECK-NEXT:   store ptr addrspace(1) %v.part1, ptr addrspace(1) %p, align 16
; CHECK-NEXT:   store ptr addrspace(1) %v.part0, ptr addrspace(1) %1, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @pair(ptr addrspace(1) %p) {
  %v = load <2 x ptr addrspace(1)>, ptr addrspace(1) %p
  %w = shufflevector <2 x ptr addrspace(1)> %v, <2 x ptr addrspace(1)> poison, <2 x i32> <i32 1, i32 0>
  store <2 x ptr addrspace(1)> %w, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: define spir_func void @misaligned(ptr addrspace(1) %p) {
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %p, align 1
; CHECK-NEXT:   %1 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 8
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %1, align 1
; CHECK-NEXT:   %2 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 16
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %2, align 1
; CHECK-NEXT:   %3 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 24
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %3, align 1
; CHECK-NEXT:   %4 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 32
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %4, align 1
; CHECK-NEXT:   %5 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 40
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %5, align 1
; CHECK-NEXT:   %6 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 48
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %6, align 1
; CHECK-NEXT:   %7 = getelementptr inbounds i8, ptr addrspace(1) %p, i32 56
; CHECK-NEXT:   store i64 0, ptr addrspace(1) %7, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @misaligned(ptr addrspace(1) %p) {
  store <8 x i64> zeroinitializer, ptr addrspace(1) %p, align 1
  ret void
}

; CHECK-LABEL: define spir_func void @stack(ptr %p) {
; CHECK-NEXT:   %counted = alloca [8 x i32], align 4
; CHECK-NEXT:   %empty = alloca i8, align 4
; CHECK-NEXT:   %1 = alloca [132 x i8], align 128
; CHECK-NEXT:   %2 = ptrtoint ptr %1 to i32
; CHECK-NEXT:   %3 = sub i32 0, %2
; CHECK-NEXT:   %4 = and i32 %3, 255
; CHECK-NEXT:   %aligned = getelementptr i8, ptr %1, i32 %4
; CHECK-NEXT:   store volatile ptr %aligned, ptr %p, align 8
; CHECK-NEXT:   store volatile ptr %counted, ptr %p, align 8
; CHECK-NEXT:   store volatile ptr %empty, ptr %p, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @stack(ptr %p) {
  %counted = alloca i32, i32 8
  %empty = alloca [0 x i32]
  %aligned = alloca i32, align 256
  store volatile ptr %aligned, ptr %p
  store volatile ptr %counted, ptr %p
  store volatile ptr %empty, ptr %p
  ret void
}

; CHECK-LABEL: define spir_kernel void @flags(i8 %b, i8 %m, ptr addrspace(1) %p) {
; CHECK-NEXT:   %1 = trunc i8 %b to i1
; CHECK-NEXT:   %2 = insertelement <8 x i8> poison, i8 %m, i32 0
; CHECK-NEXT:   %3 = shufflevector <8 x i8> %2, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %4 = and <8 x i8> %3, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %5 = icmp ne <8 x i8> %4, zeroinitializer
; CHECK-NEXT:   %x = extractelement <8 x i1> %5, i32 3
; CHECK-NEXT:   %y = and i1 %1, %x
; CHECK-NEXT:   %6 = freeze i1 %y
; CHECK-NEXT:   %7 = zext i1 %6 to i8
; CHECK-NEXT:   store i8 %7, ptr addrspace(1) %p, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @flags(i1 %b, <8 x i1> %m, ptr addrspace(1) %p) {
  %x = extractelement <8 x i1> %m, i32 3
  %y = and i1 %b, %x
  store i1 %y, ptr addrspace(1) %p
  ret void
}
