; ModuleID = 'u.cpp'
source_filename = "u.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@_ZN1n1vE = dso_local local_unnamed_addr global i32 0, align 4, !dbg !0
@_ZZ1fiE1s = internal unnamed_addr global i32 0, align 4, !dbg !5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local noundef i32 @_Z1fi(i32 noundef %0) local_unnamed_addr #0 !dbg !7 {
    #dbg_value(i32 %0, !13, !DIExpression(), !31)
    #dbg_value(i32 %0, !15, !DIExpression(), !31)
  %2 = load i32, ptr @_ZN1n1vE, align 4, !dbg !32, !tbaa !27
  %3 = add nsw i32 %2, %0, !dbg !33
  %4 = load i32, ptr @_ZZ1fiE1s, align 4, !dbg !34, !tbaa !27
  %5 = add nsw i32 %4, 1, !dbg !35
  store i32 %5, ptr @_ZZ1fiE1s, align 4, !dbg !36, !tbaa !27
  %6 = add nsw i32 %3, %4, !dbg !37
  ret i32 %6, !dbg !38
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24, !25}
!llvm.ident = !{!26}
!llvm.errno.tbaa = !{!27}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "v", linkageName: "_ZN1n1vE", scope: !2, file: !3, line: 1, type: !4, isLocal: false, isDefinition: true)
!2 = !DINamespace(name: "n", scope: null)
!3 = !DIFile(filename: "u.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "91a4fff1edb455df73f40594d97e973d")
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "s", scope: !7, file: !3, line: 2, type: !4, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "f", linkageName: "_Z1fi", scope: !3, file: !3, line: 2, type: !8, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !12, keyInstructions: true)
!8 = !DISubroutineType(types: !9)
!9 = !{!4, !4}
!10 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !11, splitDebugInlining: false, nameTableKind: None)
!11 = !{!0, !5}
!12 = !{!13, !14, !15}
!13 = !DILocalVariable(name: "x", arg: 1, scope: !7, file: !3, line: 2, type: !4)
!14 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !2, file: !3, line: 2)
!15 = !DILocalVariable(name: "l", scope: !7, file: !3, line: 2, type: !16)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "L", scope: !7, file: !3, line: 2, size: 32, flags: DIFlagTypePassByValue, elements: !17)
!17 = !{!18}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !16, file: !3, line: 2, baseType: !4, size: 32)
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 8, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!26 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!27 = !{!28, !28, i64 0}
!28 = !{!"int", !29, i64 0}
!29 = !{!"omnipotent char", !30, i64 0}
!30 = !{!"Simple C++ TBAA"}
!31 = !DILocation(line: 0, scope: !7)
!32 = !DILocation(line: 2, column: 88, scope: !7)
!33 = !DILocation(line: 2, column: 86, scope: !7)
!34 = !DILocation(line: 2, column: 93, scope: !7)
!35 = !DILocation(line: 2, column: 93, scope: !7, atomGroup: 3, atomRank: 2)
!36 = !DILocation(line: 2, column: 93, scope: !7, atomGroup: 3, atomRank: 1)
!37 = !DILocation(line: 2, column: 90, scope: !7, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 2, column: 75, scope: !7, atomGroup: 4, atomRank: 1)
