; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_func i32 @increment(ptr addrspace(1) %a) {
; CHECK-NEXT:   %r = atomicrmw add ptr addrspace(1) %a, i32 1 syncscope("device") monotonic, align 4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @increment(ptr addrspace(1) %a) {
  %r = call spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i64 @unsigned_maximum(ptr addrspace(3) %a, i64 %b) {
; CHECK-NEXT:   %r = atomicrmw umax ptr addrspace(3) %a, i64 %b syncscope("workgroup") monotonic, align 8
; CHECK-NEXT:   ret i64 %r
; CHECK-NEXT: }
define spir_func i64 @unsigned_maximum(ptr addrspace(3) %a, i64 %b) {
  %r = call spir_func i64 @_Z8atom_maxPU3AS3Vmm(ptr addrspace(3) %a, i64 %b)
  ret i64 %r
}

; CHECK-LABEL: define spir_func i32 @sequential_by_default(ptr addrspace(1) %a, i32 %b) {
; CHECK-NEXT:   %r = atomicrmw min ptr addrspace(1) %a, i32 %b syncscope("device") seq_cst, align 4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @sequential_by_default(ptr addrspace(1) %a, i32 %b) {
  %r = call spir_func i32 @_Z16atomic_fetch_minPU3AS1VU7_Atomicii(ptr addrspace(1) %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @order_and_scope(ptr addrspace(1) %a, i32 %b) {
; CHECK-NEXT:   %r = atomicrmw add ptr addrspace(1) %a, i32 %b syncscope("workgroup") release, align 4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @order_and_scope(ptr addrspace(1) %a, i32 %b) {
  %r = call spir_func i32 @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %a, i32 %b, i32 3, i32 1)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @order_at_run_time(ptr addrspace(1) %a, i32 %b, i32 %c, i32 %d) {
; CHECK-NEXT:   %r = atomicrmw add ptr addrspace(1) %a, i32 %b seq_cst, align 4
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @order_at_run_time(ptr addrspace(1) %a, i32 %b, i32 %c, i32 %d) {
  %r = call spir_func i32 @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %a, i32 %b, i32 %c, i32 %d)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @load(ptr addrspace(1) %a) {
; CHECK-NEXT:   %r = call spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1) %a, i32 3, i32 770)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @load(ptr addrspace(1) %a) {
  %r = call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1) %a, i32 2, i32 4)
  ret i32 %r
}

; CHECK-LABEL: define spir_func void @store(ptr addrspace(1) %a, i32 %b) {
; CHECK-NEXT:   call spir_func void @_Z19__spirv_AtomicStorePU3AS1iiii(ptr addrspace(1) %a, i32 1, i32 772, i32 %b)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @store(ptr addrspace(1) %a, i32 %b) {
  call spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1) %a, i32 %b, i32 3)
  ret void
}

; CHECK-LABEL: define spir_func void @initialize(ptr addrspace(1) %a, i32 %b) {
; CHECK-NEXT:   store i32 %b, ptr addrspace(1) %a, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @initialize(ptr addrspace(1) %a, i32 %b) {
  call spir_func void @_Z11atomic_initPU3AS1VU7_Atomicii(ptr addrspace(1) %a, i32 %b)
  ret void
}

; CHECK-LABEL: define spir_func i1 @flag(ptr addrspace(1) %a) {
; CHECK-NEXT:   %1 = atomicrmw xchg ptr addrspace(1) %a, i32 1 syncscope("device") seq_cst, align 4
; CHECK-NEXT:   %r = icmp ne i32 %1, 0
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define spir_func i1 @flag(ptr addrspace(1) %a) {
  %r = call spir_func i1 @_Z24atomic_flag_test_and_setPU3AS1VU7_Atomici(ptr addrspace(1) %a)
  ret i1 %r
}

; CHECK-LABEL: define spir_func i1 @compare(ptr addrspace(1) %a, ptr %b, float %c) {
; CHECK-NEXT:   %1 = load i32, ptr %b, align 4
; CHECK-NEXT:   %2 = bitcast float %c to i32
; CHECK-NEXT:   %3 = cmpxchg ptr addrspace(1) %a, i32 %1, i32 %2 syncscope("device") seq_cst seq_cst, align 4
; CHECK-NEXT:   %4 = extractvalue { i32, i1 } %3, 0
; CHECK-NEXT:   %r = icmp eq i32 %4, %1
; CHECK-NEXT:   %5 = icmp ne i32 %4, %1
; CHECK-NEXT:   br i1 %5, label %6, label %7
; CHECK-EMPTY:
; CHECK-NEXT: 6:
; CHECK-NEXT:   store i32 %4, ptr %b, align 4
; CHECK-NEXT:   br label %7
; CHECK-EMPTY:
; CHECK-NEXT: 7:
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define spir_func i1 @compare(ptr addrspace(1) %a, ptr %b, float %c) {
  %r = call spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1) %a, ptr %b, float %c)
  ret i1 %r
}

; CHECK-LABEL: define spir_func void @wide_memory_scope() {
; CHECK-NEXT:   call spir_func void @_Z22__spirv_ControlBarrieriii(i32 2, i32 1, i32 528)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @wide_memory_scope() {
  call spir_func void @_Z18work_group_barrierj12memory_scope(i32 2, i32 2)
  ret void
}

; CHECK-LABEL: define spir_func void @sub_group() {
; CHECK-NEXT:   call spir_func void @_Z22__spirv_ControlBarrieriii(i32 3, i32 3, i32 272)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @sub_group() {
  call spir_func void @_Z17sub_group_barrierj(i32 1)
  ret void
}

; CHECK-LABEL: define spir_func void @old_fence() {
; CHECK-NEXT:   call spir_func void @_Z21__spirv_MemoryBarrierii(i32 2, i32 772)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @old_fence() {
  call spir_func void @_Z15write_mem_fencej(i32 3)
  ret void
}

; CHECK-LABEL: define spir_func void @relaxed_fence() {
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @relaxed_fence() {
  call spir_func void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 1, i32 0, i32 1)
  ret void
}

declare spir_func i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1))
declare spir_func i64 @_Z8atom_maxPU3AS3Vmm(ptr addrspace(3), i64)
declare spir_func i32 @_Z16atomic_fetch_minPU3AS1VU7_Atomicii(ptr addrspace(1), i32)
declare spir_func i32 @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)
declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1), i32, i32)
declare spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1), i32, i32)
declare spir_func void @_Z11atomic_initPU3AS1VU7_Atomicii(ptr addrspace(1), i32)
declare spir_func i1 @_Z24atomic_flag_test_and_setPU3AS1VU7_Atomici(ptr addrspace(1))
declare spir_func i1 @_Z30atomic_compare_exchange_strongPU3AS1VU7_AtomicfPff(ptr addrspace(1), ptr, float)
declare spir_func void @_Z18work_group_barrierj12memory_scope(i32, i32)
declare spir_func void @_Z17sub_group_barrierj(i32)
declare spir_func void @_Z15write_mem_fencej(i32)
declare spir_func void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
