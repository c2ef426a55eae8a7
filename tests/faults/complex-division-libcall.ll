declare { double, double } @__divdc3(double, double, double, double)

define i32 @main() {
  %z = call { double, double } @__divdc3(double 12.0, double 0.0, double 2.0, double 0.0)
  %re = extractvalue { double, double } %z, 0
  %r = fptosi double %re to i32
  ret i32 %r
}
