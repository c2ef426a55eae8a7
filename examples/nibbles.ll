define i8 @third_lane(i16 %w) {
  %bits = trunc i16 %w to i12
  %v = bitcast i12 %bits to <3 x i4>
  %lane = extractelement <3 x i4> %v, i32 2
  %r = sext i4 %lane to i8
  ret i8 %r
}
