; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define <8 x i1> @icmp_eq(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = and i32 %3, 2004318071
; CHECK-NEXT:   %5 = add i32 %4, 2004318071
; CHECK-NEXT:   %6 = or i32 %5, %3
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %8 = xor i32 %7, -2004318072
; CHECK-NEXT:   %9 = lshr i32 %8, 3
; CHECK-NEXT:   %10 = lshr i32 %8, 6
; CHECK-NEXT:   %11 = or i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %11, 50529027
; CHECK-NEXT:   %13 = lshr i32 %12, 6
; CHECK-NEXT:   %14 = or i32 %12, %13
; CHECK-NEXT:   %15 = and i32 %14, 983055
; CHECK-NEXT:   %16 = lshr i32 %15, 12
; CHECK-NEXT:   %17 = or i32 %15, %16
; CHECK-NEXT:   %18 = trunc i32 %17 to i8
; CHECK-NEXT:   %19 = insertelement <8 x i8> poison, i8 %18, i32 0
; CHECK-NEXT:   %20 = shufflevector <8 x i8> %19, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %21 = and <8 x i8> %20, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %r = icmp ne <8 x i8> %21, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %r
; CHECK-NEXT: }
define <8 x i1> @icmp_eq(<8 x i4> %x, <8 x i4> %y) {
  %r = icmp eq <8 x i4> %x, %y
  ret <8 x i1> %r
}

; CHECK-LABEL: define <8 x i1> @icmp_ult(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = or i32 %1, -2004318072
; CHECK-NEXT:   %5 = and i32 %2, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %1, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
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
; CHECK-NEXT:   %r = icmp ne <8 x i8> %24, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %r
; CHECK-NEXT: }
define <8 x i1> @icmp_ult(<8 x i4> %x, <8 x i4> %y) {
  %r = icmp ult <8 x i4> %x, %y
  ret <8 x i1> %r
}

; CHECK-LABEL: define <8 x i1> @icmp_sge(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = or i32 %1, -2004318072
; CHECK-NEXT:   %5 = and i32 %2, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %2, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = lshr i32 %10, 3
; CHECK-NEXT:   %12 = lshr i32 %10, 6
; CHECK-NEXT:   %13 = or i32 %11, %12
; CHECK-NEXT:   %14 = and i32 %13, 50529027
; CHECK-NEXT:   %15 = lshr i32 %14, 6
; CHECK-NEXT:   %16 = or i32 %14, %15
; CHECK-NEXT:   %17 = and i32 %16, 983055
; CHECK-NEXT:   %18 = lshr i32 %17, 12
; CHECK-NEXT:   %19 = or i32 %17, %18
; CHECK-NEXT:   %20 = trunc i32 %19 to i8
; CHECK-NEXT:   %21 = insertelement <8 x i8> poison, i8 %20, i32 0
; CHECK-NEXT:   %22 = shufflevector <8 x i8> %21, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %23 = and <8 x i8> %22, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %r = icmp ne <8 x i8> %23, zeroinitializer
; CHECK-NEXT:   ret <8 x i1> %r
; CHECK-NEXT: }
define <8 x i1> @icmp_sge(<8 x i4> %x, <8 x i4> %y) {
  %r = icmp sge <8 x i4> %x, %y
  ret <8 x i1> %r
}

