#include "match/bench_scene.h"

#include "base/random.h"
#include "match/bench_bases.h"

#include <stdio.h>

static const char RULES[] = "[unit gunner]\nmodel = models/trooper.glb\n"
                            "health = 120\nradius = 0.375\nspeed = 3\nsight = 9\nweapon = gun\n"
                            "[weapon gun]\n"
                            "damage = 6\nrange = 5\nreload = 1\nprojectile_speed = 24\n"
                            "[unit fighter]\nmodel = models/brawler.glb\n"
                            "health = 200\narmour = 1\nradius = 0.375\nspeed = 4\nsight = 8\nweapon = fist\n"
                            "[weapon fist]\n"
                            "damage = 12\nrange = 0.15\nreload = 0.8\n"
                            "[unit heavy]\nmodel = models/tank.glb\n"
                            "health = 600\narmour = 2\nradius = 0.75\nspeed = 2\nsight = 10\nweapon = shell\n"
                            "[weapon shell]\n"
                            "damage = 20\nrange = 7\nreload = 2.5\nprojectile_speed = 14\nsplash = 0.75\n";

/* Health and damage are shared out, so that the battle lasts about as long. */
static const char MECHANICS[] =
    "[pool shields]\nrate = 2\ndelay = 3\nabsorbs = 100%\n"
    "[modifier dazed]\nlasts = 2\nspeed = -10%\narmour = -1\n"
    "[change unit gunner]\nhealth = 80\npools = 40 shields\nweapon += dart\n"
    "[change unit fighter]\nhealth = 140\npools = 60 shields\nweapon += dart\n"
    "[change unit heavy]\nhealth = 400\npools = 200 shields\nweapon += gun\n"
    "[change weapon gun]\ndamage = 4\napplies = dazed\n"
    "[change weapon fist]\ndamage = 9\napplies = dazed\n"
    "[change weapon shell]\ndamage = 16\napplies = dazed\n"
    "[weapon dart]\ndamage = 2\nrange = 3\nreload = 1.5\nprojectile_speed = 20\napplies = dazed\n";

/* Units stand in blocks of 2 × 2 tiles: one heavy, or four of the others. A band is cut into companies, each of which
 * gets its own order. */
enum { BLOCK = 2, DEEPEST_BAND = 16, COMPANY_WIDTH = 48, BANDS_TO_CROSS = 3, FEATURE_SPACING = 32, MAP_MARGIN = 16 };
enum { SQUAD_WIDTH = 4, SQUAD_DEPTH = 4, UNITS_FOR_A_BASE = 8 * BENCH_BASE_UNITS };

typedef struct Deployment {
    Level *level;
    BenchScene scene;
    TileBox ground;
    int32_t band_depth, band_pitch;
    Random random;
    int32_t units_left;
} Deployment;

Terrain bench_terrain(Arena *arena, int32_t side, uint64_t seed) {
    Terrain terrain = terrain_make(arena, side, side);
    Random random = random_seeded(seed);
    for (int32_t z = 0; z < side; z += FEATURE_SPACING)
        for (int32_t x = 0; x < side; x += FEATURE_SPACING) {
            Tile at = {x + 2 + random_below(&random, 10), z + 2 + random_below(&random, 10)};
            grid_fill(&terrain.height, (TileBox){at.x, at.z, at.x + 12, at.z + 10}, 1);
            grid_fill(&terrain.ramp, (TileBox){at.x + 3, at.z - 1, at.x + 9, at.z}, RAMP_SOUTH);
            grid_fill(&terrain.ramp, (TileBox){at.x + 3, at.z + 10, at.x + 9, at.z + 11}, RAMP_NORTH);
            Tile rock = {x + 26 + random_below(&random, 3), z + random_below(&random, 28)};
            grid_fill(&terrain.blocked, (TileBox){rock.x, rock.z, rock.x + 3, rock.z + 3}, 1);
        }
    return terrain;
}

