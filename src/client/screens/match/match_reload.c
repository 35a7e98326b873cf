/* Hot reload: how a running match takes new rules, models and scripts. */
#include "client/app.h"
#include "client/screens/match/match_screen.h"
#include "match/serialize.h"

#include <string.h>

static const GameFolder *art_of(const MatchScreen *screen) {
    return screen->plan.driven.art ? screen->plan.driven.art : screen->app->desc.game;
}

Visuals *match_screen_renew_visuals(MatchScreen *screen, const Match *match) {
    App *app = screen->app;
    Diag errors = {0};
    Visuals *old = screen->own_visuals;
    screen->own_visuals = visuals_reload(screen->plan.driven.art ? old : app->visuals, match_rules(match),
                                         app->desc.gpu ? art_of(screen) : NULL, false, &errors);
    console_set_errors(&app->console, TOPIC_VISUALS, &errors);
    return old;
}

void match_screen_build_ui(MatchScreen *screen) {
    App *app = screen->app;
    Session *session = &screen->session;
    if (screen->renderer) renderer_destroy(screen->renderer);
    arena_free(&screen->ui_arena);
    /* The draw list's pictures were the old UI's. */
    memset(app->ui.list.pictures, 0, sizeof app->ui.list.pictures);
    session->visuals = screen->own_visuals ? screen->own_visuals : app->visuals;
    screen->match_ui = match_ui_create(&screen->ui_arena, session);
    if (!app->painter) return;
    screen->renderer = renderer_create(
        &screen->ui_arena, &(RendererDesc){app->painter, &screen->match_ui->surface, session->visuals,
                                           .capacity = session->state.capacity, &match_level(session->match)->scenery});
}

static void give_back_rebuilt(MatchScreen *screen, Match *match) {
    if (match != screen->session.match) session_replace_match(&screen->session, match);
    match_screen_build_ui(screen);
    runner_give_back(screen->runner, match);
}

void match_screen_replace_driven(MatchScreen *screen, Match *match) {
    screen->level = *match_level(match);
    Visuals *old_visuals = match_screen_renew_visuals(screen, match);
    sounds_use_rules(screen->app->sounds, match_rules(match), art_of(screen));
    give_back_rebuilt(screen, match);
    visuals_free(old_visuals);
}

typedef struct Reload {
    MatchScreen *screen;
    Match *carried; /* the match under the new rules; NULL if they have not changed */
} Reload;

/* After a success the match stays borrowed, so that no tick falls between the save and the exchange. */
static RulesAnswer try_rules(void *self, const Rules *rules, bool consented, Diag *diag) {
    Reload *reload = self;
    MatchScreen *screen = reload->screen;
    SCOPED Arena scratch = {0};
    size_t size;
    const uint8_t *saved = match_save(runner_borrow(screen->runner), &scratch, &size);
    MatchDesc desc = screen->desc;
    desc.rules = rules;
    Match *carried = match_restore(&desc, saved, size, diag);
    if (carried && (consented || !rules_list_losses(screen->desc.rules, rules, diag))) {
        match_copy_script_paths(carried, screen->session.match);
        reload->carried = carried;
        screen->desc = desc;
        return RULES_TAKEN;
    }
    RulesAnswer answer = carried ? RULES_NEED_CONSENT : RULES_REFUSED;
    match_destroy(carried);
    runner_give_back(screen->runner, screen->session.match);
    return answer;
}

static void take_visuals(void *self, App *app) {
    (void)app;
    Reload *reload = self;
    MatchScreen *screen = reload->screen;
    Match *old = screen->session.match;
    Match *match = reload->carried ? reload->carried : runner_borrow(screen->runner);
    /* A saved game keeps its own rules until the game's are changed. */
    Visuals *old_visuals = screen->own_visuals;
    if (reload->carried) screen->own_visuals = NULL;
    if (screen->own_visuals) match_screen_renew_visuals(screen, match);
    if (reload->carried && screen->files.recorder) recorder_change_rules(screen->files.recorder, match);
    give_back_rebuilt(screen, match);
    visuals_free(old_visuals);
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
    MatchScreen *screen = ((Reload *)self)->screen;
    SCOPED Arena scratch = {0};
    ScriptSources old = screen->script_sources;
    ScriptSources fresh = script_sources_read_again(&old, &app->script_library, diag);
    Match *match = runner_borrow(screen->runner);
    match_screen_take_scripts(screen, fresh);
    match_reload_scripts(match, script_sources_list(&fresh, &scratch), fresh.library, diag);
    if (screen->files.recorder) recorder_jump(screen->files.recorder, match);
    runner_give_back(screen->runner, match);
    forget_fixed(&app->console, &old, &fresh, &scratch);
    arena_free(&old.arena);
}

void match_screen_take_scripts(MatchScreen *screen, ScriptSources script_sources) {
    screen->script_sources = script_sources;
    screen->level.script = script_sources.mission;
    screen->desc.game_script = script_sources.game;
    screen->desc.library = script_sources.library;
}

void match_screen_reload(MatchScreen *screen, App *app) {
    interface_art_use_match(app->interface_art, screen->plan.driven.art);
    if (!screen->plan.driven.match)
        reloader_poll(app, &(ReloadTarget){&(Reload){.screen = screen}, try_rules, take_visuals, take_scripts});
    sounds_use_rules(app->sounds, screen->session.visuals->rules, art_of(screen));
}
