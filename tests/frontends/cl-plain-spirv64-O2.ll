; ModuleID = 'plain.cl'
source_filename = "plain.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@switch.table.member = private unnamed_addr addrspace(1) constant [10 x i32] [i32 1, i32 1, i32 0, i32 0, i32 1, i32 0, i32 0, i32 0, i32 1, i32 1], align 4
@switch.table.__clang_ocl_kern_imp_member = private unnamed_addr addrspace(1) constant [10 x i32] [i32 1, i32 1, i32 0, i32 0, i32 1, i32 0, i32 0, i32 0, i32 1, i32 1], align 4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_kernel void @sum32(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, i32 noundef %1) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %14, label %4

4:                                                ; preds = %2
  %5 = add i32 %1, -1
  %6 = zext i32 %5 to i33
  %7 = add i32 %1, -2
  %8 = zext i32 %7 to i33
  %9 = mul i33 %6, %8
  %10 = lshr i33 %9, 1
  %11 = trunc nuw i33 %10 to i32
  %12 = add i32 %1, %11
  %13 = add i32 %12, -1
  br label %14

14:                                               ; preds = %4, %2
  %15 = phi i32 [ 0, %2 ], [ %13, %4 ]
  store i32 %15, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func void @__clang_ocl_kern_imp_sum32(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, i32 noundef %1) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %14, label %4

4:                                                ; preds = %2
  %5 = add i32 %1, -1
  %6 = zext i32 %5 to i33
  %7 = add i32 %1, -2
  %8 = zext i32 %7 to i33
  %9 = mul i33 %6, %8
  %10 = lshr i33 %9, 1
  %11 = trunc nuw i33 %10 to i32
  %12 = add i32 %1, %11
  %13 = add i32 %12, -1
  br label %14

14:                                               ; preds = %4, %2
  %15 = phi i32 [ 0, %2 ], [ %13, %4 ]
  store i32 %15, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_kernel void @cubes32(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, i32 noundef %1) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %33, label %4

4:                                                ; preds = %2
  %5 = add i32 %1, -1
  %6 = zext i32 %5 to i33
  %7 = add i32 %1, -2
  %8 = zext i32 %7 to i33
  %9 = mul i33 %6, %8
  %10 = lshr i33 %9, 1
  %11 = trunc nuw i33 %10 to i32
  %12 = mul i32 %11, 7
  %13 = add i32 %1, %12
  %14 = add i32 %1, -3
  %15 = trunc i33 %9 to i32
  %16 = mul i32 %14, %15
  %17 = shl i32 %16, 1
  %18 = and i32 %17, -4
  %19 = add i32 %13, %18
  %20 = zext i32 %5 to i35
  %21 = zext i32 %7 to i35
  %22 = mul i35 %20, %21
  %23 = zext i32 %14 to i35
  %24 = mul i35 %22, %23
  %25 = add i32 %1, -4
  %26 = zext i32 %25 to i35
  %27 = mul i35 %24, %26
  %28 = lshr i35 %27, 2
  %29 = trunc i35 %28 to i32
  %30 = and i32 %29, -2
  %31 = add i32 %19, %30
  %32 = add i32 %31, -1
  br label %33

33:                                               ; preds = %4, %2
  %34 = phi i32 [ 0, %2 ], [ %32, %4 ]
  store i32 %34, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func void @__clang_ocl_kern_imp_cubes32(ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %0, i32 noundef %1) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %33, label %4

