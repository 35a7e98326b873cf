#include "sim/vision/line_of_sight.h"

#include "rules/rules.h"

#include <string.h>

static uint64_t *shadow_of(const Sight *sight, int32_t column, int32_t depth) {
    return &sight->shadows[(ptrdiff_t)(depth * (2 * sight->reach + 1) + column) * (sight->reach + 1)];
}

/* Whether the line from the eye to the centre of `tile` touches `blocker` on the way. Touching a corner counts, or
 * sight would leak through diagonal walls. */
static bool hides(Tile blocker, Tile tile) {
    if ((tile.x == blocker.x && tile.z == blocker.z) || (!blocker.x && !blocker.z)) return false;
    if (blocker.x < int_min(tile.x, 0) || blocker.x > int_max(tile.x, 0) || blocker.z > tile.z) return false;
    return 2 * int_abs(tile.x * blocker.z - tile.z * blocker.x) <= int_abs(tile.x) + tile.z;
}

static void make_masks(Sight *sight, Arena *arena) {
    int32_t reach = sight->reach;
    sight->discs = ARENA_ARRAY(arena, uint64_t, (reach + 1) * (reach + 1));
    sight->shadows = ARENA_ARRAY(arena, uint64_t, (reach + 1) * (2 * reach + 1) * (reach + 1));
    for (int32_t z = 0; z <= reach; z++)
        for (int32_t x = -reach; x <= reach; x++) {
            for (int32_t radius = 0; radius <= reach; radius++)
                sight->discs[radius * (reach + 1) + z] |= (uint64_t)(x * x + z * z <= radius * (radius + 1))
                                                          << (x + reach);
            for (int32_t depth = 0; depth <= z; depth++)
                for (int32_t column = 0; column <= 2 * reach; column++)
                    shadow_of(sight, column, depth)[z] |= (uint64_t)hides((Tile){column - reach, depth}, (Tile){x, z})
                                                          << (x + reach);
        }
}

/* From a ramp one sees as from its top. */
static int32_t eye_level(const Terrain *terrain, Tile tile) {
    return *grid_at(&terrain->height, tile.x, tile.z) + (*grid_at(&terrain->ramp, tile.x, tile.z) != RAMP_FLAT);
}

static bool stops_sight(const Terrain *terrain, int32_t x, int32_t z) {
    return *grid_at(&terrain->blocked, x, z) && *grid_at(&terrain->material, x, z) != MATERIAL_WATER;
}

static SightLevel make_level(Arena *arena, const Terrain *terrain, int32_t level, const BitGrid *opaque) {
    SightLevel made = {bit_grid_make(arena, terrain->width, terrain->depth),
                       bit_grid_make(arena, terrain->width, terrain->depth)};
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++) {
            bool above = *grid_at(&terrain->height, x, z) > level;
            bit_grid_put(&made.unseen, x, z, above);
            bit_grid_put(opaque, x, z, above || stops_sight(terrain, x, z));
        }
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x += 64) {
            uint64_t buried = bit_grid_window(opaque, x - 1, z) &
                              (*bit_grid_word(opaque, x, z) >> 1 | *bit_grid_word(opaque, x + 64, z) << 63);
            buried &= *bit_grid_word(opaque, x, int_max(z - 1, 0)) &
                      *bit_grid_word(opaque, x, int_min(z + 1, terrain->depth - 1));
            *bit_grid_word(&made.rims, x, z) = *bit_grid_word(opaque, x, z) & ~buried;
            *bit_grid_word(&made.unseen, x, z) |= *bit_grid_word(opaque, x, z) & buried;
        }
    for (int32_t z = 0; z < terrain->depth; z++) {
        bit_grid_or_window(&made.unseen, -64, z, ~0ULL);
        bit_grid_or_window(&made.unseen, terrain->width - 1, z, ~1ULL);
    }
    return made;
}

