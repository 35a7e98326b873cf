/* Hot reload: watches the game's files, and hands what has changed to the app and the open world. */
#include "client/app.h"
#include "client/reload/live_shaders.h"
#include "os/file_kinds.h"
#include "os/path.h"
#include "os/watch.h"
#include "project/game.h"
#include "ui/words.h"

#include <string.h>

/* The kinds of file. A texture is anything that a model may name. */
enum { RULES = 1, VISUALS = 2, TEXTURES = 4, SOUNDS = 8, SCRIPTS = 16, FONTS = 256 };

static const struct {
    unsigned kind;
    const char *folder, *extensions;
} KINDS[] = {
    {RULES, "rules/", ".ini"},       {VISUALS, "effects/", ".ini"},
    {SCRIPTS, "", ".lua"},           {FONTS, "", FONT_EXTENSIONS},
    {SOUNDS, "", SOUND_EXTENSIONS},  {TEXTURES, "", PICTURE_EXTENSIONS " " MODEL_PART_EXTENSIONS},
    {VISUALS, "", MODEL_EXTENSIONS}, {VISUALS, "models/", NULL},
};

/* One version of the rules. Menus and the editor may still point to an old one, and they are small, so all are kept. */
typedef struct RulesVersion {
    Arena arena;
    Rules rules;
    TextFiles texts;
    struct RulesVersion *older;
} RulesVersion;

struct Reloader {
    Arena arena;
    Watch *watch;
    LiveShaders *shaders; /* NULL unless this is a development build that draws */
    TextFiles rule_texts; /* of App.desc.rules */
    RulesVersion *newest;
    bool rules_refused;         /* perhaps only for the sake of a match */
    uint64_t asked_fingerprint; /* of the rules that the player was last asked about */
};

static unsigned sort_file(const char *inner) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (!strncmp(inner, KINDS[i].folder, strlen(KINDS[i].folder)) &&
            (!KINDS[i].extensions || path_has_extension(inner, KINDS[i].extensions)))
            return KINDS[i].kind;
    return 0;
}

Reloader *reloader_create(const App *app) {
    const GameFolder *game = app->desc.game;
    Reloader *reloader = ARENA_NEW_OWNER(Reloader);
    reloader->watch = watch_create();
    const char *const folders[] = {app->own_helpers, game->own, game->base};
    for (int i = 0; i < COUNT_OF(folders); i++)
        if (folders[i]) watch_add_folder(reloader->watch, folders[i], sort_file);
    game_read_rules(&reloader->arena, game, &reloader->rule_texts, &(Diag){0});
#ifdef MYRIAD_LIVE_SHADERS
    if (app->desc.gpu)
        reloader->shaders =
            live_shaders_create(&(LiveShadersDesc){MYRIAD_LIVE_SHADERS, MYRIAD_SHADER_SCRATCH, MYRIAD_CMAKE,
                                                   MYRIAD_SHADER_SCRIPT, MYRIAD_GLSLANG, MYRIAD_SPIRV_CROSS});
#endif
    return reloader;
}

void reloader_destroy(Reloader *reloader) {
    while (reloader->newest) {
        RulesVersion *version = reloader->newest;
        reloader->newest = version->older;
        arena_free(&version->arena);
    }
    live_shaders_destroy(reloader->shaders);
    watch_destroy(reloader->watch);
    arena_free(&reloader->arena);
}

void reloader_watch_script(Reloader *reloader, const char *path) {
    watch_add_file(reloader->watch, path, SCRIPTS);
}

/* `news` is told if there are no errors, unless the game is packed; it may be NULL. */
static void report(App *app, Topic topic, const Diag *errors, const char *news) {
    console_set_errors(&app->console, topic, errors);
    if (news && !errors->count && !app->console.is_packed) console_tell(&app->console, news, app->ui.seconds);
}

static bool read_version(const App *app, RulesVersion *version, Diag *errors) {
    const TextFiles *texts = &version->texts;
    return game_read_rules(&version->arena, app->desc.game, &version->texts, errors) &&
           text_files_expect_whole(*texts, app->reloader->rule_texts, errors) &&
           rules_parse(&version->arena, texts->items, texts->count, &version->rules, errors) &&
           game_has_units(app->desc.game, &version->rules, errors);
}

