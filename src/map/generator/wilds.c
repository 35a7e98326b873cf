/* Fills the land between the ways with woods, crags, lakes and mesas: one kind to each stretch of it. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"
#include "map/generator/noise.h"

enum { STRETCH_RADIUS = TILES(22) };

static Wild roll_wild(const Draft *draft, Tile tile) {
    int32_t odds[WILD_COUNT];
    int32_t total = 0;
    /* A lake may cut into a plateau from the map's edge, but is never a pit in the middle of one. */
    bool lake_fits =
        !*grid_at(&draft->tiers, tile.x, tile.z) || symmetry_margin(&draft->symmetry, tile_centre(tile)) < TILES(6);
    bool roomy = field_at(&draft->ways, tile.x, tile.z) >= TILES(5);
    for (int wild = 0; wild < WILD_COUNT; wild++) {
        bool fits = wild == WILD_LAKE ? lake_fits && roomy : wild != WILD_MESA || roomy;
        odds[wild] = fits ? draft->climate->odds[wild] : 0;
        total += odds[wild];
    }
    int wild = 0;
    for (int32_t roll = random_below(draft->random, total); roll >= odds[wild]; wild++) roll -= odds[wild];
    return (Wild)wild;
}

/* Stretches are centred on the places that are farthest from any way. */
static Grid choose_kinds(const Draft *draft) {
    Grid kinds = grid_make(draft->arena, draft->width, draft->depth);
    Grid nearest = field_make(draft->arena, draft->width, draft->depth);
    for (Fixed depth = TILES(13); depth >= 0; depth -= TILES(1))
        for (Tile tile = {0}; tile.z < draft->depth; tile.z++)
            for (tile.x = 0; tile.x < draft->width; tile.x++) {
                if (field_at(&draft->ways, tile.x, tile.z) < depth || field_at(&nearest, tile.x, tile.z) <= 0) continue;
                Wild wild = roll_wild(draft, tile);
                Stroke stretch = {tile_centre(tile), tile_centre(tile), STRETCH_RADIUS,        TILES(10),
                                  &draft->broad,     .labels = &kinds,  .label = (uint8_t)wild};
                stretch.wobble = TILES(4 * (int)wild - 10);
                brush_stroke(&draft->symmetry, &nearest, stretch);
            }
    return kinds;
}

/* How far a tile is inside the wild; negative outside it. */
static Fixed wildness(const Draft *draft, int32_t x, int32_t z) {
    Fixed free = field_at(&draft->ways, x, z);
    Fixed ragged = noise_at(&draft->fine, x, z, TILES(3)) - noise_at(&draft->broad, x, z, TILES(3));
    return int_min(free, free + ragged - TILES(1));
}

static Wild wild_at(const Draft *draft, const Grid *kinds, int32_t x, int32_t z) {
    Fixed bank = field_at(&draft->river, x, z) + noise_at(&draft->fine, x, z, TILES(2));
    if (bank < 0) return WILD_LAKE;
    Wild kind = *grid_at(kinds, x, z);
    if (wildness(draft, x, z) < 0) return WILD_NONE;
    return bank < TILES(3) && field_at(&draft->ways, x, z) < TILES(4) ? WILD_NONE : kind;
}

void wilds_grow(Draft *draft) {
    Grid kinds = choose_kinds(draft);
    draft->wilds = grid_make(draft->arena, draft->width, draft->depth);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++)
            *grid_at(&draft->wilds, x, z) = (uint8_t)wild_at(draft, &kinds, x, z);
    brush_smooth(draft->arena, &draft->wilds, NULL, 4);

    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++) {
            Wild wild = *grid_at(&draft->wilds, x, z);
            uint8_t *tier = grid_at(&draft->tiers, x, z);
            if (wild == WILD_LAKE) *tier = 0;
            bool summit = wild == WILD_CRAG && wildness(draft, x, z) > TILES(5);
            if (wild == WILD_MESA || summit) ++*tier;
        }
}
