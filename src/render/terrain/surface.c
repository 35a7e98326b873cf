#include "render/terrain/surface.h"

#include "render/noise.h"

#include <assert.h>

/* Boxes this near become one, since their margins would overlap anyway. */
enum { MERGE_GAP = 16 };

/* Negative when they overlap. */
static int32_t gap_between(TileBox a, TileBox b) {
    return int_max(int_max(a.x0 - b.x1, b.x0 - a.x1), int_max(a.z0 - b.z1, b.z0 - a.z1));
}

void dirty_tiles_add(DirtyTiles *dirty, TileBox box) {
    TileBox *nearest = dirty->boxes;
    for (TileBox *other = dirty->boxes; other < dirty->boxes + dirty->count; other++)
        if (gap_between(*other, box) < gap_between(*nearest, box)) nearest = other;
    if (!dirty->count || (gap_between(*nearest, box) > MERGE_GAP && dirty->count < MAX_DIRTY_BOXES))
        dirty->boxes[dirty->count++] = box;
    else
        *nearest = (TileBox){int_min(nearest->x0, box.x0), int_min(nearest->z0, box.z0), int_max(nearest->x1, box.x1),
                             int_max(nearest->z1, box.z1)};
}

bool dirty_tiles_touches(const DirtyTiles *dirty, TileBox box, int32_t margin) {
    for (int i = 0; i < dirty->count; i++)
        if (gap_between(dirty->boxes[i], box) < margin) return true;
    return false;
}

/* Relief is stored in steps, so that equal heights compare equal. */
enum { RELIEF_ZERO = 64, RELIEF_STEPS_PER_TILE = 40 };
/* How many tiles from its rim a lake or a rock reaches its full depth or height. */
enum { RELIEF_REACH = 3 };

enum { AIRSPACE_SPACING = 3 };

#define ROCK_HEIGHT 1.6F

typedef enum Mass { MASS_NONE, MASS_WATER, MASS_ROCK } Mass;

Cover surface_cover(const Terrain *terrain, int32_t x, int32_t z) {
    if (!*grid_at(&terrain->blocked, x, z)) return COVER_NONE;
    TerrainKind kind = terrain_kind(terrain, x, z);
    return kind == TERRAIN_FOREST ? COVER_TREES : kind == TERRAIN_DEEP_WATER ? COVER_DEEP : COVER_ROCK;
}

/* The map's edge tiles go on for ever, so that a river leaves it at full depth. */
static Mass mass_at(const Terrain *terrain, int32_t x, int32_t z) {
    x = int_clamp(x, 0, terrain->width - 1);
    z = int_clamp(z, 0, terrain->depth - 1);
    if (*grid_at(&terrain->material, x, z) == MATERIAL_WATER) return MASS_WATER;
    return surface_cover(terrain, x, z) == COVER_ROCK ? MASS_ROCK : MASS_NONE;
}

/* How far inside its mass a corner is: 0 at a straight rim, and 1 from RELIEF_REACH on. It rounds off the tiles'
 * steps, as a plain distance would not. */
static float inwardness(const Terrain *terrain, int32_t x, int32_t z, Mass mass) {
    static const int WEIGHTS[2 * RELIEF_REACH] = {2, 3, 4, 4, 3, 2};
    int inside = 0;
    int total = 0;
    for (int row = 0; row < 2 * RELIEF_REACH; row++)
        for (int column = 0; column < 2 * RELIEF_REACH; column++) {
            int weight = WEIGHTS[row] * WEIGHTS[column];
            total += weight;
            if (mass_at(terrain, x + column - RELIEF_REACH, z + row - RELIEF_REACH) == mass) inside += weight;
        }
    return (float)int_max(2 * inside - total, 0) / (float)total;
}

/* Whether no unit can stand at a corner of water. */
static bool is_over_depths(const Terrain *terrain, int32_t x, int32_t z) {
    return !terrain_is_open(terrain, x, z) && !terrain_is_open(terrain, x - 1, z) &&
           !terrain_is_open(terrain, x, z - 1) && !terrain_is_open(terrain, x - 1, z - 1);
}

static float corner_relief(const Terrain *terrain, int32_t x, int32_t z) {
    Mass mass = mass_at(terrain, x, z);
    if (mass == MASS_NONE || mass_at(terrain, x - 1, z) != mass || mass_at(terrain, x, z - 1) != mass ||
        mass_at(terrain, x - 1, z - 1) != mass)
        return 0;
    float inward = inwardness(terrain, x, z, mass);
    if (mass == MASS_WATER)
        return is_over_depths(terrain, x, z) ? -glm_lerp(WADING_DEPTH, WATER_DEPTH, inward)
                                             : -WADING_DEPTH * glm_lerp(0.5F, 1, inward);
    /* The heart of a big rock is flat, so that its tiles merge. */
    if (inward >= 1) return ROCK_HEIGHT;
    return ROCK_HEIGHT * (0.3F + 0.65F * inward + 0.45F * noise_white(x, z, 1));
}

