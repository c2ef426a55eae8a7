#include <sycl/sycl.hpp>

SYCL_EXTERNAL double term(int n) { return 1.0 / n / n; }
