; ModuleID = '<string>'
source_filename = "<string>"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%Record.legal = type { i8, i32, [2 x i64], i16 }

@record = global %Record.legal { i8 1, i32 11259375, [2 x i64] [i64 2, i64 1], i16 1347 }, align 8
@table = global [3 x i64] [i64 1, i64 4294967298, i64 3], align 8

define i8 @swap.i4(i8 %x, ptr %cell) {
  %old = load i8, ptr %cell, align 1
  %1 = and i8 %x, 15
  store i8 %1, ptr %cell, align 1
  ret i8 %old
}

define i32 @swap.i24(i32 %x, ptr %cell) {
  %1 = load i16, ptr %cell, align 1
  %2 = getelementptr inbounds i8, ptr %cell, i32 2
  %3 = load i8, ptr %2, align 1
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %old = or i32 %4, %6
  %7 = freeze i32 %x
  %8 = trunc i32 %7 to i16
  store i16 %8, ptr %cell, align 1
  %9 = lshr i32 %7, 16
  %10 = trunc i32 %9 to i8
  store i8 %10, ptr %2, align 1
  ret i32 %old
}

define spir_kernel void @kernel.i24(i32 %x, ptr %cell) {
  %1 = freeze i32 %x
  %2 = trunc i32 %1 to i16
  store i16 %2, ptr %cell, align 1
  %3 = lshr i32 %1, 16
  %4 = trunc i32 %3 to i8
  %5 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %4, ptr %5, align 1
  ret void
}

define i64 @swap.i33(i64 %x, ptr %cell) {
  %1 = load i32, ptr %cell, align 1
  %2 = getelementptr inbounds i8, ptr %cell, i32 4
  %3 = load i8, ptr %2, align 1
  %4 = zext i32 %1 to i64
  %5 = zext i8 %3 to i64
  %6 = shl i64 %5, 32
  %old = or i64 %4, %6
  %7 = freeze i64 %x
  %8 = and i64 %7, 8589934591
  %9 = trunc i64 %7 to i32
  store i32 %9, ptr %cell, align 1
  %10 = lshr i64 %8, 32
  %11 = trunc i64 %10 to i8
  store i8 %11, ptr %2, align 1
  ret i64 %old
}

define i64 @swap.i64(i64 %x, ptr %cell) {
  %old = load i64, ptr %cell, align 1
  store i64 %x, ptr %cell, align 1
  ret i64 %old
}

define { i64, i64 } @swap.i65({ i64, i64 } %x, ptr %cell) {
  %1 = extractvalue { i64, i64 } %x, 0
  %2 = extractvalue { i64, i64 } %x, 1
  %old.part0 = load i64, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 8
  %4 = load i8, ptr %3, align 1
  %old.part1 = zext i8 %4 to i64
  %5 = and i64 %2, 1
  store i64 %1, ptr %cell, align 1
  %6 = trunc i64 %5 to i8
  store i8 %6, ptr %3, align 1
  %7 = insertvalue { i64, i64 } poison, i64 %old.part0, 0
  %8 = insertvalue { i64, i64 } %7, i64 %old.part1, 1
  ret { i64, i64 } %8
}

define spir_kernel void @kernel.i65(ptr byval({ i64, i64 }) align 8 %x, ptr %cell) {
  %1 = load { i64, i64 }, ptr %x, align 8
  %2 = extractvalue { i64, i64 } %1, 0
  %3 = extractvalue { i64, i64 } %1, 1
  %4 = and i64 %3, 1
  store i64 %2, ptr %cell, align 1
  %5 = trunc i64 %4 to i8
  %6 = getelementptr inbounds i8, ptr %cell, i32 8
  store i8 %5, ptr %6, align 1
  ret void
}

define { i64, i64 } @swap.i128({ i64, i64 } %x, ptr %cell) {
  %1 = extractvalue { i64, i64 } %x, 0
  %2 = extractvalue { i64, i64 } %x, 1
  %old.part0 = load i64, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 8
  %old.part1 = load i64, ptr %3, align 1
  store i64 %1, ptr %cell, align 1
  store i64 %2, ptr %3, align 1
  %4 = insertvalue { i64, i64 } poison, i64 %old.part0, 0
  %5 = insertvalue { i64, i64 } %4, i64 %old.part1, 1
  ret { i64, i64 } %5
}

