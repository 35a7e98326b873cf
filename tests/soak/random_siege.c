#include "soak/random_siege.h"

#include "base/text.h"
#include "sim/movement/siege.h"
#include "soak/audit.h"
#include "support/random_terrain.h"

enum { SIDE = 72, MOST_TICKS = 400 * TICKS_PER_SECOND, MOST_ATTACKERS = 48, WIDEST_RING = 14, YARD = 5 };

static const char RULES[] = "[unit biter]\nhealth = 100\nradius = 0.3\nspeed = 4\nsight = 6\nweapon = bite\n"
                            "[unit archer]\nhealth = 100\nradius = 0.3\nspeed = 3\nsight = 8\nweapon = bow\n"
                            "[unit ram]\nhealth = 100\nradius = 0.75\nspeed = 3\nsight = 6\nweapon = bite\n"
                            "[unit fence]\nhealth = 80\nfootprint = 1\n"
                            "[unit rampart]\nhealth = 600\nfootprint = 1\n"
                            "[unit shed]\nhealth = 200\nfootprint = 2\n"
                            "[unit gate]\nhealth = 200\nfootprint = 2\ngate = yes\n"
                            "[unit wicket]\nhealth = 200\nfootprint = 1\ngate = yes\n"
                            "[movement hover]\ninherits = ground\ndirt = 200%\nshallow_water = 40%\ndeep_water = 70%\n"
                            "[unit skimmer]\ninherits = biter\nmovement = hover\n"
                            "[weapon bite]\ndamage = 20\nrange = 0.15\nreload = 1\n"
                            "[weapon bow]\ndamage = 10\nrange = 4\nreload = 1\nprojectile_speed = 10\n";

static Terrain make_terrain(Arena *arena, Random *random, Tile goal) {
    Terrain terrain = terrain_at_random(arena, random, SIDE, SIDE, 7);
    for (int lake = 0; lake < 4; lake++) {
        TileBox box = box_at_random(random, SIDE, SIDE, 12);
        grid_fill(&terrain.material, box, MATERIAL_WATER);
        grid_fill(&terrain.blocked, box, 1);
    }
    for (int patch = 0; patch < 6; patch++)
        grid_fill(&terrain.material, box_at_random(random, SIDE, SIDE, 20), patch % 2 ? MATERIAL_DIRT : MATERIAL_WATER);
    TileBox yard = {goal.x - YARD, goal.z - YARD, goal.x + YARD + 1, goal.z + YARD + 1};
    Grid grids[] = {terrain.blocked, terrain.height, terrain.ramp, terrain.material};
    for (int i = 0; i < COUNT_OF(grids); i++) grid_fill(&grids[i], yard, 0);
    return terrain;
}

/* A piece whose own tile is not fit to build on goes beside it, so the rings are ragged. */
static void build_walls(World *world, Random *random, Tile goal) {
    for (int32_t ring = YARD + 1; ring <= WIDEST_RING; ring += 1 + random_below(random, 8))
        for (int32_t z = -ring; z <= ring; z++)
            for (int32_t x = -ring; x <= ring; x += int_abs(z) == ring ? 1 : 2 * ring) {
                static const char *const RARE[] = {"shed", "gate", "wicket"};
                int32_t dice = random_below(random, 40);
                const char *name = dice < COUNT_OF(RARE) ? RARE[dice] : dice < 12 ? "fence" : "rampart";
                Tile tile = {goal.x + x, goal.z + z};
                if (terrain_is_open(world->terrain, tile.x, tile.z))
                    world_spawn(world, &(UnitDesc){rules_find_type(world->rules, name), 2, .at = tile_centre(tile)});
            }
}

/* Spawns units outside the rings, on ground that the terrain joins to the goal. Returns how many. */
static int32_t muster(World *world, Random *random, Tile goal, UnitId ids[MOST_ATTACKERS]) {
    static const char *const TYPES[] = {"biter", "biter", "archer", "ram", "skimmer"};
    int32_t wanted = 1 + random_below(random, MOST_ATTACKERS);
    int32_t kinds = 1 + random_below(random, COUNT_OF(TYPES));
    int32_t count = 0;
    for (int32_t tries = 0; tries < 1000 && count < wanted; tries++) {
        int32_t type = rules_find_type(world->rules, TYPES[random_below(random, kinds)]);
        const NavLayer *bare = world->bare_layers[type_layer(&world->rules->types[type])];
        Tile node = {random_below(random, 10), random_below(random, 10 + tries / 16)};
        if (region_at(bare, node) == region_at(bare, goal))
            ids[count++] = world_spawn(world, &(UnitDesc){type, 1, .at = layer_node_centre(bare, node)});
    }
    return count;
}

