#include "os/thread_pool.h"

#include "base/arena.h"
#include "os/clock.h"
#include "os/thread.h"

#include <assert.h>
#include <stdatomic.h>

enum {
    /* Long enough to bridge the gap between two passes of a tick, which is cheaper than a sleep and a wake. */
    SPIN_NS = 50 * NS_PER_US,
    CACHE_LINE = 64,
};

/* Each worker sleeps on a condition of its own. A shared one would make the waker wait for any sleeper that lost its
 * core at the wrong moment. A semaphore would be simpler, but macOS has no unnamed ones. */
typedef struct Worker {
    _Alignas(CACHE_LINE) atomic_bool asleep;
    pthread_mutex_t lock;
    pthread_cond_t alarm;
    bool woken; /* under `lock` */
    ThreadPool *pool;
    Thread thread;
    _Alignas(CACHE_LINE) atomic_int next; /* in its own share of the batch */
    int end;
} Worker;

struct ThreadPool {
    /* The batch. Only the holder of a claim reads it, and the next batch cannot begin while a claim is held. */
    Task *task;
    void *context;
    atomic_int unclaimed; /* may dip below zero */
    atomic_int unfinished;
    atomic_bool closing;

    int worker_count;
    Worker *workers; /* the first is the caller */
    Arena arena;
};

typedef bool Awaited(ThreadPool *pool);

static bool has_work_or_is_closing(ThreadPool *pool) {
    return atomic_load(&pool->unclaimed) > 0 || atomic_load(&pool->closing);
}

static bool batch_is_finished(ThreadPool *pool) {
    return atomic_load(&pool->unfinished) == 0;
}

static void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

/* Whoever clears `asleep` owes the worker one wake, unless it is the sleeper itself. */
static void worker_sleep(Worker *worker, Awaited *awaited) {
    atomic_store(&worker->asleep, true);
    if (awaited(worker->pool) && atomic_exchange(&worker->asleep, false)) return;
    pthread_mutex_lock(&worker->lock);
    while (!worker->woken) pthread_cond_wait(&worker->alarm, &worker->lock);
    worker->woken = false;
    pthread_mutex_unlock(&worker->lock);
}

static void worker_wake(Worker *worker) {
    if (!atomic_load(&worker->asleep) || !atomic_exchange(&worker->asleep, false)) return;
    pthread_mutex_lock(&worker->lock);
    worker->woken = true;
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->alarm);
}

static void worker_await(Worker *worker, Awaited *awaited) {
    while (!awaited(worker->pool)) {
        int64_t deadline = clock_now_ns() + SPIN_NS;
        while (clock_now_ns() < deadline) {
            if (awaited(worker->pool)) return;
            relax();
        }
        worker_sleep(worker, awaited);
    }
}

/* Neighbouring tasks work on neighbouring memory, so a worker keeps to its own share for as long as that lasts. A claim
 * promises that some share has a task left. */
static int next_task(ThreadPool *pool, int *share) {
    for (;; *share = (*share + 1) % pool->worker_count) {
        int index = atomic_fetch_add(&pool->workers[*share].next, 1);
        if (index < pool->workers[*share].end) return index;
    }
}

static void take_tasks(ThreadPool *pool, int worker) {
    int done = 0;
    for (int share = worker; atomic_fetch_sub(&pool->unclaimed, 1) > 0; done++)
        pool->task(pool->context, next_task(pool, &share), worker);
    if (done && atomic_fetch_sub(&pool->unfinished, done) == done) worker_wake(&pool->workers[0]);
}

static void worker_main(void *context) {
    Worker *worker = context;
    ThreadPool *pool = worker->pool;
    while (!atomic_load(&pool->closing)) {
        take_tasks(pool, (int)(worker - pool->workers));
        worker_await(worker, has_work_or_is_closing);
    }
}

static void run_batch(void *self, Task *task, void *context, int count) {
    ThreadPool *pool = self;
    pool->task = task;
    pool->context = context;
    for (int index = 0, first = 0; index < pool->worker_count; index++) {
        atomic_store(&pool->workers[index].next, first);
        first = pool->workers[index].end = (int)((int64_t)count * (index + 1) / pool->worker_count);
    }
    atomic_store(&pool->unfinished, count);
    atomic_store(&pool->unclaimed, count);
    for (int index = 1; index < pool->worker_count && index < count; index++) worker_wake(&pool->workers[index]);
    take_tasks(pool, 0);
    worker_await(&pool->workers[0], batch_is_finished);
}

ThreadPool *thread_pool_create(int workers, Diag *diag) {
    assert(workers >= 1 && workers <= EXECUTOR_MAX_WORKERS);
    ThreadPool *pool = ARENA_NEW_OWNER(ThreadPool);
    pool->workers = ARENA_ARRAY(&pool->arena, Worker, workers);
    for (int index = 0; index < workers; index++) {
        Worker *worker = &pool->workers[index];
        worker->pool = pool;
        pthread_mutex_init(&worker->lock, NULL);
        pthread_cond_init(&worker->alarm, NULL);
        if (index && !thread_start(&worker->thread, worker_main, worker, diag)) {
            thread_pool_destroy(pool);
            return NULL;
        }
        pool->worker_count++;
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (!pool) return;
    atomic_store(&pool->closing, true);
    for (int index = 1; index < pool->worker_count; index++) {
        worker_wake(&pool->workers[index]);
        thread_join(&pool->workers[index].thread);
    }
    for (int index = 0; index < pool->worker_count; index++) {
        pthread_cond_destroy(&pool->workers[index].alarm);
        pthread_mutex_destroy(&pool->workers[index].lock);
    }
    arena_free(&pool->arena);
}

Executor thread_pool_executor(ThreadPool *pool) {
    return (Executor){.self = pool, .run = pool->worker_count > 1 ? run_batch : NULL, .workers = pool->worker_count};
}
