; One step of a 128-bit linear congruential generator, whose halves are folded into the draw.
target triple = "spirv64"

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i64 @_Z6mul_himm(i64, i64)

define spir_kernel void @illegal(ptr addrspace(1) %states, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr [2 x i64], ptr addrspace(1) %states, i64 %i
  %old = load i128, ptr addrspace(1) %at, align 16
  %scaled = mul i128 %old, u0x2360ED051FC65DA44385DF649FCCF645
  %new = add i128 %scaled, 1
  store i128 %new, ptr addrspace(1) %at, align 16
  %upper = lshr i128 %new, 64
  %folded = xor i128 %new, %upper
  %draw = trunc i128 %folded to i64
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %i
  store i64 %draw, ptr addrspace(1) %to
  ret void
}

define spir_kernel void @legal(ptr addrspace(1) %states, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr [2 x i64], ptr addrspace(1) %states, i64 %i
  %at.high = getelementptr i64, ptr addrspace(1) %at, i32 1
  %low = load i64, ptr addrspace(1) %at, align 16
  %high = load i64, ptr addrspace(1) %at.high
  %spill = call spir_func i64 @_Z6mul_himm(i64 %low, i64 u0x4385DF649FCCF645)
  %cross1 = mul i64 %low, u0x2360ED051FC65DA4
  %cross2 = mul i64 %high, u0x4385DF649FCCF645
  %cross = add i64 %cross1, %cross2
  %scaled.high = add i64 %spill, %cross
  %scaled.low = mul i64 %low, u0x4385DF649FCCF645
  %new.low = add i64 %scaled.low, 1
  %wrapped = icmp eq i64 %new.low, 0
  %carry = zext i1 %wrapped to i64
  %new.high = add i64 %scaled.high, %carry
  store i64 %new.low, ptr addrspace(1) %at, align 16
  store i64 %new.high, ptr addrspace(1) %at.high
  %draw = xor i64 %new.low, %new.high
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %i
  store i64 %draw, ptr addrspace(1) %to
  ret void
}
