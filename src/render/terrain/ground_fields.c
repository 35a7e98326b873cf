#include "render/terrain/ground_fields.h"

#include "base/limits.h"
#include "render/mesh.h"

void blur_row(const Grid *sharp, int32_t z, uint8_t *row) {
    static const uint16_t WEIGHTS[2 * BLUR_REACH + 1] = {1, 4, 6, 4, 1};
    enum { TOTAL_WEIGHT = 16 * 16 };
    int32_t width = sharp->width;
    uint16_t padded[MAX_MAP_SIDE + 2 * BLUR_REACH] = {0};
    uint16_t *columns = padded + BLUR_REACH;
    for (int tap = 0; tap < COUNT_OF(WEIGHTS); tap++) {
        const uint8_t *from = grid_at(sharp, 0, int_clamp(z + tap - BLUR_REACH, 0, sharp->depth - 1));
        for (int32_t x = 0; x < width; x++) columns[x] += (uint16_t)(WEIGHTS[tap] * from[x]);
    }
    for (int beyond = 1; beyond <= BLUR_REACH; beyond++) {
        columns[-beyond] = columns[0];
        columns[width - 1 + beyond] = columns[width - 1];
    }
    for (int32_t x = 0; x < width; x++) {
        int sum = 0;
        for (int tap = 0; tap < COUNT_OF(WEIGHTS); tap++) sum += WEIGHTS[tap] * padded[x + tap];
        row[x] = (uint8_t)(sum / TOTAL_WEIGHT);
    }
}

static bool borders_cliff(const Terrain *terrain, int32_t x, int32_t z) {
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        Tile other = {x + STEPS[side].x, z + STEPS[side].z};
        if (grid_contains(&terrain->height, other.x, other.z) &&
            *grid_at(&terrain->height, other.x, other.z) != *grid_at(&terrain->height, x, z) &&
            !terrain_edge_is_level(terrain, x, z, side))
            return true;
    }
    return false;
}

static float depth_at(const Surface *surface, int32_t x, int32_t z) {
    TileHeights face = surface_tile_level(surface, x, z);
    TileHeights bed = surface_tile(surface, x, z);
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) sum += face.y[corner / 2][corner % 2] - bed.y[corner / 2][corner % 2];
    return sum / 4;
}

static float sharp_value(const Surface *surface, GroundField field, int32_t x, int32_t z) {
    static const Material MATERIALS[] = {[FIELD_DIRT] = MATERIAL_DIRT,
                                         [FIELD_SAND] = MATERIAL_SAND,
                                         [FIELD_ROCK] = MATERIAL_ROCK,
                                         [FIELD_WATER] = MATERIAL_WATER};
    const Terrain *terrain = surface->terrain;
    Material material = *grid_at(&terrain->material, x, z);
    if (field == FIELD_WOOD) return surface_cover(terrain, x, z) == COVER_TREES;
    if (field == FIELD_MASSIF) return surface_cover(terrain, x, z) == COVER_ROCK;
    if (field == FIELD_SCREE) return borders_cliff(terrain, x, z);
    if (field == FIELD_DEPTH) return material == MATERIAL_WATER ? depth_at(surface, x, z) / WATER_DEPTH : 0;
    return material == MATERIALS[field];
}

/* The blur alone would wipe out a path or a brook that is one tile wide, so the more that it took from a tile, the
 * more that tile gets back. */
static int kept_on_its_side(int blurred) {
    enum { LEAST = 150, TOO_THIN = 124 };
    return int_clamp(LEAST + 3 * (TOO_THIN - blurred), int_max(blurred, LEAST), UINT8_MAX);
}

static void smooth_field(const Grid *sharp, const Grid *smooth, bool keeps_borders) {
    for (int32_t z = 0; z < sharp->depth; z++) {
        uint8_t *row = grid_at(smooth, 0, z);
        blur_row(sharp, z, row);
        for (int32_t x = 0; x < sharp->width && keeps_borders; x++)
            row[x] = (uint8_t)(*grid_at(sharp, x, z) ? kept_on_its_side(row[x])
                                                     : UINT8_MAX - kept_on_its_side(UINT8_MAX - row[x]));
    }
}

Grid ground_field_make(Arena *arena, const Surface *surface, GroundField field) {
    Grid smooth = grid_make(arena, surface->terrain->width, surface->terrain->depth);
    ArenaMark mark = arena_mark(arena);
    Grid sharp = grid_make(arena, smooth.width, smooth.depth);
    for (int32_t z = 0; z < sharp.depth; z++)
        for (int32_t x = 0; x < sharp.width; x++) *grid_at(&sharp, x, z) = unorm8(sharp_value(surface, field, x, z));
    smooth_field(&sharp, &smooth, field != FIELD_DEPTH);
    arena_rewind(arena, mark);
    return smooth;
}

/* An own kind keeps its look where it is blocked. */
static TerrainKind own_kind_at(const Terrain *terrain, int32_t x, int32_t z, bool with_forest) {
    Material material = *grid_at(&terrain->material, x, z);
    if (material >= MATERIAL_FIRST_OWN) return terrain_kind_of((int)material, false);
    return with_forest && terrain_kind(terrain, x, z) == TERRAIN_FOREST ? TERRAIN_FOREST : TERRAIN_GRASS;
}

static void rank_kind(OwnKinds *texel, uint8_t kind, uint8_t weight) {
    if (weight > texel->first_weight)
        *texel = (OwnKinds){kind, weight, texel->first, texel->first_weight};
    else if (weight > texel->second_weight)
        *texel = (OwnKinds){texel->first, texel->first_weight, kind, weight};
}

OwnKinds *ground_own_kinds_make(Arena *arena, const Terrain *terrain, bool with_forest) {
    int32_t area = terrain->width * terrain->depth;
    OwnKinds *texels = ARENA_ARRAY(arena, OwnKinds, area);
    ArenaMark mark = arena_mark(arena);
    Grid kinds = grid_make(arena, terrain->width, terrain->depth);
    Grid sharp = grid_make(arena, terrain->width, terrain->depth);
    Grid smooth = grid_make(arena, terrain->width, terrain->depth);
    TerrainKinds present = 0;
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            present |= 1U << (*grid_at(&kinds, x, z) = (uint8_t)own_kind_at(terrain, x, z, with_forest));
    for (int kind = TERRAIN_FOREST; kind < TERRAIN_KIND_COUNT; kind++) {
        if (!(present >> kind & 1)) continue;
        for (int32_t i = 0; i < area; i++) sharp.bytes[i] = kinds.bytes[i] == kind ? UINT8_MAX : 0;
        smooth_field(&sharp, &smooth, true);
        for (int32_t i = 0; i < area; i++) rank_kind(&texels[i], (uint8_t)kind, smooth.bytes[i]);
    }
    arena_rewind(arena, mark);
    return texels;
}

float ground_field_at(const Grid *field, float x, float z) {
    x = glm_clamp(x - 0.5F, 0, (float)(field->width - 1));
    z = glm_clamp(z - 0.5F, 0, (float)(field->depth - 1));
    int32_t west = (int32_t)x;
    int32_t east = int_min(west + 1, field->width - 1);
    const uint8_t *north = grid_at(field, 0, (int32_t)z);
    const uint8_t *south = grid_at(field, 0, int_min((int32_t)z + 1, field->depth - 1));
    x -= (float)west;
    z -= (float)(int32_t)z;
    return glm_lerp(glm_lerp(north[west], north[east], x), glm_lerp(south[west], south[east], x), z) / UINT8_MAX;
}
