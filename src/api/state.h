/* The C API's internals: the state behind myriad.h's opaque types, and helpers that its functions share. */
#pragma once

/* All else in the library is hidden. */
#pragma GCC visibility push(default)
#include "myriad/myriad.h"
#pragma GCC visibility pop

#include "match/scripts.h"

struct MyrMatch {
    Arena arena;
    Rules rules;
    Level level;
    MatchDesc desc;
    Match *match;
    uint64_t restores;
    int32_t notes_read;
    ScriptMessage script_error;
    MyrView *views[1 + PLAYER_NUMBERS]; /* the spectator's, then by player; NULL until asked for */
};

/* Empties this thread's myr_error, for a call that is about to fail. */
Diag *api_error(void);

/* Converts a place from tiles, rounding down. False unless it is on the map. */
bool api_point(const MyrMatch *match, double x, double z, Point *point);

static inline void api_give_point(Point point, double *x, double *z) {
    *x = (double)point.x / FIXED_ONE;
    *z = (double)point.z / FIXED_ONE;
}

/* False, with an error, unless the player takes part in the match. */
bool api_check_player(const MyrMatch *match, int player);

/* `view` may be NULL. */
void api_free_view(MyrView *view);

/* The index of a name, which may be NULL; or -1. */
int32_t api_find_name(NameList names, const char *name);
