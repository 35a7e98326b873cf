/* One piece of work at a time, done on a thread of its own while its owner goes on. */
#pragma once

#include "os/thread.h"

#include <stdatomic.h>

/* Zeroed, it is idle. It may not be moved until background_task_wait. */
typedef struct BackgroundTask {
    Thread thread;
    void (*work)(void *context);
    void *context;
    bool started;
    atomic_bool done;
} BackgroundTask;

/* Waits for the last one first. Where no thread can be had, the work is done before this returns. */
void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context);
/* Whether background_task_wait would have to wait. */
bool background_task_is_busy(const BackgroundTask *task);
/* Afterwards, all that the work wrote may be read. */
void background_task_wait(BackgroundTask *task);