4:                                                ; preds = %2
  %5 = add i32 %1, -1
  %6 = zext i32 %5 to i33
  %7 = add i32 %1, -2
  %8 = zext i32 %7 to i33
  %9 = mul i33 %6, %8
  %10 = lshr i33 %9, 1
  %11 = trunc nuw i33 %10 to i32
  %12 = mul i32 %11, 7
  %13 = add i32 %1, %12
  %14 = add i32 %1, -3
  %15 = trunc i33 %9 to i32
  %16 = mul i32 %14, %15
  %17 = shl i32 %16, 1
  %18 = and i32 %17, -4
  %19 = add i32 %13, %18
  %20 = zext i32 %5 to i35
  %21 = zext i32 %7 to i35
  %22 = mul i35 %20, %21
  %23 = zext i32 %14 to i35
  %24 = mul i35 %22, %23
  %25 = add i32 %1, -4
  %26 = zext i32 %25 to i35
  %27 = mul i35 %24, %26
  %28 = lshr i35 %27, 2
  %29 = trunc i35 %28 to i32
  %30 = and i32 %29, -2
  %31 = add i32 %19, %30
  %32 = add i32 %31, -1
  br label %33

33:                                               ; preds = %4, %2
  %34 = phi i32 [ 0, %2 ], [ %32, %4 ]
  store i32 %34, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_kernel void @squares64(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i64 noundef %1) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !11 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %22, label %4

4:                                                ; preds = %2
  %5 = add i64 %1, -1
  %6 = zext i64 %5 to i65
  %7 = add i64 %1, -2
  %8 = zext i64 %7 to i65
  %9 = mul i65 %6, %8
  %10 = add i64 %1, -3
  %11 = zext i64 %10 to i65
  %12 = mul i65 %9, %11
  %13 = lshr i65 %12, 1
  %14 = trunc nuw i65 %13 to i64
  %15 = mul i64 %14, 6148914691236517206
  %16 = add i64 %1, %15
  %17 = lshr i65 %9, 1
  %18 = trunc nuw i65 %17 to i64
  %19 = mul i64 %18, 3
  %20 = add i64 %16, %19
  %21 = add i64 %20, -1
  br label %22

22:                                               ; preds = %4, %2
  %23 = phi i64 [ 0, %2 ], [ %21, %4 ]
  store i64 %23, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func void @__clang_ocl_kern_imp_squares64(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i64 noundef %1) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !12 !kernel_arg_base_type !12 !kernel_arg_type_qual !11 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %22, label %4

4:                                                ; preds = %2
  %5 = add i64 %1, -1
  %6 = zext i64 %5 to i65
  %7 = add i64 %1, -2
  %8 = zext i64 %7 to i65
  %9 = mul i65 %6, %8
  %10 = add i64 %1, -3
  %11 = zext i64 %10 to i65
  %12 = mul i65 %9, %11
  %13 = lshr i65 %12, 1
  %14 = trunc nuw i65 %13 to i64
  %15 = mul i64 %14, 6148914691236517206
  %16 = add i64 %1, %15
  %17 = lshr i65 %9, 1
  %18 = trunc nuw i65 %17 to i64
  %19 = mul i64 %18, 3
  %20 = add i64 %16, %19
  %21 = add i64 %20, -1
  br label %22

