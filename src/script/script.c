#include "script/script.h"

#include "script/baseline.h"
#include "script/profile_table.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"
#include "script/serialize.h"
#include "script/source.h"
#include "script/state.h"
#include "view/query.h"
#include "view/verbs.h"

enum { THINK_TICKS = TICKS_PER_SECOND / 5, SERIALIZE_CHECK_TICKS = 10 * TICKS_PER_SECOND };

static int load(lua_State *lua) {
    Script *script = script_of(lua);
    Diag errors = {0};
    sandbox_open(lua);
    if (script_directs(&script->desc)) profile_open(lua);
    if (!source_compile(lua, &script->desc.source, source_chunk_name(script, 0).text, &errors))
        script_fail(lua, "%.400s", errors.text);
    lua_call(lua, 0, 0);
    handlers_survey(lua);
    budget_exempt(lua, baseline_record);
    return 0;
}

Script *script_create(const ScriptDesc *desc, Diag *diag) {
    if (!script_check_among(&desc->source, desc->library, diag)) return NULL;
    Arena arena = {0};
    Script *script = ARENA_NEW(&arena, Script);
    *script = (Script){.desc = *desc, .offered = desc->library};
    script->desc.source = text_file_copy(&arena, &desc->source);
    script->desc.library = (TextFiles){ARENA_ARRAY(&arena, TextFile, SCRIPT_MAX_MODULES), 0};
    script->desc.units = script->units = ARENA_ARRAY(&arena, UnitId, desc->unit_count + 1);
    if (desc->unit_count) memcpy(script->units, desc->units, (size_t)desc->unit_count * sizeof(UnitId));
    script->desc.unit_count = ids_sorted((IdList){script->units, desc->unit_count}).count;
    script->progress =
        (ScriptProgress){.random = random_seeded(random_hash(desc->seed) +
                                                 (uint64_t)(desc->use * PLAYER_NUMBERS + (unsigned)desc->player)),
                         .think_ticks = THINK_TICKS,
                         .decides_victory = desc->use == SCRIPT_MISSION};
    script->arena = arena;
    script->lua = budget_open(script);
    script->loaded = budget_call(script, load, NULL, diag);
    script->offered = (TextFiles){0};
    if (script->loaded) return script;
    script_destroy(script);
    return NULL;
}

void script_destroy(Script *script) {
    if (!script) return;
    budget_close(script);
    arena_free(&script->arena);
}

static bool is_thinking_time(const Script *script, int32_t tick) {
    return tick % script->progress.think_ticks == 0;
}

static Turn clicks_of(const Script *script) {
    const ScriptCallbacks *callbacks = &script->desc.callbacks;
    return callbacks->clicks ? callbacks->clicks(callbacks->self) : (Turn){0};
}

bool script_is_due(const Script *script, int32_t tick, uint32_t event_kinds) {
    const ScriptProgress *progress = &script->progress;
    bool polls = script->thinks || progress->trigger_count || script->desc.use == SCRIPT_HELPER;
    return progress->status == SCRIPT_RUNNING &&
           (!progress->started || script->unsaved[0] || event_kinds & script->event_kinds || clicks_of(script).count ||
            tick >= progress->next_timer_tick || (polls && is_thinking_time(script, tick)));
}

static void keep_units(Script *script, int32_t count) {
    script->desc.unit_count = count;
    if (!count && script->desc.use == SCRIPT_HELPER) script->progress.status = SCRIPT_ENDED;
}

static void drop_lost_units(lua_State *lua) {
    Script *script = script_of(lua);
    int32_t kept = 0;
    for (int32_t i = 0; i < script->desc.unit_count; i++) {
        ViewUnit unit = view_find(script->view, script->units[i]);
        if (unit.id && unit.player == script->desc.player) script->units[kept++] = unit.id;
    }
    keep_units(script, kept);
}

/* The engine's own work on the state is bounded by the script's memory, and is not charged to it. */
static void waive_steps(lua_State *lua) {
    script_of(lua)->budget.steps = INT64_MAX;
}

