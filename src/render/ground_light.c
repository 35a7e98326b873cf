#include "render/ground_light.h"

#include "gpu/gpu.h"

static void stamp_prop(const GroundLight *light, const ModelInstance *prop, Prop kind) {
    float scale = light->texels_per_tile;
    Tile centre = {(int32_t)(prop->at.x * scale), (int32_t)(prop->at.z * scale)};
    TileBox box = grid_clip(&light->shape, (TileBox){centre.x, centre.z, centre.x + 1, centre.z + 1},
                            (int32_t)ceilf(prop->radius * scale));
    float height = prop_height(kind) * prop->upright;
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            float out = hypotf(((float)x + 0.5F) / scale - prop->at.x, ((float)z + 0.5F) / scale - prop->at.z);
            out /= prop->radius;
            if (out >= 1) continue;
            float *top = &light->tops[grid_index(&light->shape, x, z)];
            *top = fmaxf(*top, prop->at.y + height * (kind == PROP_TREE ? 1 - out : 1 - out * out * out));
        }
}

static void fill_heights(const GroundLight *light, const Surface *surface, const Scenery *scenery) {
    float scale = light->texels_per_tile;
    for (int32_t z = 0; z < light->shape.depth; z++)
        for (int32_t x = 0; x < light->shape.width; x++) {
            int32_t i = grid_index(&light->shape, x, z);
            light->ground[i] = surface_height(surface, ((float)x + 0.5F) / scale, ((float)z + 0.5F) / scale);
            light->tops[i] = light->ground[i];
        }
    for (int kind = 0; !prop_is_slight((Prop)kind); kind++) {
        const Props *props = &scenery->props[kind];
        for (int32_t i = 0; i < props->count; i++) stamp_prop(light, &props->instances[i], props->kind);
    }
}

static uint8_t light_under(float overhang, float full_shade) {
    return (uint8_t)(UINT8_MAX * (1 - glm_clamp_zo(overhang / full_shade)));
}

/* In place. Smoothing forth and back spreads a value evenly both ways. */
static void blur(const Grid *shape, float *values, float keep) {
    int32_t last_x = shape->width - 1;
    int32_t last_z = shape->depth - 1;
    for (int32_t z = 0; z <= last_z; z++) {
        float *row = &values[grid_index(shape, 0, z)];
        for (int32_t x = 1; x <= last_x; x++) row[x] = glm_lerp(row[x], row[x - 1], keep);
        for (int32_t x = last_x - 1; x >= 0; x--) row[x] = glm_lerp(row[x], row[x + 1], keep);
    }
    for (int32_t step = 1; step <= 2 * last_z; step++) {
        float *row = &values[grid_index(shape, 0, last_z - int_abs(last_z - step))];
        const float *previous = &values[grid_index(shape, 0, last_z - int_abs(last_z - step + 1))];
        for (int32_t x = 0; x <= last_x; x++) row[x] = glm_lerp(row[x], previous[x], keep);
    }
}

static int32_t texels_per_tile(const Terrain *terrain) {
    /* The budget keeps a change of sun to a blink. */
    enum { FINEST = 10, TEXEL_BUDGET = 1250000 };
    int32_t texels = FINEST;
    while (texels > 1 && (int_max(terrain->width, terrain->depth) * texels > GPU_MAX_TEXTURE_SIDE ||
                          terrain->width * terrain->depth * texels * texels > TEXEL_BUDGET))
        texels--;
    return texels;
}

GroundLight ground_light_make(Arena *arena, const Surface *surface, const Scenery *scenery) {
    int32_t scale = texels_per_tile(surface->terrain);
    int32_t width = surface->terrain->width * scale;
    int32_t depth = surface->terrain->depth * scale;
    int32_t count = width * depth;
    GroundLight light = {.shape = {width, depth, .stride = width},
                         .texels_per_tile = (float)scale,
                         .ground = ARENA_RAW_ARRAY(arena, float, count),
                         .tops = ARENA_RAW_ARRAY(arena, float, count),
                         .texels = ARENA_ARRAY(arena, LightTexel, count)};
    fill_heights(&light, surface, scenery);

    /* Ground that lies below its surroundings sees less of the sky. */
    ArenaMark mark = arena_mark(arena);
    float *around = memcpy(ARENA_RAW_ARRAY(arena, float, count), light.tops, (size_t)count * sizeof(float));
    blur(&light.shape, around, expf(-1.6F / light.texels_per_tile));
    for (int32_t i = 0; i < count; i++) light.texels[i].sky = light_under(around[i] - light.ground[i], 0.7F);
    arena_rewind(arena, mark);
    return light;
}

/* One sweep away from the sun, line by line, carries the height of the shadows' top along. Blending two texels at
 * each step also softens a shadow as it lengthens. */
void ground_light_cast(const GroundLight *light, vec3s sun) {
    const Grid *shape = &light->shape;
    bool along_x = fabsf(sun.x) > fabsf(sun.z);
    float toward = along_x ? sun.x : sun.z;
    float aside = (along_x ? sun.z : sun.x) / fabsf(toward);
    float fall = sun.y / fabsf(toward) / light->texels_per_tile;
    int32_t lines = along_x ? shape->width : shape->depth;
    int32_t length = along_x ? shape->depth : shape->width;
    float shadows[2][GPU_MAX_TEXTURE_SIDE];
    for (int32_t step = 0; step < lines; step++) {
        int32_t line = toward > 0 ? lines - 1 - step : step;
        const float *last = shadows[step % 2];
        for (int32_t place = 0; place < length; place++) {
            int32_t i = along_x ? grid_index(shape, line, place) : grid_index(shape, place, line);
            int32_t beside = int_clamp(place + (aside > 0 ? 1 : -1), 0, length - 1);
            float carried = step ? glm_lerp(last[place], last[beside], fabsf(aside)) - fall : MAP_BASE;
            shadows[1 - step % 2][place] = glm_max(carried, light->tops[i]);
            light->texels[i].sun = light_under(carried - light->ground[i], 0.2F);
        }
    }
}
