// Starts workers and talks to them. Each thread that builds takes an idle one, or a new one.
#include "layer.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// The variables that begin with this are a worker's whole environment, less the prefix.
#define PREFIX "IGC_RUN_WITH_"
// The application's folder is taken off the path, since it may hold anything.
#define START "import sys; del sys.path[0]; from legalize.runtime.starting import main; main()"

typedef struct {
  int socket;
  // The process that we started, which forks the worker and ends: the application may be
  // waiting for all of its children.
  pid_t starter;
  // After a fork, the parent's workers are not ours to use.
  pid_t owner;
  // The application may close the socket, and get its number for a file of its own.
  uintmax_t inode;
} Worker;

static char *python, *environment[32];
static Worker idle[8];
static size_t idle_count;

// Zero for what is no socket.
static uintmax_t inode_of(int socket) {
  struct stat found;
  return !fstat(socket, &found) && S_ISSOCK(found.st_mode) ? found.st_ino : 0;
}

static bool is_ours(Worker worker) {
  return worker.owner == getpid() && inode_of(worker.socket) == worker.inode;
}

static bool spawn(Worker *worker) {
  int ends[2];
  if (!python || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) return false;
  // If the application has closed its standard streams, what it prints must not reach a worker.
  *worker = (Worker){fcntl(ends[0], F_DUPFD_CLOEXEC, 3), 0, getpid(), inode_of(ends[0])};
  char *arguments[] = {python, "-c", START, NULL};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  bool has_failed = worker->socket < 0 ||
                    posix_spawn(&worker->starter, python, &actions, NULL, arguments, environment);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  close(ends[1]);
  if (has_failed) close(worker->socket);
  return !has_failed;
}

static bool take_idle(Worker *worker) {
  lock();
  while (idle_count && !is_ours(idle[idle_count - 1])) idle_count--;
  bool has_one = idle_count;
  if (has_one) *worker = idle[--idle_count];
  unlock();
  return has_one;
}

static void put_back(Worker worker) {
  lock();
  if (idle_count < COUNT(idle)) idle[idle_count++] = worker;
  else close(worker.socket);
  unlock();
}

// igc-run leaves one for the process that it becomes, which then need not wait for Python.
static bool inherit(Worker *worker) {
  const char *given = getenv("IGC_RUN_READY");
  *worker = (Worker){0};
  return given && sscanf(given, "%d %d %ju", &worker->owner, &worker->socket, &worker->inode) == 3 &&
         is_ours(*worker) && !fcntl(worker->socket, F_SETFD, FD_CLOEXEC);
}

void start_a_worker(void) {
  size_t count = 0;
  for (char **entry = environ; entry && *entry && count + 1 < COUNT(environment); entry++)
    if (!strncmp(*entry, PREFIX, strlen(PREFIX))) environment[count++] = strdup(*entry + strlen(PREFIX));
  const char *named = getenv("IGC_RUN_PYTHON");
  python = named ? strdup(named) : NULL;
  Worker worker;
  if (inherit(&worker) || spawn(&worker)) put_back(worker);
}

static bool transfer(int socket, void *data, size_t size, bool sends) {
  for (char *at = data; size;) {
    ssize_t count = sends ? send(socket, at, size, MSG_NOSIGNAL) : recv(socket, at, size, 0);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    at += count;
    size -= count;
  }
  return true;
}

static bool receive(int socket, Reply *reply) {
  Bytes *parts[] = {&reply->module, &reply->options, &reply->log, &reply->kernel_facts,
                    &reply->report};
  uint64_t head[1 + COUNT(parts)];
  if (!transfer(socket, head, sizeof head, false)) return false;
  reply->verdict = head[0];
  for (size_t i = 0; i < COUNT(parts); i++) {
    *parts[i] = copied(NULL, head[1 + i]);
    if (!parts[i]->data || !transfer(socket, parts[i]->data, parts[i]->size, false)) return false;
  }
  return true;
}

static bool exchange(Worker worker, Bytes request, Reply *reply) {
  bool is_answered =
      transfer(worker.socket, request.data, request.size, true) && receive(worker.socket, reply);
  if (worker.starter) waitpid(worker.starter, NULL, WNOHANG);
  worker.starter = 0;
  if (is_answered) put_back(worker);
  else close(worker.socket), free_reply(reply);
  return is_answered;
}

void open_request(Request *request) {
  request->bytes = (Bytes){0};
  request->stream = open_memstream(&request->bytes.data, &request->bytes.size);
  char *folder = getcwd(NULL, 0);
  put(request, "folder", folder, folder ? strlen(folder) : 0);
  free(folder);
}

void put(Request *request, const char *name, const void *value, size_t size) {
  const uint64_t sizes[] = {strlen(name), size};
  if (!request->stream) return;
  fwrite(sizes, sizeof sizes, 1, request->stream);
  fputs(name, request->stream);
  if (size) fwrite(value, size, 1, request->stream);
}

Reply ask(Request *request) {
  put(request, "", NULL, 0);
  bool is_whole = request->stream && !(ferror(request->stream) | fclose(request->stream));
  Reply reply = {0};
  Worker worker;
  // An idle worker may have been killed, so a new one gets a turn too.
  bool is_answered = is_whole && ((take_idle(&worker) && exchange(worker, request->bytes, &reply)) ||
                                  (spawn(&worker) && exchange(worker, request->bytes, &reply)));
  free(request->bytes.data);
  if (reply.report.size) fputs(reply.report.data, stderr);
  if (!is_answered)
    fail(&reply, "igc-run: error: the process that compiles does not answer\n"
                 "hint: start the program with igc-run, or export all of --print-env again\n");
  return reply;
}

void fail(Reply *reply, const char *log) {
  free_reply(reply);
  *reply = (Reply){.verdict = FAILED, .log = copied(log, strlen(log))};
}

void free_reply(Reply *reply) {
  free(reply->module.data);
  free(reply->options.data);
  free(reply->log.data);
  free(reply->kernel_facts.data);
  free(reply->report.data);
  *reply = (Reply){0};
}
