; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s
; No conversion branches or calls, and a widening one takes two lanes at a time.

declare <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTi(i32)
declare <2 x half> @_Z36__builtin_spirv_ConvertE5M2ToFP16EXTDv2_c(<2 x i8>)
declare <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTDv8_i(<8 x i4>)
declare i8 @_Z38__builtin_spirv_ConvertInt4ToE4M3INTELi(i4)
declare i8 @_Z36__builtin_spirv_ConvertFP16ToE4M3EXTDh(half)
declare i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half)
declare i4 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDhiPi(half, i32, ptr)

; CHECK-LABEL: define <4 x half> @packed_e4m3(i32 noundef %x) {
; CHECK-NEXT:   %1 = shl i32 %x, 8
; CHECK-NEXT:   %2 = lshr i32 %1, 1
; CHECK-NEXT:   %3 = and i32 %2, 1065369472
; CHECK-NEXT:   %4 = add i32 %3, 8388736
; CHECK-NEXT:   %5 = and i32 %4, 1073758208
; CHECK-NEXT:   %6 = or i32 %3, %5
; CHECK-NEXT:   %7 = and i32 %1, -2147450880
; CHECK-NEXT:   %8 = or i32 %6, %7
; CHECK-NEXT:   %9 = bitcast i32 %8 to <2 x half>
; CHECK-NEXT:   %10 = extractelement <2 x half> %9, i32 0
; CHECK-NEXT:   %11 = lshr i32 %x, 1
; CHECK-NEXT:   %12 = and i32 %11, 1065369472
; CHECK-NEXT:   %13 = add i32 %12, 8388736
; CHECK-NEXT:   %14 = and i32 %13, 1073758208
; CHECK-NEXT:   %15 = or i32 %12, %14
; CHECK-NEXT:   %16 = and i32 %x, -2147450880
; CHECK-NEXT:   %17 = or i32 %15, %16
; CHECK-NEXT:   %18 = bitcast i32 %17 to <2 x half>
; CHECK-NEXT:   %19 = extractelement <2 x half> %18, i32 0
; CHECK-NEXT:   %20 = extractelement <2 x half> %9, i32 1
; CHECK-NEXT:   %21 = extractelement <2 x half> %18, i32 1
; CHECK-NEXT:   %22 = insertelement <4 x half> poison, half %10, i32 0
; CHECK-NEXT:   %23 = insertelement <4 x half> %22, half %19, i32 1
; CHECK-NEXT:   %24 = insertelement <4 x half> %23, half %20, i32 2
; CHECK-NEXT:   %25 = insertelement <4 x half> %24, half %21, i32 3
; CHECK-NEXT:   %r = fmul <4 x half> %25, splat (half 0xH5C00)
; CHECK-NEXT:   ret <4 x half> %r
; CHECK-NEXT: }
define <4 x half> @packed_e4m3(i32 noundef %x) {
  %r = call <4 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTi(i32 %x)
  ret <4 x half> %r
}

; CHECK-LABEL: define <2 x half> @e5m2(<2 x i8> noundef %x) {
; CHECK-NEXT:   %1 = bitcast <2 x i8> %x to i16
; CHECK-NEXT:   %2 = zext i16 %1 to i32
; CHECK-NEXT:   %3 = shl i32 %2, 8
; CHECK-NEXT:   %4 = and i32 %3, -16711936
; CHECK-NEXT:   %5 = bitcast i32 %4 to <2 x half>
; CHECK-NEXT:   %6 = extractelement <2 x half> %5, i32 0
; CHECK-NEXT:   %7 = and i32 %2, -16711936
; CHECK-NEXT:   %8 = bitcast i32 %7 to <2 x half>
; CHECK-NEXT:   %9 = extractelement <2 x half> %8, i32 0
; CHECK-NEXT:   %10 = insertelement <2 x half> poison, half %6, i32 0
; CHECK-NEXT:   %r = insertelement <2 x half> %10, half %9, i32 1
; CHECK-NEXT:   ret <2 x half> %r
; CHECK-NEXT: }
define <2 x half> @e5m2(<2 x i8> noundef %x) {
  %r = call <2 x half> @_Z36__builtin_spirv_ConvertE5M2ToFP16EXTDv2_c(<2 x i8> %x)
  ret <2 x half> %r
}