define { i64, i64, i64 } @swap.i136({ i64, i64, i64 } %x, ptr %cell) {
  %1 = extractvalue { i64, i64, i64 } %x, 0
  %2 = extractvalue { i64, i64, i64 } %x, 1
  %3 = extractvalue { i64, i64, i64 } %x, 2
  %old.part0 = load i64, ptr %cell, align 1
  %4 = getelementptr inbounds i8, ptr %cell, i32 8
  %old.part1 = load i64, ptr %4, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 16
  %6 = load i8, ptr %5, align 1
  %old.part2 = zext i8 %6 to i64
  store i64 %1, ptr %cell, align 1
  store i64 %2, ptr %4, align 1
  %7 = trunc i64 %3 to i8
  store i8 %7, ptr %5, align 1
  %8 = insertvalue { i64, i64, i64 } poison, i64 %old.part0, 0
  %9 = insertvalue { i64, i64, i64 } %8, i64 %old.part1, 1
  %10 = insertvalue { i64, i64, i64 } %9, i64 %old.part2, 2
  ret { i64, i64, i64 } %10
}

define spir_kernel void @kernel.i136(ptr byval({ i64, i64, i64 }) align 8 %x, ptr %cell) {
  %1 = load { i64, i64, i64 }, ptr %x, align 8
  %2 = extractvalue { i64, i64, i64 } %1, 0
  %3 = extractvalue { i64, i64, i64 } %1, 1
  %4 = extractvalue { i64, i64, i64 } %1, 2
  store i64 %2, ptr %cell, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 8
  store i64 %3, ptr %5, align 1
  %6 = trunc i64 %4 to i8
  %7 = getelementptr inbounds i8, ptr %cell, i32 16
  store i8 %6, ptr %7, align 1
  ret void
}

define i16 @swap.v3i4(i16 %x, ptr %cell) {
  %1 = load <2 x i8>, ptr %cell, align 1
  %2 = freeze <2 x i8> %1
  %old = bitcast <2 x i8> %2 to i16
  %3 = and i16 %x, 4095
  store i16 %3, ptr %cell, align 1
  ret i16 %old
}

define spir_kernel void @kernel.v3i4(i16 %x, ptr %cell) {
  %1 = and i16 %x, 4095
  store i16 %1, ptr %cell, align 1
  ret void
}

define { i64, i64 } @swap.v32i4({ i64, i64 } %x, ptr %cell) {
  %1 = extractvalue { i64, i64 } %x, 0
  %2 = extractvalue { i64, i64 } %x, 1
  %3 = load <8 x i8>, ptr %cell, align 1
  %4 = freeze <8 x i8> %3
  %old.part0 = bitcast <8 x i8> %4 to i64
  %5 = getelementptr inbounds i8, ptr %cell, i32 8
  %6 = load <8 x i8>, ptr %5, align 1
  %7 = freeze <8 x i8> %6
  %old.part1 = bitcast <8 x i8> %7 to i64
  store i64 %1, ptr %cell, align 1
  store i64 %2, ptr %5, align 1
  %8 = insertvalue { i64, i64 } poison, i64 %old.part0, 0
  %9 = insertvalue { i64, i64 } %8, i64 %old.part1, 1
  ret { i64, i64 } %9
}

define { i64, i64 } @swap.v4i24({ i64, i64 } %x, ptr %cell) {
  %1 = extractvalue { i64, i64 } %x, 0
  %2 = extractvalue { i64, i64 } %x, 1
  %3 = load <8 x i8>, ptr %cell, align 1
  %4 = freeze <8 x i8> %3
  %old.part0 = bitcast <8 x i8> %4 to i64
  %5 = getelementptr inbounds i8, ptr %cell, i32 8
  %6 = load <4 x i8>, ptr %5, align 1
  %7 = freeze <4 x i8> %6
  %8 = bitcast <4 x i8> %7 to i32
  %old.part1 = zext i32 %8 to i64
  store i64 %1, ptr %cell, align 1
  %9 = trunc i64 %2 to i32
  store i32 %9, ptr %5, align 1
  %10 = insertvalue { i64, i64 } poison, i64 %old.part0, 0
  %11 = insertvalue { i64, i64 } %10, i64 %old.part1, 1
  ret { i64, i64 } %11
}

