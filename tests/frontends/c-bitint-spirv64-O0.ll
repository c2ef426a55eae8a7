; ModuleID = 'bitint.c'
source_filename = "bitint.c"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%struct.rec = type { i8, i32, i64, i128 }

@table = global [2 x { i8, [3 x i8], i32, i64, i128 }] [{ i8, [3 x i8], i32, i64, i128 } { i8 -3, [3 x i8] zeroinitializer, i32 70000, i64 -5, i128 -9 }, { i8, [3 x i8], i32, i64, i128 } { i8 7, [3 x i8] zeroinitializer, i32 1, i64 2, i128 3 }], align 8
@palette = constant [4 x i32] [i32 1, i32 16777215, i32 1193046, i32 0], align 4

; Function Attrs: noinline nounwind optnone
define spir_func signext i4 @nibble(i4 noundef signext %0, i4 noundef signext %1) #0 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = sext i4 %0 to i8
  store i8 %5, ptr %3, align 1
  %6 = sext i4 %1 to i8
  store i8 %6, ptr %4, align 1
  %7 = load i8, ptr %4, align 1
  %8 = trunc i8 %7 to i4
  %9 = sext i4 %8 to i32
  %10 = icmp sgt i32 %9, 0
  br i1 %10, label %11, label %23

11:                                               ; preds = %2
  %12 = load i8, ptr %3, align 1
  %13 = trunc i8 %12 to i4
  %14 = load i8, ptr %4, align 1
  %15 = trunc i8 %14 to i4
  %16 = sdiv i4 %13, %15
  %17 = load i8, ptr %3, align 1
  %18 = trunc i8 %17 to i4
  %19 = load i8, ptr %4, align 1
  %20 = trunc i8 %19 to i4
  %21 = srem i4 %18, %20
  %22 = add nsw i4 %16, %21
  br label %27

23:                                               ; preds = %2
  %24 = load i8, ptr %3, align 1
  %25 = trunc i8 %24 to i4
  %26 = ashr i4 %25, 1
  br label %27

27:                                               ; preds = %23, %11
  %28 = phi i4 [ %22, %11 ], [ %26, %23 ]
  ret i4 %28
}

; Function Attrs: noinline nounwind optnone
define spir_func zeroext i24 @rot24(i24 noundef zeroext %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = zext i24 %0 to i32
  store i32 %5, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %6 = load i32, ptr %4, align 4
  %7 = urem i32 %6, 23
  %8 = add i32 %7, 1
  store i32 %8, ptr %4, align 4
  %9 = load i32, ptr %3, align 4
  %10 = trunc i32 %9 to i24
  %11 = load i32, ptr %4, align 4
  %12 = trunc i32 %11 to i24
  %13 = shl i24 %10, %12
  %14 = load i32, ptr %3, align 4
  %15 = trunc i32 %14 to i24
  %16 = load i32, ptr %4, align 4
  %17 = sub i32 24, %16
  %18 = trunc i32 %17 to i24
  %19 = lshr i24 %15, %18
  %20 = or i24 %13, %19
  ret i24 %20
}

; Function Attrs: noinline nounwind optnone
define spir_func i33 @call_out(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = and i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds [2 x %struct.rec], ptr @table, i64 0, i64 %5
  %7 = getelementptr inbounds nuw %struct.rec, ptr %6, i32 0, i32 0
  %8 = load i8, ptr %7, align 8
  %9 = trunc i8 %8 to i4
  %10 = load i32, ptr %2, align 4
  %11 = and i32 %10, 3
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [4 x i32], ptr @palette, i64 0, i64 %12
  %14 = load i32, ptr %13, align 4
  %15 = trunc i32 %14 to i24
  %16 = call spir_func i33 @outside(i4 noundef signext %9, i24 noundef zeroext %15)
  ret i33 %16
}

declare spir_func i33 @outside(i4 noundef signext, i24 noundef zeroext) #1