/* Each point is as high as the highest tile in the cells around it, so that no blend of them is below any. */
static void shape_airspace(const Surface *surface, TileBox tiles) {
    enum { SPACING = AIRSPACE_SPACING };
    const Grid *heights = &surface->terrain->height;
    for (int32_t row = tiles.z0 / SPACING; row <= tiles.z1 / SPACING + 1; row++)
        for (int32_t column = tiles.x0 / SPACING; column <= tiles.x1 / SPACING + 1; column++) {
            Tile point = {column * SPACING, row * SPACING};
            TileBox around = grid_clip(heights, (TileBox){point.x, point.z, point.x, point.z}, SPACING);
            int32_t level = 0;
            for (int32_t z = around.z0; z < around.z1; z++)
                for (int32_t x = around.x0; x < around.x1; x++) level = int_max(level, *grid_at(heights, x, z));
            *grid_at(&surface->airspace, column, row) = (uint8_t)level;
        }
}

/* `highest` only rises, since it is a bound. */
static void shape(Surface *surface, TileBox tiles) {
    const Terrain *terrain = surface->terrain;
    tiles = grid_clip(&terrain->height, tiles, RELIEF_REACH);
    int32_t top_level = 0;
    for (int32_t z = tiles.z0; z <= tiles.z1; z++)
        for (int32_t x = tiles.x0; x <= tiles.x1; x++) {
            long steps = lroundf(corner_relief(terrain, x, z) * RELIEF_STEPS_PER_TILE);
            *grid_at(&surface->relief, x, z) = (uint8_t)(RELIEF_ZERO + steps);
            if (grid_contains(&terrain->height, x, z)) top_level = int_max(top_level, *grid_at(&terrain->height, x, z));
        }
    surface->highest = fmaxf(surface->highest, (float)(top_level + 1) * LEVEL_HEIGHT + 1.5F * ROCK_HEIGHT);
    shape_airspace(surface, tiles);
}

Surface surface_make(Arena *arena, const Terrain *terrain) {
    Surface surface = {
        .terrain = terrain,
        .relief = grid_make(arena, terrain->width + 1, terrain->depth + 1),
        .airspace = grid_make(arena, terrain->width / AIRSPACE_SPACING + 2, terrain->depth / AIRSPACE_SPACING + 2)};
    shape(&surface, (TileBox){0, 0, terrain->width, terrain->depth});
    return surface;
}

void surface_reshape(Surface *surface, const DirtyTiles *dirty) {
    for (int i = 0; i < dirty->count; i++) shape(surface, dirty->boxes[i]);
}

static Grid crop(const Grid *grid, TileBox box) {
    return (Grid){box.x1 - box.x0, box.z1 - box.z0, grid->stride, grid_at(grid, box.x0, box.z0)};
}

Surface surface_crop(const Surface *surface, TileBox box, Terrain *cropped) {
    const Terrain *whole = surface->terrain;
    *cropped = (Terrain){box.x1 - box.x0,
                         box.z1 - box.z0,
                         crop(&whole->blocked, box),
                         crop(&whole->height, box),
                         crop(&whole->material, box),
                         crop(&whole->ramp, box)};
    return (Surface){cropped, crop(&surface->relief, (TileBox){box.x0, box.z0, box.x1 + 1, box.z1 + 1}),
                     .highest = surface->highest};
}

TileHeights surface_tile_level(const Surface *surface, int32_t x, int32_t z) {
    if (!*grid_at(&surface->terrain->ramp, x, z)) {
        float y = (float)*grid_at(&surface->terrain->height, x, z) * LEVEL_HEIGHT;
        return (TileHeights){{{y, y}, {y, y}}};
    }
    Corners corners = terrain_corners(surface->terrain, x, z);
    TileHeights tile;
    for (int south = 0; south < 2; south++)
        for (int east = 0; east < 2; east++) tile.y[south][east] = (float)corners.level[south][east] * LEVEL_HEIGHT;
    return tile;
}

TileHeights surface_tile(const Surface *surface, int32_t x, int32_t z) {
    TileHeights tile = surface_tile_level(surface, x, z);
    for (int south = 0; south < 2; south++)
        for (int east = 0; east < 2; east++)
            tile.y[south][east] +=
                (float)(*grid_at(&surface->relief, x + east, z + south) - RELIEF_ZERO) * (1.0F / RELIEF_STEPS_PER_TILE);
    return tile;
}

