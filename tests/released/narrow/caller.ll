; ModuleID = '<string>'
source_filename = "<string>"
target datalayout = "e-i64:64-i128:128"

%Record.legal = type <{ i8, [3 x i8], i32, [8 x i8], [4 x i32], i16, [14 x i8] }>

@record = external global %Record.legal, align 16
@table = external global [3 x [2 x i32]], align 8

declare i8 @swap.i4(i8, ptr)

define void @call.i4(ptr %p, ptr %cell) {
  %x = load i8, ptr %p, align 1
  %old = call i8 @swap.i4(i8 %x, ptr %cell)
  %1 = and i8 %old, 15
  store i8 %1, ptr %p, align 1
  ret void
}

declare i32 @swap.i24(i32, ptr)

define void @call.i24(ptr %p, ptr %cell) {
  %1 = load i16, ptr %p, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 2
  %3 = load i8, ptr %2, align 1
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %x = or i32 %4, %6
  %old = call i32 @swap.i24(i32 %x, ptr %cell)
  %7 = freeze i32 %old
  %8 = trunc i32 %7 to i16
  store i16 %8, ptr %p, align 1
  %9 = lshr i32 %7, 16
  %10 = trunc i32 %9 to i8
  store i8 %10, ptr %2, align 1
  ret void
}

declare { i32, i32 } @swap.i33({ i32, i32 }, ptr)

define void @call.i33(ptr %p, ptr %cell) {
  %x.part0 = load i32, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %2 = load i8, ptr %1, align 1
  %x.part1 = zext i8 %2 to i32
  %3 = insertvalue { i32, i32 } poison, i32 %x.part0, 0
  %4 = insertvalue { i32, i32 } %3, i32 %x.part1, 1
  %5 = call { i32, i32 } @swap.i33({ i32, i32 } %4, ptr %cell)
  %old.part0 = extractvalue { i32, i32 } %5, 0
  %old.part1 = extractvalue { i32, i32 } %5, 1
  %6 = and i32 %old.part1, 1
  store i32 %old.part0, ptr %p, align 1
  %7 = trunc i32 %6 to i8
  store i8 %7, ptr %1, align 1
  ret void
}

declare { i32, i32 } @swap.i64({ i32, i32 }, ptr)

define void @call.i64(ptr %p, ptr %cell) {
  %x.part0 = load i32, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %x.part1 = load i32, ptr %1, align 1
  %2 = insertvalue { i32, i32 } poison, i32 %x.part0, 0
  %3 = insertvalue { i32, i32 } %2, i32 %x.part1, 1
  %4 = call { i32, i32 } @swap.i64({ i32, i32 } %3, ptr %cell)
  %old.part0 = extractvalue { i32, i32 } %4, 0
  %old.part1 = extractvalue { i32, i32 } %4, 1
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %1, align 1
  ret void
}

declare { i32, i32, i32 } @swap.i65({ i32, i32, i32 }, ptr)

define void @call.i65(ptr %p, ptr %cell) {
  %x.part0 = load i32, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %x.part1 = load i32, ptr %1, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 8
  %3 = load i8, ptr %2, align 1
  %x.part2 = zext i8 %3 to i32
  %4 = insertvalue { i32, i32, i32 } poison, i32 %x.part0, 0
  %5 = insertvalue { i32, i32, i32 } %4, i32 %x.part1, 1
  %6 = insertvalue { i32, i32, i32 } %5, i32 %x.part2, 2
  %7 = call { i32, i32, i32 } @swap.i65({ i32, i32, i32 } %6, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32 } %7, 0
  %old.part1 = extractvalue { i32, i32, i32 } %7, 1
  %old.part2 = extractvalue { i32, i32, i32 } %7, 2
  %8 = and i32 %old.part2, 1
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %1, align 1
  %9 = trunc i32 %8 to i8
  store i8 %9, ptr %2, align 1
  ret void
}

declare { i32, i32, i32, i32 } @swap.i128({ i32, i32, i32, i32 }, ptr)

