#include "match/match.h"
#include "match/level_terrain.h"

#include "match/lockstep.h"
#include "match/starting_units.h"
#include "match/state.h"
#include "os/system.h"
#include "view/command_codec.h"

static Seat resolve_seat(const MatchDesc *desc, int player) {
    Seat seat = {desc->seats[player].controller, .team = desc->seats[player].team};
    if (!seat.team) seat.team = desc->level->teams[player] ? desc->level->teams[player] : (uint8_t)player;
    if (!match_level_seats(desc->level, player)) seat.controller = CONTROLLER_CLOSED;
    return seat;
}

static void record_history(Match *match) {
    if (match_ticks(match) % TICKS_PER_SECOND) return;
    const PlayerEconomy *economies[PLAYER_NUMBERS] = {NULL};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (match->seats[player].controller != CONTROLLER_CLOSED) economies[player] = match_economy(match, player);
    history_record(&match->history, match->rules, match_ticks(match), economies);
}

bool match_plan_world(const MatchDesc *desc, WorldDesc *world, Diag *diag) {
    *world = (WorldDesc){&desc->level->terrain, desc->rules, desc->seed, .machine = desc->machine};
    for (int player = 1; player < PLAYER_NUMBERS; player++) world->teams[player] = resolve_seat(desc, player).team;
    ChoiceNumbers numbers;
    bool has_choices = choices_resolve(&desc->choices, desc->level, desc->rules, &numbers, diag);
    choices_draw(&numbers, desc->rules, desc->seed);
    memcpy(world->factions, numbers.factions, sizeof world->factions);
    memcpy(world->choices, numbers.options, sizeof world->choices);
    bool has_verbs = level_orders_check(desc->level, desc->rules, diag);
    bool has_kinds = level_terrain_check(desc->level, desc->rules, diag);
    return starting_units_plan(desc, world, diag) && has_verbs && has_kinds && has_choices;
}

static ChoiceNumbers choices_in(const World *world, const Rules *rules) {
    ChoiceNumbers numbers = {0};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        numbers.factions[player] = (uint8_t)economy_faction(world_economy(world, player), rules);
    for (int32_t i = 0; i < rules->option_count; i++)
        numbers.options[i] = (uint8_t)economy_choice(world_economy(world, NEUTRAL), &rules->options[i]);
    return numbers;
}

Match *match_wrap_world(const MatchDesc *desc, World *world) {
    Match *match = ARENA_NEW_OWNER(Match);
    match->level = desc->level;
    match->rules = desc->rules;
    match->world = world;
    match->machine = desc->machine;
    match->choices = choices_in(world, desc->rules);
    match->scripts.library = desc->library;
    match_profile_set(match, desc->profile);
    for (int player = 1; player < PLAYER_NUMBERS; player++) match->seats[player] = resolve_seat(desc, player);
    int32_t capacity = world_capacity(world);
    match->schedule = level_orders_make(&match->arena, desc->level, desc->rules, capacity);
    match->opponents = opponents_make(desc, match->seats, capacity);
    command_queue_reserve(&match->submitted, &match->arena, (size_t)capacity);
    command_queue_reserve(&match->turn, &match->arena, (size_t)capacity);
    return match;
}

void match_seat_opponents(Match *match, const Seat seats[PLAYER_NUMBERS]) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (match->seats[player].controller != CONTROLLER_CLOSED)
            opponents_seat(&match->opponents, player, seats[player].controller);
}

void match_set_controller(Match *match, int player, Controller controller) {
    match->seats[player].controller = controller;
    opponents_seat(&match->opponents, player, controller);
}

Match *match_create(const MatchDesc *desc, Diag *diag) {
    WorldDesc plan;
    if (!match_plan_world(desc, &plan, diag)) return NULL;
    World *world = world_create(&plan);
    if (!starting_units_spawn(desc, &plan, world, diag)) {
        world_destroy(world);
        return NULL;
    }
    world_start(world);
    Match *match = match_wrap_world(desc, world);
    match_seat_opponents(match, match->seats);
    record_history(match);
    if (scripts_start(match, desc, diag)) return match;
    match_destroy(match);
    return NULL;
}

void match_destroy(Match *match) {
    if (!match) return;
    scripts_free(match);
    opponents_free(&match->opponents);
    if (!match->leader) world_destroy(match->world);
    arena_free(&match->arena);
}

bool match_has_room_for(const Match *match, const Command *command) {
    return match->submitted.count < TURN_MAX_COMMANDS &&
           match->submitted.units_used + (size_t)command->unit_count <= TURN_MAX_UNITS;
}

void match_submit(Match *match, const Command *command) {
    command_queue_push(&match->submitted, &match->arena, command);
    scripts_notice_order(match, command);
}

static void add_to_turn(void *self, const Command *command) {
    Match *match = self;
    command_queue_push(&match->turn, &match->arena, command);
}

static void add_submitted(Match *match, Turn submitted, bool of_mission) {
    for (int32_t index = 0; index < submitted.count; index++)
        if ((submitted.commands[index].player == MISSION_ISSUER) == of_mission)
            add_to_turn(match, &submitted.commands[index]);
}

