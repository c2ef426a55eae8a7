// Intel's Arc A-series and Xe-LP GPUs have no double, so their driver does not build this.
kernel void decay(global double *amount, double rate, double time) {
  size_t i = get_global_id(0);
  amount[i] *= exp(-rate * time);
}
