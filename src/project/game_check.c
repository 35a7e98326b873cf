#include "project/game.h"

#include "base/bytes.h"
#include "match/level_orders.h"
#include "match/match.h"
#include "match/starting_units.h"
#include "os/model_path.h"
#include "project/audio_files.h"
#include "project/campaign.h"
#include "project/menu_plan.h"
#include "rules/effect_uses.h"
#include "rules/partial.h"
#include "script/check/syntax.h"

#include <stdlib.h>
#include <string.h>

typedef struct ListedError {
    Where where;
    const char *line;
} ListedError;

/* The errors of all the parsers, collected with no limit so that they can be sorted by file and line. */
typedef struct ErrorList {
    ByteWriter list; /* of ListedError */
    Diag diag;       /* for the parser that is running */
    Where blamed;    /* where its errors go when they have no line */
} ErrorList;

static void add_error(ErrorList *errors, Where where, const char *message) {
    Arena *arena = errors->list.arena;
    Diag one = {0};
    diag_error(&one, where, "%s", message);
    where.file = arena_format(arena, "%s", where.file ? where.file : "");
    bytes_put(&errors->list, &(ListedError){where, arena_format(arena, "%s", one.text)}, sizeof(ListedError));
}

static void on_error(void *self, Where where, const char *message) {
    ErrorList *errors = self;
    if (errors->blamed.line && !where.line && where.file)
        message = arena_format(errors->list.arena, "%s: %s", where.file, message);
    if (errors->blamed.line ? !where.line : !where.file) where = errors->blamed;
    add_error(errors, where, message);
    if (errors->diag.count + 1 == DIAG_MAX_HEARD_ERRORS)
        add_error(errors, (Where){.file = where.file}, "there are too many errors to list them all; fix these first");
}

static int compare_errors(const void *first, const void *second) {
    const ListedError *a = first;
    const ListedError *b = second;
    int order = strcmp(a->where.file, b->where.file);
    if (!order) order = a->where.line - b->where.line;
    if (!order) order = a->where.column - b->where.column;
    return order ? order : strcmp(a->line, b->line);
}

/* One line for each error, sorted and without repeats. */
static const char *error_list_format(const ErrorList *errors) {
    ListedError *sorted = (ListedError *)errors->list.bytes;
    size_t count = errors->list.size / sizeof *sorted;
    if (count) qsort(sorted, count, sizeof *sorted, compare_errors);
    ByteWriter text = {.arena = errors->list.arena};
    for (size_t i = 0; i < count; i++)
        if (!i || compare_errors(&sorted[i - 1], &sorted[i])) bytes_put(&text, sorted[i].line, strlen(sorted[i].line));
    bytes_put(&text, "", 1);
    return (const char *)text.bytes;
}

typedef struct GameCheck {
    Arena *arena;
    const GameCheckDesc *desc;
    ErrorList errors;
    GameFolder game;
    bool base_in_doubt; /* the manifest is invalid, so what seems to be missing may be in the default game */
    PartialRules rules;
} GameCheck;

static const SkippedLine ANYTHING = {0};

/* An empty Diag for the next parser, which ends the use of the last one. */
static Diag *begin_diag(GameCheck *check, Where blamed) {
    ErrorList *errors = &check->errors;
    errors->blamed = blamed;
    errors->diag = (Diag){.listener = {errors, on_error}};
    return &errors->diag;
}

static bool ends_with(const char *path, const char *ending) {
    size_t size = strlen(path);
    return size >= strlen(ending) && span_is(span_of(path + size - strlen(ending)), ending);
}

/* False if there is no such folder. */
static bool open_game(GameCheck *check, const char *path) {
    GameFolder *game = &check->game;
    bool sound = game_open_over(check->arena, path, check->desc->default_folder, game, begin_diag(check, NOWHERE));
    check->base_in_doubt = !sound && !game->base;
    return folder_exists(game->own);
}

static void check_rules(GameCheck *check) {
    Arena *arena = check->arena;
    Diag *diag = begin_diag(check, NOWHERE);
    TextFiles files;
    bool whole = game_read_rules(arena, &check->game, &files, diag) && !check->base_in_doubt;
    check->rules = rules_parse_partial(arena, files.items, files.count, whole ? NULL : &ANYTHING, diag);
    if (!check->rules.valid || game_has_units(&check->game, &check->rules.rules, diag)) return;
    check->rules = (PartialRules){.skipped = &ANYTHING};
}

