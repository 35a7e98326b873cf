#include "client/helper_request.h"

#include "base/text_versions.h"

#include <string.h>

HelperRequest helper_request_copy(Arena *arena, const HelperRequest *request) {
    HelperRequest copy = *request;
    if (request->kind != HELPER_START) return copy;
    copy.source = text_file_copy(arena, &request->source);
    copy.units = memcpy(ARENA_RAW_ARRAY(arena, UnitId, request->unit_count), request->units,
                        (size_t)request->unit_count * sizeof(UnitId));
    return copy;
}

void helper_request_grant(const HelperRequest *request, Match *match, HelperUnits *crew) {
    if (request->kind == HELPER_START) {
        match_start_helper(match, request->player, request->source, request->units, request->unit_count);
    } else if (request->kind == HELPER_STOP) {
        match_stop_helper(match, request->number);
    } else {
        const UnitId *units = match_helper_units(match, request->number, &crew->count);
        if (units) memcpy(crew->units, units, (size_t)crew->count * sizeof *units);
    }
}
