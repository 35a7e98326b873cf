#include "render/terrain/ground_light.h"

#include "gpu/gpu.h"

/* Over this many tiles the shade of what stands near dies away to less than a texel can hold. */
enum { SKY_REACH = 4 };

static TileBox texels_of(const GroundLight *light, TileBox tiles, int32_t margin) {
    int32_t scale = (int32_t)light->texels_per_tile;
    return grid_clip(&light->shape, (TileBox){tiles.x0 * scale, tiles.z0 * scale, tiles.x1 * scale, tiles.z1 * scale},
                     margin * scale);
}

static void stamp_prop(const GroundLight *light, const ModelInstance *prop, float height, bool is_cone) {
    float scale = light->texels_per_tile;
    Tile centre = {(int32_t)(prop->at.x * scale), (int32_t)(prop->at.z * scale)};
    TileBox box = grid_clip(&light->shape, (TileBox){centre.x, centre.z, centre.x + 1, centre.z + 1},
                            (int32_t)ceilf(prop->radius * scale));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            float out = hypotf(((float)x + 0.5F) / scale - prop->at.x, ((float)z + 0.5F) / scale - prop->at.z);
            out /= prop->radius;
            if (out >= 1) continue;
            float *top = &light->tops[grid_index(&light->shape, x, z)];
            *top = fmaxf(*top, prop->at.y + height * prop->upright * (is_cone ? 1 - out : 1 - out * out * out));
        }
}

/* A prop that is stamped again beyond the tiles changes nothing there. */
static void fill_heights(const GroundLight *light, const Surface *surface, const Scenery *scenery, TileBox tiles) {
    float scale = light->texels_per_tile;
    TileBox box = texels_of(light, tiles, 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            int32_t i = grid_index(&light->shape, x, z);
            light->ground[i] = surface_height(surface, ((float)x + 0.5F) / scale, ((float)z + 0.5F) / scale);
            light->tops[i] = light->ground[i];
        }
    for (int32_t chunk = 0; chunk < scenery->chunk_count; chunk++) {
        if (!dirty_tiles_touches(&(DirtyTiles){{tiles}, 1}, scenery->chunks[chunk], scenery->reach)) continue;
        for (const Props *props = scenery->props; props < scenery->props + scenery->prop_count; props++)
            for (int32_t i = 0; i < props->by_chunk[chunk].count && !props->look.is_undergrowth; i++)
                stamp_prop(light, &props->instances[props->by_chunk[chunk].first + i], props->look.height,
                           props == &scenery->props[PROP_TREE] || props->look.visual);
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

/* Ground that lies below its surroundings sees less of the sky. */
static void fill_sky(const GroundLight *light, TileBox tiles) {
    TileBox read = texels_of(light, tiles, SKY_REACH);
    TileBox box = texels_of(light, tiles, 0);
    Grid shape = {read.x1 - read.x0, read.z1 - read.z0, .stride = read.x1 - read.x0};
    SCOPED Arena scratch = {0};
    float *around = ARENA_RAW_ARRAY(&scratch, float, shape.width *shape.depth);
    for (int32_t z = 0; z < shape.depth; z++)
        memcpy(&around[grid_index(&shape, 0, z)], &light->tops[grid_index(&light->shape, read.x0, read.z0 + z)],
               (size_t)shape.width * sizeof *around);
    blur(&shape, around, expf(-1.6F / light->texels_per_tile));
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            int32_t i = grid_index(&light->shape, x, z);
            light->texels[i].sky =
                light_under(around[grid_index(&shape, x - read.x0, z - read.z0)] - light->ground[i], 0.7F);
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
    fill_heights(&light, surface, scenery, surface_tiles(surface));
    fill_sky(&light, surface_tiles(surface));
    return light;
}

/* One sweep away from the sun, line by line, carries the height of the shadows' top along. Blending two texels at
 * each step also softens a shadow as it lengthens. Only the texels that are `lit` keep the result. */
static void sweep(const GroundLight *light, vec3s sun, TileBox swept, TileBox lit) {
    bool along_x = fabsf(sun.x) > fabsf(sun.z);
    float toward = along_x ? sun.x : sun.z;
    float aside = (along_x ? sun.z : sun.x) / fabsf(toward);
    float fall = sun.y / fabsf(toward) / light->texels_per_tile;
    int32_t lines = along_x ? swept.x1 - swept.x0 : swept.z1 - swept.z0;
    int32_t length = along_x ? swept.z1 - swept.z0 : swept.x1 - swept.x0;
    float shadows[2][GPU_MAX_TEXTURE_SIDE];
    for (int32_t step = 0; step < lines; step++) {
        int32_t line = toward > 0 ? lines - 1 - step : step;
        const float *last = shadows[step % 2];
        for (int32_t place = 0; place < length; place++) {
            Tile texel = {swept.x0 + (along_x ? line : place), swept.z0 + (along_x ? place : line)};
            int32_t i = grid_index(&light->shape, texel.x, texel.z);
            int32_t beside = int_clamp(place + (aside > 0 ? 1 : -1), 0, length - 1);
            float carried = step ? glm_lerp(last[place], last[beside], fabsf(aside)) - fall : MAP_BASE;
            shadows[1 - step % 2][place] = glm_max(carried, light->tops[i]);
            if (box_contains(lit, texel)) light->texels[i].sun = light_under(carried - light->ground[i], 0.2F);
        }
    }
}

void ground_light_cast(const GroundLight *light, vec3s sun) {
    TileBox whole = {0, 0, light->shape.width, light->shape.depth};
    sweep(light, sun, whole, whole);
}

/* Widened by as far as a shadow can fall, on the sides that `way` points to. */
static TileBox stretched(TileBox tiles, vec3s way) {
    return (TileBox){tiles.x0 + (int32_t)floorf(fminf(way.x, 0)), tiles.z0 + (int32_t)floorf(fminf(way.z, 0)),
                     tiles.x1 + (int32_t)ceilf(fmaxf(way.x, 0)), tiles.z1 + (int32_t)ceilf(fmaxf(way.z, 0))};
}

TileBox ground_light_reshape(const GroundLight *light, const Surface *surface, const Scenery *scenery, TileBox tiles,
                             vec3s sun) {
    /* The largest piece of scenery, over the highest ground. */
    const float tallest = surface->highest + 4;
    const Grid *map = &surface->terrain->height;
    tiles = grid_clip(map, tiles, SURFACE_REACH);
    fill_heights(light, surface, scenery, tiles);
    fill_sky(light, grid_clip(map, tiles, SKY_REACH));
    TileBox lit = grid_clip(map, stretched(tiles, glms_vec3_scale(sun, -tallest / sun.y)), 1);
    sweep(light, sun, texels_of(light, stretched(lit, glms_vec3_scale(sun, tallest / sun.y)), 1),
          texels_of(light, lit, 0));
    return lit;
}
