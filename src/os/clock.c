#include "os/clock.h"

#include "os/native.h"

#include <errno.h>
#include <time.h>

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t clock_now_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t clock_thread_ns(void) {
    return read_clock(NATIVE_HAS_THREADS ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC);
}

void clock_sleep_ns(int64_t duration_ns) {
    struct timespec left = {(time_t)(duration_ns / NS_PER_SECOND), (long)(duration_ns % NS_PER_SECOND)};
    while (nanosleep(&left, &left) && errno == EINTR) continue;
}

int64_t clock_calendar_ns(void) {
    return read_clock(CLOCK_REALTIME);
}

Date clock_date(int64_t calendar_ns) {
    struct tm local = {0};
    (void)localtime_r(&(time_t){(time_t)(calendar_ns / NS_PER_SECOND)}, &local);
    return (Date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec};
}
