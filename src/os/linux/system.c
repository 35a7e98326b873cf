#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"

#include <sched.h>
#include <signal.h>
#include <sys/resource.h>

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

bool condition_wait_until(Condition *condition, Mutex *mutex, int64_t deadline_ns) {
    struct timespec deadline = {(time_t)(deadline_ns / NS_PER_SECOND), (long)(deadline_ns % NS_PER_SECOND)};
    return !pthread_cond_clockwait(&condition->handle, &mutex->handle, CLOCK_MONOTONIC, &deadline);
}
