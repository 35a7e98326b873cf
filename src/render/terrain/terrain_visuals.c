#include "render/terrain/terrain_visuals.h"

#define SHADES(dark, light) {COLOUR_ALPHA(dark, 0), COLOUR_ALPHA(light, 0)}, .colour_count = 2

static const SceneryLook SHAPES[SCENERY_SHAPE_COUNT] = {
    [SCENERY_PINE] = {PROP_TREE, 0.65F, 0.72F, 0, SHADES(0x3f7d4e, 0x6fa04a)},
    [SCENERY_OAK] = {PROP_BROADLEAF, 0.8F, 0.85F, 0, SHADES(0x6ba83e, 0xa8bc44)},
    [SCENERY_MAPLE] = {PROP_BROADLEAF, 0.72F, 0.85F, 0, SHADES(0xe0a838, 0xd05a30)},
    [SCENERY_BUSH] = {PROP_BROADLEAF, 0.45F, 0.38F, 0.3F, SHADES(0x4c8a40, 0x7aa844)},
    [SCENERY_BOULDER] = {PROP_BOULDER, 0.5F, 0.5F, 0, SHADES(0x857d78, 0xb0a698)},
    [SCENERY_PILLAR] = {PROP_CRAG, 0.4F, 2, 0.1F, SHADES(0xa09888, 0xc8bca4)},
    [SCENERY_REEDS] = {PROP_TUFT, 0.45F, 0.6F, 0, SHADES(0x7a9c44, 0xc0b860)},
    [SCENERY_FLOWERS] = {PROP_FLOWERS, 0.8F, 0.8F, 0, SHADES(0xf070b0, 0xffe070)},
};

static const Colour BUILT_IN_MAP_COLOURS[TERRAIN_FIRST_OWN] = {
    [TERRAIN_GRASS] = COLOUR(0x62874a),         [TERRAIN_DIRT] = COLOUR(0x8a7150),
    [TERRAIN_SAND] = COLOUR(0xb8a678),          [TERRAIN_ROCK] = COLOUR(0x84837e),
    [TERRAIN_SHALLOW_WATER] = COLOUR(0x3a7494), [TERRAIN_DEEP_WATER] = COLOUR(0x28506a),
    [TERRAIN_FOREST] = COLOUR(0x2c5230),        [TERRAIN_CRAGS] = COLOUR(0x4c4a48)};

/* In tiles: a model's radius unless the rules give one, and the size under which it is undergrowth. */
#define USUAL_MODEL_RADIUS 0.7F
#define UNDERGROWTH_RADIUS 0.36F
#define UNDERGROWTH_HEIGHT 0.7F

static SceneryLook look_of(TerrainVisuals *terrain, const SceneryType *type, const UnitVisual *visual) {
    SceneryLook look = SHAPES[type->shape];
    if (visual) {
        look.prop = terrain->prop_count++;
        look.radius = look.upright = USUAL_MODEL_RADIUS;
        look.sunk = 0;
    }
    float scale = type->radius ? fixed_to_float(type->radius) / look.radius : 1;
    look.radius *= scale;
    look.upright *= scale;
    look.sunk *= scale;
    if (visual) {
        float height = visual->model->height;
        terrain->props[look.prop] =
            (PropLook){visual, height, look.radius < UNDERGROWTH_RADIUS && height * look.upright < UNDERGROWTH_HEIGHT};
    }
    bool is_coloured = type->colours.count && type->colours.stops[0] != OWN_COLOUR;
    if (is_coloured) look.colour_count = type->colours.count;
    for (int32_t i = 0; is_coloured && i < look.colour_count; i++)
        if (type->colours.stops[i] != OWN_COLOUR)
            look.colours[i] = (Colour)COLOUR_ALPHA((uint32_t)type->colours.stops[i], 0);
        else
            look.colours[i] = SHAPES[type->shape].colours[1];
    look.is_changed = visual || type->radius || is_coloured;
    return look;
}

Colour scenery_look_colour(const SceneryLook *look, float share) {
    float along = share * (float)(look->colour_count - 1);
    int32_t first = (int32_t)along;
    return colour_mix(look->colours[first], look->colours[int_min(first + 1, look->colour_count - 1)],
                      along - (float)first);
}

static Colour colour_of(vec3s rgb, uint8_t alpha) {
    return (Colour){unorm8(rgb.x), unorm8(rgb.y), unorm8(rgb.z), alpha};
}

Colour terrain_visuals_shade(const TerrainVisuals *visuals, int number, float brightness) {
    return colour_of(glms_vec3_scale(visuals->ground.looks[number].mean, brightness), 0);
}

const SceneryMix *terrain_visuals_obstacles(const TerrainVisuals *visuals, Material material) {
    const SceneryMix *own = &visuals->rules->types[terrain_kind_of((int)material, false)].obstacles;
    const SceneryMix *shared = &visuals->rules->types[terrain_kind_of((int)material, true)].obstacles;
    return own->given ? own : shared->given ? shared : NULL;
}

