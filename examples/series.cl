// Ordinary OpenCL C. The optimizer replaces each loop by a formula over i33 or i65.
kernel void sum32(global uint *io) {
  uint total = 0;
  for (uint i = 0; i < io[0]; i++) total += i;
  io[0] = total;
}

kernel void squares64(global ulong *io) {
  ulong total = 0;
  for (ulong i = 0; i < io[0]; i++) total += i * i;
  io[0] = total;
}
