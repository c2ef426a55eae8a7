// An application for the layer's tests. Its first argument names what it does.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HOLDS(condition) \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(9)))
#define WORKS(call) HOLDS((call) == CL_SUCCESS)
#define TENTH "kernel void k(global double *p) { *p *= 0.1; }"

static cl_platform_id platform;
static cl_device_id devices[2];
static cl_uint device_count;
static cl_context context;
static _Thread_local char text[1 << 16];

static cl_program from_source(const char *source) {
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  HOLDS(program);
  return program;
}

static char *read_file(const char *path, size_t *size) {
  static char data[1 << 22];
  FILE *file = fopen(path, "rb");
  HOLDS(file);
  data[*size = fread(data, 1, sizeof data - 1, file)] = 0;
  fclose(file);
  return data;
}

static cl_program from_file(const char *path) {
  size_t size;
  const char *data = read_file(path, &size);
  if (!strstr(path, ".spv")) return from_source(data);
  cl_program program = clCreateProgramWithIL(context, data, size, NULL);
  HOLDS(program);
  return program;
}

// What the kernel k makes of the double 3.
static double launched(cl_kernel kernel, cl_device_id device) {
  double value = 3;
  size_t one = 1;
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof value, &value, NULL);
  WORKS(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  WORKS(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL));
  WORKS(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof value, &value, 0, NULL, NULL));
  WORKS(clReleaseMemObject(buffer) | clReleaseCommandQueue(queue));
  return value;
}

static double result_on(cl_program program, cl_device_id device) {
  cl_kernel kernel = clCreateKernel(program, "k", NULL);
  HOLDS(kernel);
  double value = launched(kernel, device);
  WORKS(clReleaseKernel(kernel));
  return value;
}

static double result(cl_program program) { return result_on(program, devices[0]); }

static cl_int build(cl_program program, const char *options) {
  return clBuildProgram(program, 0, NULL, options, NULL, NULL);
}

static void *of_build(cl_program program, cl_program_build_info name) {
  WORKS(clGetProgramBuildInfo(program, devices[0], name, sizeof text, text, NULL));
  return text;
}

static void *of_program(cl_program program, cl_program_info name) {
  WORKS(clGetProgramInfo(program, name, sizeof text, text, NULL));
  return text;
}

static void *of_argument(cl_kernel kernel, cl_uint at, cl_kernel_arg_info name) {
  WORKS(clGetKernelArgInfo(kernel, at, name, sizeof text, text, NULL));
  return text;
}

static cl_ulong number(const void *data, size_t size) {
  cl_ulong value = 0;
  return memcpy(&value, data, size), value;
}
#define NUMBER(type, data) ((type)number(data, sizeof(type)))

// Prints the result, or else the status and the log.
static void run(const char *path, const char *options) {
  cl_program program = from_file(path);
  cl_int status = build(program, options);
  if (status) printf("status %d\n%s", status, (char *)of_build(program, CL_PROGRAM_BUILD_LOG));
  else printf("%.17g\n", result(program));
  WORKS(clReleaseProgram(program));
}

static void device(void) {
  size_t size, again;
  cl_name_version list[256];
  WORKS(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS, 0, NULL, &size));
  WORKS(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS, size, text, &again));
  HOLDS(size == again && strlen(text) + 1 == size);
  HOLDS(clGetDeviceInfo(devices[0], CL_DEVICE_EXTENSIONS, size - 1, text, NULL) == CL_INVALID_VALUE);
  for (char *at = text; (at = strstr(at, "cl_khr_fp64")); at++) puts("cl_khr_fp64");
  const cl_device_info lists[] = {CL_DEVICE_EXTENSIONS_WITH_VERSION, CL_DEVICE_OPENCL_C_FEATURES};
  for (int i = 0; i < 2; i++) {
    WORKS(clGetDeviceInfo(devices[0], lists[i], sizeof list, list, &size));
    for (size_t at = 0; at < size / sizeof *list; at++)
      if (!strcmp(list[at].name, i ? "__opencl_c_fp64" : "cl_khr_fp64")) puts(list[at].name);
  }
  cl_uint native, preferred;
  cl_device_fp_config config;
  WORKS(clGetDeviceInfo(devices[0], CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, 4, &native, NULL));
  WORKS(clGetDeviceInfo(devices[0], CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, 4, &preferred, NULL));
  WORKS(clGetDeviceInfo(devices[0], CL_DEVICE_DOUBLE_FP_CONFIG, 8, &config, NULL));
  printf("%u %u %#lx\n", native, preferred, (unsigned long)config);
}

