#include "sim/vision/line_of_sight.h"

#include "sim/simd_versions.h"

#include <string.h>

/* A mask is two halves of HALF_ROWS rows each: one that ends with the eye's row, and one that starts with it. */
enum { ROWS_AT_ONCE = 4, USUAL_STEPS = 3, MOST_STEPS = RULES_MAX_SIGHT / ROWS_AT_ONCE + 1 };
enum { HALF_ROWS = MOST_STEPS * ROWS_AT_ONCE };
typedef uint64_t Rows __attribute__((vector_size(8 * ROWS_AT_ONCE), aligned(8), may_alias));

enum { AMONG_BLOCKERS = 128 }; /* added to Sight.eye_levels, in a forest or among crags */

/* The word of tile (x, z) in strips. x may be 64 off the map, and z HALF_ROWS. */
static ptrdiff_t strip_index(const Sight *sight, int32_t x, int32_t z) {
    return (ptrdiff_t)((x >> 6) + 1) * sight->strip_rows + z + HALF_ROWS;
}

static uint64_t *strips_make(const Sight *sight, Arena *arena) {
    return ARENA_ARRAY(arena, uint64_t, sight->strip_count * sight->strip_rows);
}

/* These two point to the eye's row in one half of a mask. `side` is 0 for the rows before the eye's, and else 1. */
static uint64_t *disc_of(const Sight *sight, int32_t radius, int side) {
    return &sight->discs[(2 * radius + 1) * HALF_ROWS + side - 1];
}

static uint64_t *shadow_of(const Sight *sight, int32_t column, int32_t depth, int side) {
    int32_t blocker = (side * (sight->reach + 1) + depth) * (2 * sight->reach + 1) + column;
    return &sight->shadows[blocker * HALF_ROWS + (side ? 0 : HALF_ROWS - 1)];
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
    sight->discs = ARENA_ARRAY(arena, uint64_t, (reach + 1) * 2 * HALF_ROWS);
    sight->shadows = ARENA_ARRAY(arena, uint64_t, (reach + 1) * (2 * reach + 1) * 2 * HALF_ROWS);
    for (int32_t z = 0; z <= reach; z++)
        for (int32_t x = -reach; x <= reach; x++) {
            for (int32_t radius = int_abs(x); radius <= reach; radius++)
                if (x * x + z * z <= radius * (radius + 1))
                    disc_of(sight, radius, 0)[-z] = disc_of(sight, radius, 1)[z] |= 1ULL << (x + radius);
            for (int32_t depth = 0; depth <= z; depth++)
                for (int32_t column = reach + int_min(x, 0); column <= reach + int_max(x, 0); column++)
                    if (hides((Tile){column - reach, depth}, (Tile){x, z}))
                        shadow_of(sight, column, depth, 0)[-z] = shadow_of(sight, column, depth, 1)[z] |=
                            1ULL << (x + reach);
        }
}

/* From a ramp one sees as from its top. */
static int32_t eye_level(const Terrain *terrain, Tile tile) {
    return *grid_at(&terrain->height, tile.x, tile.z) + (*grid_at(&terrain->ramp, tile.x, tile.z) != RAMP_FLAT);
}

static bool stops_sight(const Terrain *terrain, int32_t x, int32_t z) {
    return *grid_at(&terrain->blocked, x, z) && *grid_at(&terrain->material, x, z) != MATERIAL_WATER;
}

