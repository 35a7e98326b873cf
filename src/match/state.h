/* Inside a match. */
#pragma once

#include "match/aliases.h"
#include "match/level_orders.h"
#include "match/opponents.h"
#include "match/scripts.h"

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    Machine machine;
    bool follows; /* as in match_follow */
    Seat seats[PLAYER_NUMBERS];
    MatchHistory history;
    LevelOrders schedule;
    Opponents opponents;
    Scripts scripts;
    Aliases aliases;
    MissionLog mission_log;
    CommandQueue submitted;
    CommandQueue turn;
    Turn last_turn;
    int32_t ticks_since_decided;
};

static inline bool match_contains(const Match *match, Point point) {
    Tile tile = tile_at(point);
    return grid_contains(&match->level->terrain.blocked, tile.x, tile.z);
}

/* The world that a match of `desc` has. False when the level and the rules do not fit each other. */
bool match_plan_world(const MatchDesc *desc, WorldDesc *world, Diag *diag);
/* A match around a started world, which becomes its own. It has no controllers and no history yet. */
Match *match_around(const MatchDesc *desc, World *world);
/* Gives each open seat a fresh computer player, if `seats` has one for it. */
void match_seat_opponents(Match *match, const Seat seats[PLAYER_NUMBERS]);
