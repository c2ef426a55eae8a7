; RUN: not igc-legalize %s -passes=flatten-block-access 2>&1 | filecheck %s


; CHECK: error: in @local_base: the base must be in address space 1
define void @local_base(ptr addrspace(3) %p) {
  call spir_func <4 x i16> @igc.block.load.v4i16.r3(ptr addrspace(3) %p, i32 4, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @variable_tile: the tile's size must be constant
define void @variable_tile(ptr addrspace(1) %p, i32 %h) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 %h, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @unlisted_load: the hardware cannot load 16 x 8 of i16
define void @unlisted_load(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 16, i32 8, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @unlisted_store: the hardware cannot store 16 x 16 of i16
define void @unlisted_store(ptr addrspace(1) %p) {
  call spir_func void @igc.block.store.v16i16.r3(<16 x i16> zeroinitializer, ptr addrspace(1) %p, i32 16, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @wrong_count: 16 lanes of <8 x i16> are not 4 x 16 elements
define void @wrong_count(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1) %p, i32 4, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @too_many: a lane holds a scalar, or 2, 4, 8 or 16 elements
define void @too_many(ptr addrspace(1) %p) {
  call spir_func <32 x i16> @igc.block.load.v32i16.r3(ptr addrspace(1) %p, i32 32, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @three_bytes: an element must be a number of 1, 2 or 4 bytes
define void @three_bytes(ptr addrspace(1) %p) {
  call spir_func <8 x i24> @igc.block.load.v8i24.r3(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @rank_one: the rank must be at least 2
define void @rank_one(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r1(ptr addrspace(1) %p, i32 8, i32 16, i32 32, i64 1, i32 0)
  ret void
}

; CHECK: error: in @wrong_rank: rank 4 takes a base, a tile, and 4 each
define void @wrong_rank(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.load.v8i16.r4(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

; CHECK: error: in @misnamed: the name must be igc.block.load
define void @misnamed(ptr addrspace(1) %p) {
  call spir_func <8 x i16> @igc.block.prefetch(ptr addrspace(1) %p, i32 8, i32 16, i32 3, i32 20, i32 32, i64 960, i64 40, i64 1, i32 0, i32 0, i32 0)
  ret void
}

declare spir_func <4 x i16> @igc.block.load.v4i16.r3(ptr addrspace(3), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func <8 x i16> @igc.block.load.v8i16.r3(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func void @igc.block.store.v16i16.r3(<16 x i16>, ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func <32 x i16> @igc.block.load.v32i16.r3(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func <8 x i24> @igc.block.load.v8i24.r3(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func <8 x i16> @igc.block.load.v8i16.r1(ptr addrspace(1), i32, i32, i32, i64, i32)
declare spir_func <8 x i16> @igc.block.load.v8i16.r4(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
declare spir_func <8 x i16> @igc.block.prefetch(ptr addrspace(1), i32, i32, i32, i32, i32, i64, i64, i64, i32, i32, i32)
