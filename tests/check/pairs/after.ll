@g = global i32 1, align 1
@h = global i32 0
@k = constant i32 8
@tab = global [2 x i8] [i8 1, i8 2]
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.assume(i1)
define i32 @memcpy_overlap(ptr %p) { %q = getelementptr i8, ptr %p, i64 1
 call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 4, i1 false)
 ret i32 0 }
define void @memcpy_align(ptr %p, ptr %q) { call void @llvm.memcpy.p0.p0.i64(ptr align 16 %q, ptr align 16 %p, i64 16, i1 false)
 ret void }
define i8 @param_align(ptr noundef align 16 %p) { %v = load i8, ptr %p
 ret i8 %v }
define i8 @param_deref(ptr dereferenceable(4096) %p) { %v = load i8, ptr %p
 ret i8 %v }
define void @memnone(ptr %p) memory(none) { store i8 1, ptr %p
 ret void }
define void @readonly(ptr readonly %p) { store i8 1, ptr %p
 ret void }
define i32 @noreturn(i32 %x) noreturn { ret i32 %x }
define zeroext i8 @ext_swapped(i8 %x) { %r = and i8 %x, 15
 ret i8 %r }
define i8 @ext_dropped(i8 %x) { ret i8 %x }
define i8 @ext_invented(i8 zeroext %x) { ret i8 %x }
define nofpclass(nan inf) float @nofpclass(float %x) { ret float %x }
define void @store_gone() { ret void }
define i32 @returned(i32 returned %x, i32 %y) { ret i32 %y }
define i32 @hang(i32 %x) { %f = freeze i32 %x
 %c = icmp eq i32 %f, 77
 br i1 %c, label %l, label %o
l: br label %l
o: ret i32 %x }
define i32 @assume_bundle(ptr %p) { call void @llvm.assume(i1 true) ["align"(ptr %p, i64 64)]
 ret i32 0 }
define fastcc i32 @cc_callee(i32 %x) { ret i32 %x }
define i32 @cc(i32 %x) { %r = call i32 @cc_callee(i32 %x)
 ret i32 %r }
define i8 @ze_callee(i8 zeroext %x) { ret i8 %x }
define i8 @ze(i8 %x) { %r = call i8 @ze_callee(i8 zeroext %x)
 ret i8 %r }
define i8 @undef_to_poison(i8 %x) { ret i8 42 }
define i32 @barrier(ptr %p) { ret i32 0 }
declare i32 @get_local_state(i32)
define i32 @query() { ret i32 0 }
declare i64 @_Z13get_global_idj(i32)
define i64 @gid() { %a = call i64 @_Z13get_global_idj(i32 0)
 %b = and i64 %a, 2147483647
 ret i64 %b }
define i32 @inf_ub(i32 %x) { ret i32 %x }
define i32 @alias(ptr %p, ptr %q) { store i32 1, ptr %p
 store i32 2, ptr %q
 ret i32 1 }
define i8 @negidx(ptr %p, i1 %c) { ret i8 0 }
define i8 @gepnuw(ptr %p) { %q = getelementptr i8, ptr %p, i64 4
 %r = getelementptr nuw i8, ptr %q, i64 -1
 %v = load i8, ptr %r
 ret i8 %v }
define void @tab_write(i1 %i) { ret void }
define i32 @galign() { %v = load i32, ptr @g, align 4096
 ret i32 %v }
define void @byval(ptr byval(i32) align 4 %p, ptr %o) { %v = load i32, ptr %p, align 64
 store i32 %v, ptr %o
 ret void }
define void @byval_added(ptr byval(i32) %p) { store i32 1, ptr %p
 ret void }
define i32 @mutable_global(i32 %x) { ret i32 %x }