; CHECK-LABEL: define i32 @umin(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = or i32 %1, -2004318072
; CHECK-NEXT:   %5 = and i32 %2, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %1, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = shl i32 %10, 1
; CHECK-NEXT:   %12 = lshr i32 %10, 3
; CHECK-NEXT:   %13 = sub i32 %11, %12
; CHECK-NEXT:   %14 = xor i32 %2, %1
; CHECK-NEXT:   %15 = and i32 %14, %13
; CHECK-NEXT:   %r = xor i32 %1, %15
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @umin(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.umin(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @smax(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = or i32 %1, -2004318072
; CHECK-NEXT:   %5 = and i32 %2, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %2, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = shl i32 %10, 1
; CHECK-NEXT:   %12 = lshr i32 %10, 3
; CHECK-NEXT:   %13 = sub i32 %11, %12
; CHECK-NEXT:   %14 = and i32 %3, %13
; CHECK-NEXT:   %r = xor i32 %2, %14
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @smax(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i4> @llvm.smax(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @ucmp(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %2, %1
; CHECK-NEXT:   %4 = or i32 %2, -2004318072
; CHECK-NEXT:   %5 = and i32 %1, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %2, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = xor i32 %10, -2004318072
; CHECK-NEXT:   %12 = lshr i32 %11, 3
; CHECK-NEXT:   %13 = xor i32 %1, %2
; CHECK-NEXT:   %14 = or i32 %1, -2004318072
; CHECK-NEXT:   %15 = and i32 %2, 2004318071
; CHECK-NEXT:   %16 = sub i32 %14, %15
; CHECK-NEXT:   %17 = xor i32 %1, %16
; CHECK-NEXT:   %18 = and i32 %17, %13
; CHECK-NEXT:   %19 = xor i32 %16, %18
; CHECK-NEXT:   %20 = and i32 %19, -2004318072
; CHECK-NEXT:   %21 = xor i32 %20, -2004318072
; CHECK-NEXT:   %22 = shl i32 %21, 1
; CHECK-NEXT:   %23 = lshr i32 %21, 3
; CHECK-NEXT:   %24 = sub i32 %22, %23
; CHECK-NEXT:   %25 = or i32 %12, %24
; CHECK-NEXT:   %26 = and i32 %25, 117901063
; CHECK-NEXT:   %27 = and i32 %25, 1886417008
; CHECK-NEXT:   %28 = lshr i32 %27, 1
; CHECK-NEXT:   %29 = or i32 %26, %28
; CHECK-NEXT:   %30 = and i32 %29, 4128831
; CHECK-NEXT:   %31 = and i32 %29, 1056980736
; CHECK-NEXT:   %32 = lshr i32 %31, 2
; CHECK-NEXT:   %33 = or i32 %30, %32
; CHECK-NEXT:   %34 = and i32 %33, 4095
; CHECK-NEXT:   %35 = and i32 %33, 268369920
; CHECK-NEXT:   %36 = lshr i32 %35, 4
; CHECK-NEXT:   %r = or i32 %34, %36
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i3> @ucmp(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i3> @llvm.ucmp(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i3> %r
}

; CHECK-LABEL: define i32 @scmp(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %2, %1
; CHECK-NEXT:   %4 = or i32 %2, -2004318072
; CHECK-NEXT:   %5 = and i32 %1, 2004318071
; CHECK-NEXT:   %6 = sub i32 %4, %5
; CHECK-NEXT:   %7 = xor i32 %1, %6
; CHECK-NEXT:   %8 = and i32 %7, %3
; CHECK-NEXT:   %9 = xor i32 %6, %8
; CHECK-NEXT:   %10 = and i32 %9, -2004318072
; CHECK-NEXT:   %11 = xor i32 %10, -2004318072
; CHECK-NEXT:   %12 = lshr i32 %11, 3
; CHECK-NEXT:   %13 = xor i32 %1, %2
; CHECK-NEXT:   %14 = or i32 %1, -2004318072
; CHECK-NEXT:   %15 = and i32 %2, 2004318071
; CHECK-NEXT:   %16 = sub i32 %14, %15
; CHECK-NEXT:   %17 = xor i32 %2, %16
; CHECK-NEXT:   %18 = and i32 %17, %13
; CHECK-NEXT:   %19 = xor i32 %16, %18
; CHECK-NEXT:   %20 = and i32 %19, -2004318072
; CHECK-NEXT:   %21 = xor i32 %20, -2004318072
; CHECK-NEXT:   %22 = shl i32 %21, 1
; CHECK-NEXT:   %23 = lshr i32 %21, 3
; CHECK-NEXT:   %24 = sub i32 %22, %23
; CHECK-NEXT:   %25 = or i32 %12, %24
; CHECK-NEXT:   %26 = and i32 %25, 117901063
; CHECK-NEXT:   %27 = and i32 %25, 1886417008
; CHECK-NEXT:   %28 = lshr i32 %27, 1
; CHECK-NEXT:   %29 = or i32 %26, %28
; CHECK-NEXT:   %30 = and i32 %29, 4128831
; CHECK-NEXT:   %31 = and i32 %29, 1056980736
; CHECK-NEXT:   %32 = lshr i32 %31, 2
; CHECK-NEXT:   %33 = or i32 %30, %32
; CHECK-NEXT:   %34 = and i32 %33, 4095
; CHECK-NEXT:   %35 = and i32 %33, 268369920
; CHECK-NEXT:   %36 = lshr i32 %35, 4
; CHECK-NEXT:   %r = or i32 %34, %36
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i3> @scmp(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i3> @llvm.scmp(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i3> %r
}
