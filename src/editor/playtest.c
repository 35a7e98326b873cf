#include "editor/playtest.h"

#include "project/game.h"

/* 0 if the level gives every seat to the computer. */
static int makers_seat(const Level *level, Point here) {
    int chosen = 0;
    int64_t least = INT64_MAX;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        if (level->seats[player] == LEVEL_SEAT_NONE) return player;
        const LevelStart *start = &level->starts[player];
        int64_t distance = start->given ? point_distance_squared(start->at, here) : INT64_MAX - 1;
        if (level->seats[player] || !match_level_seats(level, player) || distance >= least) continue;
        least = distance;
        chosen = player;
    }
    return chosen;
}

static bool seats_anyone(const Level *level) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (match_level_seats(level, player)) return true;
    return false;
}

bool playtest_plan(Arena *arena, const LevelFile *file, Point here, MatchPlan *plan, Diag *diag) {
    size_t size;
    const char *text = document_text(arena, file->document, &size);
    Level *level = ARENA_NEW(arena, Level);
    if (!level_parse(arena, file->path, text, size, level, diag) ||
        !game_load_script(arena, file->path, &level->script, diag))
        return false;
    if (!seats_anyone(level)) level->starts[1] = (LevelStart){true, here};

    if (level->script.path) {
        *plan = (MatchPlan){.level = level};
        seats_follow_level(plan->seats, 1, level);
        return true;
    }
    *plan = (MatchPlan){.level = level, .player = makers_seat(level, here)};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (level->starts[player].given && player != plan->player) plan->seats[player].controller = CONTROLLER_NORMAL;
    seats_follow_level(plan->seats, 0, level);
    return true;
}
