; RUN: not igc-legalize %s 2>&1 | filecheck %s
; RUN: igc-legalize %s --unsupported=keep 2>&1 | filecheck %s --check-prefix=KEEP

target triple = "spirv64"

; CHECK:      error: in @atomics: an atomic i128 access would become 2 separate accesses
; CHECK-NEXT:     %old = load atomic i128, ptr %p seq_cst, align 16
; CHECK-NEXT: note: from k.cl:7:3
; CHECK-NEXT: hint: use an atomic of at most 64 bits, or leave it in place with --unsupported=keep
; CHECK:      error: in @atomics: an atomic operation on i128 cannot be split
; CHECK:      error: in @atomics: an atomic operation on i128 cannot be split
; KEEP:       warning: in @atomics: left in place: an atomic i128 access
; KEEP-LABEL: define { i64, i64 } @atomics(
; KEEP:       load atomic i128, ptr %p seq_cst
; KEEP:       atomicrmw add ptr %p, i128
; KEEP:       cmpxchg ptr %p, i128
define i128 @atomics(ptr %p) !dbg !3 {
  %old = load atomic i128, ptr %p seq_cst, align 16, !dbg !5
  %sum = atomicrmw add ptr %p, i128 %old monotonic
  %pair = cmpxchg ptr %p, i128 %old, i128 %sum seq_cst seq_cst
  %r = extractvalue { i128, i1 } %pair, 0
  ret i128 %r
}

; CHECK: error: in @calls: the width of i24 is part of the meaning of the builtin @_Z20__spirv_GroupIAddiiDB24_
; CHECK: error: in @calls: inline assembly depends on the width of i24
; CHECK: error: in @calls: the width of i24 is part of the meaning of @llvm.amdgcn.readfirstlane.i24
; CHECK: error: in @calls: the callee reads the variadic i24 argument at that width
; CHECK: error: in @calls: the width of i128 is part of the meaning of va_arg
; KEEP-LABEL: define void @calls(i32 %x, ptr %list)
; KEEP:       call spir_func i24 @_Z20__spirv_GroupIAddiiDB24_(i32 2, i32 0, i24
; KEEP:       call i24 asm
; KEEP:       call i24 @llvm.amdgcn.readfirstlane.i24(i24
; KEEP:       call void (i32, ...) @log(i32 %x, i24
; KEEP:       va_arg ptr %list, i128
define void @calls(i24 %x, ptr %list) {
  %a = call spir_func i24 @_Z20__spirv_GroupIAddiiDB24_(i32 2, i32 0, i24 %x)
  %b = call i24 asm "", "=r,r"(i24 %a)
  %c = call i24 @llvm.amdgcn.readfirstlane(i24 %b)
  call void (i24, ...) @log(i24 %x, i24 %c)
  %d = va_arg ptr %list, i128
  ret void
}

declare spir_func i24 @_Z20__spirv_GroupIAddiiDB24_(i32, i32, i24)
declare void @log(i24, ...)

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "k.cl", directory: ".")
!3 = distinct !DISubprogram(name: "atomics", file: !2, type: !4, unit: !1, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
