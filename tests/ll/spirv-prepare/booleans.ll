; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @arithmetic(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp slt i8 %byte, 0
; CHECK-NEXT:   %y = icmp ugt i8 %byte, 1
; CHECK-NEXT:   %product = and i1 %x, %y
; CHECK-NEXT:   %larger = select i1 %product, i1 true, i1 %x
; CHECK-NEXT:   %1 = freeze i1 %larger
; CHECK-NEXT:   %2 = freeze i1 %y
; CHECK-NEXT:   %3 = xor i1 %1, true
; CHECK-NEXT:   %borrow = and i1 %3, %2
; CHECK-NEXT:   %r = zext i1 %borrow to i8
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @arithmetic(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp slt i8 %byte, 0
  %y = icmp ugt i8 %byte, 1
  %product = mul i1 %x, %y
  %larger = call i1 @llvm.umax(i1 %product, i1 %x)
  %pair = call { i1, i1 } @llvm.usub.with.overflow(i1 %larger, i1 %y)
  %borrow = extractvalue { i1, i1 } %pair, 1
  %r = zext i1 %borrow to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @reduction(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %bytes = load <2 x i8>, ptr addrspace(1) %in, align 2
; CHECK-NEXT:   %mask = icmp slt <2 x i8> %bytes, zeroinitializer
; CHECK-NEXT:   %1 = extractelement <2 x i1> %mask, i32 0
; CHECK-NEXT:   %2 = extractelement <2 x i1> %mask, i32 1
; CHECK-NEXT:   %any = select i1 %1, i1 true, i1 %2
; CHECK-NEXT:   %r = zext i1 %any to i8
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @reduction(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %bytes = load <2 x i8>, ptr addrspace(1) %in
  %mask = icmp slt <2 x i8> %bytes, zeroinitializer
  %any = call i1 @llvm.vector.reduce.or(<2 x i1> %mask)
  %r = zext i1 %any to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @floats(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp slt i8 %byte, 0
; CHECK-NEXT:   %real = select i1 %x, float -1.000000e+00, float 0.000000e+00
; CHECK-NEXT:   %1 = fptosi float %real to i8
; CHECK-NEXT:   %back = icmp ne i8 %1, 0
; CHECK-NEXT:   %r = select i1 %back, float %real, float 2.000000e+00
; CHECK-NEXT:   store float %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @floats(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp slt i8 %byte, 0
  %real = sitofp i1 %x to float
  %back = fptosi float %real to i1
  %r = select i1 %back, float %real, float 2.0
  store float %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @switch(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp slt i8 %byte, 0
; CHECK-NEXT:   %0 = zext i1 %x to i32
; CHECK-NEXT:   switch i32 %0, label %done [
; CHECK-NEXT:     i32 1, label %set
; CHECK-NEXT:   ]
; CHECK-EMPTY:
; CHECK-NEXT: set:
; CHECK-NEXT:   store i8 1, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @switch(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp slt i8 %byte, 0
  switch i1 %x, label %done [
    i1 true, label %set
  ]
set:
  store i8 1, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

; CHECK-LABEL: define spir_kernel void @in_memory(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %slot = alloca i8, align 1
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp slt i8 %byte, 0
; CHECK-NEXT:   %1 = freeze i1 %x
; CHECK-NEXT:   %2 = zext i1 %1 to i8
; CHECK-NEXT:   store volatile i8 %2, ptr %slot, align 1
; CHECK-NEXT:   %3 = load volatile i8, ptr %slot, align 1
; CHECK-NEXT:   %r = and i8 %3, 1
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @in_memory(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %slot = alloca i1
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp slt i8 %byte, 0
  store volatile i1 %x, ptr %slot
  %y = load volatile i1, ptr %slot
  %r = zext i1 %y to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @masks(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %bytes = load <4 x i8>, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %x = icmp slt <4 x i8> %bytes, zeroinitializer
; CHECK-NEXT:   %y = icmp ugt <4 x i8> %bytes, splat (i8 64)
; CHECK-NEXT:   %1 = zext <4 x i1> %x to <4 x i8>
; CHECK-NEXT:   %2 = zext <4 x i1> %y to <4 x i8>
; CHECK-NEXT:   %differ = icmp ne <4 x i8> %1, %2
; CHECK-NEXT:   %3 = sext <4 x i1> %differ to <4 x i8>
; CHECK-NEXT:   %4 = sext <4 x i1> %x to <4 x i8>
; CHECK-NEXT:   %order = icmp sle <4 x i8> %3, %4
; CHECK-NEXT:   %r = sext <4 x i1> %order to <4 x i8>
; CHECK-NEXT:   store <4 x i8> %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @masks(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %bytes = load <4 x i8>, ptr addrspace(1) %in
  %x = icmp slt <4 x i8> %bytes, zeroinitializer
  %y = icmp ugt <4 x i8> %bytes, splat (i8 64)
  %differ = xor <4 x i1> %x, %y
  %order = icmp sle <4 x i1> %differ, %x
  %r = sext <4 x i1> %order to <4 x i8>
  store <4 x i8> %r, ptr addrspace(1) %out
  ret void
}
