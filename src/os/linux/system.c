#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"

#include <sched.h>
#include <sys/resource.h>

int system_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
}

int64_t system_peak_bytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (int64_t)usage.ru_maxrss * 1024;
}

void native_note_program(const char *name) {
    (void)name;
}

const char *native_program(Arena *arena) {
    (void)arena;
    return "/proc/self/exe";
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    struct timespec deadline = {(time_t)(deadline_ns / NS_PER_SECOND), (long)(deadline_ns % NS_PER_SECOND)};
    return !pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &deadline);
}