static void queries(void) {
  const char *pieces[] = {"typedef double real; kernel __attribute__((reqd_work_group_size(1,1,1)))###",
                          " void k(global const real *restrict p) { *(global real *)p *= SCALE; }"
                          "kernel void other(local uint *x, double y) {}"};
  const size_t sizes[] = {strlen(pieces[0]) - 3, 0};
  const char *options = "-D SCALE=0.1 -cl-kernel-arg-info";
  cl_program program = clCreateProgramWithSource(context, 2, pieces, sizes, NULL);
  HOLDS(NUMBER(cl_int, of_build(program, CL_PROGRAM_BUILD_STATUS)) == CL_BUILD_NONE);
  HOLDS(!clCreateKernel(program, "k", NULL));
  WORKS(build(program, options));
  HOLDS(NUMBER(cl_int, of_build(program, CL_PROGRAM_BUILD_STATUS)) == CL_BUILD_SUCCESS);
  HOLDS(!strcmp(of_build(program, CL_PROGRAM_BUILD_OPTIONS), options));
  HOLDS(strstr(of_program(program, CL_PROGRAM_SOURCE), "(1,1,1))) void k("));
  HOLDS(NUMBER(size_t, of_program(program, CL_PROGRAM_NUM_KERNELS)) == 2);
  HOLDS(strstr(of_program(program, CL_PROGRAM_KERNEL_NAMES), "other"));
  HOLDS(NUMBER(cl_uint, of_program(program, CL_PROGRAM_REFERENCE_COUNT)) == 1);
  WORKS(clRetainProgram(program));
  HOLDS(NUMBER(cl_uint, of_program(program, CL_PROGRAM_REFERENCE_COUNT)) == 2);
  WORKS(clReleaseProgram(program));

  cl_kernel both[2], kernel = clCreateKernel(program, "k", NULL);
  WORKS(clCreateKernelsInProgram(program, 2, both, NULL));
  WORKS(clReleaseKernel(both[0]) | clReleaseKernel(both[1]));
  HOLDS(!strcmp(of_argument(kernel, 0, CL_KERNEL_ARG_NAME), "p"));
  HOLDS(!strcmp(of_argument(kernel, 0, CL_KERNEL_ARG_TYPE_NAME), "real*"));
  HOLDS(NUMBER(cl_ulong, of_argument(kernel, 0, CL_KERNEL_ARG_TYPE_QUALIFIER)) ==
        (CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT));
  HOLDS(NUMBER(cl_uint, of_argument(kernel, 0, CL_KERNEL_ARG_ADDRESS_QUALIFIER)) == CL_KERNEL_ARG_ADDRESS_GLOBAL);
  HOLDS(NUMBER(cl_uint, of_argument(kernel, 0, CL_KERNEL_ARG_ACCESS_QUALIFIER)) == CL_KERNEL_ARG_ACCESS_NONE);
  HOLDS(clGetKernelArgInfo(kernel, 1, CL_KERNEL_ARG_NAME, sizeof text, text, NULL) < 0);
  WORKS(clGetKernelInfo(kernel, CL_KERNEL_ATTRIBUTES, sizeof text, text, NULL));
  HOLDS(!strcmp(text, "reqd_work_group_size(1,1,1)"));
  HOLDS(build(program, options) == CL_INVALID_OPERATION);

  // A kernel keeps its program, and so does the kernel's clone.
  cl_program again;
  cl_kernel clone = clCloneKernel(kernel, NULL);
  WORKS(clRetainKernel(kernel) | clReleaseProgram(program));
  WORKS(clReleaseKernel(kernel) | clReleaseKernel(kernel));
  WORKS(clGetKernelInfo(clone, CL_KERNEL_PROGRAM, sizeof again, &again, NULL));
  HOLDS(again == program && launched(clone, devices[0]) == 3 * 0.1);
  WORKS(clRetainProgram(program) | clReleaseKernel(clone));
  HOLDS(result(program) == 3 * 0.1);
  WORKS(clReleaseProgram(program));
}

