#include "sim/melee.h"

#include "sim/units.h"

static void spawn_base(Scene *scene, int player, Spot at) {
    static const char *const BUILDINGS[] = {"hall", "works", "farm", "tower", "vein", "pebble", "vent"};
    static const char *const UNITS[] = {"peon", "witch", "bird", "medic", "viper", "keg", "egg", "slinger"};
    for (int i = 0; i < COUNT_OF(BUILDINGS); i++) {
        int32_t type = scene_type(scene, BUILDINGS[i]);
        int owner = type_is_deposit(&scene->rules.types[type]) ? NEUTRAL : player;
        /* Rough ground may have no room. */
        world_spawn(scene->world, &(UnitDesc){type, owner, .at = point_of((Spot){at.x + 3 * i, at.z})});
    }
    world_spawn(scene->world,
                &(UnitDesc){scene_type(scene, "bastion"), player, point_of((Spot){at.x, 35}), player % 2});
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        scene_spawn(scene, player, UNITS[i], (Spot){at.x + i, at.z + 3}, 3, i ? 1 : 4);
}

Scene *melee_open(void **state, uint64_t seed) {
    static const char *const TYPES[] = {"trooper", "brawler", "tank", "trooper", "mite", "brawler", "giant"};
    Scene *scene = economy_open(state, MELEE_WIDTH, MELEE_DEPTH, ABILITY_RULES);
    Random random = random_seeded(scene->desc.seed = seed);
    scene->terrain = terrain_at_random(&scene->arena, &random, MELEE_WIDTH, MELEE_DEPTH, 10);
    for (int i = 0; i < 12; i++) {
        TileBox at = box_at_random(&random, MELEE_WIDTH - 8, MELEE_DEPTH - 8, 1);
        int32_t side = i % 7 == 6 ? 2 : 6 + i;
        scene_spawn(scene, i % 4, TYPES[i % 7], (Spot){at.x0, at.z0}, side, side);
    }
    for (int i = 0; i < 100; i++) scene_spawn(scene, 1, "walker", (Spot){45, 35}, 1, 1);
    for (int player = 1; player <= 3; player++)
        spawn_base(scene, player, (Spot){30 * player - 27, player % 2 ? 4 : 63});
    scene_run(scene, 0);
    return scene;
}

Group melee_squad(const World *world, int player, int32_t place, UnitId ids[MELEE_SQUAD]) {
    Group squad = {ids, 0, player};
    int32_t slots = world->first_slot[player + 1] - world->first_slot[player];
    for (int32_t i = 0; i < slots && squad.count < MELEE_SQUAD; i++) {
        int32_t row = world->units.row_of[world->first_slot[player] + (place + i) % slots];
        if (row >= 0) ids[squad.count++] = world->units.id[row];
    }
    return squad;
}

/* Half of the time, one with a trait in the economy. */
static int32_t row_at_random(const World *world, Random *random) {
    bool special = random_below(random, 2);
    for (int32_t tries = 0; tries < 1000; tries++) {
        int32_t slot = random_below(random, world->capacity);
        if (world->units.row_of[slot] >= 0 && (!special || world->traits[slot])) return world->units.row_of[slot];
    }
    return -1;
}

static Product product_at_random(const UnitType *type, Random *random) {
    Products products = type->makes.count ? type->makes : type->builds;
    return products.count ? products.items[random_below(random, products.count)] : random_below(random, 400) - 20;
}

void melee_tick(World *world) {
    Random random = random_seeded(world->seed << 32 | (uint64_t)world_ticks(world));
    int32_t leader = row_at_random(world, &random);
    int32_t target = row_at_random(world, &random);
    if (leader < 0 || target < 0) {
        world_tick(world, &(Turn){0});
        return;
    }
    UnitId ids[MELEE_SQUAD];
    int player = unit_player(world, leader);
    Group squad = melee_squad(world, player, unit_slot_at(world, leader) - world->first_slot[player], ids);
    bool works = unit_traits(world, leader);
    Command command = {.player = player, .units = ids, .target = world->units.id[target]};
    command.kind = (CommandKind)(works ? COMMAND_GATHER + random_below(&random, COMMAND_RESIGN - COMMAND_GATHER)
                                       : random_below(&random, COMMAND_GATHER));
    command.unit_count = 1 + random_below(&random, int_min(squad.count, works ? 4 : MELEE_SQUAD));
    command.append = !random_below(&random, 3);
    command.in_line = !random_below(&random, 4);
    command.match_speed = !random_below(&random, 4);
    command.stance = (Stance)random_below(&random, 3);
    command.product = product_at_random(unit_type(world, leader), &random);
    command.ability = random_below(&random, world->rules->ability_count);
    command.count = command.queue_index = random_below(&random, 5) - 1;
    command.on = command.turned = command.count;
    command.footprint = box_at_random(&random, MELEE_WIDTH, MELEE_DEPTH, 9);
    command.goal = tile_centre((Tile){command.footprint.x0, command.footprint.z0});
    command.line_end = tile_centre((Tile){command.footprint.x1, command.footprint.z1});
    if (works)
        command.goal = point_add(unit_at(world, leader),
                                 (Point){command.goal.x / 8 - 5 * FIXED_ONE, command.goal.z / 8 - 4 * FIXED_ONE});
    if (!random_below(&random, 12)) {
        command.kind = random_below(&random, 2) ? COMMAND_PLACE_FOOTPRINT : COMMAND_LIFT_FOOTPRINT;
        command.player = MISSION_ISSUER;
    }
    world_tick(world, &(Turn){&command, works || !random_below(&random, 2)});
}
