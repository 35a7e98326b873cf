/* From the shared flags to the things that they name: the rules, the level, the machine and the match. */
#pragma once

#include "cli/options.h"
#include "os/game_folder.h"
#include "os/thread_pool.h"
#include "save/saved_game.h"

typedef enum KernelChoice { KERNEL_AUTO, KERNEL_SCALAR, KERNEL_SIMD, KERNEL_GPU } KernelChoice;

/* Zeroed, it holds every default. It must stay where it is until wiring_free. */
typedef struct Wiring {
    /* What the flags set. */
    const char *game;
    const char *operand; /* without --game, the game is the one whose folder holds this file; may be NULL */
    uint64_t seed;
    int32_t threads; /* wiring_start_machine turns 0 into the number of cores */
    int kernel;      /* KernelChoice */
    Seat seats[PLAYER_NUMBERS];
    const char *seat_list;
    int seats_given; /* how many that lists */

    Arena arena;
    GameFolder folder;
    Rules rules;
    Level level;
    const char *level_path; /* of the file that it was read from */
    const SavedGame *saved; /* NULL unless the match was resumed; then it has the rules and the level */
    Machine machine;
    ThreadPool *pool;
    struct Compute *compute; /* NULL unless the sim runs on a GPU */
    Match *match;
} Wiring;

Flag flag_game(Wiring *wiring);
Flag flag_players(Wiring *wiring);
Flag flag_seed(Wiring *wiring);
Flag flag_threads(Wiring *wiring);
Flag flag_kernel(Wiring *wiring);

/* Each fills the member that it names. */
bool wiring_open_folder(Wiring *wiring, Diag *diag); /* the next two call it */
bool wiring_load_rules(Wiring *wiring, Diag *diag);
bool wiring_load_level(Wiring *wiring, const char *name, Diag *diag); /* a path, or a level of the game */
bool wiring_start_machine(Wiring *wiring, Diag *diag);
bool wiring_start_match(Wiring *wiring, Diag *diag);

/* All of the above. */
bool wiring_open(Wiring *wiring, const char *level_path, Diag *diag);

/* Whether the operand is a saved game rather than a level. A damaged one is known by its name. */
bool wiring_is_saved_game(const char *operand);
/* In place of wiring_open. Refuses a seed or players other than the saved ones. */
bool wiring_resume(Wiring *wiring, const char *path, Diag *diag);
/* For a file of the match. A level with no title goes by its file's name. */
SaveHeader wiring_save_header(Wiring *wiring, int player);

/* However far it got. */
void wiring_free(Wiring *wiring);
