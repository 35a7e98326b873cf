#include "os/thread_pool.h"

#include "base/arena.h"
#include "os/clock.h"
#include "os/thread.h"

#include <assert.h>
#include <stdatomic.h>

enum {
    /* Long enough to bridge the serial work between two passes of a tick, which is cheaper than a sleep and a wake. */
    SPIN_NS = 200 * NS_PER_US,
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
    /* What is left of its share of the batch: the first task in the low half, and the end in the high half. */
    _Alignas(CACHE_LINE) _Atomic uint64_t share;
} Worker;

struct ThreadPool {
    /* The batch. Only the holder of one of its tasks reads it, and the next batch cannot begin while a task is held. */
    Task *task;
    void *context;
    atomic_uint batch; /* counts them */
    atomic_bool closing;
    int worker_count;
    Worker *workers; /* the first is the caller */
    Arena arena;

    _Alignas(CACHE_LINE) atomic_int unfinished;
};

/* `batch` is the last that the waiting thread has worked on. */
typedef bool Awaited(ThreadPool *pool, unsigned batch);

static bool has_work_or_is_closing(ThreadPool *pool, unsigned batch) {
    return atomic_load(&pool->batch) != batch || atomic_load(&pool->closing);
}

static bool batch_is_finished(ThreadPool *pool, unsigned batch) {
    (void)batch;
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
static void worker_sleep(Worker *worker, Awaited *awaited, unsigned batch) {
    atomic_store(&worker->asleep, true);
    if (awaited(worker->pool, batch) && atomic_exchange(&worker->asleep, false)) return;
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

static void worker_await(Worker *worker, Awaited *awaited, unsigned batch) {
    while (!awaited(worker->pool, batch)) {
        int64_t deadline = clock_now_ns() + SPIN_NS;
        while (clock_now_ns() < deadline) {
            if (awaited(worker->pool, batch)) return;
            relax();
        }
        worker_sleep(worker, awaited, batch);
    }
}

/* The index of a task taken from a worker's share, or -1. Its owner takes from the front and a thief from the back, so
 * that each works through neighbouring memory, and mostly through the same as in the last batch. */
static int take_from(Worker *owner, bool steals) {
    uint64_t share = atomic_load(&owner->share);
    while ((uint32_t)share < share >> 32)
        if (atomic_compare_exchange_weak(&owner->share, &share, steals ? share - (1ULL << 32) : share + 1))
            return steals ? (int)(share >> 32) - 1 : (int)(uint32_t)share;
    return -1;
}

static void take_tasks(ThreadPool *pool, int worker) {
    int done = 0;
    for (int step = 0; step < pool->worker_count; step++)
        for (int index; (index = take_from(&pool->workers[(worker + step) % pool->worker_count], step)) >= 0; done++)
            pool->task(pool->context, index, worker);
    if (done && atomic_fetch_sub(&pool->unfinished, done) == done) worker_wake(&pool->workers[0]);
}

static void worker_main(void *context) {
    Worker *worker = context;
    ThreadPool *pool = worker->pool;
    for (unsigned batch = 0;;) {
        worker_await(worker, has_work_or_is_closing, batch);
        if (atomic_load(&pool->closing)) return;
        batch = atomic_load(&pool->batch);
        take_tasks(pool, (int)(worker - pool->workers));
    }
}

static void run_batch(void *self, Task *task, void *context, int count) {
    ThreadPool *pool = self;
    pool->task = task;
    pool->context = context;
    atomic_store(&pool->unfinished, count);
    int sharers = count < pool->worker_count ? count : pool->worker_count;
    for (int index = 0; index < sharers; index++) {
        uint64_t first = (uint64_t)count * (uint64_t)index / (uint64_t)sharers;
        uint64_t end = (uint64_t)count * (uint64_t)(index + 1) / (uint64_t)sharers;
        atomic_store_explicit(&pool->workers[index].share, end << 32 | first, memory_order_release);
    }
    atomic_fetch_add(&pool->batch, 1);
    for (int index = 1; index < sharers; index++) worker_wake(&pool->workers[index]);
    take_tasks(pool, 0);
    worker_await(&pool->workers[0], batch_is_finished, 0);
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