; CHECK-LABEL: define <8 x half> @e2m1(i32 noundef %x) {
; CHECK-NEXT:   %1 = shl i32 %x, 12
; CHECK-NEXT:   %2 = lshr i32 %1, 3
; CHECK-NEXT:   %3 = and i32 %2, 234884608
; CHECK-NEXT:   %4 = and i32 %1, -2147450880
; CHECK-NEXT:   %5 = or i32 %3, %4
; CHECK-NEXT:   %6 = bitcast i32 %5 to <2 x half>
; CHECK-NEXT:   %7 = extractelement <2 x half> %6, i32 0
; CHECK-NEXT:   %8 = shl i32 %x, 8
; CHECK-NEXT:   %9 = lshr i32 %8, 3
; CHECK-NEXT:   %10 = and i32 %9, 234884608
; CHECK-NEXT:   %11 = and i32 %8, -2147450880
; CHECK-NEXT:   %12 = or i32 %10, %11
; CHECK-NEXT:   %13 = bitcast i32 %12 to <2 x half>
; CHECK-NEXT:   %14 = extractelement <2 x half> %13, i32 0
; CHECK-NEXT:   %15 = shl i32 %x, 4
; CHECK-NEXT:   %16 = lshr i32 %15, 3
; CHECK-NEXT:   %17 = and i32 %16, 234884608
; CHECK-NEXT:   %18 = and i32 %15, -2147450880
; CHECK-NEXT:   %19 = or i32 %17, %18
; CHECK-NEXT:   %20 = bitcast i32 %19 to <2 x half>
; CHECK-NEXT:   %21 = extractelement <2 x half> %20, i32 0
; CHECK-NEXT:   %22 = lshr i32 %x, 3
; CHECK-NEXT:   %23 = and i32 %22, 234884608
; CHECK-NEXT:   %24 = and i32 %x, -2147450880
; CHECK-NEXT:   %25 = or i32 %23, %24
; CHECK-NEXT:   %26 = bitcast i32 %25 to <2 x half>
; CHECK-NEXT:   %27 = extractelement <2 x half> %26, i32 0
; CHECK-NEXT:   %28 = extractelement <2 x half> %6, i32 1
; CHECK-NEXT:   %29 = extractelement <2 x half> %13, i32 1
; CHECK-NEXT:   %30 = extractelement <2 x half> %20, i32 1
; CHECK-NEXT:   %31 = extractelement <2 x half> %26, i32 1
; CHECK-NEXT:   %32 = insertelement <8 x half> poison, half %7, i32 0
; CHECK-NEXT:   %33 = insertelement <8 x half> %32, half %14, i32 1
; CHECK-NEXT:   %34 = insertelement <8 x half> %33, half %21, i32 2
; CHECK-NEXT:   %35 = insertelement <8 x half> %34, half %27, i32 3
; CHECK-NEXT:   %36 = insertelement <8 x half> %35, half %28, i32 4
; CHECK-NEXT:   %37 = insertelement <8 x half> %36, half %29, i32 5
; CHECK-NEXT:   %38 = insertelement <8 x half> %37, half %30, i32 6
; CHECK-NEXT:   %39 = insertelement <8 x half> %38, half %31, i32 7
; CHECK-NEXT:   %r = fmul <8 x half> %39, splat (half 0xH7400)
; CHECK-NEXT:   ret <8 x half> %r
; CHECK-NEXT: }
define <8 x half> @e2m1(<8 x i4> noundef %x) {
  %r = call <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTDv8_i(<8 x i4> %x)
  ret <8 x half> %r
}

