#include "os/background_task.h"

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