static SightLevel make_level(const Sight *sight, Arena *arena, const Terrain *terrain, int32_t level,
                             const BitGrid *opaque) {
    SightLevel made = {strips_make(sight, arena), strips_make(sight, arena)};
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t left = 0; left < terrain->width; left += 64) {
            uint64_t low = 0;
            uint64_t blocked = 0;
            for (int32_t x = int_min(left + 64, terrain->width) - 1; x >= left; x--) {
                low = 2 * low + (*grid_at(&terrain->height, x, z) <= level);
                blocked = 2 * blocked + (*grid_at(&sight->eye_levels, x, z) >= AMONG_BLOCKERS);
            }
            made.open[strip_index(sight, left, z)] = low;
            *bit_grid_word(opaque, left, z) = (blocked | ~low) & sight->sky.open[strip_index(sight, left, z)];
        }
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x += 64) {
            uint64_t buried = bit_grid_window(opaque, x - 1, z) &
                              (*bit_grid_word(opaque, x, z) >> 1 | *bit_grid_word(opaque, x + 64, z) << 63);
            buried &= *bit_grid_word(opaque, x, int_max(z - 1, 0)) &
                      *bit_grid_word(opaque, x, int_min(z + 1, terrain->depth - 1));
            made.rims[strip_index(sight, x, z)] = *bit_grid_word(opaque, x, z) & ~buried;
            made.open[strip_index(sight, x, z)] &= ~(*bit_grid_word(opaque, x, z) & buried);
        }
    return made;
}

void sight_init(Sight *sight, Arena *arena, const Terrain *terrain, int32_t reach, const Machine *machine) {
    *sight = (Sight){.machine = machine,
                     .reach = reach,
                     .strip_rows = terrain->depth + 2 * HALF_ROWS,
                     .strip_count = (terrain->width + 63) / 64 + 2,
                     .eye_levels = grid_make(arena, terrain->width, terrain->depth)};
    make_masks(sight, arena);
    for (int worker = 0; worker < int_max(machine->executor.workers, 1); worker++)
        sight->seen[worker] = strips_make(sight, arena);
    sight->sky = (SightLevel){strips_make(sight, arena), strips_make(sight, arena)};
    uint64_t levels = 0;
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++) {
            int32_t level = eye_level(terrain, (Tile){x, z});
            levels |= 1ULL << level;
            *grid_at(&sight->eye_levels, x, z) = (uint8_t)(level + AMONG_BLOCKERS * stops_sight(terrain, x, z));
            sight->sky.open[strip_index(sight, x, z)] |= 1ULL << (x & 63);
        }
    BitGrid opaque = bit_grid_make(arena, terrain->width, terrain->depth);
    for (int32_t level = 0; level < COUNT_OF(sight->levels); level++)
        if (levels >> level & 1) sight->levels[level] = make_level(sight, arena, terrain, level, &opaque);
}

/* One eye's cast. Its window is the 64 columns from `radius` left of the eye, which lie in two strips. */
typedef struct Cast {
    int32_t radius;
    int shift; /* of the window in the first strip */
    /* These point to the eye's row in the first strip. */
    uint64_t *seen;
    const uint64_t *open, *rims;
} Cast;

#define ROWS_AT(words) (*(Rows *)(words))
#define ALL_BITS(rows) ((rows)[0] | (rows)[1] | (rows)[2] | (rows)[3])
#define WINDOW(left, right, shift) ((left) >> (shift) | (right) << 1 << (63 - (shift)))
/* Loops outward over one half of a mask. `z` is the first of ROWS_AT_ONCE rows, counted from the eye's. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are declared */
#define FOR_STEPS(step, z, side, steps)                                                             \
    _Pragma("GCC unroll 4") for (int step = 0, z = (side) ? 0 : 1 - ROWS_AT_ONCE; (step) < (steps); \
                                 (step)++, (z) += (side) ? ROWS_AT_ONCE : -ROWS_AT_ONCE)
/* NOLINTEND(bugprone-macro-parentheses) */

