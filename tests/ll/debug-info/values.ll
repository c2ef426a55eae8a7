; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define { i64, i64 } @f(
; CHECK:      %sum.part0 = add i64 {{.*}}, !dbg [[LINE:![0-9]+]]
; CHECK:      %sum.part1 = add i64 {{.*}}, !dbg [[LINE]]
; CHECK-NEXT: #dbg_value(i64 %sum.part0, [[WIDE:![0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK-NEXT: #dbg_value(i64 %sum.part1, [[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 64, 64),
; A fragment of a fragment.
; CHECK-NEXT: #dbg_value(i64 %sum.part0, [[PAIR:![0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 128, 64),
; CHECK-NEXT: #dbg_value(i64 %sum.part1, [[PAIR]], !DIExpression(DW_OP_LLVM_fragment, 192, 64),
; Arithmetic does not split.
; CHECK-NEXT: #dbg_value(i8 poison, [[WIDE]], !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value),
; The debugger must not see the spare bits.
; CHECK-NEXT: #dbg_value(i8 %n, {{.*}}, !DIExpression(DW_OP_constu, 15, DW_OP_and, DW_OP_stack_value),
; CHECK-NEXT: #dbg_value(!DIArgList(i8 %n, i8 1), {{.*}}, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_constu, 15, DW_OP_and, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value),
; CHECK-NEXT: %slot = alloca [2 x i64]
; CHECK-NEXT: #dbg_declare(ptr %slot, [[WIDE]], !DIExpression(),
define i128 @f(i128 %x, i4 %n) !dbg !3 {
  %sum = add i128 %x, %x, !dbg !5
    #dbg_value(i128 %sum, !6, !DIExpression(), !5)
    #dbg_value(i128 %sum, !7, !DIExpression(DW_OP_LLVM_fragment, 128, 128), !5)
    #dbg_value(i128 %sum, !6, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !5)
    #dbg_value(i4 %n, !8, !DIExpression(), !5)
    #dbg_value(!DIArgList(i4 %n, i4 1), !8, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !5)
  %slot = alloca i128, !DIAssignID !13
    #dbg_declare(ptr %slot, !6, !DIExpression(), !5)
; CHECK-NEXT: #dbg_assign(i64 5, [[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 0, 64), {{.*}}, ptr %slot,
; CHECK-NEXT: #dbg_assign(i64 0, [[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 64, 64), {{.*}}, ptr %slot,
; CHECK-NEXT: #dbg_label(
    #dbg_assign(i128 5, !6, !DIExpression(), !13, ptr %slot, !DIExpression(), !5)
    #dbg_label(!14, !5)
  ret i128 %sum, !dbg !5
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.c", directory: ".")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !4, unit: !1, spFlags: DISPFlagDefinition, templateParams: !{!12})
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
!6 = !DILocalVariable(name: "wide", scope: !3, type: !9)
!7 = !DILocalVariable(name: "pair", scope: !3, type: !10)
!8 = !DILocalVariable(name: "nibble", scope: !3, type: !11)
!9 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!10 = !DICompositeType(tag: DW_TAG_structure_type, size: 256, elements: !{})
!11 = !DIBasicType(name: "u4", size: 8, encoding: DW_ATE_unsigned)
; CHECK: !DITemplateValueParameter(name: "N", type: {{.*}}, value: i8 13)
!12 = !DITemplateValueParameter(name: "N", type: !11, value: i4 -3)
!13 = distinct !DIAssignID()
!14 = !DILabel(scope: !3, name: "end", file: !2, line: 9)
