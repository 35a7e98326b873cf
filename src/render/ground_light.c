#include "render/ground_light.h"

/* How far a ray of sun falls for each tile that it goes east; it goes half a tile north meanwhile. This is SUN in
 * shaders/frame.glsl. */
#define SUN_FALL 1.1F

/* Heights, for the texels of `shape`. */
typedef struct Raster {
    Grid shape;
    float texels_per_tile;
    float *ground, *tops; /* without and with the scenery */
} Raster;

static void stamp_prop(const Raster *raster, const ModelInstance *prop, Prop kind) {
    float scale = raster->texels_per_tile;
    Tile centre = {(int32_t)(prop->at.x * scale), (int32_t)(prop->at.z * scale)};
    TileBox box = grid_clip(&raster->shape, (TileBox){centre.x, centre.z, centre.x + 1, centre.z + 1},
                            (int32_t)ceilf(prop->radius * scale));
    float height = prop_height(kind) * prop->upright;
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            float out = hypotf(((float)x + 0.5F) / scale - prop->at.x, ((float)z + 0.5F) / scale - prop->at.z);
            out /= prop->radius;
            if (out >= 1) continue;
            float *top = &raster->tops[grid_index(&raster->shape, x, z)];
            *top = fmaxf(*top, prop->at.y + height * (kind == PROP_TREE ? 1 - out : 1 - out * out * out));
        }
}

static void fill_heights(const Raster *raster, const Surface *surface, const Scenery *scenery) {
    float scale = raster->texels_per_tile;
    for (int32_t z = 0; z < raster->shape.depth; z++)
        for (int32_t x = 0; x < raster->shape.width; x++) {
            int32_t i = grid_index(&raster->shape, x, z);
            raster->ground[i] = surface_height(surface, ((float)x + 0.5F) / scale, ((float)z + 0.5F) / scale);
            raster->tops[i] = raster->ground[i];
        }
    for (int kind = 0; !prop_is_slight((Prop)kind); kind++) {
        const Props *props = &scenery->props[kind];
        for (int32_t i = 0; i < props->count; i++) stamp_prop(raster, &props->instances[i], props->kind);
    }
}

static uint8_t light_under(float overhang, float full_shade) {
    return (uint8_t)(UINT8_MAX * (1 - glm_clamp_zo(overhang / full_shade)));
}

/* One sweep away from the sun carries the height of the shadow's top along. Averaging two texels at each step also
 * softens a shadow as it lengthens. */
static void cast_shadows(const Raster *raster, float *shadow, const Grid *sun) {
    float fall = SUN_FALL / raster->texels_per_tile;
    for (int32_t z = sun->depth - 1; z >= 0; z--)
        for (int32_t x = 0; x < sun->width; x++) {
            int32_t i = grid_index(sun, x, z);
            float carried = MAP_BASE;
            if (x > 0)
                carried = (shadow[i - 1] + shadow[grid_index(sun, x - 1, int_min(z + 1, sun->depth - 1))]) / 2 - fall;
            shadow[i] = glm_max(carried, raster->tops[i]);
            sun->bytes[i] = light_under(carried - raster->ground[i], 0.2F);
        }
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

GroundLight ground_light_bake(Arena *arena, const Surface *surface, const Scenery *scenery, int32_t texels_per_tile) {
    int32_t width = surface->terrain->width * texels_per_tile;
    int32_t depth = surface->terrain->depth * texels_per_tile;
    GroundLight light = {grid_make(arena, width, depth), grid_make(arena, width, depth)};
    ArenaMark mark = arena_mark(arena);
    Raster raster = {light.sun, (float)texels_per_tile, ARENA_ARRAY(arena, float, width *depth),
                     ARENA_ARRAY(arena, float, width *depth)};
    fill_heights(&raster, surface, scenery);
    cast_shadows(&raster, ARENA_ARRAY(arena, float, width *depth), &light.sun);

    /* Ground that lies below its surroundings sees less of the sky. */
    blur(&raster.shape, raster.tops, expf(-2 / raster.texels_per_tile));
    for (int32_t i = 0; i < width * depth; i++)
        light.sky.bytes[i] = light_under(raster.tops[i] - raster.ground[i], 0.6F);
    arena_rewind(arena, mark);
    return light;
}
