// A global pointer to an array, in a struct's initializer.
global double steps[4] = {0.5, 1.5, 2.5, 3.5};
typedef struct { int n; global double *first; } table;
global table t = {4, steps};
kernel void k(global const double *in, global double *out) {
  size_t i = get_global_id(0); out[8*i] = t.first[i % t.n];
}
