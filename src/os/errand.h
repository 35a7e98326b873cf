/* One piece of work at a time, done on a thread of its own while its owner goes on. */
#pragma once

#include "os/thread.h"

#include <stdatomic.h>

/* Zeroed, it is idle. It may not be moved until errand_wait. */
typedef struct Errand {
    Thread thread;
    void (*work)(void *context);
    void *context;
    bool started;
    atomic_bool done;
} Errand;

/* Waits for the last one first. Where no thread can be had, the work is done before this returns. */
void errand_start(Errand *errand, void (*work)(void *context), void *context);
/* Whether errand_wait would have to wait. */
bool errand_is_busy(const Errand *errand);
/* Afterwards, all that the work wrote may be read. */
void errand_wait(Errand *errand);