; Function Attrs: noinline nounwind optnone
define spir_func void @by_value(ptr dead_on_unwind noalias writable sret(i128) align 8 %0, ptr noundef byval(%struct.rec) align 8 %1) #0 {
  %3 = getelementptr inbounds nuw %struct.rec, ptr %1, i32 0, i32 3
  %4 = load i128, ptr %3, align 8
  %5 = trunc i128 %4 to i65
  %6 = getelementptr inbounds nuw %struct.rec, ptr %1, i32 0, i32 2
  %7 = load i64, ptr %6, align 8
  %8 = trunc i64 %7 to i33
  %9 = sext i33 %8 to i65
  %10 = mul nsw i65 %5, %9
  %11 = getelementptr inbounds nuw %struct.rec, ptr %1, i32 0, i32 0
  %12 = load i8, ptr %11, align 8
  %13 = trunc i8 %12 to i4
  %14 = sext i4 %13 to i65
  %15 = add nsw i65 %10, %14
  %16 = sext i65 %15 to i128
  store i128 %16, ptr %0, align 8
  %17 = load i128, ptr %0, align 8
  %18 = trunc i128 %17 to i65
  %19 = sext i65 %18 to i128
  store i128 %19, ptr %0, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone
define spir_func void @make(ptr dead_on_unwind noalias writable sret(%struct.rec) align 8 %0, i64 noundef %1) #0 {
  %3 = alloca i64, align 8
  store i64 %1, ptr %3, align 8
  %4 = getelementptr inbounds nuw %struct.rec, ptr %0, i32 0, i32 0
  %5 = load i64, ptr %3, align 8
  %6 = trunc i64 %5 to i4
  %7 = sext i4 %6 to i8
  store i8 %7, ptr %4, align 8
  %8 = getelementptr i8, ptr %0, i64 1
  call void @llvm.memset.p0.i64(ptr align 1 %8, i8 0, i64 3, i1 false)
  %9 = getelementptr inbounds nuw %struct.rec, ptr %0, i32 0, i32 1
  %10 = load i64, ptr %3, align 8
  %11 = trunc i64 %10 to i24
  %12 = zext i24 %11 to i32
  store i32 %12, ptr %9, align 4
  %13 = getelementptr inbounds nuw %struct.rec, ptr %0, i32 0, i32 2
  %14 = load i64, ptr %3, align 8
  %15 = trunc i64 %14 to i33
  %16 = sext i33 %15 to i64
  store i64 %16, ptr %13, align 8
  %17 = getelementptr inbounds nuw %struct.rec, ptr %0, i32 0, i32 3
  %18 = load i64, ptr %3, align 8
  %19 = sext i64 %18 to i65
  %20 = sext i65 %19 to i128
  store i128 %20, ptr %17, align 8
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone
define spir_func i32 @pick(i3 noundef zeroext %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i8, align 1
  %4 = zext i3 %0 to i8
  store i8 %4, ptr %3, align 1
  %5 = load i8, ptr %3, align 1
  %6 = trunc i8 %5 to i3
  switch i3 %6, label %14 [
    i3 0, label %7
    i3 -3, label %10
    i3 -1, label %13
  ]

7:                                                ; preds = %1
  %8 = call spir_func i33 @outside(i4 noundef signext 1, i24 noundef zeroext 2)
  %9 = trunc i33 %8 to i32
  store i32 %9, ptr %2, align 4
  br label %15

10:                                               ; preds = %1
  %11 = call spir_func i33 @outside(i4 noundef signext 3, i24 noundef zeroext 4)
  %12 = trunc i33 %11 to i32
  store i32 %12, ptr %2, align 4
  br label %15

13:                                               ; preds = %1
  store i32 9, ptr %2, align 4
  br label %15

14:                                               ; preds = %1
  store i32 0, ptr %2, align 4
  br label %15

15:                                               ; preds = %14, %13, %10, %7
  %16 = load i32, ptr %2, align 4
  ret i32 %16
}

; Function Attrs: noinline nounwind optnone
define spir_func i32 @overflow(i33 noundef %0, i33 noundef %1, ptr noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = sext i33 %0 to i64
  store i64 %7, ptr %4, align 8
  %8 = sext i33 %1 to i64
  store i64 %8, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load i64, ptr %4, align 8
  %10 = trunc i64 %9 to i33
  %11 = load i64, ptr %5, align 8
  %12 = trunc i64 %11 to i33
  %13 = load ptr, ptr %6, align 8
  %14 = call { i33, i1 } @llvm.smul.with.overflow.i33(i33 %10, i33 %12)
  %15 = extractvalue { i33, i1 } %14, 1
  %16 = extractvalue { i33, i1 } %14, 0
  %17 = sext i33 %16 to i64
  store i64 %17, ptr %13, align 8
  %18 = zext i1 %15 to i32
  %19 = load i64, ptr %4, align 8
  %20 = trunc i64 %19 to i33
  %21 = load ptr, ptr %6, align 8
  %22 = load i64, ptr %21, align 8
  %23 = trunc i64 %22 to i33
  %24 = load ptr, ptr %6, align 8
  %25 = call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %20, i33 %23)
  %26 = extractvalue { i33, i1 } %25, 1
  %27 = extractvalue { i33, i1 } %25, 0
  %28 = sext i33 %27 to i64
  store i64 %28, ptr %24, align 8
  %29 = zext i1 %26 to i32
  %30 = or i32 %18, %29
  ret i32 %30
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.smul.with.overflow.i33(i33, i33) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.sadd.with.overflow.i33(i33, i33) #3

