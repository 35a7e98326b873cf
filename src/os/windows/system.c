#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

#include <psapi.h>

const bool NATIVE_HAS_THREADS = true;

void system_prepare(char **arguments) {
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    for (; *arguments; arguments++)
        for (char *slash = *arguments; (slash = strchr(slash, '\\'));) *slash = '/';
}

int system_core_count(void) {
    return pthread_num_processors_np();
}

int64_t system_peak_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return (int64_t)counters.PeakWorkingSetSize;
}

/* MinGW's conditions take no other clock than the calendar's, so the wait is given as a duration. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    int64_t left_ns = deadline_ns - clock_now_ns();
    struct timespec left = {left_ns / NS_PER_SECOND, (long)(left_ns % NS_PER_SECOND)};
    if (left_ns > 0) pthread_cond_timedwait_relative_np(condition, mutex, &left);
    return clock_now_ns() < deadline_ns;
}
