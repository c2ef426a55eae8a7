; ModuleID = 'wide.cl'
source_filename = "wide.cl"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%struct.box = type { i8, [15 x i8], i128 }

@seeds = local_unnamed_addr addrspace(2) constant [2 x i128] [i128 1, i128 8665580274997661924293869568], align 16, !dbg !0
@staged.tile = internal unnamed_addr addrspace(3) global [16 x i128] undef, align 16, !dbg !7

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @args(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i24 noundef zeroext %1, i4 noundef signext %2, i128 noundef %3, ptr noundef readonly byval(%struct.box) align 16 captures(none) %4) local_unnamed_addr #0 !dbg !36 !kernel_arg_addr_space !57 !kernel_arg_access_qual !58 !kernel_arg_type !59 !kernel_arg_base_type !60 !kernel_arg_type_qual !61 {
    #dbg_value(ptr addrspace(1) %0, !52, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !62)
    #dbg_value(i24 %1, !53, !DIExpression(DW_OP_LLVM_convert, 24, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !62)
    #dbg_value(i4 %2, !54, !DIExpression(DW_OP_LLVM_convert, 4, DW_ATE_signed, DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !62)
    #dbg_value(i128 %3, !55, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !62)
    #dbg_declare(ptr %4, !56, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !63)
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16, !dbg !64
  %7 = load i128, ptr %6, align 16, !dbg !64
    #dbg_value(ptr addrspace(1) %0, !67, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !73)
    #dbg_value(i24 %1, !68, !DIExpression(DW_OP_LLVM_convert, 24, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !73)
    #dbg_value(i4 %2, !69, !DIExpression(DW_OP_LLVM_convert, 4, DW_ATE_signed, DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !73)
    #dbg_value(i128 %3, !70, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !73)
  %8 = sext i4 %2 to i24, !dbg !64
  %9 = add i24 %1, %8, !dbg !74
  %10 = zext i24 %9 to i64, !dbg !75
  %11 = ashr i128 %3, 70, !dbg !76
  %12 = trunc nsw i128 %11 to i64, !dbg !77
  %13 = add nsw i64 %10, %12, !dbg !78
  %14 = lshr i128 %7, 1, !dbg !79
  %15 = trunc i128 %14 to i64, !dbg !79
  %16 = add nsw i64 %13, %15, !dbg !80
  store i64 %16, ptr addrspace(1) %0, align 8, !dbg !81, !tbaa !82
  ret void, !dbg !84
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_args(ptr addrspace(1) noundef writeonly align 8 captures(none) initializes((0, 8)) %0, i24 noundef zeroext %1, i4 noundef signext %2, i128 noundef %3, ptr noundef readonly byval(%struct.box) align 16 captures(none) %4) local_unnamed_addr #1 !dbg !65 !kernel_arg_addr_space !57 !kernel_arg_access_qual !58 !kernel_arg_type !59 !kernel_arg_base_type !60 !kernel_arg_type_qual !61 {
    #dbg_value(ptr addrspace(1) %0, !67, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !85)
    #dbg_value(i24 %1, !68, !DIExpression(DW_OP_LLVM_convert, 24, DW_ATE_unsigned, DW_OP_LLVM_convert, 32, DW_ATE_unsigned, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !85)
    #dbg_value(i4 %2, !69, !DIExpression(DW_OP_LLVM_convert, 4, DW_ATE_signed, DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_lit0, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !85)
    #dbg_value(i128 %3, !70, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !85)
    #dbg_declare(ptr %4, !71, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !86)
  %6 = sext i4 %2 to i24, !dbg !87
  %7 = add i24 %1, %6, !dbg !88
  %8 = zext i24 %7 to i64, !dbg !89
  %9 = ashr i128 %3, 70, !dbg !90
  %10 = trunc nsw i128 %9 to i64, !dbg !91
  %11 = add nsw i64 %8, %10, !dbg !92
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 16, !dbg !93
  %13 = load i128, ptr %12, align 16, !dbg !93, !tbaa !94
  %14 = lshr i128 %13, 1, !dbg !97
  %15 = trunc i128 %14 to i64, !dbg !97
  %16 = add nsw i64 %11, %15, !dbg !98
  store i64 %16, ptr addrspace(1) %0, align 8, !dbg !99, !tbaa !82
  ret void, !dbg !100
}

