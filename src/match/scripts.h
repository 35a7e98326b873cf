/* A match's running scripts. They run after each tick, and what they submit waits for the next with all else. */
#pragma once

#include "base/bytes.h"
#include "match/script_control.h"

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

/* The scripts' sources and states, as a section of a save. */
void scripts_write(const Match *match, ByteWriter *writer);
bool scripts_read(Match *match, Bytes section, Diag *diag);
