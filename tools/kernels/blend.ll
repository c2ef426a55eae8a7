; The mean of two packed 24-bit pixels, channel by channel.
target triple = "spirv64"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @illegal(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.at = getelementptr [3 x i8], ptr addrspace(1) %in, i64 %i
  %y.at = getelementptr [3 x i8], ptr addrspace(1) %out, i64 %i
  %x = load i24, ptr addrspace(1) %x.at, align 1
  %y = load i24, ptr addrspace(1) %y.at, align 1
  %both = and i24 %x, %y
  %either = xor i24 %x, %y
  %half = lshr i24 %either, 1
  %within = and i24 %half, u0x7F7F7F
  %mean = add i24 %both, %within
  store i24 %mean, ptr addrspace(1) %y.at, align 1
  ret void
}

define spir_kernel void @legal(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.at = getelementptr [3 x i8], ptr addrspace(1) %in, i64 %i
  %y.at = getelementptr [3 x i8], ptr addrspace(1) %out, i64 %i
  %x.blue.at = getelementptr i8, ptr addrspace(1) %x.at, i32 2
  %x.pair = load i16, ptr addrspace(1) %x.at, align 1
  %x.blue = load i8, ptr addrspace(1) %x.blue.at
  %x.low = zext i16 %x.pair to i32
  %x.byte = zext i8 %x.blue to i32
  %x.high = shl i32 %x.byte, 16
  %x = or i32 %x.low, %x.high
  %y.blue.at = getelementptr i8, ptr addrspace(1) %y.at, i32 2
  %y.pair = load i16, ptr addrspace(1) %y.at, align 1
  %y.blue = load i8, ptr addrspace(1) %y.blue.at
  %y.low = zext i16 %y.pair to i32
  %y.byte = zext i8 %y.blue to i32
  %y.high = shl i32 %y.byte, 16
  %y = or i32 %y.low, %y.high
  %both = and i32 %x, %y
  %either = xor i32 %x, %y
  %half = lshr i32 %either, 1
  %within = and i32 %half, u0x7F7F7F
  %mean = add i32 %both, %within
  %pair = trunc i32 %mean to i16
  %top = lshr i32 %mean, 16
  %blue = trunc i32 %top to i8
  store i16 %pair, ptr addrspace(1) %y.at, align 1
  store i8 %blue, ptr addrspace(1) %y.blue.at
  ret void
}
