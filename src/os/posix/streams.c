/* The standard streams and the source of randomness, on POSIX systems and in Emscripten's emulation of them. */
#include "os/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

void system_report_errors(const char *text) {
    (void)fputs(text, stderr);
}

bool system_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

void system_random_bytes(void *bytes, size_t size) {
    if (getentropy(bytes, size)) abort();
}
