/* The terrain's splat maps: what the ground is made of, as blurred fields with one value for each tile. A shader finds
 * a border where a field crosses one half, so borders are sharp and round at any zoom, on any size of map. */
#pragma once

#include "render/terrain/surface.h"

/* The blur's radius, in tiles. */
enum { BLUR_REACH = 2 };

/* One row of a Gaussian blur. `row` is as wide as the grid, whose edge tiles go on for ever. */
void blur_row(const Grid *sharp, int32_t z, uint8_t *row);

/* Four to a texture, as in shaders/terrain.glsl and materials.glsl. Grass is what the others leave. */
typedef enum GroundField {
    FIELD_DIRT,
    FIELD_SAND,
    FIELD_ROCK,
    FIELD_WOOD,
    FIELD_WATER,
    FIELD_DEPTH, /* of the water, as a share of WATER_DEPTH */
    FIELD_MASSIF,
    FIELD_SCREE, /* beside a cliff */
    FIELD_COUNT,
} GroundField;

/* From 0 to 255. But for the depth, it is over one half at the centre of just those tiles that have the thing. */
Grid ground_field_make(Arena *arena, const Surface *surface, GroundField field);
/* A texel of the splat map for a game's own kinds, and for forest that has a look: the two strongest, each a
 * TerrainKind with its field's value. Grass stands for none. */
typedef struct OwnKinds {
    uint8_t first, first_weight, second, second_weight;
} OwnKinds;

/* One for each tile, in rows. */
OwnKinds *ground_own_kinds_make(Arena *arena, const Terrain *terrain, bool with_forest);
/* From 0 to 1, between the tiles' centres as a GPU would sample it. */
float ground_field_at(const Grid *field, float x, float z);
