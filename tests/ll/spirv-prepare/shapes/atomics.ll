; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s --device=intel-cpu --mcpu=dg2 --spirv-ext=-all | filecheck %s
; RUN: igc-legalize %s | filecheck %s --check-prefix=TEXT

; TEXT: load atomic i32
; TEXT: define internal spir_func float @__igc_atomic_volatile_fadd
; TEXT: cmpxchg volatile

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define spir_func i32 @acquire(ptr addrspace(1) %p) {
; CHECK-NEXT:   %r = call spir_func i32 @_Z18__spirv_AtomicLoadPU3AS1iii(ptr addrspace(1) %p, i32 0, i32 770)
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @acquire(ptr addrspace(1) %p) {
  %r = load atomic i32, ptr addrspace(1) %p acquire, align 4
  ret i32 %r
}

; CHECK-LABEL: define spir_func void @release(ptr addrspace(1) %p) {
; CHECK-NEXT:   %1 = bitcast float 1.000000e+00 to i32
; CHECK-NEXT:   call spir_func void @_Z19__spirv_AtomicStorePU3AS1iiii(ptr addrspace(1) %p, i32 1, i32 772, i32 %1)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @release(ptr addrspace(1) %p) {
  store atomic float 1.0, ptr addrspace(1) %p syncscope("device") release, align 4
  ret void
}

; CHECK-LABEL: define spir_func void @barrier() {
; CHECK-NEXT:   call spir_func void @_Z21__spirv_MemoryBarrierii(i32 2, i32 784)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @barrier() {
  fence syncscope("workgroup") seq_cst
  ret void
}

; CHECK-LABEL: define spir_func ptr addrspace(1) @swap_a_pointer(ptr addrspace(1) %p) {
; CHECK-NEXT:   %1 = ptrtoint ptr addrspace(1) %p to i64
; CHECK-NEXT:   %2 = atomicrmw xchg ptr addrspace(1) %p, i64 %1 monotonic, align 8
; CHECK-NEXT:   %r = inttoptr i64 %2 to ptr addrspace(1)
; CHECK-NEXT:   ret ptr addrspace(1) %r
; CHECK-NEXT: }
define spir_func ptr addrspace(1) @swap_a_pointer(ptr addrspace(1) %p) {
  %r = atomicrmw xchg ptr addrspace(1) %p, ptr addrspace(1) %p monotonic
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: define spir_func float @add_a_float(ptr addrspace(1) %p) {
; CHECK-NEXT:   %r = call spir_func float @__igc_atomic_volatile_fadd_float_ptr_addrspace_1_monotonic_4(ptr addrspace(1) %p, float 1.000000e+00)
; CHECK-NEXT:   ret float %r
; CHECK-NEXT: }
define spir_func float @add_a_float(ptr addrspace(1) %p) {
  %r = atomicrmw volatile fadd ptr addrspace(1) %p, float 1.0 monotonic
  ret float %r
}

; CHECK-LABEL: define spir_func { i32, i1 } @stronger_on_failure(ptr addrspace(1) %p) {
; CHECK-NEXT:   %r = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 acq_rel acquire, align 4
; CHECK-NEXT:   ret { i32, i1 } %r
; CHECK-NEXT: }
define spir_func { i32, i1 } @stronger_on_failure(ptr addrspace(1) %p) {
  %r = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 release acquire
  ret { i32, i1 } %r
}

; CHECK-LABEL: define spir_func void @from_an_integer(i64 %x) {
; CHECK-NEXT:   %1 = alloca ptr addrspace(3), align 8
; CHECK-NEXT:   store volatile ptr addrspace(3) null, ptr %1, align 8
; CHECK-NEXT:   %p = inttoptr i64 %x to ptr addrspace(3)
; CHECK-NEXT:   store volatile ptr addrspace(3) %p, ptr %1, align 8
; CHECK-NEXT:   %2 = load volatile ptr addrspace(3), ptr %1, align 8
; CHECK-NEXT:   store i32 1, ptr addrspace(3) %2, align 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @from_an_integer(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(3)
  store i32 1, ptr addrspace(3) %p
  ret void
}
