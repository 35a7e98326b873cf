/* Cases that go through libmyriad: orders and what comes of them, and the C API's own calls. */
#include "inputs.h"

#include <myriad/myriad.h>
#include <stdlib.h>

enum { ROUNDS = 4, SEARCHES = 20000 };

/* A match, with player 1's view and units. */
typedef struct Player {
    Trial *trial;
    MyrMatch *match;
    const MyrView *view;
    MyrUnit *units;
    size_t count;
} Player;

static void must_succeed(Trial *trial, bool done) {
    if (!done) trial_fail(trial, myr_error());
}

static Player open_field(Trial *trial, FieldDesc field) {
    Player player = {trial, .match = myr_match_create(NULL, input_write_field(trial, field), "none,none", trial->seed)};
    must_succeed(trial, player.match);
    myr_match_step(player.match);
    player.view = myr_match_view(player.match, 1);
    size_t count;
    const MyrUnit *seen = myr_view_units(player.view, &count);
    player.units = ARENA_ARRAY(&trial->arena, MyrUnit, count);
    for (size_t i = 0; i < count; i++)
        if (myr_unit_owner(player.view, seen[i]) == 1) player.units[player.count++] = seen[i];
    return player;
}

static Player open_army(Trial *trial) {
    return open_field(trial, (FieldDesc){.soldiers = trial->size});
}

static double anywhere(Player *player) {
    return random_below(&player->trial->random, myr_match_width(player->match)) + 0.5;
}

/* Ends the lap in which orders were given, and times the ticks that follow. */
static void play_out(Player *player, int ticks) {
    lap_end(player->trial, (int64_t)player->count);
    for (int tick = 0; tick < ticks; tick++) {
        lap_begin(player->trial);
        myr_match_step(player->match);
        lap_end(player->trial, 0);
    }
    myr_match_destroy(player->match);
}

static void order_all(Trial *trial) {
    Player player = open_army(trial);
    double middle = myr_match_width(player.match) / 2.0;
    lap_begin(trial);
    must_succeed(trial, myr_command_at(player.match, 1, "move", player.units, player.count, middle, middle));
    play_out(&player, 10);
}

static void order_each(Trial *trial) {
    Player player = open_army(trial);
    lap_begin(trial);
    for (size_t i = 0; i < player.count; i++) {
        double x = anywhere(&player);
        must_succeed(trial, myr_command_at(player.match, 1, "move", &player.units[i], 1, x, anywhere(&player)));
    }
    play_out(&player, 10);
}

/* Each worker lays a foundation beside it. */
static void build(Trial *trial) {
    Player player = open_field(trial, (FieldDesc){.workers = trial->size});
    lap_begin(trial);
    for (size_t i = 0; i < player.count; i++) {
        double x;
        double z;
        must_succeed(trial, myr_unit_position(player.view, player.units[i], &x, &z) &&
                                myr_command_at(player.match, 1, "build relay", &player.units[i], 1, x + 1.5, z + 1.5));
    }
    play_out(&player, 30);
}

static void demolish(Trial *trial, FieldDesc field) {
    Player player = open_field(trial, field);
    lap_begin(trial);
    must_succeed(trial, myr_command(player.match, 1, "demolish", player.units + 1, player.count - 1));
    play_out(&player, 10);
}

static void destroy_army(Trial *trial) {
    demolish(trial, (FieldDesc){.soldiers = trial->size});
}

static void destroy_city(Trial *trial) {
    demolish(trial, (FieldDesc){.buildings = trial->size});
}

const Case ORDER_CASES[] = {
    {"order-all", order_all, 10000, 100000, "units", "unit", NULL},
    {"order-each", order_each, 6000, 60000, "units", "order", NULL},
    {"build", build, 1000, 10000, "units", "building", NULL},
    {"destroy-army", destroy_army, 10000, 100000, "units", "unit", NULL},
    {"destroy-city", destroy_city, 2000, 20000, "units", "unit", NULL},
    {0},
};

/* What a learning agent does after each step: takes a view, and reads every unit. */
static void observe(Trial *trial) {
    Player player = open_field(trial, (FieldDesc){.soldiers = trial->size, .at_war = true});
    for (int round = 0; round < ROUNDS; round++) {
        myr_match_step(player.match);
        lap_begin(trial);
        const MyrView *view = myr_match_view(player.match, 1);
        size_t count;
        const MyrUnit *units = myr_view_units(view, &count);
        for (size_t i = 0; i < count; i++)
            MUST(trial, myr_unit_type(view, units[i]) && myr_unit_health(view, units[i]) > 0 &&
                            myr_unit_order(view, units[i]) &&
                            myr_unit_position(view, units[i], &(double){0}, &(double){0}));
        lap_end(trial, (int64_t)count);
    }
    myr_match_destroy(player.match);
}

static void search(Trial *trial) {
    Player player = open_army(trial);
    lap_begin(trial);
    for (int i = 0; i < SEARCHES; i++) {
        double x = anywhere(&player) / 2;
        (void)myr_view_units_in_circle(player.view, x, anywhere(&player), 8, &(size_t){0});
    }
    lap_end(trial, SEARCHES);
    myr_match_destroy(player.match);
}

static void test_sites(Trial *trial) {
    Player player = open_field(trial, (FieldDesc){.soldiers = trial->size, .buildings = trial->size / 16});
    lap_begin(trial);
    for (int i = 0; i < SEARCHES; i++) {
        double x = anywhere(&player) / 2;
        (void)myr_view_can_build(player.view, "barracks", x, anywhere(&player));
    }
    lap_end(trial, SEARCHES);
    myr_match_destroy(player.match);
}

/* What a tree search does: tries a move, and takes it back. */
static void roll_back(Trial *trial) {
    Player player = open_field(trial, (FieldDesc){.soldiers = trial->size, .at_war = true, .has_starts = true});
    for (int round = 0; round < ROUNDS; round++) {
        size_t size;
        myr_match_step(player.match);
        lap_begin(trial);
        void *snapshot = myr_match_snapshot(player.match, &size);
        must_succeed(trial, snapshot && myr_match_restore(player.match, snapshot, size));
        free(snapshot);
        lap_end(trial, trial->size);
    }
    myr_match_destroy(player.match);
}

const Case LIBRARY_CASES[] = {
    {"api-observe", observe, 10000, 100000, "units", "unit", NULL},
    {"api-search", search, 10000, 100000, "units", "call", NULL},
    {"api-site", test_sites, 10000, 100000, "units", "call", NULL},
    {"api-rollback", roll_back, 3000, 30000, "units", "unit", NULL},
    {0},
};
