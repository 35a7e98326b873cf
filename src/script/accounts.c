#include "script/accounts.h"

#include "script/budget.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static Account *add_account(Accounts *accounts, const char *what) {
    assert(accounts->count < MAX_ACCOUNTS);
    accounts->items[accounts->count] = (Account){.what = what};
    return &accounts->items[accounts->count++];
}

static Account *enter(Accounts *accounts, Account *account) {
    Account *outer = accounts->open;
    account->calls++;
    accounts->open = account;
    return outer;
}

Account *accounts_enter(lua_State *lua, const char *what) {
    Accounts *accounts = &script_of(lua)->accounts;
    for (int32_t i = accounts->count - 1; i >= 0; i--)
        if (accounts->items[i].what == what) return enter(accounts, &accounts->items[i]);
    return enter(accounts, add_account(accounts, what));
}

/* The function runs in this frame, so errors give its name, and upvalue 1 is the one that it had. */
static int call_counted(lua_State *lua) {
    Accounts *accounts = &script_of(lua)->accounts;
    Account *account = lua_touserdata(lua, lua_upvalueindex(2));
    Account *outer = enter(accounts, account);
    int results = account->function(lua);
    accounts->open = outer;
    return results;
}

void accounts_wrap_all(lua_State *lua, const char *prefix) {
    Script *script = script_of(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (!lua_iscfunction(lua, -1)) continue;
        Account *account = add_account(&script->accounts, arena_format(&script->arena, "call of `%s%s%s`", prefix,
                                                                       prefix[0] ? "." : "", lua_tostring(lua, -2)));
        account->function = lua_tocfunction(lua, -1);
        lua_pushvalue(lua, -2);
        if (!lua_getupvalue(lua, -2, 1)) lua_pushnil(lua);
        lua_pushlightuserdata(lua, account);
        lua_pushcclosure(lua, call_counted, 2);
        lua_rawset(lua, -5);
    }
}

void accounts_sample(Accounts *accounts, ScriptPlace place) {
    if (accounts->sample_count < MAX_SAMPLES) accounts->samples[accounts->sample_count++] = (int32_t)place_pack(place);
}

void accounts_clear(Accounts *accounts) {
    for (int32_t i = 0; i < accounts->count; i++) accounts->items[i].calls = accounts->items[i].steps = 0;
    accounts->open = NULL;
    accounts->sample_count = 0;
}

static int compare_samples(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static Phrase busiest_line(Script *script) {
    Accounts *accounts = &script->accounts;
    Phrase phrase = {""};
    qsort(accounts->samples, (size_t)accounts->sample_count, sizeof *accounts->samples, compare_samples);
    for (int32_t i = 0, run = 0, longest = 0; i < accounts->sample_count; i++) {
        run = i && accounts->samples[i] == accounts->samples[i - 1] ? run + 1 : 1;
        if (run <= longest) continue;
        longest = run;
        ScriptPlace place = place_unpack(accounts->samples[i]);
        (void)snprintf(phrase.text, sizeof phrase.text, " (most at %.60s:%d)",
                       budget_chunk_name(script, place.file).text + 1, place.line);
    }
    return phrase;
}

static int compare_accounts(const void *a, const void *b) {
    const Account *first = a;
    const Account *second = b;
    return first->steps == second->steps ? strcmp(first->what, second->what) : first->steps < second->steps ? 1 : -1;
}

const char *accounts_explain(Script *script, const char *opening, int64_t steps_used) {
    enum { MOST_SHOWN = 4 };
    Accounts *accounts = &script->accounts;
    Account sorted[MAX_ACCOUNTS + 1] = {{.what = "", .steps = steps_used}};
    for (int32_t i = 0; i < accounts->count; i++) {
        sorted[i + 1] = accounts->items[i];
        sorted[0].steps -= accounts->items[i].steps;
    }
    qsort(sorted, (size_t)accounts->count + 1, sizeof *sorted, compare_accounts);
    Arena *scratch = &script->scratch;
    const char *text = opening;
    for (const Account *account = sorted; account < sorted + MOST_SHOWN; account++) {
        int percent = (int)((account->steps * 100 + steps_used / 2) / steps_used);
        int noun = (int)strcspn(account->what, " ");
        if (percent < 1) break;
        const char *what = noun ? arena_format(scratch, "%d %.*s%s%s", (int)account->calls, noun, account->what,
                                               account->calls == 1 ? "" : "s", account->what + noun)
                                : arena_format(scratch, "its own instructions%s", busiest_line(script).text);
        text = arena_format(scratch, "%s%s %d%% in %s", text, account == sorted ? ":" : ",", percent, what);
    }
    (void)snprintf(accounts->explanation, sizeof accounts->explanation, "%s%s", text,
                   sorted[0].what[0] ? "" : "; is a loop endless?");
    return accounts->explanation;
}
