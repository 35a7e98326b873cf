/* What most subcommands set up from their shared flags: the game folder, the rules, the level, the machine (kernels and
 * threads) and the match. */
#pragma once

#include "cli/options.h"
#include "os/game_folder.h"
#include "os/thread_pool.h"
#include "save/saved_game.h"

typedef enum KernelChoice { KERNEL_AUTO, KERNEL_SCALAR, KERNEL_SIMD, KERNEL_GPU } KernelChoice;

/* A zeroed context holds every default. It must not be moved until cli_free. */
typedef struct CliContext {
    /* What the flags set. */
    const char *game;
    const char *operand; /* without --game, the game is the one whose folder holds this file; may be NULL */
    uint64_t seed;
    int32_t threads; /* cli_start_machine turns 0 into the number of cores */
    int kernel;      /* KernelChoice */
    Seat seats[PLAYER_NUMBERS];
    const char *seat_list;
    int seats_given; /* how many seats `seat_list` names */
    Choices choices;
    const char *profile_path;

    Arena arena;
    GameFolder folder;
    Rules rules;
    Level level;
    const char *level_path; /* of the file that `level` was read from */
    const SavedGame *saved; /* NULL unless the match was resumed; then it has the rules and the level */
    const char *profile;    /* what `profile_path` held; NULL without one */
    Machine machine;
    ThreadPool *pool;
    struct Compute *compute; /* NULL unless the sim runs on a GPU */
    Match *match;
} CliContext;

Flag flag_game(CliContext *cli);
Flag flag_players(CliContext *cli);
Flag flag_factions(CliContext *cli);
Flag flag_option(CliContext *cli);
Flag flag_profile(CliContext *cli, const char *help);
Flag flag_seed(CliContext *cli);
Flag flag_threads(CliContext *cli);
Flag flag_kernel(CliContext *cli);

/* Each of these fills the member that it names. */
bool cli_open_folder(CliContext *cli, Diag *diag); /* the next two call it */
bool cli_load_rules(CliContext *cli, Diag *diag);
bool cli_load_level(CliContext *cli, const char *name, Diag *diag); /* a path, or a level of the game */
bool cli_load_profile(CliContext *cli, Diag *diag);                 /* cli_load_level calls it */
bool cli_start_machine(CliContext *cli, Diag *diag);
bool cli_start_match(CliContext *cli, Diag *diag);

/* Whether the rules and the level have what --factions and --option name. cli_start_match asks this too. */
bool cli_check_choices(const CliContext *cli, Diag *diag);
/* Writes `level` as level text. */
bool cli_write_level(CliContext *cli, const char *path, Diag *diag);

/* Loads the rules and the level, and starts the machine and the match. */
bool cli_open(CliContext *cli, const char *level_path, Diag *diag);

/* Whether the operand is a saved game rather than a level. A damaged one is known by its name. */
bool cli_is_saved_game(const char *operand);
/* Resumes a saved game, in place of cli_open. Refuses a seed, players, factions or options other than the saved ones.
 */
bool cli_resume(CliContext *cli, const char *path, Diag *diag);
/* The header for a save or a replay of the match. A level with no title goes by its file's name. */
SaveHeader cli_save_header(CliContext *cli, int player);

/* Frees a context, however much of it was set up. */
void cli_free(CliContext *cli);