define i32 @swap.v1i32(i32 %x, ptr %cell) {
  %old = load i32, ptr %cell, align 1
  store i32 %x, ptr %cell, align 1
  ret i32 %old
}

define { <4 x i8>, <3 x i8> } @swap.v7i8({ <4 x i8>, <3 x i8> } %x, ptr %cell) {
  %1 = extractvalue { <4 x i8>, <3 x i8> } %x, 0
  %2 = extractvalue { <4 x i8>, <3 x i8> } %x, 1
  %old.part0 = load <4 x i8>, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 4
  %old.part1 = load <3 x i8>, ptr %3, align 1
  store <4 x i8> %1, ptr %cell, align 1
  store <3 x i8> %2, ptr %3, align 1
  %4 = insertvalue { <4 x i8>, <3 x i8> } poison, <4 x i8> %old.part0, 0
  %5 = insertvalue { <4 x i8>, <3 x i8> } %4, <3 x i8> %old.part1, 1
  ret { <4 x i8>, <3 x i8> } %5
}

define spir_kernel void @kernel.v7i8(ptr byval({ i8, i8, i8, i8, i8, i8, i8, i8 }) align 1 %x, ptr %cell) {
  %1 = load { i8, i8, i8, i8, i8, i8, i8, i8 }, ptr %x, align 1
  %2 = alloca { i8, i8, i8, i8, i8, i8, i8, i8 }, align 8
  store { i8, i8, i8, i8, i8, i8, i8, i8 } %1, ptr %2, align 8
  %3 = load <4 x i8>, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i32 4
  %5 = load <3 x i8>, ptr %4, align 4
  store <4 x i8> %3, ptr %cell, align 1
  %6 = getelementptr inbounds i8, ptr %cell, i32 4
  store <3 x i8> %5, ptr %6, align 1
  ret void
}

define { <4 x float>, float } @swap.v5f32({ <4 x float>, float } %x, ptr %cell) {
  %1 = extractvalue { <4 x float>, float } %x, 0
  %2 = extractvalue { <4 x float>, float } %x, 1
  %old.part0 = load <4 x float>, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 16
  %old.part1 = load float, ptr %3, align 1
  store <4 x float> %1, ptr %cell, align 1
  store float %2, ptr %3, align 1
  %4 = insertvalue { <4 x float>, float } poison, <4 x float> %old.part0, 0
  %5 = insertvalue { <4 x float>, float } %4, float %old.part1, 1
  ret { <4 x float>, float } %5
}

define { i64, i64, i64 } @swap.v3i64(<3 x i64> %x, ptr %cell) {
  %old = load <3 x i64>, ptr %cell, align 1
  store <3 x i64> %x, ptr %cell, align 1
  %1 = extractelement <3 x i64> %old, i32 0
  %2 = insertvalue { i64, i64, i64 } poison, i64 %1, 0
  %3 = extractelement <3 x i64> %old, i32 1
  %4 = insertvalue { i64, i64, i64 } %2, i64 %3, 1
  %5 = extractelement <3 x i64> %old, i32 2
  %6 = insertvalue { i64, i64, i64 } %4, i64 %5, 2
  ret { i64, i64, i64 } %6
}

