/* The Lua scripts of a match: its game's, its mission, its bots, and the helpers that a person starts and stops. They
 * run after each tick, and their commands wait for the next. This is how a client reads their output, and reloads their
 * text. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"
#include "script/script.h"

/* What the mission and the game's script have shown to the players. */
const MissionLog *match_mission_log(const Match *match);
/* The error that stopped the mission's script, or NULL. It is empty if that was before the match was saved. */
const char *match_mission_error(const Match *match);
/* Likewise for the game's script. */
const char *match_game_script_error(const Match *match);

enum { MATCH_MAX_HELPERS = 16, SCRIPT_MAX_MESSAGES = 64, SCRIPT_MESSAGE_SIZE = 512 };

/* A line that a script printed, or the error that stopped it. */
typedef struct ScriptMessage {
    bool error;
    int player; /* whose bot or helper it is; MISSION_ISSUER for the mission and the game's script */
    char text[SCRIPT_MESSAGE_SIZE];
} ScriptMessage;

typedef struct RunningHelper {
    int32_t number; /* from 1, and never used twice in a match */
    int player;
    int32_t unit_count;
    bool failed; /* it stays listed until it is stopped, or fixed by match_reload_scripts */
    char title[NAME_SIZE];
} RunningHelper;

/* Plain data, which a client may copy. */
typedef struct ScriptStatusReport {
    int32_t revision;                            /* rises with every change */
    ScriptMessage messages[SCRIPT_MAX_MESSAGES]; /* message n is at n % SCRIPT_MAX_MESSAGES */
    int32_t message_count;                       /* ever made, since the match was created or restored */
    int32_t error_count;
    RunningHelper helpers[MATCH_MAX_HELPERS];
    int32_t helper_count;
} ScriptStatusReport;

const ScriptStatusReport *match_script_report(const Match *match);

/* Starts a helper at once on those of `units` that are the player's, and takes them from any other helper. It ends by
 * itself once it has no units. A failure is reported as a ScriptMessage. */
bool match_start_helper(Match *match, int player, TextFile source, const UnitId *units, int32_t unit_count);
void match_stop_helper(Match *match, int32_t number);
/* A helper's units as of its last run, valid until the match next changes. NULL, and a count of 0, if there is no such
 * helper. */
const UnitId *match_helper_units(const Match *match, int32_t number, int32_t *count);

/* Whether the match has a mission or a game's script, even if it is a replica that does not run them. */
bool match_is_scripted(const Match *match);
/* The text of a player's bot, or with NEUTRAL that of the mission. NULL if the match runs no such script. */
const TextFile *match_script_source(const Match *match, int player);

/* A save holds no folders. This copies the scripts' paths to a match restored from a save of `original`, for error
 * messages and for match_reload_scripts. */
void match_copy_script_paths(Match *match, const Match *original);
/* Hot reload: gives new text to each script whose own file is among `sources`, by name, or whose libraries have
 * changed. Scripts keep their state, and one that had failed goes on. One whose new text has an error keeps the old. */
bool match_reload_scripts(Match *match, TextFiles sources, TextFiles library, Diag *diag);

/* The scripts' sources and states, as a section of a save. */
void scripts_write(const Match *match, ByteWriter *writer);
bool scripts_read(Match *match, Bytes section, Diag *diag);
