/* Inside a match. */
#pragma once

#include "match/aliases.h"
#include "match/level_orders.h"
#include "match/opponents.h"
#include "match/scripts.h"

typedef struct RunningScript {
    Match *match;
    Script *script; /* NULL in a free slot */
    int player;     /* as in ScriptMessage */
    int32_t number; /* of a helper */
    char title[NAME_SIZE];
} RunningScript;

/* The mission's comes first, a bot's is its player's number, and the helpers' follow. */
enum {
    MISSION_INDEX = 0,
    FIRST_HELPER_INDEX = PLAYER_NUMBERS,
    MAX_RUNNING_SCRIPTS = FIRST_HELPER_INDEX + MATCH_MAX_HELPERS
};

/* Zeroed, there are none. */
typedef struct Scripts {
    RunningScript slots[MAX_RUNNING_SCRIPTS];
    TextFiles library;
    ScriptStatusReport news;
    ScriptMessage mission_error; /* kept apart, since later notes push it out of the news */
    int32_t helpers_started;
    bool judging; /* what the world was last told by COMMAND_JUDGE */
    View *view;   /* which they use in turn; NULL until one runs */

    /* Of the mission's present run. */
    MissionLog draft;
    int32_t ids_passed[PLAYER_NUMBERS];
} Scripts;

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    Machine machine;
    bool is_replica; /* as in match_restore_replica */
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
Match *match_wrap_world(const MatchDesc *desc, World *world);
/* Gives each open seat a fresh computer player, if `seats` has one for it. */
void match_seat_opponents(Match *match, const Seat seats[PLAYER_NUMBERS]);

/* Loads the level's script and the seats' bots, and starts them. */
bool scripts_start(Match *match, const MatchDesc *desc, Diag *diag);
void scripts_free(Match *match);
void scripts_run(Match *match);
/* For a command that came from outside the match. */
void scripts_notice_order(Match *match, const Command *command);

/* Puts a script in a free slot. Of `desc` it takes the source, the library, the units, and a helper's player. */
bool scripts_load(Match *match, int slot, ScriptDesc desc, Diag *diag);
/* Frees the slots of helpers that have ended, and brings the news up to date. */
void scripts_list_helpers(Match *match);

/* `other` may be NULL. */
bool scripts_have_same_text(const TextFile *file, const TextFile *other);
/* Which of `files` a saved file came from: one with its name and its text, or the only one with its name; or NULL. */
const TextFile *scripts_find_by_name(TextFiles files, const TextFile *saved);