static void count_call(cl_program program, void *calls) {
  cl_int status = NUMBER(cl_int, of_build(program, CL_PROGRAM_BUILD_STATUS));
  ((cl_program *)calls)[status == CL_BUILD_SUCCESS ? 0 : 1] = program;
}

static void rebuilds(void) {
  cl_program called[2] = {0}, program = from_source("kernel void k(global T *p) { *p = V; }");
  WORKS(clBuildProgram(program, 0, NULL, "-DT=double -DV=0.1", count_call, called));
  HOLDS(called[0] == program && !called[1] && result(program) == 0.1);
  WORKS(build(program, "-DT=long -DV=0"));
  HOLDS(result(program) == 0);

  cl_int status = clBuildProgram(program, 0, NULL, "-DT=double -DV=nothing", count_call, called);
  HOLDS(status == CL_BUILD_PROGRAM_FAILURE && called[1] == program);
  HOLDS(strstr(of_build(program, CL_PROGRAM_BUILD_LOG), "undeclared identifier 'nothing'"));
  HOLDS(!clCreateKernel(program, "k", &status) && status == CL_INVALID_PROGRAM_EXECUTABLE);
  HOLDS(build(program, "-DT=double -D") == CL_INVALID_BUILD_OPTIONS);
  HOLDS(clBuildProgram(program, 1, NULL, "", NULL, NULL) == CL_INVALID_VALUE);
  WORKS(build(program, "-DT=double -DV=0.7"));
  HOLDS(result(program) == 0.7);

  size_t size = NUMBER(size_t, of_program(program, CL_PROGRAM_BINARY_SIZES));
  unsigned char *binaries[2] = {malloc(size), malloc(size)};
  WORKS(clGetProgramInfo(program, CL_PROGRAM_BINARIES, device_count * sizeof *binaries, binaries, NULL));
  cl_program loaded =
      clCreateProgramWithBinary(context, 1, devices, &size, (const unsigned char **)binaries, NULL, NULL);
  WORKS(build(loaded, "-DT=double -DV=0.7"));
  HOLDS(result(loaded) == 0.7);
  WORKS(clReleaseProgram(loaded) | clReleaseProgram(program));
  free(binaries[0]);
  free(binaries[1]);
}

static void links(void) {
  const char *name = "inner/scale.h";
  cl_program called[2] = {0}, header = from_source("#define SCALE 0.1\ndouble scaled(double);");
  cl_program parts[] = {
      from_source("#include \"inner/scale.h\"\ndouble scaled(double x) { return x * SCALE; }"),
      from_source("#include <inner/scale.h>\nint twice(int);\n"
                  "kernel void k(global double *out) { *out = scaled(twice(*out)); }"),
      from_source("int twice(int x) { return 2 * x; }"),
  };
  cl_int status;
  HOLDS(clCompileProgram(parts[0], 0, NULL, "", 0, NULL, NULL, NULL, NULL) == CL_COMPILE_PROGRAM_FAILURE);
  HOLDS(!clLinkProgram(context, 0, NULL, "", 1, parts, NULL, NULL, &status) && status == CL_INVALID_OPERATION);
  for (int i = 0; i < 3; i++) WORKS(clCompileProgram(parts[i], 0, NULL, "", 1, &header, &name, NULL, NULL));
  cl_program linked = clLinkProgram(context, 0, NULL, "", 3, parts, count_call, called, &status);
  for (int i = 0; i < 3; i++) WORKS(clReleaseProgram(parts[i]));
  HOLDS(status == CL_SUCCESS && called[0] == linked && result(linked) == 6 * 0.1);
  cl_kernel kernel = clCreateKernel(linked, "k", NULL);
  HOLDS(!strcmp(of_argument(kernel, 0, CL_KERNEL_ARG_NAME), "out"));
  WORKS(clReleaseKernel(kernel) | clReleaseProgram(linked));

  cl_program escaping = from_source("double x(void) { return 1; }");
  name = "../outside.h";
  HOLDS(clCompileProgram(escaping, 0, NULL, "", 1, &header, &name, NULL, NULL) == CL_COMPILE_PROGRAM_FAILURE);
  WORKS(clReleaseProgram(escaping) | clReleaseProgram(header));
}

