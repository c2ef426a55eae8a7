; ModuleID = 'int128.c'
source_filename = "int128.c"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64"

%struct.tagged = type { i8, i128 }

@state = local_unnamed_addr global i128 1512366075204170947332355369683137041, align 8, !dbg !0
@tags = local_unnamed_addr global <{ { i8, [7 x i8], i128 }, %struct.tagged, %struct.tagged }> <{ { i8, [7 x i8], i128 } { i8 1, [7 x i8] zeroinitializer, i128 -1 }, %struct.tagged zeroinitializer, %struct.tagged zeroinitializer }>, align 8, !dbg !13

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define spir_func range(i64 0, -1) i64 @mulhi(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 !dbg !32 {
    #dbg_value(i64 %0, !36, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !38)
    #dbg_value(i64 %1, !37, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !38)
  %3 = zext i64 %0 to i128, !dbg !39
  %4 = zext i64 %1 to i128, !dbg !40
  %5 = mul nuw i128 %4, %3, !dbg !41
  %6 = lshr i128 %5, 64, !dbg !42
  %7 = trunc nuw i128 %6 to i64, !dbg !43
  ret i64 %7, !dbg !44
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define spir_func range(i64 -4611686018427387904, 4611686018427387905) i64 @smulhi(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 !dbg !45 {
    #dbg_value(i64 %0, !50, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !52)
    #dbg_value(i64 %1, !51, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !52)
  %3 = sext i64 %0 to i128, !dbg !53
  %4 = sext i64 %1 to i128, !dbg !54
  %5 = mul nsw i128 %4, %3, !dbg !55
  %6 = lshr i128 %5, 64, !dbg !56
  %7 = trunc nuw i128 %6 to i64, !dbg !57
  ret i64 %7, !dbg !58
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define spir_func range(i64 0, -1) i64 @mulmod(i64 noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #0 !dbg !59 {
    #dbg_value(i64 %0, !63, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !66)
    #dbg_value(i64 %1, !64, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !66)
    #dbg_value(i64 %2, !65, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !66)
  %4 = zext i64 %0 to i128, !dbg !67
  %5 = zext i64 %1 to i128, !dbg !68
  %6 = mul nuw i128 %5, %4, !dbg !69
  %7 = or i64 %2, 1, !dbg !70
  %8 = zext i64 %7 to i128, !dbg !71
  %9 = urem i128 %6, %8, !dbg !72
  %10 = trunc nuw i128 %9 to i64, !dbg !73
  ret i64 %10, !dbg !74
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define spir_func i64 @next() local_unnamed_addr #1 !dbg !75 {
  %1 = load i128, ptr @state, align 8, !dbg !78, !tbaa !79
  %2 = mul i128 %1, 15750249268501108917, !dbg !81
  %3 = add i128 %2, 1, !dbg !82
  store i128 %3, ptr @state, align 8, !dbg !83, !tbaa !79
  %4 = lshr i128 %3, 64, !dbg !84
  %5 = trunc nuw i128 %4 to i64, !dbg !85
  ret i64 %5, !dbg !86
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @divide(ptr dead_on_unwind noalias writable writeonly sret(i128) align 8 captures(none) initializes((0, 16)) %0, ptr noundef readonly byval(i128) align 8 captures(none) %1, ptr noundef readonly byval(i128) align 8 captures(none) %2) local_unnamed_addr #2 !dbg !87 {
  %4 = load i128, ptr %1, align 8, !tbaa !79
  %5 = load i128, ptr %2, align 8, !tbaa !79
    #dbg_value(i128 %4, !91, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !93)
    #dbg_value(i128 %5, !92, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !93)
  %6 = sdiv i128 %4, %5, !dbg !94
  %7 = srem i128 %4, 10, !dbg !95
  %8 = add nsw i128 %6, %7, !dbg !96
  store i128 %8, ptr %0, align 8, !dbg !97, !tbaa !79
  ret void, !dbg !98
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func void @rotate(ptr dead_on_unwind noalias writable writeonly sret(i128) align 8 captures(none) initializes((0, 16)) %0, ptr noundef readonly byval(i128) align 8 captures(none) %1, i32 noundef %2) local_unnamed_addr #2 !dbg !99 {
  %4 = load i128, ptr %1, align 8, !tbaa !79
    #dbg_value(i128 %4, !104, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !106)
    #dbg_value(i32 %2, !105, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !106)
  %5 = zext i32 %2 to i128, !dbg !107
  %6 = tail call i128 @llvm.fshl.i128(i128 %4, i128 %4, i128 %5), !dbg !108
  store i128 %6, ptr %0, align 8, !dbg !109, !tbaa !79
  ret void, !dbg !110
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define spir_func double @to_double(ptr noundef readonly byval(i128) align 8 captures(none) %0, ptr noundef readonly byval(i128) align 8 captures(none) %1) local_unnamed_addr #3 !dbg !111 {
  %3 = load i128, ptr %0, align 8, !tbaa !79
  %4 = load i128, ptr %1, align 8, !tbaa !79
    #dbg_value(i128 %3, !115, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !117)
    #dbg_value(i128 %4, !116, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !117)
  %5 = sitofp i128 %3 to double, !dbg !118
  %6 = uitofp i128 %4 to float, !dbg !119
  %7 = fpext float %6 to double, !dbg !119
  %8 = fadd double %5, %7, !dbg !120
  ret double %8, !dbg !121
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func void @from_double(ptr dead_on_unwind noalias writable writeonly sret(i128) align 8 captures(none) initializes((0, 16)) %0, double noundef %1) local_unnamed_addr #4 !dbg !122 {
    #dbg_value(double %1, !126, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !127)
  %3 = fptoui double %1 to i128, !dbg !128
  store i128 %3, ptr %0, align 8, !dbg !129, !tbaa !79
  ret void, !dbg !130
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func range(i32 0, 2) i32 @mixed_overflow(i64 noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #4 !dbg !131 {
    #dbg_value(i64 %0, !137, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !140)
    #dbg_value(i64 %1, !138, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !140)
    #dbg_value(ptr %2, !139, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !140)
  %4 = icmp slt i64 %0, 0, !dbg !141
  %5 = tail call i64 @llvm.abs.i64(i64 %0, i1 false), !dbg !141
  %6 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %5, i64 %1), !dbg !141
  %7 = extractvalue { i64, i1 } %6, 1, !dbg !141
  %8 = extractvalue { i64, i1 } %6, 0, !dbg !141
  %9 = lshr i64 %0, 63, !dbg !141
  %10 = add nuw i64 %9, 9223372036854775807, !dbg !141
  %11 = icmp ugt i64 %8, %10, !dbg !141
  %12 = or i1 %7, %11, !dbg !142
  %13 = sub i64 0, %8, !dbg !141
  %14 = select i1 %4, i64 %13, i64 %8, !dbg !141
  store i64 %14, ptr %2, align 8, !dbg !141
  %15 = zext i1 %12 to i32, !dbg !143
  ret i32 %15, !dbg !144
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func range(i32 0, 2) i32 @mixed_overflow32(i32 noundef %0, i32 noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #4 !dbg !145 {
    #dbg_value(i32 %0, !150, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !153)
    #dbg_value(i32 %1, !151, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !153)
    #dbg_value(ptr %2, !152, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !153)
  %4 = sext i32 %0 to i33, !dbg !154
  %5 = zext i32 %1 to i33, !dbg !154
  %6 = tail call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %4, i33 %5), !dbg !154
  %7 = extractvalue { i33, i1 } %6, 1, !dbg !154
  %8 = extractvalue { i33, i1 } %6, 0, !dbg !154
  %9 = trunc i33 %8 to i32, !dbg !154
  %10 = sext i32 %9 to i33, !dbg !154
  %11 = icmp ne i33 %8, %10, !dbg !154
  %12 = or i1 %7, %11, !dbg !155
  store i32 %9, ptr %2, align 4, !dbg !154
  %13 = zext i1 %12 to i32, !dbg !156
  ret i32 %13, !dbg !157
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.sadd.with.overflow.i33(i33, i33) #5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define spir_func range(i32 0, 2) i32 @wide_overflow(ptr noundef readonly byval(i128) align 8 captures(none) %0, ptr noundef readonly byval(i128) align 8 captures(none) %1, ptr noundef writeonly captures(none) initializes((0, 16)) %2) local_unnamed_addr #2 !dbg !158 {
  %4 = load i128, ptr %0, align 8, !tbaa !79
  %5 = load i128, ptr %1, align 8, !tbaa !79
    #dbg_value(i128 %4, !163, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !166)
    #dbg_value(i128 %5, !164, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !166)
    #dbg_value(ptr %2, !165, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !166)
  %6 = tail call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %4, i128 %5), !dbg !167
  %7 = extractvalue { i128, i1 } %6, 1, !dbg !168
  %8 = extractvalue { i128, i1 } %6, 0, !dbg !167
  store i128 %8, ptr %2, align 8, !dbg !167
  %9 = zext i1 %7 to i32, !dbg !169
  ret i32 %9, !dbg !170
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.smul.with.overflow.i128(i128, i128) #5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define spir_func void @field(ptr dead_on_unwind noalias writable writeonly sret(i128) align 8 captures(none) initializes((0, 16)) %0, i32 noundef %1) local_unnamed_addr #6 !dbg !171 {
    #dbg_value(i32 %1, !175, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !176)
  %3 = sext i32 %1 to i64, !dbg !177
  %4 = getelementptr inbounds %struct.tagged, ptr @tags, i64 %3, !dbg !177
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8, !dbg !178
  %6 = load i128, ptr %5, align 8, !dbg !178, !tbaa !179
  %7 = load i128, ptr getelementptr inbounds nuw (i8, ptr @tags, i64 32), align 8, !dbg !181, !tbaa !179
  %8 = add i128 %7, %6, !dbg !182
  store i128 %8, ptr %0, align 8, !dbg !183, !tbaa !79
  ret void, !dbg !184
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define spir_func void @address(ptr dead_on_unwind noalias writable writeonly sret(i128) align 8 captures(none) initializes((0, 16)) %0, ptr noundef %1) local_unnamed_addr #4 !dbg !185 {
    #dbg_value(ptr %1, !190, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !191)
  %3 = ptrtoint ptr %1 to i64, !dbg !192
  %4 = zext i64 %3 to i128, !dbg !193
  store i128 %4, ptr %0, align 8, !dbg !194, !tbaa !79
  ret void, !dbg !195
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fshl.i128(i128, i128, i128) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #8

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!23, !24, !25, !26}
!llvm.ident = !{!27}
!llvm.errno.tbaa = !{!28}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "state", scope: !2, file: !3, line: 4, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "int128.c", directory: ".", checksumkind: CSK_MD5, checksum: "dec15d2c1433b3753cd5ad8ca1a84a9e")
!4 = !{!5, !7, !8, !9, !10}
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "u128", file: !3, line: 2, baseType: !6)
!6 = !DIBasicType(name: "unsigned _BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_unsigned)
!7 = !DIBasicType(name: "_BitInt(128)", size: 128, dataSize: 128, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!9 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "u64", file: !3, line: 3, baseType: !11)
!11 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!12 = !{!0, !13}
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef))
!14 = distinct !DIGlobalVariable(name: "tags", scope: !2, file: !3, line: 5, type: !15, isLocal: false, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 576, elements: !21)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "tagged", file: !3, line: 5, size: 192, elements: !17)
!17 = !{!18, !20}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !16, file: !3, line: 5, baseType: !19, size: 8)
!19 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !16, file: !3, line: 5, baseType: !5, size: 128, offset: 64)
!21 = !{!22}
!22 = !DISubrange(count: 3)
!23 = !{i32 7, !"Dwarf Version", i32 5}
!24 = !{i32 2, !"Debug Info Version", i32 3}
!25 = !{i32 1, !"wchar_size", i32 4}
!26 = !{i32 7, !"frame-pointer", i32 2}
!27 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!28 = !{!29, !29, i64 0}
!29 = !{!"int", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = distinct !DISubprogram(name: "mulhi", scope: !3, file: !3, line: 6, type: !33, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !35, keyInstructions: true)
!33 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !34)
!34 = !{!10, !10, !10}
!35 = !{!36, !37}
!36 = !DILocalVariable(name: "a", arg: 1, scope: !32, file: !3, line: 6, type: !10)
!37 = !DILocalVariable(name: "b", arg: 2, scope: !32, file: !3, line: 6, type: !10)
!38 = !DILocation(line: 0, scope: !32)
!39 = !DILocation(line: 6, column: 34, scope: !32)
!40 = !DILocation(line: 6, column: 44, scope: !32)
!41 = !DILocation(line: 6, column: 42, scope: !32)
!42 = !DILocation(line: 6, column: 46, scope: !32, atomGroup: 1, atomRank: 3)
!43 = !DILocation(line: 6, column: 34, scope: !32, atomGroup: 1, atomRank: 2)
!44 = !DILocation(line: 6, column: 27, scope: !32, atomGroup: 1, atomRank: 1)
!45 = distinct !DISubprogram(name: "smulhi", scope: !3, file: !3, line: 7, type: !46, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !49, keyInstructions: true)
!46 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !47)
!47 = !{!48, !48, !48}
!48 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!49 = !{!50, !51}
!50 = !DILocalVariable(name: "a", arg: 1, scope: !45, file: !3, line: 7, type: !48)
!51 = !DILocalVariable(name: "b", arg: 2, scope: !45, file: !3, line: 7, type: !48)
!52 = !DILocation(line: 0, scope: !45)
!53 = !DILocation(line: 7, column: 38, scope: !45)
!54 = !DILocation(line: 7, column: 52, scope: !45)
!55 = !DILocation(line: 7, column: 50, scope: !45)
!56 = !DILocation(line: 7, column: 54, scope: !45, atomGroup: 1, atomRank: 3)
!57 = !DILocation(line: 7, column: 38, scope: !45, atomGroup: 1, atomRank: 2)
!58 = !DILocation(line: 7, column: 31, scope: !45, atomGroup: 1, atomRank: 1)
!59 = distinct !DISubprogram(name: "mulmod", scope: !3, file: !3, line: 8, type: !60, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !62, keyInstructions: true)
!60 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !61)
!61 = !{!10, !10, !10, !10}
!62 = !{!63, !64, !65}
!63 = !DILocalVariable(name: "a", arg: 1, scope: !59, file: !3, line: 8, type: !10)
!64 = !DILocalVariable(name: "b", arg: 2, scope: !59, file: !3, line: 8, type: !10)
!65 = !DILocalVariable(name: "m", arg: 3, scope: !59, file: !3, line: 8, type: !10)
!66 = !DILocation(line: 0, scope: !59)
!67 = !DILocation(line: 8, column: 42, scope: !59)
!68 = !DILocation(line: 8, column: 52, scope: !59)
!69 = !DILocation(line: 8, column: 50, scope: !59)
!70 = !DILocation(line: 8, column: 59, scope: !59)
!71 = !DILocation(line: 8, column: 56, scope: !59)
!72 = !DILocation(line: 8, column: 54, scope: !59, atomGroup: 1, atomRank: 3)
!73 = !DILocation(line: 8, column: 42, scope: !59, atomGroup: 1, atomRank: 2)
!74 = !DILocation(line: 8, column: 35, scope: !59, atomGroup: 1, atomRank: 1)
!75 = distinct !DISubprogram(name: "next", scope: !3, file: !3, line: 9, type: !76, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!76 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !77)
!77 = !{!10}
!78 = !DILocation(line: 9, column: 26, scope: !75)
!79 = !{!80, !80, i64 0}
!80 = !{!"_BitInt(128)", !30, i64 0}
!81 = !DILocation(line: 9, column: 32, scope: !75)
!82 = !DILocation(line: 9, column: 55, scope: !75, atomGroup: 1, atomRank: 2)
!83 = !DILocation(line: 9, column: 24, scope: !75, atomGroup: 1, atomRank: 1)
!84 = !DILocation(line: 9, column: 73, scope: !75, atomGroup: 2, atomRank: 3)
!85 = !DILocation(line: 9, column: 67, scope: !75, atomGroup: 2, atomRank: 2)
!86 = !DILocation(line: 9, column: 60, scope: !75, atomGroup: 2, atomRank: 1)
!87 = distinct !DISubprogram(name: "divide", scope: !3, file: !3, line: 10, type: !88, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !90, keyInstructions: true)
!88 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !89)
!89 = !{!7, !7, !7}
!90 = !{!91, !92}
!91 = !DILocalVariable(name: "a", arg: 1, scope: !87, file: !3, line: 10, type: !7)
!92 = !DILocalVariable(name: "b", arg: 2, scope: !87, file: !3, line: 10, type: !7)
!93 = !DILocation(line: 0, scope: !87)
!94 = !DILocation(line: 10, column: 52, scope: !87)
!95 = !DILocation(line: 10, column: 60, scope: !87)
!96 = !DILocation(line: 10, column: 56, scope: !87, atomGroup: 1, atomRank: 2)
!97 = !DILocation(line: 10, column: 43, scope: !87)
!98 = !DILocation(line: 10, column: 43, scope: !87, atomGroup: 1, atomRank: 1)
!99 = distinct !DISubprogram(name: "rotate", scope: !3, file: !3, line: 11, type: !100, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !103, keyInstructions: true)
!100 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !101)
!101 = !{!5, !5, !102}
!102 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!103 = !{!104, !105}
!104 = !DILocalVariable(name: "x", arg: 1, scope: !99, file: !3, line: 11, type: !5)
!105 = !DILocalVariable(name: "n", arg: 2, scope: !99, file: !3, line: 11, type: !102)
!106 = !DILocation(line: 0, scope: !99)
!107 = !DILocation(line: 11, column: 44, scope: !99)
!108 = !DILocation(line: 11, column: 57, scope: !99, atomGroup: 1, atomRank: 2)
!109 = !DILocation(line: 11, column: 35, scope: !99)
!110 = !DILocation(line: 11, column: 35, scope: !99, atomGroup: 1, atomRank: 1)
!111 = distinct !DISubprogram(name: "to_double", scope: !3, file: !3, line: 12, type: !112, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !114, keyInstructions: true)
!112 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !113)
!113 = !{!8, !7, !5}
!114 = !{!115, !116}
!115 = !DILocalVariable(name: "a", arg: 1, scope: !111, file: !3, line: 12, type: !7)
!116 = !DILocalVariable(name: "b", arg: 2, scope: !111, file: !3, line: 12, type: !5)
!117 = !DILocation(line: 0, scope: !111)
!118 = !DILocation(line: 12, column: 47, scope: !111)
!119 = !DILocation(line: 12, column: 59, scope: !111)
!120 = !DILocation(line: 12, column: 57, scope: !111, atomGroup: 1, atomRank: 2)
!121 = !DILocation(line: 12, column: 40, scope: !111, atomGroup: 1, atomRank: 1)
!122 = distinct !DISubprogram(name: "from_double", scope: !3, file: !3, line: 13, type: !123, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !125, keyInstructions: true)
!123 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !124)
!124 = !{!5, !8}
!125 = !{!126}
!126 = !DILocalVariable(name: "d", arg: 1, scope: !122, file: !3, line: 13, type: !8)
!127 = !DILocation(line: 0, scope: !122)
!128 = !DILocation(line: 13, column: 37, scope: !122, atomGroup: 1, atomRank: 2)
!129 = !DILocation(line: 13, column: 30, scope: !122)
!130 = !DILocation(line: 13, column: 30, scope: !122, atomGroup: 1, atomRank: 1)
!131 = distinct !DISubprogram(name: "mixed_overflow", scope: !3, file: !3, line: 14, type: !132, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !136, keyInstructions: true)
!132 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !133)
!133 = !{!134, !48, !10, !135}
!134 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!135 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !48, size: 64, dwarfAddressSpace: 0)
!136 = !{!137, !138, !139}
!137 = !DILocalVariable(name: "a", arg: 1, scope: !131, file: !3, line: 14, type: !48)
!138 = !DILocalVariable(name: "b", arg: 2, scope: !131, file: !3, line: 14, type: !10)
!139 = !DILocalVariable(name: "r", arg: 3, scope: !131, file: !3, line: 14, type: !135)
!140 = !DILocation(line: 0, scope: !131)
!141 = !DILocation(line: 14, column: 53, scope: !131)
!142 = !DILocation(line: 14, column: 53, scope: !131, atomGroup: 1, atomRank: 3)
!143 = !DILocation(line: 14, column: 53, scope: !131, atomGroup: 1, atomRank: 2)
!144 = !DILocation(line: 14, column: 46, scope: !131, atomGroup: 1, atomRank: 1)
!145 = distinct !DISubprogram(name: "mixed_overflow32", scope: !3, file: !3, line: 15, type: !146, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !149, keyInstructions: true)
!146 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !147)
!147 = !{!134, !134, !102, !148}
!148 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !134, size: 64, dwarfAddressSpace: 0)
!149 = !{!150, !151, !152}
!150 = !DILocalVariable(name: "a", arg: 1, scope: !145, file: !3, line: 15, type: !134)
!151 = !DILocalVariable(name: "b", arg: 2, scope: !145, file: !3, line: 15, type: !102)
!152 = !DILocalVariable(name: "r", arg: 3, scope: !145, file: !3, line: 15, type: !148)
!153 = !DILocation(line: 0, scope: !145)
!154 = !DILocation(line: 15, column: 58, scope: !145)
!155 = !DILocation(line: 15, column: 58, scope: !145, atomGroup: 1, atomRank: 3)
!156 = !DILocation(line: 15, column: 58, scope: !145, atomGroup: 1, atomRank: 2)
!157 = !DILocation(line: 15, column: 51, scope: !145, atomGroup: 1, atomRank: 1)
!158 = distinct !DISubprogram(name: "wide_overflow", scope: !3, file: !3, line: 16, type: !159, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !162, keyInstructions: true)
!159 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !160)
!160 = !{!134, !7, !7, !161}
!161 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, dwarfAddressSpace: 0)
!162 = !{!163, !164, !165}
!163 = !DILocalVariable(name: "a", arg: 1, scope: !158, file: !3, line: 16, type: !7)
!164 = !DILocalVariable(name: "b", arg: 2, scope: !158, file: !3, line: 16, type: !7)
!165 = !DILocalVariable(name: "r", arg: 3, scope: !158, file: !3, line: 16, type: !161)
!166 = !DILocation(line: 0, scope: !158)
!167 = !DILocation(line: 16, column: 65, scope: !158)
!168 = !DILocation(line: 16, column: 65, scope: !158, atomGroup: 1, atomRank: 3)
!169 = !DILocation(line: 16, column: 65, scope: !158, atomGroup: 1, atomRank: 2)
!170 = !DILocation(line: 16, column: 58, scope: !158, atomGroup: 1, atomRank: 1)
!171 = distinct !DISubprogram(name: "field", scope: !3, file: !3, line: 17, type: !172, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !174, keyInstructions: true)
!172 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !173)
!173 = !{!5, !134}
!174 = !{!175}
!175 = !DILocalVariable(name: "i", arg: 1, scope: !171, file: !3, line: 17, type: !134)
!176 = !DILocation(line: 0, scope: !171)
!177 = !DILocation(line: 17, column: 28, scope: !171)
!178 = !DILocation(line: 17, column: 36, scope: !171)
!179 = !{!180, !80, i64 8}
!180 = !{!"tagged", !30, i64 0, !80, i64 8}
!181 = !DILocation(line: 17, column: 48, scope: !171)
!182 = !DILocation(line: 17, column: 38, scope: !171, atomGroup: 1, atomRank: 2)
!183 = !DILocation(line: 17, column: 21, scope: !171)
!184 = !DILocation(line: 17, column: 21, scope: !171, atomGroup: 1, atomRank: 1)
!185 = distinct !DISubprogram(name: "address", scope: !3, file: !3, line: 18, type: !186, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !189, keyInstructions: true)
!186 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !187)
!187 = !{!5, !188}
!188 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!189 = !{!190}
!190 = !DILocalVariable(name: "p", arg: 1, scope: !185, file: !3, line: 18, type: !188)
!191 = !DILocation(line: 0, scope: !185)
!192 = !DILocation(line: 18, column: 38, scope: !185, atomGroup: 1, atomRank: 3)
!193 = !DILocation(line: 18, column: 32, scope: !185, atomGroup: 1, atomRank: 2)
!194 = !DILocation(line: 18, column: 25, scope: !185)
!195 = !DILocation(line: 18, column: 25, scope: !185, atomGroup: 1, atomRank: 1)
