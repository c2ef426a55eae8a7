// Keeps a record for as long as the application holds its program or one of its kernels.
#include "layer.h"

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static Record *records;

void lock(void) { pthread_mutex_lock(&mutex); }
void unlock(void) { pthread_mutex_unlock(&mutex); }

Record *find(cl_program program) {
  Record *record = program ? records : NULL;
  while (record && record->handle != program && record->shadow != program) record = record->following;
  return record;
}

static void clear(Record *record) {
  if (record->shadow) next->clReleaseProgram(record->shadow);
  next->clReleaseProgram(record->handle);
  free(record->source.data);
  free(record->il.data);
  free(record->options.data);
  free_reply(&record->reply);
}

cl_program remember(Record contents, cl_int *status) {
  Record *record = malloc(sizeof *record);
  if (!record) {
    clear(&contents);
    if (status) *status = CL_OUT_OF_HOST_MEMORY;
    return NULL;
  }
  next->clRetainProgram(contents.handle);
  *record = contents;
  record->references = 1;
  lock();
  record->following = records;
  records = record;
  unlock();
  return contents.handle;
}

static void count(cl_program program, int references, int kernels) {
  lock();
  Record *record = find(program);
  bool is_last = false;
  if (record) {
    record->references += references;
    record->kernels += kernels;
    is_last = !record->references && !record->kernels;
  }
  for (Record **link = &records; is_last && *link; link = &(*link)->following)
    if (*link == record) {
      *link = record->following;
      break;
    }
  unlock();
  if (is_last) {  // not under the lock, since the driver may call the application back
    clear(record);
    free(record);
  }
}

cl_program code_of(cl_program handle) {
  lock();
  Record *record = find(handle);
  cl_program code = !record ? handle : record->reply.verdict ? NULL : record->shadow ?: handle;
  if (code && code != handle) next->clRetainProgram(code);
  unlock();
  return code;
}

void done_with(cl_program code, cl_program handle) {
  if (code && code != handle) next->clReleaseProgram(code);
}

static cl_int retain_program(cl_program program) {
  cl_int status = next->clRetainProgram(program);
  if (status == CL_SUCCESS) count(program, 1, 0);
  return status;
}

static cl_int release_program(cl_program program) {
  // Once a program without a record is gone, another thread's may get its address.
  lock();
  bool is_recorded = find(program);
  unlock();
  cl_int status = next->clReleaseProgram(program);
  if (is_recorded && status == CL_SUCCESS) count(program, -1, 0);
  return status;
}

static cl_program program_of(cl_kernel kernel) {
  cl_program program = NULL;
  next->clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL);
  return program;
}

static cl_kernel create_kernel(cl_program handle, const char *name, cl_int *status) {
  cl_program code = code_of(handle);
  if (handle && !code) {
    if (status) *status = CL_INVALID_PROGRAM_EXECUTABLE;
    return NULL;
  }
  cl_kernel kernel = next->clCreateKernel(code, name, status);
  if (kernel) count(handle, 0, 1);
  done_with(code, handle);
  return kernel;
}

static cl_int create_kernels(cl_program handle, cl_uint room, cl_kernel *kernels, cl_uint *written) {
  cl_program code = code_of(handle);
  if (handle && !code) return CL_INVALID_PROGRAM_EXECUTABLE;
  cl_uint made = 0;
  cl_int status = next->clCreateKernelsInProgram(code, room, kernels, &made);
  if (status == CL_SUCCESS && kernels) count(handle, 0, made);
  if (status == CL_SUCCESS && written) *written = made;
  done_with(code, handle);
  return status;
}

static cl_kernel clone_kernel(cl_kernel kernel, cl_int *status) {
  cl_kernel clone = next->clCloneKernel(kernel, status);
  if (clone) count(program_of(clone), 0, 1);
  return clone;
}

static cl_int retain_kernel(cl_kernel kernel) {
  cl_int status = next->clRetainKernel(kernel);
  if (status == CL_SUCCESS) count(program_of(kernel), 0, 1);
  return status;
}

static cl_int release_kernel(cl_kernel kernel) {
  cl_program program = program_of(kernel);
  lock();
  bool is_recorded = find(program);
  unlock();
  cl_int status = next->clReleaseKernel(kernel);
  if (is_recorded && status == CL_SUCCESS) count(program, 0, -1);
  return status;
}

void serve_lifetimes(cl_icd_dispatch *table) {
  table->clRetainProgram = retain_program;
  table->clReleaseProgram = release_program;
  table->clCreateKernel = create_kernel;
  table->clCreateKernelsInProgram = create_kernels;
  table->clCloneKernel = clone_kernel;
  table->clRetainKernel = retain_kernel;
  table->clReleaseKernel = release_kernel;
}
