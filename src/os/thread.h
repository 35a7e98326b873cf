/* Threads, mutexes, condition variables and background tasks. None may be moved or copied once it is set up. */
#pragma once

#include "base/diag.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

typedef struct Thread {
    pthread_t handle;
    void (*main)(void *context);
    void *context;
} Thread;

bool thread_start(Thread *thread, void (*main)(void *context), void *context, Diag *diag);
void thread_join(Thread *thread);

typedef struct Mutex {
    pthread_mutex_t handle;
} Mutex;

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

typedef struct Condition {
    pthread_cond_t handle;
} Condition;

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);
/* Both waits may also end for no reason, so callers test in a loop. */
void condition_wait(Condition *condition, Mutex *mutex);
/* False once clock_now_ns has reached `deadline_ns`. */
bool condition_wait_until(Condition *condition, Mutex *mutex, int64_t deadline_ns);
void condition_wake_all(Condition *condition);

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