define void @call.i128(ptr %p, ptr %cell) {
  %x.part0 = load i32, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %x.part1 = load i32, ptr %1, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 8
  %x.part2 = load i32, ptr %2, align 1
  %3 = getelementptr inbounds i8, ptr %p, i32 12
  %x.part3 = load i32, ptr %3, align 1
  %4 = insertvalue { i32, i32, i32, i32 } poison, i32 %x.part0, 0
  %5 = insertvalue { i32, i32, i32, i32 } %4, i32 %x.part1, 1
  %6 = insertvalue { i32, i32, i32, i32 } %5, i32 %x.part2, 2
  %7 = insertvalue { i32, i32, i32, i32 } %6, i32 %x.part3, 3
  %8 = call { i32, i32, i32, i32 } @swap.i128({ i32, i32, i32, i32 } %7, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32, i32 } %8, 0
  %old.part1 = extractvalue { i32, i32, i32, i32 } %8, 1
  %old.part2 = extractvalue { i32, i32, i32, i32 } %8, 2
  %old.part3 = extractvalue { i32, i32, i32, i32 } %8, 3
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %1, align 1
  store i32 %old.part2, ptr %2, align 1
  store i32 %old.part3, ptr %3, align 1
  ret void
}

declare { i32, i32, i32, i32, i32 } @swap.i136({ i32, i32, i32, i32, i32 }, ptr)

define void @call.i136(ptr %p, ptr %cell) {
  %x.part0 = load i32, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %x.part1 = load i32, ptr %1, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 8
  %x.part2 = load i32, ptr %2, align 1
  %3 = getelementptr inbounds i8, ptr %p, i32 12
  %x.part3 = load i32, ptr %3, align 1
  %4 = getelementptr inbounds i8, ptr %p, i32 16
  %5 = load i8, ptr %4, align 1
  %x.part4 = zext i8 %5 to i32
  %6 = insertvalue { i32, i32, i32, i32, i32 } poison, i32 %x.part0, 0
  %7 = insertvalue { i32, i32, i32, i32, i32 } %6, i32 %x.part1, 1
  %8 = insertvalue { i32, i32, i32, i32, i32 } %7, i32 %x.part2, 2
  %9 = insertvalue { i32, i32, i32, i32, i32 } %8, i32 %x.part3, 3
  %10 = insertvalue { i32, i32, i32, i32, i32 } %9, i32 %x.part4, 4
  %11 = call { i32, i32, i32, i32, i32 } @swap.i136({ i32, i32, i32, i32, i32 } %10, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32, i32, i32 } %11, 0
  %old.part1 = extractvalue { i32, i32, i32, i32, i32 } %11, 1
  %old.part2 = extractvalue { i32, i32, i32, i32, i32 } %11, 2
  %old.part3 = extractvalue { i32, i32, i32, i32, i32 } %11, 3
  %old.part4 = extractvalue { i32, i32, i32, i32, i32 } %11, 4
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %1, align 1
  store i32 %old.part2, ptr %2, align 1
  store i32 %old.part3, ptr %3, align 1
  %12 = trunc i32 %old.part4 to i8
  store i8 %12, ptr %4, align 1
  ret void
}

declare i16 @swap.v3i4(i16, ptr)

define void @call.v3i4(ptr %p, ptr %cell) {
  %1 = load <2 x i8>, ptr %p, align 1
  %2 = freeze <2 x i8> %1
  %x = bitcast <2 x i8> %2 to i16
  %old = call i16 @swap.v3i4(i16 %x, ptr %cell)
  %3 = and i16 %old, 4095
  store i16 %3, ptr %p, align 1
  ret void
}

declare { i32, i32, i32, i32 } @swap.v32i4({ i32, i32, i32, i32 }, ptr)