static bool has_ended_match(const Script *script) {
    const ScriptCallbacks *callbacks = &script->desc.callbacks;
    return callbacks->mission_log && callbacks->mission_log(callbacks->self)->ending;
}

/* Checks now and then that the state and the profile can be serialized, so that the script's author finds the error and
 * not a player who saves. */
static void check_serializable(lua_State *lua) {
    Script *script = script_of(lua);
    bool due = script->view->tick >= script->progress.serialize_check_tick;
    if (script_directs(&script->desc) && (due || has_ended_match(script))) profile_check(lua);
    if (!due) return;
    script->progress.serialize_check_tick = script->view->tick + SERIALIZE_CHECK_TICKS;
    waive_steps(lua);
    script_check_serializable(lua);
}

static int run(lua_State *lua) {
    Script *script = script_of(lua);
    bool starts = !script->progress.started;
    bool thinks = is_thinking_time(script, script->view->tick);
    if (script->unsaved[0]) script_fail(lua, "%s", script->unsaved);
    drop_lost_units(lua);
    if (script->progress.status != SCRIPT_RUNNING) return 0;
    if (starts) {
        script->progress.started = STARTING;
        handlers_call(lua, "on_start");
        script->progress.started = STARTED;
    } else {
        handlers_tell_events(lua);
        panels_tell_clicks(lua, clicks_of(script));
        timers_run(lua, thinks);
        if (thinks && script->progress.status == SCRIPT_RUNNING) handlers_call(lua, "on_think");
    }
    if ((starts || thinks) && script_directs(&script->desc)) panels_refresh(lua);
    timers_survey(lua);
    check_serializable(lua);
    return 0;
}

static bool call_with_view(Script *script, const View *view, lua_CFunction body, const void *context, Diag *diag) {
    script->view = view;
    script->spendable = view->economy;
    script->taken_marked = false;
    bool done = budget_call(script, body, (void *)context, diag);
    script->view = NULL;
    if (!done) script->progress.status = SCRIPT_FAILED;
    return done;
}

bool script_run(Script *script, const View *view, Diag *diag) {
    return call_with_view(script, view, run, NULL, diag);
}

bool script_wants_order(const Script *script, const Command *command) {
    if (command->player != script->desc.player || !command->units || !verb_has(command->kind, VERB_TAKES_OVER))
        return false;
    for (int32_t i = 0; i < command->unit_count; i++)
        if (ids_include(script->units, script->desc.unit_count, command->units[i])) return true;
    return false;
}

static int notice_order(lua_State *lua) {
    Script *script = script_of(lua);
    const Command *command = lua_touserdata(lua, 1);
    IdList own = {ARENA_RAW_ARRAY(&script->scratch, UnitId, command->unit_count), 0};
    for (int32_t i = 0; i < command->unit_count; i++)
        if (ids_include(script->units, script->desc.unit_count, command->units[i]))
            own.ids[own.count++] = command->units[i];
    own = ids_sorted(own);
    if (script->progress.status != SCRIPT_RUNNING || !handlers_tell_order(lua, command, own))
        script_release(script, own.ids, own.count);
    timers_survey(lua);
    return 0;
}

bool script_notice_order(Script *script, const View *view, const Command *command, Diag *diag) {
    return call_with_view(script, view, notice_order, command, diag);
}

void script_release(Script *script, const UnitId *units, int32_t count) {
    ArenaMark mark = arena_mark(&script->scratch);
    IdList leaving = {ARENA_RAW_ARRAY(&script->scratch, UnitId, count), count};
    if (count) memcpy(leaving.ids, units, (size_t)count * sizeof *units);
    leaving = ids_sorted(leaving);
    int32_t kept = 0;
    for (int32_t i = 0; i < script->desc.unit_count; i++)
        if (!ids_include(leaving.ids, leaving.count, script->units[i])) script->units[kept++] = script->units[i];
    keep_units(script, kept);
    arena_rewind(&script->scratch, mark);
}

