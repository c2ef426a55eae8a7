; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s -passes=spirv-prepare | filecheck %s

target triple = "spirv64"

; CHECK-LABEL: define spir_func <3 x float> @three_of_four(i64 %a, ptr addrspace(1) %b) {
; CHECK-NEXT:   %1 = getelementptr [4 x half], ptr addrspace(1) %b, i64 %a
; CHECK-NEXT:   %2 = getelementptr half, ptr addrspace(1) %1, i32 0
; CHECK-NEXT:   %r = call spir_func <3 x float> @_Z11vload_half3mPU3AS1KDh(i64 0, ptr addrspace(1) %2)
; CHECK-NEXT:   ret <3 x float> %r
; CHECK-NEXT: }
define spir_func <3 x float> @three_of_four(i64 %a, ptr addrspace(1) %b) {
  %r = call spir_func <3 x float> @_Z12vloada_half3mPU3AS1KDh(i64 %a, ptr addrspace(1) %b)
  ret <3 x float> %r
}

; CHECK-LABEL: define spir_func void @three_long_lanes(<3 x i64> %a, i64 %b, ptr addrspace(1) %c) {
; CHECK-NEXT:   %1 = getelementptr [3 x i64], ptr addrspace(1) %c, i64 %b
; CHECK-NEXT:   %2 = extractelement <3 x i64> %a, i32 0
; CHECK-NEXT:   store i64 %2, ptr addrspace(1) %1, align 8
; CHECK-NEXT:   %3 = extractelement <3 x i64> %a, i32 1
; CHECK-NEXT:   %4 = getelementptr i64, ptr addrspace(1) %1, i32 1
; CHECK-NEXT:   store i64 %3, ptr addrspace(1) %4, align 8
; CHECK-NEXT:   %5 = extractelement <3 x i64> %a, i32 2
; CHECK-NEXT:   %6 = getelementptr i64, ptr addrspace(1) %1, i32 2
; CHECK-NEXT:   store i64 %5, ptr addrspace(1) %6, align 8
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define spir_func void @three_long_lanes(<3 x i64> %a, i64 %b, ptr addrspace(1) %c) {
  call spir_func void @_Z7vstore3Dv3_lmPU3AS1l(<3 x i64> %a, i64 %b, ptr addrspace(1) %c)
  ret void
}

; CHECK-LABEL: define spir_func <2 x float> @on_an_array(i64 %a) {
; CHECK-NEXT:   %1 = getelementptr float, ptr addrspace(3) @array, i32 0
; CHECK-NEXT:   %r = call spir_func <2 x float> @_Z6vload2mPU3AS3Kf(i64 %a, ptr addrspace(3) %1)
; CHECK-NEXT:   ret <2 x float> %r
; CHECK-NEXT: }
define spir_func <2 x float> @on_an_array(i64 %a) {
  %r = call spir_func <2 x float> @_Z6vload2mPU3AS3Kf(i64 %a, ptr addrspace(3) @array)
  ret <2 x float> %r
}

; CHECK-LABEL: define spir_func target("spirv.Event") @copy(ptr addrspace(3) %a, ptr addrspace(1) %b, i64 %c, target("spirv.Event") %d) {
; CHECK-NEXT:   %1 = getelementptr i32, ptr addrspace(3) %a, i32 0
; CHECK-NEXT:   %2 = getelementptr i32, ptr addrspace(1) %b, i32 0
; CHECK-NEXT:   %r = call spir_func target("spirv.Event") @_Z29async_work_group_strided_copyPU3AS3iPU3AS1Kimm9ocl_event(ptr addrspace(3) %1, ptr addrspace(1) %2, i64 %c, i64 1, target("spirv.Event") %d)
; CHECK-NEXT:   ret target("spirv.Event") %r
; CHECK-NEXT: }
define spir_func target("spirv.Event") @copy(ptr addrspace(3) %a, ptr addrspace(1) %b, i64 %c, target("spirv.Event") %d) {
  %r = call spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3) %a, ptr addrspace(1) %b, i64 %c, target("spirv.Event") %d)
  ret target("spirv.Event") %r
}

