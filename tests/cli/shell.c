#include "cli/shell.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

MatchOutcome shell_run(Arena *arena, int status, const char *script) {
    /* NOLINTNEXTLINE(cert-env33-c): the shell is the point */
    int ended = system(arena_format(arena, "PATH='%s':$PATH; (%s) >.out 2>.err", MYRIAD_BINARY_DIR, script));
    MatchOutcome outcome = {scratch_read(arena, ".out"), scratch_read(arena, ".err")};
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status)
        fail_msg("`%s` exited with %d, not %d:\n%s%s", script, WEXITSTATUS(ended), status, outcome.out, outcome.err);
    return outcome;
}

void shell_refuses(Arena *arena, int status, const char *script, const char *cause) {
    MatchOutcome outcome = shell_run(arena, status, script);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, cause);
    /* A sanitizer exits with 1 too. */
    assert_null(strstr(outcome.err, "Sanitizer"));
    assert_null(strstr(outcome.err, "runtime error"));
}