/* Consent counts only for the rules that were asked about, since the files may have changed again. */
static RulesAnswer offer_rules(App *app, const ReloadTarget *world, const Rules *rules, Diag *errors) {
    if (!world->try_rules) return RULES_TAKEN;
    bool consented =
        app->console.rules_consent == CONSENT_GIVEN && rules->fingerprint == app->reloader->asked_fingerprint;
    app->reloader->asked_fingerprint = rules->fingerprint;
    return world->try_rules(world->self, rules, consented, errors);
}

/* True if App.desc.rules are new. */
static bool reload_rules(App *app, const ReloadTarget *world) {
    Reloader *reloader = app->reloader;
    RulesVersion *version = ARENA_NEW_OWNER(RulesVersion);
    Diag errors = {0};
    bool good = read_version(app, version, &errors);
    bool still = watch_confirm(reloader->watch, RULES);
    bool differs = still && good && !text_files_equal(version->texts, reloader->rule_texts);
    RulesAnswer answer = differs ? offer_rules(app, world, &version->rules, &errors) : RULES_REFUSED;
    app->console.rules_consent = answer == RULES_NEED_CONSENT ? CONSENT_ASKED : CONSENT_NOT_ASKED;
    reloader->rules_refused = errors.count && world->try_rules;
    if (still) report(app, TOPIC_RULES, &errors, TR_LATER("Rules reloaded"));
    if (answer != RULES_TAKEN) {
        arena_free(&version->arena);
        return false;
    }
    version->older = reloader->newest;
    reloader->newest = version;
    reloader->rule_texts = version->texts;
    app->desc.rules = &version->rules;
    return true;
}

static void reload_visuals(App *app, const ReloadTarget *world, unsigned changed) {
    Diag errors = {0};
    Visuals *last = app->visuals;
    app->visuals =
        visuals_reload(last, app->desc.rules, app->desc.gpu ? app->desc.game : NULL, changed & TEXTURES, &errors);
    world->take_visuals(world->self, app);
    /* The draw list's pictures were the old world's. */
    memset(app->ui.list.pictures, 0, sizeof app->ui.list.pictures);
    visuals_free(last);
    report(app, TOPIC_VISUALS, &errors,
           changed & (VISUALS | TEXTURES) ? TR_LATER("Models and effects reloaded") : NULL);
}

static void reload_sounds(App *app, unsigned changed) {
    Diag errors = {0};
    sounds_reload(app->sounds, app->desc.rules, app->desc.game, &errors);
    report(app, TOPIC_SOUNDS, &errors, changed & SOUNDS ? TR_LATER("Sounds reloaded") : NULL);
}

static void reload_scripts(App *app, const ReloadTarget *world) {
    ScriptLibrary last = app->script_library;
    app->script_library = script_library_load(app->desc.game, app->own_helpers, &last);
    arena_free(&last.arena);
    Diag errors = app->script_library.errors;
    if (world->take_scripts) world->take_scripts(world->self, app, &errors);
    report(app, TOPIC_SCRIPTS, &errors, TR_LATER("Scripts reloaded"));
}

static void poll_shaders(App *app) {
    Diag errors = {0};
    ShaderReloadResult news = live_shaders_poll(app->reloader->shaders, app->desc.gpu, app->ui.seconds, &errors);
    if (news == SHADERS_COMPILING)
        console_tell(&app->console, TR_LATER("Compiling shaders…"), app->ui.seconds);
    else if (news != SHADERS_SAME)
        report(app, TOPIC_SHADERS, &errors, TR_LATER("Shaders reloaded"));
}

void reloader_poll(App *app, const ReloadTarget *world) {
    unsigned changed = watch_poll(app->reloader->watch, app->ui.seconds);
    if ((app->reloader->rules_refused && !world->try_rules) || app->console.rules_consent == CONSENT_GIVEN)
        changed |= RULES;
    bool new_rules = changed & RULES && reload_rules(app, world);
    if (new_rules || changed & (VISUALS | TEXTURES)) reload_visuals(app, world, changed);
    if (new_rules || changed & SOUNDS) reload_sounds(app, changed);
    if (changed & (TEXTURES | FONTS)) interface_art_reload(app->interface_art);
    if (changed & SCRIPTS) reload_scripts(app, world);
    if (app->reloader->shaders) poll_shaders(app);
}
