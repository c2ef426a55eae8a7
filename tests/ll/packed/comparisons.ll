; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define <8 x i1> @icmp_eq(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = sub i32 %5, %3
; CHECK-NEXT:   %7 = and i32 %6, -2004318072
; CHECK-NEXT:   %8 = lshr i32 %7, 3
; CHECK-NEXT:   %9 = or i32 %7, %8
; CHECK-NEXT:   %10 = and i32 %9, 404232216
; CHECK-NEXT:   %11 = mul i32 %10, 266305
; CHECK-NEXT:   %12 = lshr i32 %11, 21
; CHECK-NEXT:   %13 = trunc i32 %12 to i8
; CHECK-NEXT:   %14 = insertelement <8 x i8> poison, i8 %13, i32 0
; CHECK-NEXT:   %15 = shufflevector <8 x i8> %14, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %16 = and <8 x i8> %15, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %r = icmp ne <8 x i8> %16, zeroinitializer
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = xor i32 %8, -2004318072
; CHECK-NEXT:   %10 = lshr i32 %9, 3
; CHECK-NEXT:   %11 = or i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %11, 404232216
; CHECK-NEXT:   %13 = mul i32 %12, 266305
; CHECK-NEXT:   %14 = lshr i32 %13, 21
; CHECK-NEXT:   %15 = trunc i32 %14 to i8
; CHECK-NEXT:   %16 = insertelement <8 x i8> poison, i8 %15, i32 0
; CHECK-NEXT:   %17 = shufflevector <8 x i8> %16, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %18 = and <8 x i8> %17, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %r = icmp ne <8 x i8> %18, zeroinitializer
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = xor i32 %7, %3
; CHECK-NEXT:   %9 = and i32 %8, -2004318072
; CHECK-NEXT:   %10 = lshr i32 %9, 3
; CHECK-NEXT:   %11 = or i32 %9, %10
; CHECK-NEXT:   %12 = and i32 %11, 404232216
; CHECK-NEXT:   %13 = mul i32 %12, 266305
; CHECK-NEXT:   %14 = lshr i32 %13, 21
; CHECK-NEXT:   %15 = trunc i32 %14 to i8
; CHECK-NEXT:   %16 = insertelement <8 x i8> poison, i8 %15, i32 0
; CHECK-NEXT:   %17 = shufflevector <8 x i8> %16, <8 x i8> poison, <8 x i32> zeroinitializer
; CHECK-NEXT:   %18 = and <8 x i8> %17, <i8 1, i8 2, i8 4, i8 8, i8 16, i8 32, i8 64, i8 -128>
; CHECK-NEXT:   %r = icmp ne <8 x i8> %18, zeroinitializer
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = shl i32 %8, 1
; CHECK-NEXT:   %10 = lshr i32 %8, 3
; CHECK-NEXT:   %11 = sub i32 %9, %10
; CHECK-NEXT:   %12 = xor i32 %2, %1
; CHECK-NEXT:   %13 = and i32 %12, %11
; CHECK-NEXT:   %r = xor i32 %1, %13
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = xor i32 %7, %3
; CHECK-NEXT:   %9 = and i32 %8, -2004318072
; CHECK-NEXT:   %10 = shl i32 %9, 1
; CHECK-NEXT:   %11 = lshr i32 %9, 3
; CHECK-NEXT:   %12 = sub i32 %10, %11
; CHECK-NEXT:   %13 = and i32 %3, %12
; CHECK-NEXT:   %r = xor i32 %2, %13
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %1
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %9 = xor i32 %8, -2004318072
; CHECK-NEXT:   %10 = lshr i32 %9, 3
; CHECK-NEXT:   %11 = xor i32 %1, %2
; CHECK-NEXT:   %12 = lshr i32 %11, 1
; CHECK-NEXT:   %13 = or i32 %12, -2004318072
; CHECK-NEXT:   %14 = and i32 %11, %2
; CHECK-NEXT:   %15 = sub i32 %13, %14
; CHECK-NEXT:   %16 = and i32 %15, -2004318072
; CHECK-NEXT:   %17 = xor i32 %16, -2004318072
; CHECK-NEXT:   %18 = shl i32 %17, 1
; CHECK-NEXT:   %19 = lshr i32 %17, 3
; CHECK-NEXT:   %20 = sub i32 %18, %19
; CHECK-NEXT:   %21 = or i32 %10, %20
; CHECK-NEXT:   %22 = and i32 %21, 117901063
; CHECK-NEXT:   %23 = and i32 %21, 1886417008
; CHECK-NEXT:   %24 = lshr i32 %23, 1
; CHECK-NEXT:   %25 = or i32 %22, %24
; CHECK-NEXT:   %26 = and i32 %25, 4128831
; CHECK-NEXT:   %27 = and i32 %25, 1056980736
; CHECK-NEXT:   %28 = lshr i32 %27, 2
; CHECK-NEXT:   %29 = or i32 %26, %28
; CHECK-NEXT:   %30 = and i32 %29, 4095
; CHECK-NEXT:   %31 = and i32 %29, 268369920
; CHECK-NEXT:   %32 = lshr i32 %31, 4
; CHECK-NEXT:   %r = or i32 %30, %32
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
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %1
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = xor i32 %7, %3
; CHECK-NEXT:   %9 = and i32 %8, -2004318072
; CHECK-NEXT:   %10 = xor i32 %9, -2004318072
; CHECK-NEXT:   %11 = lshr i32 %10, 3
; CHECK-NEXT:   %12 = xor i32 %1, %2
; CHECK-NEXT:   %13 = lshr i32 %12, 1
; CHECK-NEXT:   %14 = or i32 %13, -2004318072
; CHECK-NEXT:   %15 = and i32 %12, %2
; CHECK-NEXT:   %16 = sub i32 %14, %15
; CHECK-NEXT:   %17 = xor i32 %16, %12
; CHECK-NEXT:   %18 = and i32 %17, -2004318072
; CHECK-NEXT:   %19 = xor i32 %18, -2004318072
; CHECK-NEXT:   %20 = shl i32 %19, 1
; CHECK-NEXT:   %21 = lshr i32 %19, 3
; CHECK-NEXT:   %22 = sub i32 %20, %21
; CHECK-NEXT:   %23 = or i32 %11, %22
; CHECK-NEXT:   %24 = and i32 %23, 117901063
; CHECK-NEXT:   %25 = and i32 %23, 1886417008
; CHECK-NEXT:   %26 = lshr i32 %25, 1
; CHECK-NEXT:   %27 = or i32 %24, %26
; CHECK-NEXT:   %28 = and i32 %27, 4128831
; CHECK-NEXT:   %29 = and i32 %27, 1056980736
; CHECK-NEXT:   %30 = lshr i32 %29, 2
; CHECK-NEXT:   %31 = or i32 %28, %30
; CHECK-NEXT:   %32 = and i32 %31, 4095
; CHECK-NEXT:   %33 = and i32 %31, 268369920
; CHECK-NEXT:   %34 = lshr i32 %33, 4
; CHECK-NEXT:   %r = or i32 %32, %34
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i3> @scmp(<8 x i4> %x, <8 x i4> %y) {
  %r = call <8 x i3> @llvm.scmp(<8 x i4> %x, <8 x i4> %y)
  ret <8 x i3> %r
}
