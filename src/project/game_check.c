#include "project/game_check.h"

#include "match/level_orders.h"
#include "match/match.h"
#include "match/starting_units.h"
#include "project/error_list.h"
#include "project/game.h"
#include "rules/partial.h"
#include "script/check/names.h"
#include "script/check/syntax.h"

#include <string.h>

typedef struct GameCheck {
    Arena *arena;
    const GameCheckDesc *desc;
    ErrorList error_list;
    GameFolder game;
    bool base_in_doubt; /* the manifest is invalid, so what seems to be missing may be in the default game */
    PartialRules rules;
} GameCheck;

static const SkippedLine ANYTHING = {0};

static Diag *listen(GameCheck *inspection, Where blamed) {
    return error_list_listen(&inspection->error_list, blamed);
}

static bool ends_with(const char *path, const char *ending) {
    size_t size = strlen(path);
    return size >= strlen(ending) && span_is(span_of(path + size - strlen(ending)), ending);
}

/* False if there is no such folder. */
static bool open_game(GameCheck *inspection, const char *path) {
    GameFolder *game = &inspection->game;
    bool sound =
        game_open_over(inspection->arena, path, inspection->desc->default_folder, game, listen(inspection, NOWHERE));
    inspection->base_in_doubt = !sound && !game->base;
    return folder_exists(game->own);
}

static void inspect_rules(GameCheck *inspection) {
    Arena *arena = inspection->arena;
    Diag *diag = listen(inspection, NOWHERE);
    TextFiles files;
    bool whole = game_read_rules(arena, &inspection->game, &files, diag) && !inspection->base_in_doubt;
    inspection->rules = rules_parse_partial(arena, files.items, files.count, whole ? NULL : &ANYTHING, diag);
    if (!inspection->rules.valid || game_has_units(&inspection->game, &inspection->rules.rules, diag)) return;
    inspection->rules = (PartialRules){.skipped = &ANYTHING};
}

static void inspect_effects(GameCheck *inspection) {
    Arena *arena = inspection->arena;
    Diag *diag = listen(inspection, NOWHERE);
    TextFiles files;
    bool whole = game_folder_read_texts(arena, &inspection->game, "effects", ".ini", TEXT_MAX_SIZE, &files, diag) &&
                 !inspection->base_in_doubt;
    PartialEffects effects =
        effects_parse_partial(arena, &EFFECTS_BUILT_IN, files.items, files.count, whole ? NULL : &ANYTHING, diag);
    for (const AssetUse *use = inspection->rules.asset_uses; use; use = use->older) {
        Span name = {use->name, (int)strlen(use->name), use->where};
        if (use->kind == USE_OF_EFFECT && !span_is(name, "none") && !skipped_may_define(effects.skipped, name))
            effects_find(&effects.book, name, diag);
    }
}

static void inspect_with(FileChecker *inspector, const GameFile *file, Diag *diag) {
    Arena scratch = {0};
    if (inspector) inspector(&scratch, file, diag);
    arena_free(&scratch);
}

/* The first place in the rules that names the file, or NULL. */
static const AssetUse *first_use(const GameCheck *inspection, const char *path) {
    const AssetUse *first = NULL;
    for (const AssetUse *use = inspection->rules.asset_uses; use; use = use->older)
        if (use->kind != USE_OF_EFFECT && !strcmp(use->name, path)) first = use;
    return first;
}

/* A wrong name is fixed at each place that has it, but a broken file only once. */
static void inspect_assets(GameCheck *inspection) {
    const GameCheckDesc *desc = inspection->desc;
    for (const AssetUse *use = inspection->rules.asset_uses; use; use = use->older) {
        if (use->kind == USE_OF_EFFECT) continue;
        if (inspection->base_in_doubt && !game_folder_has(&inspection->game, use->name)) continue;
        Diag *diag = listen(inspection, use->where);
        GameFile file;
        if (game_folder_find(inspection->arena, &inspection->game, use->name, use->where, &file, diag) &&
            first_use(inspection, use->name) == use)
            inspect_with(use->kind == USE_OF_MODEL ? desc->model : desc->sound, &file, diag);
    }
}

static bool is_script(const char *path) {
    /* A `.d.lua` file only describes functions to an editor. */
    return ends_with(path, ".lua") && !ends_with(path, ".d.lua");
}

static TextFiles read_all_scripts(Arena *arena, const GameFolder *game) {
    GameFiles files = game_folder_walk(arena, game, &(Diag){0});
    TextFiles scripts = {ARENA_ARRAY(arena, TextFile, files.count + 1), 0};
    FileContents text;
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (is_script(file->name) && file_read(arena, file->path, SCRIPT_MAX_SIZE, &text, &(Diag){0}))
            scripts.items[scripts.count++] = (TextFile){file->path, text.bytes, text.size};
    return scripts;
}

/* A script and its libraries share their globals. A file that cannot be read is reported in its own turn. */
static bool check_script(const GameCheck *inspection, Arena *scratch, const TextFile *source, Diag *diag) {
    TextFiles others = {0};
    if (!inspection->game.own) return script_check(source, diag);
    if (script_is_library(source->file))
        others = read_all_scripts(scratch, &inspection->game);
    else
        game_read_scripts(scratch, &inspection->game, "scripts/lib", &others, &(Diag){0});
    return script_check_among(source, others, diag);
}

