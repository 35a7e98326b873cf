#include "script/subscriptions.h"

#include "script/api/api.h"
#include "script/sandbox/budget.h"

/* Every event gives its `unit`, `type`, `player`, `place`, `other` and `amount`, so a new kind needs only a row. */
static const ScriptEvent EVENTS[] = {
    {"ability", EVENT_ABILITY, .subject = NAMES_ABILITY},
    {"cast", EVENT_ABILITY, .subject = NAMES_CAST},
    {"convert", EVENT_CONVERTED, .subject = NAMES_NOTHING},
    {"death", EVENT_DEATH, .subject = NAMES_NOTHING},
    {"defeat", EVENT_DEFEAT, .subject = NAMES_NOTHING},
    {"enter", EVENT_ENTERED, .subject = NAMES_NOTHING},
    {"finished", EVENT_FINISHED, .subject = NAMES_PRODUCT},
    {"founded", EVENT_FOUNDED, .subject = NAMES_NOTHING},
    {"hit", EVENT_HIT, .subject = NAMES_WEAPON, .swaps = true},
    {"hurt", EVENT_HIT, .subject = NAMES_WEAPON},
    {"kill", EVENT_DEATH, .subject = NAMES_NOTHING, .swaps = true},
    {"leave", EVENT_LEFT, .subject = NAMES_NOTHING},
    {"morph", EVENT_MORPHED, .subject = NAMES_PRODUCT},
    {"shot", EVENT_SHOT, .subject = NAMES_WEAPON},
    {"tell", EVENT_TOLD, .subject = NAMES_MESSAGE},
};

NameList script_events(void) {
    return NAMES_OF(EVENTS, COUNT_OF(EVENTS));
}

/* An entry has the `event`, perhaps the `name` of its subject, and a stored filter for `unit` and perhaps `other`. A
 * stored filter has a bit for each of the `excluded` players, and a filter for `types`. It keeps names and not
 * numbers, so that it follows a change of the rules. */

static const ScriptEvent *argument_event(lua_State *lua, int index) {
    return &EVENTS[argument_name(lua, index, script_events(), "event")];
}

/* The number of the first `tell` that has this message. */
static int32_t argument_message(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    const char *message = argument_text(lua, index, NAME_SIZE, "a name");
    Suggestion suggestion = {.word = span_of(message)};
    budget_charge(lua, rules->action_count / 4);
    for (int32_t i = 0; i < rules->action_count; i++) {
        if (rules->actions[i]->kind != ACTION_TELL) continue;
        if (!strcmp(rules->actions[i]->message, message)) return i;
        suggestion_offer(&suggestion, rules->actions[i]->message);
    }
    argument_refuse_name(lua, &suggestion, "`tell` in the rules");
}

static int32_t argument_subject(lua_State *lua, int index, const ScriptEvent *event) {
    const Rules *rules = script_of(lua)->desc.rules;
    switch (event->subject) {
    case NAMES_PRODUCT: return argument_product(lua, index);
    case NAMES_ABILITY:
    case NAMES_CAST: return argument_ability(lua, index);
    case NAMES_WEAPON: return argument_name(lua, index, NAMES_OF(rules->weapons, rules->weapon_count), "weapon");
    case NAMES_MESSAGE: return argument_message(lua, index);
    case NAMES_NOTHING: break;
    }
    script_fail(lua, "the event `%s` has no `name` to filter by", event->name);
}

static void push_list_copy(lua_State *lua, int list) {
    lua_newtable(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++) lua_rawseti(lua, -2, i);
    lua_pop(lua, 1);
}

/* Pushes the stored form of the filter at `index`. Only the `outer` one may have `name` and `other`. */
static void push_stored_filter(lua_State *lua, int index, bool outer) {
    static const char *const KEYS[] = {"side", "player", "type", "tag", "name", "other"};
    enum { UNIT_KEYS = 4 };
    if (!lua_istable(lua, index))
        script_fail(lua, "expected a filter such as {type = \"tank\"} or {}, but found a %s",
                    luaL_typename(lua, index));
    Keywords keys = KEYWORDS(KEYS);
    if (!outer) keys.count = UNIT_KEYS;
    lua_newtable(lua);
    int stored = lua_gettop(lua);
    lua_newtable(lua);
    int copy = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        int key = argument_keyword(lua, copy + 1, keys, "event filter key");
        if (key >= UNIT_KEYS) continue;
        lua_pushvalue(lua, -1);
        lua_setfield(lua, copy, KEYS[key]);
    }
    ScriptFilter filter;
    argument_filter(lua, copy, &filter);
    lua_pushinteger(lua, filter.units.excluded_players);
    lua_setfield(lua, stored, "excluded");
    if (lua_getfield(lua, copy, "type") == LUA_TTABLE) push_list_copy(lua, copy + 1);
    lua_setfield(lua, stored, "type");
    lua_getfield(lua, copy, "tag");
    lua_setfield(lua, stored, "tag");
    lua_settop(lua, stored);
}

