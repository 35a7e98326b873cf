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
    return (Opponents){.executor = desc->machine.executor, .shared = ai};
}

static void add_thinker(Opponents *opponents) {
    const AiDesc *shared = &opponents->shared;
    Thinker *thinker = opponents->thinkers[opponents->thinker_count++] = ARENA_NEW_OWNER(Thinker);
    thinker->view = view_make(&thinker->arena, shared->capacity, shared->terrain->width, shared->terrain->depth);
    command_queue_reserve(&thinker->commands, &thinker->arena, (size_t)shared->capacity);
}

void opponents_seat(Opponents *opponents, int player, Controller controller) {
    arena_free(&opponents->arenas[player]);
    opponents->ais[player] = NULL;
    if (!controller_is_ai(controller)) return;
    if (!opponents->thinker_count)
        ratings_init(&opponents->shared.ratings, &opponents->arenas[NEUTRAL], opponents->shared.rules);
    AiDesc ai = opponents->shared;
    ai.player = player;
    ai.difficulty = DIFFICULTIES[controller];
    opponents->ais[player] = ai_create(&opponents->arenas[player], &ai);
    int seated = 0;
    for (int other = 1; other < PLAYER_NUMBERS; other++) seated += opponents->ais[other] != NULL;
    if (opponents->thinker_count < int_clamp(opponents->executor.workers, 1, seated)) add_thinker(opponents);
}

void opponents_free(Opponents *opponents) {
    for (int player = 0; player < PLAYER_NUMBERS; player++) arena_free(&opponents->arenas[player]);
    for (int i = 0; i < opponents->thinker_count; i++) arena_free(&opponents->thinkers[i]->arena);
}

static void keep_command(void *self, const Command *command) {
    Thinker *thinker = self;
    command_queue_push(&thinker->commands, &thinker->arena, command);
}

static void think(void *context, int index, int worker) {
    (void)worker;
    Thinker *thinker = ((const Opponents *)context)->thinkers[index];
    ai_think(thinker->ai, &thinker->view, (CommandSink){thinker, keep_command});
}

void opponents_think(const Opponents *opponents, const World *world, CommandSink sink) {
    for (int player = 1; player < PLAYER_NUMBERS;) {
        /* Each view is made by all the threads, so only the thinking is shared out. */
        int count = 0;
        for (; player < PLAYER_NUMBERS && count < int_max(opponents->thinker_count, 1); player++) {
            Ai *ai = opponents->ais[player];
            if (!ai || !ai_is_due(ai, world_ticks(world))) continue;
            opponents->thinkers[count]->ai = ai;
            world_view(world, player, &opponents->thinkers[count++]->view);
        }
        executor_run(&opponents->executor, think, (void *)opponents, count);
        for (int i = 0; i < count; i++) {
            Turn turn = command_queue_take(&opponents->thinkers[i]->commands);
            for (int32_t index = 0; index < turn.count; index++) sink.submit(sink.self, &turn.commands[index]);
        }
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
