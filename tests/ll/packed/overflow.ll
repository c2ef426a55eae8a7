; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define <8 x i1> @uadd_overflow(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = add i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %p.part0 = xor i32 %5, %7
; CHECK-NEXT:   %8 = xor i32 %p.part0, -1
; CHECK-NEXT:   %9 = xor i32 %8, %1
; CHECK-NEXT:   %10 = and i32 %9, %6
; CHECK-NEXT:   %11 = xor i32 %1, %10
; CHECK-NEXT:   %12 = and i32 %11, -2004318072
; CHECK-NEXT:   %13 = lshr i32 %12, 3
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 404232216
; CHECK-NEXT:   %16 = mul i32 %15, 266305
; CHECK-NEXT:   %17 = lshr i32 %16, 21
; CHECK-NEXT:   %18 = trunc i32 %17 to i8
; CHECK-NEXT:   %19 = insertelement <8 x i8> poison, i8 %18, i32 0
; CHECK-NEXT:   %20 = shufflevector <8 x i8> %19, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %21 = and <8 x i8> %20, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %21, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %p.part1
; CHECK-NEXT: }
define <8 x i1> @uadd_overflow(<8 x i4> %x, <8 x i4> %y) {
  %p = call {<8 x i4>, <8 x i1>} @llvm.uadd.with.overflow(<8 x i4> %x, <8 x i4> %y)
  %r = extractvalue {<8 x i4>, <8 x i1>} %p, 1
  ret <8 x i1> %r
}

; CHECK-LABEL: define <8 x i1> @sadd_overflow(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = add i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %p.part0 = xor i32 %5, %7
; CHECK-NEXT:   %8 = xor i32 %1, %p.part0
; CHECK-NEXT:   %9 = xor i32 %2, %p.part0
; CHECK-NEXT:   %10 = and i32 %8, %9
; CHECK-NEXT:   %11 = and i32 %10, -2004318072
; CHECK-NEXT:   %12 = lshr i32 %11, 3
; CHECK-NEXT:   %13 = or i32 %11, %12
; CHECK-NEXT:   %14 = and i32 %13, 404232216
; CHECK-NEXT:   %15 = mul i32 %14, 266305
; CHECK-NEXT:   %16 = lshr i32 %15, 21
; CHECK-NEXT:   %17 = trunc i32 %16 to i8
; CHECK-NEXT:   %18 = insertelement <8 x i8> poison, i8 %17, i32 0
; CHECK-NEXT:   %19 = shufflevector <8 x i8> %18, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %20 = and <8 x i8> %19, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %20, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %p.part1
; CHECK-NEXT: }
define <8 x i1> @sadd_overflow(<8 x i4> %x, <8 x i4> %y) {
  %p = call {<8 x i4>, <8 x i1>} @llvm.sadd.with.overflow(<8 x i4> %x, <8 x i4> %y)
  %r = extractvalue {<8 x i4>, <8 x i1>} %p, 1
  ret <8 x i1> %r
}

; CHECK-LABEL: define <8 x i1> @usub_overflow(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = or i32 %1, -2004318072
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = xor i32 %6, -1
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %p.part0 = xor i32 %5, %8
; CHECK-NEXT:   %9 = xor i32 %2, %p.part0
; CHECK-NEXT:   %10 = and i32 %9, %6
; CHECK-NEXT:   %11 = xor i32 %p.part0, %10
; CHECK-NEXT:   %12 = and i32 %11, -2004318072
; CHECK-NEXT:   %13 = lshr i32 %12, 3
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 404232216
; CHECK-NEXT:   %16 = mul i32 %15, 266305
; CHECK-NEXT:   %17 = lshr i32 %16, 21
; CHECK-NEXT:   %18 = trunc i32 %17 to i8
; CHECK-NEXT:   %19 = insertelement <8 x i8> poison, i8 %18, i32 0
; CHECK-NEXT:   %20 = shufflevector <8 x i8> %19, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %21 = and <8 x i8> %20, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %21, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %p.part1
; CHECK-NEXT: }
define <8 x i1> @usub_overflow(<8 x i4> %x, <8 x i4> %y) {
  %p = call {<8 x i4>, <8 x i1>} @llvm.usub.with.overflow(<8 x i4> %x, <8 x i4> %y)
  %r = extractvalue {<8 x i4>, <8 x i1>} %p, 1
  ret <8 x i1> %r
}

