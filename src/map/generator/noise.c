#include "map/generator/noise.h"

enum { LATTICE_SIDE = 128, LATTICE_MASK = LATTICE_SIDE - 1 };

static int32_t ease(Fixed within) {
    return within * within / FIXED_ONE * (3 * FIXED_ONE - 2 * within) / FIXED_ONE;
}

static int32_t mix(int32_t a, int32_t b, Fixed share) {
    return a * (FIXED_ONE - share) + b * share;
}

/* From -128 to 127, times FIXED_ONE. The lattice repeats. */
static int32_t sample(const Grid *lattice, Point point) {
    Tile cell = tile_at(point);
    int32_t west = cell.x & LATTICE_MASK;
    int32_t east = (cell.x + 1) & LATTICE_MASK;
    const uint8_t *north = grid_at(lattice, 0, cell.z & LATTICE_MASK);
    const uint8_t *south = grid_at(lattice, 0, (cell.z + 1) & LATTICE_MASK);
    Fixed across = ease(point.x & (FIXED_ONE - 1));
    Fixed down = ease(point.z & (FIXED_ONE - 1));
    return mix(mix(north[west], north[east], across), mix(south[west], south[east], across), down) / FIXED_ONE -
           128 * FIXED_ONE;
}

/* Two octaves, each at its own slant, so that no feature lines up with the tiles. */
static int32_t octaves(const Grid *lattice, Point point) {
    Point first = {(4 * point.x + 3 * point.z) / 5, (4 * point.z - 3 * point.x) / 5};
    Point second = {2 * point.x - point.z + 40 * FIXED_ONE, 2 * point.z + point.x};
    return (2 * sample(lattice, first) + sample(lattice, second)) / 3;
}

Grid noise_make(Arena *arena, Random *random, const Symmetry *symmetry, int32_t wavelength) {
    Grid lattice = grid_make(arena, LATTICE_SIDE, LATTICE_SIDE);
    for (int32_t z = 0; z < LATTICE_SIDE; z++)
        for (int32_t x = 0; x < LATTICE_SIDE; x++) *grid_at(&lattice, x, z) = (uint8_t)random_next(random);

    /* A sum over a tile's images is the same for each of them. Its spread grows as the root of their number. */
    int32_t divisor = int_sqrt((int64_t)symmetry->count * FIXED_ONE * FIXED_ONE) * 3 / 4;
    Fixed frequency = 2 * FIXED_ONE / wavelength;
    Grid noise = grid_make(arena, symmetry->centre.x / FIXED_HALF, symmetry->centre.z / FIXED_HALF);
    for (int32_t z = 0; z < noise.depth; z++)
        for (int32_t x = 0; x < noise.width; x++) {
            Point out = point_scale(point_sub(tile_centre((Tile){x, z}), symmetry->centre), frequency);
            int32_t sum = 0;
            for (int image = 0; image < symmetry->count; image++)
                sum += octaves(&lattice, symmetry_turn(symmetry, image, out));
            *grid_at(&noise, x, z) = (uint8_t)int_clamp(128 + sum / divisor, 0, UINT8_MAX);
        }
    return noise;
}
