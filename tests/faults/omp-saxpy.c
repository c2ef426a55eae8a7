// OpenMP offload: pointers in initializers, a function's address, and calls to its run-time library.
void scale(int n, double a, double *x) {
#pragma omp target teams distribute parallel for map(tofrom: x[0:n])
  for (int i = 0; i < n; i++) x[i] = a * x[i] + 1;
}
