/* Runs the built program as a user would, from a shell in the test's scratch folder. */
#pragma once

#include "support/scratch.h"
#include "support/texts.h"

typedef struct MatchOutcome {
    const char *out, *err;
} MatchOutcome;

/* Fails the test unless the script exits with `status`. `myriad` is on its PATH. */
MatchOutcome shell_run(Arena *arena, int status, const char *script);

/* As shell_run, and the script must print nothing but a message that has `cause` in it. */
void shell_refuses(Arena *arena, int status, const char *script, const char *cause);
