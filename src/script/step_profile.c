#include "script/step_profile.h"

#include "script/source.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static StepAccount *add_account(StepProfile *step_profile, const char *what) {
    assert(step_profile->count < MAX_STEP_PROFILE);
    step_profile->items[step_profile->count] = (StepAccount){.what = what};
    return &step_profile->items[step_profile->count++];
}

static StepAccount *enter(StepProfile *step_profile, StepAccount *account) {
    StepAccount *outer = step_profile->open;
    account->calls++;
    step_profile->open = account;
    return outer;
}

StepAccount *step_profile_enter(lua_State *lua, const char *what) {
    StepProfile *step_profile = &script_of(lua)->step_profile;
    for (int32_t i = step_profile->count - 1; i >= 0; i--)
        if (step_profile->items[i].what == what) return enter(step_profile, &step_profile->items[i]);
    return enter(step_profile, add_account(step_profile, what));
}

/* The function runs in this frame, so errors give its name, and upvalue 1 is the one that it had. */
static int call_counted(lua_State *lua) {
    StepProfile *step_profile = &script_of(lua)->step_profile;
    StepAccount *account = lua_touserdata(lua, lua_upvalueindex(2));
    StepAccount *outer = enter(step_profile, account);
    int results = account->function(lua);
    step_profile->open = outer;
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

void step_profile_sample(StepProfile *step_profile, ScriptPlace place) {
    if (step_profile->sample_count < MAX_SAMPLES)
        step_profile->samples[step_profile->sample_count++] = (int32_t)place_pack(place);
}

void step_profile_clear(StepProfile *step_profile) {
    for (int32_t i = 0; i < step_profile->count; i++) step_profile->items[i].calls = step_profile->items[i].steps = 0;
    step_profile->open = NULL;
    step_profile->sample_count = 0;
}

static int compare_samples(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static Phrase busiest_line(Script *script) {
    StepProfile *step_profile = &script->step_profile;
    Phrase phrase = {""};
    qsort(step_profile->samples, (size_t)step_profile->sample_count, sizeof *step_profile->samples, compare_samples);
    for (int32_t i = 0, run = 0, longest = 0; i < step_profile->sample_count; i++) {
        run = i && step_profile->samples[i] == step_profile->samples[i - 1] ? run + 1 : 1;
        if (run <= longest) continue;
        longest = run;
        ScriptPlace place = place_unpack(step_profile->samples[i]);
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
    StepProfile *step_profile = &script->step_profile;
    StepAccount sorted[MAX_STEP_PROFILE + 1] = {{.what = "", .steps = steps_used}};
    for (int32_t i = 0; i < step_profile->count; i++) {
        sorted[i + 1] = step_profile->items[i];
        sorted[0].steps -= step_profile->items[i].steps;
    }
    qsort(sorted, (size_t)step_profile->count + 1, sizeof *sorted, compare_step_profile);
    Arena *scratch = &script->scratch;
    const char *text = opening;
    for (const StepAccount *account = sorted; account < sorted + MAX_SHOWN; account++) {
        int percent = (int)((account->steps * 100 + steps_used / 2) / steps_used);
        int noun = (int)strcspn(account->what, " ");
        if (percent < 1) break;
        const char *what = noun ? arena_format(scratch, "%d %.*s%s%s", (int)account->calls, noun, account->what,
                                               account->calls == 1 ? "" : "s", account->what + noun)
                                : arena_format(scratch, "its own instructions%s", busiest_line(script).text);
        text = arena_format(scratch, "%s%s %d%% in %s", text, account == sorted ? ":" : ",", percent, what);
    }
    (void)snprintf(step_profile->explanation, sizeof step_profile->explanation, "%s%s", text,
                   sorted[0].what[0] ? "" : "; is a loop endless?");
    return step_profile->explanation;
}