; CHECK-LABEL: define <8 x i1> @ssub_overflow(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = or i32 %1, -2004318072
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = xor i32 %6, -1
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %p.part0 = xor i32 %5, %8
; CHECK-NEXT:   %9 = xor i32 %1, %p.part0
; CHECK-NEXT:   %10 = xor i32 %2, %1
; CHECK-NEXT:   %11 = and i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %11, -2004318072
; CHECK-NEXT:   %13 = lshr i32 %12, 3
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 404232216
; CHECK-NEXT:   %16 = mul i32 %15, 266305
; CHECK-NEXT:   %17 = lshr i32 %16, 21
; CHECK-NEXT:   %18 = trunc i32 %17 to i8
; CHECK-NEXT:   %19 = insertelement <8 x i8> poison, i8 %18, i32 0
; CHECK-NEXT:   %20 = shufflevector <8 x i8> %19, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %21 = and <8 x i8> %20, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %21, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %p.part1
; CHECK-NEXT: }
define <8 x i1> @ssub_overflow(<8 x i4> %x, <8 x i4> %y) {
  %p = call {<8 x i4>, <8 x i1>} @llvm.ssub.with.overflow(<8 x i4> %x, <8 x i4> %y)
  %r = extractvalue {<8 x i4>, <8 x i1>} %p, 1
  ret <8 x i1> %r
}

