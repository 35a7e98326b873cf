/* A parallel-for interface, for code that must not know about threads. os/thread_pool.h implements it. */
#pragma once

enum { EXECUTOR_MAX_WORKERS = 64 };

/* No two tasks that run at the same time get the same `worker`, which is under Executor.workers. */
typedef void Task(void *context, int index, int worker);

/* A zeroed Executor runs everything on the caller's thread. */
typedef struct Executor {
    void *self;
    /* Calls `task` once for each index under `count`, in any order, and returns when all have returned. */
    void (*run)(void *self, Task *task, void *context, int count);
    int workers;
} Executor;

static inline void executor_run(const Executor *executor, Task *task, void *context, int count) {
    if (executor->run && count > 1) {
        executor->run(executor->self, task, context, count);
        return;
    }
    for (int index = 0; index < count; index++) task(context, index, 0);
}
