; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i8 @extract_at(i32 %v, i32 %i) {
; CHECK-NEXT:   %1 = freeze i32 %i
; CHECK-NEXT:   %2 = shl i32 %1, 2
; CHECK-NEXT:   %3 = lshr i32 %v, %2
; CHECK-NEXT:   %r = trunc i32 %3 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @extract_at(<8 x i4> %v, i32 %i) {
  %r = extractelement <8 x i4> %v, i32 %i
  ret i4 %r
}

; CHECK-LABEL: define i32 @insert_at(i32 %v, i8 %x, i32 %i) {
; CHECK-NEXT:   %1 = freeze i32 %i
; CHECK-NEXT:   %2 = shl i32 %1, 2
; CHECK-NEXT:   %3 = shl i32 15, %2
; CHECK-NEXT:   %4 = freeze i8 %x
; CHECK-NEXT:   %5 = zext i8 %4 to i32
; CHECK-NEXT:   %6 = and i32 %5, 15
; CHECK-NEXT:   %7 = freeze i32 %v
; CHECK-NEXT:   %8 = xor i32 %3, -1
; CHECK-NEXT:   %9 = and i32 %7, %8
; CHECK-NEXT:   %10 = shl i32 %6, %2
; CHECK-NEXT:   %r = or i32 %9, %10
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @insert_at(<8 x i4> %v, i4 %x, i32 %i) {
  %r = insertelement <8 x i4> %v, i4 %x, i32 %i
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @straddling_lane({ i64, i64 } %v) {
; CHECK-NEXT:   %1 = extractvalue { i64, i64 } %v, 0
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %v, 1
; CHECK-NEXT:   %3 = lshr i64 %1, 48
; CHECK-NEXT:   %4 = shl i64 %2, 16
; CHECK-NEXT:   %5 = or i64 %3, %4
; CHECK-NEXT:   %r = trunc i64 %5 to i32
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define i24 @straddling_lane(<4 x i24> %v) {
  %r = extractelement <4 x i24> %v, i32 2
  ret i24 %r
}

; CHECK-LABEL: define i16 @window(i16 %x, i16 %y) {
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = lshr i16 %1, 8
; CHECK-NEXT:   %3 = freeze i16 %y
; CHECK-NEXT:   %4 = shl i16 %3, 8
; CHECK-NEXT:   %r = or i16 %2, %4
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <4 x i4> @window(<4 x i4> %x, <4 x i4> %y) {
  %r = shufflevector <4 x i4> %x, <4 x i4> %y, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  ret <4 x i4> %r
}

; CHECK-LABEL: define i32 @shift_by_splat(i32 %x, i8 %n) {
; CHECK-NEXT:   %1 = freeze i8 %n
; CHECK-NEXT:   %2 = zext i8 %1 to i32
; CHECK-NEXT:   %3 = freeze i32 %x
; CHECK-NEXT:   %4 = and i32 %2, 3
; CHECK-NEXT:   %5 = shl i32 286331153, %4
; CHECK-NEXT:   %6 = sub i32 286331152, %5
; CHECK-NEXT:   %7 = and i32 %3, %6
; CHECK-NEXT:   %8 = lshr i32 %7, %4
; CHECK-NEXT:   %9 = and i32 %3, -2004318072
; CHECK-NEXT:   %10 = lshr i32 %9, %4
; CHECK-NEXT:   %11 = sub i32 %9, %10
; CHECK-NEXT:   %12 = shl i32 %11, 1
; CHECK-NEXT:   %r = or i32 %8, %12
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @shift_by_splat(<8 x i4> %x, i4 %n) {
  %one = insertelement <8 x i4> poison, i4 %n, i32 0
  %all = shufflevector <8 x i4> %one, <8 x i4> poison, <8 x i32> zeroinitializer
  %r = ashr <8 x i4> %x, %all
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @constant_operands(i32 %x) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = and i32 %1, 252645135
; CHECK-NEXT:   %3 = mul i32 %2, 3
; CHECK-NEXT:   %4 = and i32 %3, 252645135
; CHECK-NEXT:   %5 = and i32 %1, -252645136
; CHECK-NEXT:   %6 = mul i32 %5, 3
; CHECK-NEXT:   %7 = and i32 %6, -252645136
; CHECK-NEXT:   %scaled = or i32 %4, %7
; CHECK-NEXT:   %8 = lshr i32 %scaled, 1
; CHECK-NEXT:   %r = and i32 %8, 2004318071
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @constant_operands(<8 x i4> %x) {
  %scaled = mul <8 x i4> %x, splat (i4 3)
  %r = lshr <8 x i4> %scaled, splat (i4 1)
  ret <8 x i4> %r
}

; CHECK-LABEL: define i32 @compare_then_select(i32 %x, i32 %y, i32 %z) {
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
; CHECK-NEXT:   %11 = shl i32 %9, 1
; CHECK-NEXT:   %12 = sub i32 %11, %10
; CHECK-NEXT:   %13 = freeze i32 %z
; CHECK-NEXT:   %14 = xor i32 %13, %1
; CHECK-NEXT:   %15 = and i32 %14, %12
; CHECK-NEXT:   %r = xor i32 %1, %15
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @compare_then_select(<8 x i4> %x, <8 x i4> %y, <8 x i4> %z) {
  %less = icmp ult <8 x i4> %x, %y
  %r = select <8 x i1> %less, <8 x i4> %z, <8 x i4> %x
  ret <8 x i4> %r
}

; CHECK-LABEL: define i8 @reduce(i32 %v) {
; CHECK-NEXT:   %1 = freeze i32 %v
; CHECK-NEXT:   %2 = trunc i32 %1 to i16
; CHECK-NEXT:   %3 = lshr i32 %1, 16
; CHECK-NEXT:   %4 = trunc i32 %3 to i16
; CHECK-NEXT:   %5 = xor i16 %2, %4
; CHECK-NEXT:   %6 = trunc i16 %5 to i8
; CHECK-NEXT:   %7 = lshr i16 %5, 8
; CHECK-NEXT:   %8 = trunc i16 %7 to i8
; CHECK-NEXT:   %9 = xor i8 %6, %8
; CHECK-NEXT:   %10 = lshr i8 %9, 4
; CHECK-NEXT:   %r = xor i8 %9, %10
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @reduce(<8 x i4> %v) {
  %r = call i4 @llvm.vector.reduce.xor(<8 x i4> %v)
  ret i4 %r
}

; CHECK-LABEL: define <4 x i8> @widen(i16 %v) {
; CHECK-NEXT:   %1 = freeze i16 %v
; CHECK-NEXT:   %2 = zext i16 %1 to i32
; CHECK-NEXT:   %3 = shl i32 %2, 8
; CHECK-NEXT:   %4 = or i32 %2, %3
; CHECK-NEXT:   %5 = and i32 %4, 16711935
; CHECK-NEXT:   %6 = shl i32 %5, 4
; CHECK-NEXT:   %7 = or i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, 252645135
; CHECK-NEXT:   %9 = and i32 %7, 134744072
; CHECK-NEXT:   %10 = mul i32 %9, 30
; CHECK-NEXT:   %11 = or i32 %8, %10
; CHECK-NEXT:   %r = bitcast i32 %11 to <4 x i8>
; CHECK-NEXT:   ret <4 x i8> %r
; CHECK-NEXT: }
define <4 x i8> @widen(<4 x i4> %v) {
  %r = sext <4 x i4> %v to <4 x i8>
  ret <4 x i8> %r
}

; CHECK-LABEL: define i16 @narrow(<4 x i8> %v) {
; CHECK-NEXT:   %1 = freeze <4 x i8> %v
; CHECK-NEXT:   %2 = bitcast <4 x i8> %1 to i32
; CHECK-NEXT:   %3 = and i32 %2, 252645135
; CHECK-NEXT:   %4 = lshr i32 %3, 4
; CHECK-NEXT:   %5 = or i32 %3, %4
; CHECK-NEXT:   %6 = and i32 %5, 16711935
; CHECK-NEXT:   %7 = lshr i32 %6, 8
; CHECK-NEXT:   %8 = or i32 %6, %7
; CHECK-NEXT:   %r = trunc i32 %8 to i16
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <4 x i4> @narrow(<4 x i8> %v) {
  %r = trunc <4 x i8> %v to <4 x i4>
  ret <4 x i4> %r
}

; CHECK-LABEL: define <2 x float> @dequantize(i8 %v) {
; CHECK-NEXT:   %1 = freeze i8 %v
; CHECK-NEXT:   %2 = lshr i8 %1, 4
; CHECK-NEXT:   %3 = zext i8 %1 to i32
; CHECK-NEXT:   %4 = shl i32 %3, 28
; CHECK-NEXT:   %5 = ashr i32 %4, 28
; CHECK-NEXT:   %6 = sitofp i32 %5 to float
; CHECK-NEXT:   %7 = zext i8 %2 to i32
; CHECK-NEXT:   %8 = shl i32 %7, 28
; CHECK-NEXT:   %9 = ashr i32 %8, 28
; CHECK-NEXT:   %10 = sitofp i32 %9 to float
; CHECK-NEXT:   %11 = insertelement <2 x float> poison, float %6, i32 0
; CHECK-NEXT:   %r = insertelement <2 x float> %11, float %10, i32 1
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define <2 x float> @dequantize(<2 x i4> %v) {
  %r = sitofp <2 x i4> %v to <2 x float>
  ret <2 x float> %r
}

; CHECK-LABEL: define i32 @logic_on_comparisons(i32 noundef %x, i32 noundef %y) {
; CHECK-NEXT:   %1 = xor i32 %x, %y
; CHECK-NEXT:   %2 = lshr i32 %1, 1
; CHECK-NEXT:   %3 = or i32 %2, -2004318072
; CHECK-NEXT:   %4 = sub i32 %3, %1
; CHECK-NEXT:   %5 = and i32 %4, -2004318072
; CHECK-NEXT:   %6 = xor i32 %x, 858993459
; CHECK-NEXT:   %7 = lshr i32 %6, 1
; CHECK-NEXT:   %8 = or i32 %7, -2004318072
; CHECK-NEXT:   %9 = and i32 %6, 858993459
; CHECK-NEXT:   %10 = sub i32 %8, %9
; CHECK-NEXT:   %11 = and i32 %10, -2004318072
; CHECK-NEXT:   %12 = xor i32 %11, -2004318072
; CHECK-NEXT:   %13 = or i32 %5, %12
; CHECK-NEXT:   %14 = lshr i32 %13, 3
; CHECK-NEXT:   %15 = shl i32 %13, 1
; CHECK-NEXT:   %r = sub i32 %15, %14
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define <8 x i4> @logic_on_comparisons(<8 x i4> noundef %x, <8 x i4> noundef %y) {
  %same = icmp eq <8 x i4> %x, %y
  %small = icmp ult <8 x i4> %x, splat (i4 3)
  %either = or <8 x i1> %same, %small
  %r = sext <8 x i1> %either to <8 x i4>
  ret <8 x i4> %r
}

; CHECK-LABEL: define i8 @sum_by_multiplying(i32 %v) {
; CHECK-NEXT:   %1 = freeze i32 %v
; CHECK-NEXT:   %2 = and i32 %1, 252645135
; CHECK-NEXT:   %3 = lshr i32 %1, 4
; CHECK-NEXT:   %4 = and i32 %3, 252645135
; CHECK-NEXT:   %5 = add i32 %2, %4
; CHECK-NEXT:   %6 = mul i32 %5, 16843009
; CHECK-NEXT:   %7 = lshr i32 %6, 24
; CHECK-NEXT:   %r = trunc i32 %7 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sum_by_multiplying(<8 x i4> %v) {
  %r = call i4 @llvm.vector.reduce.add(<8 x i4> %v)
  ret i4 %r
}

; CHECK-LABEL: define i16 @lanes_that_move_together(i16 %x, i16 %y) {
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = lshr i16 %1, 4
; CHECK-NEXT:   %3 = and i16 %2, 3855
; CHECK-NEXT:   %4 = freeze i16 %y
; CHECK-NEXT:   %5 = shl i16 %4, 4
; CHECK-NEXT:   %6 = and i16 %5, -3856
; CHECK-NEXT:   %r = or i16 %3, %6
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <4 x i4> @lanes_that_move_together(<4 x i4> %x, <4 x i4> %y) {
  %r = shufflevector <4 x i4> %x, <4 x i4> %y, <4 x i32> <i32 1, i32 4, i32 3, i32 6>
  ret <4 x i4> %r
}
