#include "render/units/visuals.h"

#include "render/terrain/terrain_visuals.h"
#include "rules/effect_uses.h"

static IconRole role_of(const UnitType *type) {
    enum { HEAVY_RADIUS = FIXED_ONE * 5 / 8 };
    if (type_is_deposit(type)) return ICON_DEPOSIT;
    if (type->footprint) return ICON_BUILDING;
    if (type->flies) return ICON_AIR;
    if (type_is_worker(type)) return ICON_WORKER;
    if (!type->weapon) return ICON_SUPPORT;
    if (type->radius >= HEAVY_RADIUS) return ICON_HEAVY;
    for (int32_t i = 0; i < type->weapons.count; i++)
        if (type->weapons.items[i]->range > ARMS_REACH) return ICON_RANGED;
    return ICON_MELEE;
}

static int32_t index_model(Visuals *visuals, const Model *model) {
    for (int32_t i = 0; i < visuals->model_count; i++)
        if (visuals->models[i] == model) return i;
    visuals->models[visuals->model_count] = model;
    return visuals->model_count++;
}

static UnitVisual visual_of_model(Visuals *visuals, const Model *model) {
    UnitVisual visual = {.model = model, .model_index = index_model(visuals, model), .radius = 1};
    visual.shows_team = model_shows_team(model);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++)
            visual.triangles[detail] += model->sections[detail][section].count / 3;
    return visual;
}

static UnitVisual visual_of(Visuals *visuals, const UnitType *type, const Model *model) {
    UnitVisual visual = visual_of_model(visuals, model);
    visual.type = type;
    visual.role = role_of(type);
    visual.radius = type->footprint ? (float)type->footprint / 2 : fixed_to_float(type->radius);
    visual.altitude = type->flies ? FLYING_ALTITUDE : 0;
    visual.height = model->height * visual.radius;
    return visual;
}

static Rubble rubble_of(Arena *arena, Visuals *visuals, const UnitVisual *visual) {
    bool site = visual->type->footprint > 0;
    for (const UnitVisual *other = visuals->visuals; other < visual; other++)
        if (other->model == visual->model && (other->type->footprint > 0) == site) return other->rubble;
    Voxels finest = voxels_make(arena, visual->model, site ? VOXELS_OF_A_BUILDING : VOXELS_OF_A_UNIT);
    return rubble_make(arena, visual->model, finest, &visuals->voxel_count);
}

static bool has_room(const Visuals *visuals, int32_t count, Where asked, Diag *errors) {
    return visuals->model_count + count <= RULES_MAX_TYPES ||
           diag_error(errors, asked, "a game may have %d models in all, and this is one too many", RULES_MAX_TYPES);
}

static const WallArms *load_arms(Visuals *visuals, const GameFolder *game, AssetPath asked, Diag *errors) {
    if (!asked.path[0]) return NULL;
    const Model *model = model_cache_get(&visuals->cache, game, asked.path, asked.where, errors);
    for (const UnitVisual *other = visuals->visuals; other < visuals->visuals + visuals->rules->type_count; other++)
        if (other->arms && other->arms->straight.model == model) return other->arms;
    if (!has_room(visuals, 2, asked.where, errors)) return NULL;
    vec3s reach = glms_vec3_broadcast(0.02F);
    for (int32_t i = 0; i < model->vertex_count; i++)
        reach = glms_vec3_maxv(reach, glms_vec3_abs(model->vertices[i].at));
    WallArms *arms = ARENA_NEW(&visuals->arena, WallArms);
    arms->straight = visual_of_model(visuals, model);
    arms->diagonal = visual_of_model(visuals, model_stretched(&visuals->arena, model, reach.x, GLM_SQRT2f * reach.z));
    arms->length = 2 * reach.z;
    return arms;
}

const UnitVisual *visuals_add_model(Visuals *visuals, const GameFolder *game, AssetPath asked, Diag *errors) {
    if (!asked.path[0] || !has_room(visuals, 1, asked.where, errors)) return NULL;
    UnitVisual *visual = ARENA_NEW(&visuals->arena, UnitVisual);
    *visual = visual_of_model(visuals, model_cache_get(&visuals->cache, game, asked.path, asked.where, errors));
    return visual;
}

