/* What linux/system.c does, for macOS and the BSDs: with no /proc, and no call that only Linux has. */
#include "os/system.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/path.h"
#include "os/thread.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const char *program_name = "";

int system_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

int64_t system_peak_bytes(void) {
#ifdef __APPLE__
    const int64_t unit_bytes = 1;
#else
    const int64_t unit_bytes = 1024;
#endif
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * unit_bytes;
}

void native_note_program(const char *name) {
    program_name = name;
}

/* Finds the program as the shell did. Myriad never changes its working folder. */
const char *native_program(Arena *arena) {
    const char *folders = strchr(program_name, '/') ? NULL : getenv("PATH");
    while (folders) {
        int size = (int)strcspn(folders, ":");
        const char *path = path_join(arena, arena_format(arena, "%.*s", size, folders), program_name);
        if (native_entry(path).kind == NATIVE_FILE && !access(path, X_OK)) return path;
        folders = folders[size] ? folders + size + 1 : NULL;
    }
    return program_name;
}

/* These conditions take only the calendar's clock, so setting that back makes one wait longer. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    int64_t left_ns = deadline_ns - clock_now_ns();
    int64_t end_ns = clock_calendar_ns() + left_ns;
    struct timespec end = {(time_t)(end_ns / NS_PER_SECOND), (long)(end_ns % NS_PER_SECOND)};
    if (left_ns > 0) pthread_cond_timedwait(condition, mutex, &end);
    return clock_now_ns() < deadline_ns;
}
