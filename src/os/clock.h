/* Clocks: monotonic time, a thread's CPU time, sleeping, and the calendar. */
#pragma once

#include <stdint.h>

enum { NS_PER_US = 1000, NS_PER_MS = 1000 * NS_PER_US, NS_PER_SECOND = 1000 * NS_PER_MS };

/* Nanoseconds since some fixed moment. */
int64_t clock_now_ns(void);
/* The processor time that the calling thread has used. WebAssembly cannot tell, and gives clock_now_ns. */
int64_t clock_thread_ns(void);
void clock_sleep_ns(int64_t duration_ns);

/* Nanoseconds since 1970, by the user's clock, which may be set back. */
int64_t clock_calendar_ns(void);

typedef struct Date {
    int year, month, day, hour, minute, second;
} Date;

/* Converts calendar time to a date in the user's time zone. */
Date clock_date(int64_t calendar_ns);
