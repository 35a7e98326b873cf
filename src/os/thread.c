#include "os/thread.h"

#include "os/native.h"

#include <string.h>

static void *enter(void *argument) {
    const Thread *thread = argument;
    thread->main(thread->context);
    return NULL;
}

bool thread_start(Thread *thread, void (*main)(void *context), void *context, Diag *diag) {
    *thread = (Thread){.main = main, .context = context};
    if (!NATIVE_HAS_THREADS) return diag_error(diag, NOWHERE, "cannot start a thread: this build runs on one alone");
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    int error = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    if (!error) error = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_attr_destroy(&attributes);
    return !error || diag_error(diag, NOWHERE, "cannot start a thread: %s", strerror(error));
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}

static void run(void *context) {
    BackgroundTask *task = context;
    task->work(task->context);
    task->done = true;
}

void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context) {
    background_task_wait(task);
    task->work = work;
    task->context = context;
    task->done = false;
    task->started = thread_start(&task->thread, run, task, &(Diag){0});
    if (!task->started) work(context);
}

bool background_task_is_busy(const BackgroundTask *task) {
    return task->started && !task->done;
}

void background_task_wait(BackgroundTask *task) {
    if (task->started) thread_join(&task->thread);
    task->started = false;
}
