#include "match/match.h"

#include "base/text.h"
#include "match/schedule.h"

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    bool seated[PLAYER_SLOTS]; /* the players who started with units */
    Schedule schedule;
    CommandQueue submitted;
    CommandQueue turn;
};

static bool check_type(const LevelSpawn *spawn, const Rules *rules, Diag *diag) {
    if (rules_find_type(rules, spawn->type) >= 0) return true;
    Suggestion suggestion = {.word = span_of(spawn->type)};
    for (int32_t type = 0; type < rules->type_count; type++) suggestion_offer(&suggestion, rules->types[type].name);
    return diag_error(diag, spawn->where, "the rules have no unit called `%s`%s", spawn->type,
                      suggestion_phrase(&suggestion).text);
}

/* Checks the spawns, since a level made in code has been through no parser, and sums them for each player. */
static bool plan_capacity(const MatchDesc *desc, int32_t capacity[PLAYER_SLOTS], Diag *diag) {
    bool known = true;
    int64_t total = 0;
    for (int32_t index = 0; index < desc->level->spawn_count && (known || !diag_is_full(diag)); index++) {
        const LevelSpawn *spawn = &desc->level->spawns[index];
        total += (int64_t)spawn->columns * spawn->rows;
        if (total > MAX_UNITS) return diag_error(diag, spawn->where, "a match holds at most %d units", MAX_UNITS);
        capacity[spawn->player] += spawn->columns * spawn->rows;
        known = check_type(spawn, desc->rules, diag) && known;
    }
    return known;
}

/* Along one axis, where the block's unit number `step` stands. Rounds down. */
static Fixed block_place(Fixed start, int32_t step, Fixed radius, int32_t map_tiles) {
    int64_t place = start + (int64_t)step * radius * 8 / 3;
    Fixed edge = map_tiles * FIXED_ONE - 1;
    return place < edge ? (Fixed)place : edge;
}

static bool spawn_block(Match *match, const LevelSpawn *spawn, Diag *diag) {
    const Terrain *terrain = &match->level->terrain;
    UnitDesc unit = {.type = rules_find_type(match->rules, spawn->type), .player = spawn->player};
    Fixed radius = match->rules->types[unit.type].radius;
    for (int32_t row = 0; row < spawn->rows; row++) {
        for (int32_t column = 0; column < spawn->columns; column++) {
            unit.at = (Point){block_place(spawn->at.x, column, radius, terrain->width),
                              block_place(spawn->at.z, row, radius, terrain->depth)};
            if (world_spawn(match->world, &unit) == NO_UNIT)
                return diag_error(diag, spawn->where, "the map has no open ground wide enough for `%s`", spawn->type);
        }
    }
    return true;
}

Match *match_create(const MatchDesc *desc, Diag *diag) {
    const Level *level = desc->level;
    WorldDesc world = {.terrain = &level->terrain, .rules = desc->rules, .seed = desc->seed, .machine = desc->machine};
    if (!plan_capacity(desc, world.capacity, diag)) return NULL;

    Arena arena = {0};
    Match *match = ARENA_NEW(&arena, Match);
    *match = (Match){.arena = arena, .level = level, .rules = desc->rules};
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        world.teams[player] = level->teams[player];
        match->seated[player] = player != NEUTRAL && world.capacity[player] > 0;
    }
    match->world = world_create(&world);
    for (int32_t index = 0; index < level->spawn_count; index++) {
        if (spawn_block(match, &level->spawns[index], diag)) continue;
        match_destroy(match);
        return NULL;
    }
    world_start(match->world);

    int32_t capacity = world_capacity(match->world);
    match->schedule = schedule_make(&match->arena, level, capacity);
    command_queue_reserve(&match->submitted, &match->arena, (size_t)capacity);
    command_queue_reserve(&match->turn, &match->arena, (size_t)capacity);
    return match;
}

void match_destroy(Match *match) {
    if (!match) return;
    world_destroy(match->world);
    arena_free(&match->arena);
}

void match_submit(Match *match, const Command *command) {
    command_queue_push(&match->submitted, &match->arena, command);
}

void match_step(Match *match) {
    schedule_issue(&match->schedule, match->world, &match->turn, &match->arena);
    Turn submitted = command_queue_take(&match->submitted);
    for (int32_t index = 0; index < submitted.count; index++)
        command_queue_push(&match->turn, &match->arena, &submitted.commands[index]);
    Turn turn = command_queue_take(&match->turn);
    world_tick(match->world, &turn);
}

const Level *match_level(const Match *match) {
    return match->level;
}

const Rules *match_rules(const Match *match) {
    return match->rules;
}

int32_t match_ticks(const Match *match) {
    return world_ticks(match->world);
}

int32_t match_alive(const Match *match) {
    int32_t alive = 0;
    for (int player = 0; player < PLAYER_SLOTS; player++) alive += world_alive(match->world, player);
    return alive;
}

uint64_t match_checksum(const Match *match) {
    return world_checksum(match->world);
}

int match_winner(const Match *match) {
    int first_players[PLAYER_SLOTS] = {0}; /* by team */
    bool standing[PLAYER_SLOTS] = {false};
    for (int player = MAX_PLAYERS; player > NEUTRAL; player--) {
        if (!match->seated[player]) continue;
        int team = match->level->teams[player] ? match->level->teams[player] : player;
        first_players[team] = player;
        standing[team] |= world_alive(match->world, player) > 0;
    }

    int team_count = 0;
    int winner = MATCH_DRAWN;
    for (int team = 1; team < PLAYER_SLOTS; team++) {
        team_count += first_players[team] != 0;
        if (!standing[team]) continue;
        if (winner != MATCH_DRAWN) return MATCH_UNDECIDED;
        winner = first_players[team];
    }
    return team_count > 1 ? winner : MATCH_UNDECIDED;
}

View match_make_view(const Match *match, Arena *arena) {
    return view_make(arena, world_capacity(match->world), match->level->terrain.width, match->level->terrain.depth);
}

void match_view(const Match *match, int player, View *view) {
    world_view(match->world, player, view);
}

void match_sketch(const Match *match, int player, const UnitId *units, int32_t unit_count, Sketch *sketch) {
    world_sketch(match->world, player, units, unit_count, sketch);
}