; CHECK-LABEL: define i8 @int4_to_e4m3(i8 %x) {
; CHECK-NEXT:   %1 = zext i8 %x to i32
; CHECK-NEXT:   %2 = shl i32 %1, 28
; CHECK-NEXT:   %3 = ashr i32 %2, 28
; CHECK-NEXT:   %4 = sitofp i32 %3 to float
; CHECK-NEXT:   %5 = bitcast float %4 to i32
; CHECK-NEXT:   %6 = lshr i32 %5, 24
; CHECK-NEXT:   %7 = and i32 %5, 2147483647
; CHECK-NEXT:   %8 = lshr i32 %7, 20
; CHECK-NEXT:   %9 = add i32 %8, -960
; CHECK-NEXT:   %10 = icmp eq i32 %8, 0
; CHECK-NEXT:   %11 = select i1 %10, i32 %8, i32 %9
; CHECK-NEXT:   %12 = and i32 %6, 128
; CHECK-NEXT:   %13 = or i32 %12, %11
; CHECK-NEXT:   %r = trunc i32 %13 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i8 @int4_to_e4m3(i4 noundef %x) {
  %r = call i8 @_Z38__builtin_spirv_ConvertInt4ToE4M3INTELi(i4 %x)
  ret i8 %r
}

; CHECK-LABEL: define i8 @to_e4m3(half noundef %x) {
; CHECK-NEXT:   %1 = bitcast half %x to i16
; CHECK-NEXT:   %2 = and i16 %1, 32767
; CHECK-NEXT:   %3 = zext i16 %2 to i32
; CHECK-NEXT:   %4 = call i32 @llvm.umin.i32(i32 %3, i32 24448)
; CHECK-NEXT:   %5 = lshr i32 %4, 10
; CHECK-NEXT:   %6 = call i32 @llvm.umax.i32(i32 %5, i32 1)
; CHECK-NEXT:   %7 = add i32 %6, -1
; CHECK-NEXT:   %8 = shl i32 %7, 10
; CHECK-NEXT:   %9 = sub i32 %4, %8
; CHECK-NEXT:   %10 = shl i32 %9, 21
; CHECK-NEXT:   %11 = sub i32 9, %6
; CHECK-NEXT:   %12 = call i32 @llvm.smax.i32(i32 %11, i32 0)
; CHECK-NEXT:   %13 = call i32 @llvm.smin.i32(i32 %12, i32 31)
; CHECK-NEXT:   %14 = and i32 %13, 31
; CHECK-NEXT:   %15 = lshr i32 %10, %14
; CHECK-NEXT:   %16 = add i32 %6, -8
; CHECK-NEXT:   %17 = call i32 @llvm.smax.i32(i32 %16, i32 1)
; CHECK-NEXT:   %18 = icmp slt i16 %1, 0
; CHECK-NEXT:   %19 = and i32 %15, 268435455
; CHECK-NEXT:   %20 = and i32 %15, 268435456
; CHECK-NEXT:   %21 = icmp ne i32 %20, 0
; CHECK-NEXT:   %22 = zext i1 %21 to i32
; CHECK-NEXT:   %23 = add i32 %22, 134217727
; CHECK-NEXT:   %24 = add i32 %19, %23
; CHECK-NEXT:   %25 = lshr i32 %24, 28
; CHECK-NEXT:   %26 = add i32 %17, -1
; CHECK-NEXT:   %27 = shl i32 %26, 3
; CHECK-NEXT:   %28 = lshr i32 %15, 28
; CHECK-NEXT:   %29 = add i32 %27, %28
; CHECK-NEXT:   %30 = add i32 %29, %25
; CHECK-NEXT:   %31 = trunc i32 %30 to i8
; CHECK-NEXT:   %32 = zext i1 %18 to i8
; CHECK-NEXT:   %33 = shl i8 %32, 7
; CHECK-NEXT:   %r = or i8 %31, %33
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i8 @to_e4m3(half noundef %x) {
  %r = call i8 @_Z36__builtin_spirv_ConvertFP16ToE4M3EXTDh(half %x)
  ret i8 %r
}

; CHECK-LABEL: define i8 @to_int4(half noundef %x) {
; CHECK-NEXT:   %1 = bitcast half %x to i16
; CHECK-NEXT:   %2 = and i16 %1, 32767
; CHECK-NEXT:   %3 = zext i16 %2 to i32
; CHECK-NEXT:   %4 = call i32 @llvm.umin.i32(i32 %3, i32 18432)
; CHECK-NEXT:   %5 = lshr i32 %4, 10
; CHECK-NEXT:   %6 = call i32 @llvm.umax.i32(i32 %5, i32 1)
; CHECK-NEXT:   %7 = add i32 %6, -1
; CHECK-NEXT:   %8 = shl i32 %7, 10
; CHECK-NEXT:   %9 = sub i32 %4, %8
; CHECK-NEXT:   %10 = shl i32 %9, 21
; CHECK-NEXT:   %11 = sub i32 22, %6
; CHECK-NEXT:   %12 = call i32 @llvm.umin.i32(i32 %11, i32 31)
; CHECK-NEXT:   %13 = shl i32 %9, 22
; CHECK-NEXT:   %14 = xor i32 %12, 31
; CHECK-NEXT:   %15 = shl i32 %13, %14
; CHECK-NEXT:   %16 = lshr i32 %10, %12
; CHECK-NEXT:   %17 = call i32 @llvm.umin.i32(i32 %15, i32 1)
; CHECK-NEXT:   %18 = or i32 %16, %17
; CHECK-NEXT:   %19 = icmp slt i16 %1, 0
; CHECK-NEXT:   %20 = lshr i32 %18, 24
; CHECK-NEXT:   %21 = sext i1 %19 to i32
; CHECK-NEXT:   %22 = xor i32 %20, %21
; CHECK-NEXT:   %23 = zext i1 %19 to i32
; CHECK-NEXT:   %24 = add i32 %22, %23
; CHECK-NEXT:   %25 = call i32 @llvm.smin.i32(i32 %24, i32 7)
; CHECK-NEXT:   %26 = shl i32 %3, 16
; CHECK-NEXT:   %27 = icmp ugt i32 %26, 2080374784
; CHECK-NEXT:   %28 = select i1 %27, i32 0, i32 %25
; CHECK-NEXT:   %r = trunc i32 %28 to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @to_int4(half noundef %x) {
  %r = call i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half %x)
  ret i4 %r
}

; CHECK-LABEL: define i8 @stochastic(half noundef %x, i32 noundef %seed, ptr %next) {
; CHECK-NEXT:   %1 = bitcast half %x to i16
; CHECK-NEXT:   %2 = add i32 %seed, -1640531527
; CHECK-NEXT:   %3 = lshr i32 %2, 16
; CHECK-NEXT:   %4 = xor i32 %2, %3
; CHECK-NEXT:   %5 = mul i32 %4, -2048144789
; CHECK-NEXT:   %6 = lshr i32 %5, 13
; CHECK-NEXT:   %7 = xor i32 %5, %6
; CHECK-NEXT:   %8 = mul i32 %7, -1028477387
; CHECK-NEXT:   %9 = lshr i32 %8, 16
; CHECK-NEXT:   store i32 %2, ptr %next, align 4
; CHECK-NEXT:   %10 = and i16 %1, 32767
; CHECK-NEXT:   %11 = zext i16 %10 to i32
; CHECK-NEXT:   %12 = call i32 @llvm.umin.i32(i32 %11, i32 17920)
; CHECK-NEXT:   %13 = lshr i32 %12, 10
; CHECK-NEXT:   %14 = call i32 @llvm.umax.i32(i32 %13, i32 1)
; CHECK-NEXT:   %15 = add i32 %14, -1
; CHECK-NEXT:   %16 = shl i32 %15, 10
; CHECK-NEXT:   %17 = sub i32 %12, %16
; CHECK-NEXT:   %18 = shl i32 %17, 21
; CHECK-NEXT:   %19 = sub i32 15, %14
; CHECK-NEXT:   %20 = call i32 @llvm.smax.i32(i32 %19, i32 0)
; CHECK-NEXT:   %21 = call i32 @llvm.smin.i32(i32 %20, i32 31)
; CHECK-NEXT:   %22 = and i32 %21, 31
; CHECK-NEXT:   %23 = lshr i32 %18, %22
; CHECK-NEXT:   %24 = add i32 %14, -14
; CHECK-NEXT:   %25 = call i32 @llvm.smax.i32(i32 %24, i32 1)
; CHECK-NEXT:   %26 = icmp slt i16 %1, 0
; CHECK-NEXT:   %27 = and i32 %23, 1073741823
; CHECK-NEXT:   %28 = shl i32 %9, 14
; CHECK-NEXT:   %29 = add i32 %27, %28
; CHECK-NEXT:   %30 = lshr i32 %29, 30
; CHECK-NEXT:   %31 = add i32 %25, -1
; CHECK-NEXT:   %32 = shl i32 %31, 1
; CHECK-NEXT:   %33 = lshr i32 %23, 30
; CHECK-NEXT:   %34 = add i32 %32, %33
; CHECK-NEXT:   %35 = add i32 %34, %30
; CHECK-NEXT:   %36 = trunc i32 %35 to i8
; CHECK-NEXT:   %37 = zext i1 %26 to i8
; CHECK-NEXT:   %38 = shl i8 %37, 3
; CHECK-NEXT:   %r = or i8 %36, %38
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @stochastic(half noundef %x, i32 noundef %seed, ptr %next) {
  %r = call i4 @_Z46__builtin_spirv_StochasticRoundFP16ToE2M1INTELDhiPi(half %x, i32 %seed, ptr %next)
  ret i4 %r
}