22:                                               ; preds = %4, %2
  %23 = phi i64 [ 0, %2 ], [ %21, %4 ]
  store i64 %23, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @choose(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #2 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8
  %3 = and i64 %2, 7
  switch i64 %3, label %12 [
    i64 1, label %4
    i64 3, label %6
    i64 6, label %9
  ]

4:                                                ; preds = %1
  %5 = getelementptr inbounds nuw i32, ptr addrspace(1) %0, i64 %2
  store i32 4, ptr addrspace(1) %5, align 4, !tbaa !4
  br label %12

6:                                                ; preds = %1
  %7 = getelementptr i32, ptr addrspace(1) %0, i64 %2
  %8 = getelementptr i8, ptr addrspace(1) %7, i64 4
  store i32 5, ptr addrspace(1) %8, align 4, !tbaa !4
  br label %12

9:                                                ; preds = %1
  %10 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %11 = add nsw i32 %10, 1
  store i32 %11, ptr addrspace(1) %0, align 4, !tbaa !4
  br label %12

12:                                               ; preds = %1, %4, %6, %9
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_choose(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #3 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8
  %3 = and i64 %2, 7
  switch i64 %3, label %12 [
    i64 1, label %4
    i64 3, label %6
    i64 6, label %9
  ]

4:                                                ; preds = %1
  %5 = getelementptr inbounds nuw i32, ptr addrspace(1) %0, i64 %2
  store i32 4, ptr addrspace(1) %5, align 4, !tbaa !4
  br label %12

6:                                                ; preds = %1
  %7 = getelementptr i32, ptr addrspace(1) %0, i64 %2
  %8 = getelementptr i8, ptr addrspace(1) %7, i64 4
  store i32 5, ptr addrspace(1) %8, align 4, !tbaa !4
  br label %12

9:                                                ; preds = %1
  %10 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %11 = add nsw i32 %10, 1
  store i32 %11, ptr addrspace(1) %0, align 4, !tbaa !4
  br label %12

12:                                               ; preds = %9, %1, %6, %4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @member(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #4 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = add i32 %2, -1
  %4 = icmp ult i32 %3, 10
  br i1 %4, label %5, label %9

5:                                                ; preds = %1
  %6 = zext nneg i32 %3 to i64
  %7 = getelementptr inbounds nuw i32, ptr addrspace(1) @switch.table.member, i64 %6
  %8 = load i32, ptr addrspace(1) %7, align 4
  br label %9

9:                                                ; preds = %5, %1
  %10 = phi i32 [ 0, %1 ], [ %8, %5 ]
  store i32 %10, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_member(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #5 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = add i32 %2, -1
  %4 = icmp ult i32 %3, 10
  br i1 %4, label %5, label %9

5:                                                ; preds = %1
  %6 = zext nneg i32 %3 to i64
  %7 = getelementptr inbounds nuw i32, ptr addrspace(1) @switch.table.__clang_ocl_kern_imp_member, i64 %6
  %8 = load i32, ptr addrspace(1) %7, align 4
  br label %9

9:                                                ; preds = %5, %1
  %10 = phi i32 [ 0, %1 ], [ %8, %5 ]
  store i32 %10, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @any_less(ptr addrspace(1) noundef readonly align 16 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #4 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !11 {
  %3 = load <4 x i32>, ptr addrspace(1) %0, align 16, !tbaa !22
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %5 = load <4 x i32>, ptr addrspace(1) %4, align 16, !tbaa !22
  %6 = icmp slt <4 x i32> %3, %5
  %7 = sext <4 x i1> %6 to <4 x i32>
  %8 = extractelement <4 x i32> %7, i64 0
  %9 = icmp ne i32 %8, 0
  %10 = extractelement <4 x i32> %7, i64 1
  %11 = icmp ne i32 %10, 0
  %12 = select i1 %9, i1 true, i1 %11
  %13 = extractelement <4 x i32> %7, i64 2
  %14 = icmp ne i32 %13, 0
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %20, label %16

16:                                               ; preds = %2
  %17 = extractelement <4 x i32> %7, i64 3
  %18 = icmp ne i32 %17, 0
  %19 = zext i1 %18 to i32
  br label %20

20:                                               ; preds = %2, %16
  %21 = phi i32 [ 1, %2 ], [ %19, %16 ]
  store i32 %21, ptr addrspace(1) %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_any_less(ptr addrspace(1) noundef readonly align 16 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #5 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !20 !kernel_arg_base_type !21 !kernel_arg_type_qual !11 {
  %3 = load <4 x i32>, ptr addrspace(1) %0, align 16, !tbaa !22
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %5 = load <4 x i32>, ptr addrspace(1) %4, align 16, !tbaa !22
  %6 = icmp slt <4 x i32> %3, %5
  %7 = sext <4 x i1> %6 to <4 x i32>
  %8 = extractelement <4 x i32> %7, i64 0
  %9 = icmp ne i32 %8, 0
  %10 = extractelement <4 x i32> %7, i64 1
  %11 = icmp ne i32 %10, 0
  %12 = select i1 %9, i1 true, i1 %11
  %13 = extractelement <4 x i32> %7, i64 2
  %14 = icmp ne i32 %13, 0
  %15 = select i1 %12, i1 true, i1 %14
  br i1 %15, label %20, label %16

16:                                               ; preds = %2
  %17 = extractelement <4 x i32> %7, i64 3
  %18 = icmp ne i32 %17, 0
  %19 = zext i1 %18 to i32
  br label %20

20:                                               ; preds = %16, %2
  %21 = phi i32 [ 1, %2 ], [ %19, %16 ]
  store i32 %21, ptr addrspace(1) %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @all_less(ptr addrspace(1) noundef readonly align 32 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #4 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !23 !kernel_arg_base_type !24 !kernel_arg_type_qual !11 {
  %3 = load <8 x float>, ptr addrspace(1) %0, align 32, !tbaa !22
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32
  %5 = load <8 x float>, ptr addrspace(1) %4, align 32, !tbaa !22
  %6 = fcmp uge <8 x float> %3, %5
  %7 = bitcast <8 x i1> %6 to i8
  %8 = icmp eq i8 %7, 0
  %9 = zext i1 %8 to i32
  store i32 %9, ptr addrspace(1) %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_all_less(ptr addrspace(1) noundef readonly align 32 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #5 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !23 !kernel_arg_base_type !24 !kernel_arg_type_qual !11 {
  %3 = load <8 x float>, ptr addrspace(1) %0, align 32, !tbaa !22
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32
  %5 = load <8 x float>, ptr addrspace(1) %4, align 32, !tbaa !22
  %6 = fcmp uge <8 x float> %3, %5
  %7 = bitcast <8 x i1> %6 to i8
  %8 = icmp eq i8 %7, 0
  %9 = zext i1 %8 to i32
  store i32 %9, ptr addrspace(1) %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @flip4(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #4 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !25 !kernel_arg_base_type !25 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = trunc i32 %2 to i4
  %4 = tail call i4 @llvm.bitreverse.i4(i4 %3)
  %5 = zext i4 %4 to i32
  store i32 %5, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_flip4(ptr addrspace(1) noundef align 4 captures(none) %0) local_unnamed_addr #5 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !25 !kernel_arg_base_type !25 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = trunc i32 %2 to i4
  %4 = tail call i4 @llvm.bitreverse.i4(i4 %3)
  %5 = zext i4 %4 to i32
  store i32 %5, ptr addrspace(1) %0, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @swap48(ptr addrspace(1) noundef align 8 captures(none) %0) local_unnamed_addr #4 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !26 !kernel_arg_base_type !26 !kernel_arg_type_qual !18 {
  %2 = load i64, ptr addrspace(1) %0, align 8, !tbaa !13
  %3 = trunc i64 %2 to i48
  %4 = tail call i48 @llvm.bswap.i48(i48 %3)
  %5 = zext i48 %4 to i64
  store i64 %5, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_swap48(ptr addrspace(1) noundef align 8 captures(none) %0) local_unnamed_addr #5 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !26 !kernel_arg_base_type !26 !kernel_arg_type_qual !18 {
  %2 = load i64, ptr addrspace(1) %0, align 8, !tbaa !13
  %3 = trunc i64 %2 to i48
  %4 = tail call i48 @llvm.bswap.i48(i48 %3)
  %5 = zext i48 %4 to i64
  store i64 %5, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @saturate(ptr addrspace(1) noundef align 4 captures(none) initializes((8, 12)) %0) local_unnamed_addr #4 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = shl i32 %2, 20
  %4 = ashr exact i32 %3, 20
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 4
  %6 = load i32, ptr addrspace(1) %5, align 4, !tbaa !4
  %7 = shl i32 %6, 20
  %8 = ashr exact i32 %7, 20
  %9 = add nsw i32 %8, %4
  %10 = tail call i32 @llvm.smax.i32(i32 %9, i32 -2048)
  %11 = tail call i32 @llvm.smin.i32(i32 %10, i32 2047)
  %12 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store i32 %11, ptr addrspace(1) %12, align 4, !tbaa !4
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_saturate(ptr addrspace(1) noundef align 4 captures(none) initializes((8, 12)) %0) local_unnamed_addr #5 !kernel_arg_addr_space !15 !kernel_arg_access_qual !16 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !18 {
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !4
  %3 = shl i32 %2, 20
  %4 = ashr exact i32 %3, 20
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 4
  %6 = load i32, ptr addrspace(1) %5, align 4, !tbaa !4
  %7 = shl i32 %6, 20
  %8 = ashr exact i32 %7, 20
  %9 = add nsw i32 %8, %4
  %10 = tail call i32 @llvm.smax.i32(i32 %9, i32 -2048)
  %11 = tail call i32 @llvm.smin.i32(i32 %10, i32 2047)
  %12 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store i32 %11, ptr addrspace(1) %12, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @pun(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #4 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !27 !kernel_arg_base_type !28 !kernel_arg_type_qual !11 {
  %3 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %4 = load <4 x float>, ptr addrspace(1) %3, align 16, !tbaa !22
  %5 = fmul <4 x float> %4, splat (float 2.000000e+00)
  store <4 x float> %5, ptr addrspace(1) %0, align 16, !tbaa !22
  %6 = extractelement <4 x float> %5, i64 2
  %7 = bitcast <4 x float> %5 to <16 x i8>
  %8 = extractelement <16 x i8> %7, i64 5
  %9 = uitofp i8 %8 to float
  %10 = fadd float %6, %9
  store float %10, ptr addrspace(1) %1, align 4, !tbaa !29
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_pun(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) initializes((0, 4)) %1) local_unnamed_addr #5 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !27 !kernel_arg_base_type !28 !kernel_arg_type_qual !11 {
  %3 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %4 = load <4 x float>, ptr addrspace(1) %3, align 16, !tbaa !22
  %5 = fmul <4 x float> %4, splat (float 2.000000e+00)
  store <4 x float> %5, ptr addrspace(1) %0, align 16, !tbaa !22
  %6 = extractelement <4 x float> %5, i64 2
  %7 = bitcast <4 x float> %5 to <16 x i8>
  %8 = extractelement <16 x i8> %7, i64 5
  %9 = uitofp i8 %8 to float
  %10 = fadd float %6, %9
  store float %10, ptr addrspace(1) %1, align 4, !tbaa !29
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @retag(ptr addrspace(1) noundef align 8 captures(none) initializes((8, 16)) %0, i8 noundef zeroext %1) local_unnamed_addr #4 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !31 !kernel_arg_base_type !31 !kernel_arg_type_qual !11 {
  %3 = load i64, ptr addrspace(1) %0, align 8, !tbaa !22
  %4 = lshr i64 %3, 8
  %5 = trunc nuw i64 %4 to i56
  %6 = icmp eq i8 %1, 0
  br i1 %6, label %13, label %7

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %9 = load i8, ptr addrspace(1) %8, align 8, !tbaa !22
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 17
  %11 = load i56, ptr addrspace(1) %10, align 1, !tbaa !22
  %12 = zext i8 %9 to i64
  br label %13

13:                                               ; preds = %2, %7
  %14 = phi i56 [ %11, %7 ], [ %5, %2 ]
  %15 = phi i64 [ %12, %7 ], [ 0, %2 ]
  %16 = zext i56 %14 to i64
  %17 = shl nuw i64 %16, 8
  %18 = or disjoint i64 %17, %15
  %19 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store i64 %18, ptr addrspace(1) %19, align 8, !tbaa !22
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_retag(ptr addrspace(1) noundef align 8 captures(none) initializes((8, 16)) %0, i8 noundef zeroext %1) local_unnamed_addr #5 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !31 !kernel_arg_base_type !31 !kernel_arg_type_qual !11 {
  %3 = load i64, ptr addrspace(1) %0, align 8, !tbaa !22
  %4 = lshr i64 %3, 8
  %5 = trunc nuw i64 %4 to i56
  %6 = icmp eq i8 %1, 0
  br i1 %6, label %13, label %7

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %9 = load i8, ptr addrspace(1) %8, align 8, !tbaa !22
  %10 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 17
  %11 = load i56, ptr addrspace(1) %10, align 1, !tbaa !22
  %12 = zext i8 %9 to i64
  br label %13

13:                                               ; preds = %7, %2
  %14 = phi i56 [ %11, %7 ], [ %5, %2 ]
  %15 = phi i64 [ %12, %7 ], [ 0, %2 ]
  %16 = zext i56 %14 to i64
  %17 = shl nuw i64 %16, 8
  %18 = or disjoint i64 %17, %15
  %19 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store i64 %18, ptr addrspace(1) %19, align 8, !tbaa !22
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @int4_weights(ptr addrspace(1) noundef readonly align 1 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) %1) local_unnamed_addr #2 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !32 !kernel_arg_base_type !32 !kernel_arg_type_qual !11 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %3
  %5 = load i8, ptr addrspace(1) %4, align 1, !tbaa !22
  %6 = shl i8 %5, 4
  %7 = ashr exact i8 %6, 4
  %8 = sitofp i8 %7 to float
  %9 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %3
  store float %8, ptr addrspace(1) %9, align 4, !tbaa !29
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_int4_weights(ptr addrspace(1) noundef readonly align 1 captures(none) %0, ptr addrspace(1) noundef writeonly align 4 captures(none) %1) local_unnamed_addr #3 !kernel_arg_addr_space !19 !kernel_arg_access_qual !9 !kernel_arg_type !32 !kernel_arg_base_type !32 !kernel_arg_type_qual !11 {
  %3 = tail call spir_func i64 @_Z13get_global_idj(i32 noundef 0) #8
  %4 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 %3
  %5 = load i8, ptr addrspace(1) %4, align 1, !tbaa !22
  %6 = shl i8 %5, 4
  %7 = ashr exact i8 %6, 4
  %8 = sitofp i8 %7 to float
  %9 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %3
  store float %8, ptr addrspace(1) %9, align 4, !tbaa !29
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i4 @llvm.bitreverse.i4(i4) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i48 @llvm.bswap.i48(i48) #7

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #6 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 2, i32 0}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 0}
!9 = !{!"none", !"none"}
!10 = !{!"uint*", !"uint"}
!11 = !{!"", !""}
!12 = !{!"ulong*", !"ulong"}
!13 = !{!14, !14, i64 0}
!14 = !{!"long", !6, i64 0}
!15 = !{i32 1}
!16 = !{!"none"}
!17 = !{!"int*"}
!18 = !{!""}
!19 = !{i32 1, i32 1}
!20 = !{!"int4*", !"int*"}
!21 = !{!"int __attribute__((ext_vector_type(4)))*", !"int*"}
!22 = !{!6, !6, i64 0}
!23 = !{!"float8*", !"int*"}
!24 = !{!"float __attribute__((ext_vector_type(8)))*", !"int*"}
!25 = !{!"uint*"}
!26 = !{!"ulong*"}
!27 = !{!"float4*", !"float*"}
!28 = !{!"float __attribute__((ext_vector_type(4)))*", !"float*"}
!29 = !{!30, !30, i64 0}
!30 = !{!"float", !6, i64 0}
!31 = !{!"packet*", !"uchar"}
!32 = !{!"uchar*", !"float*"}
