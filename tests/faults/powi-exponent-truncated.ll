define i32 @main() {
  %p = call double @llvm.powi.f64.i64(double 0.5, i64 4294967296)
  %r = fptosi double %p to i32
  ret i32 %r
}
