#include "render/looks.h"

#include "render/mesh.h"
#include "render/repertoire.h"

static Role role_of(const UnitType *type) {
    enum { HEAVY_RADIUS = FIXED_ONE * 5 / 8 };
    if (type_is_deposit(type)) return ROLE_DEPOSIT;
    if (type->footprint) return ROLE_BUILDING;
    if (type->flies) return ROLE_AIR;
    if (type_is_worker(type)) return ROLE_WORKER;
    if (!type->weapon) return ROLE_SUPPORT;
    if (type->radius >= HEAVY_RADIUS) return ROLE_HEAVY;
    return type->weapon->range <= ARMS_REACH ? ROLE_MELEE : ROLE_RANGED;
}

static int32_t index_model(Looks *looks, const Model *model) {
    for (int32_t i = 0; i < looks->model_count; i++)
        if (looks->models[i] == model) return i;
    looks->models[looks->model_count] = model;
    return looks->model_count++;
}

static Figure figure_of(Looks *looks, const UnitType *type, const Model *model) {
    Figure figure = {.type = type,
                     .model = model,
                     .model_index = index_model(looks, model),
                     .role = role_of(type),
                     .radius = type->footprint ? (float)type->footprint / 2 : fixed_to_float(type->radius),
                     .altitude = type->flies ? FLYING_ALTITUDE : 0};
    for (int32_t i = 0; i < model->vertex_count && !figure.shows_team; i++) figure.shows_team = model->vertices[i].team;
    figure.height = model->height * figure.radius;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        for (Section section = 0; section < SECTION_COUNT; section++)
            figure.triangles[detail] += model->sections[detail][section].count / 3;
    return figure;
}

static Voxels voxels_of(Arena *arena, const Looks *looks, const Figure *figure) {
    bool site = figure->type->footprint > 0;
    for (const Figure *other = looks->figures; other < figure; other++)
        if (other->model == figure->model && (other->type->footprint > 0) == site) return other->voxels;
    return voxels_make(arena, figure->model, site ? VOXELS_OF_A_BUILDING : VOXELS_OF_A_UNIT);
}

Looks *looks_load(const Rules *rules, const GameFolder *game, Diag *faults) {
    return looks_reload(NULL, rules, game, false, faults);
}

Looks *looks_reload(const Looks *last, const Rules *rules, const GameFolder *game, bool textures_changed,
                    Diag *faults) {
    Arena arena = {0};
    Looks *looks = ARENA_NEW(&arena, Looks);
    looks->rules = rules;
    looks->cache = (ModelCache){.earlier = last ? &last->cache : NULL, .textures_changed = textures_changed};
    for (int32_t i = 0; i < rules->type_count; i++) {
        const UnitType *type = &rules->types[i];
        const Model *model = model_cache_get(&looks->cache, game, type->model.path, type->model.where, faults);
        looks->figures[i] = figure_of(looks, type, model);
        looks->figures[i].voxels = voxels_of(&arena, looks, &looks->figures[i]);
    }
    looks->cache.earlier = NULL;
    looks->repertoire = repertoire_load(&arena, looks, last ? last->repertoire : NULL, game, faults);
    looks->arena = arena;
    return looks;
}

void looks_free(Looks *looks) {
    if (!looks) return;
    model_cache_free(&looks->cache);
    Arena arena = looks->arena;
    arena_free(&arena);
}

vec3s figure_feet(const Figure *figure, const Surface *surface, Point from, Point to, float blend) {
    vec3s feet = surface_between(surface, from, to, blend);
    if (figure->altitude > 0) feet.y = surface_airspace(surface, feet.x, feet.z) + figure->altitude;
    return feet;
}

vec3s figure_muzzle(const Figure *figure, vec3s feet, float heading) {
    return vector_step(feet, vector_turned(figure->model->muzzle, heading), figure->radius);
}

ModelInstance figure_instance(const Figure *figure, vec3s feet, Colour team) {
    return (ModelInstance){.at = feet,
                           .radius = figure->radius,
                           .upright = figure->radius,
                           .colour = colour_faded(team, 0),
                           .height = snorm8(figure->model->height / MODEL_TALLEST)};
}
