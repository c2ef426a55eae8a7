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
; CHECK-NEXT:   %14 = lshr i32 %12, 6
; CHECK-NEXT:   %15 = or i32 %13, %14
; CHECK-NEXT:   %16 = and i32 %15, 50529027
; CHECK-NEXT:   %17 = lshr i32 %16, 6
; CHECK-NEXT:   %18 = or i32 %16, %17
; CHECK-NEXT:   %19 = and i32 %18, 983055
; CHECK-NEXT:   %20 = lshr i32 %19, 12
; CHECK-NEXT:   %21 = or i32 %19, %20
; CHECK-NEXT:   %22 = trunc i32 %21 to i8
; CHECK-NEXT:   %23 = insertelement <8 x i8> poison, i8 %22, i32 0
; CHECK-NEXT:   %24 = shufflevector <8 x i8> %23, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %25 = and <8 x i8> %24, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %25, zeroinitializer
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
; CHECK-NEXT:   %13 = lshr i32 %11, 6
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 50529027
; CHECK-NEXT:   %16 = lshr i32 %15, 6
; CHECK-NEXT:   %17 = or i32 %15, %16
; CHECK-NEXT:   %18 = and i32 %17, 983055
; CHECK-NEXT:   %19 = lshr i32 %18, 12
; CHECK-NEXT:   %20 = or i32 %18, %19
; CHECK-NEXT:   %21 = trunc i32 %20 to i8
; CHECK-NEXT:   %22 = insertelement <8 x i8> poison, i8 %21, i32 0
; CHECK-NEXT:   %23 = shufflevector <8 x i8> %22, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %24 = and <8 x i8> %23, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %24, zeroinitializer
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
; CHECK-NEXT:   %7 = xor i32 %1, %5
; CHECK-NEXT:   %8 = and i32 %7, %6
; CHECK-NEXT:   %9 = xor i32 %5, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = xor i32 %10, -2004318072
; CHECK-NEXT:   %12 = lshr i32 %11, 3
; CHECK-NEXT:   %13 = lshr i32 %11, 6
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 50529027
; CHECK-NEXT:   %16 = lshr i32 %15, 6
; CHECK-NEXT:   %17 = or i32 %15, %16
; CHECK-NEXT:   %18 = and i32 %17, 983055
; CHECK-NEXT:   %19 = lshr i32 %18, 12
; CHECK-NEXT:   %20 = or i32 %18, %19
; CHECK-NEXT:   %21 = trunc i32 %20 to i8
; CHECK-NEXT:   %22 = insertelement <8 x i8> poison, i8 %21, i32 0
; CHECK-NEXT:   %23 = shufflevector <8 x i8> %22, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %24 = and <8 x i8> %23, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %24, zeroinitializer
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
; CHECK-NEXT:   %14 = lshr i32 %12, 6
; CHECK-NEXT:   %15 = or i32 %13, %14
; CHECK-NEXT:   %16 = and i32 %15, 50529027
; CHECK-NEXT:   %17 = lshr i32 %16, 6
; CHECK-NEXT:   %18 = or i32 %16, %17
; CHECK-NEXT:   %19 = and i32 %18, 983055
; CHECK-NEXT:   %20 = lshr i32 %19, 12
; CHECK-NEXT:   %21 = or i32 %19, %20
; CHECK-NEXT:   %22 = trunc i32 %21 to i8
; CHECK-NEXT:   %23 = insertelement <8 x i8> poison, i8 %22, i32 0
; CHECK-NEXT:   %24 = shufflevector <8 x i8> %23, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %25 = and <8 x i8> %24, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %p.part1 = icmp ne <8 x i8> %25, zeroinitializer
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
; CHECK-NEXT:   %3 = or i32 %1, -2004318072
; CHECK-NEXT:   %4 = and i32 %2, 2004318071
; CHECK-NEXT:   %5 = sub i32 %3, %4
; CHECK-NEXT:   %6 = xor i32 %1, %2
; CHECK-NEXT:   %7 = xor i32 %6, -1
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = xor i32 %5, %8
; CHECK-NEXT:   %10 = xor i32 %1, %5
; CHECK-NEXT:   %11 = and i32 %10, %6
; CHECK-NEXT:   %12 = xor i32 %5, %11
; CHECK-NEXT:   %13 = and i32 %12, -2004318072
; CHECK-NEXT:   %14 = shl i32 %13, 1
; CHECK-NEXT:   %15 = lshr i32 %13, 3
; CHECK-NEXT:   %16 = sub i32 %14, %15
; CHECK-NEXT:   %r = and i32 %9, %16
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
; CHECK-NEXT:   %6 = and i32 %5, -286331154
; CHECK-NEXT:   %7 = xor i32 %6, %1
; CHECK-NEXT:   %8 = and i32 %7, %4
; CHECK-NEXT:   %9 = xor i32 %1, %8
; CHECK-NEXT:   %10 = lshr i32 %2, 1
; CHECK-NEXT:   %11 = and i32 %10, 286331153
; CHECK-NEXT:   %12 = mul i32 %11, 15
; CHECK-NEXT:   %13 = shl i32 %9, 2
; CHECK-NEXT:   %14 = and i32 %13, -858993460
; CHECK-NEXT:   %15 = xor i32 %14, %9
; CHECK-NEXT:   %16 = and i32 %15, %12
; CHECK-NEXT:   %17 = xor i32 %9, %16
; CHECK-NEXT:   %18 = lshr i32 %17, 1
; CHECK-NEXT:   %19 = and i32 %18, 2004318071
; CHECK-NEXT:   %20 = and i32 %17, -2004318072
; CHECK-NEXT:   %21 = or i32 %19, %20
; CHECK-NEXT:   %22 = xor i32 %21, %17
; CHECK-NEXT:   %23 = and i32 %22, %4
; CHECK-NEXT:   %24 = xor i32 %17, %23
; CHECK-NEXT:   %25 = lshr i32 %24, 2
; CHECK-NEXT:   %26 = and i32 %25, 858993459
; CHECK-NEXT:   %27 = and i32 %24, -2004318072
; CHECK-NEXT:   %28 = shl i32 %27, 1
; CHECK-NEXT:   %29 = lshr i32 %27, 1
; CHECK-NEXT:   %30 = sub i32 %28, %29
; CHECK-NEXT:   %31 = or i32 %26, %30
; CHECK-NEXT:   %32 = xor i32 %31, %24
; CHECK-NEXT:   %33 = and i32 %32, %12
; CHECK-NEXT:   %34 = xor i32 %24, %33
; CHECK-NEXT:   %35 = xor i32 %34, %1
; CHECK-NEXT:   %36 = and i32 %35, 2004318071
; CHECK-NEXT:   %37 = add i32 %36, 2004318071
; CHECK-NEXT:   %38 = or i32 %37, %35
; CHECK-NEXT:   %39 = and i32 %38, -2004318072
; CHECK-NEXT:   %40 = lshr i32 %1, 3
; CHECK-NEXT:   %41 = and i32 %40, 286331153
; CHECK-NEXT:   %42 = add i32 %41, 2004318071
; CHECK-NEXT:   %43 = shl i32 %39, 1
; CHECK-NEXT:   %44 = lshr i32 %39, 3
; CHECK-NEXT:   %45 = sub i32 %43, %44
; CHECK-NEXT:   %46 = xor i32 %42, %17
; CHECK-NEXT:   %47 = and i32 %46, %45
; CHECK-NEXT:   %r = xor i32 %17, %47
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @sshl_sat(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.sshl.sat(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}
