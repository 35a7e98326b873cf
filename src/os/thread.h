/* Threads and background tasks, neither of which may be moved or copied once it is set up. Locks are pthread's own. */
#pragma once

#include "base/diag.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

/* Every thread's stack, since the default is as little as 512 KiB on macOS and 128 KiB with musl. */
enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Thread {
    pthread_t handle;
    void (*main)(void *context);
    void *context;
} Thread;

bool thread_start(Thread *thread, void (*main)(void *context), void *context, Diag *diag);
void thread_join(Thread *thread);

/* As pthread_cond_wait, but false once clock_now_ns has reached `deadline_ns`. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns);

/* Runs one job at a time on a thread of its own, while its owner goes on. A zeroed task is idle. */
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
