/* Only what the engine reads goes in, so a maker's notes and sources are not shipped by mistake. */
#include "client/packs/bundle.h"

#include "asset/voxels.h"
#include "client/files/catalogue.h"
#include "client/packs/match_models.h"
#include "client/packs/pack_audio.h"
#include "client/packs/pack_pictures.h"
#include "os/path.h"
#include "project/game.h"
#include "rules/partial.h"

#include <assert.h>
#include <string.h>

static const Format FORMAT = {"MYRIAD_BUNDLE", "game bundle", 1};

static void put_manifest(PackFile *pack) {
    const char *id = manifest_id(pack->arena, pack->game);
    MenuPlan menu = menu_plan_load(pack->arena, pack->game, pack->errors);
    const char *text = arena_format(pack->arena, "MYRIAD_GAME 1\nbase none\n%s%s\n%s", id[0] ? "id " : "", id,
                                    menu_plan_format_packed(pack->arena, &menu));
    pack_file_put(pack, MANIFEST_NAME, (Bytes){(const uint8_t *)text, strlen(text)});
}

/* Every set of voxels that the renderer will ask of it. */
static Model with_voxels(Arena *arena, const Model *model, const Rules *rules, const char *path) {
    static const int32_t BUDGETS[] = {VOXELS_OF_A_UNIT, VOXELS_OF_A_BUILDING};
    bool wanted[COUNT_OF(BUDGETS)] = {0};
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (!strcmp(type->model.path, path)) wanted[type->footprint > 0] = true;
    static_assert(COUNT_OF(BUDGETS) * RUBBLE_GRAINS <= MODEL_MAX_CUTS, "a baked model has room for all its rubble");
    Voxels *cuts = ARENA_ARRAY(arena, Voxels, MODEL_MAX_CUTS);
    Model whole = *model;
    whole.cuts = cuts;
    whole.cut_count = 0;
    for (int kind = 0; kind < COUNT_OF(BUDGETS); kind++) {
        if (!wanted[kind]) continue;
        Rubble rubble = rubble_make(arena, model, voxels_make(arena, model, BUDGETS[kind]), &(int32_t){0});
        for (int grain = 0; grain < RUBBLE_GRAINS; grain++) cuts[whole.cut_count++] = rubble.grains[grain];
    }
    return whole;
}

static void put_model(PackFile *pack, const Rules *rules, const AssetUse *use) {
    SCOPED Arena scratch = {0};
    const Model *model = pack_file_load_model(pack, &scratch, use->name, use->where);
    if (model) {
        Model whole = with_voxels(&scratch, model, rules, use->name);
        pack_file_put_model(pack, use->name, &whole);
    }
}

static void put_what_the_rules_name(PackFile *pack) {
    TextFiles texts;
    if (!game_read_rules(pack->arena, pack->game, &texts, pack->errors)) return;
    PartialRules parsed = rules_parse_partial(pack->arena, texts.items, texts.count, NULL, pack->errors);
    pack->book = parsed.rules.models;
    if (parsed.valid) pack_put_match_audio(pack, &parsed.rules);
    for (const AssetUse *use = parsed.asset_uses; parsed.valid && use; use = use->older) {
        if (use->kind == USE_OF_MODEL) put_model(pack, &parsed.rules, use);
        if (use->kind == USE_OF_PICTURE || use->kind == USE_OF_CURSOR || use->kind == USE_OF_FONT)
            pack_put_asset(pack, (AssetPath){use->name, use->where});
    }
    if (!parsed.valid) return;
    pack_put_match_pictures(pack, &parsed.rules);
    AssetPaths models = match_models_of_effects(pack->arena, &parsed.rules, pack->game);
    for (const AssetPath *model = models.items; model < models.items + models.count; model++)
        put_model(pack, &parsed.rules, &(AssetUse){USE_OF_MODEL, model->path, .where = model->where});
}

/* `path` may be NULL. */
static void put_if_there(PackFile *pack, const char *path) {
    GameFile file;
    if (path && game_folder_has(pack->game, path) &&
        game_folder_find(pack->arena, pack->game, path, NOWHERE, &file, pack->errors))
        pack_file_put_file(pack, &file);
}

/* A level's script is the one beside it in its own folder, even if the game has another of that name. */
static void put_level(PackFile *pack, const GameFile *file) {
    SCOPED Arena scratch = {0};
    Level level;
    pack_file_put_file(pack, file);
    put_if_there(pack, catalogue_find_starter(pack->arena, pack->game, file->name));
    if (game_load_level(&scratch, file->path, &level, pack->errors) && level.script.path) {
        const char *name =
            path_join(&scratch, path_folder(&scratch, file->inner), path_from_windows(&scratch, level.script.path));
        Bytes source = {(const uint8_t *)level.script.source.text, level.script.source.size};
        const PackEntry *namesake = pack_file_find(pack, name);
        if (namesake &&
            (namesake->contents.size != source.size || memcmp(namesake->contents.at, source.at, source.size) != 0))
            diag_error(pack->errors, level.script.where,
                       "levels of the game and of its base each have their own `%s`; rename yours", name);
        pack_file_put(pack, name, source);
    }
}

