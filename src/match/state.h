/* The private state of a match, shared by the files that implement match.h, lockstep.h, scripts.h and serialize.h. */
#pragma once

#include "match/aliases.h"
#include "match/level_orders.h"
#include "match/opponents.h"
#include "match/scripts.h"

typedef struct RunningScript {
    Match *match;
    Script *script; /* NULL in an unused entry */
    int player;     /* as in ScriptMessage */
    int32_t number; /* of a helper */
    char title[NAME_SIZE];
} RunningScript;

/* Indices of running scripts: the mission's is first, a bot's is its player's number, and the helpers' follow. */
enum {
    MISSION_INDEX = 0,
    FIRST_HELPER_INDEX = PLAYER_NUMBERS,
    MAX_RUNNING_SCRIPTS = FIRST_HELPER_INDEX + MATCH_MAX_HELPERS
};

/* A match's running scripts. Zeroed, there are none. */
typedef struct Scripts {
    RunningScript slots[MAX_RUNNING_SCRIPTS];
    TextFiles library;
    ScriptStatusReport report;
    ScriptMessage mission_error; /* kept apart, since later messages push it out of the report */
    int32_t helpers_started;
    bool decides_victory; /* whether the world was last told that the mission decides victory */
    View *view;           /* shared by the scripts in turn; NULL until one runs */

    /* State of the mission's present run. */
    MissionLog pending_log;
    int32_t ids_passed[PLAYER_NUMBERS];
} Scripts;

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    Machine machine;
    bool is_replica; /* made by match_restore_replica */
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
/* Makes a match that owns a started world. It has no controllers and no history yet. */
Match *match_wrap_world(const MatchDesc *desc, World *world);
/* Gives each open seat a fresh computer player, if `seats` has one for it. */
void match_seat_opponents(Match *match, const Seat seats[PLAYER_NUMBERS]);

/* Loads the level's script and the seats' bots, and starts them. */
bool scripts_start(Match *match, const MatchDesc *desc, Diag *diag);
void scripts_free(Match *match);
void scripts_run(Match *match);
/* Tells the helpers of a command that came from outside the match. */
void scripts_notice_order(Match *match, const Command *command);