static void check_effects(GameCheck *check) {
    Arena *arena = check->arena;
    Diag *diag = begin_diag(check, NOWHERE);
    TextFiles files;
    bool whole = game_folder_read_texts(arena, &check->game, "effects", ".ini", TEXT_MAX_SIZE, &files, diag) &&
                 !check->base_in_doubt;
    PartialEffects effects =
        effects_parse_partial(arena, &EFFECTS_BUILT_IN, files.items, files.count, whole ? NULL : &ANYTHING, diag);
    for (const AssetUse *use = check->rules.asset_uses; use; use = use->older) {
        Span name = {use->name, (int)strlen(use->name), use->where};
        if (use->kind == USE_OF_EFFECT && !span_is(name, "none") && !skipped_may_define(effects.skipped, name))
            effects_find(&effects.book, name, diag);
    }
    /* The models of effects are checked with those that the rules name. */
    AssetPaths models = effects_list_models(arena, &effects.book, &check->rules.rules);
    for (const AssetPath *model = models.items; model < models.items + models.count; model++) {
        AssetUse *use = ARENA_NEW(arena, AssetUse);
        *use = (AssetUse){USE_OF_MODEL, model->path, model->where, check->rules.asset_uses};
        check->rules.asset_uses = use;
    }
}

static void check_with(FileChecker *checker, const GameFile *file, Diag *diag) {
    SCOPED Arena scratch = {0};
    if (checker) checker(&scratch, file, diag);
}

/* The first place in the rules that names the file, or NULL. */
static const AssetUse *first_use(const GameCheck *check, const char *path) {
    const AssetUse *first = NULL;
    for (const AssetUse *use = check->rules.asset_uses; use; use = use->older)
        if (use->kind != USE_OF_EFFECT && !strcmp(use->name, path)) first = use;
    return first;
}

static void check_model(GameCheck *check, const AssetUse *use, Diag *diag) {
    const ModelBook *book = check->rules.rules.models;
    ModelChecker checker = check->desc->model;
    PlacedName name = {use->name, use->where};
    if (!strpbrk(use->name, "./") && skipped_may_define(check->rules.skipped, span_of(use->name))) return;
    if (model_path_find(check->arena, &check->game, book, name, &(GameFile){0}, diag) && checker.check &&
        first_use(check, use->name) == use)
        checker.check(checker.self, &check->game, book, name, diag);
}

/* A wrong name is fixed at each place that has it, but a broken file only once. */
static void check_assets(GameCheck *check) {
    const GameCheckDesc *desc = check->desc;
    FileChecker *const checkers[] = {[USE_OF_SOUND] = desc->sound,
                                     [USE_OF_PICTURE] = desc->picture,
                                     [USE_OF_CURSOR] = desc->cursor,
                                     [USE_OF_FONT] = desc->font};
    for (const AssetUse *use = check->rules.asset_uses; use; use = use->older) {
        if (use->kind == USE_OF_EFFECT) continue;
        if (check->base_in_doubt && !game_folder_has(&check->game, use->name)) continue;
        Diag *diag = begin_diag(check, use->where);
        GameFile file;
        if (use->kind == USE_OF_MODEL)
            check_model(check, use, diag);
        else if (game_folder_find(check->arena, &check->game, use->name, use->where, &file, diag) &&
                 first_use(check, use->name) == use)
            check_with(checkers[use->kind], &file, diag);
    }
}

static void check_script_pictures(GameCheck *check) {
    GameFiles files = game_folder_walk(check->arena, &check->game, &(Diag){0});
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (game_is_script_picture(file->inner) && !first_use(check, file->inner))
            check_with(check->desc->picture, file, begin_diag(check, (Where){.file = file->path}));
}