/* The flatter diagonal cuts across a shore's or a rock's corner, rather than pointing at it. */
bool tile_folds_north_west(TileHeights tile) {
    return fabsf(tile.y[0][0] - tile.y[1][1]) <= fabsf(tile.y[0][1] - tile.y[1][0]);
}

bool tile_is_flat(TileHeights tile) {
    return tile.y[0][0] == tile.y[0][1] && tile.y[0][0] == tile.y[1][0] && tile.y[0][0] == tile.y[1][1];
}

float surface_height(const Surface *surface, float x, float z) {
    const Terrain *terrain = surface->terrain;
    x = glm_clamp(x, 0, (float)terrain->width);
    z = glm_clamp(z, 0, (float)terrain->depth);
    Tile at = {int_min((int32_t)x, terrain->width - 1), int_min((int32_t)z, terrain->depth - 1)};
    TileHeights tile = surface_tile(surface, at.x, at.z);
    float u = x - (float)at.x;
    float v = z - (float)at.z;
    /* The triangle is named by its right-angled corner. */
    int east = tile_folds_north_west(tile) ? u > v : u + v > 1;
    int south = tile_folds_north_west(tile) ? !east : east;
    float corner = tile.y[south][east];
    return corner + (tile.y[south][!east] - corner) * fabsf(u - (float)east) +
           (tile.y[!south][east] - corner) * fabsf(v - (float)south);
}

float surface_airspace(const Surface *surface, float x, float z) {
    x = glm_clamp(x, 0, (float)surface->terrain->width) / AIRSPACE_SPACING;
    z = glm_clamp(z, 0, (float)surface->terrain->depth) / AIRSPACE_SPACING;
    const uint8_t *north = grid_at(&surface->airspace, (int32_t)x, (int32_t)z);
    const uint8_t *south = grid_at(&surface->airspace, (int32_t)x, (int32_t)z + 1);
    float east = glm_smooth(x - floorf(x));
    return LEVEL_HEIGHT *
           glm_lerp(glm_lerp(north[0], north[1], east), glm_lerp(south[0], south[1], east), glm_smooth(z - floorf(z)));
}

vec3s surface_interpolate(const Surface *surface, Point from, Point to, float interpolation) {
    float x = glm_lerp(fixed_to_float(from.x), fixed_to_float(to.x), interpolation);
    float z = glm_lerp(fixed_to_float(from.z), fixed_to_float(to.z), interpolation);
    const Grid *levels = &surface->terrain->height;
    uint8_t level =
        *grid_at(levels, int_clamp((int32_t)x, 0, levels->width - 1), int_clamp((int32_t)z, 0, levels->depth - 1));
    return vector(x, glm_max(surface_height(surface, x, z), (float)level * LEVEL_HEIGHT - DRAUGHT), z);
}

vec3s surface_at(const Surface *surface, Point point) {
    return surface_interpolate(surface, point, point, 0);
}

/* Steeper than a ramp can only be a cliff within reach, and nothing lies along that. */
static float slope_over(float rise, float run) {
    return fabsf(rise) > 1.05F * LEVEL_HEIGHT * run ? 0 : rise / run;
}

vec2s surface_slope(const Surface *surface, vec3s at, float reach) {
    if (at.y > surface_height(surface, at.x, at.z) + DRAUGHT) return glms_vec2_zero(); /* afloat */
    float east = surface_height(surface, at.x + reach, at.z) - surface_height(surface, at.x - reach, at.z);
    float south = surface_height(surface, at.x, at.z + reach) - surface_height(surface, at.x, at.z - reach);
    return (vec2s){{slope_over(east, 2 * reach), slope_over(south, 2 * reach)}};
}

static bool is_underground(const Surface *surface, vec3s at) {
    return at.y <= surface_height(surface, at.x, at.z);
}

vec3s surface_cast(const Surface *surface, vec3s origin, vec3s direction) {
    enum { HALVINGS = 10 };
    assert(direction.y < 0);
    /* Short enough that no more than a sliver of a cliff's corner slips between two steps. */
    float step = 0.125F;
    vec3s at = vector_step(origin, direction, fmaxf((surface->highest - origin.y) / direction.y, 0));
    while (!is_underground(surface, at)) at = vector_step(at, direction, step);
    for (int i = 0; i < HALVINGS; i++) {
        step /= 2;
        vec3s earlier = vector_step(at, direction, -step);
        if (is_underground(surface, earlier)) at = earlier;
    }
    return at;
}
