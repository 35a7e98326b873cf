#include "match/bench_bases.h"

#include <stdio.h>

static const char RULES[] =
    "[resource ore]\nstart = 1000000\n"
    "[unit vein]\nhealth = 1\nfootprint = 2\nsight = 1\n"
    "holds = 100000 ore\nload = 10\nload_time = 3\ncrew = 3\n"
    "[unit miner]\nmodel = models/worker.glb\n"
    "health = 40\nradius = 0.3\nspeed = 3.25\nsight = 8\ngathers = ore\n"
    "[unit depot]\nhealth = 2500\nfootprint = 4\nsight = 12\naccepts = ore\nabilities = inspire\n"
    "[ability inspire]\ntrigger = pulse\ncooldown = 2\narea = 8\nwhom = friends\n"
    "applies = inspired\n"
    "[modifier inspired]\nlasts = 2.5\narmour = +1\n"
    "[unit barracks]\nhealth = 900\nfootprint = 3\nsight = 8\nmakes = gunner\n"
    "[change unit gunner]\ncost = 50 ore\ntime = 5\n"
    "[change unit heavy]\nabilities = mend\n"
    "[ability mend]\ntrigger = pulse\ncooldown = 2\narea = 3\nwhom = friends\nheal = 2\n";

/* A base stands on a flat plot, which lies somewhere in a square lot. */
enum { PLOT = 11, LOT = 16 };

typedef struct BasePart {
    const char *type;
    Point at; /* from the plot's corner, in half tiles */
    int32_t columns, rows;
} BasePart;

static const BasePart PARTS[] = {
    {"vein", {2, 2}, 1, 1},   {"vein", {8, 2}, 1, 1},       {"vein", {14, 2}, 1, 1}, {"vein", {20, 2}, 1, 1},
    {"depot", {6, 18}, 1, 1}, {"barracks", {19, 19}, 1, 1}, {"miner", {3, 7}, 9, 2},
};

TextFile bench_bases_rules(void) {
    return (TextFile){"bench bases", RULES, sizeof RULES - 1};
}

static bool is_flat_plot(const Terrain *terrain, Tile corner) {
    for (int32_t z = corner.z; z < corner.z + PLOT; z++)
        for (int32_t x = corner.x; x < corner.x + PLOT; x++)
            if (!terrain_is_of(terrain, TERRAIN_DRY, x, z) || *grid_at(&terrain->ramp, x, z) != RAMP_FLAT ||
                *grid_at(&terrain->height, x, z) != *grid_at(&terrain->height, corner.x, corner.z))
                return false;
    return true;
}

static bool find_plot(const Terrain *terrain, Tile lot, Tile *corner) {
    for (corner->z = lot.z; corner->z + PLOT <= lot.z + LOT; corner->z++)
        for (corner->x = lot.x; corner->x + PLOT <= lot.x + LOT; corner->x++)
            if (is_flat_plot(terrain, *corner)) return true;
    return false;
}

static void add_base(Level *level, Tile corner, int player) {
    for (const BasePart *part = PARTS; part < PARTS + COUNT_OF(PARTS); part++) {
        LevelSpawn *spawn = &level->spawns[level->spawn_count++];
        *spawn =
            (LevelSpawn){.player = strcmp(part->type, "vein") ? player : NEUTRAL,
                         .at = {(2 * corner.x + part->at.x) * FIXED_HALF, (2 * corner.z + part->at.z) * FIXED_HALF},
                         .columns = part->columns,
                         .rows = part->rows};
        (void)snprintf(spawn->type, sizeof spawn->type, "%s", part->type);
    }
}

static void order_production(Level *level, Tile corner, int player) {
    const LevelOrder orders[BENCH_BASE_ORDERS] = {{.verb = "repeat", .subject = "yes"},
                                                  {.verb = "make", .subject = "gunner"}};
    for (int i = 0; i < BENCH_BASE_ORDERS; i++) {
        LevelOrder *order = &level->orders[level->order_count++];
        *order = orders[i];
        order->player = player;
        order->placeless = order->boxed = true;
        order->box_low = tile_centre(corner);
        order->box_high = tile_centre((Tile){corner.x + PLOT - 1, corner.z + PLOT - 1});
    }
}

bool bench_bases_add(Level *level, TileBox battle, int32_t count) {
    const Terrain *terrain = &level->terrain;
    for (Tile lot = {0}; lot.z + LOT <= terrain->depth; lot.z += LOT)
        for (lot.x = 0; lot.x + LOT <= terrain->width && count; lot.x += LOT) {
            bool in_battle =
                lot.x < battle.x1 && battle.x0 < lot.x + LOT && lot.z < battle.z1 && battle.z0 < lot.z + LOT;
            Tile corner;
            if (in_battle || !find_plot(terrain, lot, &corner)) continue;
            int player = 2 * lot.x + LOT < terrain->width ? 1 : 2;
            add_base(level, corner, player);
            order_production(level, corner, player);
            count--;
        }
    return !count;
}
