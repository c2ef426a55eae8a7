// Which devices we serve, and what they then report.
#include "layer.h"

// From cl_khr_spirv_queries, which older headers lack.
#define DEVICE_SPIRV_CAPABILITIES 0x12BB
#define CAPABILITY_FLOAT64 10

// Empty if the device does not say.
static Bytes asked(cl_device_id device, cl_device_info name) {
  size_t size = 0;
  if (next->clGetDeviceInfo(device, name, 0, NULL, &size) != CL_SUCCESS) return (Bytes){0};
  Bytes value = copied(NULL, size);
  if (value.size) next->clGetDeviceInfo(device, name, size, value.data, NULL);
  return value;
}

// Whether it lacks double, and has clCreateProgramWithIL for SPIR-V.
static bool is_served(cl_device_id device) {
  cl_device_fp_config doubles = 0;
  next->clGetDeviceInfo(device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, NULL);
  if (doubles) return false;
  Bytes languages = asked(device, CL_DEVICE_IL_VERSION), version = asked(device, CL_DEVICE_VERSION);
  bool takes_spirv = languages.data && strstr(languages.data, "SPIR-V") && version.data &&
                     strcmp(version.data, "OpenCL 2.1") >= 0;
  free(languages.data);
  free(version.data);
  return takes_spirv;
}

static cl_int device_info(cl_device_id device, cl_device_info name, size_t room, void *value,
                          size_t *written) {
  static const cl_device_fp_config arithmetic = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_FMA |
                                                CL_FP_ROUND_TO_NEAREST | CL_FP_ROUND_TO_ZERO |
                                                CL_FP_ROUND_TO_INF | CL_FP_SOFT_FLOAT;
  static const cl_uint width = 1, capability = CAPABILITY_FLOAT64;
  static const char word[] = " cl_khr_fp64";
  static const cl_name_version extension = {CL_MAKE_VERSION(1, 0, 0), "cl_khr_fp64"};
  static const cl_name_version feature = {CL_MAKE_VERSION(3, 0, 0), "__opencl_c_fp64"};
#define CLAIM(name, value, is_added) {name, {(char *)&value, sizeof value}, is_added}
  static const struct {
    cl_device_info name;
    Bytes value;
    bool is_added;
  } claims[] = {
      CLAIM(CL_DEVICE_DOUBLE_FP_CONFIG, arithmetic, false),
      CLAIM(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, width, false),
      CLAIM(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, width, false),
      CLAIM(CL_DEVICE_EXTENSIONS, word, true),
      CLAIM(CL_DEVICE_EXTENSIONS_WITH_VERSION, extension, true),
      CLAIM(CL_DEVICE_OPENCL_C_FEATURES, feature, true),
      CLAIM(DEVICE_SPIRV_CAPABILITIES, capability, true),
  };
  for (size_t i = 0; i < COUNT(claims); i++) {
    if (claims[i].name != name || !is_served(device)) continue;
    Bytes own = claims[i].is_added ? asked(device, name) : (Bytes){0};
    if (claims[i].is_added && !own.data) break;
    if (name == CL_DEVICE_EXTENSIONS) {
      own.size = strlen(own.data);
      while (own.size && own.data[own.size - 1] == ' ') own.size--;
    }
    cl_int status = answer_both(own, claims[i].value, room, value, written);
    free(own.data);
    return status;
  }
  return next->clGetDeviceInfo(device, name, room, value, written);
}

static void describe(cl_device_id device, Request *request) {
  static const struct {
    const char *field;
    cl_device_info name;
  } facts[] = {
      {"version", CL_DEVICE_VERSION},           {"vendor", CL_DEVICE_VENDOR_ID},
      {"type", CL_DEVICE_TYPE},                 {"address_bits", CL_DEVICE_ADDRESS_BITS},
      {"images", CL_DEVICE_IMAGE_SUPPORT},      {"languages", CL_DEVICE_IL_VERSION},
      {"extensions", CL_DEVICE_EXTENSIONS},     {"features", CL_DEVICE_OPENCL_C_FEATURES},
  };
  for (size_t i = 0; i < COUNT(facts); i++) {
    Bytes value = asked(device, facts[i].name);
    put(request, facts[i].field, value.data, value.size);
    free(value.data);
  }
}

static Bytes devices_of(cl_context context) {
  size_t size = 0;
  next->clGetContextInfo(context, CL_CONTEXT_DEVICES, 0, NULL, &size);
  Bytes devices = copied(NULL, size);
  if (devices.size) next->clGetContextInfo(context, CL_CONTEXT_DEVICES, size, devices.data, NULL);
  return devices;
}

bool describe_devices(cl_context context, Request *request) {
  Bytes list = devices_of(context);
  const cl_device_id *devices = (cl_device_id *)list.data;
  bool any = false;
  for (size_t i = 0; i < list.size / sizeof *devices; i++) {
    if (!is_served(devices[i])) continue;
    any = true;
    if (request) describe(devices[i], request);
  }
  free(list.data);
  return any;
}

cl_platform_id platform_of(cl_context context) {
  Bytes list = devices_of(context);
  cl_platform_id platform = NULL;
  if (list.size) {
    cl_device_id first = *(cl_device_id *)list.data;
    next->clGetDeviceInfo(first, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
  }
  free(list.data);
  return platform;
}

void serve_devices(cl_icd_dispatch *table) { table->clGetDeviceInfo = device_info; }
