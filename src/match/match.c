#include "match/match.h"

#include "match/deployment.h"
#include "match/schedule.h"

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    Seat seats[PLAYER_SLOTS];
    MatchHistory history;
    Schedule schedule;
    CommandQueue submitted;
    CommandQueue turn;
};

bool match_level_seats(const Level *level, int player) {
    for (int32_t index = 0; index < level->spawn_count; index++)
        if (level->spawns[index].player == player) return true;
    return level->starts[player].given;
}

static Seat settle_seat(const MatchDesc *desc, int player) {
    Seat seat = desc->seats[player];
    if (!seat.team) seat.team = desc->level->teams[player] ? desc->level->teams[player] : (uint8_t)player;
    if (!match_level_seats(desc->level, player)) seat.controller = CONTROLLER_CLOSED;
    return seat;
}

Match *match_create(const MatchDesc *desc, Diag *diag) {
    const Level *level = desc->level;
    WorldDesc world = {.terrain = &level->terrain, .rules = desc->rules, .seed = desc->seed, .machine = desc->machine};
    if (!deployment_plan(desc, world.capacity, diag)) return NULL;

    Arena arena = {0};
    Match *match = ARENA_NEW(&arena, Match);
    *match = (Match){.arena = arena, .level = level, .rules = desc->rules};
    for (int player = 1; player < PLAYER_SLOTS; player++) {
        match->seats[player] = settle_seat(desc, player);
        world.teams[player] = match->seats[player].team;
    }
    match->world = world_create(&world);
    if (!deployment_spawn(desc, match->world, diag)) {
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

Seat match_seat(const Match *match, int player) {
    return match->seats[player];
}

const MatchHistory *match_history(const Match *match) {
    return &match->history;
}

int match_winner(const Match *match) {
    int first_players[PLAYER_SLOTS] = {0}; /* by team */
    bool standing[PLAYER_SLOTS] = {false};
    for (int player = MAX_PLAYERS; player > NEUTRAL; player--) {
        if (match->seats[player].controller == CONTROLLER_CLOSED) continue;
        int team = match->seats[player].team;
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