; CHECK-LABEL: define i32 @uadd_sat(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = add i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %8 = xor i32 %5, %7
; CHECK-NEXT:   %9 = xor i32 %8, -1
; CHECK-NEXT:   %10 = xor i32 %9, %1
; CHECK-NEXT:   %11 = and i32 %10, %6
; CHECK-NEXT:   %12 = xor i32 %1, %11
; CHECK-NEXT:   %13 = and i32 %12, -2004318072
; CHECK-NEXT:   %14 = shl i32 %13, 1
; CHECK-NEXT:   %15 = lshr i32 %13, 3
; CHECK-NEXT:   %16 = sub i32 %14, %15
; CHECK-NEXT:   %r = or i32 %8, %16
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @uadd_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.uadd.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @sadd_sat(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %1, 2004318071
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = add i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %8 = xor i32 %5, %7
; CHECK-NEXT:   %9 = xor i32 %1, %8
; CHECK-NEXT:   %10 = xor i32 %2, %8
; CHECK-NEXT:   %11 = and i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %11, -2004318072
; CHECK-NEXT:   %13 = lshr i32 %1, 3
; CHECK-NEXT:   %14 = and i32 %13, 286331153
; CHECK-NEXT:   %15 = add i32 %14, 2004318071
; CHECK-NEXT:   %16 = shl i32 %12, 1
; CHECK-NEXT:   %17 = lshr i32 %12, 3
; CHECK-NEXT:   %18 = sub i32 %16, %17
; CHECK-NEXT:   %19 = xor i32 %15, %8
; CHECK-NEXT:   %20 = and i32 %19, %18
; CHECK-NEXT:   %r = xor i32 %8, %20
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @sadd_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.sadd.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @usub_sat(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = shl i32 %8, 1
; CHECK-NEXT:   %10 = lshr i32 %8, 3
; CHECK-NEXT:   %11 = sub i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %1, %11
; CHECK-NEXT:   %13 = and i32 %2, %11
; CHECK-NEXT:   %r = sub i32 %12, %13
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @usub_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.usub.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @ssub_sat(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = or i32 %1, -2004318072
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = xor i32 %6, -1
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = xor i32 %5, %8
; CHECK-NEXT:   %10 = xor i32 %1, %9
; CHECK-NEXT:   %11 = xor i32 %2, %1
; CHECK-NEXT:   %12 = and i32 %10, %11
; CHECK-NEXT:   %13 = and i32 %12, -2004318072
; CHECK-NEXT:   %14 = lshr i32 %1, 3
; CHECK-NEXT:   %15 = and i32 %14, 286331153
; CHECK-NEXT:   %16 = add i32 %15, 2004318071
; CHECK-NEXT:   %17 = shl i32 %13, 1
; CHECK-NEXT:   %18 = lshr i32 %13, 3
; CHECK-NEXT:   %19 = sub i32 %17, %18
; CHECK-NEXT:   %20 = xor i32 %16, %9
; CHECK-NEXT:   %21 = and i32 %20, %19
; CHECK-NEXT:   %r = xor i32 %9, %21
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @ssub_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.ssub.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @sshl_sat(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = and i32 %2, 286331153
; CHECK-NEXT:   %4 = mul i32 %3, 15
; CHECK-NEXT:   %5 = shl i32 %1, 1
; CHECK-NEXT:   %6 = xor i32 %1, %5
; CHECK-NEXT:   %7 = and i32 %6, %4
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = and i32 %5, -286331154
; CHECK-NEXT:   %10 = xor i32 %9, %1
; CHECK-NEXT:   %11 = and i32 %10, %4
; CHECK-NEXT:   %12 = xor i32 %1, %11
; CHECK-NEXT:   %13 = lshr i32 %2, 1
; CHECK-NEXT:   %14 = and i32 %13, 286331153
; CHECK-NEXT:   %15 = mul i32 %14, 15
; CHECK-NEXT:   %16 = shl i32 %12, 1
; CHECK-NEXT:   %17 = xor i32 %12, %16
; CHECK-NEXT:   %18 = and i32 %17, %15
; CHECK-NEXT:   %19 = and i32 %18, -858993460
; CHECK-NEXT:   %20 = or i32 %8, %19
; CHECK-NEXT:   %21 = shl i32 %12, 2
; CHECK-NEXT:   %22 = and i32 %21, -858993460
; CHECK-NEXT:   %23 = xor i32 %22, %12
; CHECK-NEXT:   %24 = and i32 %23, %15
; CHECK-NEXT:   %25 = xor i32 %12, %24
; CHECK-NEXT:   %26 = and i32 %20, 2004318071
; CHECK-NEXT:   %27 = add i32 %26, 2004318071
; CHECK-NEXT:   %28 = or i32 %27, %20
; CHECK-NEXT:   %29 = and i32 %28, -2004318072
; CHECK-NEXT:   %30 = lshr i32 %1, 3
; CHECK-NEXT:   %31 = and i32 %30, 286331153
; CHECK-NEXT:   %32 = add i32 %31, 2004318071
; CHECK-NEXT:   %33 = shl i32 %29, 1
; CHECK-NEXT:   %34 = lshr i32 %29, 3
; CHECK-NEXT:   %35 = sub i32 %33, %34
; CHECK-NEXT:   %36 = xor i32 %32, %25
; CHECK-NEXT:   %37 = and i32 %36, %35
; CHECK-NEXT:   %r = xor i32 %25, %37
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @sshl_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.sshl.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i8 @umul_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %1, 3
; CHECK-NEXT:   %4 = and i8 %2, 3
; CHECK-NEXT:   %5 = mul i8 %3, %4
; CHECK-NEXT:   %6 = and i8 %1, 48
; CHECK-NEXT:   %7 = lshr i8 %2, 4
; CHECK-NEXT:   %8 = and i8 %7, 3
; CHECK-NEXT:   %9 = mul i8 %6, %8
; CHECK-NEXT:   %10 = or i8 %5, %9
; CHECK-NEXT:   %11 = lshr i8 %10, 2
; CHECK-NEXT:   %12 = and i8 %11, 51
; CHECK-NEXT:   %13 = lshr i8 %1, 2
; CHECK-NEXT:   %14 = lshr i8 %2, 2
; CHECK-NEXT:   %15 = and i8 %13, 3
; CHECK-NEXT:   %16 = and i8 %14, 3
; CHECK-NEXT:   %17 = mul i8 %15, %16
; CHECK-NEXT:   %18 = and i8 %13, 48
; CHECK-NEXT:   %19 = lshr i8 %2, 6
; CHECK-NEXT:   %20 = mul i8 %18, %19
; CHECK-NEXT:   %21 = or i8 %17, %20
; CHECK-NEXT:   %22 = lshr i8 %21, 2
; CHECK-NEXT:   %23 = and i8 %22, 51
; CHECK-NEXT:   %24 = shl i8 %23, 2
; CHECK-NEXT:   %25 = or i8 %12, %24
; CHECK-NEXT:   %26 = and i8 %25, 85
; CHECK-NEXT:   %27 = add i8 %26, 85
; CHECK-NEXT:   %28 = or i8 %27, %25
; CHECK-NEXT:   %29 = and i8 %28, -86
; CHECK-NEXT:   %30 = lshr i8 %29, 1
; CHECK-NEXT:   %31 = or i8 %29, %30
; CHECK-NEXT:   %32 = and i8 %31, 102
; CHECK-NEXT:   %33 = lshr i8 %32, 2
; CHECK-NEXT:   %34 = or i8 %32, %33
; CHECK-NEXT:   %35 = and i8 %34, 30
; CHECK-NEXT:   %r = lshr i8 %35, 1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @umul_overflow(<4 x i2> %x, <4 x i2> %y) {
  %p = call { <4 x i2>, <4 x i1> } @llvm.umul.with.overflow(<4 x i2> %x, <4 x i2> %y)
  %m = extractvalue { <4 x i2>, <4 x i1> } %p, 1
  %r = bitcast <4 x i1> %m to i4
  ret i4 %r
}

; CHECK-LABEL: define i8 @smul_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %1, -86
; CHECK-NEXT:   %4 = shl i8 %3, 1
; CHECK-NEXT:   %5 = lshr i8 %3, 1
; CHECK-NEXT:   %6 = sub i8 %4, %5
; CHECK-NEXT:   %7 = xor i8 %1, %6
; CHECK-NEXT:   %8 = add i8 %7, %5
; CHECK-NEXT:   %9 = and i8 %2, -86
; CHECK-NEXT:   %10 = shl i8 %9, 1
; CHECK-NEXT:   %11 = lshr i8 %9, 1
; CHECK-NEXT:   %12 = sub i8 %10, %11
; CHECK-NEXT:   %13 = xor i8 %2, %12
; CHECK-NEXT:   %14 = add i8 %13, %11
; CHECK-NEXT:   %15 = and i8 %8, 3
; CHECK-NEXT:   %16 = and i8 %14, 3
; CHECK-NEXT:   %17 = mul i8 %15, %16
; CHECK-NEXT:   %18 = and i8 %8, 48
; CHECK-NEXT:   %19 = lshr i8 %14, 4
; CHECK-NEXT:   %20 = and i8 %19, 3
; CHECK-NEXT:   %21 = mul i8 %18, %20
; CHECK-NEXT:   %22 = or i8 %17, %21
; CHECK-NEXT:   %23 = and i8 %22, 51
; CHECK-NEXT:   %24 = lshr i8 %22, 2
; CHECK-NEXT:   %25 = and i8 %24, 51
; CHECK-NEXT:   %26 = lshr i8 %8, 2
; CHECK-NEXT:   %27 = lshr i8 %14, 2
; CHECK-NEXT:   %28 = and i8 %26, 3
; CHECK-NEXT:   %29 = and i8 %27, 3
; CHECK-NEXT:   %30 = mul i8 %28, %29
; CHECK-NEXT:   %31 = and i8 %26, 48
; CHECK-NEXT:   %32 = lshr i8 %14, 6
; CHECK-NEXT:   %33 = mul i8 %31, %32
; CHECK-NEXT:   %34 = or i8 %30, %33
; CHECK-NEXT:   %35 = and i8 %34, 51
; CHECK-NEXT:   %36 = lshr i8 %34, 2
; CHECK-NEXT:   %37 = and i8 %36, 51
; CHECK-NEXT:   %38 = shl i8 %35, 2
; CHECK-NEXT:   %39 = or i8 %23, %38
; CHECK-NEXT:   %40 = shl i8 %37, 2
; CHECK-NEXT:   %41 = or i8 %25, %40
; CHECK-NEXT:   %42 = xor i8 %1, %2
; CHECK-NEXT:   %43 = and i8 %42, -86
; CHECK-NEXT:   %44 = shl i8 %43, 1
; CHECK-NEXT:   %45 = lshr i8 %43, 1
; CHECK-NEXT:   %46 = sub i8 %44, %45
; CHECK-NEXT:   %47 = xor i8 %39, %46
; CHECK-NEXT:   %48 = or i8 %47, -86
; CHECK-NEXT:   %49 = and i8 %46, 85
; CHECK-NEXT:   %50 = sub i8 %48, %49
; CHECK-NEXT:   %51 = xor i8 %47, %46
; CHECK-NEXT:   %52 = xor i8 %51, -1
; CHECK-NEXT:   %53 = and i8 %52, -86
; CHECK-NEXT:   %p.part0 = xor i8 %50, %53
; CHECK-NEXT:   %54 = xor i8 %p.part0, %43
; CHECK-NEXT:   %55 = and i8 %39, 85
; CHECK-NEXT:   %56 = add i8 %55, 85
; CHECK-NEXT:   %57 = or i8 %56, %39
; CHECK-NEXT:   %58 = and i8 %57, -86
; CHECK-NEXT:   %59 = and i8 %54, %58
; CHECK-NEXT:   %60 = and i8 %41, 85
; CHECK-NEXT:   %61 = add i8 %60, 85
; CHECK-NEXT:   %62 = or i8 %61, %41
; CHECK-NEXT:   %63 = and i8 %62, -86
; CHECK-NEXT:   %64 = or i8 %63, %59
; CHECK-NEXT:   %65 = lshr i8 %64, 1
; CHECK-NEXT:   %66 = or i8 %64, %65
; CHECK-NEXT:   %67 = and i8 %66, 102
; CHECK-NEXT:   %68 = lshr i8 %67, 2
; CHECK-NEXT:   %69 = or i8 %67, %68
; CHECK-NEXT:   %70 = and i8 %69, 30
; CHECK-NEXT:   %r = lshr i8 %70, 1
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @smul_overflow(<4 x i2> %x, <4 x i2> %y) {
  %p = call { <4 x i2>, <4 x i1> } @llvm.smul.with.overflow(<4 x i2> %x, <4 x i2> %y)
  %m = extractvalue { <4 x i2>, <4 x i1> } %p, 1
  %r = bitcast <4 x i1> %m to i4
  ret i4 %r
}
