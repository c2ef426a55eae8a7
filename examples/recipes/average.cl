// Written for a driver's compiler, as most OpenCL C is. docs/recipes.md has the flags it needs.
#if __OPENCL_VERSION__ < 120
#error "OpenCL 1.2 or later is needed"
#endif

#ifdef cl_khr_fp64
typedef double real;
#else
typedef float real;
#endif

inline __attribute__((noinline)) real middle(real a, real b) { return (a + b) * 0.5; }

kernel void average(global float *io, global uint *precision) {
  io[0] = middle(io[0], io[1]);
  *precision = 8 * sizeof(real);
}
