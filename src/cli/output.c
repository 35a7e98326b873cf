#include "cli/output.h"

#include "os/clock.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_PERIOD_NS = 500 * NS_PER_MS };

ExitStatus output_finish(ExitStatus status, Diag *diag) {
    if (fflush(stdout) || ferror(stdout)) {
        diag_error(diag, NOWHERE, "cannot write to standard output: %s", strerror(errno ? errno : EIO));
        if (status == EXIT_DONE) status = EXIT_ERROR;
    }
    (void)fputs(diag->text, stderr);
    if (diag_is_full(diag)) (void)fputs("myriad: there may be more errors; fix these first\n", stderr);
    return status;
}

void progress_update(Progress *progress, int64_t done) {
    int64_t now = clock_now_ns();
    if (now < progress->due_ns) return;
    if (progress->due_ns && isatty(STDERR_FILENO)) {
        (void)fprintf(stderr, "\r%s %" PRId64 " of %" PRId64, progress->what, done, progress->total);
        progress->shown = true;
    }
    progress->due_ns = now + PROGRESS_PERIOD_NS;
}

void progress_end(Progress *progress) {
    if (progress->shown) (void)fputs("\r\033[K", stderr);
    progress->shown = false;
}
