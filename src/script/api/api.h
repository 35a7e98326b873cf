/* The Lua API: the tables of functions, such as `units` and `map`, that scripts call.
 * game/scripts/myriad.d.lua describes each function. */
#pragma once

#include "script/state.h"
#include "view/query.h"

typedef struct ApiTable {
    const char *name;
    const luaL_Reg *functions; /* NULL for `order`, which order_api_fill makes */
} ApiTable;

/* The list ends with a row of NULL. */
extern const ApiTable API_TABLES[];

extern const luaL_Reg GAME_API[], HELPER_API[], MAP_API[], MISSION_API[], PLACE_API[], TIMER_API[], TRIGGER_API[],
    UI_API[], UNITS_API[];

/* Adds a function for each of a player's verbs to the table on top of the stack. */
void order_api_fill(lua_State *lua);
/* Reads the table of options that may end an order's arguments. */
void order_api_read_options(lua_State *lua, int index, Command *command);

/* Hands a command to the match, and charges the script for it. */
void api_submit(lua_State *lua, const Command *command);
/* The footprints that the script knows of, with those that it has ordered in this run. */
const BitGrid *api_taken_ground(lua_State *lua);

/* Reads the arguments of Lua API functions, and pushes their results. A reader that is given a wrong value raises an
 * error that says what it expected, and suggests a name that may have been meant. Stack indices must be positive. */

/* The script's view. Refuses a call from the file's top level, where there is none. */
const View *argument_view(lua_State *lua);
/* Refuses a call from a script of another use; a game's counts as a mission. `table` is the API's, for the message. */
void argument_use(lua_State *lua, ScriptUse use, const char *table);

int32_t argument_whole(lua_State *lua, int index, int32_t low, int32_t high, const char *what);
Fixed argument_distance(lua_State *lua, int index);
/* A number that may have a fraction, no further than `most` from 0. */
Fixed argument_fixed(lua_State *lua, int index, int32_t most, const char *what);
/* A truth value as Lua tests it, but 0 and strings are refused, since they may well be meant as false. */
bool argument_flag(lua_State *lua, int index);
/* Reads seconds, and returns at least 1 tick. */
int32_t argument_ticks(lua_State *lua, int index);
/* A player's number, where 0 is neutral. */
int argument_player(lua_State *lua, int index);
/* Who is shown something: a player's number, or nil for EVERY_PLAYER. */
int argument_audience(lua_State *lua, int index);
/* One line that is safe to show, in scratch memory. It must fit `room` with its zero. */
const char *argument_text(lua_State *lua, int index, size_t room, const char *what);

int argument_keyword(lua_State *lua, int index, Keywords keywords, const char *what);
int32_t argument_name(lua_State *lua, int index, NameList names, const char *what);
int32_t argument_type(lua_State *lua, int index);
Product argument_product(lua_State *lua, int index);
int32_t argument_ability(lua_State *lua, int index);
int32_t argument_modifier(lua_State *lua, int index);
int32_t argument_pool(lua_State *lua, int index);
int32_t argument_resource(lua_State *lua, int index);
/* Raises the error for a name that is not among those offered to the suggestion. */
_Noreturn void argument_refuse_name(lua_State *lua, const Suggestion *suggestion, const char *what);

UnitId argument_unit(lua_State *lua, int index);
/* The unit at `index` as the script's view knows it; no unit if it is dead or hidden. */
ViewUnit argument_known_unit(lua_State *lua, int index);
/* One id, or a list of them. The list is valid until the end of the run. */
IdList argument_units(lua_State *lua, int index);
/* As argument_units, for a function that takes nothing more, where further units or options would be dropped. */
IdList argument_only_units(lua_State *lua);
/* {x = 1, z = 2}, {1, 2}, a unit, or a region for its middle. */
Point argument_place(lua_State *lua, int index);
/* As argument_place, clamped to the map. */
Point argument_place_on_map(lua_State *lua, int index);
/* A region's name, or {x0, z0, x1, z1} with or without those keys. */
LevelRegion argument_region(lua_State *lua, int index);

/* The length of the table at `index`. Refuses a table with gaps, or with named keys alone. */
lua_Integer argument_list_length(lua_State *lua, int index, const char *what, const char *advice);
bool table_has_key(lua_State *lua, int table, const char *key);

/* A whole number is pushed as an integer, so that it prints as one. */
void push_ratio(lua_State *lua, int32_t value, int32_t scale);
void push_distance(lua_State *lua, Fixed distance);
void push_place(lua_State *lua, Point place);
/* The number by which Lua knows a unit. argument_unit turns it back into an id. */
UnitId unit_alias(lua_State *lua, UnitId id);
void push_units(lua_State *lua, IdList list);
void push_product(lua_State *lua, Product product);
/* These set a key of the table on top of the stack. */
void table_set_integer(lua_State *lua, const char *key, lua_Integer value);
void table_set_string(lua_State *lua, const char *key, const char *value);

/* facts.c: `game.rules` and `game.price`. */
void push_facts(lua_State *lua, Product product);
int push_price(lua_State *lua, const PlayerEconomy *economy, Product product);

/* stats.c: `units.stat`, whose stat and part are arguments 2 and 3. Returns 0 if the unit has no such number. */
int push_stat(lua_State *lua, const ViewUnit *unit);
/* Each item starts with its name. */
NameList script_stats(void);

/* filters.c reads a script's filter, such as {side = "enemies", tag = "air"}, and searches the view with it. A search
 * is charged to the script's steps by the work that it took. */

/* `units` points into the other members, so a ScriptFilter must not be copied. */
typedef struct ScriptFilter {
    UnitFilter units;
    bool types[RULES_MAX_TYPES];
    IdList among;
} ScriptFilter;

/* With no value at `index`, the filter passes all units. */
void argument_filter(lua_State *lua, int index, ScriptFilter *filter);
/* Reads only the `type` and the `tag` of the table at `index`, which need no view. */
void filter_read_types(lua_State *lua, int index, ScriptFilter *filter);

/* The units that pass the filter at `index`, in order of id. The list is valid until the next search. */
IdList filter_search(lua_State *lua, int index);
int32_t filter_count(lua_State *lua, int index);
/* The nearest units to `from` that pass the filter at `index`, leaving out `except`. There are several in a tie. */
IdList filter_nearest(lua_State *lua, int index, Point from, UnitId except);
