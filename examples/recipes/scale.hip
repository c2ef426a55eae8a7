// Device code that needs no HIP headers: these two lines stand in for them.
#define __global__ __attribute__((global))
__attribute__((device)) unsigned long get_global_id(unsigned);

extern "C" __global__ void scale(double *real, unsigned long *whole, unsigned long by) {
  unsigned long i = get_global_id(0);
  real[i] /= by;
  whole[i] = (unsigned _BitInt(128))whole[i] * by >> 64;
}
