/* An Executor on real threads, for many short batches of tasks. The caller works too, and waits only for tasks that
 * another thread has begun, so a pool with more threads than there are cores still gets on. */
#pragma once

#include "base/diag.h"
#include "base/executor.h"

typedef struct ThreadPool ThreadPool;

/* `workers`, from 1 to EXECUTOR_MAX_WORKERS, counts the caller. NULL when a thread cannot be started. */
ThreadPool *thread_pool_create(int workers, Diag *diag);
/* Takes NULL too. */
void thread_pool_destroy(ThreadPool *pool);

/* One thread at a time may run it, and not from inside a task. It allocates nothing. */
Executor thread_pool_executor(ThreadPool *pool);
