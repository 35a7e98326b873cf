#include "os/errand.h"

static void run(void *context) {
    Errand *errand = context;
    errand->work(errand->context);
    errand->done = true;
}

void errand_start(Errand *errand, void (*work)(void *context), void *context) {
    errand_wait(errand);
    errand->work = work;
    errand->context = context;
    errand->done = false;
    errand->started = thread_start(&errand->thread, run, errand, &(Diag){0});
    if (!errand->started) work(context);
}

bool errand_is_busy(const Errand *errand) {
    return errand->started && !errand->done;
}

void errand_wait(Errand *errand) {
    if (errand->started) thread_join(&errand->thread);
    errand->started = false;
}