static void check_audio(GameCheck *check) {
    const GameCheckDesc *desc = check->desc;
    AudioFiles files = audio_files_list(check->arena, &check->game, &(Diag){0});
    for (const AudioFile *file = files.items; file < files.items + files.count; file++)
        if (!first_use(check, file->file.inner) && audio_file_check_name(file, begin_diag(check, NOWHERE)))
            check_with(audio_is_streamed(file->kind) ? desc->track : desc->sound, &file->file,
                       begin_diag(check, NOWHERE));
    if (check->rules.valid)
        audio_files_check_voices(files, &check->rules.rules, &check->game, begin_diag(check, NOWHERE));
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
static bool check_source(const GameCheck *check, Arena *scratch, const TextFile *source, Diag *diag) {
    TextFiles others = {0};
    if (!check->game.own) return script_check(source, diag);
    if (script_is_library(source->file))
        others = read_all_scripts(scratch, &check->game);
    else
        game_read_scripts(scratch, &check->game, "scripts/lib", &others, &(Diag){0});
    return script_check_among(source, others, diag);
}

/* Only the game's own script is sure to run under these rules, so only its names are checked. */
static void check_script(GameCheck *check, const char *path, bool of_game) {
    SCOPED Arena scratch = {0};
    Diag *diag = begin_diag(check, NOWHERE);
    FileContents text;
    if (!file_read(&scratch, path, SCRIPT_MAX_SIZE, &text, diag)) return;
    TextFile source = {path, text.bytes, text.size};
    if (check_source(check, &scratch, &source, diag) && of_game && check->rules.valid)
        script_check_names(&source, &check->rules.rules, NULL, diag);
}

static void check_spawns(const PartialRules *parsed, const Level *level, Diag *diag) {
    const Rules *rules = &parsed->rules;
    for (int32_t index = 0; index < level->spawn_count && !diag_is_full(diag); index++) {
        const LevelSpawn *spawn = &level->spawns[index];
        if (!skipped_may_define(parsed->skipped, span_of(spawn->type))) starting_units_check_type(spawn, rules, diag);
    }
}

/* A match moves such a unit to the nearest ground that suits it, which for a boat can be a long way. */
static void check_spawn_ground(const Rules *rules, const Level *level, Diag *diag) {
    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        int32_t index = rules_find_type(rules, spawn->type);
        const UnitType *type = index < 0 ? NULL : &rules->types[index];
        Tile tile = tile_at(spawn->at);
        if (type && !type_goes_as_ground(rules, type) &&
            !terrain_is_of(&level->terrain, type->movement->passability.open, tile.x, tile.z))
            diag_error(diag, spawn->where, "`%s` cannot stand at %d, %d, which is closed to its movement `%s`",
                       type->name, tile.x, tile.z, type->movement->name);
    }
}

/* Only a real match can tell whether there is ground for every unit. */
static void try_match(Level level, const Rules *rules, Diag *diag) {
    check_spawn_ground(rules, &level, diag);
    level.script = (LevelScript){0};
    match_destroy(match_create(&(MatchDesc){&level, rules, .machine.kernels = kernels_scalar()}, diag));
}

static void check_level(GameCheck *check, const char *path) {
    SCOPED Arena scratch = {0};
    Diag *diag = begin_diag(check, (Where){.file = path});
    FileContents text;
    Level level = {0};
    if (file_read(&scratch, path, TEXT_MAX_SIZE, &text, diag))
        level_parse(&scratch, path, text.bytes, text.size, &level, diag);
    bool unparsed = diag->count;
    check_spawns(&check->rules, &level, diag);
    level_orders_check(&level, check->rules.valid ? &check->rules.rules : NULL, diag);
    if (!diag->count && check->rules.valid) try_match(level, &check->rules.rules, diag);
    if (level.script.path && game_load_script(&scratch, path, &level.script, diag) &&
        check_source(check, &scratch, &level.script.source, diag) && check->rules.valid)
        script_check_names(&level.script.source, &check->rules.rules, unparsed ? NULL : &level, diag);
}

static bool is_in(const GameFile *file, const char *subfolder) {
    size_t size = strlen(subfolder);
    return !strncmp(file->inner, subfolder, size) && file->name == file->inner + size;
}

