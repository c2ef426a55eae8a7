define i1 @tiny(double %x) noinline "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fcmp oeq double %x, 0.0
  ret i1 %r
}

define i32 @main() {
  %t = call i1 @tiny(double 0x0000000000004000)
  %r = zext i1 %t to i32
  ret i32 %r
}
