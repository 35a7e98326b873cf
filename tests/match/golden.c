#include "match/golden.h"

#include "base/random.h"
#include "replay/replay.h"
#include "test.h"

#include <inttypes.h>
#include <string.h>

/* A sum over units, since the order of a view's rows is no result. */
static uint32_t hash_spectator_view(const Match *match) {
    Arena scratch = {0};
    View view = match_make_view(match, &scratch);
    match_view(match, SPECTATOR, &view);
    const ViewUnits *units = &view.units;
    uint64_t sum = (uint64_t)view.projectile_count;
    for (int32_t row = 0; row < units->count; row++) {
        const ViewDetail *detail = view_detail(&view, units->id[row]);
        const PlayerEconomy *economy = match_economy(match, units->player[row]);
        const int32_t words[] = {units->id[row],     units->at[row].x,    units->at[row].z,   units->health[row],
                                 units->target[row], units->order[row],   units->stance[row], units->facing[row].x,
                                 detail->amount,     detail->unbuilt,     detail->progress,   detail->modifier_count,
                                 detail->site,       detail->queue_count, economy->stock[0],  economy->destroyed};
        uint64_t hash = 0;
        for (int i = 0; i < COUNT_OF(words); i++) hash = random_hash(hash + (uint32_t)words[i]);
        sum += hash;
    }
    arena_free(&scratch);
    return (uint32_t)random_hash(sum);
}

const char *golden_append(Arena *arena, const char *text, const Match *match) {
    return arena_format(arena, "%s%016" PRIx64 "/%08" PRIx32 "/%08" PRIx32 " ", text, match_checksum(match),
                        replay_tick_hash(match), hash_spectator_view(match));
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
