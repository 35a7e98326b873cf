#include "client/packs/match_models.h"

#include "render/effects/effect_bindings.h"
#include "rules/terrain.h"

#include <string.h>

AssetPaths match_models_of_effects(Arena *arena, const Rules *rules, const GameFolder *game) {
    return effects_list_models(arena, &effect_bindings_load(arena, rules, NULL, game, &(Diag){0})->book, rules);
}

static void add_once(AssetPaths *models, AssetPath model) {
    if (!model.path[0]) return;
    for (int32_t i = 0; i < models->count; i++)
        if (!strcmp(models->items[i].path, model.path)) return;
    models->items[models->count++] = model;
}

AssetPaths match_models_list(Arena *arena, const Rules *rules, const GameFolder *game) {
    AssetPaths of_effects = match_models_of_effects(arena, rules, game);
    const TerrainRules *terrain = rules_terrain(rules);
    AssetPaths models = {
        ARENA_ARRAY(arena, AssetPath, 2 * rules->type_count + terrain->scenery_count + of_effects.count), 0};
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        add_once(&models, type->model);
        add_once(&models, type->arm_model);
    }
    for (int32_t i = 0; i < terrain->scenery_count; i++) add_once(&models, terrain->scenery[i].model);
    for (int32_t i = 0; i < of_effects.count; i++) add_once(&models, of_effects.items[i]);
    return models;
}
