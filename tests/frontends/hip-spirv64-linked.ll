; ModuleID = 'hip-spirv64-O2.ll'
source_filename = "device.hip"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

@__hip_cuid_8f6255c15812f070 = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr addrspace(4)] [ptr addrspace(4) addrspacecast (ptr addrspace(1) @__hip_cuid_8f6255c15812f070 to ptr addrspace(4))], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden spir_kernel void @shuffle(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr addrspace(1) %0 to i64
  %5 = inttoptr i64 %4 to ptr addrspace(4)
  %6 = ptrtoint ptr addrspace(1) %1 to i64
  %7 = inttoptr i64 %6 to ptr addrspace(4)
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 16
  %9 = load i32, ptr addrspace(4) %8, align 8
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 20
  %11 = load i32, ptr addrspace(4) %10, align 4
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 24
  %13 = load i32, ptr addrspace(4) %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 28
  %15 = load i32, ptr addrspace(4) %14, align 4, !tbaa !8
  %16 = xor i32 %9, %2
  %17 = xor i32 %11, %2
  %18 = xor i32 %13, %2
  %19 = xor i32 %15, %2
  store i32 %16, ptr addrspace(4) %5, align 8
  %20 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 4
  store i32 %17, ptr addrspace(4) %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 8
  store i32 %18, ptr addrspace(4) %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  store i32 %19, ptr addrspace(4) %22, align 4, !tbaa !8
  %23 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 3
  %24 = load i24, ptr addrspace(4) %23, align 1, !tbaa !10
  %25 = zext i24 %24 to i32
  %26 = xor i32 %2, %25
  %27 = trunc i32 %26 to i24
  store i24 %27, ptr addrspace(4) %7, align 1, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden spir_kernel void @mulhi(ptr addrspace(1) noundef %0, ptr noundef readonly byval(i128) align 8 captures(none) %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr addrspace(1) %0 to i64
  %4 = inttoptr i64 %3 to ptr addrspace(4)
  %5 = load i128, ptr %1, align 8, !tbaa !11
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %4, i64 8
  %7 = load i64, ptr addrspace(4) %6, align 8, !tbaa !8
  %8 = zext i64 %7 to i128
  %9 = mul i128 %5, %8
  %10 = lshr i128 %9, 64
  %11 = trunc nuw i128 %10 to i64
  store i64 %11, ptr addrspace(4) %4, align 8, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden spir_kernel void @series(ptr addrspace(1) noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %21

4:                                                ; preds = %2
  %5 = add nsw i32 %1, -1
  %6 = zext nneg i32 %5 to i33
  %7 = add nsw i32 %1, -2
  %8 = zext i32 %7 to i33
  %9 = mul i33 %6, %8
  %10 = add nsw i32 %1, -3
  %11 = zext i32 %10 to i33
  %12 = mul i33 %9, %11
  %13 = lshr i33 %12, 1
  %14 = trunc nuw i33 %13 to i32
  %15 = mul i32 %14, 1431655766
  %16 = lshr i33 %9, 1
  %17 = trunc nuw i33 %16 to i32
  %18 = mul i32 %17, 3
  %19 = add i32 %5, %18
  %20 = add i32 %19, %15
  br label %21

21:                                               ; preds = %4, %2
  %22 = phi i32 [ 0, %2 ], [ %20, %4 ]
  %23 = ptrtoint ptr addrspace(1) %0 to i64
  %24 = inttoptr i64 %23 to ptr addrspace(4)
  store i32 %22, ptr addrspace(4) %24, align 4, !tbaa !4
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 0, i32 0}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"long", !6, i64 0}
!10 = !{!6, !6, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"_BitInt(128)", !6, i64 0}
