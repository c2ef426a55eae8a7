; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s --check-prefixes=CHECK,GLOBAL

target triple = "spirv64"

; GLOBAL: @padded = internal addrspace(1) constant { i32, [4 x i8] } { i32 1, [4 x i8] zeroinitializer }
@padded = internal addrspace(1) constant { i32, [4 x i8] } { i32 1, [4 x i8] undef }
; GLOBAL: @hollow = internal addrspace(1) constant <{ i32, i32 }> <{ i32 1, i32 2 }>, align 8
@hollow = internal addrspace(1) constant { i32, [0 x i8], i32 } { i32 1, [0 x i8] undef, i32 2 }
@table = internal addrspace(1) constant [2 x { i32 }] [{ i32 } { i32 3 }, { i32 } { i32 4 }]

; CHECK-LABEL: define spir_kernel void @initializers(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i32, ptr addrspace(1) @padded, align 4
; CHECK-NEXT:   %1 = getelementptr i8, ptr addrspace(1) @hollow, i32 4
; CHECK-NEXT:   %y = load i32, ptr addrspace(1) %1, align 4
; CHECK-NEXT:   %2 = getelementptr [4 x i8], ptr addrspace(1) @table, i32 1
; CHECK-NEXT:   %z = load i32, ptr addrspace(1) %2, align 4
; CHECK-NEXT:   %sum = add i32 %x, %y
; CHECK-NEXT:   %r = mul i32 %sum, %z
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @initializers(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) @padded
  %y = load i32, ptr addrspace(1) getelementptr ({ i32, [0 x i8], i32 }, ptr addrspace(1) @hollow, i32 0, i32 2)
  %z = load i32, ptr addrspace(1) getelementptr ([2 x { i32 }], ptr addrspace(1) @table, i32 0, i32 1, i32 0)
  %sum = add i32 %x, %y
  %r = mul i32 %sum, %z
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @empty_and_first_fields(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %slot = alloca <{ i32, i32 }>, align 8
; CHECK-NEXT:   %last = getelementptr i8, ptr %slot, i32 4
; CHECK-NEXT:   %first = getelementptr [8 x i8], ptr addrspace(1) %in, i32 1
; CHECK-NEXT:   %x = load i32, ptr addrspace(1) %first, align 4
; CHECK-NEXT:   store i32 %x, ptr %last, align 4
; CHECK-NEXT:   %r = load i32, ptr %last, align 4
; CHECK-NEXT:   store i32 %r, ptr addrspace(1) %out, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @empty_and_first_fields(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %slot = alloca { i32, [0 x i8], i32 }
  %last = getelementptr { i32, [0 x i8], i32 }, ptr %slot, i32 0, i32 1, i32 0
  %first = getelementptr { i32, i32 }, ptr addrspace(1) %in, i32 1, i32 0
  %x = load i32, ptr addrspace(1) %first
  store i32 %x, ptr %last
  %r = load i32, ptr %last
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: define spir_kernel void @small_atomics(ptr addrspace(1) %in, ptr addrspace(1) %out) {
; CHECK-NEXT:   %x = load i8, ptr addrspace(1) %in, align 1
; CHECK-NEXT:   %second = getelementptr i8, ptr addrspace(1) %out, i32 1
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %old = call spir_func i8 @__igc_atomic_add_i8_ptr_addrspace_1_seq_cst_1(ptr addrspace(1) %second, i8 %1)
; CHECK-NEXT:   %2 = call spir_func i8 @__igc_atomic_cmpxchg_i8_ptr_addrspace_1_acq_rel_acquire_1(ptr addrspace(1) %out, i8 %old, i8 %1)
; CHECK-NEXT:   %swapped = icmp eq i8 %2, %old
; CHECK-NEXT:   %wide = sext i1 %swapped to i32
; CHECK-NEXT:   %word = getelementptr i32, ptr addrspace(1) %out, i32 1
; CHECK-NEXT:   %unused = call spir_func i32 @__igc_atomic_nand_i32_ptr_addrspace_1_monotonic_4(ptr addrspace(1) %word, i32 %wide)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @small_atomics(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i8, ptr addrspace(1) %in
  %second = getelementptr i8, ptr addrspace(1) %out, i32 1
  %old = atomicrmw add ptr addrspace(1) %second, i8 %x seq_cst
  %pair = cmpxchg ptr addrspace(1) %out, i8 %old, i8 %x acq_rel acquire
  %swapped = extractvalue { i8, i1 } %pair, 1
  %wide = sext i1 %swapped to i32
  %word = getelementptr i32, ptr addrspace(1) %out, i32 1
  %unused = atomicrmw nand ptr addrspace(1) %word, i32 %wide monotonic
  ret void
}
