; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; A mask that was made of bits is never taken apart into lanes.

; CHECK-LABEL: define i1 @extract(i8 %bits) {
; CHECK-NEXT:   %1 = lshr i8 %bits, 5
; CHECK-NEXT:   %r = trunc i8 %1 to i1
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @extract(i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %r = extractelement <8 x i1> %m, i32 5
  ret i1 %r
}

; CHECK-LABEL: define i1 @extract_at(i16 %x, i16 %y, i32 %i) {
; CHECK-NEXT:   %1 = freeze i16 %x
; CHECK-NEXT:   %2 = freeze i16 %y
; CHECK-NEXT:   %3 = xor i16 %1, %2
; CHECK-NEXT:   %4 = lshr i16 %3, 1
; CHECK-NEXT:   %5 = or i16 %4, 2340
; CHECK-NEXT:   %6 = and i16 %3, %2
; CHECK-NEXT:   %7 = sub i16 %5, %6
; CHECK-NEXT:   %8 = and i16 %7, 2340
; CHECK-NEXT:   %9 = freeze i32 %i
; CHECK-NEXT:   %10 = mul i32 %9, 3
; CHECK-NEXT:   %11 = trunc i32 %10 to i16
; CHECK-NEXT:   %12 = lshr i16 %8, %11
; CHECK-NEXT:   %13 = lshr i16 %12, 2
; CHECK-NEXT:   %r = trunc i16 %13 to i1
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @extract_at(<4 x i3> %x, <4 x i3> %y, i32 %i) {
  %m = icmp uge <4 x i3> %x, %y
  %r = extractelement <4 x i1> %m, i32 %i
  ret i1 %r
}

; CHECK-LABEL: define i1 @any(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, -2004318072
; CHECK-NEXT:   %6 = and i32 %3, %2
; CHECK-NEXT:   %7 = sub i32 %5, %6
; CHECK-NEXT:   %8 = and i32 %7, -2004318072
; CHECK-NEXT:   %r = icmp ne i32 %8, 0
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @any(<8 x i4> %x, <8 x i4> %y) {
  %m = icmp uge <8 x i4> %x, %y
  %r = call i1 @llvm.vector.reduce.or(<8 x i1> %m)
  ret i1 %r
}

; CHECK-LABEL: define i1 @all(i32 %x, i32 %y) {
; CHECK-NEXT:   %1 = freeze i32 %x
; CHECK-NEXT:   %2 = freeze i32 %y
; CHECK-NEXT:   %3 = xor i32 %1, %2
; CHECK-NEXT:   %4 = lshr i32 %3, 1
; CHECK-NEXT:   %5 = or i32 %4, 559240
; CHECK-NEXT:   %6 = sub i32 %5, %3
; CHECK-NEXT:   %7 = and i32 %6, 559240
; CHECK-NEXT:   %r = icmp eq i32 %7, 559240
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @all(<5 x i4> %x, <5 x i4> %y) {
  %m = icmp eq <5 x i4> %x, %y
  %r = call i1 @llvm.vector.reduce.and(<5 x i1> %m)
  ret i1 %r
}

; CHECK-LABEL: define i1 @parity(i8 %bits) {
; CHECK-NEXT:   %1 = and i8 %bits, 7
; CHECK-NEXT:   %2 = call i8 @llvm.ctpop.i8(i8 %1)
; CHECK-NEXT:   %r = trunc i8 %2 to i1
; CHECK-NEXT:   ret i1 %r
; CHECK-NEXT: }
define i1 @parity(i3 %bits) {
  %m = bitcast i3 %bits to <3 x i1>
  %r = call i1 @llvm.vector.reduce.xor(<3 x i1> %m)
  ret i1 %r
}

; CHECK-LABEL: define i8 @insert(i8 %bits, i1 %lane) {
; CHECK-NEXT:   %1 = freeze i8 %bits
; CHECK-NEXT:   %2 = and i8 %1, -5
; CHECK-NEXT:   %3 = freeze i1 %lane
; CHECK-NEXT:   %4 = zext i1 %3 to i8
; CHECK-NEXT:   %5 = shl i8 %4, 2
; CHECK-NEXT:   %r = or i8 %2, %5
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define <2 x i4> @insert(i8 %bits, i1 %lane) {
  %m = bitcast i8 %bits to <8 x i1>
  %n = insertelement <8 x i1> %m, i1 %lane, i32 2
  %r = bitcast <8 x i1> %n to <2 x i4>
  ret <2 x i4> %r
}

; CHECK-LABEL: define i8 @splat(i1 %lane) {
; CHECK-NEXT:   %r = sext i1 %lane to i8
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define i8 @splat(i1 %lane) {
  %one = insertelement <8 x i1> poison, i1 %lane, i32 0
  %m = shufflevector <8 x i1> %one, <8 x i1> poison, <8 x i32> zeroinitializer
  %r = bitcast <8 x i1> %m to i8
  ret i8 %r
}

; CHECK-LABEL: define i8 @shuffle(i8 %bits) {
; CHECK-NEXT:   %1 = freeze i8 %bits
; CHECK-NEXT:   %2 = lshr i8 %1, 4
; CHECK-NEXT:   %3 = and i8 %2, 5
; CHECK-NEXT:   %r = or i8 %3, 2
; CHECK-NEXT:   ret i8 %r
; CHECK-NEXT: }
define <2 x i2> @shuffle(i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %n = shufflevector <8 x i1> %m, <8 x i1> splat (i1 true), <4 x i32> <i32 4, i32 8, i32 6, i32 poison>
  %r = bitcast <4 x i1> %n to <2 x i2>
  ret <2 x i2> %r
}
