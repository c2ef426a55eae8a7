// Creates, builds and links programs.
//
// SPIR-V is rewritten when its program is created, so the application's handle holds our code.
// Source waits for the options of a build, and then gets a shadow.
#include "layer.h"

typedef void(CL_CALLBACK *Notify)(cl_program, void *);
typedef cl_program (*CreateWithIl)(cl_context, const void *, size_t, cl_int *);

// The arguments of clBuildProgram or clCompileProgram.
typedef struct {
  bool only_compiles;
  cl_uint device_count, header_count;
  const cl_device_id *devices;
  const char *options, **header_names;
  const cl_program *headers;
  Notify notify;
  void *user_data;
} Build;

static const char REJECTED[] = "igc-run: error: the driver does not take our SPIR-V\n"
                               "hint: name the device with --mcpu, and report this with --keep\n";

static cl_program with_source(cl_context context, cl_uint count, const char **texts,
                              const size_t *sizes, cl_int *status) {
  Record record = {.handle = next->clCreateProgramWithSource(context, count, texts, sizes, status)};
  if (!record.handle || !describe_devices(context, NULL)) return record.handle;
  FILE *joined = open_memstream(&record.source.data, &record.source.size);
  for (cl_uint i = 0; joined && i < count; i++)
    fwrite(texts[i], 1, sizes && sizes[i] ? strnlen(texts[i], sizes[i]) : strlen(texts[i]), joined);
  if (joined && !(ferror(joined) | fclose(joined))) return remember(record, status);
  free(record.source.data);
  next->clReleaseProgram(record.handle);
  if (status) *status = CL_OUT_OF_HOST_MEMORY;
  return NULL;
}

static cl_program create_with_il(CreateWithIl create, cl_context context, const void *il, size_t size,
                                 cl_int *status) {
  if (!il || !size || !describe_devices(context, NULL)) return create(context, il, size, status);
  Request request;
  open_request(&request);
  describe_devices(context, &request);
  put(&request, "il", il, size);
  Record record = {.reply = ask(&request)};
  Bytes module = record.reply.module;
  if (module.size && !(record.handle = create(context, module.data, module.size, status)))
    fail(&record.reply, REJECTED);
  // A failure shows at the build, which is where an application looks for a log.
  if (!record.handle) record.handle = create(context, il, size, status);
  if (!record.handle || !(record.reply.module.size || record.reply.verdict)) {
    free_reply(&record.reply);
    return record.handle;
  }
  record.il = copied(il, size);
  return remember(record, status);
}

static cl_program with_il(cl_context context, const void *il, size_t size, cl_int *status) {
  return create_with_il(next->clCreateProgramWithIL, context, il, size, status);
}

static const char WITH_IL_KHR[] = "clCreateProgramWithILKHR";

static cl_program with_il_khr(cl_context context, const void *il, size_t size, cl_int *status) {
  cl_platform_id platform = platform_of(context);
  void *own = platform ? next->clGetExtensionFunctionAddressForPlatform(platform, WITH_IL_KHR) : NULL;
  if (own) return create_with_il((CreateWithIl)own, context, il, size, status);
  if (status) *status = CL_INVALID_CONTEXT;
  return NULL;
}

static void *extension_function(cl_platform_id platform, const char *name) {
  void *function = next->clGetExtensionFunctionAddressForPlatform(platform, name);
  return function && !strcmp(name, WITH_IL_KHR) ? (void *)with_il_khr : function;
}

static cl_int forward(cl_program program, Build b) {
  if (!b.only_compiles)
    return next->clBuildProgram(program, b.device_count, b.devices, b.options, b.notify, b.user_data);
  return next->clCompileProgram(program, b.device_count, b.devices, b.options, b.header_count,
                                b.headers, b.header_names, b.notify, b.user_data);
}

static Reply ask_about_source(const Record *record, cl_context context, Build b) {
  Request request;
  open_request(&request);
  describe_devices(context, &request);
  put(&request, b.only_compiles ? "part" : "source", record->source.data, record->source.size);
  put(&request, "options", b.options, b.options ? strlen(b.options) : 0);
  lock();
  for (cl_uint i = 0; i < b.header_count; i++) {
    const Record *header = find(b.headers[i]);
    if (!header || !b.header_names[i]) continue;  // clang then says which is missing
    put(&request, "header_name", b.header_names[i], strlen(b.header_names[i]));
    put(&request, "header", header->source.data, header->source.size);
  }
  unlock();
  return ask(&request);
}

