; ModuleID = '<string>'
source_filename = "<string>"
target datalayout = "e-i64:64-i128:128"

%Record.legal = type <{ i8, [3 x i8], i32, [8 x i8], [4 x i32], i16, [14 x i8] }>

@record = global %Record.legal <{ i8 1, [3 x i8] zeroinitializer, i32 11259375, [8 x i8] zeroinitializer, [4 x i32] [i32 2, i32 0, i32 1, i32 0], i16 1347, [14 x i8] zeroinitializer }>, align 16
@table = global [3 x [2 x i32]] [[2 x i32] [i32 1, i32 0], [2 x i32] [i32 2, i32 1], [2 x i32] [i32 3, i32 0]], align 8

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

define { i32, i32 } @swap.i33({ i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32 } %x, 0
  %2 = extractvalue { i32, i32 } %x, 1
  %old.part0 = load i32, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 4
  %4 = load i8, ptr %3, align 1
  %old.part1 = zext i8 %4 to i32
  %5 = and i32 %2, 1
  store i32 %1, ptr %cell, align 1
  %6 = trunc i32 %5 to i8
  store i8 %6, ptr %3, align 1
  %7 = insertvalue { i32, i32 } poison, i32 %old.part0, 0
  %8 = insertvalue { i32, i32 } %7, i32 %old.part1, 1
  ret { i32, i32 } %8
}

define { i32, i32 } @swap.i64({ i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32 } %x, 0
  %2 = extractvalue { i32, i32 } %x, 1
  %old.part0 = load i32, ptr %cell, align 1
  %3 = getelementptr inbounds i8, ptr %cell, i32 4
  %old.part1 = load i32, ptr %3, align 1
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %3, align 1
  %4 = insertvalue { i32, i32 } poison, i32 %old.part0, 0
  %5 = insertvalue { i32, i32 } %4, i32 %old.part1, 1
  ret { i32, i32 } %5
}

define { i32, i32, i32 } @swap.i65({ i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32 } %x, 2
  %old.part0 = load i32, ptr %cell, align 1
  %4 = getelementptr inbounds i8, ptr %cell, i32 4
  %old.part1 = load i32, ptr %4, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 8
  %6 = load i8, ptr %5, align 1
  %old.part2 = zext i8 %6 to i32
  %7 = and i32 %3, 1
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %4, align 1
  %8 = trunc i32 %7 to i8
  store i8 %8, ptr %5, align 1
  %9 = insertvalue { i32, i32, i32 } poison, i32 %old.part0, 0
  %10 = insertvalue { i32, i32, i32 } %9, i32 %old.part1, 1
  %11 = insertvalue { i32, i32, i32 } %10, i32 %old.part2, 2
  ret { i32, i32, i32 } %11
}