static Terrain wooded_terrain(Arena *arena, int32_t field_side, const BenchSceneDesc *desc) {
    int32_t side = int_sqrt((int64_t)field_side * field_side + 2LL * desc->units);
    int32_t belt = (side - field_side + 1) / 2;
    Terrain terrain = bench_terrain(arena, side, desc->seed);
    const TileBox belts[] = {
        {0, 0, side, belt}, {0, side - belt, side, side}, {0, 0, belt, side}, {side - belt, 0, side, side}};
    for (int i = 0; i < COUNT_OF(belts); i++) grid_fill(&terrain.blocked, belts[i], 1);
    return terrain;
}

static bool is_open_block(const Terrain *terrain, int32_t x, int32_t z) {
    return terrain_connects(terrain, x, z, SIDE_EAST) && terrain_connects(terrain, x, z, SIDE_SOUTH) &&
           terrain_connects(terrain, x + 1, z + 1, SIDE_WEST) && terrain_connects(terrain, x + 1, z + 1, SIDE_NORTH);
}

/* Of 10 blocks, 2 hold a heavy, 5 gunners and 3 fighters. */
static void fill_block(Deployment *deployment, int player, Tile tile) {
    int32_t roll = random_below(&deployment->random, 10);
    bool heavy = roll < 2;
    int32_t columns = heavy || deployment->units_left < 2 ? 1 : 2;
    int32_t rows = heavy || deployment->units_left < 4 ? 1 : 2;
    deployment->units_left -= columns * rows;
    Level *level = deployment->level;
    if (!level->spawns) return;
    LevelSpawn *spawn = &level->spawns[level->spawn_count++];
    Point at = point_add(tile_centre(tile), heavy ? (Point){FIXED_HALF, FIXED_HALF} : (Point){0});
    *spawn = (LevelSpawn){.player = player, .at = at, .columns = columns, .rows = rows};
    (void)snprintf(spawn->type, sizeof spawn->type, "%s", heavy ? "heavy" : roll < 7 ? "gunner" : "fighter");
}

static void order_box(Deployment *deployment, int player, TileBox box, Tile goal) {
    Level *level = deployment->level;
    LevelOrder *order = &level->orders[level->order_count++];
    *order = (LevelOrder){
        .player = player,
        .verb = "move",
        .goal = tile_centre(goal),
        .boxed = true,
        .box_low = {box.x0 * FIXED_ONE, box.z0 * FIXED_ONE},
        .box_high = {box.x1 * FIXED_ONE - 1, box.z1 * FIXED_ONE - 1},
    };
    if (deployment->scene != BENCH_MARCH && deployment->scene != BENCH_SCATTER)
        (void)snprintf(order->verb, sizeof order->verb, "attack-move");
}

static void order_company(Deployment *deployment, int player, TileBox box) {
    int32_t march = BANDS_TO_CROSS * deployment->band_pitch * (player == 1 ? 1 : -1);
    int32_t z = int_clamp((box.z0 + box.z1) / 2 + march, 0, deployment->level->terrain.depth - 1);
    order_box(deployment, player, box, (Tile){(box.x0 + box.x1) / 2, z});
}

/* The goals have dice of their own, so that the units stand where they did when they were only counted. */
static void order_squads(Deployment *deployment, TileBox band) {
    const Terrain *terrain = &deployment->level->terrain;
    Random random = random_seeded((uint64_t)band.z0);
    for (int32_t z = band.z0; z < band.z1; z += SQUAD_DEPTH)
        for (int32_t x = band.x0; x < band.x1; x += SQUAD_WIDTH) {
            Tile goal = {random_below(&random, terrain->width), 0};
            goal.z = random_below(&random, terrain->depth);
            order_box(deployment, 1,
                      (TileBox){x, z, int_min(x + SQUAD_WIDTH, band.x1), int_min(z + SQUAD_DEPTH, band.z1)}, goal);
        }
}

