#include "os/system.h"

#include "base/bytes.h"
#include "os/clock.h"
#include "os/native.h"
#include "os/thread.h"
#include "os/windows/console.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <bcrypt.h>
#include <psapi.h>

const bool NATIVE_HAS_THREADS = true;

void system_prepare(char **arguments) {
    console_attach();
    /* Otherwise every sleep is rounded up to 16 ms, which is half a tick. */
    timeBeginPeriod(1);
    for (; *arguments; arguments++)
        for (char *slash = *arguments; (slash = strchr(slash, '\\'));) *slash = '/';
}

void system_random_bytes(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG)) abort();
}

int system_core_count(void) {
    return pthread_num_processors_np();
}

int64_t system_peak_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return (int64_t)counters.PeakWorkingSetSize;
}

/* MinGW's conditions take no other clock than the calendar's, so the wait is given as a duration. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, int64_t deadline_ns) {
    int64_t left_ns = deadline_ns - clock_now_ns();
    struct timespec left = {left_ns / NS_PER_SECOND, (long)(left_ns % NS_PER_SECOND)};
    if (left_ns > 0) pthread_cond_timedwait_relative_np(condition, mutex, &left);
    return clock_now_ns() < deadline_ns;
}

/* A program splits its own command line. In quotes, backslashes are escapes only before a quote. */
static void put_quoted(ByteWriter *line, const char *argument) {
    bytes_put(line, "\"", 1);
    for (const char *at = argument; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (after_backslashes == '"' || !after_backslashes) bytes_put(line, "\\", 1);
        bytes_put(line, at, 1);
    }
    bytes_put(line, "\" ", 2);
}

bool process_run(const char *const *arguments, bool *succeeded, Diag *diag) {
    SCOPED Arena scratch = {0};
    ByteWriter line = {.arena = &scratch};
    for (const char *const *argument = arguments; *argument; argument++) put_quoted(&line, *argument);
    bytes_put(&line, "", 1);
    PROCESS_INFORMATION child;
    if (!CreateProcessA(NULL, (char *)line.bytes, NULL, NULL, FALSE, CREATE_NO_WINDOW, NULL, NULL,
                        &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA), .dwFlags = STARTF_USESTDHANDLES}, &child))
        return diag_error(diag, (Where){.file = arguments[0]}, "cannot run it: Windows error %lu", GetLastError());
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    *succeeded = status == 0;
    return true;
}