define spir_kernel void @kernel.i65({ i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = alloca { i32, i32, i32, i32 }, align 16
  store { i32, i32, i32, i32 } %x, ptr %1, align 16
  %2 = load i32, ptr %1, align 16
  %3 = getelementptr inbounds i8, ptr %1, i32 4
  %4 = load i32, ptr %3, align 4
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i8, ptr %5, align 8
  %7 = zext i8 %6 to i32
  %8 = and i32 %7, 1
  store i32 %2, ptr %cell, align 1
  %9 = getelementptr inbounds i8, ptr %cell, i32 4
  store i32 %4, ptr %9, align 1
  %10 = trunc i32 %8 to i8
  %11 = getelementptr inbounds i8, ptr %cell, i32 8
  store i8 %10, ptr %11, align 1
  ret void
}

define { i32, i32, i32, i32 } @swap.i128({ i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32, i32 } %x, 2
  %4 = extractvalue { i32, i32, i32, i32 } %x, 3
  %old.part0 = load i32, ptr %cell, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 4
  %old.part1 = load i32, ptr %5, align 1
  %6 = getelementptr inbounds i8, ptr %cell, i32 8
  %old.part2 = load i32, ptr %6, align 1
  %7 = getelementptr inbounds i8, ptr %cell, i32 12
  %old.part3 = load i32, ptr %7, align 1
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %5, align 1
  store i32 %3, ptr %6, align 1
  store i32 %4, ptr %7, align 1
  %8 = insertvalue { i32, i32, i32, i32 } poison, i32 %old.part0, 0
  %9 = insertvalue { i32, i32, i32, i32 } %8, i32 %old.part1, 1
  %10 = insertvalue { i32, i32, i32, i32 } %9, i32 %old.part2, 2
  %11 = insertvalue { i32, i32, i32, i32 } %10, i32 %old.part3, 3
  ret { i32, i32, i32, i32 } %11
}

define { i32, i32, i32, i32, i32 } @swap.i136({ i32, i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32, i32, i32 } %x, 2
  %4 = extractvalue { i32, i32, i32, i32, i32 } %x, 3
  %5 = extractvalue { i32, i32, i32, i32, i32 } %x, 4
  %old.part0 = load i32, ptr %cell, align 1
  %6 = getelementptr inbounds i8, ptr %cell, i32 4
  %old.part1 = load i32, ptr %6, align 1
  %7 = getelementptr inbounds i8, ptr %cell, i32 8
  %old.part2 = load i32, ptr %7, align 1
  %8 = getelementptr inbounds i8, ptr %cell, i32 12
  %old.part3 = load i32, ptr %8, align 1
  %9 = getelementptr inbounds i8, ptr %cell, i32 16
  %10 = load i8, ptr %9, align 1
  %old.part4 = zext i8 %10 to i32
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %6, align 1
  store i32 %3, ptr %7, align 1
  store i32 %4, ptr %8, align 1
  %11 = trunc i32 %5 to i8
  store i8 %11, ptr %9, align 1
  %12 = insertvalue { i32, i32, i32, i32, i32 } poison, i32 %old.part0, 0
  %13 = insertvalue { i32, i32, i32, i32, i32 } %12, i32 %old.part1, 1
  %14 = insertvalue { i32, i32, i32, i32, i32 } %13, i32 %old.part2, 2
  %15 = insertvalue { i32, i32, i32, i32, i32 } %14, i32 %old.part3, 3
  %16 = insertvalue { i32, i32, i32, i32, i32 } %15, i32 %old.part4, 4
  ret { i32, i32, i32, i32, i32 } %16
}

define spir_kernel void @kernel.i136({ i32, i32, i32, i32, i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = alloca { i32, i32, i32, i32, i32, i32, i32, i32 }, align 16
  store { i32, i32, i32, i32, i32, i32, i32, i32 } %x, ptr %1, align 16
  %2 = load i32, ptr %1, align 16
  %3 = getelementptr inbounds i8, ptr %1, i32 4
  %4 = load i32, ptr %3, align 4
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %1, i32 12
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %1, i32 16
  %10 = load i8, ptr %9, align 16
  store i32 %2, ptr %cell, align 1
  %11 = getelementptr inbounds i8, ptr %cell, i32 4
  store i32 %4, ptr %11, align 1
  %12 = getelementptr inbounds i8, ptr %cell, i32 8
  store i32 %6, ptr %12, align 1
  %13 = getelementptr inbounds i8, ptr %cell, i32 12
  store i32 %8, ptr %13, align 1
  %14 = getelementptr inbounds i8, ptr %cell, i32 16
  store i8 %10, ptr %14, align 1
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

define { i32, i32, i32, i32 } @swap.v32i4({ i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32, i32 } %x, 2
  %4 = extractvalue { i32, i32, i32, i32 } %x, 3
  %5 = load <4 x i8>, ptr %cell, align 1
  %6 = freeze <4 x i8> %5
  %old.part0 = bitcast <4 x i8> %6 to i32
  %7 = getelementptr inbounds i8, ptr %cell, i32 4
  %8 = load <4 x i8>, ptr %7, align 1
  %9 = freeze <4 x i8> %8
  %old.part1 = bitcast <4 x i8> %9 to i32
  %10 = getelementptr inbounds i8, ptr %cell, i32 8
  %11 = load <4 x i8>, ptr %10, align 1
  %12 = freeze <4 x i8> %11
  %old.part2 = bitcast <4 x i8> %12 to i32
  %13 = getelementptr inbounds i8, ptr %cell, i32 12
  %14 = load <4 x i8>, ptr %13, align 1
  %15 = freeze <4 x i8> %14
  %old.part3 = bitcast <4 x i8> %15 to i32
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %7, align 1
  store i32 %3, ptr %10, align 1
  store i32 %4, ptr %13, align 1
  %16 = insertvalue { i32, i32, i32, i32 } poison, i32 %old.part0, 0
  %17 = insertvalue { i32, i32, i32, i32 } %16, i32 %old.part1, 1
  %18 = insertvalue { i32, i32, i32, i32 } %17, i32 %old.part2, 2
  %19 = insertvalue { i32, i32, i32, i32 } %18, i32 %old.part3, 3
  ret { i32, i32, i32, i32 } %19
}

define { i32, i32, i32 } @swap.v4i24({ i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32 } %x, 2
  %4 = load <4 x i8>, ptr %cell, align 1
  %5 = freeze <4 x i8> %4
  %old.part0 = bitcast <4 x i8> %5 to i32
  %6 = getelementptr inbounds i8, ptr %cell, i32 4
  %7 = load <4 x i8>, ptr %6, align 1
  %8 = freeze <4 x i8> %7
  %old.part1 = bitcast <4 x i8> %8 to i32
  %9 = getelementptr inbounds i8, ptr %cell, i32 8
  %10 = load <4 x i8>, ptr %9, align 1
  %11 = freeze <4 x i8> %10
  %old.part2 = bitcast <4 x i8> %11 to i32
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %6, align 1
  store i32 %3, ptr %9, align 1
  %12 = insertvalue { i32, i32, i32 } poison, i32 %old.part0, 0
  %13 = insertvalue { i32, i32, i32 } %12, i32 %old.part1, 1
  %14 = insertvalue { i32, i32, i32 } %13, i32 %old.part2, 2
  ret { i32, i32, i32 } %14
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

define spir_kernel void @kernel.v7i8({ i8, i8, i8, i8, i8, i8, i8, i8 } %x, ptr %cell) {
  %1 = alloca { i8, i8, i8, i8, i8, i8, i8, i8 }, align 8
  store { i8, i8, i8, i8, i8, i8, i8, i8 } %x, ptr %1, align 8
  %2 = load <4 x i8>, ptr %1, align 8
  %3 = getelementptr inbounds i8, ptr %1, i32 4
  %4 = load <3 x i8>, ptr %3, align 4
  store <4 x i8> %2, ptr %cell, align 1
  %5 = getelementptr inbounds i8, ptr %cell, i32 4
  store <3 x i8> %4, ptr %5, align 1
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

define { i32, i32, i32, i32, i32, i32 } @swap.v3i64({ i32, i32, i32, i32, i32, i32 } %x, ptr %cell) {
  %1 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 0
  %2 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 1
  %3 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 2
  %4 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 3
  %5 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 4
  %6 = extractvalue { i32, i32, i32, i32, i32, i32 } %x, 5
  %7 = load <4 x i8>, ptr %cell, align 1
  %8 = freeze <4 x i8> %7
  %old.part0 = bitcast <4 x i8> %8 to i32
  %9 = getelementptr inbounds i8, ptr %cell, i32 4
  %10 = load <4 x i8>, ptr %9, align 1
  %11 = freeze <4 x i8> %10
  %old.part1 = bitcast <4 x i8> %11 to i32
  %12 = getelementptr inbounds i8, ptr %cell, i32 8
  %13 = load <4 x i8>, ptr %12, align 1
  %14 = freeze <4 x i8> %13
  %old.part2 = bitcast <4 x i8> %14 to i32
  %15 = getelementptr inbounds i8, ptr %cell, i32 12
  %16 = load <4 x i8>, ptr %15, align 1
  %17 = freeze <4 x i8> %16
  %old.part3 = bitcast <4 x i8> %17 to i32
  %18 = getelementptr inbounds i8, ptr %cell, i32 16
  %19 = load <4 x i8>, ptr %18, align 1
  %20 = freeze <4 x i8> %19
  %old.part4 = bitcast <4 x i8> %20 to i32
  %21 = getelementptr inbounds i8, ptr %cell, i32 20
  %22 = load <4 x i8>, ptr %21, align 1
  %23 = freeze <4 x i8> %22
  %old.part5 = bitcast <4 x i8> %23 to i32
  store i32 %1, ptr %cell, align 1
  store i32 %2, ptr %9, align 1
  store i32 %3, ptr %12, align 1
  store i32 %4, ptr %15, align 1
  store i32 %5, ptr %18, align 1
  store i32 %6, ptr %21, align 1
  %24 = insertvalue { i32, i32, i32, i32, i32, i32 } poison, i32 %old.part0, 0
  %25 = insertvalue { i32, i32, i32, i32, i32, i32 } %24, i32 %old.part1, 1
  %26 = insertvalue { i32, i32, i32, i32, i32, i32 } %25, i32 %old.part2, 2
  %27 = insertvalue { i32, i32, i32, i32, i32, i32 } %26, i32 %old.part3, 3
  %28 = insertvalue { i32, i32, i32, i32, i32, i32 } %27, i32 %old.part4, 4
  %29 = insertvalue { i32, i32, i32, i32, i32, i32 } %28, i32 %old.part5, 5
  ret { i32, i32, i32, i32, i32, i32 } %29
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
  %4 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 3
  %5 = extractvalue { i8, i8, i8, [2 x i8], i32 } %x, 4
  %old.part0 = load i8, ptr %cell, align 1
  %6 = getelementptr inbounds i8, ptr %cell, i32 1
  %old.part1 = load i8, ptr %6, align 1
  %7 = getelementptr inbounds i8, ptr %cell, i32 2
  %old.part2 = load i8, ptr %7, align 1
  %8 = getelementptr inbounds i8, ptr %cell, i32 3
  %old.part3 = load [2 x i8], ptr %8, align 1
  %9 = getelementptr inbounds i8, ptr %cell, i32 8
  %10 = load i16, ptr %9, align 1
  %11 = getelementptr inbounds i8, ptr %cell, i32 10
  %12 = load i8, ptr %11, align 1
  %13 = zext i16 %10 to i32
  %14 = zext i8 %12 to i32
  %15 = shl i32 %14, 16
  %old.part4 = or i32 %13, %15
  store i8 %1, ptr %cell, align 1
  %16 = and i8 %2, 15
  store i8 %16, ptr %6, align 1
  %17 = and i8 %3, 15
  store i8 %17, ptr %7, align 1
  store [2 x i8] %4, ptr %8, align 1
  %18 = freeze i32 %5
  %19 = trunc i32 %18 to i16
  store i16 %19, ptr %9, align 1
  %20 = lshr i32 %18, 16
  %21 = trunc i32 %20 to i8
  store i8 %21, ptr %11, align 1
  %22 = insertvalue { i8, i8, i8, [2 x i8], i32 } poison, i8 %old.part0, 0
  %23 = insertvalue { i8, i8, i8, [2 x i8], i32 } %22, i8 %old.part1, 1
  %24 = insertvalue { i8, i8, i8, [2 x i8], i32 } %23, i8 %old.part2, 2
  %25 = insertvalue { i8, i8, i8, [2 x i8], i32 } %24, [2 x i8] %old.part3, 3
  %26 = insertvalue { i8, i8, i8, [2 x i8], i32 } %25, i32 %old.part4, 4
  ret { i8, i8, i8, [2 x i8], i32 } %26
}

define spir_kernel void @kernel.mixed({ i8, [2 x i8], [2 x i8], i32 } %x, ptr %cell) {
  %1 = alloca { i8, [2 x i8], [2 x i8], i32 }, align 4
  store { i8, [2 x i8], [2 x i8], i32 } %x, ptr %1, align 4
  %2 = load i8, ptr %1, align 4
  %3 = getelementptr inbounds i8, ptr %1, i32 1
  %4 = load i8, ptr %3, align 1
  %5 = getelementptr inbounds i8, ptr %1, i32 2
  %6 = load i8, ptr %5, align 2
  %7 = getelementptr inbounds i8, ptr %1, i32 3
  %8 = load [2 x i8], ptr %7, align 1
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i16, ptr %9, align 4
  %11 = getelementptr inbounds i8, ptr %1, i32 10
  %12 = load i8, ptr %11, align 2
  %13 = zext i16 %10 to i32
  %14 = zext i8 %12 to i32
  %15 = shl i32 %14, 16
  %16 = or i32 %13, %15
  store i8 %2, ptr %cell, align 1
  %17 = and i8 %4, 15
  %18 = getelementptr inbounds i8, ptr %cell, i32 1
  store i8 %17, ptr %18, align 1
  %19 = and i8 %6, 15
  %20 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %19, ptr %20, align 1
  %21 = getelementptr inbounds i8, ptr %cell, i32 3
  store [2 x i8] %8, ptr %21, align 1
  %22 = freeze i32 %16
  %23 = trunc i32 %22 to i16
  %24 = getelementptr inbounds i8, ptr %cell, i32 8
  store i16 %23, ptr %24, align 1
  %25 = lshr i32 %22, 16
  %26 = trunc i32 %25 to i8
  %27 = getelementptr inbounds i8, ptr %cell, i32 10
  store i8 %26, ptr %27, align 1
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

define spir_kernel void @kernel.array([3 x i32] %x, ptr %cell) {
  %1 = alloca [3 x i32], align 4
  store [3 x i32] %x, ptr %1, align 4
  %2 = load i16, ptr %1, align 4
  %3 = getelementptr inbounds i8, ptr %1, i32 2
  %4 = load i8, ptr %3, align 2
  %5 = zext i16 %2 to i32
  %6 = zext i8 %4 to i32
  %7 = shl i32 %6, 16
  %8 = or i32 %5, %7
  %9 = getelementptr inbounds i8, ptr %1, i32 4
  %10 = load i16, ptr %9, align 4
  %11 = getelementptr inbounds i8, ptr %1, i32 6
  %12 = load i8, ptr %11, align 2
  %13 = zext i16 %10 to i32
  %14 = zext i8 %12 to i32
  %15 = shl i32 %14, 16
  %16 = or i32 %13, %15
  %17 = getelementptr inbounds i8, ptr %1, i32 8
  %18 = load i16, ptr %17, align 4
  %19 = getelementptr inbounds i8, ptr %1, i32 10
  %20 = load i8, ptr %19, align 2
  %21 = zext i16 %18 to i32
  %22 = zext i8 %20 to i32
  %23 = shl i32 %22, 16
  %24 = or i32 %21, %23
  %25 = freeze i32 %8
  %26 = trunc i32 %25 to i16
  store i16 %26, ptr %cell, align 1
  %27 = lshr i32 %25, 16
  %28 = trunc i32 %27 to i8
  %29 = getelementptr inbounds i8, ptr %cell, i32 2
  store i8 %28, ptr %29, align 1
  %30 = freeze i32 %16
  %31 = trunc i32 %30 to i16
  %32 = getelementptr inbounds i8, ptr %cell, i32 4
  store i16 %31, ptr %32, align 1
  %33 = lshr i32 %30, 16
  %34 = trunc i32 %33 to i8
  %35 = getelementptr inbounds i8, ptr %cell, i32 6
  store i8 %34, ptr %35, align 1
  %36 = freeze i32 %24
  %37 = trunc i32 %36 to i16
  %38 = getelementptr inbounds i8, ptr %cell, i32 8
  store i16 %37, ptr %38, align 1
  %39 = lshr i32 %36, 16
  %40 = trunc i32 %39 to i8
  %41 = getelementptr inbounds i8, ptr %cell, i32 10
  store i8 %40, ptr %41, align 1
  ret void
}

define [2 x i32] @swap.legal_array([2 x i32] %x, ptr %cell) {
  %old = load [2 x i32], ptr %cell, align 1
  store [2 x i32] %x, ptr %cell, align 1
  ret [2 x i32] %old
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

define void @accumulate(ptr sret(%Record.legal) align 16 %result, i8 %tag, ptr byval(%Record.legal) align 16 %copy) {
  %second = getelementptr %Record.legal, ptr %copy, i32 0, i32 2
  %third = getelementptr %Record.legal, ptr %copy, i32 0, i32 4
  %1 = load i16, ptr %second, align 4
  %2 = getelementptr inbounds i8, ptr %second, i32 2
  %3 = load i8, ptr %2, align 2
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %step = or i32 %4, %6
  %total.part0 = load i32, ptr %third, align 16
  %7 = getelementptr inbounds i8, ptr %third, i32 4
  %total.part1 = load i32, ptr %7, align 4
  %8 = getelementptr inbounds i8, ptr %third, i32 8
  %9 = load i8, ptr %8, align 8
  %total.part2 = zext i8 %9 to i32
  %10 = freeze i32 %total.part0
  %11 = freeze i32 %step
  %sum.part0 = add i32 %10, %11
  %12 = icmp ult i32 %sum.part0, %10
  %13 = freeze i32 %total.part1
  %14 = zext i1 %12 to i32
  %sum.part1 = add i32 %13, %14
  %15 = icmp ult i32 %sum.part1, %13
  %16 = zext i1 %15 to i32
  %sum.part2 = add i32 %total.part2, %16
  %17 = and i32 %sum.part2, 1
  store i32 %sum.part0, ptr %third, align 16
  store i32 %sum.part1, ptr %7, align 4
  %18 = trunc i32 %17 to i8
  store i8 %18, ptr %8, align 8
  store i8 %tag, ptr %copy, align 1
  %all.part0 = load i8, ptr %copy, align 16
  %19 = getelementptr inbounds i8, ptr %copy, i32 4
  %20 = load i16, ptr %19, align 4
  %21 = getelementptr inbounds i8, ptr %copy, i32 6
  %22 = load i8, ptr %21, align 2
  %23 = zext i16 %20 to i32
  %24 = zext i8 %22 to i32
  %25 = shl i32 %24, 16
  %all.part1 = or i32 %23, %25
  %26 = getelementptr inbounds i8, ptr %copy, i32 16
  %all.part2 = load i32, ptr %26, align 16
  %27 = getelementptr inbounds i8, ptr %copy, i32 20
  %all.part3 = load i32, ptr %27, align 4
  %28 = getelementptr inbounds i8, ptr %copy, i32 24
  %29 = load i8, ptr %28, align 8
  %all.part4 = zext i8 %29 to i32
  %30 = getelementptr inbounds i8, ptr %copy, i32 32
  %31 = load <2 x i8>, ptr %30, align 16
  %32 = freeze <2 x i8> %31
  %all.part5 = bitcast <2 x i8> %32 to i16
  store i8 %all.part0, ptr %result, align 16
  %33 = freeze i32 %all.part1
  %34 = trunc i32 %33 to i16
  %35 = getelementptr inbounds i8, ptr %result, i32 4
  store i16 %34, ptr %35, align 4
  %36 = lshr i32 %33, 16
  %37 = trunc i32 %36 to i8
  %38 = getelementptr inbounds i8, ptr %result, i32 6
  store i8 %37, ptr %38, align 2
  %39 = and i32 %all.part4, 1
  %40 = getelementptr inbounds i8, ptr %result, i32 16
  store i32 %all.part2, ptr %40, align 16
  %41 = getelementptr inbounds i8, ptr %result, i32 20
  store i32 %all.part3, ptr %41, align 4
  %42 = trunc i32 %39 to i8
  %43 = getelementptr inbounds i8, ptr %result, i32 24
  store i8 %42, ptr %43, align 8
  %44 = and i16 %all.part5, 4095
  %45 = getelementptr inbounds i8, ptr %result, i32 32
  store i16 %44, ptr %45, align 16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.vector.reduce.or.v16i16(<16 x i16>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
