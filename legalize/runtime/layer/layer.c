// What the loader calls.
#include "layer.h"

#define EXPORTED __attribute__((visibility("default")))

const cl_icd_dispatch *next;

Bytes copied(const void *data, size_t size) {
  char *copy = calloc(size + 1, 1);
  if (copy && data) memcpy(copy, data, size);
  return (Bytes){copy, copy ? size : 0};
}

cl_int answer_both(Bytes head, Bytes tail, size_t room, void *value, size_t *written) {
  if (value && room < head.size + tail.size) return CL_INVALID_VALUE;
  if (value && head.size) memcpy(value, head.data, head.size);
  if (value && tail.size) memcpy((char *)value + head.size, tail.data, tail.size);
  if (written) *written = head.size + tail.size;
  return CL_SUCCESS;
}

cl_int answer(const void *data, size_t size, size_t room, void *value, size_t *written) {
  return answer_both((Bytes){(char *)data, size}, (Bytes){0}, room, value, written);
}

EXPORTED cl_int clGetLayerInfo(cl_layer_info name, size_t room, void *value, size_t *written) {
  static const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (name == CL_LAYER_API_VERSION) return answer(&version, sizeof version, room, value, written);
  if (name == CL_LAYER_NAME) return answer("igc-run", sizeof "igc-run", room, value, written);
  return CL_INVALID_VALUE;
}

// The loader fills what we leave empty, so launching a kernel never passes through here.
static cl_icd_dispatch own;

static void set_up(void) {
  serve_devices(&own);
  serve_lifetimes(&own);
  serve_builds(&own);
  serve_queries(&own);
  pthread_atfork(lock, unlock, unlock);
  start_a_worker();  // which gets ready while the drivers load
}

static cl_int initialize(cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count,
                         const cl_icd_dispatch **table) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;  // a process may have two loaders
  const cl_uint known = sizeof own / sizeof(void *);
  const cl_uint needed = offsetof(cl_icd_dispatch, clCreateProgramWithIL) / sizeof(void *) + 1;
  if (!target || !own_count || !table || count < needed) return CL_INVALID_VALUE;
  next = target;
  pthread_once(&once, set_up);
  *own_count = count < known ? count : known;
  *table = &own;
  return CL_SUCCESS;
}

EXPORTED cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count,
                            const cl_icd_dispatch **table) {
  return initialize(count, target, own_count, table);
}

// ocl-icd 2.3.5 rejects a layer without this.
EXPORTED cl_int clInitLayerWithProperties(cl_uint count, const cl_icd_dispatch *target,
                                          cl_uint *own_count, const cl_icd_dispatch **table,
                                          const cl_properties *properties) {
  (void)properties;
  return initialize(count, target, own_count, table);
}
