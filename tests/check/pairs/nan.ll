; Any NaN will do, but no infinity.
define double @f() {
  %r = fdiv double 0.0, 0.0
  ret double %r
}