static void inspect_script(GameCheck *inspection, const char *path) {
    Arena scratch = {0};
    Diag *diag = listen(inspection, NOWHERE);
    FileContents text;
    if (file_read(&scratch, path, SCRIPT_MAX_SIZE, &text, diag))
        check_script(inspection, &scratch, &(TextFile){path, text.bytes, text.size}, diag);
    arena_free(&scratch);
}

static void inspect_spawns(const PartialRules *parsed, const Level *level, Diag *diag) {
    const Rules *rules = &parsed->rules;
    for (int32_t index = 0; index < level->spawn_count && !diag_is_full(diag); index++) {
        const LevelSpawn *spawn = &level->spawns[index];
        if (!skipped_may_define(parsed->skipped, span_of(spawn->type))) starting_units_check_type(spawn, rules, diag);
    }
}

/* Only a real match can tell whether there is ground for every unit. */
static void try_match(Level level, const Rules *rules, Diag *diag) {
    level.script = (LevelScript){0};
    match_destroy(match_create(&(MatchDesc){&level, rules, .machine.kernels = kernels_scalar()}, diag));
}

static void inspect_level(GameCheck *inspection, const char *path) {
    Arena scratch = {0};
    Diag *diag = listen(inspection, (Where){.file = path});
    FileContents text;
    Level level = {0};
    if (file_read(&scratch, path, TEXT_MAX_SIZE, &text, diag))
        level_parse(&scratch, path, text.bytes, text.size, &level, diag);
    bool unparsed = diag->count;
    inspect_spawns(&inspection->rules, &level, diag);
    level_orders_check(&level, diag);
    if (!diag->count && inspection->rules.valid) try_match(level, &inspection->rules.rules, diag);
    if (level.script.path && game_load_script(&scratch, path, &level.script, diag) &&
        check_script(inspection, &scratch, &level.script.source, diag) && inspection->rules.valid)
        script_check_names(&level.script.source, &inspection->rules.rules, unparsed ? NULL : &level, diag);
    arena_free(&scratch);
}

static bool is_in(const GameFile *file, const char *subfolder) {
    size_t size = strlen(subfolder);
    return !strncmp(file->inner, subfolder, size) && file->name == file->inner + size;
}

static bool is_sound(const char *path) {
    return ends_with(path, ".wav") || ends_with(path, ".ogg") || ends_with(path, ".flac");
}

static void inspect_file(GameCheck *inspection, const GameFile *file) {
    const GameCheckDesc *desc = inspection->desc;
    if (ends_with(file->name, ".level")) inspect_level(inspection, file->path);
    if (is_script(file->name)) inspect_script(inspection, file->path);
    if (is_in(file, "languages/") && ends_with(file->name, ".po"))
        inspect_with(desc->language, file, listen(inspection, NOWHERE));
    if (is_in(file, "sounds/") && is_sound(file->name) && !first_use(inspection, file->inner))
        inspect_with(desc->sound, file, listen(inspection, NOWHERE));
    if (ends_with(file->name, ".ini.txt") || ends_with(file->name, ".level.txt") || ends_with(file->name, ".lua.txt"))
        diag_error(listen(inspection, NOWHERE), (Where){.file = file->path},
                   "this file is never read; take the `.txt` off its name");
    if (ends_with(file->name, ".ini") && !is_in(file, "rules/") && !is_in(file, "effects/") &&
        (is_in(file, "") || !strncmp(file->inner, "rules/", strlen("rules/"))))
        diag_error(listen(inspection, NOWHERE), (Where){.file = file->path},
                   "this file is never read; move it directly into `rules` or `effects`");
}

static void inspect_game(GameCheck *inspection, const char *path) {
    GameFolder *game = &inspection->game;
    if (!open_game(inspection, path)) return;
    if (!game_folder_has(game, MANIFEST_NAME) && !game_folder_has(game, "rules")) {
        diag_error(listen(inspection, NOWHERE), (Where){.file = path},
                   "this is no game's folder, since it has neither `" MANIFEST_NAME "` nor `rules`");
        return;
    }
    inspect_rules(inspection);
    inspect_effects(inspection);
    inspect_assets(inspection);
    GameFiles files = game_folder_walk(inspection->arena, game, listen(inspection, NOWHERE));
    for (int32_t index = 0; index < files.count; index++) inspect_file(inspection, &files.items[index]);
}

static void inspect_level_in_game(GameCheck *inspection, const char *name, const char *game) {
    if (!open_game(inspection, game)) return;
    const char *path = game_find_level(inspection->arena, &inspection->game, name, listen(inspection, NOWHERE));
    if (!path) return;
    inspect_rules(inspection);
    inspect_level(inspection, path);
}

static void inspect_script_in_game(GameCheck *inspection, const char *path, const char *game) {
    if (game || !script_is_library(path))
        game_open_over(inspection->arena, game, inspection->desc->default_folder, &inspection->game, &(Diag){0});
    inspect_script(inspection, path);
}

const char *game_check_run(Arena *arena, const GameCheckDesc *desc) {
    GameCheck inspection = {arena, desc, .error_list.arena = arena};
    const char *path = desc->path;
    const char *game = desc->game ? desc->game : game_around(arena, path);
    if (folder_exists(path))
        inspect_game(&inspection, path);
    else if (ends_with(path, ".lua"))
        inspect_script_in_game(&inspection, path, game);
    else if (game && file_exists(path) && !ends_with(path, ".level"))
        inspect_game(&inspection, game);
    else
        inspect_level_in_game(&inspection, path, game);
    return error_list_format(&inspection.error_list);
}
