#include "map/generator/brush.h"

#include <string.h>

Grid distances_make(Arena *arena, int32_t width, int32_t depth) {
    Grid distances = grid_make(arena, width, depth);
    grid_fill(&distances, (TileBox){0, 0, width, depth}, UINT8_MAX);
    return distances;
}

TileBox brush_box(const Grid *grid, Point centre, Fixed reach) {
    Tile tile = tile_at(centre);
    return grid_clip(grid, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, reach / FIXED_ONE + 1);
}

static Fixed distance_to_line(Point point, Point from, Point to, Fixed length) {
    Point along = point_sub(to, from);
    if (!length || point_dot(point_sub(point, from), along) <= 0) return point_distance(point, from);
    if (point_dot(point_sub(point, to), along) >= 0) return point_distance(point, to);
    return int_abs((Fixed)(point_cross(point_sub(point, from), along) / length));
}

static void stroke_once(const Grid *distances, const BrushStroke *stroke, Point from, Point to) {
    Fixed length = point_distance(from, to);
    Fixed farthest = stroke->radius + stroke->reach;
    Point middle = {(from.x + to.x) / 2, (from.z + to.z) / 2};
    Fixed slack = length / 2 + stroke->radius + int_abs(stroke->wobble) + FIXED_ONE;
    TileBox box = brush_box(distances, middle, length / 2 + farthest);
    EACH_TILE_IN (box, x, z) {
        /* Most tiles have something nearer already, which takes no square root to see. */
        if (!point_within(tile_centre((Tile){x, z}), middle, distance_at(distances, x, z) + slack)) continue;
        Fixed distance = distance_to_line(tile_centre((Tile){x, z}), from, to, length);
        if (distance > farthest) continue;
        if (stroke->noise) distance += noise_at(stroke->noise, x, z, stroke->wobble);
        int32_t value = int_max((distance - stroke->radius + DISTANCE_ZERO * DISTANCE_STEP) / DISTANCE_STEP, 0);
        if (value >= *grid_at(distances, x, z)) continue;
        *grid_at(distances, x, z) = (uint8_t)value;
        if (stroke->labels) *grid_at(stroke->labels, x, z) = stroke->label;
    }
}

void brush_stroke(const Symmetry *symmetry, const Grid *distances, BrushStroke stroke) {
    for (int image = 0; image < symmetry->count; image++)
        stroke_once(distances, &stroke, symmetry_image(symmetry, image, stroke.from),
                    symmetry_image(symmetry, image, stroke.to));
}

static Point between(Point a, Point b, Fixed share) {
    return point_add(a, point_scale(point_sub(b, a), share));
}

void brush_curve(const Symmetry *symmetry, const Grid *distances, const Point *points, int count, BrushStroke stroke) {
    enum { PIECES = 4 };
    stroke.from = stroke.to = points[0];
    for (int bend = 1; bend < count - 1; bend++) {
        Point in = stroke.to;
        Point out = between(points[bend], points[bend + 1], bend == count - 2 ? FIXED_ONE : FIXED_HALF);
        for (int piece = 1; piece <= PIECES; piece++) {
            Fixed share = piece * FIXED_ONE / PIECES;
            stroke.from = stroke.to;
            stroke.to = between(between(in, points[bend], share), between(points[bend], out, share), share);
            brush_stroke(symmetry, distances, stroke);
        }
    }
}

/* The commonest value in the 5 × 5 tiles around, without their corners. A tie keeps the tile's own value, or else gives
 * the lowest. */
static uint8_t commonest(const Grid *grid, int32_t x, int32_t z) {
    int counts[SMOOTH_MAX_VALUES] = {0};
    for (int32_t down = -2; down <= 2; down++) {
        const uint8_t *row = grid_at(grid, 0, int_clamp(z + down, 0, grid->depth - 1));
        int32_t reach = int_abs(down) == 2 ? 1 : 2;
        for (int32_t across = -reach; across <= reach; across++)
            counts[row[int_clamp(x + across, 0, grid->width - 1)]]++;
    }
    uint8_t best = *grid_at(grid, x, z);
    for (int value = 0; value < SMOOTH_MAX_VALUES; value++)
        if (counts[value] > counts[best]) best = (uint8_t)value;
    return best;
}

/* Whether the 13 nearest tiles agree, which settles the vote. */
static bool is_settled(const Grid *grid, int32_t x, int32_t z) {
    if (x < 2 || z < 2 || x >= grid->width - 2 || z >= grid->depth - 2) return false;
    const uint8_t *above = grid_at(grid, x, z - 1);
    const uint8_t *row = grid_at(grid, x, z);
    const uint8_t *below = grid_at(grid, x, z + 1);
    return !memcmp(row - 2, row - 1, 4) && !memcmp(above - 1, row - 1, 3) && !memcmp(below - 1, row - 1, 3) &&
           *grid_at(grid, x, z - 2) == *row && *grid_at(grid, x, z + 2) == *row;
}

void brush_smooth(Arena *arena, const Grid *grid, const Grid *locked, int passes) {
    ArenaMark mark = arena_mark(arena);
    Grid before = grid_make(arena, grid->width, grid->depth);
    for (int pass = 0; pass < passes; pass++) {
        grid_copy(&before, grid);
        EACH_TILE (grid, x, z)
            if (!is_settled(&before, x, z) && !(locked && *grid_at(locked, x, z)))
                *grid_at(grid, x, z) = commonest(&before, x, z);
    }
    arena_rewind(arena, mark);
}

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
