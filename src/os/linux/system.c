#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

const bool NATIVE_HAS_THREADS = true;

void system_prepare(char **arguments) {
    (void)arguments;
    /* These would end the process in the middle of a write, with no message and a temporary file left behind. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

int system_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
}

int64_t system_peak_bytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (int64_t)usage.ru_maxrss * 1024;
}

const char *native_program(Arena *arena) {
    (void)arena;
    return "/proc/self/exe";
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    struct timespec deadline = {(time_t)(deadline_ns / NS_PER_SECOND), (long)(deadline_ns % NS_PER_SECOND)};
    return !pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline);
}

bool process_run(const char *const *arguments, bool *succeeded, Diag *diag) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int error = posix_spawn(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) return diag_error(diag, (Where){.file = arguments[0]}, "cannot run it: %s", strerror(error));
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    *succeeded = status == 0;
    return true;
}
