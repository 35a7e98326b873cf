#include "client/match_request.h"

#include "match/lockstep.h"

#include <string.h>

MatchAnswers match_answers_make(Arena *arena, const Match *match) {
    const Terrain *terrain = &match_level(match)->terrain;
    return (MatchAnswers){.helper_units.units = ARENA_RAW_ARRAY(arena, UnitId, match_capacity(match)),
                          .nav_debug = {.lines = ARENA_RAW_ARRAY(arena, NavDebugLine, NAV_DEBUG_MAX_LINES),
                                        .regions = grid_make(arena, terrain->width, terrain->depth)}};
}

MatchRequest match_request_copy(Arena *arena, const MatchRequest *request) {
    MatchRequest copy = *request;
    const Command *command = &request->command;
    if (request->kind == REQUEST_START_HELPER) copy.source = text_file_copy(arena, &request->source);
    if (command->text) copy.command.text = arena_format(arena, "%s", command->text);
    if (command->units && command->unit_count > 0)
        copy.command.units = memcpy(ARENA_RAW_ARRAY(arena, UnitId, command->unit_count), command->units,
                                    (size_t)command->unit_count * sizeof(UnitId));
    return copy;
}

static void list_helper_units(Match *match, int32_t helper, HelperUnits *list) {
    const UnitId *units = match_helper_units(match, helper, &list->count);
    if (units) memcpy(list->units, units, (size_t)list->count * sizeof *units);
}

void match_request_apply(const MatchRequest *request, Match *match, MatchAnswers *answers) {
    int player = request->command.player;
    const UnitId *units = request->command.units;
    int32_t count = request->command.unit_count;
    switch (request->kind) {
    case REQUEST_COMMAND: match_submit(match, &request->command); break;
    case REQUEST_START_HELPER: match_start_helper(match, player, request->source, units, count); break;
    case REQUEST_STOP_HELPER: match_stop_helper(match, request->helper); break;
    case REQUEST_HELPER_UNITS: list_helper_units(match, request->helper, &answers->helper_units); break;
    case REQUEST_WAYPOINTS: match_waypoints(match, player, units, count, &answers->waypoints); break;
    case REQUEST_NAV_DEBUG: match_nav_debug(match, player, units, count, &answers->nav_debug); break;
    }
}
