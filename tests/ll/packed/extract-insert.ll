; NOTE: the lines for each function come from tools/update_checks.py.
; RUN: igc-legalize %s | filecheck %s

; Nothing uses the lanes, and still each is extracted. The two casts cost nothing.
; CHECK-LABEL: define void @extract(i16 %w) {
; CHECK-NEXT:   %1 = and i16 %w, 15
; CHECK-NEXT:   %2 = shl i16 %1, 4
; CHECK-NEXT:   %3 = trunc i16 %2 to i8
; CHECK-NEXT:   %lane0 = ashr i8 %3, 4
; CHECK-NEXT:   %4 = and i16 %w, 240
; CHECK-NEXT:   %5 = trunc i16 %4 to i8
; CHECK-NEXT:   %lane1 = ashr i8 %5, 4
; CHECK-NEXT:   %6 = and i16 %w, 3840
; CHECK-NEXT:   %7 = lshr i16 %6, 4
; CHECK-NEXT:   %8 = trunc i16 %7 to i8
; CHECK-NEXT:   %lane2 = ashr i8 %8, 4
; CHECK-NEXT:   ret void
; CHECK-NEXT: }
define void @extract(i16 %w) {
  %bits = trunc i16 %w to i12
  %v = bitcast i12 %bits to <3 x i4>
  %lane0 = extractelement <3 x i4> %v, i32 0
  %lane1 = extractelement <3 x i4> %v, i32 1
  %lane2 = extractelement <3 x i4> %v, i32 2
  ret void
}

; CHECK-LABEL: define i16 @unsigned_use(i16 %v) {
; CHECK-NEXT:   %1 = lshr i16 %v, 4
; CHECK-NEXT:   %wide = and i16 %1, 15
; CHECK-NEXT:   ret i16 %wide
; CHECK-NEXT: }
define i16 @unsigned_use(<3 x i4> %v) {
  %lane = extractelement <3 x i4> %v, i32 1
  %wide = zext i4 %lane to i16
  ret i16 %wide
}

; Both sides freeze before they are masked, and they merge with or.
; CHECK-LABEL: define i16 @insert(i16 %v, i8 %x) {
; CHECK-NEXT:   %1 = freeze i16 %v
; CHECK-NEXT:   %2 = and i16 %1, -241
; CHECK-NEXT:   %3 = freeze i8 %x
; CHECK-NEXT:   %4 = zext i8 %3 to i16
; CHECK-NEXT:   %5 = and i16 %4, 15
; CHECK-NEXT:   %6 = shl i16 %5, 4
; CHECK-NEXT:   %r = or i16 %2, %6
; CHECK-NEXT:   ret i16 %r
; CHECK-NEXT: }
define <3 x i4> @insert(<3 x i4> %v, i4 %x) {
  %r = insertelement <3 x i4> %v, i4 %x, i32 1
  ret <3 x i4> %r
}

; CHECK-LABEL: define i16 @undefined_lanes_are_zero() {
; CHECK-NEXT:   ret i16 80
; CHECK-NEXT: }
define <3 x i4> @undefined_lanes_are_zero() {
  ret <3 x i4> <i4 poison, i4 5, i4 undef>
}