define { <16 x i1>, i1 } @swap.v17i1({ <16 x i1>, i1 } %x, ptr %cell) {
  %1 = extractvalue { <16 x i1>, i1 } %x, 0
  %2 = extractvalue { <16 x i1>, i1 } %x, 1
  %3 = load <2 x i8>, ptr %cell, align 1
  %4 = freeze <2 x i8> %3
  %5 = bitcast <2 x i8> %4 to i16
  %6 = getelementptr inbounds i8, ptr %cell, i32 2
  %7 = load i8, ptr %6, align 1
  %8 = freeze i8 %7
  %9 = zext i16 %5 to i32
  %10 = zext i8 %8 to i32
  %11 = shl i32 %10, 16
  %12 = or i32 %9, %11
  %13 = trunc i32 %12 to i16
  %14 = insertelement <16 x i16> poison, i16 %13, i32 0
  %15 = shufflevector <16 x i16> %14, <16 x i16> poison, <16 x i32> zeroinitializer
  %16 = and <16 x i16> %15, <i16 1, i16 2, i16 4, i16 8, i16 16, i16 32, i16 64, i16 128, i16 256, i16 512, i16 1024, i16 2048, i16 4096, i16 8192, i16 16384, i16 -32768>
  %old.part0 = icmp ne <16 x i16> %16, zeroinitializer
  %17 = lshr i32 %12, 16
  %old.part1 = trunc i32 %17 to i1
  %18 = freeze <16 x i1> %1
  %19 = freeze i1 %2
  %20 = select <16 x i1> %18, <16 x i16> <i16 1, i16 2, i16 4, i16 8, i16 16, i16 32, i16 64, i16 128, i16 256, i16 512, i16 1024, i16 2048, i16 4096, i16 8192, i16 16384, i16 -32768>, <16 x i16> zeroinitializer
  %21 = call i16 @llvm.vector.reduce.or.v16i16(<16 x i16> %20)
  %22 = zext i16 %21 to i32
  %23 = zext i1 %19 to i32
  %24 = shl i32 %23, 16
  %25 = or i32 %22, %24
  %26 = trunc i32 %25 to i16
  store i16 %26, ptr %cell, align 1
  %27 = lshr i32 %25, 16
  %28 = trunc i32 %27 to i8
  store i8 %28, ptr %6, align 1
  %29 = insertvalue { <16 x i1>, i1 } poison, <16 x i1> %old.part0, 0
  %30 = insertvalue { <16 x i1>, i1 } %29, i1 %old.part1, 1
  ret { <16 x i1>, i1 } %30
}

define spir_kernel void @kernel.v17i1(i32 %x, ptr %cell) {
  %1 = alloca i32, align 4
  store i32 %x, ptr %1, align 4
  %2 = load <2 x i8>, ptr %1, align 4
  %3 = freeze <2 x i8> %2
  %4 = bitcast <2 x i8> %3 to i16
  %5 = getelementptr inbounds i8, ptr %1, i32 2
  %6 = load i8, ptr %5, align 2
  %7 = freeze i8 %6
  %8 = zext i16 %4 to i32
  %9 = zext i8 %7 to i32
  %10 = shl i32 %9, 16
  %11 = or i32 %8, %10
  %12 = trunc i32 %11 to i16
  %13 = and i32 %11, 131071
  store i16 %12, ptr %cell, align 1
  %14 = lshr i32 %13, 16
  %15 = trunc i32 %14 to i8
  %16 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %15, ptr %16, align 1
  ret void
}

define i32 @swap.wrapped(i32 %x, ptr %cell) {
  %1 = load i16, ptr %cell, align 1
  %2 = getelementptr inbounds i8, ptr %cell, i32 2
  %3 = load i8, ptr %2, align 1
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %old = or i32 %4, %6
  %7 = freeze i32 %x
  %8 = trunc i32 %7 to i16
  store i16 %8, ptr %cell, align 1
  %9 = lshr i32 %7, 16
  %10 = trunc i32 %9 to i8
  store i8 %10, ptr %2, align 1
  ret i32 %old
}

define { i8, i8, i8, [2 x i8], i32 } @swap.mixed({ i8, i8, i8, [2 x i8], i32 } %x, ptr %cell) {
  %1 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 0
  %2 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 1
  %3 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 2
  %4 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 3, 0
  %5 = insertvalue [2 x i8] poison, i8 %4, 0
  %6 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 3, 1
  %7 = insertvalue [2 x i8] %5, i8 %6, 1
  %8 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 4
  %old.part0 = load i8, ptr %cell, align 1
  %9 = getelementptr inbounds i8, ptr %cell, i32 1
  %old.part1 = load i8, ptr %9, align 1
  %10 = getelementptr inbounds i8, ptr %cell, i32 2
  %old.part2 = load i8, ptr %10, align 1
  %11 = getelementptr inbounds i8, ptr %cell, i32 3
  %old.part3 = load [2 x i8], ptr %11, align 1
  %12 = getelementptr inbounds i8, ptr %cell, i32 8
  %13 = load i16, ptr %12, align 1
  %14 = getelementptr inbounds i8, ptr %cell, i32 10
  %15 = load i8, ptr %14, align 1
  %16 = zext i16 %13 to i32
  %17 = zext i8 %15 to i32
  %18 = shl i32 %17, 16
  %old.part4 = or i32 %16, %18
  store i8 %1, ptr %cell, align 1
  %19 = and i8 %2, 15
  store i8 %19, ptr %9, align 1
  %20 = and i8 %3, 15
  store i8 %20, ptr %10, align 1
  store [2 x i8] %7, ptr %11, align 1
  %21 = freeze i32 %8
  %22 = trunc i32 %21 to i16
  store i16 %22, ptr %12, align 1
  %23 = lshr i32 %21, 16
  %24 = trunc i32 %23 to i8
  store i8 %24, ptr %14, align 1
  %25 = insertvalue { i8, i8, i8, [2 x i8], i32 } poison, i8 %old.part0, 0
  %26 = insertvalue { i8, i8, i8, [2 x i8], i32 } %25, i8 %old.part1, 1
  %27 = insertvalue { i8, i8, i8, [2 x i8], i32 } %26, i8 %old.part2, 2
  %28 = insertvalue { i8, i8, i8, [2 x i8], i32 } %27, [2 x i8] %old.part3, 3
  %29 = insertvalue { i8, i8, i8, [2 x i8], i32 } %28, i32 %old.part4, 4
  ret { i8, i8, i8, [2 x i8], i32 } %29
}

