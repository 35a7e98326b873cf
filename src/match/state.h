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

/* Indices of running scripts: the mission's is first, a bot's is its player's number, the helpers' follow, and
 * the game's is last. Saves store them. */
enum {
    MISSION_INDEX = 0,
    FIRST_HELPER_INDEX = PLAYER_NUMBERS,
    HELPERS_END = FIRST_HELPER_INDEX + MATCH_MAX_HELPERS,
    GAME_SCRIPT_INDEX = HELPERS_END,
    MAX_RUNNING_SCRIPTS
};

/* A match's running scripts. Zeroed, there are none. */
typedef struct Scripts {
    RunningScript slots[MAX_RUNNING_SCRIPTS];
    TextFiles library;
    MatchProfile profile;
    ScriptStatusReport report;
    /* The last errors of these two are kept apart, since later messages push them out of the report. */
    ScriptMessage mission_error, game_error;
    bool has_game_script; /* true in a replica too, which does not run it */
    int32_t helpers_started;
    bool decides_victory;                        /* whether the world was last told that a script decides victory */
    uint32_t runaways[RULES_MAX_TYPES / 32 + 1]; /* a bit for each that was reported, by its ability plus 1 */
    View *view;                                  /* shared by the scripts in turn; NULL until one runs */

    /* State of the present tick, shared by the mission and the game's script. */
    MissionLog pending_log;
    int32_t ids_passed[PLAYER_NUMBERS];
    Turn clicks; /* as ScriptCallbacks.clicks */
    bool has_deaths;
    int32_t *death_of_slot; /* the index of its event; never cleared, so a lookup checks what it finds */
} Scripts;

struct Match {
    Arena arena;
    const Level *level;
    const Rules *rules;
    World *world;
    const Match *leader; /* whose world that is; NULL when it is its own */
    Machine machine;
    bool is_replica; /* made by match_restore_replica */
    Seat seats[PLAYER_NUMBERS];
    ChoiceNumbers choices; /* a copy of the world's, which never change */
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

void match_profile_set(Match *match, MatchProfile profile);
/* The profile that the match began with, as entries of the scripts' section. Read it before the scripts. */
void match_profile_write(const Match *match, ByteWriter *writer);
bool match_profile_read(Match *match, Bytes entries);

/* Loads the game's script, the level's and the seats' bots, and starts them. */
bool scripts_start(Match *match, const MatchDesc *desc, Diag *diag);
/* Loads a script at a free index. From `desc` it takes the source, the library, the units, and a helper's player. */
bool scripts_load(Match *match, int index, ScriptDesc desc, Diag *diag);
void scripts_set_title(RunningScript *slot);
/* Frees the helpers that have ended, and lists the rest in the report. */
void scripts_list_helpers(Match *match);
void scripts_free(Match *match);
/* Has the world report the events that only a subscription needs. */
void scripts_prepare_tick(Match *match);
/* `played` is the turn of the tick that has just ended. */
void scripts_run(Match *match, Turn played);
/* Tells the helpers of a command that came from outside the match. */
void scripts_notice_order(Match *match, const Command *command);
