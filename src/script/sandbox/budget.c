#include "script/sandbox/budget.h"

#include "script/source.h"
#include "script/state.h"

#include <stdlib.h>

enum { HOOK_STEPS = 500, BYTES_FOR_A_STEP = 64, COLLECTION_STEPS = BUDGET_STEPS / 8, TEXT_HEADER_BYTES = 32 };
/* The hook stops a script that is over its memory at the right line. This stops what one instruction can take. */
enum { HARD_BYTES = 4 * BUDGET_BYTES };

#define TOO_MANY_STEPS "the script ran for 2,000,000 steps in one tick, and was stopped"
#define TOO_MANY_BYTES "the script uses more than 32 MiB of memory"

static bool find_place(lua_State *lua, lua_Debug *frame, ScriptPlace *place) {
    lua_getinfo(lua, "Sl", frame);
    int32_t file = frame->currentline > 0 ? source_chunk_number(script_of(lua), frame->source) : -1;
    if (file >= 0) *place = (ScriptPlace){file, frame->currentline};
    return file >= 0;
}

void budget_note_place(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++)
        if (find_place(lua, &frame, &script_of(lua)->budget.place)) return;
}

void budget_raise_overrun(lua_State *lua) {
    const char *overrun = script_of(lua)->budget.overrun;
    if (overrun) script_fail(lua, "%s", overrun);
}

static void overrun(lua_State *lua, const char *why) {
    Budget *budget = &script_of(lua)->budget;
    if (!budget->overrun) {
        budget->overrun = why;
        budget_note_place(lua);
    }
    budget_raise_overrun(lua);
}

static void charge_to(lua_State *lua, StepAccount *account, int64_t steps) {
    Script *script = script_of(lua);
    Budget *budget = &script->budget;
    steps = steps < 0 ? 0 : steps < BUDGET_STEPS ? steps : BUDGET_STEPS + 1;
    budget->steps -= steps;
    if (account) account->steps += steps;
    if (budget->steps >= 0) return;
    budget_raise_overrun(lua);
    overrun(lua, step_profile_explain(script, TOO_MANY_STEPS, BUDGET_STEPS - budget->steps));
}

void budget_charge(lua_State *lua, int64_t steps) {
    charge_to(lua, script_of(lua)->step_profile.open, steps);
}

/* In the registry: a weak table from each metatable to the place where it was first set. */
#define METATABLES_KEY "metatables"

static const struct {
    const char *key, *error;
} FORBIDDEN[] = {{"__gc", "a metatable may not have `__gc`"}, {"__mode", "a metatable may not have `__mode`"}};

void metatables_open(lua_State *lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
}

static const char *remove_forbidden(lua_State *lua, int metatable) {
    const char *error = NULL;
    for (int i = 0; i < COUNT_OF(FORBIDDEN); i++) {
        lua_pushstring(lua, FORBIDDEN[i].key);
        if (lua_rawget(lua, metatable) != LUA_TNIL) {
            error = FORBIDDEN[i].error;
            lua_pushstring(lua, FORBIDDEN[i].key);
            lua_pushnil(lua);
            lua_rawset(lua, metatable);
        }
        lua_pop(lua, 1);
    }
    return error;
}

void metatables_admit(lua_State *lua, int index) {
    const Budget *budget = &script_of(lua)->budget;
    index = lua_absindex(lua, index);
    const char *error = remove_forbidden(lua, index);
    if (error) script_fail(lua, "%s", error);
    lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        budget_note_place(lua);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, place_pack(budget->place));
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
}

bool metatables_push(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return true;
    }
    lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY);
    lua_pushvalue(lua, -2);
    bool own = lua_rawget(lua, -2) != LUA_TNIL;
    if (!own) lua_copy(lua, -1, -3);
    lua_pop(lua, 2);
    return own;
}

/* Removes forbidden keys that were added after `setmetatable`, and must run before each garbage collection. Returns
 * the error to stop the script with, or NULL. Raises no error. */
static const char *metatables_remove_forbidden(lua_State *lua) {
    Budget *budget = &script_of(lua)->budget;
    const char *error = NULL;
    lua_Integer first = LUA_MAXINTEGER;
    if (lua_getfield(lua, LUA_REGISTRYINDEX, METATABLES_KEY) == LUA_TTABLE)
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            const char *found = remove_forbidden(lua, lua_gettop(lua) - 1);
            if (!found || lua_tointeger(lua, -1) > first) continue;
            error = found;
            first = lua_tointeger(lua, -1);
        }
    lua_pop(lua, 1);
    if (error) budget->place = place_unpack(first);
    return error;
}

static bool wants_collection(const Budget *budget) {
    enum { LEAST_BYTES = 256 << 10 };
    return budget->is_full || budget->bytes > 2 * budget->live_bytes + LEAST_BYTES;
}

/* Lua's collector runs only from here, so that it never meets a table that was made weak after `setmetatable`. */
static void check_and_collect(lua_State *lua, bool collects) {
    Budget *budget = &script_of(lua)->budget;
    const char *error = metatables_remove_forbidden(lua);
    if (!budget->overrun) budget->overrun = error;
    if (!collects) return;
    lua_gc(lua, LUA_GCCOLLECT);
    budget->live_bytes = budget->bytes;
}

void budget_exempt(lua_State *lua, void (*work)(lua_State *lua)) {
    Budget *budget = &script_of(lua)->budget;
    budget->steps = INT64_MAX;
    check_and_collect(lua, true);
    budget_raise_overrun(lua);
    size_t before = budget->bytes;
    work(lua);
    check_and_collect(lua, true);
    if (budget->bytes > before) budget->engine_bytes += budget->bytes - before;
}

