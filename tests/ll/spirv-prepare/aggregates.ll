; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @phi_select_freeze(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT: entry:
; CHECK-NEXT:   %x = load { i8, { i32 } }, ptr addrspace(1) %in, align 4
; CHECK-NEXT:   %tag = extractvalue { i8, { i32 } } %x, 0
; CHECK-NEXT:   %negative = icmp slt i8 %tag, 0
; CHECK-NEXT:   %0 = extractvalue { i8, { i32 } } %x, 1, 0
; CHECK-NEXT:   br i1 %negative, label %other, label %done
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT:   br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT:   %1 = phi i32 [ %0, %entry ], [ 0, %other ]
; CHECK-NEXT:   %odd = trunc i8 %tag to i1
; CHECK-NEXT:   %2 = freeze i1 %odd
; CHECK-NEXT:   %3 = select i1 %2, i32 %1, i32 7
; CHECK-NEXT:   %4 = freeze i32 %3
; CHECK-NEXT:   %r = insertvalue { i32 } poison, i32 %4, 0
; CHECK-NEXT:   store { i32 } %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @phi_select_freeze(ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  %x = load { i8, { i32 } }, ptr addrspace(1) %in
  %tag = extractvalue { i8, { i32 } } %x, 0
  %negative = icmp slt i8 %tag, 0
  br i1 %negative, label %other, label %done
other:
  br label %done
done:
  %merged = phi { i8, { i32 } } [ %x, %entry ], [ zeroinitializer, %other ]
  %inner = extractvalue { i8, { i32 } } %merged, 1
  %odd = trunc i8 %tag to i1
  %chosen = select i1 %odd, { i32 } %inner, { i32 } { i32 7 }
  %r = freeze { i32 } %chosen
  store { i32 } %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_func { i64, i64 } @swapped({ i64, i64 } %x) #0 {
; CHECK-NEXT:   %first = extractvalue { i64, i64 } %x, 0
; CHECK-NEXT:   %1 = insertvalue { i64, i64 } poison, i64 %first, 0
; CHECK-NEXT:   %2 = insertvalue { i64, i64 } %1, i64 %first, 1
; CHECK-NEXT:   ret { i64, i64 } %2
; CHECK-NEXT: }
define spir_func [2 x i64] @swapped([2 x i64] %x) noinline {
  %first = extractvalue [2 x i64] %x, 0
  %r = insertvalue [2 x i64] %x, i64 %first, 1
  ret [2 x i64] %r
}

; CHECK-LABEL: define spir_kernel void @arrays_in_calls(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load [2 x i64], ptr addrspace(1) %in, align 8
; CHECK-NEXT:   %1 = extractvalue [2 x i64] %x, 0
; CHECK-NEXT:   %2 = extractvalue [2 x i64] %x, 1
; CHECK-NEXT:   %3 = insertvalue { i64, i64 } poison, i64 %1, 0
; CHECK-NEXT:   %4 = insertvalue { i64, i64 } %3, i64 %2, 1
; CHECK-NEXT:   %5 = call spir_func { i64, i64 } @swapped({ i64, i64 } %4)
; CHECK-NEXT:   %6 = extractvalue { i64, i64 } %5, 0
; CHECK-NEXT:   %7 = extractvalue { i64, i64 } %5, 1
; CHECK-NEXT:   %8 = insertvalue [2 x i64] poison, i64 %6, 0
; CHECK-NEXT:   %r = insertvalue [2 x i64] %8, i64 %7, 1
; CHECK-NEXT:   store [2 x i64] %r, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @arrays_in_calls(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load [2 x i64], ptr addrspace(1) %in
  %r = call spir_func [2 x i64] @swapped([2 x i64] %x)
  store [2 x i64] %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_func { i64, i64, i64 } @doubled(<3 x i64> %x) #0 {
; CHECK-NEXT:   %r = add <3 x i64> %x, %x
; CHECK-NEXT:   %1 = extractelement <3 x i64> %r, i32 0
; CHECK-NEXT:   %2 = extractelement <3 x i64> %r, i32 1
; CHECK-NEXT:   %3 = extractelement <3 x i64> %r, i32 2
; CHECK-NEXT:   %4 = insertvalue { i64, i64, i64 } poison, i64 %1, 0
; CHECK-NEXT:   %5 = insertvalue { i64, i64, i64 } %4, i64 %2, 1
; CHECK-NEXT:   %6 = insertvalue { i64, i64, i64 } %5, i64 %3, 2
; CHECK-NEXT:   ret { i64, i64, i64 } %6
; CHECK-NEXT: }
define spir_func <3 x i64> @doubled(<3 x i64> %x) noinline {
  %r = add <3 x i64> %x, %x
  ret <3 x i64> %r
}

; CHECK-LABEL: define spir_kernel void @three_words(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load <3 x i64>, ptr addrspace(1) %in, align 8
; CHECK-NEXT:   %1 = call spir_func { i64, i64, i64 } @doubled(<3 x i64> %x)
; CHECK-NEXT:   %2 = extractvalue { i64, i64, i64 } %1, 0
; CHECK-NEXT:   %3 = extractvalue { i64, i64, i64 } %1, 1
; CHECK-NEXT:   %4 = extractvalue { i64, i64, i64 } %1, 2
; CHECK-NEXT:   %5 = insertelement <3 x i64> poison, i64 %2, i32 0
; CHECK-NEXT:   %6 = insertelement <3 x i64> %5, i64 %3, i32 1
; CHECK-NEXT:   %r = insertelement <3 x i64> %6, i64 %4, i32 2
; CHECK-NEXT:   store <3 x i64> %r, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @three_words(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load <3 x i64>, ptr addrspace(1) %in, align 8
  %r = call spir_func <3 x i64> @doubled(<3 x i64> %x)
  store <3 x i64> %r, ptr addrspace(1) %out, align 8
  ret void
}

; CHECK-LABEL: define spir_func { i8, [3 x i8] } @undefined_padding() {
; CHECK-NEXT:   ret { i8, [3 x i8] } { i8 1, [3 x i8] zeroinitializer }
; CHECK-NEXT: }
define spir_func { i8, [3 x i8] } @undefined_padding() {
  ret { i8, [3 x i8] } { i8 1, [3 x i8] undef }
}
