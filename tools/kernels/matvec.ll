; A matrix of int4 weights times a vector of int8, a row for each work item. The matrix has 32
; columns. The results follow the vector.
target triple = "spirv64"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @illegal(ptr addrspace(1) %matrix, ptr addrspace(1) %vector) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr [4 x i32], ptr addrspace(1) %matrix, i64 %i
  br label %loop
loop:
  %k = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %w.at = getelementptr i32, ptr addrspace(1) %row, i64 %k
  %w = load <8 x i4>, ptr addrspace(1) %w.at, align 4
  %weights = sext <8 x i4> %w to <8 x i32>
  %x.at = getelementptr <8 x i8>, ptr addrspace(1) %vector, i64 %k
  %x = load <8 x i8>, ptr addrspace(1) %x.at, align 8
  %inputs = sext <8 x i8> %x to <8 x i32>
  %products = mul <8 x i32> %weights, %inputs
  %dot = call i32 @llvm.vector.reduce.add(<8 x i32> %products)
  %total = add i32 %sum, %dot
  %next = add i64 %k, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  %results = getelementptr i8, ptr addrspace(1) %vector, i64 32
  %to = getelementptr i32, ptr addrspace(1) %results, i64 %i
  store i32 %total, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @legal(ptr addrspace(1) %matrix, ptr addrspace(1) %vector) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr [4 x i32], ptr addrspace(1) %matrix, i64 %i
  br label %loop
loop:
  %k = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %w.at = getelementptr i32, ptr addrspace(1) %row, i64 %k
  %w = load i32, ptr addrspace(1) %w.at, align 4
  %one = insertelement <8 x i32> poison, i32 %w, i32 0
  %all = shufflevector <8 x i32> %one, <8 x i32> poison, <8 x i32> zeroinitializer
  %tops = shl <8 x i32> %all, <i32 28, i32 24, i32 20, i32 16, i32 12, i32 8, i32 4, i32 0>
  %weights = ashr <8 x i32> %tops, splat (i32 28)
  %x.at = getelementptr <8 x i8>, ptr addrspace(1) %vector, i64 %k
  %x = load <8 x i8>, ptr addrspace(1) %x.at, align 8
  %inputs = sext <8 x i8> %x to <8 x i32>
  %products = mul <8 x i32> %weights, %inputs
  %dot = call i32 @llvm.vector.reduce.add(<8 x i32> %products)
  %total = add i32 %sum, %dot
  %next = add i64 %k, 1
  %more = icmp ult i64 %next, 4
  br i1 %more, label %loop, label %done
done:
  %results = getelementptr i8, ptr addrspace(1) %vector, i64 32
  %to = getelementptr i32, ptr addrspace(1) %results, i64 %i
  store i32 %total, ptr addrspace(1) %to
  ret void
}