/* Whether all units fit. While the level has no room for spawns, it only counts. */
static bool deploy(Deployment deployment) {
    TileBox ground = deployment.ground;
    int player = 1;
    for (int32_t top = ground.z0; top < ground.z1 && deployment.units_left; top += deployment.band_pitch) {
        int32_t bottom = int_min(top + deployment.band_depth, ground.z1);
        for (int32_t z = top; z + BLOCK <= bottom; z += BLOCK)
            for (int32_t x = ground.x0; x + BLOCK <= ground.x1 && deployment.units_left; x += BLOCK)
                if (is_open_block(&deployment.level->terrain, x, z)) fill_block(&deployment, player, (Tile){x, z});
        if (deployment.scene == BENCH_SCATTER && deployment.level->orders)
            order_squads(&deployment, (TileBox){ground.x0, top, ground.x1, bottom});
        if (deployment.scene == BENCH_CROSSING || deployment.scene == BENCH_SCATTER) continue;
        for (int32_t left = ground.x0; left < ground.x1 && deployment.level->orders; left += COMPANY_WIDTH)
            order_company(&deployment, player, (TileBox){left, top, int_min(left + COMPANY_WIDTH, ground.x1), bottom});
        player = 3 - player;
    }
    return !deployment.units_left;
}

bool bench_scene_make(Arena *arena, const BenchSceneDesc *desc, Rules *rules, Level *level, Diag *diag) {
    bool is_war = desc->scene == BENCH_WAR;
    const TextFile files[] = {{"bench rules", RULES, sizeof RULES - 1},
                              is_war ? bench_bases_rules()
                                     : (TextFile){"bench mechanics", MECHANICS, sizeof MECHANICS - 1}};
    if (!rules_parse(arena, files, is_war || desc->scene == BENCH_MECHANICS ? 2 : 1, rules, diag)) return false;
    int32_t bases = is_war ? desc->units / UNITS_FOR_A_BASE : 0;
    int32_t soldiers = desc->units - bases * BENCH_BASE_UNITS;
    int32_t roomy_side = int_sqrt(2LL * soldiers);
    int32_t side =
        desc->side ? desc->side : int_sqrt(2LL * soldiers + (int64_t)bases * BENCH_BASE_TILES) + 2 * MAP_MARGIN;
    *level = (Level){.terrain = desc->terrain  ? *desc->terrain
                                : desc->wooded ? wooded_terrain(arena, side, desc)
                                               : bench_terrain(arena, side, desc->seed)};
    int32_t band_depth = int_clamp(roomy_side / 8 * BLOCK, BLOCK, DEEPEST_BAND);
    Deployment deployment = {level,
                             desc->scene,
                             .band_depth = band_depth,
                             .band_pitch = band_depth * 3 / 2,
                             .random = random_seeded(desc->seed),
                             .units_left = soldiers};

    /* The smallest square in the middle of the map, or in its corner, that holds them all. */
    const Terrain *terrain = &level->terrain;
    TileBox middle = {terrain->width / 2, terrain->depth / 2, terrain->width / 2, terrain->depth / 2};
    if (desc->scene == BENCH_CROSSING) middle = (TileBox){0};
    for (int32_t reach = int_sqrt(soldiers) / 2;; reach += reach / 64 + 1) {
        deployment.ground = grid_clip(&terrain->blocked, middle, reach);
        if (deploy(deployment)) break;
        if (reach > int_max(terrain->width, terrain->depth))
            return diag_error(diag, NOWHERE, "this map has too little open ground for %d units", desc->units);
    }
    level->spawns = ARENA_ARRAY(arena, LevelSpawn, desc->units);
    int32_t orders_in_a_band = desc->scene == BENCH_SCATTER
                                   ? (terrain->width / SQUAD_WIDTH + 1) * (band_depth / SQUAD_DEPTH + 1)
                                   : terrain->width / COMPANY_WIDTH + 1;
    level->orders = ARENA_ARRAY(
        arena, LevelOrder, (terrain->depth / deployment.band_pitch + 1) * orders_in_a_band + bases * BENCH_BASE_ORDERS);
    Point far_corner = tile_centre((Tile){terrain->width * 7 / 8, terrain->depth * 7 / 8});
    if (desc->scene == BENCH_CROSSING)
        level->orders[level->order_count++] = (LevelOrder){.player = 1, .verb = "move", .goal = far_corner};
    return deploy(deployment) && (bench_bases_add(level, deployment.ground, bases) ||
                                  diag_error(diag, NOWHERE, "this map has too little flat ground for %d bases", bases));
}