void subscriptions_fill_entry(lua_State *lua, int index) {
    int entry = lua_gettop(lua);
    int filter = index + 1;
    const ScriptEvent *event = argument_event(lua, index);
    push_stored_filter(lua, filter, true);
    lua_setfield(lua, entry, "unit");
    if (lua_getfield(lua, filter, "other") != LUA_TNIL) push_stored_filter(lua, lua_gettop(lua), false);
    lua_setfield(lua, entry, "other");
    if (lua_getfield(lua, filter, "name") != LUA_TNIL) argument_subject(lua, lua_gettop(lua), event);
    lua_setfield(lua, entry, "name");
    lua_pushvalue(lua, index);
    lua_setfield(lua, entry, "event");
    lua_settop(lua, entry);
    script_of(lua)->subscriptions.compiled = false;
}

/* Compiles the stored filter on top of the stack. A restored one may hold anything. */
static void compile_filter(lua_State *lua, SubscriptionSet bit, UnitMasks *masks) {
    int stored = lua_gettop(lua);
    if (!lua_istable(lua, stored)) script_fail(lua, "its saved state is damaged");
    lua_getfield(lua, stored, "excluded");
    lua_Unsigned excluded = (lua_Unsigned)lua_tointeger(lua, -1);
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (!(excluded >> player & 1)) masks->by_player[player] |= bit;
    ScriptFilter filter;
    filter_read_types(lua, stored, &filter);
    if (!filter.units.types) masks->any_type |= bit;
    for (int32_t type = 0; type < script_of(lua)->desc.rules->type_count; type++)
        if (!filter.units.types || filter.types[type]) masks->by_type[type] |= bit;
}

static void compile_entry(lua_State *lua, int entry, int32_t number) {
    Subscriptions *all = &script_of(lua)->subscriptions;
    Subscription *item = &all->items[number];
    SubscriptionSet bit = (SubscriptionSet)1 << number;
    lua_getfield(lua, entry, "event");
    item->event = argument_event(lua, lua_gettop(lua));
    bool named = lua_getfield(lua, entry, "name") != LUA_TNIL;
    item->subject = named ? argument_subject(lua, lua_gettop(lua), item->event) : NO_SUBJECT;
    if (named || item->event->subject == NAMES_CAST) all->ask_subject |= bit;
    /* The masks are for the sim's two units. A swapped event needs both. */
    UnitMasks *first = item->event->swaps ? &all->other : &all->unit;
    UnitMasks *second = item->event->swaps ? &all->unit : &all->other;
    lua_getfield(lua, entry, "unit");
    compile_filter(lua, bit, first);
    bool has_second = lua_getfield(lua, entry, "other") != LUA_TNIL;
    if (!has_second) lua_newtable(lua);
    compile_filter(lua, bit, second);
    if (has_second || item->event->swaps) all->ask_other |= bit;
    all->by_kind[item->event->kind] |= bit;
}

static UnitMasks cleared(Script *script, SubscriptionSet *by_type) {
    int32_t count = script->desc.rules->type_count;
    return (UnitMasks){.by_type = by_type ? memset(by_type, 0, (size_t)count * sizeof *by_type)
                                          : ARENA_ARRAY(&script->arena, SubscriptionSet, count)};
}

void subscriptions_survey(lua_State *lua) {
    Script *script = script_of(lua);
    Subscriptions *all = &script->subscriptions;
    if (all->compiled && !all->count) return;
    if (!all->compiled)
        *all =
            (Subscriptions){.unit = cleared(script, all->unit.by_type), .other = cleared(script, all->other.by_type)};
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    int timers = lua_gettop(lua);
    all->count = 0;
    for (int32_t i = 1; lua_rawgeti(lua, timers, i) == LUA_TTABLE; i++, lua_settop(lua, timers)) {
        if (!table_has_key(lua, timers + 1, "event")) continue;
        if (!script_directs(&script->desc) || all->count == MAX_SUBSCRIPTIONS)
            script_fail(lua, "its saved state is damaged");
        if (!all->compiled) compile_entry(lua, timers + 1, all->count);
        all->items[all->count++].entry = i;
    }
    all->compiled = true;
    lua_settop(lua, timers - 1);
}

/* `type` is -1 when there is no unit, or its type is no longer known. */
static SubscriptionSet passed_by(const UnitMasks *masks, int player, int32_t type) {
    return masks->by_player[player] & (type < 0 ? masks->any_type : masks->by_type[type]);
}

