; A matrix of E4M3 weights times a vector of half, a row for each work item. The matrix has 32
; columns, and each result replaces the start of its row. The twin moves two weights at a time into
; the fields of a half, lets a NaN carry into the exponent, and mends the bias with one product.
target triple = "spirv64"

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func <8 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTDv8_c(<8 x i8>)

define spir_kernel void @illegal(ptr addrspace(1) %matrix, ptr addrspace(1) %vector) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr [4 x <2 x i32>], ptr addrspace(1) %matrix, i64 %i
  br label %loop
loop:
  %k = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %total, %loop ]
  %w.at = getelementptr <2 x i32>, ptr addrspace(1) %row, i64 %k
  %w = load <8 x i8>, ptr addrspace(1) %w.at, align 8
  %weights = call spir_func <8 x half> @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTDv8_c(<8 x i8> %w)
  %x.at = getelementptr <8 x half>, ptr addrspace(1) %vector, i64 %k
  %x = load <8 x half>, ptr addrspace(1) %x.at, align 16
  %wide.weights = fpext <8 x half> %weights to <8 x float>
  %inputs = fpext <8 x half> %x to <8 x float>
  %products = fmul <8 x float> %wide.weights, %inputs
  %total = call float @llvm.vector.reduce.fadd(float %sum, <8 x float> %products)
  %next = add i64 %k, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  store float %total, ptr addrspace(1) %row
  ret void
}

define spir_kernel void @legal(ptr addrspace(1) %matrix, ptr addrspace(1) %vector) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr [4 x <2 x i32>], ptr addrspace(1) %matrix, i64 %i
  br label %loop
loop:
  %k = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %total, %loop ]
  %w.at = getelementptr <2 x i32>, ptr addrspace(1) %row, i64 %k
  %w = load <2 x i32>, ptr addrspace(1) %w.at, align 8
  %twice = shufflevector <2 x i32> %w, <2 x i32> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
  %tops = shl <4 x i32> %twice, <i32 8, i32 0, i32 8, i32 0>
  %signs = and <4 x i32> %tops, splat (i32 u0x80008000)
  %moved = lshr <4 x i32> %tops, splat (i32 1)
  %fields = and <4 x i32> %moved, splat (i32 u0x3F803F80)
  %carried = add <4 x i32> %fields, splat (i32 u0x00800080)
  %nans = and <4 x i32> %carried, splat (i32 u0x40004000)
  %magnitudes = or <4 x i32> %fields, %nans
  %pairs = or <4 x i32> %magnitudes, %signs
  %halves = bitcast <4 x i32> %pairs to <8 x half>
  %ordered = shufflevector <8 x half> %halves, <8 x half> poison, <8 x i32> <i32 0, i32 2, i32 1, i32 3, i32 4, i32 6, i32 5, i32 7>
  %weights = fmul <8 x half> %ordered, splat (half 256.0)
  %x.at = getelementptr <8 x half>, ptr addrspace(1) %vector, i64 %k
  %x = load <8 x half>, ptr addrspace(1) %x.at, align 16
  %wide.weights = fpext <8 x half> %weights to <8 x float>
  %inputs = fpext <8 x half> %x to <8 x float>
  %products = fmul <8 x float> %wide.weights, %inputs
  %total = call float @llvm.vector.reduce.fadd(float %sum, <8 x float> %products)
  %next = add i64 %k, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  store float %total, ptr addrspace(1) %row
  ret void
}
