; Each @swap stores its argument in %cell, and returns what was there.
; Each @kernel stores its argument in %cell.

%Record = type { i8, i24, i65, <3 x i4> }

@record = global %Record { i8 1, i24 u0xABCDEF, i65 u0x10000000000000002, <3 x i4> <i4 3, i4 4, i4 5> }
@table = global [3 x i33] [i33 1, i33 u0x100000002, i33 3]

define i4 @swap.i4(i4 %x, ptr %cell) {
  %old = load i4, ptr %cell, align 1
  store i4 %x, ptr %cell, align 1
  ret i4 %old
}

define i24 @swap.i24(i24 %x, ptr %cell) {
  %old = load i24, ptr %cell, align 1
  store i24 %x, ptr %cell, align 1
  ret i24 %old
}

define spir_kernel void @kernel.i24(i24 %x, ptr %cell) {
  store i24 %x, ptr %cell, align 1
  ret void
}

define i33 @swap.i33(i33 %x, ptr %cell) {
  %old = load i33, ptr %cell, align 1
  store i33 %x, ptr %cell, align 1
  ret i33 %old
}

define i64 @swap.i64(i64 %x, ptr %cell) {
  %old = load i64, ptr %cell, align 1
  store i64 %x, ptr %cell, align 1
  ret i64 %old
}

define i65 @swap.i65(i65 %x, ptr %cell) {
  %old = load i65, ptr %cell, align 1
  store i65 %x, ptr %cell, align 1
  ret i65 %old
}

define spir_kernel void @kernel.i65(i65 %x, ptr %cell) {
  store i65 %x, ptr %cell, align 1
  ret void
}

define i128 @swap.i128(i128 %x, ptr %cell) {
  %old = load i128, ptr %cell, align 1
  store i128 %x, ptr %cell, align 1
  ret i128 %old
}

define i136 @swap.i136(i136 %x, ptr %cell) {
  %old = load i136, ptr %cell, align 1
  store i136 %x, ptr %cell, align 1
  ret i136 %old
}

define spir_kernel void @kernel.i136(i136 %x, ptr %cell) {
  store i136 %x, ptr %cell, align 1
  ret void
}

define <3 x i4> @swap.v3i4(<3 x i4> %x, ptr %cell) {
  %old = load <3 x i4>, ptr %cell, align 1
  store <3 x i4> %x, ptr %cell, align 1
  ret <3 x i4> %old
}

define spir_kernel void @kernel.v3i4(<3 x i4> %x, ptr %cell) {
  store <3 x i4> %x, ptr %cell, align 1
  ret void
}

define <32 x i4> @swap.v32i4(<32 x i4> %x, ptr %cell) {
  %old = load <32 x i4>, ptr %cell, align 1
  store <32 x i4> %x, ptr %cell, align 1
  ret <32 x i4> %old
}

define <4 x i24> @swap.v4i24(<4 x i24> %x, ptr %cell) {
  %old = load <4 x i24>, ptr %cell, align 1
  store <4 x i24> %x, ptr %cell, align 1
  ret <4 x i24> %old
}

define <1 x i32> @swap.v1i32(<1 x i32> %x, ptr %cell) {
  %old = load <1 x i32>, ptr %cell, align 1
  store <1 x i32> %x, ptr %cell, align 1
  ret <1 x i32> %old
}

define <7 x i8> @swap.v7i8(<7 x i8> %x, ptr %cell) {
  %old = load <7 x i8>, ptr %cell, align 1
  store <7 x i8> %x, ptr %cell, align 1
  ret <7 x i8> %old
}

define spir_kernel void @kernel.v7i8(<7 x i8> %x, ptr %cell) {
  store <7 x i8> %x, ptr %cell, align 1
  ret void
}

define <5 x float> @swap.v5f32(<5 x float> %x, ptr %cell) {
  %old = load <5 x float>, ptr %cell, align 1
  store <5 x float> %x, ptr %cell, align 1
  ret <5 x float> %old
}

define <3 x i64> @swap.v3i64(<3 x i64> %x, ptr %cell) {
  %old = load <3 x i64>, ptr %cell, align 1
  store <3 x i64> %x, ptr %cell, align 1
  ret <3 x i64> %old
}

define <17 x i1> @swap.v17i1(<17 x i1> %x, ptr %cell) {
  %old = load <17 x i1>, ptr %cell, align 1
  store <17 x i1> %x, ptr %cell, align 1
  ret <17 x i1> %old
}

define spir_kernel void @kernel.v17i1(<17 x i1> %x, ptr %cell) {
  store <17 x i1> %x, ptr %cell, align 1
  ret void
}

define { i24 } @swap.wrapped({ i24 } %x, ptr %cell) {
  %old = load { i24 }, ptr %cell, align 1
  store { i24 } %x, ptr %cell, align 1
  ret { i24 } %old
}

define { i8, [2 x i4], [2 x i8], i24 } @swap.mixed({ i8, [2 x i4], [2 x i8], i24 } %x, ptr %cell) {
  %old = load { i8, [2 x i4], [2 x i8], i24 }, ptr %cell, align 1
  store { i8, [2 x i4], [2 x i8], i24 } %x, ptr %cell, align 1
  ret { i8, [2 x i4], [2 x i8], i24 } %old
}

define spir_kernel void @kernel.mixed({ i8, [2 x i4], [2 x i8], i24 } %x, ptr %cell) {
  store { i8, [2 x i4], [2 x i8], i24 } %x, ptr %cell, align 1
  ret void
}

define [3 x i24] @swap.array([3 x i24] %x, ptr %cell) {
  %old = load [3 x i24], ptr %cell, align 1
  store [3 x i24] %x, ptr %cell, align 1
  ret [3 x i24] %old
}

define spir_kernel void @kernel.array([3 x i24] %x, ptr %cell) {
  store [3 x i24] %x, ptr %cell, align 1
  ret void
}

define [2 x i32] @swap.legal_array([2 x i32] %x, ptr %cell) {
  %old = load [2 x i32], ptr %cell, align 1
  store [2 x i32] %x, ptr %cell, align 1
  ret [2 x i32] %old
}

define zeroext i12 @third.unsigned(i12 zeroext %x) {
  %third = udiv i12 %x, 3
  %r = sub i12 %third, 1000
  ret i12 %r
}

define signext i12 @third.signed(i12 signext %x) {
  %third = sdiv i12 %x, 3
  %r = sub i12 %third, 1000
  ret i12 %r
}

define i12 @third.plain(i12 %x) {
  %third = sdiv i12 %x, 3
  %r = sub i12 %third, 1000
  ret i12 %r
}

; Adds the second field to the third, in its own copy and in the result.
define void @accumulate(ptr sret(%Record) %result, i8 %tag, ptr byval(%Record) %copy) {
  %second = getelementptr %Record, ptr %copy, i32 0, i32 1
  %third = getelementptr %Record, ptr %copy, i32 0, i32 2
  %step = load i24, ptr %second
  %total = load i65, ptr %third
  %wide = zext i24 %step to i65
  %sum = add i65 %total, %wide
  store i65 %sum, ptr %third
  store i8 %tag, ptr %copy
  %all = load %Record, ptr %copy
  store %Record %all, ptr %result
  ret void
}