/* check_script_pictures has decoded the pictures that lie where a script may name them. */
static void check_campaign(GameCheck *check, const GameFile *file) {
    Campaign campaign;
    Diag *diag = begin_diag(check, (Where){.file = file->path});
    if (!is_in(file, CAMPAIGN_FOLDER "/")) {
        diag_error(diag, NOWHERE, "this file is never read; move it directly into `" CAMPAIGN_FOLDER "`");
        return;
    }
    campaign_load(check->arena, &check->game, file, &campaign, diag);
    for (int32_t i = 0; i < campaign.mission_count; i++) {
        CampaignAsset picture = campaign.missions[i].picture;
        GameFile found;
        diag = begin_diag(check, picture.where);
        if (picture.path && !game_is_script_picture(picture.path) &&
            game_folder_find(check->arena, &check->game, picture.path, picture.where, &found, diag))
            check_with(check->desc->picture, &found, diag);
    }
}

static void check_file(GameCheck *check, const GameFile *file) {
    const GameCheckDesc *desc = check->desc;
    if (ends_with(file->name, ".level")) check_level(check, file->path);
    if (ends_with(file->name, CAMPAIGN_EXTENSION)) check_campaign(check, file);
    if (is_script(file->name)) check_script(check, file->path, !strcmp(file->inner, GAME_SCRIPT_PATH));
    if (is_in(file, "languages/") && ends_with(file->name, ".po"))
        check_with(desc->language, file, begin_diag(check, NOWHERE));
    if (!strcmp(file->inner, GAME_ICON_PATH)) check_with(desc->icon, file, begin_diag(check, NOWHERE));
    if (ends_with(file->name, ".ini.txt") || ends_with(file->name, ".level.txt") || ends_with(file->name, ".lua.txt"))
        diag_error(begin_diag(check, NOWHERE), (Where){.file = file->path},
                   "this file is never read; take the `.txt` off its name");
    if (ends_with(file->name, ".ini") && !is_in(file, "rules/") && !is_in(file, "effects/") &&
        (is_in(file, "") || !strncmp(file->inner, "rules/", strlen("rules/"))))
        diag_error(begin_diag(check, NOWHERE), (Where){.file = file->path},
                   "this file is never read; move it directly into `rules` or `effects`");
}

static void check_game(GameCheck *check, const char *path) {
    GameFolder *game = &check->game;
    if (!open_game(check, path)) return;
    if (!game_folder_has(game, MANIFEST_NAME) && !game_folder_has(game, "rules")) {
        diag_error(begin_diag(check, NOWHERE), (Where){.file = path},
                   "this is no game's folder, since it has neither `" MANIFEST_NAME "` nor `rules`");
        return;
    }
    check_rules(check);
    check_effects(check);
    check_assets(check);
    check_audio(check);
    check_script_pictures(check);
    if (!check->base_in_doubt) menu_plan_load(check->arena, game, begin_diag(check, NOWHERE));
    GameFiles files = game_folder_walk(check->arena, game, begin_diag(check, NOWHERE));
    for (int32_t index = 0; index < files.count; index++) check_file(check, &files.items[index]);
}

static void check_level_in_game(GameCheck *check, const char *name, const char *game) {
    if (!open_game(check, game)) return;
    const char *path = game_find_level(check->arena, &check->game, name, begin_diag(check, NOWHERE));
    if (!path) return;
    check_rules(check);
    check_level(check, path);
}

static void check_script_in_game(GameCheck *check, const char *path, const char *game) {
    if (game || !script_is_library(path))
        game_open_over(check->arena, game, check->desc->default_folder, &check->game, &(Diag){0});
    bool of_game = game && ends_with(path, GAME_SCRIPT_PATH);
    if (of_game) check_rules(check);
    check_script(check, path, of_game);
}

const char *game_check_run(Arena *arena, const GameCheckDesc *desc) {
    GameCheck check = {arena, desc, .errors.list.arena = arena};
    const char *path = desc->path;
    const char *game = desc->game ? desc->game : game_around(arena, path);
    if (folder_exists(path))
        check_game(&check, path);
    else if (ends_with(path, ".lua"))
        check_script_in_game(&check, path, game);
    else if (game && file_exists(path) && !ends_with(path, ".level"))
        check_game(&check, game);
    else
        check_level_in_game(&check, path, game);
    return error_list_format(&check.errors);
}