/* The mean colour of a kind of scenery, by area. */
static vec3s scenery_colour(const TerrainVisuals *terrain, const SceneryLook *look) {
    Colour middle = scenery_look_colour(look, 0.5F);
    vec3s own = glms_vec3_divs(vector(middle.r, middle.g, middle.b), UINT8_MAX);
    if (!terrain->props[look->prop].visual) return own;
    const Model *model = terrain->props[look->prop].visual->model;
    Range indices = model_figure_indices(model);
    vec3s sum = glms_vec3_zero();
    float whole = FLT_MIN;
    for (const uint32_t *corners = model->indices + indices.first;
         corners < model->indices + indices.first + indices.count; corners += 3) {
        const ModelVertex *first = &model->vertices[corners[0]];
        vec4s paint = model_paint_at(model, corners, glms_vec3_broadcast(1.0F / 3));
        float area =
            paint.w * glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(model->vertices[corners[1]].at, first->at),
                                                     glms_vec3_sub(model->vertices[corners[2]].at, first->at)));
        sum = vector_step(sum, first->team ? glms_vec3_mul(glms_vec3(paint), own) : glms_vec3(paint), area);
        whole += area;
    }
    return glms_vec3_divs(sum, whole);
}

/* A map is duller than the ground, so that units stand out on it, and what blocks the way is darker still. */
static Colour map_colour(const TerrainVisuals *terrain, const vec3s *scenery_colours, Material material, bool blocked) {
    const float open_shade = 0.82F;
    const float blocked_shade = 0.5F;
    TerrainKind kind = terrain_kind_of((int)material, blocked);
    vec3s ground = terrain->ground.looks[kind].mean;
    bool is_own = ground_look_is_own(&terrain->ground, (int)kind);
    if (!blocked || material == MATERIAL_WATER)
        return is_own || kind >= TERRAIN_FIRST_OWN ? colour_of(glms_vec3_scale(ground, open_shade), UINT8_MAX)
                                                   : BUILT_IN_MAP_COLOURS[kind];
    const SceneryMix *mix = terrain_visuals_obstacles(terrain, material);
    const SceneryLook *pine = &terrain->usual[SCENERY_PINE];
    if (!mix && !(kind == TERRAIN_FOREST ? pine->is_changed : is_own)) return BUILT_IN_MAP_COLOURS[kind];
    if (kind == TERRAIN_FOREST && (!is_own || material != MATERIAL_GRASS))
        ground = terrain->ground.looks[terrain_kind_of((int)material, false)].mean;
    vec3s standing = !mix && kind == TERRAIN_FOREST ? scenery_colour(terrain, pine) : ground;
    float whole = 0;
    for (int32_t i = 0; mix && i < mix->count; i++) {
        whole += (float)mix->items[i].percent;
        standing = glms_vec3_lerp(standing, scenery_colours[mix->items[i].type], (float)mix->items[i].percent / whole);
    }
    return colour_of(glms_vec3_scale(glms_vec3_lerp(ground, standing, 0.7F), blocked_shade), UINT8_MAX);
}

/* `visuals` may be NULL. */
static const TerrainVisuals *load(Arena *arena, const Rules *rules, Visuals *visuals, const GameFolder *game,
                                  Diag *errors) {
    TerrainVisuals *terrain = ARENA_NEW(arena, TerrainVisuals);
    terrain->rules = rules_terrain(rules);
    terrain->ground = ground_looks_load(arena, terrain->rules, game, errors);
    for (; terrain->prop_count < PROP_COUNT; terrain->prop_count++) {
        Prop prop = (Prop)terrain->prop_count;
        terrain->props[prop] = (PropLook){NULL, prop_height(prop), prop_is_undergrowth(prop)};
    }
    vec3s scenery_colours[RULES_MAX_SCENERY];
    for (int32_t i = 0; i < terrain->rules->scenery_count; i++) {
        const SceneryType *type = &terrain->rules->scenery[i];
        terrain->scenery[i] =
            look_of(terrain, type, visuals ? visuals_add_model(visuals, game, type->model, errors) : NULL);
        scenery_colours[i] = scenery_colour(terrain, &terrain->scenery[i]);
    }
    for (int shape = 0; shape < SCENERY_SHAPE_COUNT; shape++) {
        int32_t index = terrain_rules_find_scenery(terrain->rules, SCENERY_SHAPE_NAMES[shape]);
        terrain->usual[shape] = index < 0 ? SHAPES[shape] : terrain->scenery[index];
    }
    for (int i = 0; i < 2 * MATERIAL_COUNT; i++)
        terrain->map_colours[i / 2][i % 2] = map_colour(terrain, scenery_colours, (Material)(i / 2), i % 2);
    return terrain;
}

const TerrainVisuals *terrain_visuals_load(Visuals *visuals, const GameFolder *game, Diag *errors) {
    return load(&visuals->arena, visuals->rules, visuals, game, errors);
}

const TerrainVisuals *terrain_visuals_plain(Arena *arena, const Rules *rules) {
    return load(arena, rules, NULL, NULL, NULL);
}