define void @call.v32i4(ptr %p, ptr %cell) {
  %1 = load <4 x i8>, ptr %p, align 1
  %2 = freeze <4 x i8> %1
  %x.part0 = bitcast <4 x i8> %2 to i32
  %3 = getelementptr inbounds i8, ptr %p, i32 4
  %4 = load <4 x i8>, ptr %3, align 1
  %5 = freeze <4 x i8> %4
  %x.part1 = bitcast <4 x i8> %5 to i32
  %6 = getelementptr inbounds i8, ptr %p, i32 8
  %7 = load <4 x i8>, ptr %6, align 1
  %8 = freeze <4 x i8> %7
  %x.part2 = bitcast <4 x i8> %8 to i32
  %9 = getelementptr inbounds i8, ptr %p, i32 12
  %10 = load <4 x i8>, ptr %9, align 1
  %11 = freeze <4 x i8> %10
  %x.part3 = bitcast <4 x i8> %11 to i32
  %12 = insertvalue { i32, i32, i32, i32 } poison, i32 %x.part0, 0
  %13 = insertvalue { i32, i32, i32, i32 } %12, i32 %x.part1, 1
  %14 = insertvalue { i32, i32, i32, i32 } %13, i32 %x.part2, 2
  %15 = insertvalue { i32, i32, i32, i32 } %14, i32 %x.part3, 3
  %16 = call { i32, i32, i32, i32 } @swap.v32i4({ i32, i32, i32, i32 } %15, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32, i32 } %16, 0
  %old.part1 = extractvalue { i32, i32, i32, i32 } %16, 1
  %old.part2 = extractvalue { i32, i32, i32, i32 } %16, 2
  %old.part3 = extractvalue { i32, i32, i32, i32 } %16, 3
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %3, align 1
  store i32 %old.part2, ptr %6, align 1
  store i32 %old.part3, ptr %9, align 1
  ret void
}

declare { i32, i32, i32 } @swap.v4i24({ i32, i32, i32 }, ptr)

define void @call.v4i24(ptr %p, ptr %cell) {
  %1 = load <4 x i8>, ptr %p, align 1
  %2 = freeze <4 x i8> %1
  %x.part0 = bitcast <4 x i8> %2 to i32
  %3 = getelementptr inbounds i8, ptr %p, i32 4
  %4 = load <4 x i8>, ptr %3, align 1
  %5 = freeze <4 x i8> %4
  %x.part1 = bitcast <4 x i8> %5 to i32
  %6 = getelementptr inbounds i8, ptr %p, i32 8
  %7 = load <4 x i8>, ptr %6, align 1
  %8 = freeze <4 x i8> %7
  %x.part2 = bitcast <4 x i8> %8 to i32
  %9 = insertvalue { i32, i32, i32 } poison, i32 %x.part0, 0
  %10 = insertvalue { i32, i32, i32 } %9, i32 %x.part1, 1
  %11 = insertvalue { i32, i32, i32 } %10, i32 %x.part2, 2
  %12 = call { i32, i32, i32 } @swap.v4i24({ i32, i32, i32 } %11, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32 } %12, 0
  %old.part1 = extractvalue { i32, i32, i32 } %12, 1
  %old.part2 = extractvalue { i32, i32, i32 } %12, 2
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %3, align 1
  store i32 %old.part2, ptr %6, align 1
  ret void
}

declare i32 @swap.v1i32(i32, ptr)

define void @call.v1i32(ptr %p, ptr %cell) {
  %x = load i32, ptr %p, align 1
  %old = call i32 @swap.v1i32(i32 %x, ptr %cell)
  store i32 %old, ptr %p, align 1
  ret void
}

declare { <4 x i8>, <3 x i8> } @swap.v7i8({ <4 x i8>, <3 x i8> }, ptr)

define void @call.v7i8(ptr %p, ptr %cell) {
  %x.part0 = load <4 x i8>, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 4
  %x.part1 = load <3 x i8>, ptr %1, align 1
  %2 = insertvalue { <4 x i8>, <3 x i8> } poison, <4 x i8> %x.part0, 0
  %3 = insertvalue { <4 x i8>, <3 x i8> } %2, <3 x i8> %x.part1, 1
  %4 = call { <4 x i8>, <3 x i8> } @swap.v7i8({ <4 x i8>, <3 x i8> } %3, ptr %cell)
  %old.part0 = extractvalue { <4 x i8>, <3 x i8> } %4, 0
  %old.part1 = extractvalue { <4 x i8>, <3 x i8> } %4, 1
  store <4 x i8> %old.part0, ptr %p, align 1
  store <3 x i8> %old.part1, ptr %1, align 1
  ret void
}

declare { <4 x float>, float } @swap.v5f32({ <4 x float>, float }, ptr)