Turn match_take_orders(Match *match) {
    Turn submitted = command_queue_take(&match->submitted);
    /* The mission's commands go first, so that no other unit is spawned with an id that the mission has chosen. */
    add_submitted(match, submitted, true);
    if (!match->is_replica) level_orders_issue(&match->schedule, match->world, &match->turn, &match->arena);
    opponents_think(&match->opponents, match->world, (CommandSink){match, add_to_turn});
    add_submitted(match, submitted, false);
    return command_queue_take(&match->turn);
}

bool match_has_orders(const Match *match) {
    return match->submitted.count > 0;
}

/* The events are searched only for a player who has made something, which few have in any one tick. */
static void tick_and_count_buildings(Match *match, const Turn *turn) {
    int32_t made[PLAYER_NUMBERS];
    const PlayerEconomy *economies = world_economy(match->world, NEUTRAL);
    for (int player = 1; player < PLAYER_NUMBERS; player++) made[player] = economies[player].made;
    world_tick(match->world, turn);
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (economies[player].made != made[player])
            match->history.players[player].built += world_buildings_finished(match->world, player);
}

static void note_turn(Match *match, Turn turn, int32_t tick) {
    for (int32_t index = 0; index < turn.count; index++)
        if (match_contains(match, turn.commands[index].goal))
            mission_log_note(&match->mission_log, &turn.commands[index], tick);
}

void match_play_turn(Match *match, Turn turn) {
    note_turn(match, turn, match_ticks(match));
    match->ticks_since_decided = match_winner(match) == MATCH_UNDECIDED ? 0 : match->ticks_since_decided + 1;
    scripts_prepare_tick(match);
    tick_and_count_buildings(match, &turn);
    record_history(match);
    scripts_run(match, turn);
}

void match_share_world(Match *replica, const Match *leader) {
    world_destroy(replica->world);
    replica->world = leader->world;
    replica->leader = leader;
}

const Match *match_leader(const Match *replica) {
    return replica->leader;
}

void match_follow(Match *replica) {
    const Match *leader = replica->leader;
    note_turn(replica, leader->last_turn, match_ticks(leader) - 1);
    replica->ticks_since_decided = leader->ticks_since_decided;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        replica->history.players[player].built = leader->history.players[player].built;
    record_history(replica);
    scripts_run(replica, leader->last_turn);
}

void match_step(Match *match) {
    match->last_turn = match_take_orders(match);
    match_play_turn(match, match->last_turn);
}

Turn match_last_turn(const Match *match) {
    return match->last_turn;
}

const Level *match_level(const Match *match) {
    return match->level;
}

const Rules *match_rules(const Match *match) {
    return match->rules;
}

const char *match_kernel_name(const Match *match) {
    return world_kernel_name(match->world);
}

int32_t match_ticks(const Match *match) {
    return world_ticks(match->world);
}

int32_t match_length(const Match *match) {
    return match_ticks(match) - match->ticks_since_decided;
}

int32_t match_capacity(const Match *match) {
    return world_capacity(match->world);
}

int32_t match_alive(const Match *match) {
    int32_t alive = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) alive += world_alive(match->world, player);
    return alive;
}

bool match_awaits_path(const Match *match, UnitId id) {
    return world_awaits_path(match->world, id);
}

uint64_t match_checksum(const Match *match) {
    return world_checksum(match->world);
}

Seat match_seat(const Match *match, int player) {
    return match->seats[player];
}

const ChoiceNumbers *match_choices(const Match *match) {
    return &match->choices;
}

const char *match_faction_name(const Match *match, int player) {
    const Rules *rules = match->rules;
    return rules->faction_count ? rules->upgrades[rules->first_faction + match->choices.factions[player]].name : NULL;
}

const PlayerEconomy *match_economy(const Match *match, int player) {
    return world_economy(match->world, player);
}

const MatchHistory *match_history(const Match *match) {
    return &match->history;
}

int match_winner(const Match *match) {
    return world_winner(match->world);
}

bool match_is_defeated(const Match *match, int player) {
    return world_is_defeated(match->world, player);
}

View match_make_view(const Match *match, Arena *arena) {
    return view_make(arena, world_capacity(match->world), match->level->terrain.width, match->level->terrain.depth);
}

void match_view(const Match *match, int player, View *view) {
    world_view(match->world, player, view);
}

void match_nav_debug(const Match *match, int player, const UnitId *units, int32_t unit_count, NavDebug *nav_debug) {
    world_nav_debug(match->world, player, units, unit_count, nav_debug);
}

void match_waypoints(const Match *match, int player, const UnitId *units, int32_t unit_count, Waypoints *waypoints) {
    world_waypoints(match->world, player, units, unit_count, waypoints);
}

Machine machine_of_one_thread(void) {
    if (system_has_wide_simd() && kernels_wide_simd()) return (Machine){.kernels = kernels_wide_simd()};
    return (Machine){.kernels = system_has_simd() ? kernels_simd() : NULL};
}
