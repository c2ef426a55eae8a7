; Eight int4 weights, dotted with eight floats.
target triple = "spirv64"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @illegal(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.at = getelementptr <8 x float>, ptr addrspace(1) %out, i64 %i
  %x = load <8 x float>, ptr addrspace(1) %x.at
  %w.at = getelementptr i32, ptr addrspace(1) %in, i64 %i
  %w = load <8 x i4>, ptr addrspace(1) %w.at
  %weights = sitofp <8 x i4> %w to <8 x float>
  %products = fmul <8 x float> %weights, %x
  %dot = call float @llvm.vector.reduce.fadd(float -0.0, <8 x float> %products)
  store float %dot, ptr addrspace(1) %x.at
  ret void
}

define spir_kernel void @legal(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.at = getelementptr <8 x float>, ptr addrspace(1) %out, i64 %i
  %x = load <8 x float>, ptr addrspace(1) %x.at
  %w.at = getelementptr i32, ptr addrspace(1) %in, i64 %i
  %w = load i32, ptr addrspace(1) %w.at
  %one = insertelement <8 x i32> poison, i32 %w, i32 0
  %all = shufflevector <8 x i32> %one, <8 x i32> poison, <8 x i32> zeroinitializer
  %tops = shl <8 x i32> %all, <i32 28, i32 24, i32 20, i32 16, i32 12, i32 8, i32 4, i32 0>
  %lanes = ashr <8 x i32> %tops, splat (i32 28)
  %weights = sitofp <8 x i32> %lanes to <8 x float>
  %products = fmul <8 x float> %weights, %x
  %dot = call float @llvm.vector.reduce.fadd(float -0.0, <8 x float> %products)
  store float %dot, ptr addrspace(1) %x.at
  ret void
}