define void @call.v5f32(ptr %p, ptr %cell) {
  %x.part0 = load <4 x float>, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 16
  %x.part1 = load float, ptr %1, align 1
  %2 = insertvalue { <4 x float>, float } poison, <4 x float> %x.part0, 0
  %3 = insertvalue { <4 x float>, float } %2, float %x.part1, 1
  %4 = call { <4 x float>, float } @swap.v5f32({ <4 x float>, float } %3, ptr %cell)
  %old.part0 = extractvalue { <4 x float>, float } %4, 0
  %old.part1 = extractvalue { <4 x float>, float } %4, 1
  store <4 x float> %old.part0, ptr %p, align 1
  store float %old.part1, ptr %1, align 1
  ret void
}

declare { i32, i32, i32, i32, i32, i32 } @swap.v3i64({ i32, i32, i32, i32, i32, i32 }, ptr)

define void @call.v3i64(ptr %p, ptr %cell) {
  %1 = load <4 x i8>, ptr %p, align 1
  %2 = freeze <4 x i8> %1
  %x.part0 = bitcast <4 x i8> %2 to i32
  %3 = getelementptr inbounds i8, ptr %p, i32 4
  %4 = load <4 x i8>, ptr %3, align 1
  %5 = freeze <4 x i8> %4
  %x.part1 = bitcast <4 x i8> %5 to i32
  %6 = getelementptr inbounds i8, ptr %p, i32 8
  %7 = load <4 x i8>, ptr %6, align 1
  %8 = freeze <4 x i8> %7
  %x.part2 = bitcast <4 x i8> %8 to i32
  %9 = getelementptr inbounds i8, ptr %p, i32 12
  %10 = load <4 x i8>, ptr %9, align 1
  %11 = freeze <4 x i8> %10
  %x.part3 = bitcast <4 x i8> %11 to i32
  %12 = getelementptr inbounds i8, ptr %p, i32 16
  %13 = load <4 x i8>, ptr %12, align 1
  %14 = freeze <4 x i8> %13
  %x.part4 = bitcast <4 x i8> %14 to i32
  %15 = getelementptr inbounds i8, ptr %p, i32 20
  %16 = load <4 x i8>, ptr %15, align 1
  %17 = freeze <4 x i8> %16
  %x.part5 = bitcast <4 x i8> %17 to i32
  %18 = insertvalue { i32, i32, i32, i32, i32, i32 } poison, i32 %x.part0, 0
  %19 = insertvalue { i32, i32, i32, i32, i32, i32 } %18, i32 %x.part1, 1
  %20 = insertvalue { i32, i32, i32, i32, i32, i32 } %19, i32 %x.part2, 2
  %21 = insertvalue { i32, i32, i32, i32, i32, i32 } %20, i32 %x.part3, 3
  %22 = insertvalue { i32, i32, i32, i32, i32, i32 } %21, i32 %x.part4, 4
  %23 = insertvalue { i32, i32, i32, i32, i32, i32 } %22, i32 %x.part5, 5
  %24 = call { i32, i32, i32, i32, i32, i32 } @swap.v3i64({ i32, i32, i32, i32, i32, i32 } %23, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 0
  %old.part1 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 1
  %old.part2 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 2
  %old.part3 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 3
  %old.part4 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 4
  %old.part5 = extractvalue { i32, i32, i32, i32, i32, i32 } %24, 5
  store i32 %old.part0, ptr %p, align 1
  store i32 %old.part1, ptr %3, align 1
  store i32 %old.part2, ptr %6, align 1
  store i32 %old.part3, ptr %9, align 1
  store i32 %old.part4, ptr %12, align 1
  store i32 %old.part5, ptr %15, align 1
  ret void
}

declare { <16 x i1>, i1 } @swap.v17i1({ <16 x i1>, i1 }, ptr)

define void @call.v17i1(ptr %p, ptr %cell) {
  %1 = load <2 x i8>, ptr %p, align 1
  %2 = freeze <2 x i8> %1
  %3 = bitcast <2 x i8> %2 to i16
  %4 = getelementptr inbounds i8, ptr %p, i32 2
  %5 = load i8, ptr %4, align 1
  %6 = freeze i8 %5
  %7 = zext i16 %3 to i32
  %8 = zext i8 %6 to i32
  %9 = shl i32 %8, 16
  %10 = or i32 %7, %9
  %11 = trunc i32 %10 to i16
  %12 = insertelement <16 x i16> poison, i16 %11, i32 0
  %13 = shufflevector <16 x i16> %12, <16 x i16> poison, <16 x i32> zeroinitializer
  %14 = and <16 x i16> %13, <i16 1, i16 2, i16 4, i16 8, i16 16, i16 32, i16 64, i16 128, i16 256, i16 512, i16 1024, i16 2048, i16 4096, i16 8192, i16 16384, i16 -32768>
  %x.part0 = icmp ne <16 x i16> %14, zeroinitializer
  %15 = lshr i32 %10, 16
  %x.part1 = trunc i32 %15 to i1
  %16 = insertvalue { <16 x i1>, i1 } poison, <16 x i1> %x.part0, 0
  %17 = insertvalue { <16 x i1>, i1 } %16, i1 %x.part1, 1
  %18 = call { <16 x i1>, i1 } @swap.v17i1({ <16 x i1>, i1 } %17, ptr %cell)
  %old.part0 = extractvalue { <16 x i1>, i1 } %18, 0
  %old.part1 = extractvalue { <16 x i1>, i1 } %18, 1
  %19 = freeze <16 x i1> %old.part0
  %20 = freeze i1 %old.part1
  %21 = select <16 x i1> %19, <16 x i16> <i16 1, i16 2, i16 4, i16 8, i16 16, i16 32, i16 64, i16 128, i16 256, i16 512, i16 1024, i16 2048, i16 4096, i16 8192, i16 16384, i16 -32768>, <16 x i16> zeroinitializer
  %22 = call i16 @llvm.vector.reduce.or.v16i16(<16 x i16> %21)
  %23 = zext i16 %22 to i32
  %24 = zext i1 %20 to i32
  %25 = shl i32 %24, 16
  %26 = or i32 %23, %25
  %27 = trunc i32 %26 to i16
  store i16 %27, ptr %p, align 1
  %28 = lshr i32 %26, 16
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %4, align 1
  ret void
}

declare i32 @swap.wrapped(i32, ptr)

define void @call.wrapped(ptr %p, ptr %cell) {
  %1 = load i16, ptr %p, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 2
  %3 = load i8, ptr %2, align 1
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %x = or i32 %4, %6
  %old = call i32 @swap.wrapped(i32 %x, ptr %cell)
  %7 = freeze i32 %old
  %8 = trunc i32 %7 to i16
  store i16 %8, ptr %p, align 1
  %9 = lshr i32 %7, 16
  %10 = trunc i32 %9 to i8
  store i8 %10, ptr %2, align 1
  ret void
}

declare { i8, i8, i8, [2 x i8], i32 } @swap.mixed({ i8, i8, i8, [2 x i8], i32 }, ptr)

define void @call.mixed(ptr %p, ptr %cell) {
  %x.part0 = load i8, ptr %p, align 1
  %1 = getelementptr inbounds i8, ptr %p, i32 1
  %x.part1 = load i8, ptr %1, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 2
  %x.part2 = load i8, ptr %2, align 1
  %3 = getelementptr inbounds i8, ptr %p, i32 3
  %x.part3 = load [2 x i8], ptr %3, align 1
  %4 = getelementptr inbounds i8, ptr %p, i32 8
  %5 = load i16, ptr %4, align 1
  %6 = getelementptr inbounds i8, ptr %p, i32 10
  %7 = load i8, ptr %6, align 1
  %8 = zext i16 %5 to i32
  %9 = zext i8 %7 to i32
  %10 = shl i32 %9, 16
  %x.part4 = or i32 %8, %10
  %11 = insertvalue { i8, i8, i8, [2 x i8], i32 } poison, i8 %x.part0, 0
  %12 = insertvalue { i8, i8, i8, [2 x i8], i32 } %11, i8 %x.part1, 1
  %13 = insertvalue { i8, i8, i8, [2 x i8], i32 } %12, i8 %x.part2, 2
  %14 = insertvalue { i8, i8, i8, [2 x i8], i32 } %13, [2 x i8] %x.part3, 3
  %15 = insertvalue { i8, i8, i8, [2 x i8], i32 } %14, i32 %x.part4, 4
  %16 = call { i8, i8, i8, [2 x i8], i32 } @swap.mixed({ i8, i8, i8, [2 x i8], i32 } %15, ptr %cell)
  %old.part0 = extractvalue { i8, i8, i8, [2 x i8], i32 } %16, 0
  %old.part1 = extractvalue { i8, i8, i8, [2 x i8], i32 } %16, 1
  %old.part2 = extractvalue { i8, i8, i8, [2 x i8], i32 } %16, 2
  %old.part3 = extractvalue { i8, i8, i8, [2 x i8], i32 } %16, 3
  %old.part4 = extractvalue { i8, i8, i8, [2 x i8], i32 } %16, 4
  store i8 %old.part0, ptr %p, align 1
  %17 = and i8 %old.part1, 15
  store i8 %17, ptr %1, align 1
  %18 = and i8 %old.part2, 15
  store i8 %18, ptr %2, align 1
  store [2 x i8] %old.part3, ptr %3, align 1
  %19 = freeze i32 %old.part4
  %20 = trunc i32 %19 to i16
  store i16 %20, ptr %4, align 1
  %21 = lshr i32 %19, 16
  %22 = trunc i32 %21 to i8
  store i8 %22, ptr %6, align 1
  ret void
}

declare { i32, i32, i32 } @swap.array({ i32, i32, i32 }, ptr)

define void @call.array(ptr %p, ptr %cell) {
  %1 = load i16, ptr %p, align 1
  %2 = getelementptr inbounds i8, ptr %p, i32 2
  %3 = load i8, ptr %2, align 1
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %x.part0 = or i32 %4, %6
  %7 = getelementptr inbounds i8, ptr %p, i32 4
  %8 = load i16, ptr %7, align 1
  %9 = getelementptr inbounds i8, ptr %p, i32 6
  %10 = load i8, ptr %9, align 1
  %11 = zext i16 %8 to i32
  %12 = zext i8 %10 to i32
  %13 = shl i32 %12, 16
  %x.part1 = or i32 %11, %13
  %14 = getelementptr inbounds i8, ptr %p, i32 8
  %15 = load i16, ptr %14, align 1
  %16 = getelementptr inbounds i8, ptr %p, i32 10
  %17 = load i8, ptr %16, align 1
  %18 = zext i16 %15 to i32
  %19 = zext i8 %17 to i32
  %20 = shl i32 %19, 16
  %x.part2 = or i32 %18, %20
  %21 = insertvalue { i32, i32, i32 } poison, i32 %x.part0, 0
  %22 = insertvalue { i32, i32, i32 } %21, i32 %x.part1, 1
  %23 = insertvalue { i32, i32, i32 } %22, i32 %x.part2, 2
  %24 = call { i32, i32, i32 } @swap.array({ i32, i32, i32 } %23, ptr %cell)
  %old.part0 = extractvalue { i32, i32, i32 } %24, 0
  %old.part1 = extractvalue { i32, i32, i32 } %24, 1
  %old.part2 = extractvalue { i32, i32, i32 } %24, 2
  %25 = freeze i32 %old.part0
  %26 = trunc i32 %25 to i16
  store i16 %26, ptr %p, align 1
  %27 = lshr i32 %25, 16
  %28 = trunc i32 %27 to i8
  store i8 %28, ptr %2, align 1
  %29 = freeze i32 %old.part1
  %30 = trunc i32 %29 to i16
  store i16 %30, ptr %7, align 1
  %31 = lshr i32 %29, 16
  %32 = trunc i32 %31 to i8
  store i8 %32, ptr %9, align 1
  %33 = freeze i32 %old.part2
  %34 = trunc i32 %33 to i16
  store i16 %34, ptr %14, align 1
  %35 = lshr i32 %33, 16
  %36 = trunc i32 %35 to i8
  store i8 %36, ptr %16, align 1
  ret void
}

declare [2 x i32] @swap.legal_array([2 x i32], ptr)

define void @call.legal_array(ptr %p, ptr %cell) {
  %x = load [2 x i32], ptr %p, align 1
  %old = call [2 x i32] @swap.legal_array([2 x i32] %x, ptr %cell)
  store [2 x i32] %old, ptr %p, align 1
  ret void
}

declare zeroext i16 @third.unsigned(i16 zeroext)

define void @call.unsigned(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i16
  %1 = and i16 %x, 4095
  %r = call zeroext i16 @third.unsigned(i16 zeroext %1)
  %wide = zext i16 %r to i32
  store i32 %wide, ptr %p, align 1
  ret void
}

declare signext i16 @third.signed(i16 signext)

define void @call.signed(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i16
  %1 = shl i16 %x, 4
  %2 = ashr i16 %1, 4
  %r = call signext i16 @third.signed(i16 signext %2)
  %wide = sext i16 %r to i32
  store i32 %wide, ptr %p, align 1
  ret void
}

declare i16 @third.plain(i16)

define void @call.plain(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i16
  %r = call i16 @third.plain(i16 %x)
  %1 = zext i16 %r to i32
  %2 = shl i32 %1, 20
  %wide = ashr i32 %2, 20
  store i32 %wide, ptr %p, align 1
  ret void
}

define internal void @spread(ptr %record, ptr %out) {
  %from0 = getelementptr %Record.legal, ptr %record, i32 0, i32 0
  %to0 = getelementptr i8, ptr %out, i32 0
  %field0 = load i8, ptr %from0, align 1
  store i8 %field0, ptr %to0, align 1
  %from1 = getelementptr %Record.legal, ptr %record, i32 0, i32 2
  %to1 = getelementptr i8, ptr %out, i32 16
  %1 = load i16, ptr %from1, align 4
  %2 = getelementptr inbounds i8, ptr %from1, i32 2
  %3 = load i8, ptr %2, align 2
  %4 = zext i16 %1 to i32
  %5 = zext i8 %3 to i32
  %6 = shl i32 %5, 16
  %field1 = or i32 %4, %6
  %7 = freeze i32 %field1
  %8 = trunc i32 %7 to i16
  store i16 %8, ptr %to1, align 1
  %9 = lshr i32 %7, 16
  %10 = trunc i32 %9 to i8
  %11 = getelementptr inbounds i8, ptr %to1, i32 2
  store i8 %10, ptr %11, align 1
  %from2 = getelementptr %Record.legal, ptr %record, i32 0, i32 4
  %to2 = getelementptr i8, ptr %out, i32 32
  %field2.part0 = load i32, ptr %from2, align 16
  %12 = getelementptr inbounds i8, ptr %from2, i32 4
  %field2.part1 = load i32, ptr %12, align 4
  %13 = getelementptr inbounds i8, ptr %from2, i32 8
  %14 = load i8, ptr %13, align 8
  %field2.part2 = zext i8 %14 to i32
  %15 = and i32 %field2.part2, 1
  store i32 %field2.part0, ptr %to2, align 1
  %16 = getelementptr inbounds i8, ptr %to2, i32 4
  store i32 %field2.part1, ptr %16, align 1
  %17 = trunc i32 %15 to i8
  %18 = getelementptr inbounds i8, ptr %to2, i32 8
  store i8 %17, ptr %18, align 1
  %from3 = getelementptr %Record.legal, ptr %record, i32 0, i32 5
  %to3 = getelementptr i8, ptr %out, i32 48
  %19 = load <2 x i8>, ptr %from3, align 2
  %20 = freeze <2 x i8> %19
  %field3 = bitcast <2 x i8> %20 to i16
  %21 = and i16 %field3, 4095
  store i16 %21, ptr %to3, align 1
  ret void
}

declare void @accumulate(ptr sret(%Record.legal) align 16, i8, ptr byval(%Record.legal) align 16)

define void @call.accumulate(ptr %returned, ptr %original) {
  %result = alloca %Record.legal, align 16
  call void @accumulate(ptr sret(%Record.legal) align 16 %result, i8 9, ptr byval(%Record.legal) align 16 @record)
  call void @spread(ptr %result, ptr %returned)
  call void @spread(ptr @record, ptr %original)
  ret void
}

define void @read.table(ptr %out) {
  %from = getelementptr [3 x [2 x i32]], ptr @table, i32 0, i32 1
  %x.part0 = load i32, ptr %from, align 8
  %1 = getelementptr inbounds i8, ptr %from, i32 4
  %2 = load i8, ptr %1, align 4
  %x.part1 = zext i8 %2 to i32
  %3 = and i32 %x.part1, 1
  store i32 %x.part0, ptr %out, align 1
  %4 = trunc i32 %3 to i8
  %5 = getelementptr inbounds i8, ptr %out, i32 4
  store i8 %4, ptr %5, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.vector.reduce.or.v16i16(<16 x i16>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
