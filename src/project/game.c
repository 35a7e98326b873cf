#include "project/game.h"

#include "rules/terrain.h"
#include "script/check/syntax.h"

#include <string.h>

static const char *beside_program(Arena *arena, const char *name, Diag *diag) {
    const char *folder = folder_of_program(arena, diag);
    return folder ? path_join(arena, folder, name) : NULL;
}

const char *game_default_folder(Arena *arena, Diag *diag) {
    return beside_program(arena, "game", diag);
}

const char *game_web_folder(Arena *arena, Diag *diag) {
    return beside_program(arena, "web", diag);
}

const char *game_around(Arena *arena, const char *file) {
    for (const char *folder = path_folder(arena, file); folder; folder = folder_above(arena, folder))
        if (file_exists(path_join(arena, folder, MANIFEST_NAME))) return folder;
    return NULL;
}

static bool read_text(Arena *arena, const GameFolder *game, const char *path, Where asked, size_t limit, TextFile *text,
                      Diag *diag) {
    GameFile file;
    FileContents contents;
    if (!game_folder_find(arena, game, path, asked, &file, diag) ||
        !file_read(arena, file.path, limit, &contents, diag))
        return false;
    *text = (TextFile){file.path, contents.bytes, contents.size};
    return true;
}

bool game_open_over(Arena *arena, const char *path, const char *default_folder, GameFolder *game, Diag *diag) {
    *game = (GameFolder){.own = arena_format(arena, "%s", path ? path : default_folder)};
    Where where = {.file = game->own};
    if (!folder_exists(game->own))
        return diag_error(diag, where, "there is no such game folder; `myriad new DIR` makes one");
    TextFile text;
    return !game_folder_has(game, MANIFEST_NAME) ||
           (read_text(arena, game, MANIFEST_NAME, where, TEXT_MAX_SIZE, &text, diag) &&
            manifest_parse(arena, &text, default_folder, game, diag));
}

bool game_open(Arena *arena, const char *path, GameFolder *game, Diag *diag) {
    const char *default_folder = game_default_folder(arena, diag);
    return default_folder && game_open_over(arena, path, default_folder, game, diag);
}

bool game_read_rules(Arena *arena, const GameFolder *game, TextFiles *files, Diag *diag) {
    return game_folder_read_texts(arena, game, "rules", ".ini", TEXT_MAX_SIZE, files, diag);
}

bool game_has_units(const GameFolder *game, const Rules *rules, Diag *diag) {
    if (rules->type_count) return true;
    SCOPED Arena scratch = {0};
    return diag_error(diag, (Where){.file = path_join(&scratch, game->own, "rules")},
                      "no `.ini` file here defines a unit");
}

bool game_load_rules(Arena *arena, const GameFolder *game, Rules *rules, Diag *diag) {
    SCOPED Arena scratch = {0};
    TextFiles files;
    return game_read_rules(&scratch, game, &files, diag) && rules_parse(arena, files.items, files.count, rules, diag) &&
           game_has_units(game, rules, diag);
}

bool game_read_scripts(Arena *arena, const GameFolder *game, const char *subfolder, TextFiles *scripts, Diag *diag) {
    return game_folder_read_texts(arena, game, subfolder, ".lua", SCRIPT_MAX_SIZE, scripts, diag);
}

bool game_read_script(Arena *arena, const GameFolder *game, TextFile *script, Diag *diag) {
    *script = (TextFile){0};
    return !game_folder_has(game, GAME_SCRIPT_PATH) ||
           read_text(arena, game, GAME_SCRIPT_PATH, (Where){.file = game->own}, SCRIPT_MAX_SIZE, script, diag);
}

bool game_read_match_scripts(Arena *arena, const GameFolder *game, MatchDesc *desc, Diag *diag) {
    return game_read_scripts(arena, game, "scripts/lib", &desc->library, diag) &&
           game_read_script(arena, game, &desc->game_script, diag);
}

/* Refuses a path that a link leads out of its game. The user typed the path, but a stranger may have made the link. */
static const char *confined_to_game(Arena *arena, const char *path, Diag *diag) {
    const char *game = game_around(arena, path);
    if (!game) return path;
    /* A file that is yet to be written must not land outside either. */
    const char *parent = path_folder(arena, path);
    bool inside = file_exists(path) ? file_is_within(path, game) && file_size(path, &(size_t){0})
                                    : !file_exists(parent) || !strcmp(parent, game) || file_is_within(parent, game);
    if (inside) return path;
    diag_error(diag, (Where){.file = path}, "this is not a plain file inside its game's folder, %s", game);
    return NULL;
}

