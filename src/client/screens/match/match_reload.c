/* How a match that is being played takes new rules, looks and scripts. */
#include "client/reload/rules_losses.h"
#include "client/screens/match/match_screen.h"
#include "match/serialize.h"

typedef struct Reload {
    MatchScreen *match_screen;
    const Visuals *visuals; /* that the client has */
    Match *carried;         /* under the new rules */
} Reload;

/* After a success the match stays borrowed, so that no tick falls between the save and the exchange. */
static RulesAnswer try_rules(void *self, const Rules *rules, bool consented, Diag *diag) {
    Reload *reload = self;
    MatchScreen *match_screen = reload->match_screen;
    Arena scratch = {0};
    size_t size;
    const uint8_t *saved = match_save(client_borrow(match_screen->client), &scratch, &size);
    MatchDesc desc = match_screen->desc;
    desc.rules = rules;
    Match *carried = match_restore(&desc, saved, size, diag);
    arena_free(&scratch);
    if (carried && (consented || !rules_list_losses(match_screen->desc.rules, rules, diag))) {
        match_copy_script_paths(carried, match_screen->match);
        reload->carried = carried;
        match_screen->desc = desc;
        return RULES_TAKEN;
    }
    RulesAnswer answer = carried ? RULES_NEED_CONSENT : RULES_REFUSED;
    match_destroy(carried);
    client_give_back(match_screen->client, match_screen->match, reload->visuals);
    return answer;
}

static void take_visuals(void *self, App *app) {
    Reload *reload = self;
    MatchScreen *match_screen = reload->match_screen;
    Match *old = match_screen->match;
    match_screen->match = reload->carried ? reload->carried : client_borrow(match_screen->client);
    /* A saved game keeps its own rules until the game's are changed. */
    Visuals *old_looks = match_screen->own_visuals;
    if (reload->carried) match_screen->own_visuals = NULL;
    if (match_screen->own_visuals) match_screen_renew_visuals(match_screen, app);
    if (reload->carried && match_screen->files.recorder)
        recorder_change_rules(match_screen->files.recorder, match_screen->match);
    client_give_back(match_screen->client, match_screen->match, match_screen_visuals(match_screen, app));
    visuals_free(old_looks);
    if (reload->carried) match_destroy(old);
}

/* A script that had stopped runs again once its text, or the library, has changed. */
static void forget_fixed(Console *console, const ScriptSources *old, const ScriptSources *fresh, Arena *scratch) {
    TextFiles before = script_sources_list(old, scratch);
    TextFiles now = script_sources_list(fresh, scratch);
    TextFiles unchanged = {now.items, 0};
    for (int32_t i = 0; i < now.count; i++)
        if (text_file_equals(&now.items[i], text_files_find(before, now.items[i].file)))
            unchanged.items[unchanged.count++] = now.items[i];
    if (!text_files_equal(old->library, fresh->library))
        console_keep_stopped(console, (TextFiles){0});
    else if (unchanged.count < now.count)
        console_keep_stopped(console, unchanged);
}

static void take_scripts(void *self, App *app, Diag *diag) {
    MatchScreen *match_screen = ((Reload *)self)->match_screen;
    Arena scratch = {0};
    ScriptSources old = match_screen->script_sources;
    ScriptSources fresh = script_sources_read_again(&old, &app->script_library, diag);
    Match *match = client_borrow(match_screen->client);
    match_screen_take_scripts(match_screen, fresh);
    match_reload_scripts(match, script_sources_list(&fresh, &scratch), fresh.library, diag);
    if (match_screen->files.recorder) recorder_jump(match_screen->files.recorder, match);
    client_give_back(match_screen->client, match, match_screen_visuals(match_screen, app));
    forget_fixed(&app->console, &old, &fresh, &scratch);
    arena_free(&old.arena);
    arena_free(&scratch);
}

void match_screen_take_scripts(MatchScreen *match_screen, ScriptSources script_sources) {
    match_screen->script_sources = script_sources;
    match_screen->level.script = script_sources.mission;
    match_screen->desc.library = script_sources.library;
}

void match_screen_reload(MatchScreen *match_screen, App *app) {
    reloader_poll(app, &(Reloadee){&(Reload){match_screen, .visuals = match_screen_visuals(match_screen, app)},
                                   try_rules, take_visuals, take_scripts});
}
