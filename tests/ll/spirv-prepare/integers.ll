; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @with_overflow(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = add i32 %1, 2000000000
; CHECK-NEXT:   %3 = xor i32 %2, %1
; CHECK-NEXT:   %4 = xor i32 %2, 2000000000
; CHECK-NEXT:   %5 = and i32 %3, %4
; CHECK-NEXT:   %overflow = icmp slt i32 %5, 0
; CHECK-NEXT:   %r = zext i1 %overflow to i8
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @with_overflow(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) %in
  %sum = call { i32, i1 } @llvm.sadd.with.overflow(i32 %x, i32 2000000000)
  %overflow = extractvalue { i32, i1 } %sum, 1
  %r = zext i1 %overflow to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @bitreverse(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i16, ptr addrspace(1) %in, align 2
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = call i16 @llvm.bswap.i16(i16 %1)
; CHECK-NEXT:   %3 = and i16 %2, 3855
; CHECK-NEXT:   %4 = shl i16 %3, 4
; CHECK-NEXT:   %5 = lshr i16 %2, 4
; CHECK-NEXT:   %6 = and i16 %5, 3855
; CHECK-NEXT:   %7 = or i16 %4, %6
; CHECK-NEXT:   %8 = and i16 %7, 13107
; CHECK-NEXT:   %9 = shl i16 %8, 2
; CHECK-NEXT:   %10 = lshr i16 %7, 2
; CHECK-NEXT:   %11 = and i16 %10, 13107
; CHECK-NEXT:   %12 = or i16 %9, %11
; CHECK-NEXT:   %13 = and i16 %12, 21845
; CHECK-NEXT:   %14 = shl i16 %13, 1
; CHECK-NEXT:   %15 = lshr i16 %12, 1
; CHECK-NEXT:   %16 = and i16 %15, 21845
; CHECK-NEXT:   %r = or i16 %14, %16
; CHECK-NEXT:   store i16 %r, ptr addrspace(1) %out, align 2
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @bitreverse(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i16, ptr addrspace(1) %in
  %r = call i16 @llvm.bitreverse(i16 %x)
  store i16 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @saturating_shift(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load <2 x i8>, ptr addrspace(1) %in, align 2
; CHECK-NEXT:   %1 = freeze <2 x i8> %x
; CHECK-NEXT:   %2 = extractelement <2 x i8> %1, i32 0
; CHECK-NEXT:   %3 = extractelement <2 x i8> %1, i32 1
; CHECK-NEXT:   %4 = shl i8 %2, 1
; CHECK-NEXT:   %5 = and i8 %2, 127
; CHECK-NEXT:   %6 = icmp ne i8 %5, %2
; CHECK-NEXT:   %7 = select i1 %6, i8 -1, i8 %4
; CHECK-NEXT:   %8 = shl i8 %3, 3
; CHECK-NEXT:   %9 = and i8 %3, 31
; CHECK-NEXT:   %10 = icmp ne i8 %9, %3
; CHECK-NEXT:   %11 = select i1 %10, i8 -1, i8 %8
; CHECK-NEXT:   %12 = insertelement <2 x i8> poison, i8 %7, i32 0
; CHECK-NEXT:   %r = insertelement <2 x i8> %12, i8 %11, i32 1
; CHECK-NEXT:   store <2 x i8> %r, ptr addrspace(1) %out, align 2
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @saturating_shift(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load <2 x i8>, ptr addrspace(1) %in
  %r = call <2 x i8> @llvm.ushl.sat(<2 x i8> %x, <2 x i8> <i8 1, i8 3>)
  store <2 x i8> %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @funnel_shift(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, 31
; CHECK-NEXT:   %3 = xor i32 %2, 31
; CHECK-NEXT:   %4 = shl i32 %x, %2
; CHECK-NEXT:   %5 = lshr i32 6172, %3
; CHECK-NEXT:   %r = or i32 %4, %5
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @funnel_shift(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) %in
  %r = call i32 @llvm.fshl(i32 %x, i32 12345, i32 %x)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @zext_after_trunc(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i64, ptr addrspace(1) %in, align 8
; CHECK-NEXT:   %1 = trunc i64 %x to i32
; CHECK-NEXT:   %r = and i32 %1, 255
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @zext_after_trunc(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i64, ptr addrspace(1) %in
  %byte = trunc i64 %x to i8
  %r = zext i8 %byte to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @freeze_of_poison(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %y = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %sum = add i32 %y, 0
; CHECK-NEXT:   %r = sub i32 %sum, 0
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @freeze_of_poison(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = freeze i32 poison
  %y = load i32, ptr addrspace(1) %in
  %sum = add i32 %y, %x
  %r = sub i32 %sum, %x
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @cases_that_share_a_phi(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %x = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   switch i8 %x, label %other [
; CHECK-NEXT:     i8 0, label %0
; CHECK-NEXT:     i8 -1, label %done
; CHECK-NEXT:   ]
; CHECK-EMPTY:
; CHECK-NEXT: 0:
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %r = phi i8 [ 1, %0 ], [ 1, %entry ], [ 2, %other ]
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @cases_that_share_a_phi(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %x = load i8, ptr addrspace(1) %in
  switch i8 %x, label %other [
    i8 0, label %done
    i8 -1, label %done
  ]
other:
  br label %done
done:
  %r = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @hidden_zext_after_trunc(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i16, ptr addrspace(1) %in, align 2
; CHECK-NEXT:   %1 = trunc i16 %x to i8
; CHECK-NEXT:   %r = and i8 %1, 1
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @hidden_zext_after_trunc(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i16, ptr addrspace(1) %in
  %bit = trunc i16 %x to i1
  %same = bitcast i1 %bit to i1
  %r = zext i1 %same to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}
