/* The ground of a level: noise, kinds of country, and what stands on it. */
#include "maps.h"

#include <math.h>
#include <string.h>

enum { LAYER_KIND = 1, LAYER_SOIL };

static double hashed(uint32_t a, uint32_t b, uint32_t c) {
    uint32_t bits = a * 0x9E3779B1U ^ b * 0x85EBCA77U ^ c * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return (bits ^ bits >> 16) / 4294967296.0;
}

double land_random(Land *land) {
    return hashed(land->seed, land->dice++, 0);
}

static double blend(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

static double value_noise(uint32_t seed, double x, double z) {
    uint32_t column = (uint32_t)x;
    uint32_t row = (uint32_t)z;
    return blend(blend(hashed(seed, column, row), hashed(seed, column + 1, row), x - column),
                 blend(hashed(seed, column, row + 1), hashed(seed, column + 1, row + 1), x - column), z - row);
}

double land_noise(const Land *land, int layer, double x, double z, double size) {
    uint32_t seed = land->seed * 1000 + (uint32_t)layer * 2;
    return 0.72 * value_noise(seed, x / size, z / size) + 0.28 * value_noise(seed + 1, 2.7 * x / size, 2.7 * z / size);
}

double land_distance_from_centre(const Land *land, double x, double z) {
    double across = x - land->side / 2.0;
    double down = z - land->side / 2.0;
    return sqrt(across * across + down * down);
}

Ground land_country(const Land *land, int x, int z, double wildness) {
    double kind = land_noise(land, LAYER_KIND, x, z, 34);
    bool is_wet = kind < 0.33;
    if (wildness > 0) return is_wet ? LAKE : kind < 0.62 ? FOREST : wildness > 0.07 ? MESA : CRAG;
    if (is_wet && wildness > -0.04) return SAND;
    return land_noise(land, LAYER_SOIL, x, z, 11) > 0.72 ? DIRT : GRASS;
}

static bool is_open(const Land *land, int x, int z) {
    return x >= 0 && z >= 0 && x < land->side && z < land->side && land->ground[z][x] < FOREST;
}

bool land_is_free(const Land *land, int x, int z, int side) {
    for (int row = z; row < z + side; row++)
        for (int column = x; column < x + side; column++)
            if (!is_open(land, column, row) || land->taken[row][column]) return false;
    return true;
}

void land_close_pockets(Land *land) {
    static const int STEPS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static bool reached[MAX_SIDE][MAX_SIDE];
    static int queue[MAX_SIDE * MAX_SIDE + 1];
    memset(reached, 0, sizeof reached);
    int count = 0;
    queue[count++] = land->side / 2 * (MAX_SIDE + 1);
    for (int next = 0; next < count; next++)
        for (int step = 0; step < 4; step++) {
            int x = queue[next] % MAX_SIDE + STEPS[step][0];
            int z = queue[next] / MAX_SIDE + STEPS[step][1];
            if (!is_open(land, x, z) || reached[z][x]) continue;
            reached[z][x] = true;
            queue[count++] = z * MAX_SIDE + x;
        }
    for (int z = 0; z < land->side; z++)
        for (int x = 0; x < land->side; x++)
            if (is_open(land, x, z) && !reached[z][x]) land->ground[z][x] = FOREST;
}

/* `letters` has one for each Ground. */
static void emit_grid(const Land *land, const char *name, const char *letters) {
    EMIT(land, "%s\n", name);
    for (int z = 0; z < land->side; z++) {
        for (int x = 0; x < land->side; x++) EMIT(land, "%c", letters[land->ground[z][x]]);
        EMIT(land, "\n");
    }
}

void land_emit_grids(const Land *land) {
    emit_grid(land, "blocked", "...XXXX");
    emit_grid(land, "height", "0000010");
    emit_grid(land, "material", "gdsgrrw");
}

bool land_build(Land *land, int player, const char *type, int x, int z, int side) {
    if (!land_is_free(land, x, z, side)) return false;
    for (int row = z; row < z + side; row++)
        for (int column = x; column < x + side; column++) land->taken[row][column] = true;
    EMIT(land, "spawn %d %s %g %g\n", player, type, x + side / 2.0, z + side / 2.0);
    return true;
}

void land_deposits(Land *land, const char *type, int x, int z, int count) {
    enum { TRIES = 80 };
    for (int attempt = 0; attempt < TRIES && count > 0; attempt++) {
        double spread = 4 + attempt / 6.0;
        int column = x + (int)floor((land_random(land) - 0.5) * spread);
        int row = z + (int)floor((land_random(land) - 0.5) * spread);
        /* A free tile all round keeps each one in reach. */
        if (land_is_free(land, column - 1, row - 1, 4)) count -= land_build(land, 0, type, column, row, 2);
    }
}

void land_emit_ally(const Land *land, int player, int x, int z) {
    EMIT(land, "player %d optional\nteam %d 1\nstart %d %d %d\n", player, player, player, x, z);
}
