; RUN: not igc-legalize %s -passes=flatten-block-access 2>&1 | filecheck %s


; CHECK: error: in @inner_stride: the innermost stride must be 1
define void @inner_stride(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 2, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @negative_stride: a stride must not be negative
define void @negative_stride(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 -960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @partial_rows: a leading stride must be a whole number of rows
define void @partial_rows(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 970, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @narrow: a row of 32 bytes is outside 64 to 2^24
define void @narrow(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 16, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @wide: a row of 16777220 bytes is outside 64 to 2^24
define void @wide(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 8388610, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @odd_width: a row of 66 bytes is not a multiple of 4
define void @odd_width(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 33, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @short_pitch: the pitch of 48 bytes is below the width
define void @short_pitch(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 24, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @long_pitch: the pitch of 2147483648 bytes does not fit an i32
define void @long_pitch(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 1073741824, i64 1073741824, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @odd_pitch: the pitch of 72 bytes is not a multiple of 16
define void @odd_pitch(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 720, i64 36, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @empty: every size must be at least 1
define void @empty(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 0, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @padded_extent: the surface has 16777220 rows, which is over 2^24
define void @padded_extent(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 2, i32 20, i32 32, i64 671088000, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @odd_column: the column offset must be a multiple of 4 bytes
define void @odd_column(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 -1)
  ret void
}

; CHECK: error: in @other_sub_group: @other_sub_group requires a sub-group size other than 16
define spir_kernel void @other_sub_group(ptr addrspace(1) %p) !intel_reqd_sub_group_size !{i32 32} {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

declare spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
