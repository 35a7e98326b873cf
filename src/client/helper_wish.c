#include "client/helper_wish.h"

#include "base/text_versions.h"

#include <string.h>

HelperWish helper_wish_copy(Arena *arena, const HelperWish *wish) {
    HelperWish copy = *wish;
    if (wish->kind != HELPER_START) return copy;
    copy.source = text_file_copy(arena, &wish->source);
    copy.units = memcpy(ARENA_RAW_ARRAY(arena, UnitId, wish->unit_count), wish->units,
                        (size_t)wish->unit_count * sizeof(UnitId));
    return copy;
}

void helper_wish_grant(const HelperWish *wish, Match *match, Crew *crew) {
    if (wish->kind == HELPER_START) {
        match_start_helper(match, wish->player, wish->source, wish->units, wish->unit_count);
    } else if (wish->kind == HELPER_STOP) {
        match_stop_helper(match, wish->number);
    } else {
        const UnitId *units = match_helper_units(match, wish->number, &crew->count);
        if (units) memcpy(crew->units, units, (size_t)crew->count * sizeof *units);
    }
}
