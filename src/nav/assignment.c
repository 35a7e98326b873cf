/* Assigns formation slots to units, so that the group keeps its arrangement and their paths do not cross. */
#include "nav/formation_slots.h"

#include <string.h>

/* Only groups that a player can follow by eye try every pair. Units of larger groups trade when they touch. */
enum { MAX_TO_POLISH = 100, POLISH_SWEEPS = 6, MIN_FOR_RADIX = 48 };

static const Point AXES[] = {{1024, 0}, {946, 392}, {724, 724}, {392, 946}};

size_t assignment_scratch_bytes(int32_t count) {
    return (size_t)count * (3 * sizeof(uint64_t) + sizeof(Point)) + 1024;
}

/* A stable sort of items by the 16-bit key in their high half. */
static void sort_items(uint64_t *items, uint64_t *spare, int32_t count) {
    if (count < MIN_FOR_RADIX) {
        for (int32_t i = 1; i < count; i++) {
            uint64_t item = items[i];
            int32_t hole = i;
            for (; hole && items[hole - 1] >> 32 > item >> 32; hole--) items[hole] = items[hole - 1];
            items[hole] = item;
        }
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

/* The spread of points along an axis, in squared sixteenths of a tile. */
static int64_t variance_along(Point axis, const Point *points, int32_t count) {
    int32_t stride = count / 128 | 1;
    int64_t sum = 0;
    int64_t squares = 0;
    int64_t samples = 0;
    for (int32_t i = 0; i < count; i += stride, samples++) {
        int64_t along = point_dot(point_sub(points[i], points[0]), axis) >> (2 * FIXED_SHIFT - 4);
        sum += along;
        squares += along * along;
    }
    return samples ? (squares - sum * sum / samples) / samples : 0;
}

static Point longest_axis(const Point *points, int32_t count) {
    Point best = AXES[0];
    int64_t best_variance = -1;
    for (int i = 0; i < 2 * COUNT_OF(AXES); i++) {
        Point axis = i % 2 ? point_right(AXES[i / 2]) : AXES[i / 2];
        int64_t variance = variance_along(axis, points, count);
        if (variance <= best_variance) continue;
        best = axis;
        best_variance = variance;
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

    Point length = longest_axis(places, count);
    Point width = point_right(length);
    int64_t long_side = int_sqrt(variance_along(length, places, count)) + 4;
    int64_t short_side = int_sqrt(variance_along(width, places, count)) + 4;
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