; Function Attrs: noinline nounwind optnone
define spir_func i32 @counts(i24 noundef zeroext %0, ptr noundef byval(i128) align 8 %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i128, align 8
  %5 = load i128, ptr %1, align 8
  %6 = zext i24 %0 to i32
  store i32 %6, ptr %3, align 4
  store i128 %5, ptr %4, align 8
  %7 = load i32, ptr %3, align 4
  %8 = trunc i32 %7 to i24
  %9 = call i24 @llvm.ctlz.i24(i24 %8, i1 true)
  %10 = zext i24 %9 to i32
  %11 = icmp eq i24 %8, 0
  %12 = select i1 %11, i32 24, i32 %10
  %13 = load i32, ptr %3, align 4
  %14 = trunc i32 %13 to i24
  %15 = call i24 @llvm.cttz.i24(i24 %14, i1 true)
  %16 = zext i24 %15 to i32
  %17 = icmp eq i24 %14, 0
  %18 = select i1 %17, i32 24, i32 %16
  %19 = add nsw i32 %12, %18
  %20 = load i32, ptr %3, align 4
  %21 = trunc i32 %20 to i24
  %22 = call i24 @llvm.ctpop.i24(i24 %21)
  %23 = zext i24 %22 to i32
  %24 = add nsw i32 %19, %23
  %25 = load i128, ptr %4, align 8
  %26 = call i128 @llvm.ctpop.i128(i128 %25)
  %27 = trunc i128 %26 to i32
  %28 = add nsw i32 %24, %27
  ret i32 %28
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.ctlz.i24(i24, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.cttz.i24(i24, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i24 @llvm.ctpop.i24(i24) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.ctpop.i128(i128) #3

; Function Attrs: noinline nounwind optnone
define spir_func float @to_float(i33 noundef %0, i24 noundef zeroext %1, ptr noundef byval(i128) align 8 %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  %6 = alloca i128, align 8
  %7 = load i128, ptr %2, align 8
  %8 = trunc i128 %7 to i65
  %9 = sext i33 %0 to i64
  store i64 %9, ptr %4, align 8
  %10 = zext i24 %1 to i32
  store i32 %10, ptr %5, align 4
  %11 = sext i65 %8 to i128
  store i128 %11, ptr %6, align 8
  %12 = load i64, ptr %4, align 8
  %13 = trunc i64 %12 to i33
  %14 = sitofp i33 %13 to float
  %15 = load i32, ptr %5, align 4
  %16 = trunc i32 %15 to i24
  %17 = uitofp i24 %16 to float
  %18 = fadd float %14, %17
  %19 = load i128, ptr %6, align 8
  %20 = trunc i128 %19 to i65
  %21 = sitofp i65 %20 to float
  %22 = fadd float %18, %21
  ret float %22
}

; Function Attrs: noinline nounwind optnone
define spir_func void @from_float(ptr dead_on_unwind noalias writable sret(i128) align 8 %0, double noundef %1) #0 {
  %3 = alloca double, align 8
  store double %1, ptr %3, align 8
  %4 = load double, ptr %3, align 8
  %5 = fptosi double %4 to i65
  %6 = load double, ptr %3, align 8
  %7 = fptoui double %6 to i24
  %8 = zext i24 %7 to i65
  %9 = add nsw i65 %5, %8
  %10 = sext i65 %9 to i128
  store i128 %10, ptr %0, align 8
  %11 = load i128, ptr %0, align 8
  %12 = trunc i128 %11 to i65
  %13 = sext i65 %12 to i128
  store i128 %13, ptr %0, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone
define spir_func i33 @clamp(i33 noundef %0, i33 noundef %1, i33 noundef %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = sext i33 %0 to i64
  store i64 %7, ptr %4, align 8
  %8 = sext i33 %1 to i64
  store i64 %8, ptr %5, align 8
  %9 = sext i33 %2 to i64
  store i64 %9, ptr %6, align 8
  %10 = load i64, ptr %4, align 8
  %11 = trunc i64 %10 to i33
  %12 = icmp slt i33 %11, 0
  br i1 %12, label %13, label %17

13:                                               ; preds = %3
  %14 = load i64, ptr %4, align 8
  %15 = trunc i64 %14 to i33
  %16 = sub nsw i33 0, %15
  br label %20

17:                                               ; preds = %3
  %18 = load i64, ptr %4, align 8
  %19 = trunc i64 %18 to i33
  br label %20

20:                                               ; preds = %17, %13
  %21 = phi i33 [ %16, %13 ], [ %19, %17 ]
  %22 = sext i33 %21 to i64
  store i64 %22, ptr %4, align 8
  %23 = load i64, ptr %4, align 8
  %24 = trunc i64 %23 to i33
  %25 = load i64, ptr %5, align 8
  %26 = trunc i64 %25 to i33
  %27 = icmp slt i33 %24, %26
  br i1 %27, label %28, label %31

28:                                               ; preds = %20
  %29 = load i64, ptr %5, align 8
  %30 = trunc i64 %29 to i33
  br label %45

31:                                               ; preds = %20
  %32 = load i64, ptr %4, align 8
  %33 = trunc i64 %32 to i33
  %34 = load i64, ptr %6, align 8
  %35 = trunc i64 %34 to i33
  %36 = icmp sgt i33 %33, %35
  br i1 %36, label %37, label %40

37:                                               ; preds = %31
  %38 = load i64, ptr %6, align 8
  %39 = trunc i64 %38 to i33
  br label %43

40:                                               ; preds = %31
  %41 = load i64, ptr %4, align 8
  %42 = trunc i64 %41 to i33
  br label %43

43:                                               ; preds = %40, %37
  %44 = phi i33 [ %39, %37 ], [ %42, %40 ]
  br label %45

45:                                               ; preds = %43, %28
  %46 = phi i33 [ %30, %28 ], [ %44, %43 ]
  ret i33 %46
}

; Function Attrs: noinline nounwind optnone
define spir_func zeroext i24 @sum(ptr noundef %0, i24 noundef zeroext %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %7 = zext i24 %1 to i32
  store i32 %7, ptr %4, align 4
  store i32 0, ptr %5, align 4
  store i32 0, ptr %6, align 4
  br label %8

8:                                                ; preds = %26, %2
  %9 = load i32, ptr %6, align 4
  %10 = trunc i32 %9 to i24
  %11 = load i32, ptr %4, align 4
  %12 = trunc i32 %11 to i24
  %13 = icmp ult i24 %10, %12
  br i1 %13, label %14, label %31

14:                                               ; preds = %8
  %15 = load ptr, ptr %3, align 8
  %16 = load i32, ptr %6, align 4
  %17 = trunc i32 %16 to i24
  %18 = zext i24 %17 to i64
  %19 = getelementptr inbounds nuw i32, ptr %15, i64 %18
  %20 = load volatile i32, ptr %19, align 4
  %21 = trunc i32 %20 to i24
  %22 = load i32, ptr %5, align 4
  %23 = trunc i32 %22 to i24
  %24 = add i24 %23, %21
  %25 = zext i24 %24 to i32
  store i32 %25, ptr %5, align 4
  br label %26

26:                                               ; preds = %14
  %27 = load i32, ptr %6, align 4
  %28 = trunc i32 %27 to i24
  %29 = add i24 %28, 1
  %30 = zext i24 %29 to i32
  store i32 %30, ptr %6, align 4
  br label %8, !llvm.loop !3

31:                                               ; preds = %8
  %32 = load i32, ptr %5, align 4
  %33 = trunc i32 %32 to i24
  ret i24 %33
}

; Function Attrs: noinline nounwind optnone
define spir_func signext i4 @indirect(ptr noundef %0, i4 noundef signext %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  %5 = sext i4 %1 to i8
  store i8 %5, ptr %4, align 1
  %6 = load ptr, ptr %3, align 8
  %7 = load i8, ptr %4, align 1
  %8 = trunc i8 %7 to i4
  %9 = load i8, ptr %4, align 1
  %10 = trunc i8 %9 to i4
  %11 = sub nsw i4 0, %10
  %12 = call spir_func signext i4 %6(i4 noundef signext %8, i4 noundef signext %11)
  ret i4 %12
}

attributes #0 = { noinline nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
