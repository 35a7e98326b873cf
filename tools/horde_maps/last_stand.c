/* Last stand: a walled town on a plain that over a hundred thousand infected cover. */
#include "maps.h"

#include <math.h>
#include <stdlib.h>

enum { CENTRE = MAX_SIDE / 2, HALF = 26, CLEARED = 54, LAYER_WILDS = 3 };

/* A side of the town, as the way out through it. */
typedef struct Side {
    const char *name;
    int x, z;
} Side;

static const Side SIDES[] = {{"north", 0, -1}, {"east", 1, 0}, {"south", 0, 1}, {"west", -1, 0}};

static Ground ground_at(const Land *land, int x, int z) {
    int across = abs(x - CENTRE);
    int down = abs(z - CENTRE);
    int from_road = across < down ? across : down;
    if (from_road <= 1 || (across <= HALF && down <= HALF && across + down - from_road >= HALF - 9)) return DIRT;
    double near_town = fmax(CLEARED - land_distance_from_centre(land, x, z), 0);
    double wildness = land_noise(land, LAYER_WILDS, x, z, 24) - 0.71 - 0.03 * near_town;
    return land_country(land, x, z, fmin(wildness, 0.03 * (from_road - 9)));
}

/* The x and z of the tile that is `out` tiles toward a side, and `along` it. */
static int side_x(const Side *side, int out, int along) {
    return CENTRE + side->x * out - side->z * along;
}

static int side_z(const Side *side, int out, int along) {
    return CENTRE + side->z * out + side->x * along;
}

/* Places a building that reaches inward from `out`, and onward from `along`. */
static void build(Land *land, const Side *side, int player, const char *type, int out, int along, int size) {
    int x = (side_x(side, out, along) + side_x(side, out - size + 1, along + size - 1) - size + 1) / 2;
    int z = (side_z(side, out, along) + side_z(side, out - size + 1, along + size - 1) - size + 1) / 2;
    land_build(land, player, type, x, z, size);
}

static void post(Land *land, const Side *side, const char *type, int out, int along) {
    EMIT(land, "spawn 1 %s %d.5 %d.5\n", type, side_x(side, out, along), side_z(side, out, along));
}

static void emit_defences(Land *land, const Side *side) {
    for (int out = HALF - 1; out <= HALF; out++) {
        EMIT(land, "spawn 1 gate %d.5 %d.5%s\n", side_x(side, out, 0), side_z(side, out, 0), side->x ? " turned" : "");
        for (int along = -out; along < out; along++)
            if (abs(along) > 1) build(land, side, 1, "wall", out, along, 1);
    }
    for (int along = -22; along < 20; along += 4)
        if (along != -2) build(land, side, 1, along % 3 ? "ballista" : "watchtower", HALF - 4, along, 2);
    for (int along = -17; along < 16; along += 5)
        if (along != -2) build(land, side, 1, "cannon", HALF - 7, along, 2);
    for (int along = -22; along <= 22; along += 2) post(land, side, along % 8 ? "rifleman" : "flamer", HALF - 2, along);
    for (int along = -15; along <= 15; along += 6) post(land, side, "sharpshooter", HALF - 6, along);
    for (int along = -12; along <= 12; along += 12) post(land, side, "medic", HALF - 3, along);
    post(land, side, "strider", HALF - 7, 0);
}

static void emit_quarter(Land *land, const Side *side) {
    static const char *const WORKS[] = {"barracks", "workshop", "barracks", "barracks"};
    int number = (int)(side - SIDES);
    for (int along = 3; along <= 9; along += 3)
        for (int out = 12; out <= 15; out += 3) build(land, side, 1, "cottage", out, along, 2);
    build(land, side, 1, WORKS[number], 7, 5, 3);
    build(land, side, 1, number % 2 ? "foundry" : "sawmill", 10, -6, 2);
    for (int along = -12; along <= -6; along += 3)
        build(land, side, 0, number % 2 ? "iron-seam" : "timber-stand", 15, along, 2);
    for (int along = -9; along <= -7; along++) post(land, side, "colonist", 11, along);
}

/* The regions are as in Holdout, and front-N and homes-N are what player N takes over. */
static void emit_regions(Land *land, const Side *side) {
    int x = side_x(side, CENTRE - 10, 0);
    int z = side_z(side, CENTRE - 10, 0);
    EMIT(land, "region %s %d %d %d %d\n", side->name, x - 4, z - 4, x + 4, z + 4);
    int x0 = CENTRE + (side->x ? side->x * HALF : -HALF);
    int z0 = CENTRE + (side->z ? side->z * HALF : -HALF);
    EMIT(land, "region %s-pass %d %d %d %d\n", side->name, x0, z0, x0 + (side->x ? 1 : 2 * HALF + 1),
         z0 + (side->z ? 1 : 2 * HALF + 1));
    int player = 1 + (int)(side - SIDES);
    EMIT(land, "region front-%d %d %d %d %d\n", player, side_x(side, HALF - 9, -HALF + 4),
         side_z(side, HALF - 9, -HALF + 4), side_x(side, HALF, HALF - 4), side_z(side, HALF, HALF - 4));
    if (player == 1) return;
    EMIT(land, "region homes-%d %d %d %d %d\n", player, side_x(side, 10, 2), side_z(side, 10, 2), side_x(side, 16, 12),
         side_z(side, 16, 12));
    x = side_x(side, 8, 0);
    z = side_z(side, 8, 0);
    land_emit_ally(land, player, x, z);
}

void last_stand_emit(Land *land) {
    for (int z = 0; z < land->side; z++)
        for (int x = 0; x < land->side; x++) land->ground[z][x] = (uint8_t)ground_at(land, x, z);
    land_close_pockets(land);

    EMIT(land, "title Last stand\nabout The last walled town, and over a hundred thousand infected round it. Hold for "
               "fifteen days. For one to four players.\nscript last-stand.lua\noption difficulty normal ask\n");
    EMIT(land, "start 1 %d %d\nregion colony %d %d %d %d\n", CENTRE, CENTRE, CENTRE - HALF, CENTRE - HALF,
         CENTRE + HALF + 1, CENTRE + HALF + 1);
    for (const Side *side = SIDES; side < SIDES + 4; side++) {
        emit_regions(land, side);
        emit_defences(land, side);
        emit_quarter(land, side);
    }
    crowds_scatter(land, (Crowds){"shambler", 97000, CLEARED, MAX_SIDE, 5});
    crowds_scatter(land, (Crowds){"runner", 4000, CLEARED + 10, MAX_SIDE, 3});
    crowds_scatter(land, (Crowds){"spitter", 500, CLEARED + 20, MAX_SIDE, 1});
    crowds_scatter(land, (Crowds){"bloater", 400, CLEARED + 20, MAX_SIDE, 1});
    crowds_scatter(land, (Crowds){"brute", 60, CLEARED + 50, MAX_SIDE, 1});
}
