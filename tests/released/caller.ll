; Each @call passes the value at %p to the library's @swap, and puts the result in its place.

%Record = type { i8, i24, i65, <3 x i4> }

@record = external global %Record
@table = external global [3 x i33]

declare i4 @swap.i4(i4, ptr)
define void @call.i4(ptr %p, ptr %cell) {
  %x = load i4, ptr %p, align 1
  %old = call i4 @swap.i4(i4 %x, ptr %cell)
  store i4 %old, ptr %p, align 1
  ret void
}

declare i24 @swap.i24(i24, ptr)
define void @call.i24(ptr %p, ptr %cell) {
  %x = load i24, ptr %p, align 1
  %old = call i24 @swap.i24(i24 %x, ptr %cell)
  store i24 %old, ptr %p, align 1
  ret void
}

declare i33 @swap.i33(i33, ptr)
define void @call.i33(ptr %p, ptr %cell) {
  %x = load i33, ptr %p, align 1
  %old = call i33 @swap.i33(i33 %x, ptr %cell)
  store i33 %old, ptr %p, align 1
  ret void
}

declare i64 @swap.i64(i64, ptr)
define void @call.i64(ptr %p, ptr %cell) {
  %x = load i64, ptr %p, align 1
  %old = call i64 @swap.i64(i64 %x, ptr %cell)
  store i64 %old, ptr %p, align 1
  ret void
}

declare i65 @swap.i65(i65, ptr)
define void @call.i65(ptr %p, ptr %cell) {
  %x = load i65, ptr %p, align 1
  %old = call i65 @swap.i65(i65 %x, ptr %cell)
  store i65 %old, ptr %p, align 1
  ret void
}

declare i128 @swap.i128(i128, ptr)
define void @call.i128(ptr %p, ptr %cell) {
  %x = load i128, ptr %p, align 1
  %old = call i128 @swap.i128(i128 %x, ptr %cell)
  store i128 %old, ptr %p, align 1
  ret void
}

declare i136 @swap.i136(i136, ptr)
define void @call.i136(ptr %p, ptr %cell) {
  %x = load i136, ptr %p, align 1
  %old = call i136 @swap.i136(i136 %x, ptr %cell)
  store i136 %old, ptr %p, align 1
  ret void
}

declare <3 x i4> @swap.v3i4(<3 x i4>, ptr)
define void @call.v3i4(ptr %p, ptr %cell) {
  %x = load <3 x i4>, ptr %p, align 1
  %old = call <3 x i4> @swap.v3i4(<3 x i4> %x, ptr %cell)
  store <3 x i4> %old, ptr %p, align 1
  ret void
}

declare <32 x i4> @swap.v32i4(<32 x i4>, ptr)
define void @call.v32i4(ptr %p, ptr %cell) {
  %x = load <32 x i4>, ptr %p, align 1
  %old = call <32 x i4> @swap.v32i4(<32 x i4> %x, ptr %cell)
  store <32 x i4> %old, ptr %p, align 1
  ret void
}

declare <4 x i24> @swap.v4i24(<4 x i24>, ptr)
define void @call.v4i24(ptr %p, ptr %cell) {
  %x = load <4 x i24>, ptr %p, align 1
  %old = call <4 x i24> @swap.v4i24(<4 x i24> %x, ptr %cell)
  store <4 x i24> %old, ptr %p, align 1
  ret void
}

declare <1 x i32> @swap.v1i32(<1 x i32>, ptr)
define void @call.v1i32(ptr %p, ptr %cell) {
  %x = load <1 x i32>, ptr %p, align 1
  %old = call <1 x i32> @swap.v1i32(<1 x i32> %x, ptr %cell)
  store <1 x i32> %old, ptr %p, align 1
  ret void
}

declare <7 x i8> @swap.v7i8(<7 x i8>, ptr)
define void @call.v7i8(ptr %p, ptr %cell) {
  %x = load <7 x i8>, ptr %p, align 1
  %old = call <7 x i8> @swap.v7i8(<7 x i8> %x, ptr %cell)
  store <7 x i8> %old, ptr %p, align 1
  ret void
}

declare <5 x float> @swap.v5f32(<5 x float>, ptr)
define void @call.v5f32(ptr %p, ptr %cell) {
  %x = load <5 x float>, ptr %p, align 1
  %old = call <5 x float> @swap.v5f32(<5 x float> %x, ptr %cell)
  store <5 x float> %old, ptr %p, align 1
  ret void
}

declare <3 x i64> @swap.v3i64(<3 x i64>, ptr)
define void @call.v3i64(ptr %p, ptr %cell) {
  %x = load <3 x i64>, ptr %p, align 1
  %old = call <3 x i64> @swap.v3i64(<3 x i64> %x, ptr %cell)
  store <3 x i64> %old, ptr %p, align 1
  ret void
}

