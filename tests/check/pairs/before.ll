@g = global i32 1
@h = global i32 0
@k = constant i32 7
@tab = global [2 x i8] [i8 1, i8 2]
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.assume(i1)
define i32 @memcpy_overlap(ptr %p) { %q = getelementptr i8, ptr %p, i64 1
 call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 4, i1 false)
 ret i32 0 }
define void @memcpy_align(ptr %p, ptr %q) { call void @llvm.memcpy.p0.p0.i64(ptr align 1 %q, ptr align 1 %p, i64 16, i1 false)
 ret void }
define i8 @param_align(ptr %p) { %v = load i8, ptr %p
 ret i8 %v }
define i8 @param_deref(ptr %p) { %v = load i8, ptr %p
 ret i8 %v }
define void @memnone(ptr %p) { store i8 1, ptr %p
 ret void }
define void @readonly(ptr %p) { store i8 1, ptr %p
 ret void }
define i32 @noreturn(i32 %x) { ret i32 %x }
define signext i4 @ext_swapped(i4 %x) { ret i4 %x }
define zeroext i4 @ext_dropped(i4 %x) { ret i4 %x }
define i8 @ext_invented(i4 %x) { %r = zext i4 %x to i8
 ret i8 %r }
define float @nofpclass(float %x) { ret float %x }
define void @store_gone() { store i32 5, ptr @h
 ret void }
define i32 @returned(i32 %x, i32 %y) { ret i32 %y }
define i32 @hang(i32 %x) { ret i32 %x }
define i32 @assume_bundle(ptr %p) { ret i32 0 }
define i32 @cc_callee(i32 %x) { ret i32 %x }
define i32 @cc(i32 %x) { %r = call i32 @cc_callee(i32 %x)
 ret i32 %r }
define i8 @ze_callee(i4 zeroext %x) { %r = zext i4 %x to i8
 ret i8 %r }
define i8 @ze(i4 %x) { %r = call i8 @ze_callee(i4 zeroext %x)
 ret i8 %r }
define i8 @undef_to_poison(i8 %x) { %r = and i8 undef, 0
 %s = or i8 %r, %x
 ret i8 %s }
define i32 @barrier(ptr %p) { call void @_Z7barrierj(i32 1)
 ret i32 0 }
declare void @_Z7barrierj(i32)
declare i32 @get_local_state(i32)
define i32 @query() { %a = call i32 @get_local_state(i32 0)
 %b = call i32 @get_local_state(i32 0)
 %r = sub i32 %a, %b
 ret i32 %r }
declare i64 @_Z13get_global_idj(i32)
define i64 @gid() { %a = call i64 @_Z13get_global_idj(i32 0)
 ret i64 %a }
define i32 @inf_ub(i32 %x) { ret i32 %x }
define i32 @alias(ptr %p, ptr %q) { store i32 1, ptr %p
 store i32 2, ptr %q
 %v = load i32, ptr %p
 ret i32 %v }
define i8 @negidx(ptr %p, i1 %c) { br i1 %c, label %a, label %b
a: %q = getelementptr i8, ptr %p, i64 -1
 %v = load i8, ptr %q
 ret i8 %v
b: ret i8 0 }
define i8 @gepnuw(ptr %p) { %q = getelementptr i8, ptr %p, i64 4
 %r = getelementptr i8, ptr %q, i64 -1
 %v = load i8, ptr %r
 ret i8 %v }
define void @tab_write(i1 %i) { %z = zext i1 %i to i64
 %p = getelementptr i8, ptr @tab, i64 %z
 store i8 9, ptr %p
 ret void }
define i32 @galign() { %v = load i32, ptr @g, align 4
 ret i32 %v }
define void @byval(ptr byval(i32) align 4 %p, ptr %o) { %v = load i32, ptr %p, align 4
 store i32 %v, ptr %o
 ret void }
define void @byval_added(ptr %p) { store i32 1, ptr %p
 ret void }
define i32 @mutable_global(i32 %x) { %v = load i32, ptr @h
 %r = add i32 %v, %x
 ret i32 %r }
