/* Runs one job at a time on a background thread, while its owner goes on. */
#pragma once

#include "os/thread.h"

#include <stdatomic.h>

/* A zeroed task is idle. A started one may not be moved until background_task_wait. */
typedef struct BackgroundTask {
    Thread thread;
    void (*work)(void *context);
    void *context;
    bool started;
    atomic_bool done;
} BackgroundTask;

/* Waits for the previous job first. If no thread can be started, the work is done before this returns. */
void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context);
/* Whether background_task_wait would have to wait. */
bool background_task_is_busy(const BackgroundTask *task);
/* Afterwards, all that the work wrote may be read. */
void background_task_wait(BackgroundTask *task);