define spir_kernel void @kernel.mixed(ptr byval({ i8, [2 x i8], [2 x i8], i32 }) align 4 %x, ptr %cell) {
  %1 = load { i8, [2 x i8], [2 x i8], i32 }, ptr %x, align 4
  %2 = alloca { i8, [2 x i8], [2 x i8], i32 }, align 4
  store { i8, [2 x i8], [2 x i8], i32 } %1, ptr %2, align 4
  %3 = load i8, ptr %2, align 4
  %4 = getelementptr inbounds i8, ptr %2, i32 1
  %5 = load i8, ptr %4, align 1
  %6 = getelementptr inbounds i8, ptr %2, i32 2
  %7 = load i8, ptr %6, align 2
  %8 = getelementptr inbounds i8, ptr %2, i32 3
  %9 = load [2 x i8], ptr %8, align 1
  %10 = getelementptr inbounds i8, ptr %2, i32 8
  %11 = load i16, ptr %10, align 4
  %12 = getelementptr inbounds i8, ptr %2, i32 10
  %13 = load i8, ptr %12, align 2
  %14 = zext i16 %11 to i32
  %15 = zext i8 %13 to i32
  %16 = shl i32 %15, 16
  %17 = or i32 %14, %16
  store i8 %3, ptr %cell, align 1
  %18 = and i8 %5, 15
  %19 = getelementptr inbounds i8, ptr %cell, i32 1
  store i8 %18, ptr %19, align 1
  %20 = and i8 %7, 15
  %21 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %20, ptr %21, align 1
  %22 = getelementptr inbounds i8, ptr %cell, i32 3
  store [2 x i8] %9, ptr %22, align 1
  %23 = freeze i32 %17
  %24 = trunc i32 %23 to i16
  %25 = getelementptr inbounds i8, ptr %cell, i32 8
  store i16 %24, ptr %25, align 1
  %26 = lshr i32 %23, 16
  %27 = trunc i32 %26 to i8
  %28 = getelementptr inbounds i8, ptr %cell, i32 10
  store i8 %27, ptr %28, align 1
  ret void
}

