@one = global double 1.0

define i32 @main() strictfp {
  call void @llvm.set.rounding(i32 2) strictfp
  %x = load volatile double, ptr @one
  %q = call double @llvm.experimental.constrained.fdiv.f64(double %x, double 3.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %bits = bitcast double %q to i64
  %low = trunc i64 %bits to i8
  %r = zext i8 %low to i32
  ret i32 %r
}
