; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define internal spir_func i1 @either(i1 %x, i1 %y) {
; CHECK-NEXT:   %r = select i1 %x, i1 true, i1 %y
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define internal spir_func i1 @either(i1 %x, i1 %y) {
  %r = or i1 %x, %y
  ret i1 %r
}

; CHECK-LABEL: define internal spir_func i8 @either_widened(i1 %x, i1 %y) {
; CHECK-NEXT:   %1 = select i1 %x, i1 true, i1 %y
; CHECK-NEXT:   %r = zext i1 %1 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define internal spir_func i8 @either_widened(i1 %x, i1 %y) {
  %left = zext i1 %x to i8
  %right = zext i1 %y to i8
  %r = or i8 %left, %right
  ret i8 %r
}

; CHECK-LABEL: define internal spir_func <4 x i1> @either_lane(<4 x i1> %x, <4 x i1> %y) {
; CHECK-NEXT:   %r = select <4 x i1> %x, <4 x i1> splat (i1 true), <4 x i1> %y
; CHECK-NEXT:   ret <4 x i1> %r
; CHECK-NEXT: }
define internal spir_func <4 x i1> @either_lane(<4 x i1> %x, <4 x i1> %y) {
  %r = or <4 x i1> %x, %y
  ret <4 x i1> %r
}

; CHECK-LABEL: define spir_kernel void @same_once_inlined(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp ugt i8 %byte, 32
; CHECK-NEXT:   %same = call spir_func i1 @either(i1 %x, i1 %x)
; CHECK-NEXT:   %odd = trunc i8 %byte to i1
; CHECK-NEXT:   %any = call spir_func i1 @either(i1 %same, i1 %odd)
; CHECK-NEXT:   %r = zext i1 %any to i8
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @same_once_inlined(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp ugt i8 %byte, 32
  %same = call spir_func i1 @either(i1 %x, i1 %x)
  %odd = trunc i8 %byte to i1
  %any = call spir_func i1 @either(i1 %same, i1 %odd)
  %r = zext i1 %any to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @widened(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp ugt i8 %byte, 32
; CHECK-NEXT:   %r = call spir_func i8 @either_widened(i1 %x, i1 %x)
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @widened(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp ugt i8 %byte, 32
  %r = call spir_func i8 @either_widened(i1 %x, i1 %x)
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @masks(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %bytes = load <4 x i8>, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %x = icmp ugt <4 x i8> %bytes, splat (i8 32)
; CHECK-NEXT:   %same = call spir_func <4 x i1> @either_lane(<4 x i1> %x, <4 x i1> %x)
; CHECK-NEXT:   %r = zext <4 x i1> %same to <4 x i8>
; CHECK-NEXT:   store <4 x i8> %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @masks(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %bytes = load <4 x i8>, ptr addrspace(1) %in
  %x = icmp ugt <4 x i8> %bytes, splat (i8 32)
  %same = call spir_func <4 x i1> @either_lane(<4 x i1> %x, <4 x i1> %x)
  %r = zext <4 x i1> %same to <4 x i8>
  store <4 x i8> %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @ordered(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp ugt i8 %byte, 32
; CHECK-NEXT:   %not = xor i1 %x, true
; CHECK-NEXT:   %1 = sext i1 %not to i8
; CHECK-NEXT:   %2 = sext i1 %x to i8
; CHECK-NEXT:   %below = icmp ule i8 %1, %2
; CHECK-NEXT:   %r = zext i1 %below to i8
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @ordered(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp ugt i8 %byte, 32
  %not = xor i1 %x, true
  %below = icmp ule i1 %not, %x
  %r = zext i1 %below to i8
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @magnitude(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %byte = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %x = icmp ugt i8 %byte, 32
; CHECK-NEXT:   %r = zext i1 %x to i32
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @magnitude(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %in
  %x = icmp ugt i8 %byte, 32
  %signed = sext i1 %x to i32
  %r = call i32 @llvm.abs(i32 %signed, i1 false)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @constants(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %word = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %pair = insertvalue { i32, i32 } zeroinitializer, i32 %word, 0
; CHECK-NEXT:   store { i32, i32 } %pair, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   store i32 0, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   store <2 x i32> <i32 0, i32 3>, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @constants(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %word = load i32, ptr addrspace(1) %in
  %pair = insertvalue { i32, i32 } zeroinitializer, i32 %word, 0
  store { i32, i32 } %pair, ptr addrspace(1) %in
  %r = and i32 512, 1
  store i32 %r, ptr addrspace(1) %in
  %lanes = and <2 x i32> <i32 512, i32 7>, splat (i32 3)
  store <2 x i32> %lanes, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @each_fold(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %word = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %sum0 = add i32 %word, -999996
; CHECK-NEXT:   %sum1 = add i32 %sum0, -1000010
; CHECK-NEXT:   %sum2 = add i32 %sum1, -7000021
; CHECK-NEXT:   %sum3 = add i32 %sum2, 5
; CHECK-NEXT:   %sum4 = add i32 %sum3, -1000001
; CHECK-NEXT:   %sum5 = add i32 %sum4, -1000006
; CHECK-NEXT:   %sum6 = add i32 %sum5, -128000384
; CHECK-NEXT:   %sum7 = add i32 %sum6, 33546619
; CHECK-NEXT:   %sum8 = add i32 %sum7, -7813
; CHECK-NEXT:   %sum9 = add i32 %sum8, 613423899
; CHECK-NEXT:   %sum10 = add i32 %sum9, 0
; CHECK-NEXT:   %sum11 = add i32 %sum10, -142857
; CHECK-NEXT:   %sum12 = add i32 %sum11, -4
; CHECK-NEXT:   store i32 %sum12, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @each_fold(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %word = load i32, ptr addrspace(1) %in
  %add = add i32 -1000003, 7
  %sum0 = add i32 %word, %add
  %sub = sub i32 -1000003, 7
  %sum1 = add i32 %sum0, %sub
  %mul = mul i32 -1000003, 7
  %sum2 = add i32 %sum1, %mul
  %and = and i32 -1000003, 7
  %sum3 = add i32 %sum2, %and
  %or = or i32 -1000003, 7
  %sum4 = add i32 %sum3, %or
  %xor = xor i32 -1000003, 7
  %sum5 = add i32 %sum4, %xor
  %shl = shl i32 -1000003, 7
  %sum6 = add i32 %sum5, %shl
  %lshr = lshr i32 -1000003, 7
  %sum7 = add i32 %sum6, %lshr
  %ashr = ashr i32 -1000003, 7
  %sum8 = add i32 %sum7, %ashr
  %udiv = udiv i32 -1000003, 7
  %sum9 = add i32 %sum8, %udiv
  %urem = urem i32 -1000003, 7
  %sum10 = add i32 %sum9, %urem
  %sdiv = sdiv i32 -1000003, 7
  %sum11 = add i32 %sum10, %sdiv
  %srem = srem i32 -1000003, 7
  %sum12 = add i32 %sum11, %srem
  store i32 %sum12, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @byte_lanes(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %bytes = load <16 x i8>, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %first = load i32, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %1 = freeze i32 %first
; CHECK-NEXT:   %2 = and i32 %1, 15
; CHECK-NEXT:   %3 = freeze <16 x i8> %bytes
; CHECK-NEXT:   %4 = bitcast <16 x i8> %3 to <4 x i32>
; CHECK-NEXT:   %5 = lshr i32 %2, 2
; CHECK-NEXT:   %6 = extractelement <4 x i32> %4, i32 %5
; CHECK-NEXT:   %7 = and i32 %1, 3
; CHECK-NEXT:   %8 = shl i32 %7, 3
; CHECK-NEXT:   %9 = lshr i32 %6, %8
; CHECK-NEXT:   %byte = trunc i32 %9 to i8
; CHECK-NEXT:   %three = shufflevector <16 x i8> %bytes, <16 x i8> poison, <3 x i32> <i32 4, i32 9, i32 1>
; CHECK-NEXT:   %mask = icmp slt <3 x i8> %three, zeroinitializer
; CHECK-NEXT:   %small = urem i32 %first, 3
; CHECK-NEXT:   %10 = freeze i32 %small
; CHECK-NEXT:   %11 = call i32 @llvm.umin.i32(i32 %10, i32 2)
; CHECK-NEXT:   %12 = shufflevector <3 x i1> %mask, <3 x i1> %mask, <4 x i32> <i32 0, i32 1, i32 2, i32 2>
; CHECK-NEXT:   %13 = freeze <4 x i1> %12
; CHECK-NEXT:   %14 = zext <4 x i1> %13 to <4 x i8>
; CHECK-NEXT:   %15 = bitcast <4 x i8> %14 to i32
; CHECK-NEXT:   %16 = shl i32 %11, 3
; CHECK-NEXT:   %17 = lshr i32 %15, %16
; CHECK-NEXT:   %18 = trunc i32 %17 to i8
; CHECK-NEXT:   %bit = and i8 %18, 1
; CHECK-NEXT:   %r = add i8 %byte, %bit
; CHECK-NEXT:   store i8 %r, ptr addrspace(1) %out, align 1
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @byte_lanes(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %bytes = load <16 x i8>, ptr addrspace(1) %in, align 1
  %first = load i32, ptr addrspace(1) %in, align 1
  %index = and i32 %first, 15
  %byte = extractelement <16 x i8> %bytes, i32 %index
  %three = shufflevector <16 x i8> %bytes, <16 x i8> poison, <3 x i32> <i32 4, i32 9, i32 1>
  %mask = icmp slt <3 x i8> %three, zeroinitializer
  %small = urem i32 %first, 3
  %flag = extractelement <3 x i1> %mask, i32 %small
  %bit = zext i1 %flag to i8
  %r = add i8 %byte, %bit
  store i8 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @array_of_structs(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %word = load i32, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %1 = insertvalue { i32 } poison, i32 0, 0
; CHECK-NEXT:   store { i32 } %1, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %2 = insertvalue { i32 } poison, i32 %word, 0
; CHECK-NEXT:   %3 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 4
; CHECK-NEXT:   store { i32 } %2, ptr addrspace(1) %3, align 4
; CHECK-NEXT:   %4 = extractvalue [2 x { i32 }] zeroinitializer, 0, 0
; CHECK-NEXT:   %5 = insertvalue { i32, [2 x { i32 }] } zeroinitializer, i32 %4, 1, 0, 0
; CHECK-NEXT:   %r = insertvalue { i32, [2 x { i32 }] } %5, i32 %word, 1, 1, 0
; CHECK-NEXT:   store { i32, [2 x { i32 }] } %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @array_of_structs(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %word = load i32, ptr addrspace(1) %in
  %array = insertvalue [2 x { i32 }] zeroinitializer, i32 %word, 1, 0
  store [2 x { i32 }] %array, ptr addrspace(1) %in
  %r = insertvalue { i32, [2 x { i32 }] } zeroinitializer, [2 x { i32 }] %array, 1
  store { i32, [2 x { i32 }] } %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @constant_counts(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   store <2 x i32> <i32 32, i32 26>, ptr addrspace(1) %in, align 8
; CHECK-NEXT:   store <2 x i32> <i32 32, i32 3>, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @constant_counts(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %leading = call <2 x i32> @llvm.ctlz(<2 x i32> <i32 0, i32 40>, i1 false)
  store <2 x i32> %leading, ptr addrspace(1) %in
  %trailing = call <2 x i32> @llvm.cttz(<2 x i32> <i32 0, i32 40>, i1 false)
  store <2 x i32> %trailing, ptr addrspace(1) %out
  ret void
}
