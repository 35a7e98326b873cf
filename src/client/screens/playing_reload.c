/* How a match that is being played takes new rules, looks and scripts. */
#include "client/rules_losses.h"
#include "client/screens/playing.h"
#include "match/save.h"

typedef struct Reload {
    Playing *playing;
    const Looks *looks; /* that the client has */
    Match *carried;     /* under the new rules */
} Reload;

/* After a success the match stays borrowed, so that no tick falls between the save and the exchange. */
static RulesAnswer try_rules(void *self, const Rules *rules, bool consented, Diag *diag) {
    Reload *reload = self;
    Playing *playing = reload->playing;
    Arena scratch = {0};
    size_t size;
    const uint8_t *saved = match_save(client_borrow(playing->client), &scratch, &size);
    MatchDesc desc = playing->desc;
    desc.rules = rules;
    Match *carried = match_restore(&desc, saved, size, diag);
    arena_free(&scratch);
    if (carried && (consented || !rules_list_losses(playing->desc.rules, rules, diag))) {
        match_copy_script_paths(carried, playing->match);
        reload->carried = carried;
        playing->desc = desc;
        return RULES_TAKEN;
    }
    RulesAnswer answer = carried ? RULES_NEED_CONSENT : RULES_REFUSED;
    match_destroy(carried);
    client_give_back(playing->client, playing->match, reload->looks);
    return answer;
}

static void take_looks(void *self, App *app) {
    Reload *reload = self;
    Playing *playing = reload->playing;
    Match *old = playing->match;
    playing->match = reload->carried ? reload->carried : client_borrow(playing->client);
    /* A saved game keeps its own rules until the game's are changed. */
    Looks *old_looks = playing->own_looks;
    if (reload->carried) playing->own_looks = NULL;
    if (playing->own_looks) playing_renew_looks(playing, app);
    if (reload->carried && playing->files.recorder) recorder_change_rules(playing->files.recorder, playing->match);
    client_give_back(playing->client, playing->match, playing_looks(playing, app));
    looks_free(old_looks);
    if (reload->carried) match_destroy(old);
}

/* A script that had stopped runs again once its text, or the library, has changed. */
static void forget_mended(Console *console, const Cast *old, const Cast *fresh, Arena *scratch) {
    TextFiles before = cast_sources(old, scratch);
    TextFiles now = cast_sources(fresh, scratch);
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
    Playing *playing = ((Reload *)self)->playing;
    Arena scratch = {0};
    Cast old = playing->cast;
    Cast fresh = cast_read_again(&old, &app->shelf, diag);
    Match *match = client_borrow(playing->client);
    playing_take_cast(playing, fresh);
    match_renew_scripts(match, cast_sources(&fresh, &scratch), fresh.library, diag);
    if (playing->files.recorder) recorder_jump(playing->files.recorder, match);
    client_give_back(playing->client, match, playing_looks(playing, app));
    forget_mended(&app->console, &old, &fresh, &scratch);
    arena_free(&old.arena);
    arena_free(&scratch);
}

void playing_take_cast(Playing *playing, Cast cast) {
    playing->cast = cast;
    playing->level.script = cast.mission;
    playing->desc.library = cast.library;
}

void playing_reload(Playing *playing, App *app) {
    reloader_poll(app, &(Reloadee){&(Reload){playing, .looks = playing_looks(playing, app)}, try_rules, take_looks,
                                   take_scripts});
}