void sight_init(Sight *sight, Arena *arena, const Terrain *terrain, int32_t reach) {
    *sight = (Sight){.terrain = terrain, .reach = reach};
    make_masks(sight, arena);
    BitGrid opaque = bit_grid_make(arena, terrain->width, terrain->depth);
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++) {
            int32_t level = eye_level(terrain, (Tile){x, z});
            if (!sight->levels[level].unseen.words) sight->levels[level] = make_level(arena, terrain, level, &opaque);
        }
}

/* Up to 57 tiles of a row, which covers any sight, in one load. */
static uint64_t load_window(const uint8_t *bytes, int shift) {
    uint64_t bits;
    memcpy(&bits, bytes, sizeof bits);
    return bits >> shift;
}

/* Casts the rows on one side of the eye, its own included. In a crowd a neighbour has already seen most of them, so
 * shadows are worked out only as far as the last row with something new in it. */
static void cast_half(const Sight *sight, const SightLevel *level, Tile eye, int32_t radius, int32_t sign,
                      const BitGrid *visible) {
    const uint64_t *disc = &sight->discs[(ptrdiff_t)radius * (sight->reach + 1)];
    int32_t left = eye.x - sight->reach;
    int shift = left & 7;
    ptrdiff_t start = (const uint8_t *)bit_grid_word(visible, 0, eye.z) - (const uint8_t *)visible->words + (left >> 3);
    ptrdiff_t step = (ptrdiff_t)sizeof(uint64_t) * sign * visible->stride;
    const uint8_t *seen = (const uint8_t *)visible->words + start;
    const uint8_t *unseen = (const uint8_t *)level->unseen.words + start;
    const uint8_t *rims = (const uint8_t *)level->rims.words + start;

    uint64_t fresh[RULES_MAX_SIGHT + 1];
    uint32_t fresh_rows = 0;
    for (int32_t depth = int_min(radius, sign > 0 ? visible->depth - 1 - eye.z : eye.z); depth >= 0; depth--) {
        fresh[depth] =
            disc[depth] & ~(load_window(seen + depth * step, shift) | load_window(unseen + depth * step, shift));
        fresh_rows = 2 * fresh_rows + (fresh[depth] != 0);
    }
    for (int32_t depth = 0; fresh_rows >> depth; depth++)
        for (uint64_t blockers = load_window(rims + depth * step, shift) & disc[depth]; blockers;
             blockers &= blockers - 1) {
            const uint64_t *shadow = shadow_of(sight, __builtin_ctzll(blockers), depth);
            for (uint32_t rows = fresh_rows >> depth << depth; rows; rows &= rows - 1) {
                int behind = __builtin_ctz(rows);
                fresh[behind] &= ~shadow[behind];
                fresh_rows &= ~((uint32_t)!fresh[behind] << behind);
            }
        }
    for (; fresh_rows; fresh_rows &= fresh_rows - 1) {
        int depth = __builtin_ctz(fresh_rows);
        bit_grid_or_window(visible, left, eye.z + sign * depth, fresh[depth]);
    }
}

void sight_cast(const Sight *sight, Tile eye, int32_t radius, const BitGrid *visible) {
    const SightLevel *level = &sight->levels[eye_level(sight->terrain, eye)];
    cast_half(sight, level, eye, radius, 1, visible);
    cast_half(sight, level, eye, radius, -1, visible);
    /* A unit in a forest, or among crags, would otherwise not see what is next to it. */
    if (stops_sight(sight->terrain, eye.x, eye.z)) sight_cast_from_above(sight, eye, 1, visible);
}

void sight_cast_from_above(const Sight *sight, Tile eye, int32_t radius, const BitGrid *visible) {
    const uint64_t *disc = &sight->discs[(ptrdiff_t)radius * (sight->reach + 1)];
    int32_t left = eye.x - sight->reach;
    uint64_t on_map = ~0ULL << int_max(-left, 0) & ~(~0ULL << int_min(visible->width - left, 63));
    for (int32_t z = int_max(eye.z - radius, 0); z <= int_min(eye.z + radius, visible->depth - 1); z++)
        bit_grid_or_window(visible, left, z, disc[int_abs(z - eye.z)] & on_map);
}
