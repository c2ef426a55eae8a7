; By way of float, 1 + 2^-11 + 2^-40 would give 0x3c00 and not 0x3c01.
define half @narrow(double %x) {
  %m = bitcast double %x to double ; middle
  %r = fptrunc double %m to half
  ret half %r
}
