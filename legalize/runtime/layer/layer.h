// An OpenCL loader layer that gives `double` to devices without it. It only forwards calls:
// whatever takes a compiler is asked of a worker, in another process.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// Those that are allocated are followed by a zero byte, which the size does not count.
typedef struct {
  char *data;
  size_t size;
} Bytes;

// layer.c

// The next layer, or the driver.
extern const cl_icd_dispatch *next;
Bytes copied(const void *data, size_t size);
// Answers a clGet...Info query with `head` and then `tail`.
cl_int answer_both(Bytes head, Bytes tail, size_t room, void *value, size_t *written);
cl_int answer(const void *data, size_t size, size_t room, void *value, size_t *written);

// worker.c, whose other end is protocol.py

typedef struct {
  FILE *stream;
  Bytes bytes;
} Request;

typedef enum { ACCEPTED, FAILED, INVALID_OPTIONS } Verdict;

typedef struct {
  Verdict verdict;
  // Without a module, the driver gets the program as it is.
  Bytes module, options, log, kernel_facts, report;
} Reply;

void start_a_worker(void);
void open_request(Request *request);
void put(Request *request, const char *name, const void *value, size_t size);
// This also frees the request.
Reply ask(Request *request);
void fail(Reply *reply, const char *log);
void free_reply(Reply *reply);

// devices.c

void serve_devices(cl_icd_dispatch *table);
// Says whether any device of `context` is ours to serve, and describes those if there is a request.
bool describe_devices(cl_context context, Request *request);
cl_platform_id platform_of(cl_context context);

// records.c

// What we know of a program from source, or of one that holds code of ours.
typedef struct Record {
  struct Record *following;
  // The application's. We hold one reference to it.
  cl_program handle;
  // Made from our SPIR-V. For source that needs it, this is built in the handle's place.
  cl_program shadow;
  // As the application gave them.
  Bytes source, il, options;
  Reply reply;
  // The record lasts as long as the application holds either kind.
  size_t references, kernels;
  bool is_building;
} Record;

// These guard the list and every record.
void lock(void);
void unlock(void);
// By the handle or the shadow. The caller holds the lock.
Record *find(cl_program program);
// Takes `contents` over. Without memory, it releases `contents.handle` and gives NULL.
cl_program remember(Record contents, cl_int *status);
// The program with the code of `handle`, to give to `done_with`. NULL if we have failed to build it.
cl_program code_of(cl_program handle);
void done_with(cl_program code, cl_program handle);
void serve_lifetimes(cl_icd_dispatch *table);

// builds.c and queries.c

void serve_builds(cl_icd_dispatch *table);
void serve_queries(cl_icd_dispatch *table);
