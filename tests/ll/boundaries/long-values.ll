; RUN: igc-legalize %s | filecheck %s

; The signature is the ABI's literal struct, but the parts go in and out through the stack.

; CHECK-LABEL: @change(
; CHECK-NOT:     extractvalue
; CHECK:         store { i32, {{.*}} } %v, ptr [[IN:%[0-9]+]], align 4
; CHECK:         getelementptr %__igc_parts.0, ptr [[IN]], i32 0, i32 511
; CHECK-NOT:     insertvalue
; CHECK:         [[LAST:%[0-9]+]] = getelementptr %__igc_parts.0, ptr [[OUT:%[0-9]+]], i32 0, i32 512
; CHECK-NEXT:    store i32 %new, ptr [[LAST]], align 4
; CHECK-NEXT:    [[R:%[0-9]+]] = load { i32, {{.*}} }, ptr [[OUT]], align 4
; CHECK-NEXT:    ret { i32, {{.*}} } [[R]]
define [513 x i24] @change([513 x i24] %v, i24 %new) {
  %r = insertvalue [513 x i24] %v, i24 %new, 512
  ret [513 x i24] %r
}
