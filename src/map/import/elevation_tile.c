#include "map/import/elevation_tile.h"

/* The reds of the Earth's heights, from 11 km under the sea to 9 km over it. */
enum { TERRAIN_RGB_MOST_RED = 2, TERRARIUM_LEAST_RED = 84, TERRARIUM_MOST_RED = 163 };

typedef int32_t Reading(const uint8_t pixel[4]);

static int32_t code_of(const uint8_t pixel[4]) {
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static int32_t brightness_of(const uint8_t pixel[4]) {
    return 77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2];
}

static bool has_data(const uint8_t pixel[4]) {
    return pixel[3] && code_of(pixel);
}

typedef struct Survey {
    int32_t lowest, highest;
    int64_t roughness; /* the sum of the steps between neighbours, in units of the whole range */
} Survey;

static Survey survey(const uint8_t (*pixels)[4], int32_t width, int32_t count, Reading *read) {
    Survey found = {INT32_MAX, 0, 0};
    for (int32_t i = 0; i < count; i++) {
        if (!has_data(pixels[i])) continue;
        int32_t value = read(pixels[i]);
        found.lowest = int_min(found.lowest, value);
        found.highest = int_max(found.highest, value);
        if (i % width && has_data(pixels[i - 1])) found.roughness += int_abs(value - read(pixels[i - 1]));
        if (i >= width && has_data(pixels[i - width])) found.roughness += int_abs(value - read(pixels[i - width]));
    }
    found.roughness /= int_max(found.highest - found.lowest, 1);
    return found;
}

static bool is_grey(const uint8_t (*pixels)[4], int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (pixels[i][0] != pixels[i][1] || pixels[i][1] != pixels[i][2]) return false;
    return true;
}

/* A dull painted picture may have Terrarium's reds too. But in a coded one green and blue wrap round, which makes its
 * brightness the rougher reading, unless its red is all the same. */
static bool is_coded(const uint8_t (*pixels)[4], int32_t width, int32_t count, Survey codes) {
    int32_t least_red = codes.lowest >> 16;
    int32_t most_red = codes.highest >> 16;
    if (is_grey(pixels, count) || codes.lowest > codes.highest) return false;
    if (most_red <= TERRAIN_RGB_MOST_RED) return true;
    return least_red >= TERRARIUM_LEAST_RED && most_red <= TERRARIUM_MOST_RED &&
           (least_red == most_red || 3 * codes.roughness <= 2 * survey(pixels, width, count, brightness_of).roughness);
}

bool elevation_tile_decode(Arena *arena, const uint8_t (*pixels)[4], int32_t width, int32_t depth, Heightmap *heights) {
    int32_t count = width * depth;
    Survey codes = survey(pixels, width, count, code_of);
    if (!is_coded(pixels, width, count, codes)) return false;
    uint16_t *samples = ARENA_ARRAY(arena, uint16_t, count);
    int64_t range = int_max(codes.highest - codes.lowest, 1);
    for (int32_t i = 0; i < count; i++)
        if (has_data(pixels[i]))
            samples[i] = (uint16_t)((int64_t)(code_of(pixels[i]) - codes.lowest) * UINT16_MAX / range);
    *heights = (Heightmap){samples, width, depth};
    return true;
}