define { i32, i32, i32 } @swap.array({ i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32 } %x, 2
  %4 = load i16, ptr %cell, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 2
  %6 = load i8, ptr %5, align 1
  %7 = zext i16 %4 to i32
  %8 = zext i8 %6 to i32
  %9 = shl i32 %8, 16
  %old.part0 = or i32 %7, %9
  %10 = getelementptr inbounds i8, ptr %cell, i32 4
  %11 = load i16, ptr %10, align 1
  %12 = getelementptr inbounds i8, ptr %cell, i32 6
  %13 = load i8, ptr %12, align 1
  %14 = zext i16 %11 to i32
  %15 = zext i8 %13 to i32
  %16 = shl i32 %15, 16
  %old.part1 = or i32 %14, %16
  %17 = getelementptr inbounds i8, ptr %cell, i32 8
  %18 = load i16, ptr %17, align 1
  %19 = getelementptr inbounds i8, ptr %cell, i32 10
  %20 = load i8, ptr %19, align 1
  %21 = zext i16 %18 to i32
  %22 = zext i8 %20 to i32
  %23 = shl i32 %22, 16
  %old.part2 = or i32 %21, %23
  %24 = freeze i32 %1
  %25 = trunc i32 %24 to i16
  store i16 %25, ptr %cell, align 1
  %26 = lshr i32 %24, 16
  %27 = trunc i32 %26 to i8
  store i8 %27, ptr %5, align 1
  %28 = freeze i32 %2
  %29 = trunc i32 %28 to i16
  store i16 %29, ptr %10, align 1
  %30 = lshr i32 %28, 16
  %31 = trunc i32 %30 to i8
  store i8 %31, ptr %12, align 1
  %32 = freeze i32 %3
  %33 = trunc i32 %32 to i16
  store i16 %33, ptr %17, align 1
  %34 = lshr i32 %32, 16
  %35 = trunc i32 %34 to i8
  store i8 %35, ptr %19, align 1
  %36 = insertvalue { i32, i32, i32 } poison, i32 %old.part0, 0
  %37 = insertvalue { i32, i32, i32 } %36, i32 %old.part1, 1
  %38 = insertvalue { i32, i32, i32 } %37, i32 %old.part2, 2
  ret { i32, i32, i32 } %38
}

define spir_kernel void @kernel.array(ptr byval([3 x i32]) align 4 %x, ptr %cell) {
  %1 = load [3 x i32], ptr %x, align 4
  %2 = alloca [3 x i32], align 4
  store [3 x i32] %1, ptr %2, align 4
  %3 = load i16, ptr %2, align 4
  %4 = getelementptr inbounds i8, ptr %2, i32 2
  %5 = load i8, ptr %4, align 2
  %6 = zext i16 %3 to i32
  %7 = zext i8 %5 to i32
  %8 = shl i32 %7, 16
  %9 = or i32 %6, %8
  %10 = getelementptr inbounds i8, ptr %2, i32 4
  %11 = load i16, ptr %10, align 4
  %12 = getelementptr inbounds i8, ptr %2, i32 6
  %13 = load i8, ptr %12, align 2
  %14 = zext i16 %11 to i32
  %15 = zext i8 %13 to i32
  %16 = shl i32 %15, 16
  %17 = or i32 %14, %16
  %18 = getelementptr inbounds i8, ptr %2, i32 8
  %19 = load i16, ptr %18, align 4
  %20 = getelementptr inbounds i8, ptr %2, i32 10
  %21 = load i8, ptr %20, align 2
  %22 = zext i16 %19 to i32
  %23 = zext i8 %21 to i32
  %24 = shl i32 %23, 16
  %25 = or i32 %22, %24
  %26 = freeze i32 %9
  %27 = trunc i32 %26 to i16
  store i16 %27, ptr %cell, align 1
  %28 = lshr i32 %26, 16
  %29 = trunc i32 %28 to i8
  %30 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %29, ptr %30, align 1
  %31 = freeze i32 %17
  %32 = trunc i32 %31 to i16
  %33 = getelementptr inbounds i8, ptr %cell, i32 4
  store i16 %32, ptr %33, align 1
  %34 = lshr i32 %31, 16
  %35 = trunc i32 %34 to i8
  %36 = getelementptr inbounds i8, ptr %cell, i32 6
  store i8 %35, ptr %36, align 1
  %37 = freeze i32 %25
  %38 = trunc i32 %37 to i16
  %39 = getelementptr inbounds i8, ptr %cell, i32 8
  store i16 %38, ptr %39, align 1
  %40 = lshr i32 %37, 16
  %41 = trunc i32 %40 to i8
  %42 = getelementptr inbounds i8, ptr %cell, i32 10
  store i8 %41, ptr %42, align 1
  ret void
}

define { i32, i32 } @swap.legal_array({ i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32 } %x, 0
  %2 = insertvalue [2 x i32] poison, i32 %1, 0
  %3 = extractvalue { i32, i32 } %x, 1
  %4 = insertvalue [2 x i32] %2, i32 %3, 1
  %old = load [2 x i32], ptr %cell, align 1
  store [2 x i32] %4, ptr %cell, align 1
  %5 = extractvalue [2 x i32] %old, 0
  %6 = insertvalue { i32, i32 } poison, i32 %5, 0
  %7 = extractvalue [2 x i32] %old, 1
  %8 = insertvalue { i32, i32 } %6, i32 %7, 1
  ret { i32, i32 } %8
}