declare <17 x i1> @swap.v17i1(<17 x i1>, ptr)
define void @call.v17i1(ptr %p, ptr %cell) {
  %x = load <17 x i1>, ptr %p, align 1
  %old = call <17 x i1> @swap.v17i1(<17 x i1> %x, ptr %cell)
  store <17 x i1> %old, ptr %p, align 1
  ret void
}

declare { i24 } @swap.wrapped({ i24 }, ptr)
define void @call.wrapped(ptr %p, ptr %cell) {
  %x = load { i24 }, ptr %p, align 1
  %old = call { i24 } @swap.wrapped({ i24 } %x, ptr %cell)
  store { i24 } %old, ptr %p, align 1
  ret void
}

declare { i8, [2 x i4], [2 x i8], i24 } @swap.mixed({ i8, [2 x i4], [2 x i8], i24 }, ptr)
define void @call.mixed(ptr %p, ptr %cell) {
  %x = load { i8, [2 x i4], [2 x i8], i24 }, ptr %p, align 1
  %old = call { i8, [2 x i4], [2 x i8], i24 } @swap.mixed({ i8, [2 x i4], [2 x i8], i24 } %x, ptr %cell)
  store { i8, [2 x i4], [2 x i8], i24 } %old, ptr %p, align 1
  ret void
}

declare [3 x i24] @swap.array([3 x i24], ptr)
define void @call.array(ptr %p, ptr %cell) {
  %x = load [3 x i24], ptr %p, align 1
  %old = call [3 x i24] @swap.array([3 x i24] %x, ptr %cell)
  store [3 x i24] %old, ptr %p, align 1
  ret void
}

declare [2 x i32] @swap.legal_array([2 x i32], ptr)
define void @call.legal_array(ptr %p, ptr %cell) {
  %x = load [2 x i32], ptr %p, align 1
  %old = call [2 x i32] @swap.legal_array([2 x i32] %x, ptr %cell)
  store [2 x i32] %old, ptr %p, align 1
  ret void
}

declare zeroext i12 @third.unsigned(i12 zeroext)
define void @call.unsigned(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i12
  %r = call zeroext i12 @third.unsigned(i12 zeroext %x)
  %wide = zext i12 %r to i32
  store i32 %wide, ptr %p, align 1
  ret void
}

declare signext i12 @third.signed(i12 signext)
define void @call.signed(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i12
  %r = call signext i12 @third.signed(i12 signext %x)
  %wide = sext i12 %r to i32
  store i32 %wide, ptr %p, align 1
  ret void
}

declare i12 @third.plain(i12)
define void @call.plain(ptr %p) {
  %word = load i32, ptr %p, align 1
  %x = trunc i32 %word to i12
  %r = call i12 @third.plain(i12 %x)
  %wide = sext i12 %r to i32
  store i32 %wide, ptr %p, align 1
  ret void
}

; Writes each field to 16 bytes of its own.
define internal void @spread(ptr %record, ptr %out) {
  %from0 = getelementptr %Record, ptr %record, i32 0, i32 0
  %to0 = getelementptr i8, ptr %out, i32 0
  %field0 = load i8, ptr %from0
  store i8 %field0, ptr %to0, align 1
  %from1 = getelementptr %Record, ptr %record, i32 0, i32 1
  %to1 = getelementptr i8, ptr %out, i32 16
  %field1 = load i24, ptr %from1
  store i24 %field1, ptr %to1, align 1
  %from2 = getelementptr %Record, ptr %record, i32 0, i32 2
  %to2 = getelementptr i8, ptr %out, i32 32
  %field2 = load i65, ptr %from2
  store i65 %field2, ptr %to2, align 1
  %from3 = getelementptr %Record, ptr %record, i32 0, i32 3
  %to3 = getelementptr i8, ptr %out, i32 48
  %field3 = load <3 x i4>, ptr %from3
  store <3 x i4> %field3, ptr %to3, align 1
  ret void
}

declare void @accumulate(ptr sret(%Record), i8, ptr byval(%Record))
define void @call.accumulate(ptr %returned, ptr %original) {
  %result = alloca %Record
  call void @accumulate(ptr sret(%Record) %result, i8 9, ptr byval(%Record) @record)
  call void @spread(ptr %result, ptr %returned)
  call void @spread(ptr @record, ptr %original)
  ret void
}

define void @read.table(ptr %out) {
  %from = getelementptr [3 x i33], ptr @table, i32 0, i32 1
  %x = load i33, ptr %from
  store i33 %x, ptr %out, align 1
  ret void
}