// The kernel multiplies by the specialization constant 7.
static void specializes(const char *path) {
  size_t size, given;
  const char *data = read_file(path, &size);
  __typeof__(&clCreateProgramWithIL) create =
      clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR");
  cl_program program = (create ? create : clCreateProgramWithIL)(context, data, size, NULL);
  const double factor = 0.7;
  WORKS(clSetProgramSpecializationConstant(program, 7, sizeof factor, &factor));
  WORKS(build(program, ""));
  WORKS(clGetProgramInfo(program, CL_PROGRAM_IL, sizeof text, text, &given));
  HOLDS(given == size && !memcmp(text, data, size) && result(program) == 3 * factor);
  WORKS(clReleaseProgram(program));
}

static void two_devices(void) {
  cl_program program = from_source(TENTH);
  HOLDS(device_count == 2);
  WORKS(build(program, ""));
  HOLDS(result_on(program, devices[0]) == 3 * 0.1 && result_on(program, devices[1]) == 3 * 0.1);
  WORKS(clReleaseProgram(program));
}

static void *in_a_thread(void *argument) {
  char options[32];
  sprintf(options, "-DN=%ld", (long)argument);
  cl_program program = from_source("kernel void k(global double *p) { *p /= N; }");
  WORKS(build(program, options));
  HOLDS(result(program) == 3.0 / (long)argument);
  WORKS(clReleaseProgram(program));
  return NULL;
}

static void threads(void) {
  pthread_t all[3];
  for (long i = 0; i < 3; i++) pthread_create(all + i, NULL, in_a_thread, (void *)(7 + i / 2));
  for (int i = 0; i < 3; i++) pthread_join(all[i], NULL);
  alarm(20);  // no worker is a child for us to wait for
  while (wait(NULL) > 0) continue;
  HOLDS(errno == ECHILD);
}

// As after a daemon has closed every file, and opened others.
static void reuses_descriptors(void) {
  int worker, file = open("/dev/null", O_WRONLY);
  HOLDS(sscanf(getenv("IGC_RUN_READY"), "%*d %d", &worker) == 1 && dup2(file, worker) == worker);
  in_a_thread((void *)7);
  HOLDS(write(worker, "", 1) == 1);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

// In milliseconds.
static void time_build(const char *path) {
  double start = now();
  WORKS(build(from_file(path), ""));
  printf("%.2f\n", now() - start);
}

// In microseconds for each.
static void time_launches(const char *path) {
  enum { LAUNCHES = 50000 };
  cl_program program = from_file(path);
  WORKS(build(program, ""));
  size_t one = 1;
  cl_kernel kernel = clCreateKernel(program, "k", NULL);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, devices[0], NULL, NULL);
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof text, text, NULL);
  double start = now();
  for (int i = 0; i < LAUNCHES; i++) {
    WORKS(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    WORKS(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &one, &one, 0, NULL, NULL));
  }
  WORKS(clFinish(queue));
  printf("%.2f\n", (now() - start) * 1e3 / LAUNCHES);
}

int main(int count, char **arguments) {
  WORKS(clGetPlatformIDs(1, &platform, NULL));
  WORKS(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, &device_count));
  HOLDS(context = clCreateContext(NULL, device_count, devices, NULL, NULL, NULL));
  for (char **word = arguments + 1; word < arguments + count; word++) {
    if (!strcmp(*word, "run")) run(word[1], word[2]), word += 2;
    else if (!strcmp(*word, "specializes")) specializes(*++word);
    else if (!strcmp(*word, "time-build")) time_build(*++word);
    else if (!strcmp(*word, "time-launches")) time_launches(*++word);
    else if (!strcmp(*word, "pause")) HOLDS(!fflush(stdout) && getchar() == '\n');
    else if (!strcmp(*word, "device")) device();
    else if (!strcmp(*word, "queries")) queries();
    else if (!strcmp(*word, "rebuilds")) rebuilds();
    else if (!strcmp(*word, "links")) links();
    else if (!strcmp(*word, "two-devices")) two_devices();
    else if (!strcmp(*word, "threads")) threads();
    else if (!strcmp(*word, "reuses-descriptors")) reuses_descriptors();
    else HOLDS(!"a known word");
  }
  return clReleaseContext(context);
}
