/* The battle behind the menu: a horde from the east breaks on a wall. The menu covers the left of the view. */
#include "maps.h"

#include <math.h>

enum { WALL_X = 66, TOP = 50, BOTTOM = 80, LAYER_WILDS = 3 };

static void emit_colony(Land *land) {
    for (int z = TOP - 5; z < BOTTOM + 5; z++)
        for (int x = WALL_X - 1; x <= WALL_X; x++) land_build(land, 1, "wall", x, z, 1);
    for (int z = TOP + 2; z < BOTTOM - 2; z += 4) {
        land_build(land, 1, z % 3 ? "ballista" : "watchtower", WALL_X - 5, z, 2);
        land_build(land, 1, z % 8 ? "cottage" : "cannon", WALL_X - 8, z + 1, 2);
        land_build(land, 1, z % 3 ? "tent" : "cottage", WALL_X - 18, z, 2);
        EMIT(land, "spawn 1 rifleman %d.5 %d.5 1 3\nspawn 1 flamer %d.5 %d.5\n", WALL_X - 2, z, WALL_X - 2, z + 3);
    }
    land_build(land, 1, "headquarters", WALL_X - 14, 62, 4);
    land_build(land, 1, "workshop", WALL_X - 13, 55, 3);
    land_build(land, 1, "barracks", WALL_X - 13, 70, 3);
    EMIT(land, "spawn 1 strider %d 59\nspawn 1 strider %d 67\norder 0 1 hold\n", WALL_X - 4, WALL_X - 4);
}

static void emit_horde(Land *land) {
    for (int i = 0; i < 1100; i++) {
        const char *type = i % 130 == 0 ? "brute" : i % 31 == 0 ? "bloater" : i % 23 == 0 ? "spitter" : NULL;
        double x = WALL_X + 6 + land_random(land) * (land->side - WALL_X - 9);
        double z = TOP + 1 + land_random(land) * (BOTTOM - TOP - 4);
        EMIT(land, "spawn 0 %s %.1f %.1f%s\n", type ? type : i % 9 ? "shambler" : "runner", x, z, type ? "" : " 2 2");
    }
    for (int z = TOP; z < BOTTOM; z += 6)
        EMIT(land, "order 0 0 attack-move %d %d swarm from %d %d %d %d\n", WALL_X - 10, z + 3, WALL_X, z, land->side,
             z + 6);
}

void menu_battle_emit(Land *land) {
    for (int z = 0; z < land->side; z++)
        for (int x = 0; x < land->side; x++) {
            double outside = fmax(TOP - z, z - BOTTOM);
            double wildness = 0.06 * (outside - 4 * land_noise(land, LAYER_WILDS, x, z, 7));
            land->ground[z][x] = (uint8_t)(wildness > 0 ? FOREST : land_country(land, x, z, -1));
        }
    emit_colony(land);
    emit_horde(land);
}