define zeroext i16 @third.unsigned(i16 zeroext %x) {
  %third = udiv i16 %x, 3
  %r = add i16 %third, -1000
  %1 = and i16 %r, 4095
  ret i16 %1
}

define signext i16 @third.signed(i16 signext %x) {
  %third = sdiv i16 %x, 3
  %r = add i16 %third, -1000
  %1 = shl i16 %r, 4
  %2 = ashr i16 %1, 4
  ret i16 %2
}

define i16 @third.plain(i16 %x) {
  %1 = shl i16 %x, 4
  %2 = ashr i16 %1, 4
  %third = sdiv i16 %2, 3
  %r = add i16 %third, -1000
  ret i16 %r
}

define void @accumulate(ptr sret(%Record.legal) align 8 %result, i8 %tag, ptr byval(%Record.legal) align 8 %copy) {
  %second = getelementptr %Record.legal, ptr %copy, i32 0, i32 1
  %third = getelementptr %Record.legal, ptr %copy, i32 0, i32 2
  %1 = load i16, ptr %second, align 4
  %2 = getelementptr inbounds i8, ptr %second, i32 2
  %3 = load i8, ptr %2, align 2
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %step = or i32 %4, %6
  %total.part0 = load i64, ptr %third, align 8
  %7 = getelementptr inbounds i8, ptr %third, i32 8
  %8 = load i8, ptr %7, align 8
  %total.part1 = zext i8 %8 to i64
  %9 = freeze i64 %total.part0
  %10 = freeze i32 %step
  %11 = zext i32 %10 to i64
  %sum.part0 = add i64 %9, %11
  %12 = icmp ult i64 %sum.part0, %9
  %13 = zext i1 %12 to i64
  %sum.part1 = add i64 %total.part1, %13
  %14 = and i64 %sum.part1, 1
  store i64 %sum.part0, ptr %third, align 8
  %15 = trunc i64 %14 to i8
  store i8 %15, ptr %7, align 8
  store i8 %tag, ptr %copy, align 1
  %all.part0 = load i8, ptr %copy, align 8
  %16 = getelementptr inbounds i8, ptr %copy, i32 4
  %17 = load i16, ptr %16, align 4
  %18 = getelementptr inbounds i8, ptr %copy, i32 6
  %19 = load i8, ptr %18, align 2
  %20 = zext i16 %17 to i32
  %21 = zext i8 %19 to i32
  %22 = shl i32 %21, 16
  %all.part1 = or i32 %20, %22
  %23 = getelementptr inbounds i8, ptr %copy, i32 8
  %all.part2 = load i64, ptr %23, align 8
  %24 = getelementptr inbounds i8, ptr %copy, i32 16
  %25 = load i8, ptr %24, align 8
  %all.part3 = zext i8 %25 to i64
  %26 = getelementptr inbounds i8, ptr %copy, i32 24
  %27 = load <2 x i8>, ptr %26, align 8
  %28 = freeze <2 x i8> %27
  %all.part4 = bitcast <2 x i8> %28 to i16
  store i8 %all.part0, ptr %result, align 8
  %29 = freeze i32 %all.part1
  %30 = trunc i32 %29 to i16
  %31 = getelementptr inbounds i8, ptr %result, i32 4
  store i16 %30, ptr %31, align 4
  %32 = lshr i32 %29, 16
  %33 = trunc i32 %32 to i8
  %34 = getelementptr inbounds i8, ptr %result, i32 6
  store i8 %33, ptr %34, align 2
  %35 = and i64 %all.part3, 1
  %36 = getelementptr inbounds i8, ptr %result, i32 8
  store i64 %all.part2, ptr %36, align 8
  %37 = trunc i64 %35 to i8
  %38 = getelementptr inbounds i8, ptr %result, i32 16
  store i8 %37, ptr %38, align 8
  %39 = and i16 %all.part4, 4095
  %40 = getelementptr inbounds i8, ptr %result, i32 24
  store i16 %39, ptr %40, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.vector.reduce.or.v16i16(<16 x i16>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