static void on_steps(lua_State *lua, lua_Debug *frame) {
    Script *script = script_of(lua);
    Budget *budget = &script->budget;
    budget_raise_overrun(lua);
    if (budget->made_long_text) overrun(lua, "a string may be at most 16 KiB long");
    if (lua_getlocal(lua, frame, -BUDGET_ARGUMENTS - 1)) overrun(lua, "a call may have at most 250 arguments");
    ScriptPlace place;
    if (find_place(lua, frame, &place)) step_profile_sample(&script->step_profile, place);
    charge_to(lua, NULL, lua_gethookcount(lua));
    if (wants_collection(budget)) check_and_collect(lua, true);
    budget_raise_overrun(lua);
    if (!budget->is_full) return;
    if (budget->bytes > budget->engine_bytes + BUDGET_BYTES - BUDGET_BYTES / 8) overrun(lua, TOO_MANY_BYTES);
    budget->is_full = false;
    StepAccount *outer = step_profile_enter(lua, "collection of garbage near the memory limit");
    budget_charge(lua, COLLECTION_STEPS);
    script->step_profile.open = outer;
    lua_sethook(lua, on_steps, LUA_MASKCOUNT, HOOK_STEPS);
}

static void *allocate(void *self, void *block, size_t old_size, size_t size) {
    Script *script = self;
    Budget *budget = &script->budget;
    /* For a new block, Lua tells its type in place of a size. */
    bool is_text = !block && old_size == LUA_TSTRING;
    size_t others = budget->bytes - (block ? old_size : 0);
    if (!size) {
        free(block);
        budget->bytes = others;
        return NULL;
    }
    if (size > HARD_BYTES - others || !(block = realloc(block, size))) {
        budget->steps -= COLLECTION_STEPS;
        return NULL;
    }
    budget->bytes = others + size;
    if (is_text && size > 4 * BYTES_FOR_A_STEP) budget->steps -= (int64_t)(size / BYTES_FOR_A_STEP);
    budget->made_long_text |= is_text && size > BUDGET_TEXT_BYTES + TEXT_HEADER_BYTES;
    budget->is_full |= budget->bytes > budget->engine_bytes + BUDGET_BYTES;
    /* Nothing may be raised from here, but a hook may be set from anywhere. */
    if (script->lua && (budget->made_long_text || budget->is_full))
        lua_sethook(script->lua, on_steps, LUA_MASKCOUNT, 1);
    return block;
}

lua_State *budget_open(Script *script) {
    lua_State *lua = lua_newstate(allocate, script);
    if (!lua) abort();
    *(Script **)lua_getextraspace(lua) = script;
    lua_gc(lua, LUA_GCSTOP);
    return lua;
}

void budget_close(Script *script) {
    lua_State *lua = script->lua;
    script->lua = NULL;
    lua_close(lua);
    arena_free(&script->scratch);
}

static int on_error(lua_State *lua) {
    if (!script_of(lua)->budget.overrun) budget_note_place(lua);
    return 1;
}

/* Lua starts most messages with a place, which is the better one when `error` was given a level. */
static const char *take_place(Script *script, const char *message) {
    for (int32_t index = 0; index <= script->desc.library.count; index++) {
        Phrase chunk = source_chunk_name(script, index);
        const char *name = chunk.text + 1;
        size_t length = strlen(name);
        if (strncmp(message, name, length) != 0 || message[length] != ':') continue;
        char *end;
        long line = strtol(message + length + 1, &end, 10);
        if (line < 1 || line > SCRIPT_MAX_SIZE || strncmp(end, ": ", 2) != 0) continue;
        script->budget.place = (ScriptPlace){index, (int)line};
        return end + 2;
    }
    return message;
}

bool budget_call(Script *script, lua_CFunction body, void *context, Diag *diag) {
    lua_State *lua = script->lua;
    Budget *budget = &script->budget;
    *budget = (Budget){BUDGET_STEPS, budget->bytes, budget->engine_bytes, .live_bytes = budget->live_bytes};
    step_profile_clear(&script->step_profile);
    /* An empty arena would get a new block in each call, and clear it. */
    arena_reserve(&script->scratch, 1);
    ArenaMark mark = arena_mark(&script->scratch);
    lua_sethook(lua, on_steps, LUA_MASKCOUNT, HOOK_STEPS);
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    int status = lua_pcall(lua, 1, 0, 1);
    arena_rewind(&script->scratch, mark);
    check_and_collect(lua, wants_collection(budget));
    bool done = status == LUA_OK && !budget->overrun;
    if (!done) {
        const char *message = budget->overrun                    ? budget->overrun
                              : status == LUA_ERRMEM             ? TOO_MANY_BYTES
                              : lua_type(lua, -1) == LUA_TSTRING ? take_place(script, lua_tostring(lua, -1))
                                                                 : "the script raised an error with no message";
        char shown[512];
        text_printable(message, strlen(message), shown, sizeof shown);
        const TextFile *file = script_file(script, budget->place.file);
        diag_error(diag, budget->place.line ? source_line_start(file, budget->place.line) : (Where){.file = file->file},
                   "%s%s", shown,
                   strstr(shown, "attempt to add a '") && strstr(shown, "'string'") ? "; Lua joins text with `..`"
                                                                                    : "");
    }
    lua_settop(lua, 0);
    return done;
}