static bool subject_passes(const Rules *rules, const Subscription *item, int32_t subject) {
    if (item->event->subject == NAMES_CAST && !ability_has_button(&rules->abilities[subject])) return false;
    if (item->subject == NO_SUBJECT || item->subject == subject) return true;
    return item->event->subject == NAMES_MESSAGE &&
           !strcmp(rules->actions[item->subject]->message, rules->actions[subject]->message);
}

static SubscriptionSet subscriptions_match(const Script *script, const Event *event) {
    const Subscriptions *all = &script->subscriptions;
    const ScriptCallbacks *callbacks = &script->desc.callbacks;
    SubscriptionSet passed = all->by_kind[event->kind];
    if (!passed) return 0;
    passed &= passed_by(&all->unit, event->player, event->unit ? event->type : -1);
    for (int32_t i = 0; i < all->count && (passed & all->ask_subject) >> i; i++)
        if ((passed & all->ask_subject) >> i & 1 && !subject_passes(script->desc.rules, &all->items[i], event->subject))
            passed &= ~((SubscriptionSet)1 << i);
    if (!(passed & all->ask_other)) return passed;
    SubscriptionSet by_other = event->other ? passed_by(&all->other, callbacks->owner(callbacks->self, event->other),
                                                        callbacks->type(callbacks->self, event->other))
                                            : 0;
    return passed & (by_other | ~all->ask_other);
}

bool script_awaits(const Script *script, EventKind kind) {
    return script->progress.status == SCRIPT_RUNNING && script->subscriptions.by_kind[kind];
}

bool script_awaits_any(const Script *script, const Event *events, int32_t count) {
    if (!script->subscriptions.count || script->progress.status != SCRIPT_RUNNING) return false;
    for (const Event *event = events; event < events + count; event++)
        if (subscriptions_match(script, event)) return true;
    return false;
}

static void set_place(lua_State *lua, const char *key, Point place) {
    push_place(lua, place);
    lua_setfield(lua, -2, key);
}

/* `type` is -1 when it is no longer known. */
static void set_unit(lua_State *lua, bool is_other, UnitId id, int player, int32_t type) {
    if (id || !is_other) table_set_integer(lua, is_other ? "other_player" : "player", player);
    if (!id) return;
    table_set_integer(lua, is_other ? "other" : "unit", id);
    if (type >= 0)
        table_set_string(lua, is_other ? "other_type" : "type", script_of(lua)->desc.rules->types[type].name);
}

static void push_name(lua_State *lua, EventSubject names, int32_t subject) {
    const Rules *rules = script_of(lua)->desc.rules;
    switch (subject == NO_SUBJECT ? NAMES_NOTHING : names) {
    case NAMES_NOTHING: lua_pushnil(lua); break;
    case NAMES_PRODUCT: push_product(lua, subject); break;
    case NAMES_ABILITY:
    case NAMES_CAST: lua_pushstring(lua, rules->abilities[subject].name); break;
    case NAMES_WEAPON: lua_pushstring(lua, rules->weapons[subject].name); break;
    case NAMES_MESSAGE: lua_pushstring(lua, rules->actions[subject]->message); break;
    }
}

static void push_event(lua_State *lua, const Event *event, const ScriptEvent *row) {
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    lua_createtable(lua, 0, 10);
    table_set_integer(lua, "amount", event->amount);
    set_unit(lua, row->swaps, event->unit, event->player, event->type);
    if (event->other)
        set_unit(lua, !row->swaps, event->other, callbacks->owner(callbacks->self, event->other),
                 callbacks->type(callbacks->self, event->other));
    if (event->kind != EVENT_DEFEAT) set_place(lua, "place", event->at);
    if (event->kind == EVENT_ABILITY || event->kind == EVENT_TOLD || event->kind == EVENT_SHOT)
        set_place(lua, "to", event->to);
    push_name(lua, row->subject, event->subject);
    lua_setfield(lua, -2, "name");
}

void subscriptions_tell(lua_State *lua, const Event *event) {
    enum { STEPS = 20 };
    Script *script = script_of(lua);
    SubscriptionSet passed = subscriptions_match(script, event);
    for (const Subscription *item = script->subscriptions.items; passed; item++, passed >>= 1) {
        if (!(passed & 1)) continue;
        int top = lua_gettop(lua);
        lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
        lua_rawgeti(lua, top + 1, item->entry);
        /* An earlier handler of this run may have cancelled it. */
        if (lua_getfield(lua, top + 2, "handler") == LUA_TSTRING) {
            const char *name = lua_tostring(lua, -1);
            if (script_push_global(lua, name) != LUA_TFUNCTION) script_fail(lua, NO_SUCH_HANDLER, name);
            StepAccount *open = step_profile_enter(lua, "event of a `trigger.event`");
            budget_charge(lua, STEPS);
            push_event(lua, event, item->event);
            script->step_profile.open = open;
            lua_getfield(lua, top + 2, "value");
            lua_call(lua, 2, 0);
        }
        lua_settop(lua, top);
    }
}