/* In a crowd, neighbours have mostly seen all that an eye could. */
static inline bool may_see_more(const Sight *sight, const Cast *cast, int side, int steps) {
    const uint64_t *disc = disc_of(sight, cast->radius, side);
    ptrdiff_t next = sight->strip_rows;
    Rows fresh = {0};
    FOR_STEPS (step, z, side, steps)
        fresh |= ROWS_AT(cast->open + z) & ~ROWS_AT(cast->seen + z) & ROWS_AT(disc + z) << cast->shift;
    if (cast->shift + 2 * cast->radius >= 64)
        FOR_STEPS (step, z, side, steps)
            fresh |= ROWS_AT(cast->open + next + z) & ~ROWS_AT(cast->seen + next + z) &
                     ROWS_AT(disc + z) >> (64 - cast->shift);
    return ALL_BITS(fresh);
}

/* Casts the rows on one side of the eye, its own included. Only the blockers in the columns between the eye and the
 * tiles that are new can matter. */
static inline void cast_half(const Sight *sight, const Cast *cast, int side, int steps) {
    if (!may_see_more(sight, cast, side, steps)) return;
    const uint64_t *disc = disc_of(sight, cast->radius, side);
    ptrdiff_t next = sight->strip_rows;
    Rows fresh[MOST_STEPS], hidden[MOST_STEPS];
    Rows all = {0};
    FOR_STEPS (step, z, side, steps)
        all |= fresh[step] = WINDOW(ROWS_AT(cast->open + z) & ~ROWS_AT(cast->seen + z),
                                    ROWS_AT(cast->open + next + z) & ~ROWS_AT(cast->seen + next + z), cast->shift) &
                             ROWS_AT(disc + z);
    uint64_t columns = ALL_BITS(all) | 1ULL << cast->radius;
    columns = (2ULL << (63 - __builtin_clzll(columns))) - (columns & -columns);

    /* Behind the eye, the rows of each step lie in reverse. */
    const int reverse = side ? 0 : ROWS_AT_ONCE - 1;
    const Rows row_bits = {1U << reverse, 1U << (1 ^ reverse), 1U << (2 ^ reverse), 1U << (3 ^ reverse)};
    uint64_t blockers[HALF_ROWS];
    all = (Rows){0};
    FOR_STEPS (step, z, side, steps) {
        Rows rims = WINDOW(ROWS_AT(cast->rims + z), ROWS_AT(cast->rims + next + z), cast->shift);
        ROWS_AT(&blockers[(ptrdiff_t)step * ROWS_AT_ONCE]) = rims &= ROWS_AT(disc + z) & columns;
        all |= (Rows)(rims != 0) & row_bits << step * ROWS_AT_ONCE;
        hidden[step] = (Rows){0};
    }
    for (uint64_t depths = ALL_BITS(all); depths;) {
        int depth = __builtin_ctzll(depths);
        uint64_t row = blockers[depth ^ reverse];
        const uint64_t *shadow = shadow_of(sight, __builtin_ctzll(row) + sight->reach - cast->radius, depth, side);
        FOR_STEPS (step, z, side, steps) hidden[step] |= ROWS_AT(shadow + z);
        blockers[depth ^ reverse] = row &= row - 1;
        depths &= depths - !row;
    }
    FOR_STEPS (step, z, side, steps) {
        Rows found = fresh[step] & ~(hidden[step] >> (sight->reach - cast->radius));
        ROWS_AT(cast->seen + z) |= found << cast->shift;
        ROWS_AT(cast->seen + next + z) |= found >> 1 >> (63 - cast->shift);
    }
}

static inline void cast_from(const Sight *sight, const SightLevel *level, Tile tile, int32_t radius, uint64_t *seen,
                             int steps) {
    ptrdiff_t at = strip_index(sight, tile.x - radius, tile.z);
    Cast cast = {radius, (tile.x - radius) & 63, .open = level->open + at, .rims = level->rims + at};
    cast.seen = seen + at;
    cast_half(sight, &cast, 0, steps);
    cast_half(sight, &cast, 1, steps);
}

