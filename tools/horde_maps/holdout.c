/* Holdout: a valley inside a ring of woods, crags and water, which four passes lead out of. */
#include "maps.h"

#include <math.h>

enum { RING = 31, LAYER_WILDS = 3, LAYER_ROADS };

typedef struct Pass {
    const char *name;
    int x, z;   /* the way out of the valley */
    int offset; /* of its middle from the map's axis */
    int width;
} Pass;

static const Pass PASSES[] = {
    {"north", 0, -1, -5, 10}, {"east", 1, 0, -4, 16}, {"south", 0, 1, 6, 14}, {"west", -1, 0, 3, 12}};
enum { PASS_COUNT = sizeof PASSES / sizeof *PASSES };

/* Where a pass's road is across the map, `along` tiles out. It runs straight through the ring. */
static double road_offset(const Land *land, const Pass *pass, double along) {
    double freedom = fmin(fmax(along - RING - 8, 0) / 25, 1);
    double bend = land_noise(land, LAYER_ROADS, along, 50.0 * (double)(pass - PASSES), 30) - 0.5;
    return pass->offset * fmin(along / (RING - 8), 1) + 36 * freedom * bend;
}

static Ground ground_at(const Land *land, int x, int z) {
    double distance = land_distance_from_centre(land, x + 0.5, z + 0.5);
    double noise = land_noise(land, LAYER_WILDS, x, z, 15);
    double wildness = noise - 0.63 - fmax(RING - distance, 0) * 0.05;
    wildness = fmax(wildness, 0.04 * (1.2 + 7 * noise - fabs(distance - RING - 1)));
    for (const Pass *pass = PASSES; pass < PASSES + PASS_COUNT; pass++) {
        double right = x + 0.5 - land->side / 2.0;
        double down = z + 0.5 - land->side / 2.0;
        double along = right * pass->x + down * pass->z;
        if (along < 0) continue;
        double aside = fabs((pass->x ? down : right) - road_offset(land, pass, along));
        if (aside < 1.3) return DIRT;
        double flare = fmin(fmax(fabs(along - RING) - 2, 0), 5) * noise;
        wildness = fmin(wildness, 0.05 * (aside - pass->width / 2.0 - flare));
    }
    return land_country(land, x, z, wildness);
}

/* Waves enter at the region with the pass's name. The region NAME-pass is the row of tiles that closes it. */
static void emit_pass(Land *land, const Pass *pass) {
    int centre = land->side / 2;
    int edge = centre - 8;
    int bend = (int)road_offset(land, pass, edge);
    int x = centre + (pass->x ? pass->x * edge : bend);
    int z = centre + (pass->z ? pass->z * edge : bend);
    EMIT(land, "region %s %d %d %d %d\n", pass->name, x - 4, z - 4, x + 4, z + 4);
    int line = centre + (pass->x + pass->z) * RING;
    int first = centre + pass->offset - pass->width / 2;
    if (pass->x)
        EMIT(land, "region %s-pass %d %d %d %d\n", pass->name, line, first, line + 1, first + pass->width);
    else
        EMIT(land, "region %s-pass %d %d %d %d\n", pass->name, first, line, first + pass->width, line + 1);
}

/* Picks a place between two distances from the centre, with open ground round it. */
static void find_clearing(Land *land, double nearest, double farthest, int *x, int *z) {
    for (;;) {
        *x = (int)(land_random(land) * land->side);
        *z = (int)(land_random(land) * land->side);
        double distance = land_distance_from_centre(land, *x, *z);
        if (distance > nearest && distance < farthest && land_is_free(land, *x - 4, *z - 4, 8)) return;
    }
}

static void emit_deposits_and_nests(Land *land) {
    static const int TIMBER[][2] = {{-8, -8}, {-18, -13}, {19, 11}, {-7, 20}, {8, -21}};
    static const int IRON[][2] = {{15, -14}, {-16, 14}};
    int centre = land->side / 2;
    for (int i = 0; i < 5; i++) land_deposits(land, "timber-stand", centre + TIMBER[i][0], centre + TIMBER[i][1], 4);
    for (int i = 0; i < 2; i++) land_deposits(land, "iron-seam", centre + IRON[i][0], centre + IRON[i][1], 3);
    int x;
    int z;
    for (int i = 0; i < 18; i++) {
        find_clearing(land, RING + 8, RING + 34, &x, &z);
        land_deposits(land, i % 2 ? "timber-stand" : "iron-seam", x, z, 4);
    }
    for (int i = 0; i < 8; i++) {
        find_clearing(land, RING + 28, RING + 70, &x, &z);
        land_build(land, 0, "nest", x - 2, z - 2, 4);
    }
}

void holdout_emit(Land *land) {
    static const int CAMPS[][2] = {{15, 3}, {0, 14}, {-15, -1}};
    int centre = land->side / 2;
    for (int z = 0; z < land->side; z++)
        for (int x = 0; x < land->side; x++) land->ground[z][x] = (uint8_t)ground_at(land, x, z);
    land_close_pockets(land);

    EMIT(land, "title Holdout\nabout Found a colony in a valley with four passes, and hold it for thirty days against "
               "ever larger waves. For one to four players.\nscript holdout.lua\noption difficulty normal ask\n");
    EMIT(land, "start 1 %d %d\nregion colony %d %d %d %d\n", centre, centre, centre - RING, centre - RING,
         centre + RING, centre + RING);
    for (int i = 0; i < 3; i++) {
        int x = centre + CAMPS[i][0];
        int z = centre + CAMPS[i][1];
        land_emit_ally(land, i + 2, x, z);
    }
    for (int i = 0; i < PASS_COUNT; i++) emit_pass(land, &PASSES[i]);
    emit_deposits_and_nests(land);
    crowds_scatter(land, (Crowds){"shambler", 16, 24, RING, 1});
    crowds_scatter(land, (Crowds){"shambler", 260, RING + 7, 56, 1});
    crowds_scatter(land, (Crowds){"shambler", 4400, 54, 200, 2});
    crowds_scatter(land, (Crowds){"runner", 400, 62, 200, 1});
    crowds_scatter(land, (Crowds){"spitter", 70, 72, 200, 1});
    crowds_scatter(land, (Crowds){"bloater", 70, 68, 200, 1});
    crowds_scatter(land, (Crowds){"brute", 8, 90, 200, 1});
}
