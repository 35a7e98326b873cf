#include "match/opponents.h"

#include "base/archive.h"

static const Difficulty DIFFICULTIES[] = {
    [CONTROLLER_EASY] = DIFFICULTY_EASY,
    [CONTROLLER_NORMAL] = DIFFICULTY_NORMAL,
    [CONTROLLER_HARD] = DIFFICULTY_HARD,
};

Opponents opponents_make(const MatchDesc *desc, const Seat seats[PLAYER_NUMBERS], int32_t unit_capacity) {
    AiDesc ai = {.rules = desc->rules, .terrain = &desc->level->terrain, .capacity = unit_capacity, .seed = desc->seed};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (seats[player].controller != CONTROLLER_CLOSED) ai.starts[player] = desc->level->starts[player];
    return (Opponents){.shared = ai};
}

static void make_shared(Opponents *opponents) {
    Arena *arena = &opponents->arenas[NEUTRAL];
    AiDesc *shared = &opponents->shared;
    ratings_init(&shared->ratings, arena, shared->rules);
    opponents->view = ARENA_NEW(arena, View);
    *opponents->view = view_make(arena, shared->capacity, shared->terrain->width, shared->terrain->depth);
}

void opponents_seat(Opponents *opponents, int player, Controller controller) {
    arena_free(&opponents->arenas[player]);
    opponents->ais[player] = NULL;
    if (!controller_is_ai(controller)) return;
    if (!opponents->view) make_shared(opponents);
    AiDesc ai = opponents->shared;
    ai.player = player;
    ai.difficulty = DIFFICULTIES[controller];
    opponents->ais[player] = ai_create(&opponents->arenas[player], &ai);
}

void opponents_free(Opponents *opponents) {
    for (int player = 0; player < PLAYER_NUMBERS; player++) arena_free(&opponents->arenas[player]);
}

void opponents_think(const Opponents *opponents, const World *world, CommandSink sink) {
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        Ai *ai = opponents->ais[player];
        if (!ai || !ai_is_due(ai, world_ticks(world))) continue;
        world_view(world, player, opponents->view);
        ai_think(ai, opponents->view, sink);
    }
}

void opponents_write(const Opponents *opponents, ByteWriter *writer) {
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        if (!opponents->ais[player]) continue;
        size_t mark = archive_begin_section(writer, archive_name("player%d", player).text);
        ai_write(opponents->ais[player], writer);
        archive_end(writer, mark);
    }
}

bool opponents_read(const Opponents *opponents, Bytes entries, int32_t now, bool rules_changed) {
    if (!archive_is_whole(entries)) return false;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        Ai *ai = opponents->ais[player];
        if (ai && !ai_read(ai, archive_section(entries, archive_name("player%d", player).text), now, rules_changed))
            return false;
    }
    return true;
}