static inline void cast_eye(const Sight *sight, Eye eye, uint64_t *seen) {
    enum { TILE_MASK = (1 << EYE_TILE_BITS) - 1 };
    Tile tile = {(int32_t)(eye & TILE_MASK), (int32_t)(eye >> EYE_TILE_BITS & TILE_MASK)};
    int32_t kind = (int32_t)(eye >> 2 * EYE_TILE_BITS);
    int32_t radius = kind & (EYE_ALOFT - 1);
    int32_t height = *grid_at(&sight->eye_levels, tile.x, tile.z);
    const SightLevel *level = kind & EYE_ALOFT ? &sight->sky : &sight->levels[height & (AMONG_BLOCKERS - 1)];
    /* Each call is compiled apart, and the first has its loops unrolled. */
    if (radius < USUAL_STEPS * ROWS_AT_ONCE)
        cast_from(sight, level, tile, radius, seen, USUAL_STEPS);
    else
        cast_from(sight, level, tile, radius, seen, radius / ROWS_AT_ONCE + 1);
    /* A unit in a forest, or among crags, would otherwise not see what is next to it. */
    if (height & AMONG_BLOCKERS) cast_from(sight, &sight->sky, tile, 1, seen, 1);
}

/* A few scattered eyes see most of what all do, and leave little for the casts of the rest. */
static void cast_eyes(const Sight *shared, const Eye *eyes, int32_t count, uint64_t *seen) {
    enum { SCOUT_SPACING = 16 };
    const Sight sight = *shared;
    for (int32_t i = 0; i < count; i += SCOUT_SPACING) cast_eye(&sight, eyes[i], seen);
    for (int32_t scout = 0; scout < count; scout += SCOUT_SPACING)
        for (int32_t i = scout + 1; i < int_min(scout + SCOUT_SPACING, count); i++) cast_eye(&sight, eyes[i], seen);
}
SIMD_VERSIONS(cast_eyes, (const Sight *sight, const Eye *eyes, int32_t count, uint64_t *seen),
              (sight, eyes, count, seen))

void sight_cast(const Sight *sight, const Eye *eyes, int32_t count, int worker) {
    if (count) SIMD_VERSION(sight->machine, cast_eyes)(sight, eyes, count, sight->seen[worker]);
}

KeptSight kept_sight_make(const Sight *sight, Arena *arena, int32_t most_eyes) {
    return (KeptSight){ARENA_ARRAY(arena, Eye, most_eyes), 0, strips_make(sight, arena)};
}

void sight_cast_kept(const Sight *sight, const Eye *eyes, int32_t count, KeptSight *kept) {
    size_t bytes = (size_t)(sight->strip_count * sight->strip_rows) * sizeof *kept->seen;
    if (!count) return;
    /* Eyes that were only added leave what the others saw. */
    bool has_kept = count >= kept->count && !memcmp(eyes, kept->eyes, (size_t)kept->count * sizeof *eyes);
    int32_t first = has_kept ? kept->count : 0;
    if (!has_kept) memset(kept->seen, 0, bytes);
    if (first < count) SIMD_VERSION(sight->machine, cast_eyes)(sight, eyes + first, count - first, kept->seen);
    memcpy(kept->eyes + first, eyes + first, (size_t)(count - first) * sizeof *eyes);
    kept->count = count;
    memcpy(sight->seen[0], kept->seen, bytes);
}

uint64_t sight_collect(const Sight *sight, int32_t x, int32_t z, int32_t count, uint64_t *rows) {
    uint64_t columns = 0;
    for (int worker = 0; worker < EXECUTOR_MAX_WORKERS && sight->seen[worker]; worker++) {
        uint64_t *seen = sight->seen[worker] + strip_index(sight, x, z);
        uint64_t own = 0;
        for (int32_t i = 0; i < count; i++) own |= seen[i];
        if (!own) continue;
        for (int32_t i = 0; i < count; i++) rows[i] = (columns ? rows[i] : 0) | seen[i];
        memset(seen, 0, (size_t)count * sizeof *seen);
        columns |= own;
    }
    return columns;
}
