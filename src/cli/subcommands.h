/* The subcommands, one to a file. Each gets a zeroed context that main frees, and its own name as argv[0], and fills
 * `diag` when it returns false. */
#pragma once

#include "base/arena.h"
#include "cli/context.h"
#include "cli/options.h"

typedef bool SubcommandMain(CliContext *cli, int argc, char **argv, Diag *diag);
/* A subcommand that compares checksums, and so may end with EXIT_DIVERGED. */
typedef ExitStatus VerdictMain(CliContext *cli, int argc, char **argv, Diag *diag);

SubcommandMain adapters_main;
SubcommandMain bench_main;
SubcommandMain check_main;
SubcommandMain edit_main;
SubcommandMain generate_main;
SubcommandMain import_main;
SubcommandMain menu_main;
SubcommandMain model_main;
SubcommandMain new_main;
SubcommandMain pack_main;
SubcommandMain path_main;
SubcommandMain play_main;
SubcommandMain run_main;
SubcommandMain serve_main;
SubcommandMain shot_main;

VerdictMain join_main;
VerdictMain replay_main;

/* Prints every error as `myriad check` does, and is true if there are none. `game` may be NULL. */
bool check_is_clean(Arena *arena, const char *path, const char *game, Diag *diag);
