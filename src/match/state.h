/* Inside a match. */
#pragma once

#include "match/opponents.h"
#include "match/schedule.h"
#include "match/scripts.h"

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    Seat seats[PLAYER_SLOTS];
    MatchHistory history;
    Schedule schedule;
    Opponents opponents;
    Scripts scripts;
    Bulletin bulletin;
    CommandQueue submitted;
    CommandQueue turn;
};

/* The world that a match of `desc` has. False when the level and the rules do not fit each other. */
bool match_plan_world(const MatchDesc *desc, WorldDesc *world, Diag *diag);
/* A match around a started world, which becomes its own. Its controllers and its history are as at tick 0, and it
 * has no scripts yet. */
Match *match_around(const MatchDesc *desc, World *world);
