; ModuleID = 'wide.cl'
source_filename = "wide.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%struct.box = type { i8, [15 x i8], i128 }

@seeds = local_unnamed_addr addrspace(2) constant [2 x i128] [i128 1, i128 8665580274997661924293869568], align 16
@staged.tile = internal unnamed_addr addrspace(3) global [16 x i128] undef, align 16

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @args(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i24 noundef zeroext %1, i4 noundef signext %2, i128 noundef %3, ptr noundef readonly byval(%struct.box) align 16 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %7 = load i128, ptr %6, align 16
  %8 = sext i4 %2 to i24
  %9 = add i24 %1, %8
  %10 = zext i24 %9 to i64
  %11 = ashr i128 %3, 70
  %12 = trunc nsw i128 %11 to i64
  %13 = add nsw i64 %10, %12
  %14 = lshr i128 %7, 1
  %15 = trunc i128 %14 to i64
  %16 = add nsw i64 %13, %15
  store i64 %16, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_args(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i24 noundef zeroext %1, i4 noundef signext %2, i128 noundef %3, ptr noundef readonly byval(%struct.box) align 16 captures(none) %4) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
  %6 = sext i4 %2 to i24
  %7 = add i24 %1, %6
  %8 = zext i24 %7 to i64
  %9 = ashr i128 %3, 70
  %10 = trunc nsw i128 %9 to i64
  %11 = add nsw i64 %8, %10
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %13 = load i128, ptr %12, align 16, !tbaa !15
  %14 = lshr i128 %13, 1
  %15 = trunc i128 %14 to i64
  %16 = add nsw i64 %11, %15
  store i64 %16, ptr addrspace(1) %0, align 8, !tbaa !13
  ret void
}

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @staged(ptr addrspace(1) noundef align 16 captures(none) %0) local_unnamed_addr #2 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !20 !kernel_arg_base_type !20 !kernel_arg_type_qual !21 {
  %2 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #6
  %3 = getelementptr inbounds nuw i128, ptr addrspace(1) %0, i64 %2
  %4 = load i128, ptr addrspace(1) %3, align 16, !tbaa !22
  %5 = and i64 %2, 1
  %6 = getelementptr inbounds nuw i128, ptr addrspace(2) @seeds, i64 %5
  %7 = load i128, ptr addrspace(2) %6, align 16, !tbaa !22
  %8 = mul i128 %7, %4
  %9 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %2
  store i128 %8, ptr addrspace(3) %9, align 16, !tbaa !22
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #7
  %10 = sub i64 15, %2
  %11 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %10
  %12 = load i128, ptr addrspace(3) %11, align 16, !tbaa !22
  store i128 %12, ptr addrspace(1) %3, align 16, !tbaa !22
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_staged(ptr addrspace(1) noundef align 16 captures(none) %0) local_unnamed_addr #3 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !20 !kernel_arg_base_type !20 !kernel_arg_type_qual !21 {
  %2 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #6
  %3 = getelementptr inbounds nuw i128, ptr addrspace(1) %0, i64 %2
  %4 = load i128, ptr addrspace(1) %3, align 16, !tbaa !22
  %5 = and i64 %2, 1
  %6 = getelementptr inbounds nuw i128, ptr addrspace(2) @seeds, i64 %5
  %7 = load i128, ptr addrspace(2) %6, align 16, !tbaa !22
  %8 = mul i128 %7, %4
  %9 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %2
  store i128 %8, ptr addrspace(3) %9, align 16, !tbaa !22
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #7
  %10 = sub i64 15, %2
  %11 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %10
  %12 = load i128, ptr addrspace(3) %11, align 16, !tbaa !22
  store i128 %12, ptr addrspace(1) %3, align 16, !tbaa !22
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @long_long(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0) local_unnamed_addr #0 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !24 !kernel_arg_base_type !24 !kernel_arg_type_qual !21 {
  %2 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %3 = load i128, ptr addrspace(1) %2, align 16, !tbaa !25
  %4 = mul i128 %3, 65537
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32
  %6 = load i128, ptr addrspace(1) %5, align 16, !tbaa !25
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 48
  %8 = load i128, ptr addrspace(1) %7, align 16, !tbaa !25
  %9 = and i128 %8, 7
  %10 = shl i128 %6, %9
  %11 = add i128 %10, %4
  store i128 %11, ptr addrspace(1) %0, align 16, !tbaa !25
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_long_long(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0) local_unnamed_addr #1 !kernel_arg_addr_space !18 !kernel_arg_access_qual !19 !kernel_arg_type !24 !kernel_arg_base_type !24 !kernel_arg_type_qual !21 {
  %2 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %3 = load i128, ptr addrspace(1) %2, align 16, !tbaa !25
  %4 = mul i128 %3, 65537
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32
  %6 = load i128, ptr addrspace(1) %5, align 16, !tbaa !25
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 48
  %8 = load i128, ptr addrspace(1) %7, align 16, !tbaa !25
  %9 = and i128 %8, 7
  %10 = shl i128 %6, %9
  %11 = add i128 %10, %4
  store i128 %11, ptr addrspace(1) %0, align 16, !tbaa !25
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { convergent nounwind willreturn memory(none) }
attributes #7 = { convergent nounwind }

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
!8 = !{i32 1, i32 0, i32 0, i32 0, i32 0}
!9 = !{!"none", !"none", !"none", !"none", !"none"}
!10 = !{!"long*", !"u24", !"_BitInt(4)", !"_BitInt(128)", !"box"}
!11 = !{!"long*", !"u_BitInt(24)", !"_BitInt(4)", !"_BitInt(128)", !"box"}
!12 = !{!"", !"", !"", !"", !""}
!13 = !{!14, !14, i64 0}
!14 = !{!"long", !6, i64 0}
!15 = !{!16, !17, i64 16}
!16 = !{!"", !6, i64 0, !17, i64 16}
!17 = !{!"_BitInt(65)", !6, i64 0}
!18 = !{i32 1}
!19 = !{!"none"}
!20 = !{!"u_BitInt(128)*"}
!21 = !{!""}
!22 = !{!23, !23, i64 0}
!23 = !{!"_BitInt(128)", !6, i64 0}
!24 = !{!"ulong long*"}
!25 = !{!26, !26, i64 0}
!26 = !{!"long long", !6, i64 0}