/* The first unit that is busy, or -1. */
static int32_t find_busy(const World *world, const Command *command) {
    for (int32_t i = 0; i < command->unit_count; i++) {
        int32_t row = unit_find(world, command->units[i]);
        if (unit_order_kind(world, row) != ORDER_IDLE) return row;
    }
    return -1;
}

/* An idle unit goes off after walls, so each is judged in the tick that its order ends. */
static int32_t find_quitter(const World *world, const Command *command, bool done[MOST_ATTACKERS]) {
    for (int32_t i = 0; i < command->unit_count; i++) {
        int32_t row = unit_find(world, command->units[i]);
        if (done[i] || unit_order_kind(world, row) != ORDER_IDLE) continue;
        done[i] = true;
        if (!point_within(unit_at(world, row), command->goal, 2 * YARD * FIXED_ONE)) return row;
    }
    return -1;
}

static const char *describe(Arena *arena, const World *world, int32_t row, const char *what) {
    Tile at = tile_at(unit_at(world, row));
    return arena_format(arena, "a %s at %d, %d %s at tick %d", unit_type(world, row)->name, at.x, at.z, what,
                        world_ticks(world));
}

static const char *play(Arena *arena, const WorldDesc *desc, World *world, const Command *command) {
    Audit audit = audit_begin(world);
    World *copy = NULL;
    const char *error = NULL;
    bool done[MOST_ATTACKERS] = {false};
    for (int32_t restores = 0; !error && (!world_ticks(world) || find_busy(world, command) >= 0);) {
        int32_t walls = world_alive(world, 2);
        Turn turn = {command, !world_ticks(world)};
        world_tick(world, &turn);
        if (copy) world_tick(copy, &turn);
        const char *audited = audit_tick(&audit);
        int32_t quitter = find_quitter(world, command, done);
        if (audited) error = arena_format(arena, "%s", audited);
        if (quitter >= 0) error = describe(arena, world, quitter, "gave up");
        if (world_ticks(world) > MOST_TICKS) error = describe(arena, world, find_busy(world, command), "is not there");
        if (copy && world_ticks(world) % 8 == 0 && world_checksum(copy) != world_checksum(world))
            error = arena_format(arena, "the restored copy differs at tick %d", world_ticks(world));
        if (world_alive(world, 2) == walls || restores++ >= 3) continue;
        Diag diag = {0};
        size_t size;
        const uint8_t *bytes = world_snapshot(world, arena, &size);
        world_destroy(copy);
        copy = world_restore(desc, bytes, size, &diag);
        if (!copy) error = arena_format(arena, "%s", diag.text);
    }
    world_destroy(copy);
    audit_end(&audit);
    return error;
}

const char *random_siege_play(Arena *arena, uint64_t seed) {
    Random random = random_seeded(seed);
    Rules rules;
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", RULES, sizeof RULES - 1}, 1, &rules, &diag))
        return arena_format(arena, "%s", diag.text);
    Tile goal = {36 + random_below(&random, 20), 0};
    goal.z = 20 + random_below(&random, 32);
    Terrain terrain = make_terrain(arena, &random, goal);
    WorldDesc desc = {&terrain, &rules, seed, .capacity = {0, MOST_ATTACKERS, 1024}};
    World *world = world_create(&desc);
    build_walls(world, &random, goal);
    UnitId ids[MOST_ATTACKERS];
    Command command = {COMMAND_ATTACK_MOVE,      1, ids, muster(world, &random, goal, ids), .swarm = seed % 3 == 0,
                       .goal = tile_centre(goal)};
    world_start(world);
    const char *error = play(arena, &desc, world, &command);
    world_destroy(world);
    return error;
}
