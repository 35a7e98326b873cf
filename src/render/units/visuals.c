#include "render/units/visuals.h"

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

static UnitVisual visual_of(Visuals *visuals, const UnitType *type, const Model *model) {
    UnitVisual visual = {.type = type,
                         .model = model,
                         .model_index = index_model(visuals, model),
                         .role = role_of(type),
                         .radius = type->footprint ? (float)type->footprint / 2 : fixed_to_float(type->radius),
                         .altitude = type->flies ? FLYING_ALTITUDE : 0};
    for (int32_t i = 0; i < model->vertex_count && !visual.shows_team; i++) visual.shows_team = model->vertices[i].team;
    visual.height = model->height * visual.radius;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++)
            visual.triangles[detail] += model->sections[detail][section].count / 3;
    return visual;
}

static Rubble rubble_of(Arena *arena, Visuals *visuals, const UnitVisual *visual) {
    bool site = visual->type->footprint > 0;
    for (const UnitVisual *other = visuals->visuals; other < visual; other++)
        if (other->model == visual->model && (other->type->footprint > 0) == site) return other->rubble;
    Voxels finest = voxels_make(arena, visual->model, site ? VOXELS_OF_A_BUILDING : VOXELS_OF_A_UNIT);
    return rubble_make(arena, visual->model, finest, &visuals->voxel_count);
}

Visuals *visuals_load(const Rules *rules, const GameFolder *game, Diag *errors) {
    return visuals_reload(NULL, rules, game, false, errors);
}

Visuals *visuals_reload(const Visuals *last, const Rules *rules, const GameFolder *game, bool textures_changed,
                        Diag *errors) {
    Visuals *visuals = ARENA_NEW_OWNER(Visuals);
    visuals->rules = rules;
    visuals->cache = (ModelCache){.earlier = last ? &last->cache : NULL, .textures_changed = textures_changed};
    for (int32_t i = 0; i < rules->type_count; i++) {
        const UnitType *type = &rules->types[i];
        const Model *model = model_cache_get(&visuals->cache, game, type->model.path, type->model.where, errors);
        if (type_can_turn(type))
            model = model_stretched(&visuals->arena, model, (float)type->footprint_width / (float)type->footprint,
                                    (float)type->footprint_depth / (float)type->footprint);
        visuals->visuals[i] = visual_of(visuals, type, model);
        visuals->visuals[i].rubble = rubble_of(&visuals->arena, visuals, &visuals->visuals[i]);
    }
    visuals->cache.earlier = NULL;
    visuals->effect_bindings =
        effect_bindings_load(&visuals->arena, rules, last ? last->effect_bindings : NULL, game, errors);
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
