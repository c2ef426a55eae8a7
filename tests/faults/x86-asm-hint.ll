; No extension of SPIR-V can run this.
target triple = "x86_64-unknown-linux-gnu"
define i64 @f() {
  %t = call i64 asm "movq %fs:0, $0", "=r"()
  ret i64 %t
}
