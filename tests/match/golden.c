#include "match/golden.h"

#include "replay/replay.h"
#include "test.h"

#include <inttypes.h>
#include <string.h>

const char *golden_append(Arena *arena, const char *text, const Match *match) {
    return arena_format(arena, "%s%016" PRIx64 "/%08" PRIx32 " ", text, match_checksum(match), replay_check(match));
}

int golden_holds(const char *name, const char *pinned, const char *found) {
    if (!strcmp(pinned, found)) return true;
    print_error(
        "The results have changed. If that is meant, set %s to \"%s\". If the sim has changed, and SIM_REVISION "
        "in src/match/lockstep.h is still the last release's, raise it, so that old replays and peers are told "
        "apart.\n",
        name, found);
    return false;
}
