/* A work-stealing thread pool that implements Executor, for many short batches of tasks. The caller works too, and
 * waits only for tasks that another thread has begun, so a pool with more threads than there are cores still makes
 * progress. */
#pragma once

#include "base/diag.h"
#include "base/executor.h"

typedef struct ThreadPool ThreadPool;

/* `workers`, from 1 to EXECUTOR_MAX_WORKERS, counts the caller. NULL when a thread cannot be started. */
ThreadPool *thread_pool_create(int workers, Diag *diag);
/* Takes NULL too. */
void thread_pool_destroy(ThreadPool *pool);

/* Only one thread at a time may run the executor, and not from inside a task. Running it allocates nothing. */
Executor thread_pool_executor(ThreadPool *pool);
