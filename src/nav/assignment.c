/* Assigns formation slots to units, so that the group keeps its arrangement and their paths do not cross. */
#include "nav/formation_slots.h"

#include "base/limits.h"

#include <string.h>

/* Only groups that a player can follow by eye try every pair. Units of larger groups trade when they touch. */
enum { MAX_TO_POLISH = 100, POLISH_SWEEPS = 6 };
/* A point's index and its strip share a word. */
enum { INDEX_BITS = 20, MAX_STRIPS = 1 << (32 - INDEX_BITS), MAX_BUCKETS = 1 << 15 };
_Static_assert(MAX_UNITS <= 1 << INDEX_BITS, "an index must fit its bits");

static const Point AXES[] = {{1024, 0}, {946, 392}, {724, 724}, {392, 946}};

static int32_t buckets_for(int32_t count) {
    return int_min(4 * count + 64, MAX_BUCKETS);
}

size_t assignment_scratch_bytes(int32_t count) {
    size_t for_one_side = (2 * (size_t)count + 2 * (size_t)buckets_for(count) + MAX_STRIPS) * sizeof(uint32_t);
    return 2 * for_one_side + (size_t)count * sizeof(Point) + 2048;
}

/* Puts points in order: in strips of equal number along `length`, and from side to side within each. */
typedef struct StripSort {
    const Point *points;
    int32_t count, strips;
    Point length;
    uint32_t *order;     /* the result, as indexes; until then, each point's two keys */
    uint32_t *crosswise; /* indexes and strips, from side to side */
    uint32_t *starts[2]; /* of each bucket, along and across */
    uint32_t *strip_starts;
} StripSort;

/* One of the two keys, which count eighths of a tile, or more where a few points lie far apart. */
typedef struct KeyRange {
    uint32_t low, high;
    int shift;
} KeyRange;

static inline uint32_t key_along(Point axis, Point point) {
    return (uint32_t)((point_dot(point, axis) >> (2 * FIXED_SHIFT - 3)) + 32768);
}

static inline void widen(KeyRange *range, uint32_t key) {
    range->low = key < range->low ? key : range->low;
    range->high = key > range->high ? key : range->high;
}

static inline uint32_t bucket_of(KeyRange range, uint32_t key) {
    return (key - range.low) >> range.shift;
}

static void counts_to_starts(uint32_t *counts, uint32_t length) {
    for (uint32_t i = 0, sum = 0; i < length; i++) {
        uint32_t count = counts[i];
        counts[i] = sum;
        sum += count;
    }
}

/* Counting sorts. The one along the length only ranks the points, which gives their strips. */
static void sort_into_strips(void *context, int index, int worker) {
    (void)worker;
    const StripSort sort = ((const StripSort *)context)[index];
    uint32_t *keys = sort.order;
    KeyRange ranges[2] = {{.low = UINT32_MAX}, {.low = UINT32_MAX}};
    for (int32_t i = 0; i < sort.count; i++) {
        uint32_t along = key_along(sort.length, sort.points[i]);
        uint32_t across = key_along(point_right(sort.length), sort.points[i]);
        widen(&ranges[0], along);
        widen(&ranges[1], across);
        keys[i] = across << 16 | along;
    }
    for (int axis = 0; axis < 2; axis++) {
        while (bucket_of(ranges[axis], ranges[axis].high) >= (uint32_t)buckets_for(sort.count)) ranges[axis].shift++;
        memset(sort.starts[axis], 0, (bucket_of(ranges[axis], ranges[axis].high) + 1) * sizeof(uint32_t));
    }
    for (int32_t i = 0; i < sort.count; i++) {
        sort.starts[0][bucket_of(ranges[0], keys[i] & 0xffff)]++;
        sort.starts[1][bucket_of(ranges[1], keys[i] >> 16)]++;
    }
    for (int axis = 0; axis < 2; axis++)
        counts_to_starts(sort.starts[axis], bucket_of(ranges[axis], ranges[axis].high) + 1);

    uint64_t strips_for_a_rank = ((uint64_t)sort.strips << 40) / (uint64_t)sort.count + 1;
    for (int32_t i = 0; i < sort.count; i++) {
        uint32_t strip = (uint32_t)(sort.starts[0][bucket_of(ranges[0], keys[i] & 0xffff)]++ * strips_for_a_rank >> 40);
        sort.crosswise[sort.starts[1][bucket_of(ranges[1], keys[i] >> 16)]++] = strip << INDEX_BITS | (uint32_t)i;
        sort.strip_starts[strip]++;
    }
    counts_to_starts(sort.strip_starts, (uint32_t)sort.strips);
    for (int32_t i = 0; i < sort.count; i++)
        sort.order[sort.strip_starts[sort.crosswise[i] >> INDEX_BITS]++] = sort.crosswise[i] % (1U << INDEX_BITS);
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
static void match_in_strips(Arena *scratch, const Executor *executor, const Point *places, Point *slots,
                            int32_t count) {
    ArenaMark mark = arena_mark(scratch);
    Point *unsorted = memcpy(ARENA_RAW_ARRAY(scratch, Point, count), slots, (size_t)count * sizeof *slots);
    Covariance spread = covariance_of(places, count);
    Point length = longest_axis(spread);
    int64_t long_side = int_sqrt(variance_along(length, spread)) + 4;
    int64_t short_side = int_sqrt(variance_along(point_right(length), spread)) + 4;
    int32_t strips = int_clamp(int_sqrt(count * long_side / short_side), 1, int_min(count, MAX_STRIPS - 1));
    StripSort sorts[2] = {{places, count, strips, .length = length}, {unsorted, count, strips, .length = length}};
    for (StripSort *sort = sorts; sort < sorts + 2; sort++) {
        sort->order = ARENA_RAW_ARRAY(scratch, uint32_t, count);
        sort->crosswise = ARENA_RAW_ARRAY(scratch, uint32_t, count);
        for (int axis = 0; axis < 2; axis++)
            sort->starts[axis] = ARENA_RAW_ARRAY(scratch, uint32_t, buckets_for(count));
        sort->strip_starts = ARENA_ARRAY(scratch, uint32_t, strips);
    }
    executor_run(executor, sort_into_strips, sorts, 2);
    for (int32_t i = 0; i < count; i++) slots[sorts[0].order[i]] = unsorted[sorts[1].order[i]];
    arena_rewind(scratch, mark);
}

void assignment_solve(Arena *scratch, const Executor *executor, const Point *places, Point *slots, int32_t count) {
    if (count > 2) match_in_strips(scratch, executor, places, slots, count);
    if (count <= MAX_TO_POLISH) polish(places, slots, count);
}
