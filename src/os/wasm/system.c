/* WebAssembly, in a page or under Node. It has one thread, and starts no program. */
#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"

#include <emscripten.h>
#include <emscripten/heap.h>
#include <limits.h>

const bool NATIVE_HAS_THREADS = false;

void system_prepare(char **arguments) {
    (void)arguments;
}

int system_core_count(void) {
    return 1;
}

/* Memory only grows. */
int64_t system_peak_bytes(void) {
    return (int64_t)emscripten_get_heap_size();
}

/* A page's program is no file, and counts as lying at the root. */
EM_JS(void, copy_program_path, (char *path, size_t room),
      { stringToUTF8(globalThis.document ? "/" : __filename, path, room); })

const char *native_program(Arena *arena) {
    char *path = ARENA_ARRAY(arena, char, PATH_MAX);
    copy_program_path(path, PATH_MAX);
    return path;
}

bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    (void)condition, (void)mutex;
    int64_t left_ns = deadline_ns - clock_now_ns();
    if (left_ns > 0) clock_sleep_ns(left_ns);
    return false;
}

bool process_run(const char *const *arguments, bool *succeeded, Diag *diag) {
    *succeeded = false;
    return diag_error(diag, (Where){.file = arguments[0]}, "cannot run it: WebAssembly starts no programs");
}