; CHECK-LABEL: define spir_func ptr addrspace(1) @cast(ptr addrspace(4) %a) {
; CHECK-NEXT:   %1 = getelementptr i8, ptr addrspace(4) %a, i32 0
; CHECK-NEXT:   %r = call spir_func ptr addrspace(1) @_Z41__spirv_GenericCastToPtrExplicit_ToGlobalPU3AS4ci(ptr addrspace(4) %1, i32 5)
; CHECK-NEXT:   ret ptr addrspace(1) %r
; CHECK-NEXT: }
define spir_func ptr addrspace(1) @cast(ptr addrspace(4) %a) {
  %r = call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %a)
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: define spir_func i32 @fence_for(ptr addrspace(4) %a) {
; CHECK-NEXT:   %1 = getelementptr i8, ptr addrspace(4) %a, i32 0
; CHECK-NEXT:   %2 = call spir_func ptr addrspace(3) @_Z40__spirv_GenericCastToPtrExplicit_ToLocalPU3AS4ci(ptr addrspace(4) %1, i32 4)
; CHECK-NEXT:   %3 = ptrtoint ptr addrspace(3) %2 to i64
; CHECK-NEXT:   %4 = ptrtoint ptr addrspace(3) null to i64
; CHECK-NEXT:   %5 = icmp ne i64 %3, %4
; CHECK-NEXT:   %r = select i1 %5, i32 1, i32 2
; CHECK-NEXT:   ret i32 %r
; CHECK-NEXT: }
define spir_func i32 @fence_for(ptr addrspace(4) %a) {
  %r = call spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4) %a)
  ret i32 %r
}

; CHECK-LABEL: define spir_func <4 x half> @half_texel(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, <2 x i32> %b) {
; CHECK-NEXT:   %1 = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, <2 x i32> %b)
; CHECK-NEXT:   %r = fptrunc <4 x float> %1 to <4 x half>
; CHECK-NEXT:   ret <4 x half> %r
; CHECK-NEXT: }
define spir_func <4 x half> @half_texel(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, <2 x i32> %b) {
  %r = call spir_func <4 x half> @_Z11read_imageh14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a, <2 x i32> %b)
  ret <4 x half> %r
}

; CHECK-LABEL: define spir_func <4 x i32> @dimensions(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a) {
; CHECK-NEXT:   %1 = call spir_func i32 @_Z15get_image_width14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a)
; CHECK-NEXT:   %2 = call spir_func i32 @_Z16get_image_height14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a)
; CHECK-NEXT:   %3 = call spir_func i32 @_Z15get_image_depth14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a)
; CHECK-NEXT:   %4 = insertelement <4 x i32> <i32 poison, i32 poison, i32 poison, i32 0>, i32 %1, i32 0
; CHECK-NEXT:   %5 = insertelement <4 x i32> %4, i32 %2, i32 1
; CHECK-NEXT:   %r = insertelement <4 x i32> %5, i32 %3, i32 2
; CHECK-NEXT:   ret <4 x i32> %r
; CHECK-NEXT: }
define spir_func <4 x i32> @dimensions(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a) {
  %r = call spir_func <4 x i32> @_Z13get_image_dim14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %a)
  ret <4 x i32> %r
}

@array = internal addrspace(3) global [8 x float] undef

declare spir_func <3 x float> @_Z12vloada_half3mPU3AS1KDh(i64, ptr addrspace(1))
declare spir_func void @_Z7vstore3Dv3_lmPU3AS1l(<3 x i64>, i64, ptr addrspace(1))
declare spir_func <2 x float> @_Z6vload2mPU3AS3Kf(i64, ptr addrspace(3))
declare spir_func target("spirv.Event") @_Z21async_work_group_copyPU3AS3iPU3AS1Kim9ocl_event(ptr addrspace(3), ptr addrspace(1), i64, target("spirv.Event"))
declare spir_func ptr addrspace(1) @__to_global(ptr addrspace(4))
declare spir_func i32 @_Z9get_fencePU3AS4v(ptr addrspace(4))
declare spir_func <4 x half> @_Z11read_imageh14ocl_image2d_roDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <2 x i32>)
declare spir_func <4 x i32> @_Z13get_image_dim14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0))
