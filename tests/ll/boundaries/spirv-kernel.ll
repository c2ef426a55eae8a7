; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @wide_argument(ptr addrspace(1) %out, ptr byval({ i64, i64 }) align 8 %x) {
; CHECK-NEXT:   %1 = load { i64, i64 }, ptr %x, align 8
; CHECK-NEXT:   %2 = extractvalue { i64, i64 } %1, 0
; CHECK-NEXT:   %3 = extractvalue { i64, i64 } %1, 1
; CHECK-NEXT:   store i64 %2, ptr addrspace(1) %out, align 8
; CHECK-NEXT:   %4 = getelementptr inbounds i8, ptr addrspace(1) %out, i32 8
; CHECK-NEXT:   store i64 %3, ptr addrspace(1) %4, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @wide_argument(ptr addrspace(1) %out, i128 %x) {
  store i128 %x, ptr addrspace(1) %out
  ret void
}
