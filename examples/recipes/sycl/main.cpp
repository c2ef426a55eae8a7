#include <cstdio>
#include <sycl/sycl.hpp>

// In terms.cpp.
SYCL_EXTERNAL double term(int n);

int main() {
  sycl::queue queue;
  double *sum = sycl::malloc_shared<double>(1, queue);
  *sum = 0;
  queue.parallel_for(sycl::range<1>(1000), sycl::reduction(sum, std::plus<>()),
                     [](sycl::id<1> i, auto &total) { total += term(i + 1); }).wait();
  std::printf("%.12f\n", *sum);
  sycl::free(sum, queue);
}