ScriptStatus script_status(const Script *script) {
    return (ScriptStatus)script->progress.status;
}

bool script_decides_victory(const Script *script) {
    return script->progress.decides_victory && script->progress.status == SCRIPT_RUNNING;
}

const ScriptDesc *script_desc(const Script *script) {
    return &script->desc;
}

void script_set_path(Script *script, int32_t file, const char *path) {
    TextFile *text = file ? &script->desc.library.items[file - 1] : &script->desc.source;
    if (strcmp(text->file, path) != 0) text->file = arena_format(&script->arena, "%s", path);
}

/* A save opens with these words of its ScriptProgress, little-endian. */
#define SAVED_PROGRESS(X) X(started) X(status) X(decides_victory) X(think_ticks) X(serialize_check_tick)
#define COUNT_WORD(name) +sizeof(int32_t) /* NOLINT(bugprone-macro-parentheses) */
enum { PROGRESS_BYTES = sizeof(uint64_t) SAVED_PROGRESS(COUNT_WORD) };

static int save(lua_State *lua) {
    waive_steps(lua);
    script_serialize(lua, lua_touserdata(lua, 1));
    return 0;
}

const uint8_t *script_save(Script *script, Arena *arena, size_t *size) {
    ByteWriter out = {.arena = arena};
    bytes_extend(&out, PROGRESS_BYTES);
    ScriptProgress progress = script->progress;
    /* Only a script that was stopped for its memory can be too large, and it will not run again. */
    if (!budget_call(script, save, &out, &(Diag){0})) {
        out.size = PROGRESS_BYTES;
        progress.status = SCRIPT_FAILED;
    }
    uint8_t *at = out.bytes;
#define PUT_WORD(name) at = (uint8_t *)memcpy(at, &progress.name, sizeof progress.name) + sizeof progress.name;
    SAVED_PROGRESS(PUT_WORD)
    memcpy(at, &progress.random.state, sizeof progress.random.state);
    *size = out.size;
    return out.bytes;
}

static int restore(lua_State *lua) {
    const Bytes *saved = lua_touserdata(lua, 1);
    ScriptProgress *progress = &script_of(lua)->progress;
    const uint8_t *at = saved->at;
    if (saved->size < PROGRESS_BYTES) script_fail(lua, "its saved state is cut short");
#define TAKE_WORD(name) memcpy(&progress->name, at, sizeof progress->name), at += sizeof progress->name;
    SAVED_PROGRESS(TAKE_WORD)
    memcpy(&progress->random.state, at, sizeof progress->random.state);
    if (progress->think_ticks < 1 || progress->status < SCRIPT_RUNNING || progress->status > SCRIPT_ENDED)
        script_fail(lua, "its saved state is damaged");
    waive_steps(lua);
    if (saved->size > PROGRESS_BYTES)
        script_deserialize(lua, (Bytes){saved->at + PROGRESS_BYTES, saved->size - PROGRESS_BYTES});
    timers_survey(lua);
    return 0;
}

bool script_restore(Script *script, const uint8_t *bytes, size_t size, Diag *diag) {
    return budget_call(script, restore, &(Bytes){bytes, size}, diag);
}

Script *script_reload(Script *old, TextFile source, TextFiles library, Diag *diag) {
    ScriptDesc desc = old->desc;
    desc.source = source;
    desc.library = library;
    Script *script = script_create(&desc, diag);
    if (!script || old->progress.started != STARTED) return script;
    int32_t think_ticks = script->progress.think_ticks;
    SCOPED Arena scratch = {0};
    size_t size;
    const uint8_t *saved = script_save(old, &scratch, &size);
    bool restored = script_restore(script, saved, size, diag);
    if (think_ticks != THINK_TICKS) script->progress.think_ticks = think_ticks;
    if (script->progress.status == SCRIPT_FAILED) script->progress.status = SCRIPT_RUNNING;
    if (restored) return script;
    script_destroy(script);
    return NULL;
}
