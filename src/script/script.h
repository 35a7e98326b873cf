/* One running Lua script: a mission, a game's script, a bot or a helper. It runs in a sandbox, reads a view, and acts
 * only through commands. The same seed and the same views give the same commands. See docs/lua.md. */
#pragma once

#include "map/level.h"
#include "script/check/syntax.h"
#include "view/mission_log.h"
#include "view/view.h"

typedef struct Script Script;

enum { SCRIPT_MAX_MODULES = 64 };

typedef enum ScriptUse { SCRIPT_MISSION, SCRIPT_BOT, SCRIPT_HELPER, SCRIPT_GAME } ScriptUse;

/* The callbacks through which a script reaches its match. */
typedef struct ScriptCallbacks {
    void *self;
    CommandSink sink;
    void (*print)(void *self, const char *line);
    const MissionLog *(*mission_log)(void *self); /* a mission's log, including pending commands */
    /* Convert between the ids of views and commands and the aliases that Lua sees, which hide an enemy's id. NULL if
     * script_directs. */
    UnitId (*to_alias)(void *self, UnitId id); /* NO_UNIT for an enemy that it was never shown */
    UnitId (*to_id)(void *self, UnitId alias);
    /* The callbacks below are set only if script_directs. */
    int (*owner)(void *self, UnitId id);    /* the id's player, whether its unit is alive, dead or not yet spawned */
    int32_t (*type)(void *self, UnitId id); /* -1 if it is not alive, and did not die in this tick */
    const PlayerEconomy *(*economy)(void *self, int player);
    UnitId (*free_id)(void *self, int player); /* a different id at each call, or NO_UNIT */
    Turn (*clicks)(void *self); /* the turn just played if it has a COMMAND_CLICK, and else an empty one */
} ScriptCallbacks;

typedef struct ScriptDesc {
    ScriptUse use;
    int player;         /* for a mission, the player from whose point of view it is played */
    TextFile source;    /* copied, as are the library modules that it requires */
    TextFiles library;  /* for `require`, by the stems of their names */
    const Rules *rules; /* this and the level must outlive the script */
    const Level *level;
    uint32_t seated; /* a bit for each player who takes part */
    uint64_t seed;
    const UnitId *units; /* the units that a helper controls */
    int32_t unit_count;
    ScriptCallbacks callbacks;
    const char *profile; /* as profile.h has it, if script_directs; may be NULL, and must outlive the script */
} ScriptDesc;

/* Whether it is a mission or a game's script, which see everything and may give any command. */
static inline bool script_directs(const ScriptDesc *desc) {
    return desc->use == SCRIPT_MISSION || desc->use == SCRIPT_GAME;
}

/* Runs the file's top level, which only defines things. NULL if that fails. */
Script *script_create(const ScriptDesc *desc, Diag *diag);
/* Takes NULL too. */
void script_destroy(Script *script);

/* Whether the script has anything to do after a tick. `event_kinds` has a bit for each EventKind that the tick had. */
bool script_is_due(const Script *script, int32_t tick, uint32_t event_kinds);
/* Whether the script subscribes to events of a kind. */
bool script_awaits(const Script *script, EventKind kind);
/* Whether any of a tick's events passes a filter of the script's, which makes it due as well. */
bool script_awaits_any(const Script *script, const Event *events, int32_t count);
/* Starts the script, or else calls its event handlers and its due timers and triggers. The view is its player's,
 * or a SPECTATOR's if script_directs. False when the script failed, after which it does nothing until script_reload. */
bool script_run(Script *script, const View *view, Diag *diag);
/* Tells a helper of an order that its player gave, and fails as script_run does. */
bool script_notice_order(Script *script, const View *view, const Command *command, Diag *diag);
/* Whether the order is of a kind that a helper is told of, and names any of its units. */
bool script_wants_order(const Script *script, const Command *command);

typedef enum ScriptStatus { SCRIPT_RUNNING, SCRIPT_FAILED, SCRIPT_ENDED } ScriptStatus;

ScriptStatus script_status(const Script *script);
/* Whether the script ends the match itself, in place of the rules of victory. */
bool script_decides_victory(const Script *script);
/* The desc's `library` holds only what the script required, and its `units` are those that it still has, in rising
 * order. */
const ScriptDesc *script_desc(const Script *script);
/* Sets the path that errors give for its own file, which is number 0, or for one of its library. Only the folder may
 * change. */
void script_set_path(Script *script, int32_t file, const char *path);
/* Takes units from a helper, which ends when it has none. */
void script_release(Script *script, const UnitId *units, int32_t count);

/* Serializes the script's `state` table, locals, timers, triggers and random generator into `arena`. */
const uint8_t *script_save(Script *script, Arena *arena, size_t *size);
/* Deserializes script_save's bytes into a script fresh from script_create. The bytes are not trusted. */
bool script_restore(Script *script, const uint8_t *bytes, size_t size, Diag *diag);
/* Hot reload: a new script with the old one's state and new text, which runs again if the old one had failed. NULL if
 * the text has an error. The old script is left as it was. */
Script *script_reload(Script *old, TextFile source, TextFiles library, Diag *diag);

/* A title and a description from the comment that a file opens with: its first line, and the rest. Without one, the
 * title is the file's stem. */
Label script_label(Arena *arena, const TextFile *source);