/* After the units' own, which always have room. */
static void load_other_models(Visuals *visuals, const GameFolder *game, Diag *errors) {
    const Rules *rules = visuals->rules;
    for (int32_t i = 0; i < rules->type_count; i++)
        if (rules->types[i].footprint)
            visuals->visuals[i].arms = load_arms(visuals, game, rules->types[i].arm_model, errors);
    const EffectBook *book = &visuals->effect_bindings->book;
    visuals->effect_models = ARENA_ARRAY(&visuals->arena, const UnitVisual *, book->count);
    const bool *used = effects_in_use(&visuals->arena, book, rules);
    for (int32_t i = 0; i < book->count; i++) {
        AssetPath asked = book->effects[i].model;
        if (used[i]) visuals->effect_models[i] = visuals_add_model(visuals, game, asked, errors);
    }
}

static const Model *fit_to_footprint(Visuals *visuals, const UnitType *type, const Model *model) {
    Fixed scale = model_options_scale(model_book_find(visuals->rules->models, type->model.path));
    float tile = fixed_to_float(scale) / (float)type->footprint;
    return model_stretched(&visuals->arena, model, (float)type->footprint_width * tile,
                           (float)type->footprint_depth * tile);
}

Visuals *visuals_load(const Rules *rules, const GameFolder *game, Diag *errors) {
    return visuals_reload(NULL, rules, game, false, errors);
}

Visuals *visuals_reload(const Visuals *last, const Rules *rules, const GameFolder *game, bool textures_changed,
                        Diag *errors) {
    Visuals *visuals = ARENA_NEW_OWNER(Visuals);
    visuals->rules = rules;
    visuals->cache = (ModelCache){
        .book = rules->models, .earlier = last ? &last->cache : NULL, .textures_changed = textures_changed};
    for (int32_t i = 0; i < rules->type_count; i++) {
        const UnitType *type = &rules->types[i];
        const Model *model = model_cache_get(&visuals->cache, game, type->model.path, type->model.where, errors);
        if (type_can_turn(type)) model = fit_to_footprint(visuals, type, model);
        visuals->visuals[i] = visual_of(visuals, type, model);
        visuals->visuals[i].rubble = rubble_of(&visuals->arena, visuals, &visuals->visuals[i]);
    }
    visuals->effect_bindings =
        effect_bindings_load(&visuals->arena, rules, last ? last->effect_bindings : NULL, game, errors);
    load_other_models(visuals, game, errors);
    visuals->terrain = terrain_visuals_load(visuals, game, errors);
    visuals->cache.earlier = NULL;
    return visuals;
}

void visuals_free(Visuals *visuals) {
    if (!visuals) return;
    model_cache_free(&visuals->cache);
    arena_free(&visuals->arena);
}

/* What can enter deep water floats, as do buildings. */
static bool wades(const UnitType *type) {
    return !type->footprint && !(type->movement->passability.open >> TERRAIN_DEEP_WATER & 1);
}

vec3s visual_feet(const UnitVisual *visual, const Surface *surface, Point from, Point to, float interpolation) {
    vec3s feet = surface_interpolate(surface, from, to, interpolation);
    if (visual->altitude > 0)
        feet.y = surface_airspace(surface, feet.x, feet.z) + visual->altitude;
    else if (wades(visual->type))
        feet.y = surface_height(surface, feet.x, feet.z);
    return feet;
}

vec3s visual_muzzle(const UnitVisual *visual, vec3s feet, float heading) {
    return vector_step(feet, vector_turned(visual->model->muzzle, heading), visual->radius);
}

ModelInstance visual_instance(const UnitVisual *visual, vec3s feet, Colour team) {
    return (ModelInstance){.at = feet,
                           .radius = visual->radius,
                           .upright = visual->radius,
                           .colour = colour_faded(team, 0),
                           .height = snorm8(visual->model->height / MODEL_TALLEST)};
}
