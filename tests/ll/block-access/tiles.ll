; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=flatten-block-access | filecheck %s --check-prefixes=CHECK,SIZE

target triple = "spirv64"

; CHECK-LABEL: define spir_kernel void @k(ptr addrspace(1) %p, i32 noundef %b, i32 noundef %y, i32 noundef %x) !intel_reqd_sub_group_size !0 {
; CHECK-NEXT:   %1 = alloca <8 x i16>, align 16
; CHECK-NEXT:   %2 = alloca <8 x i16>, align 16
; CHECK-NEXT:   %3 = mul i32 %b, 24
; CHECK-NEXT:   %4 = icmp ult i32 %y, 20
; CHECK-NEXT:   %5 = icmp ult i32 %b, 3
; CHECK-NEXT:   %6 = and i1 %4, %5
; CHECK-NEXT:   %7 = add i32 %3, 20
; CHECK-NEXT:   %8 = select i1 %6, i32 %7, i32 1
; CHECK-NEXT:   %9 = add i32 %3, %y
; CHECK-NEXT:   %10 = select i1 %6, i32 %9, i32 1
; CHECK-NEXT:   %11 = insertelement <2 x i32> poison, i32 %x, i32 0
; CHECK-NEXT:   %12 = insertelement <2 x i32> %11, i32 %10, i32 1
; CHECK-NEXT:   call spir_func void @_Z32__spirv_Subgroup2DBlockLoadINTELiiiiPU3AS1KtiiiDv2_iPt(i32 2, i32 16, i32 8, i32 1, ptr addrspace(1) %p, i32 64, i32 %8, i32 80, <2 x i32> %12, ptr %2)
; CHECK-NEXT:   %v = load <8 x i16>, ptr %2, align 16
; CHECK-NEXT:   store <8 x i16> %v, ptr %1, align 16
; CHECK-NEXT:   call spir_func void @_Z33__spirv_Subgroup2DBlockStoreINTELiiiiPKtPU3AS1tiiiDv2_i(i32 2, i32 16, i32 8, i32 1, ptr %1, ptr addrspace(1) %p, i32 64, i32 20, i32 80, <2 x i32> zeroinitializer)
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_kernel void @k(ptr addrspace(1) %p, i32 noundef %b, i32 noundef %y, i32 noundef %x) {
  %v = call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 %b, i32 %y, i32 %x)
  %reals = bitcast <8 x i16> %v to <8 x half>
  call spir_func void @igc.block.store.v8half.r2(<8 x half> %reals, ptr addrspace(1) %p, i32 8, i32 16, i32 20, i32 32, i64 40, i64 1, i32 0, i32 0)
  ret void
}

; SIZE: !0 = !{i32 16}
declare spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func void @igc.block.store.v8half.r2(<8 x half>, ptr addrspace(1), i32, i32, i32, i32, i64, i64, i32, i32)