; Function Attrs: convergent norecurse nounwind
define spir_kernel void @staged(ptr addrspace(1) noundef align 16 captures(none) %0) local_unnamed_addr #2 !dbg !101 !kernel_arg_addr_space !104 !kernel_arg_access_qual !105 !kernel_arg_type !106 !kernel_arg_base_type !106 !kernel_arg_type_qual !107 {
    #dbg_value(ptr addrspace(1) %0, !103, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !108)
    #dbg_value(ptr addrspace(1) %0, !15, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !109)
  %2 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #6, !dbg !111
    #dbg_value(i64 %2, !16, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !109)
  %3 = getelementptr inbounds nuw i128, ptr addrspace(1) %0, i64 %2, !dbg !112
  %4 = load i128, ptr addrspace(1) %3, align 16, !dbg !112, !tbaa !113
  %5 = and i64 %2, 1, !dbg !115
  %6 = getelementptr inbounds nuw i128, ptr addrspace(2) @seeds, i64 %5, !dbg !116
  %7 = load i128, ptr addrspace(2) %6, align 16, !dbg !116, !tbaa !113
  %8 = mul i128 %7, %4, !dbg !117
  %9 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %2, !dbg !118
  store i128 %8, ptr addrspace(3) %9, align 16, !dbg !119, !tbaa !113
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #7, !dbg !120
  %10 = sub i64 15, %2, !dbg !121
  %11 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %10, !dbg !122
  %12 = load i128, ptr addrspace(3) %11, align 16, !dbg !122, !tbaa !113
  store i128 %12, ptr addrspace(1) %3, align 16, !dbg !123, !tbaa !113
  ret void, !dbg !124
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define spir_func void @__clang_ocl_kern_imp_staged(ptr addrspace(1) noundef align 16 captures(none) %0) local_unnamed_addr #3 !dbg !9 !kernel_arg_addr_space !104 !kernel_arg_access_qual !105 !kernel_arg_type !106 !kernel_arg_base_type !106 !kernel_arg_type_qual !107 {
    #dbg_value(ptr addrspace(1) %0, !15, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !125)
  %2 = tail call spir_func i64 @_Z12get_local_idj(i32 noundef 0) #6, !dbg !126
    #dbg_value(i64 %2, !16, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !125)
  %3 = getelementptr inbounds nuw i128, ptr addrspace(1) %0, i64 %2, !dbg !127
  %4 = load i128, ptr addrspace(1) %3, align 16, !dbg !127, !tbaa !113
  %5 = and i64 %2, 1, !dbg !128
  %6 = getelementptr inbounds nuw i128, ptr addrspace(2) @seeds, i64 %5, !dbg !129
  %7 = load i128, ptr addrspace(2) %6, align 16, !dbg !129, !tbaa !113
  %8 = mul i128 %7, %4, !dbg !130
  %9 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %2, !dbg !131
  store i128 %8, ptr addrspace(3) %9, align 16, !dbg !132, !tbaa !113
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #7, !dbg !133
  %10 = sub i64 15, %2, !dbg !134
  %11 = getelementptr inbounds nuw i128, ptr addrspace(3) @staged.tile, i64 %10, !dbg !135
  %12 = load i128, ptr addrspace(3) %11, align 16, !dbg !135, !tbaa !113
  store i128 %12, ptr addrspace(1) %3, align 16, !dbg !136, !tbaa !113
  ret void, !dbg !137
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_kernel void @long_long(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0) local_unnamed_addr #0 !dbg !138 !kernel_arg_addr_space !104 !kernel_arg_access_qual !105 !kernel_arg_type !145 !kernel_arg_base_type !145 !kernel_arg_type_qual !107 {
    #dbg_value(ptr addrspace(1) %0, !144, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !146)
    #dbg_value(ptr addrspace(1) %0, !147, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !150)
  %2 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16, !dbg !152
  %3 = load i128, ptr addrspace(1) %2, align 16, !dbg !152, !tbaa !153
  %4 = mul i128 %3, 65537, !dbg !155
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32, !dbg !156
  %6 = load i128, ptr addrspace(1) %5, align 16, !dbg !156, !tbaa !153
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 48, !dbg !157
  %8 = load i128, ptr addrspace(1) %7, align 16, !dbg !157, !tbaa !153
  %9 = and i128 %8, 7, !dbg !158
  %10 = shl i128 %6, %9, !dbg !159
  %11 = add i128 %10, %4, !dbg !160
  store i128 %11, ptr addrspace(1) %0, align 16, !dbg !161, !tbaa !153
  ret void, !dbg !162
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @__clang_ocl_kern_imp_long_long(ptr addrspace(1) noundef align 16 captures(none) initializes((0, 16)) %0) local_unnamed_addr #1 !dbg !148 !kernel_arg_addr_space !104 !kernel_arg_access_qual !105 !kernel_arg_type !145 !kernel_arg_base_type !145 !kernel_arg_type_qual !107 {
    #dbg_value(ptr addrspace(1) %0, !147, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !163)
  %2 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16, !dbg !164
  %3 = load i128, ptr addrspace(1) %2, align 16, !dbg !164, !tbaa !153
  %4 = mul i128 %3, 65537, !dbg !165
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 32, !dbg !166
  %6 = load i128, ptr addrspace(1) %5, align 16, !dbg !166, !tbaa !153
  %7 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 48, !dbg !167
  %8 = load i128, ptr addrspace(1) %7, align 16, !dbg !167, !tbaa !153
  %9 = and i128 %8, 7, !dbg !168
  %10 = shl i128 %6, %9, !dbg !169
  %11 = add i128 %10, %4, !dbg !170
  store i128 %11, ptr addrspace(1) %0, align 16, !dbg !171, !tbaa !153
  ret void, !dbg !172
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare !dbg !173 spir_func i64 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare !dbg !177 spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { convergent nounwind willreturn memory(none) }
attributes #7 = { convergent nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!26, !27, !28, !29}
!opencl.ocl.version = !{!30}
!llvm.ident = !{!31}
!llvm.errno.tbaa = !{!32}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 2, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "seeds", scope: !2, file: !3, line: 4, type: !23, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "wide.cl", directory: ".", checksumkind: CSK_MD5, checksum: "e116ffbd8cfc145148d36fef2af5bdc5")
!4 = !{!5}
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = !{!0, !7}
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression(DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef))
!8 = distinct !DIGlobalVariable(name: "tile", scope: !9, file: !3, line: 7, type: !20, isLocal: true, isDefinition: true)
!9 = distinct !DISubprogram(name: "staged", linkageName: "__clang_ocl_kern_imp_staged", scope: !3, file: !3, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !14)
!10 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !11)
!11 = !{null, !12}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64, dwarfAddressSpace: 1)
!13 = !DIBasicType(name: "unsigned _BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_unsigned)
!14 = !{!15, !16}
!15 = !DILocalVariable(name: "o", arg: 1, scope: !9, file: !3, line: 6, type: !12)
!16 = !DILocalVariable(name: "i", scope: !9, file: !3, line: 8, type: !17)
!17 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !18, line: 51, baseType: !19)
!18 = !DIFile(filename: "/usr/lib/llvm-22/lib/clang/22/include/opencl-c-base.h", directory: "", checksumkind: CSK_MD5, checksum: "be11a690c37450a0034f006875ffc62b")
!19 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 2048, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 16)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 256, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 2)
!26 = !{i32 7, !"Dwarf Version", i32 5}
!27 = !{i32 2, !"Debug Info Version", i32 3}
!28 = !{i32 1, !"wchar_size", i32 4}
!29 = !{i32 7, !"frame-pointer", i32 2}
!30 = !{i32 2, i32 0}
!31 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!32 = !{!33, !33, i64 0}
!33 = !{!"int", !34, i64 0}
!34 = !{!"omnipotent char", !35, i64 0}
!35 = !{!"Simple C/C++ TBAA"}
!36 = distinct !DISubprogram(name: "args", scope: !3, file: !3, line: 5, type: !37, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !51)
!37 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !38)
!38 = !{null, !39, !40, !42, !43, !44}
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64, dwarfAddressSpace: 1)
!40 = !DIDerivedType(tag: DW_TAG_typedef, name: "u24", file: !3, line: 2, baseType: !41)
!41 = !DIBasicType(name: "unsigned _BitInt(24)", size: 32, dataSize: 24, encoding: DW_ATE_unsigned)
!42 = !DIBasicType(name: "_BitInt(4)", size: 8, dataSize: 4, encoding: DW_ATE_signed)
!43 = !DIBasicType(name: "_BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_signed)
!44 = !DIDerivedType(tag: DW_TAG_typedef, name: "box", file: !3, line: 3, baseType: !45)
!45 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !3, line: 3, size: 256, elements: !46)
!46 = !{!47, !49}
!47 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !45, file: !3, line: 3, baseType: !48, size: 8)
!48 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!49 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !45, file: !3, line: 3, baseType: !50, size: 128, offset: 128)
!50 = !DIBasicType(name: "_BitInt(65)", size: 128, dataSize: 65, encoding: DW_ATE_signed)
!51 = !{!52, !53, !54, !55, !56}
!52 = !DILocalVariable(name: "o", arg: 1, scope: !36, file: !3, line: 5, type: !39)
!53 = !DILocalVariable(name: "a", arg: 2, scope: !36, file: !3, line: 5, type: !40)
!54 = !DILocalVariable(name: "b", arg: 3, scope: !36, file: !3, line: 5, type: !42)
!55 = !DILocalVariable(name: "c", arg: 4, scope: !36, file: !3, line: 5, type: !43)
!56 = !DILocalVariable(name: "d", arg: 5, scope: !36, file: !3, line: 5, type: !44)
!57 = !{i32 1, i32 0, i32 0, i32 0, i32 0}
!58 = !{!"none", !"none", !"none", !"none", !"none"}
!59 = !{!"long*", !"u24", !"_BitInt(4)", !"_BitInt(128)", !"box"}
!60 = !{!"long*", !"u_BitInt(24)", !"_BitInt(4)", !"_BitInt(128)", !"box"}
!61 = !{!"", !"", !"", !"", !""}
!62 = !DILocation(line: 0, scope: !36)
!63 = !DILocation(line: 5, column: 71, scope: !36)
!64 = !DILocation(line: 5, column: 85, scope: !65, inlinedAt: !72)
!65 = distinct !DISubprogram(name: "args", linkageName: "__clang_ocl_kern_imp_args", scope: !3, file: !3, line: 5, type: !37, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !66)
!66 = !{!67, !68, !69, !70, !71}
!67 = !DILocalVariable(name: "o", arg: 1, scope: !65, file: !3, line: 5, type: !39)
!68 = !DILocalVariable(name: "a", arg: 2, scope: !65, file: !3, line: 5, type: !40)
!69 = !DILocalVariable(name: "b", arg: 3, scope: !65, file: !3, line: 5, type: !42)
!70 = !DILocalVariable(name: "c", arg: 4, scope: !65, file: !3, line: 5, type: !43)
!71 = !DILocalVariable(name: "d", arg: 5, scope: !65, file: !3, line: 5, type: !44)
!72 = distinct !DILocation(line: 5, column: 74, scope: !36)
!73 = !DILocation(line: 0, scope: !65, inlinedAt: !72)
!74 = !DILocation(line: 5, column: 83, scope: !65, inlinedAt: !72)
!75 = !DILocation(line: 5, column: 81, scope: !65, inlinedAt: !72)
!76 = !DILocation(line: 5, column: 98, scope: !65, inlinedAt: !72)
!77 = !DILocation(line: 5, column: 89, scope: !65, inlinedAt: !72)
!78 = !DILocation(line: 5, column: 87, scope: !65, inlinedAt: !72)
!79 = !DILocation(line: 5, column: 107, scope: !65, inlinedAt: !72)
!80 = !DILocation(line: 5, column: 105, scope: !65, inlinedAt: !72)
!81 = !DILocation(line: 5, column: 79, scope: !65, inlinedAt: !72)
!82 = !{!83, !83, i64 0}
!83 = !{!"long", !34, i64 0}
!84 = !DILocation(line: 5, column: 125, scope: !36)
!85 = !DILocation(line: 0, scope: !65)
!86 = !DILocation(line: 5, column: 71, scope: !65)
!87 = !DILocation(line: 5, column: 85, scope: !65)
!88 = !DILocation(line: 5, column: 83, scope: !65)
!89 = !DILocation(line: 5, column: 81, scope: !65)
!90 = !DILocation(line: 5, column: 98, scope: !65)
!91 = !DILocation(line: 5, column: 89, scope: !65)
!92 = !DILocation(line: 5, column: 87, scope: !65)
!93 = !DILocation(line: 5, column: 116, scope: !65)
!94 = !{!95, !96, i64 16}
!95 = !{!"", !34, i64 0, !96, i64 16}
!96 = !{!"_BitInt(65)", !34, i64 0}
!97 = !DILocation(line: 5, column: 107, scope: !65)
!98 = !DILocation(line: 5, column: 105, scope: !65)
!99 = !DILocation(line: 5, column: 79, scope: !65)
!100 = !DILocation(line: 5, column: 125, scope: !65)
!101 = distinct !DISubprogram(name: "staged", scope: !3, file: !3, line: 6, type: !10, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !102)
!102 = !{!103}
!103 = !DILocalVariable(name: "o", arg: 1, scope: !101, file: !3, line: 6, type: !12)
!104 = !{i32 1}
!105 = !{!"none"}
!106 = !{!"u_BitInt(128)*"}
!107 = !{!""}
!108 = !DILocation(line: 0, scope: !101)
!109 = !DILocation(line: 0, scope: !9, inlinedAt: !110)
!110 = distinct !DILocation(line: 6, column: 49, scope: !101)
!111 = !DILocation(line: 8, column: 14, scope: !9, inlinedAt: !110)
!112 = !DILocation(line: 9, column: 13, scope: !9, inlinedAt: !110)
!113 = !{!114, !114, i64 0}
!114 = !{!"_BitInt(128)", !34, i64 0}
!115 = !DILocation(line: 9, column: 28, scope: !9, inlinedAt: !110)
!116 = !DILocation(line: 9, column: 20, scope: !9, inlinedAt: !110)
!117 = !DILocation(line: 9, column: 18, scope: !9, inlinedAt: !110)
!118 = !DILocation(line: 9, column: 3, scope: !9, inlinedAt: !110)
!119 = !DILocation(line: 9, column: 11, scope: !9, inlinedAt: !110)
!120 = !DILocation(line: 10, column: 3, scope: !9, inlinedAt: !110)
!121 = !DILocation(line: 11, column: 18, scope: !9, inlinedAt: !110)
!122 = !DILocation(line: 11, column: 10, scope: !9, inlinedAt: !110)
!123 = !DILocation(line: 11, column: 8, scope: !9, inlinedAt: !110)
!124 = !DILocation(line: 12, column: 1, scope: !101)
!125 = !DILocation(line: 0, scope: !9)
!126 = !DILocation(line: 8, column: 14, scope: !9)
!127 = !DILocation(line: 9, column: 13, scope: !9)
!128 = !DILocation(line: 9, column: 28, scope: !9)
!129 = !DILocation(line: 9, column: 20, scope: !9)
!130 = !DILocation(line: 9, column: 18, scope: !9)
!131 = !DILocation(line: 9, column: 3, scope: !9)
!132 = !DILocation(line: 9, column: 11, scope: !9)
!133 = !DILocation(line: 10, column: 3, scope: !9)
!134 = !DILocation(line: 11, column: 18, scope: !9)
!135 = !DILocation(line: 11, column: 10, scope: !9)
!136 = !DILocation(line: 11, column: 8, scope: !9)
!137 = !DILocation(line: 12, column: 1, scope: !9)
!138 = distinct !DISubprogram(name: "long_long", scope: !3, file: !3, line: 13, type: !139, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !143)
!139 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !140)
!140 = !{null, !141}
!141 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !142, size: 64, dwarfAddressSpace: 1)
!142 = !DIBasicType(name: "unsigned long long", size: 128, encoding: DW_ATE_unsigned)
!143 = !{!144}
!144 = !DILocalVariable(name: "p", arg: 1, scope: !138, file: !3, line: 13, type: !141)
!145 = !{!"ulong long*"}
!146 = !DILocation(line: 0, scope: !138)
!147 = !DILocalVariable(name: "p", arg: 1, scope: !148, file: !3, line: 13, type: !141)
!148 = distinct !DISubprogram(name: "long_long", linkageName: "__clang_ocl_kern_imp_long_long", scope: !3, file: !3, line: 13, type: !139, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !149)
!149 = !{!147}
!150 = !DILocation(line: 0, scope: !148, inlinedAt: !151)
!151 = distinct !DILocation(line: 13, column: 53, scope: !138)
!152 = !DILocation(line: 13, column: 62, scope: !148, inlinedAt: !151)
!153 = !{!154, !154, i64 0}
!154 = !{!"long long", !34, i64 0}
!155 = !DILocation(line: 13, column: 67, scope: !148, inlinedAt: !151)
!156 = !DILocation(line: 13, column: 80, scope: !148, inlinedAt: !151)
!157 = !DILocation(line: 13, column: 89, scope: !148, inlinedAt: !151)
!158 = !DILocation(line: 13, column: 94, scope: !148, inlinedAt: !151)
!159 = !DILocation(line: 13, column: 85, scope: !148, inlinedAt: !151)
!160 = !DILocation(line: 13, column: 77, scope: !148, inlinedAt: !151)
!161 = !DILocation(line: 13, column: 60, scope: !148, inlinedAt: !151)
!162 = !DILocation(line: 13, column: 101, scope: !138)
!163 = !DILocation(line: 0, scope: !148)
!164 = !DILocation(line: 13, column: 62, scope: !148)
!165 = !DILocation(line: 13, column: 67, scope: !148)
!166 = !DILocation(line: 13, column: 80, scope: !148)
!167 = !DILocation(line: 13, column: 89, scope: !148)
!168 = !DILocation(line: 13, column: 94, scope: !148)
!169 = !DILocation(line: 13, column: 85, scope: !148)
!170 = !DILocation(line: 13, column: 77, scope: !148)
!171 = !DILocation(line: 13, column: 60, scope: !148)
!172 = !DILocation(line: 13, column: 101, scope: !148)
!173 = !DISubprogram(name: "get_local_id", linkageName: "_Z12get_local_idj", scope: !3, file: !3, line: 8, type: !174, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!174 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !175)
!175 = !{!19, !176}
!176 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!177 = !DISubprogram(name: "barrier", linkageName: "_Z7barrierj", scope: !3, file: !3, line: 10, type: !178, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!178 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !179)
!179 = !{null, !180}
!180 = !DIDerivedType(tag: DW_TAG_typedef, name: "cl_mem_fence_flags", file: !18, line: 281, baseType: !181)
!181 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", file: !18, line: 38, baseType: !176)
