typedef unsigned _BitInt(128) u128;
typedef unsigned _BitInt(24) u24;

kernel void modular(global ulong *io) {
  global ulong *row = io + 4 * get_global_id(0);
  u128 product = (u128)row[0] * row[1];
  row[3] = product % (row[2] | 1);
  row[2] = product >> 64;
  row[1] = as_uint((float)product);
}

kernel void arguments(global ulong *out, u24 a, _BitInt(4) b, u128 c) {
  out[0] = a * a;
  out[1] = b;
  out[2] = c >> 70;
}
