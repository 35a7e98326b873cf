/* Assigns formation slots to units, so that the group keeps its arrangement and their paths do not cross. */
#include "nav/formation_slots.h"

#include <string.h>

/* Only groups that a player can follow by eye try every pair. Units of larger groups trade when they touch. */
enum { MAX_TO_POLISH = 100, POLISH_SWEEPS = 6, MIN_FOR_RADIX = 48 };

static const Point AXES[] = {{1024, 0}, {946, 392}, {724, 724}, {392, 946}};

size_t assignment_scratch_bytes(int32_t count) {
    return (size_t)count * (3 * sizeof(uint64_t) + sizeof(Point)) + 1024;
}

/* Finds each item's place by counting the lesser ones, which vectorizes and has no branch to mispredict. */
static void sort_few_items(uint64_t *items, uint64_t *spare, int32_t count) {
    enum { BLOCK = 4 };
    int32_t keys[MIN_FOR_RADIX];
    int32_t blocks = (count + BLOCK - 1) / BLOCK;
    for (int32_t i = 0; i < count; i++) keys[i] = (int32_t)((spare[i] = items[i]) >> 32) * MIN_FOR_RADIX + i;
    for (int32_t i = count; i < blocks * BLOCK; i++) keys[i] = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        int32_t lesser[BLOCK] = {0};
        for (int32_t block = 0; block < blocks; block++)
            for (int lane = 0; lane < BLOCK; lane++) lesser[lane] += keys[block * BLOCK + lane] < keys[i];
        items[lesser[0] + lesser[1] + lesser[2] + lesser[3]] = spare[i];
    }
}

/* A stable sort of items by the 16-bit key in their high half. */
static void sort_items(uint64_t *items, uint64_t *spare, int32_t count) {
    if (count < MIN_FOR_RADIX) {
        sort_few_items(items, spare, count);
        return;
    }
    int32_t starts[2][257] = {0};
    for (int32_t i = 0; i < count; i++) {
        starts[0][(items[i] >> 32 & 255) + 1]++;
        starts[1][(items[i] >> 40 & 255) + 1]++;
    }
    for (int digit = 1; digit < 256; digit++) {
        starts[0][digit] += starts[0][digit - 1];
        starts[1][digit] += starts[1][digit - 1];
    }
    for (int32_t i = 0; i < count; i++) spare[starts[0][items[i] >> 32 & 255]++] = items[i];
    for (int32_t i = 0; i < count; i++) items[starts[1][spare[i] >> 40 & 255]++] = spare[i];
}

/* Sorts items, whose low halves index `points`, along a unit vector, to an eighth of a tile. */
static void sort_along(Point axis, const Point *points, uint64_t *items, uint64_t *spare, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        uint32_t index = (uint32_t)items[i];
        items[i] = (uint64_t)((point_dot(points[index], axis) >> (2 * FIXED_SHIFT - 3)) + 32768) << 32 | index;
    }
    sort_items(items, spare, count);
}

/* The covariance of a sample of points, in squared sixteenths of a tile. */
typedef struct Covariance {
    int64_t xx, xz, zz;
} Covariance;

static Covariance covariance_of(const Point *points, int32_t count) {
    int32_t stride = count / 128 | 1;
    Covariance sums = {0};
    int64_t sum_x = 0;
    int64_t sum_z = 0;
    int64_t samples = 0;
    for (int32_t i = 0; i < count; i += stride, samples++) {
        int64_t x = (points[i].x - points[0].x) >> (FIXED_SHIFT - 4);
        int64_t z = (points[i].z - points[0].z) >> (FIXED_SHIFT - 4);
        sums = (Covariance){sums.xx + x * x, sums.xz + x * z, sums.zz + z * z};
        sum_x += x;
        sum_z += z;
    }
    if (!samples) return sums;
    return (Covariance){(sums.xx - sum_x * sum_x / samples) / samples, (sums.xz - sum_x * sum_z / samples) / samples,
                        (sums.zz - sum_z * sum_z / samples) / samples};
}

static int64_t variance_along(Point axis, Covariance spread) {
    int64_t variance = spread.xx * axis.x * axis.x + 2 * spread.xz * axis.x * axis.z + spread.zz * axis.z * axis.z;
    return variance > 0 ? variance >> 2 * FIXED_SHIFT : 0;
}

static Point longest_axis(Covariance spread) {
    Point best = AXES[0];
    for (int i = 1; i < 2 * COUNT_OF(AXES); i++) {
        Point axis = i % 2 ? point_right(AXES[i / 2]) : AXES[i / 2];
        if (variance_along(axis, spread) > variance_along(best, spread)) best = axis;
    }
    return best;
}

static void polish(const Point *places, Point *slots, int32_t count) {
    bool traded = true;
    for (int sweep = 0; sweep < POLISH_SWEEPS && traded; sweep++) {
        traded = false;
        for (int32_t a = 0; a < count; a++)
            for (int32_t b = a + 1; b < count; b++) {
                if (assignment_trade_gain(places[a], slots[a], places[b], slots[b]) <= 0) continue;
                Point slot = slots[a];
                slots[a] = slots[b];
                slots[b] = slot;
                traded = true;
            }
    }
}

/* Units and slots are cut into strips of equal number across the group's length, and matched in order within each.
 * The strips are as many as leaves each about one unit or slot thick. */
void assignment_solve(Arena *scratch, const Point *places, Point *slots, int32_t count) {
    ArenaMark mark = arena_mark(scratch);
    uint64_t *units = ARENA_RAW_ARRAY(scratch, uint64_t, count);
    uint64_t *spots = ARENA_RAW_ARRAY(scratch, uint64_t, count);
    uint64_t *spare = ARENA_RAW_ARRAY(scratch, uint64_t, count);
    Point *unsorted = memcpy(ARENA_RAW_ARRAY(scratch, Point, count), slots, (size_t)count * sizeof *slots);
    for (int32_t i = 0; i < count; i++) units[i] = spots[i] = (uint64_t)i;

    Covariance spread = covariance_of(places, count);
    Point length = longest_axis(spread);
    Point width = point_right(length);
    int64_t long_side = int_sqrt(variance_along(length, spread)) + 4;
    int64_t short_side = int_sqrt(variance_along(width, spread)) + 4;
    int32_t strips = int_clamp(int_sqrt(count * long_side / short_side), 1, count);
    sort_along(length, places, units, spare, count);
    sort_along(length, unsorted, spots, spare, count);
    for (int32_t strip = 0, first = 0; strip < strips; strip++) {
        int32_t size = (count - first) / (strips - strip);
        sort_along(width, places, units + first, spare, size);
        sort_along(width, unsorted, spots + first, spare, size);
        first += size;
    }
    for (int32_t i = 0; i < count; i++) slots[(uint32_t)units[i]] = unsorted[(uint32_t)spots[i]];
    arena_rewind(scratch, mark);
    if (count <= MAX_TO_POLISH) polish(places, slots, count);
}