static void put_campaigns(PackFile *pack) {
    GameFiles files = game_folder_list(pack->arena, pack->game, CAMPAIGN_FOLDER, CAMPAIGN_EXTENSION, pack->errors);
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        Campaign campaign;
        pack_file_put_file(pack, file);
        campaign_load(pack->arena, pack->game, file, &campaign, pack->errors);
        for (int32_t i = 0; i < campaign.mission_count; i++) put_if_there(pack, campaign.missions[i].picture.path);
    }
}

/* Art often comes under terms that ask for these to go with it. */
static bool is_notice(const GameFile *file) {
    static const char *const STEMS[] = {"license", "licence", "copying", "credits"};
    Span stem = span_of(file->name);
    span_split(stem, '.', &stem, &(Span){0});
    return keywords_find(KEYWORDS(STEMS), stem) >= 0;
}

static void put_levels(PackFile *pack, GameFiles files) {
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (path_has_extension(file->name, ".level")) put_level(pack, file);
}

/* A `.d.lua` file only describes functions to an editor. */
static bool is_script(const GameFile *file) {
    return path_has_extension(file->name, ".lua") && !strstr(file->name, ".d.lua");
}

static void put_scripts(PackFile *pack, const char *folder) {
    GameFiles files = game_folder_list(pack->arena, pack->game, folder, NULL, pack->errors);
    for (const GameFile *file = files.items; file < files.items + files.count; file++)
        if (is_script(file)) pack_file_put_file(pack, file);
}

static bool is_named_by_a_script(const PackFile *pack, const char *name) {
    SCOPED Arena scratch = {0};
    for (const PackEntry *file = pack->files.items; file < pack->files.items + pack->files.count; file++)
        if (path_has_extension(file->name, ".lua") &&
            strstr(arena_format(&scratch, "%.*s", (int)file->contents.size, file->contents.at), name))
            return true;
    return false;
}

/* All the game's own libraries go in, for its players' helpers. One of the base's goes in once a script names it. */
static void put_libraries(PackFile *pack) {
    GameFiles files = game_folder_list(pack->arena, pack->game, "scripts/lib", NULL, pack->errors);
    for (int32_t before = -1; before != pack->files.count;) {
        before = pack->files.count;
        for (const GameFile *file = files.items; file < files.items + files.count; file++)
            if (is_script(file) && !pack_file_find(pack, file->inner) &&
                (file->root == pack->game->own || is_named_by_a_script(pack, path_stem(pack->arena, file->name))))
                pack_file_put_file(pack, file);
    }
}

static void put_texts(PackFile *pack, GameFiles all) {
    GameFiles languages = game_folder_list(pack->arena, pack->game, "languages", ".po", pack->errors);
    for (int32_t i = 0; i < languages.count; i++) pack_file_put_file(pack, &languages.items[i]);
    for (int32_t i = 0; i < all.count; i++)
        if (is_notice(&all.items[i])) pack_file_put_file(pack, &all.items[i]);
    put_if_there(pack, GAME_SCRIPT_PATH);
    put_scripts(pack, "scripts/bots");
    put_scripts(pack, "scripts/helpers");
    put_libraries(pack);
}

bool bundle_collect(Arena *arena, const GameFolder *game, PackEntries *files, Diag *diag) {
    int errors_before = diag->count;
    PackFile pack = pack_file_begin(arena, game, diag);
    put_manifest(&pack);
    pack_file_put_sections(&pack, "rules");
    pack_file_put_sections(&pack, "effects");
    GameFiles all = game_folder_walk(arena, game, diag);
    put_levels(&pack, game_folder_list(arena, game, "levels", NULL, diag));
    put_levels(&pack, all);
    put_campaigns(&pack);
    put_texts(&pack, all);
    put_what_the_rules_name(&pack);
    pack_put_streamed_audio(&pack);
    *files = pack.files;
    return diag->count == errors_before;
}

Bytes bundle_seal(Arena *arena, PackEntries files) {
    return pack_file_seal(arena, files, &FORMAT, true);
}

bool bundle_unpack(Bytes bundle, const char *folder, Diag *diag) {
    return pack_file_unpack(bundle, &FORMAT, folder, diag);
}
