void gather(int *restrict out, const int *restrict in) {
#pragma clang loop vectorize_width(8) interleave_count(1)
  for (int i = 0; i < 32; i++)
    if (in[i] & 1) out[i] = in[32 + (in[i] >> 1 & 31)];
}

void scatter(int *restrict out, const int *restrict in) {
#pragma clang loop vectorize_width(8) interleave_count(1)
  for (int i = 0; i < 32; i++)
    if (in[i] > 0) out[in[i] & 63] = in[32 + i];
}
