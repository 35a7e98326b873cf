#include "os/clock.h"
#include "os/thread.h"
#include "os/thread_pool.h"
#include "test.h"

#include <stdatomic.h>

enum { MAX_TASKS = 300 };

/* Only for a test that has already failed: nothing here depends on how fast the machine is. */
static const int64_t TIMEOUT_NS = 60LL * NS_PER_SECOND;

/* Plain fields, so that a thread sanitizer sees any missing order between tasks, batches and the caller. */
typedef struct Tally {
    int runs[MAX_TASKS];
    int by_worker[EXECUTOR_MAX_WORKERS];
    atomic_bool busy[EXECUTOR_MAX_WORKERS];
    atomic_int clashes;
} Tally;

static void count_run(void *context, int index, int worker) {
    Tally *tally = context;
    if (atomic_exchange_explicit(&tally->busy[worker], true, memory_order_relaxed)) tally->clashes++;
    tally->runs[index]++;
    tally->by_worker[worker]++;
    atomic_store_explicit(&tally->busy[worker], false, memory_order_relaxed);
}

static void every_task_runs_once_whether_the_workers_spin_or_sleep(void **state) {
    (void)state;
    static const int WORKERS[] = {1, 2, 7, EXECUTOR_MAX_WORKERS};
    for (size_t size = 0; size < sizeof WORKERS / sizeof *WORKERS; size++) {
        ThreadPool *pool = thread_pool_create(WORKERS[size], &(Diag){0});
        Executor executor = thread_pool_executor(pool);
        assert_int_equal(executor.workers, WORKERS[size]);
        for (int batch = 0; batch < 1500; batch++) {
            Tally tally = {0};
            int count = batch * 7 % MAX_TASKS;
            executor_run(&executor, count_run, &tally, count);
            for (int index = 0; index < MAX_TASKS; index++) assert_int_equal(tally.runs[index], index < count);
            for (int worker = 0; worker < executor.workers; worker++) count -= tally.by_worker[worker];
            assert_int_equal(count, 0);
            assert_int_equal(tally.clashes, 0);
            if (batch % 50 == 0) clock_sleep_ns(NS_PER_MS);
        }
        thread_pool_destroy(pool);
    }
}

typedef struct Meeting {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    int expected, arrived, met;
} Meeting;

static void meet(void *context, int index, int worker) {
    (void)index;
    Meeting *meeting = context;
    int64_t deadline = clock_now_ns() + TIMEOUT_NS;
    pthread_mutex_lock(&meeting->mutex);
    meeting->arrived++;
    pthread_cond_broadcast(&meeting->changed);
    while (meeting->arrived < meeting->expected && condition_wait_until(&meeting->changed, &meeting->mutex, deadline))
        continue;
    bool all_came = meeting->arrived == meeting->expected;
    pthread_mutex_unlock(&meeting->mutex);

    /* The others finish late, so that the caller has gone to sleep by then. */
    if (worker) clock_sleep_ns(2 * NS_PER_MS);
    pthread_mutex_lock(&meeting->mutex);
    meeting->met += all_came;
    pthread_mutex_unlock(&meeting->mutex);
}

static void sleeping_workers_all_join_in_and_the_caller_waits_for_the_last(void **state) {
    (void)state;
    enum { WORKERS = 7 };
    ThreadPool *pool = thread_pool_create(WORKERS, &(Diag){0});
    Executor executor = thread_pool_executor(pool);
    Meeting meeting = {.expected = WORKERS};
    pthread_mutex_init(&meeting.mutex, NULL);
    pthread_cond_init(&meeting.changed, NULL);
    for (int round = 0; round < 20; round++) {
        meeting.arrived = meeting.met = 0;
        clock_sleep_ns(round % 2 * NS_PER_MS);
        executor_run(&executor, meet, &meeting, WORKERS);
        assert_int_equal(meeting.met, WORKERS);
    }
    pthread_cond_destroy(&meeting.changed);
    pthread_mutex_destroy(&meeting.mutex);
    thread_pool_destroy(pool);
}

static void arrive(void *context) {
    meet(context, 0, 0);
}

static void a_wait_ends_when_woken_or_else_at_its_deadline(void **state) {
    (void)state;
    Meeting meeting = {.expected = 1};
    Thread thread;
    pthread_mutex_init(&meeting.mutex, NULL);
    pthread_cond_init(&meeting.changed, NULL);
    pthread_mutex_lock(&meeting.mutex);
    int64_t deadline = clock_now_ns() + 5 * NS_PER_MS;
    while (condition_wait_until(&meeting.changed, &meeting.mutex, deadline)) continue;
    assert_true(clock_now_ns() >= deadline);

    assert_true(thread_start(&thread, arrive, &meeting, &(Diag){0}));
    while (!meeting.arrived) pthread_cond_wait(&meeting.changed, &meeting.mutex);
    pthread_mutex_unlock(&meeting.mutex);
    thread_join(&thread);
    assert_int_equal(meeting.met, 1);
    pthread_cond_destroy(&meeting.changed);
    pthread_mutex_destroy(&meeting.mutex);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_runs_once_whether_the_workers_spin_or_sleep),
        cmocka_unit_test(sleeping_workers_all_join_in_and_the_caller_waits_for_the_last),
        cmocka_unit_test(a_wait_ends_when_woken_or_else_at_its_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
