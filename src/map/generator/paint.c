/* Gives each tile its material, and blocks those that the wild has taken. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"
#include "map/generator/noise.h"

enum { FRINGE_REACH = 4 };

/* A field of the distance to the nearest tile that is `wild`, or with `inverted`, to the nearest that is not. */
static Grid distances_to(const Draft *draft, Wild wild, bool inverted) {
    Grid field = field_make(draft->arena, draft->width, draft->depth);
    Symmetry alone = draft->symmetry;
    alone.count = 1;
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++) {
            uint8_t own = *grid_at(&draft->wilds, x, z);
            if ((own == wild) == inverted) continue;
            *grid_at(&field, x, z) = FIELD_ZERO;
            TileBox box = grid_clip(&field, (TileBox){x, z, x + 1, z + 1}, 1);
            bool on_rim = *grid_at(&draft->wilds, box.x0, z) != own || *grid_at(&draft->wilds, box.x1 - 1, z) != own ||
                          *grid_at(&draft->wilds, x, box.z0) != own || *grid_at(&draft->wilds, x, box.z1 - 1) != own;
            Point centre = tile_centre((Tile){x, z});
            if (on_rim) brush_stroke(&alone, &field, (Stroke){centre, centre, .reach = TILES(FRINGE_REACH)});
        }
    return field;
}

typedef struct Fringes {
    Grid wood, crag, water, land, yards;
} Fringes;

static Material open_material(const Draft *draft, const Fringes *fringes, int32_t x, int32_t z) {
    const Climate *climate = draft->climate;
    Fixed ragged = noise_at(&draft->fine, x, z, TILES(2));
    uint8_t tier = *grid_at(&draft->tiers, x, z);
    if (!tier && field_at(&fringes->water, x, z) < TILES(3) + ragged / 2) return climate->shore;
    if (field_at(&fringes->crag, x, z) < TILES(2) + ragged) return MATERIAL_ROCK;
    if (field_at(&fringes->wood, x, z) < TILES(3) + ragged / 2) return MATERIAL_GRASS;
    if (field_at(&fringes->yards, x, z) < ragged) return MATERIAL_ROCK;
    return tier && noise_at(&draft->broad, x, z, TILES(8)) + ragged > TILES(3) ? climate->upland : climate->ground;
}

static void paint_tile(const Draft *draft, const Fringes *fringes, const Grid *ground, int32_t x, int32_t z) {
    uint8_t *material = grid_at(&draft->terrain.material, x, z);
    uint8_t *blocked = grid_at(&draft->terrain.blocked, x, z);
    Wild wild = *grid_at(&draft->wilds, x, z);
    if (*material == MATERIAL_DIRT) return; /* a ramp */
    *material = *grid_at(ground, x, z);
    if (wild == WILD_LAKE && !*grid_at(&draft->tiers, x, z)) {
        *material = MATERIAL_WATER;
        *blocked = field_at(&fringes->land, x, z) > TILES(2) && field_at(&draft->ways, x, z) > 0;
    } else if (wild != WILD_NONE && wild != WILD_LAKE) {
        bool bare = wild == WILD_CRAG || (wild == WILD_MESA && draft->climate->ground != MATERIAL_GRASS);
        *material = bare ? MATERIAL_ROCK : MATERIAL_GRASS;
        *blocked = true;
    } else if (field_at(&fringes->yards, x, z) > -TILES(3) &&
               field_at(&draft->roads, x, z) < TILES(3) / 2 + noise_at(&draft->fine, x, z, FIXED_HALF)) {
        *material = MATERIAL_DIRT;
    }
}

void paint_ground(Draft *draft) {
    Fringes fringes = {distances_to(draft, WILD_WOOD, false), distances_to(draft, WILD_CRAG, false),
                       distances_to(draft, WILD_LAKE, false), distances_to(draft, WILD_LAKE, true),
                       field_make(draft->arena, draft->width, draft->depth)};
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        if (!clearing->joined || clearing->image || clearing->purpose == PURPOSE_CROSSING) continue;
        Point yard = point_add(clearing->at, point_scale(clearing->facing, TILES(1)));
        brush_stroke(&draft->symmetry, &fringes.yards,
                     (Stroke){yard, yard, deposits_reach(draft->deposits), .reach = TILES(3)});
    }

    Grid ground = grid_make(draft->arena, draft->width, draft->depth);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            *grid_at(&ground, x, z) = (uint8_t)open_material(draft, &fringes, x, z);
    brush_smooth(draft->arena, &ground, NULL, 2);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++) paint_tile(draft, &fringes, &ground, x, z);
}
