; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; CHECK-LABEL: define i1 @uadd_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %p.part0 = add i8 %1, %2
; CHECK-NEXT:   %3 = and i8 %p.part0, 15
; CHECK-NEXT:   %4 = and i8 %1, 15
; CHECK-NEXT:   %p.part1 = icmp ult i8 %3, %4
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @uadd_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.uadd.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @sadd_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %p.part0 = add i8 %1, %2
; CHECK-NEXT:   %3 = xor i8 %p.part0, %1
; CHECK-NEXT:   %4 = xor i8 %p.part0, %2
; CHECK-NEXT:   %5 = and i8 %3, %4
; CHECK-NEXT:   %6 = and i8 %5, 8
; CHECK-NEXT:   %p.part1 = icmp ne i8 %6, 0
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @sadd_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.sadd.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @usub_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %1, 15
; CHECK-NEXT:   %4 = and i8 %2, 15
; CHECK-NEXT:   %p.part1 = icmp ult i8 %3, %4
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @usub_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.usub.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @ssub_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %p.part0 = sub i8 %1, %2
; CHECK-NEXT:   %3 = xor i8 %1, %2
; CHECK-NEXT:   %4 = xor i8 %1, %p.part0
; CHECK-NEXT:   %5 = and i8 %3, %4
; CHECK-NEXT:   %6 = and i8 %5, 8
; CHECK-NEXT:   %p.part1 = icmp ne i8 %6, 0
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @ssub_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.ssub.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @umul_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %1, 15
; CHECK-NEXT:   %4 = and i8 %2, 15
; CHECK-NEXT:   %p.part0 = mul i8 %3, %4
; CHECK-NEXT:   %5 = lshr i8 %p.part0, 4
; CHECK-NEXT:   %p.part1 = icmp ne i8 %5, 0
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @umul_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.umul.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i1 @smul_overflow(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = shl i8 %1, 4
; CHECK-NEXT:   %4 = ashr i8 %3, 4
; CHECK-NEXT:   %5 = shl i8 %2, 4
; CHECK-NEXT:   %6 = ashr i8 %5, 4
; CHECK-NEXT:   %p.part0 = mul i8 %4, %6
; CHECK-NEXT:   %7 = lshr i8 %p.part0, 4
; CHECK-NEXT:   %8 = shl i8 %p.part0, 4
; CHECK-NEXT:   %9 = ashr i8 %8, 7
; CHECK-NEXT:   %10 = and i8 %9, 15
; CHECK-NEXT:   %p.part1 = icmp ne i8 %7, %10
; CHECK-NEXT:   ret i1 %p.part1
; CHECK-NEXT: }
define i1 @smul_overflow(i4 %x, i4 %y) {
  %p = call {i4, i1} @llvm.smul.with.overflow(i4 %x, i4 %y)
  %r = extractvalue {i4, i1} %p, 1
  ret i1 %r
}

; CHECK-LABEL: define i8 @uadd_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %3 = add i8 %1, %2
; CHECK-NEXT:   %r = call i8 @llvm.umin.i8(i8 %3, i8 15)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @uadd_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.uadd.sat(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @sadd_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = shl i8 %y, 4
; CHECK-NEXT:   %3 = call i8 @llvm.sadd.sat.i8(i8 %1, i8 %2)
; CHECK-NEXT:   %r = ashr i8 %3, 4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sadd_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.sadd.sat(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @usub_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = and i8 %x, 15
; CHECK-NEXT:   %2 = and i8 %y, 15
; CHECK-NEXT:   %r = call i8 @llvm.usub.sat.i8(i8 %1, i8 %2)
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @usub_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.usub.sat(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @ssub_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = shl i8 %x, 4
; CHECK-NEXT:   %2 = shl i8 %y, 4
; CHECK-NEXT:   %3 = call i8 @llvm.ssub.sat.i8(i8 %1, i8 %2)
; CHECK-NEXT:   %r = ashr i8 %3, 4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @ssub_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.ssub.sat(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @ushl_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %2, 15
; CHECK-NEXT:   %4 = shl i8 %1, %3
; CHECK-NEXT:   %5 = and i8 %4, 15
; CHECK-NEXT:   %6 = lshr i8 %5, %3
; CHECK-NEXT:   %7 = and i8 %1, 15
; CHECK-NEXT:   %8 = icmp ne i8 %6, %7
; CHECK-NEXT:   %r = select i1 %8, i8 15, i8 %4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @ushl_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.ushl.sat(i4 %x, i4 %y)
  ret i4 %r
}

; CHECK-LABEL: define i8 @sshl_sat(i8 %x, i8 %y) {
; CHECK-NEXT:   %1 = freeze i8 %x
; CHECK-NEXT:   %2 = freeze i8 %y
; CHECK-NEXT:   %3 = and i8 %2, 15
; CHECK-NEXT:   %4 = shl i8 %1, %3
; CHECK-NEXT:   %5 = shl i8 %4, 4
; CHECK-NEXT:   %6 = ashr i8 %5, 4
; CHECK-NEXT:   %7 = ashr i8 %6, %3
; CHECK-NEXT:   %8 = and i8 %7, 15
; CHECK-NEXT:   %9 = and i8 %1, 15
; CHECK-NEXT:   %10 = icmp ne i8 %8, %9
; CHECK-NEXT:   %11 = shl i8 %1, 4
; CHECK-NEXT:   %12 = ashr i8 %11, 7
; CHECK-NEXT:   %13 = xor i8 %12, 7
; CHECK-NEXT:   %r = select i1 %10, i8 %13, i8 %4
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i4 @sshl_sat(i4 %x, i4 %y) {
  %r = call i4 @llvm.sshl.sat(i4 %x, i4 %y)
  ret i4 %r
}
