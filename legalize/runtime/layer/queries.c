// Answers for a program or a kernel as if the driver had built what the application gave.
#include "layer.h"

// No status of OpenCL's is positive.
#define NOT_OURS 1

static cl_uint references_to(cl_program program) {
  cl_uint count = 1;
  next->clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof count, &count, NULL);
  return count;
}

static cl_int from_the_record(const Record *record, cl_program_info name, size_t room, void *value,
                              size_t *written) {
  if (name == CL_PROGRAM_SOURCE && record->source.data)
    return answer(record->source.data, record->source.size + 1, room, value, written);
  if (name == CL_PROGRAM_IL && record->il.data)
    return answer(record->il.data, record->il.size, room, value, written);
  if (name == CL_PROGRAM_REFERENCE_COUNT) {  // less our own, and with those of the kernels
    cl_uint count = references_to(record->handle) - 1;
    if (record->shadow) count += references_to(record->shadow) - 1;
    return answer(&count, sizeof count, room, value, written);
  }
  bool is_of_kernels = name == CL_PROGRAM_NUM_KERNELS || name == CL_PROGRAM_KERNEL_NAMES;
  return is_of_kernels && record->reply.verdict ? CL_INVALID_PROGRAM_EXECUTABLE : NOT_OURS;
}

static cl_int program_info(cl_program handle, cl_program_info name, size_t room, void *value,
                           size_t *written) {
  lock();
  const Record *record = find(handle);
  cl_int status = record ? from_the_record(record, name, room, value, written) : NOT_OURS;
  unlock();
  if (status != NOT_OURS) return status;
  cl_program code = name == CL_PROGRAM_IL ? handle : code_of(handle);
  status = next->clGetProgramInfo(code ?: handle, name, room, value, written);
  done_with(code, handle);
  return status;
}

// Ours, and then the driver's.
static cl_int build_log(cl_program code, cl_device_id device, Bytes ours, size_t room, void *value,
                        size_t *written) {
  size_t size = 0;
  cl_int status = CL_SUCCESS;
  if (code) status = next->clGetProgramBuildInfo(code, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  if (status != CL_SUCCESS) return status;
  Bytes theirs = copied(NULL, size);
  if (!theirs.data) return CL_OUT_OF_HOST_MEMORY;
  if (size) next->clGetProgramBuildInfo(code, device, CL_PROGRAM_BUILD_LOG, size, theirs.data, NULL);
  theirs.size = strlen(theirs.data) + 1;
  status = answer_both(ours, theirs, room, value, written);
  free(theirs.data);
  return status;
}

static cl_int build_info(cl_program handle, cl_device_id device, cl_program_build_info name,
                         size_t room, void *value, size_t *written) {
  cl_int status = NOT_OURS;
  Bytes log = {0};
  lock();
  const Record *record = find(handle);
  bool was_built = record && record->options.data;
  if (name == CL_PROGRAM_BUILD_STATUS && record &&
      (record->is_building || (was_built && record->reply.verdict))) {
    cl_build_status state = record->is_building ? CL_BUILD_IN_PROGRESS : CL_BUILD_ERROR;
    status = answer(&state, sizeof state, room, value, written);
  } else if (name == CL_PROGRAM_BUILD_OPTIONS && was_built) {
    status = answer(record->options.data, record->options.size + 1, room, value, written);
  } else if (name == CL_PROGRAM_BUILD_LOG && was_built) {
    log = copied(record->reply.log.data, record->reply.log.size);
  }
  unlock();
  if (status != NOT_OURS) return status;
  cl_program code = code_of(handle);
  status = log.size ? build_log(code, device, log, room, value, written)
                    : next->clGetProgramBuildInfo(code ?: handle, device, name, room, value, written);
  done_with(code, handle);
  free(log.data);
  return status;
}

// SPIR-V lacks some of what source says of a kernel. kernel_facts.py writes the table.
static cl_int kernel_fact(cl_kernel kernel, cl_uint argument, cl_uint name, size_t room, void *value,
                          size_t *written) {
  cl_program program = NULL;
  size_t size = 0;
  next->clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof program, &program, NULL);
  next->clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, 0, NULL, &size);
  Bytes function = copied(NULL, size);
  if (function.size) next->clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, size, function.data, NULL);
  cl_int status = NOT_OURS;
  lock();
  const Record *record = function.size ? find(program) : NULL;
  const Bytes facts = record ? record->reply.kernel_facts : (Bytes){0};
  for (size_t at = 0; at < facts.size && status == NOT_OURS;) {
    struct {
      uint32_t argument, name, size;
    } head;
    memcpy(&head, facts.data + at, sizeof head);
    const char *owner = facts.data + at + sizeof head, *fact = owner + strlen(owner) + 1;
    if (head.argument == argument && head.name == name && !strcmp(owner, function.data))
      status = answer(fact, head.size, room, value, written);
    at = fact + head.size - facts.data;
  }
  unlock();
  free(function.data);
  return status;
}

static cl_int argument_info(cl_kernel kernel, cl_uint argument, cl_kernel_arg_info name, size_t room,
                            void *value, size_t *written) {
  cl_int status = kernel_fact(kernel, argument, name, room, value, written);
  if (status != NOT_OURS) return status;
  return next->clGetKernelArgInfo(kernel, argument, name, room, value, written);
}

static cl_int kernel_info(cl_kernel kernel, cl_kernel_info name, size_t room, void *value,
                          size_t *written) {
  cl_int status = NOT_OURS;
  if (name == CL_KERNEL_ATTRIBUTES) status = kernel_fact(kernel, 0, name, room, value, written);
  if (status != NOT_OURS) return status;
  status = next->clGetKernelInfo(kernel, name, room, value, written);
  if (status == CL_SUCCESS && name == CL_KERNEL_PROGRAM && value) {
    cl_program *program = value;
    lock();
    const Record *record = find(*program);
    if (record) *program = record->handle;
    unlock();
  }
  return status;
}

void serve_queries(cl_icd_dispatch *table) {
  table->clGetProgramInfo = program_info;
  table->clGetProgramBuildInfo = build_info;
  table->clGetKernelInfo = kernel_info;
  table->clGetKernelArgInfo = argument_info;
}