// Gives the record the reply, the shadow and the options of this build.
static void renew(Record *record, Build b) {
  cl_program old = record->shadow, shadow = NULL;
  Reply reply = record->reply;
  if (record->source.data) {
    cl_context context = NULL;
    next->clGetProgramInfo(record->handle, CL_PROGRAM_CONTEXT, sizeof context, &context, NULL);
    reply = ask_about_source(record, context, b);
    Bytes was = record->reply.module, now = reply.module;
    // The same shadow again, for it may hold what was built for another device.
    if (old && was.size == now.size && !memcmp(was.data, now.data, now.size)) shadow = old;
    else if (now.size && !(shadow = next->clCreateProgramWithIL(context, now.data, now.size, NULL)))
      fail(&reply, REJECTED);
  }
  lock();
  if (record->source.data) free_reply(&record->reply);
  free(record->options.data);
  record->options = copied(b.options, b.options ? strlen(b.options) : 0);
  record->reply = reply;
  record->shadow = shadow;
  unlock();
  if (old && old != shadow) next->clReleaseProgram(old);
}

static void finish(Record *record) {
  lock();
  record->is_building = false;
  unlock();
}

static cl_int build_or_compile(cl_program handle, Build b) {
  bool is_malformed = !b.devices != !b.device_count || (b.user_data && !b.notify) ||
                      (b.header_count && !(b.headers && b.header_names));
  lock();
  Record *record = is_malformed ? NULL : find(handle);
  bool is_busy = record && (record->is_building || record->kernels);
  if (record && !is_busy) record->is_building = true;
  unlock();
  if (is_busy) return CL_INVALID_OPERATION;
  if (!record) return forward(handle, b);

  renew(record, b);
  Verdict verdict = record->reply.verdict;
  if (verdict == ACCEPTED && !record->shadow) {
    finish(record);
    return forward(handle, b);
  }
  cl_int failure = b.only_compiles ? CL_COMPILE_PROGRAM_FAILURE : CL_BUILD_PROGRAM_FAILURE;
  cl_int invalid = b.only_compiles ? CL_INVALID_COMPILER_OPTIONS : CL_INVALID_BUILD_OPTIONS;
  // The driver would call back with the shadow, so we wait for it and call back ourselves.
  Build quiet = {b.only_compiles, b.device_count, .devices = b.devices, record->reply.options.data};
  cl_int status = verdict == ACCEPTED ? forward(record->shadow, quiet)
                  : verdict == FAILED ? failure
                                      : invalid;
  finish(record);
  if (b.notify && (status == CL_SUCCESS || status == failure)) b.notify(handle, b.user_data);
  return status;
}

static cl_int build(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                    const char *options, Notify notify, void *user_data) {
  Build b = {false, device_count, 0, devices, options, NULL, NULL, notify, user_data};
  return build_or_compile(handle, b);
}

static cl_int compile(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                      const char *options, cl_uint header_count, const cl_program *headers,
                      const char **names, Notify notify, void *user_data) {
  Build b = {true, device_count, header_count, devices, options, names, headers, notify, user_data};
  return build_or_compile(handle, b);
}

// What a linked program knows of its kernels is what its parts knew.
static Bytes joined_facts(cl_uint count, const cl_program *parts) {
  Bytes facts = {0};
  FILE *stream = open_memstream(&facts.data, &facts.size);
  if (!stream) return facts;
  lock();
  for (cl_uint i = 0; i < count; i++) {
    const Record *part = find(parts[i]);
    Bytes own = part ? part->reply.kernel_facts : (Bytes){0};
    if (own.size) fwrite(own.data, own.size, 1, stream);
  }
  unlock();
  if (ferror(stream) | fclose(stream)) facts.size = 0;
  return facts;
}

static cl_program link_parts(cl_context context, cl_uint device_count, const cl_device_id *devices,
                             const char *options, cl_uint count, const cl_program *parts,
                             Notify notify, void *user_data, cl_int *status) {
  if (!count || !parts || (user_data && !notify))
    return next->clLinkProgram(context, device_count, devices, options, count, parts, notify,
                               user_data, status);
  cl_program *codes = calloc(count, sizeof *codes);
  cl_int refusal = codes ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
  for (cl_uint i = 0; codes && i < count; i++)
    if (!(codes[i] = code_of(parts[i])) && parts[i]) refusal = CL_INVALID_OPERATION;
  Record record = {.reply.kernel_facts = joined_facts(count, parts)};
  // The record must be there before the application hears of the program.
  bool needs_a_record = record.reply.kernel_facts.size;
  if (!refusal)
    record.handle = next->clLinkProgram(context, device_count, devices, options, count, codes,
                                        needs_a_record ? NULL : notify,
                                        needs_a_record ? NULL : user_data, status);
  else if (status) *status = refusal;
  for (cl_uint i = 0; codes && i < count; i++) done_with(codes[i], parts[i]);
  free(codes);
  if (!record.handle || !needs_a_record) {
    free_reply(&record.reply);
    return record.handle;
  }
  cl_program linked = remember(record, status);
  if (linked && notify) notify(linked, user_data);
  return linked;
}

void serve_builds(cl_icd_dispatch *table) {
  table->clCreateProgramWithSource = with_source;
  table->clCreateProgramWithIL = with_il;
  table->clGetExtensionFunctionAddressForPlatform = extension_function;
  table->clBuildProgram = build;
  table->clCompileProgram = compile;
  table->clLinkProgram = link_parts;
}
