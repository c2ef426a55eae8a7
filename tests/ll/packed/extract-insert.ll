; RUN: igc-legalize %s | filecheck %s

; Nothing uses the lanes, and still each is extracted. The two casts cost nothing.
; CHECK-LABEL: define void @extract(i16 %w)
; CHECK-NEXT:  [[A:%.+]] = and i16 %w, 15
; CHECK-NEXT:  [[B:%.+]] = shl i16 [[A]], 4
; CHECK-NEXT:  [[C:%.+]] = trunc i16 [[B]] to i8
; CHECK-NEXT:  %lane0 = ashr i8 [[C]], 4
; CHECK-NEXT:  [[D:%.+]] = and i16 %w, 240
; CHECK-NEXT:  [[E:%.+]] = trunc i16 [[D]] to i8
; CHECK-NEXT:  %lane1 = ashr i8 [[E]], 4
; CHECK-NEXT:  [[F:%.+]] = and i16 %w, 3840
; CHECK-NEXT:  [[G:%.+]] = lshr i16 [[F]], 4
; CHECK-NEXT:  [[H:%.+]] = trunc i16 [[G]] to i8
; CHECK-NEXT:  %lane2 = ashr i8 [[H]], 4
; CHECK-NEXT:  ret void
define void @extract(i16 %w) {
  %bits = trunc i16 %w to i12
  %v = bitcast i12 %bits to <3 x i4>
  %lane0 = extractelement <3 x i4> %v, i32 0
  %lane1 = extractelement <3 x i4> %v, i32 1
  %lane2 = extractelement <3 x i4> %v, i32 2
  ret void
}

; CHECK-LABEL: define i16 @unsigned_use(i16 %v)
; CHECK-NEXT:  [[A:%.+]] = lshr i16 %v, 4
; CHECK-NEXT:  %wide = and i16 [[A]], 15
; CHECK-NEXT:  ret i16 %wide
define i16 @unsigned_use(<3 x i4> %v) {
  %lane = extractelement <3 x i4> %v, i32 1
  %wide = zext i4 %lane to i16
  ret i16 %wide
}

; Both sides freeze before they are masked, and they merge with or.
; CHECK-LABEL: define i16 @insert(i16 %v, i8 %x)
; CHECK-NEXT:  [[V:%.+]] = freeze i16 %v
; CHECK-NEXT:  [[CLEARED:%.+]] = and i16 [[V]], -241
; CHECK-NEXT:  [[X:%.+]] = freeze i8 %x
; CHECK-NEXT:  [[WIDE:%.+]] = zext i8 [[X]] to i16
; CHECK-NEXT:  [[MASKED:%.+]] = and i16 [[WIDE]], 15
; CHECK-NEXT:  [[MOVED:%.+]] = shl i16 [[MASKED]], 4
; CHECK-NEXT:  %r = or i16 [[CLEARED]], [[MOVED]]
; CHECK-NEXT:  ret i16 %r
define <3 x i4> @insert(<3 x i4> %v, i4 %x) {
  %r = insertelement <3 x i4> %v, i4 %x, i32 1
  ret <3 x i4> %r
}

; CHECK-LABEL: define i16 @undefined_lanes_are_zero()
; CHECK-NEXT:  ret i16 80
define <3 x i4> @undefined_lanes_are_zero() {
  ret <3 x i4> <i4 poison, i4 5, i4 undef>
}