const char *game_find_level(Arena *arena, const GameFolder *game, const char *name, Diag *diag) {
    if ((file_exists(name) && !folder_exists(name)) || strchr(name, '/')) return confined_to_game(arena, name, diag);
    const char *inner = arena_format(arena, "levels/%s%s", name, strchr(name, '.') ? "" : ".level");
    /* Even for a level of the base, since that is where the editor puts its copy. */
    if (!confined_to_game(arena, path_join(arena, game->own, inner), diag)) return NULL;
    GameFile file;
    if (game_folder_has(game, inner))
        return game_folder_find(arena, game, inner, NOWHERE, &file, diag) ? file.path : NULL;
    if (strchr(name, '.')) return name;

    Suggestion suggestion = {.word = span_of(name)};
    GameFiles levels = game_folder_list(arena, game, "levels", ".level", &(Diag){0});
    for (int32_t index = 0; index < levels.count; index++)
        suggestion_offer(&suggestion, path_stem(arena, levels.items[index].name));
    diag_error(diag, (Where){.file = name}, "there is no such file, and no such level in %s%s", game_folder_title(game),
               suggestion_phrase(&suggestion).text);
    return NULL;
}

bool game_load_script(Arena *arena, const char *level_path, LevelScript *script, Diag *diag) {
    const GameFolder beside = {.own = path_folder(arena, level_path)};
    return !script->path || read_text(arena, &beside, path_from_windows(arena, script->path), script->where,
                                      SCRIPT_MAX_SIZE, &script->source, diag);
}

bool game_load_level(Arena *arena, const char *path, Level *level, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents contents;
    return file_read(&scratch, path, TEXT_MAX_SIZE, &contents, diag) &&
           level_parse(arena, path, contents.bytes, contents.size, level, diag) &&
           game_load_script(arena, path, &level->script, diag);
}

static bool is_in_woods(const Rules *rules, const UnitType *type) {
    (void)rules;
    return type->deposit.places.woods;
}

static bool is_in_shoals(const Rules *rules, const UnitType *type) {
    (void)rules;
    return type->deposit.places.shoals;
}

static bool is_at_bases(const Rules *rules, const UnitType *type) {
    (void)rules;
    return type->deposit.places.per_start || type->deposit.places.per_expansion;
}

/* Whether it is the first type of deposit of its resource that has no other place. */
static bool stands_for_resource(const Rules *rules, const UnitType *type) {
    for (const UnitType *other = rules->types; other <= type; other++)
        if (type_is_deposit(other) && other->deposit.resource == type->deposit.resource && !is_in_woods(rules, other) &&
            !is_in_shoals(rules, other))
            return other == type;
    return false;
}

/* In the order of their resources. */
static DepositKinds list_deposits(Arena *arena, const Rules *rules, bool belongs(const Rules *, const UnitType *)) {
    DepositKind *kinds = ARENA_ARRAY(arena, DepositKind, rules->type_count);
    int32_t count = 0;
    for (int32_t resource = 0; resource < rules->resource_count; resource++)
        for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
            if (type_is_deposit(type) && type->deposit.resource == resource && belongs(rules, type))
                kinds[count++] = (DepositKind){type->name, type->footprint_width, type->footprint_depth,
                                               type->deposit.places, type->built_on->passability.open};
    return (DepositKinds){kinds, count};
}

DepositKinds random_map_deposits(Arena *arena, const Rules *rules) {
    DepositKinds asked = list_deposits(arena, rules, is_at_bases);
    return asked.count ? asked : list_deposits(arena, rules, stands_for_resource);
}

static void add_own_kinds(MapGame *game, const Rules *rules) {
    for (int kind = TERRAIN_FIRST_OWN; kind < TERRAIN_KIND_COUNT; kind++)
        for (int role = 0; role < TERRAIN_ROLE_COUNT; role++)
            game->kinds_of_role[role] |= (rules_terrain(rules)->types[kind].roles >> role & 1) << kind;
    game->unfit_for_bases = ~rules->ground->passability.open;
    /* A building that cannot stand on grass, such as a dock, is no part of a base's ground. */
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (type->footprint && type->built_on->passability.open >> TERRAIN_GRASS & 1)
            game->unfit_for_bases |= ~type->built_on->passability.open;
}

bool random_map_make(Arena *arena, const Rules *rules, const MapRecipe *recipe, Level *level, Diag *diag) {
    /* `ground` comes first, and the other classes in the order of their numbers. One that no unit has is closed. */
    MapTraveller travellers[RULES_MAX_MOVEMENTS] = {0};
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        if (!type->speed) continue;
        MapTraveller *traveller = &travellers[type_goes_as_ground(rules, type) ? 0 : type->nav_class];
        traveller->passability = type->movement->passability;
        traveller->size = int_max(traveller->size, (2 * type->radius + FIXED_ONE - 1) / FIXED_ONE);
    }
    MapGame game = {random_map_deposits(arena, rules), travellers, .traveller_count = RULES_MAX_MOVEMENTS};
    game.trees = list_deposits(arena, rules, is_in_woods);
    game.shoals = list_deposits(arena, rules, is_in_shoals);
    add_own_kinds(&game, rules);
    return generate_level(arena, recipe, &game, level, diag);
}
