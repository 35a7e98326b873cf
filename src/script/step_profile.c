#include "script/state.h"

#include "script/source.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static StepAccount *add_account(StepProfile *profile, const char *what) {
    assert(profile->count < MAX_STEP_PROFILE);
    profile->items[profile->count] = (StepAccount){.what = what};
    return &profile->items[profile->count++];
}

static StepAccount *enter(StepProfile *profile, StepAccount *account) {
    StepAccount *outer = profile->open;
    account->calls++;
    profile->open = account;
    return outer;
}

StepAccount *step_profile_enter(lua_State *lua, const char *what) {
    StepProfile *profile = &script_of(lua)->step_profile;
    for (int32_t i = profile->count - 1; i >= 0; i--)
        if (profile->items[i].what == what) return enter(profile, &profile->items[i]);
    return enter(profile, add_account(profile, what));
}

/* The function runs in this frame, so errors give its name, and upvalue 1 is the one that it had. */
static int call_counted(lua_State *lua) {
    StepProfile *profile = &script_of(lua)->step_profile;
    StepAccount *account = lua_touserdata(lua, lua_upvalueindex(2));
    StepAccount *outer = enter(profile, account);
    int results = account->function(lua);
    profile->open = outer;
    return results;
}

void step_profile_wrap_all(lua_State *lua, const char *prefix) {
    Script *script = script_of(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (!lua_iscfunction(lua, -1)) continue;
        StepAccount *account =
            add_account(&script->step_profile, arena_format(&script->arena, "call of `%s%s%s`", prefix,
                                                            prefix[0] ? "." : "", lua_tostring(lua, -2)));
        account->function = lua_tocfunction(lua, -1);
        lua_pushvalue(lua, -2);
        if (!lua_getupvalue(lua, -2, 1)) lua_pushnil(lua);
        lua_pushlightuserdata(lua, account);
        lua_pushcclosure(lua, call_counted, 2);
        lua_rawset(lua, -5);
    }
}

void step_profile_sample(StepProfile *profile, ScriptPlace place) {
    if (profile->sample_count < MAX_SAMPLES) profile->samples[profile->sample_count++] = (int32_t)place_pack(place);
}

void step_profile_clear(StepProfile *profile) {
    for (int32_t i = 0; i < profile->count; i++) profile->items[i].calls = profile->items[i].steps = 0;
    profile->open = NULL;
    profile->sample_count = 0;
}

static int compare_samples(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static Phrase busiest_line(Script *script) {
    StepProfile *profile = &script->step_profile;
    Phrase phrase = {""};
    qsort(profile->samples, (size_t)profile->sample_count, sizeof *profile->samples, compare_samples);
    for (int32_t i = 0, run = 0, longest = 0; i < profile->sample_count; i++) {
        run = i && profile->samples[i] == profile->samples[i - 1] ? run + 1 : 1;
        if (run <= longest) continue;
        longest = run;
        ScriptPlace place = place_unpack(profile->samples[i]);
        (void)snprintf(phrase.text, sizeof phrase.text, " (most at %.60s:%d)",
                       source_chunk_name(script, place.file).text + 1, place.line);
    }
    return phrase;
}

static int compare_step_profile(const void *a, const void *b) {
    const StepAccount *first = a;
    const StepAccount *second = b;
    return first->steps == second->steps ? strcmp(first->what, second->what) : first->steps < second->steps ? 1 : -1;
}

const char *step_profile_explain(Script *script, const char *opening, int64_t steps_used) {
    enum { MAX_SHOWN = 4 };
    StepProfile *profile = &script->step_profile;
    StepAccount sorted[MAX_STEP_PROFILE + 1] = {{.what = "", .steps = steps_used}};
    for (int32_t i = 0; i < profile->count; i++) {
        sorted[i + 1] = profile->items[i];
        sorted[0].steps -= profile->items[i].steps;
    }
    qsort(sorted, (size_t)profile->count + 1, sizeof *sorted, compare_step_profile);
    Arena *scratch = &script->scratch;
    const char *text = opening;
    for (const StepAccount *account = sorted; account < sorted + int_min(MAX_SHOWN, profile->count + 1); account++) {
        int percent = (int)((account->steps * 100 + steps_used / 2) / steps_used);
        int noun = (int)strcspn(account->what, " ");
        if (percent < 1) break;
        const char *what = noun ? arena_format(scratch, "%d %.*s%s%s", (int)account->calls, noun, account->what,
                                               account->calls == 1 ? "" : "s", account->what + noun)
                                : arena_format(scratch, "its own instructions%s", busiest_line(script).text);
        text = arena_format(scratch, "%s%s %d%% in %s", text, account == sorted ? ":" : ",", percent, what);
    }
    (void)snprintf(profile->explanation, sizeof profile->explanation, "%s%s", text,
                   sorted[0].what[0] ? "" : "; is a loop endless?");
    return profile->explanation;
}
