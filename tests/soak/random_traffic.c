#include "soak/random_traffic.h"

#include "base/text.h"
#include "match/match.h"
#include "sim/cells.h"
#include "sim/economy/structures.h"
#include "sim/movement/siege.h"
#include "soak/audit.h"
#include "support/random_terrain.h"

enum { SIDE = 72, TEAMS = 3, FLEETS = 12, LARGEST_FLEET = 14, WALLS = 10, ROUNDS = 4 };
enum { MOST_ROUND_TICKS = 400 * TICKS_PER_SECOND, BUILDING_TICKS = 10 * TICKS_PER_SECOND };

static const char RULES[] = "[movement boat]\nshallow_water = 60%\ndeep_water = 100%\n"
                            "[movement hover]\ninherits = ground\ndeep_water = 100%\n"
                            "[movement wheels]\ninherits = ground\ndirt = 200%\nshallow_water = 30%\n"
                            "[unit walker]\nhealth = 100\nradius = 0.3\nspeed = 4\nsight = 6\n"
                            "[unit cart]\ninherits = walker\nmovement = wheels\n"
                            "[unit wagon]\ninherits = cart\nradius = 0.7\n"
                            "[unit skiff]\ninherits = walker\nmovement = boat\n"
                            "[unit barge]\ninherits = skiff\nradius = 0.7\nsight = 3\n"
                            "[unit skimmer]\ninherits = walker\nmovement = hover\n"
                            "[unit wall]\nhealth = 100\nfootprint = 1\nsight = 1\nbuilt_on = hover\n"
                            "[unit gate]\ninherits = wall\ngate = yes\n";

typedef struct Fleet {
    UnitId ids[LARGEST_FLEET];
    Command move;
} Fleet;

typedef struct Traffic {
    Arena *arena;
    Random random;
    WorldDesc desc;
    World *world, *copy;
    Audit audit;
    Fleet fleets[FLEETS];
} Traffic;

static Terrain make_coast(Arena *arena, Random *random) {
    Terrain terrain = terrain_at_random(arena, random, SIDE, SIDE, 5);
    for (int i = 0; i < 16; i++) {
        TileBox box = box_at_random(random, SIDE, SIDE, i < 8 ? 24 : 36);
        if (i >= 8) {
            grid_fill(&terrain.height, box, 0);
            grid_fill(&terrain.ramp, box, 0);
        }
        grid_fill(&terrain.material, box, i < 4 ? MATERIAL_DIRT : MATERIAL_WATER);
        grid_fill(&terrain.blocked, box, i >= 10);
    }
    return terrain;
}

static Tile tile_at_random(Random *random) {
    int32_t x = random_below(random, SIDE);
    return (Tile){x, random_below(random, SIDE)};
}

/* A straight wall, or one round a yard, with runs of gates. The last player is the first one's ally. */
static void build_wall(World *world, Random *random) {
    int player = 1 + random_below(random, TEAMS + 1);
    int sides = random_below(random, 3) ? 1 : 4;
    int32_t length = 6 + random_below(random, sides == 1 ? 50 : 14);
    int direction = 2 * random_below(random, 4);
    Tile tile = tile_at_random(random);
    for (int32_t piece = 0, gates = 0; piece < sides * length; piece++) {
        gates = gates ? gates - 1 : random_below(random, 12) ? 0 : 1 + random_below(random, 3);
        int32_t type = rules_find_type(world->rules, gates ? "gate" : "wall");
        if (structure_site_is_free(world, &world->rules->types[type],
                                   (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}))
            world_spawn(world, &(UnitDesc){.type = type, .player = player, .at = tile_centre(tile)});
        tile = tile_step(tile, (direction + 2 * (piece / length)) % DIRECTIONS);
    }
}

static void muster(Traffic *traffic, Fleet *fleet, int player) {
    static const char *const TYPES[] = {"walker", "cart", "wagon", "skiff", "barge", "skimmer"};
    Random *random = &traffic->random;
    UnitDesc desc = {.type = rules_find_type(traffic->desc.rules, TYPES[random_below(random, COUNT_OF(TYPES))]),
                     .player = player};
    Point around = tile_centre(tile_at_random(random));
    fleet->move = (Command){.kind = COMMAND_MOVE, .player = player, .units = fleet->ids};
    for (int32_t left = 1 + random_below(random, LARGEST_FLEET); left--;) {
        desc.at = point_add(around, random_offset(random_hash((uint64_t)left), 3 * FIXED_ONE));
        UnitId id = world_spawn(traffic->world, &desc);
        if (id) fleet->ids[fleet->move.unit_count++] = id;
    }
}

/* The goal is on ground that the terrain joins to the fleet. */
static Command send(Traffic *traffic, Fleet *fleet) {
    const World *world = traffic->world;
    int32_t row = unit_find(world, fleet->ids[0]);
    if (row < 0) return fleet->move;
    Tile own = unit_node(world, row);
    Tile goal;
    region_nearest_node(unit_bare_layer(world, row), &own, tile_centre(tile_at_random(&traffic->random)), &goal);
    fleet->move.goal = layer_node_centre(unit_bare_layer(world, row), goal);
    return fleet->move;
}

static bool is_under_way(const World *world, int32_t row) {
    return unit_order_kind(world, row) != ORDER_IDLE && !unit_siege(world, row)->waits;
}

/* The first unit that is under way, or -1. */
static int32_t find_busy(const World *world) {
    for (int32_t row = 0; row < world->units.row_count; row++)
        if (is_under_way(world, row)) return row;
    return -1;
}

static const char *describe(const Traffic *traffic, int32_t row, const char *what) {
    const World *world = traffic->world;
    Tile at = tile_at(unit_at(world, row));
    return arena_format(traffic->arena, "unit %d, a %s at %d, %d, %s at tick %d", world->units.id[row],
                        unit_type(world, row)->name, at.x, at.z, what, world_ticks(world));
}

/* A unit's move also ends when it has come up behind one that rests nearer to the goal. */
static bool ends_a_queue(const World *world, int32_t row, Point goal) {
    Point at = unit_at(world, row);
    for (int32_t other = 0; other < world->units.row_count; other++)
        if (unit_plane(world, other) == PLANE_GROUND &&
            point_within(at, unit_at(world, other), 4 * unit_radius(world, row)) &&
            point_distance_squared(unit_at(world, other), goal) < point_distance_squared(at, goal))
            return true;
    return false;
}

/* Judges a fleet by a layer that is built afresh from every building but its team's gates. */
static const char *find_straggler(const Traffic *traffic, const Fleet *fleet, Arena *scratch) {
    const World *world = traffic->world;
    int32_t first = unit_find(world, fleet->ids[0]);
    if (first < 0) return NULL;
    const UnitType *type = unit_type(world, first);
    Nav *nav = ARENA_NEW(scratch, Nav);
    nav_init_empty(nav, scratch, world->terrain);
    const NavLayer *layer = nav_add_class_layer(nav, scratch, 0, type->movement->passability, type_size(type));
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        if (!unit_type(world, row)->gate || unit_team(world, row) != unit_team(world, first))
            nav_mark(&nav->footprints, structure_box(world, row), true);
    }
    nav_update(nav, (TileBox){0, 0, SIDE, SIDE});
    Fixed single_file = 3 * FIXED_ONE + fleet->move.unit_count * formation_spacing(type->radius);
    for (int32_t i = 0; i < fleet->move.unit_count; i++) {
        int32_t row = unit_find(world, fleet->ids[i]);
        if (row < 0) continue;
        int32_t region = region_at(layer, unit_node(world, row));
        if (region == NO_REGION) return describe(traffic, row, "is in a wall");
        bool waits = unit_siege(world, row)->waits;
        Point goal = waits ? order_goal(unit_order(world, row)) : fleet->move.goal;
        if (region == region_at(layer, layer_node_at(layer, goal)) &&
            (waits || !(point_within(unit_at(world, row), goal, single_file) || ends_a_queue(world, row, goal))))
            return describe(traffic, row, waits ? "waits though it has a way" : "gave up");
    }
    return NULL;
}

static const char *tick(Traffic *traffic, Turn turn) {
    world_tick(traffic->world, &turn);
    if (traffic->copy) world_tick(traffic->copy, &turn);
    const char *audited = audit_tick(&traffic->audit);
    if (audited) return arena_format(traffic->arena, "%s at tick %d", audited, world_ticks(traffic->world));
    bool differs = traffic->copy && world_ticks(traffic->world) % 8 == 0 &&
                   world_checksum(traffic->copy) != world_checksum(traffic->world);
    return differs ? arena_format(traffic->arena, "the restored copy differs at tick %d", world_ticks(traffic->world))
                   : NULL;
}

static const char *restore_copy(Traffic *traffic) {
    Diag diag = {0};
    size_t size;
    WorldDesc desc = traffic->desc;
    desc.machine.kernels = kernels_scalar();
    const uint8_t *bytes = world_snapshot(traffic->world, traffic->arena, &size);
    world_destroy(traffic->copy);
    traffic->copy = world_restore(&desc, bytes, size, &diag);
    return traffic->copy ? NULL : arena_format(traffic->arena, "%s", diag.text);
}

/* Removes a random building, if the dice find one. */
static const char *tick_with_a_demolition(Traffic *traffic) {
    const World *world = traffic->world;
    int32_t row = random_below(&traffic->random, world->units.row_count);
    UnitId id = world->units.id[row];
    Command remove = {.kind = COMMAND_REMOVE, .player = MISSION_ISSUER, .units = &id, .unit_count = 1};
    return tick(traffic, (Turn){&remove, unit_plane(world, row) == PLANE_FOOTPRINT && world_ticks(world) % 16 == 0});
}

/* Routes know nothing of enemies that stand in the way, and these cannot fight, so they go before anyone is judged. */
static const char *tick_without_rivals(Traffic *traffic) {
    Command removals[FLEETS];
    int32_t count = 0;
    for (const Fleet *fleet = traffic->fleets; fleet < traffic->fleets + FLEETS; fleet++)
        if (traffic->world->teams[fleet->move.player] != 1)
            removals[count++] =
                (Command){COMMAND_REMOVE, MISSION_ISSUER, fleet->ids, .unit_count = fleet->move.unit_count};
    return tick(traffic, (Turn){removals, count});
}

static const char *play_round(Traffic *traffic) {
    World *world = traffic->world;
    Command moves[FLEETS];
    for (int i = 0; i < FLEETS; i++) moves[i] = send(traffic, &traffic->fleets[i]);
    const char *error = tick(traffic, (Turn){moves, FLEETS});
    int32_t start = world_ticks(world);
    int32_t restore_tick = start + 1 + random_below(&traffic->random, BUILDING_TICKS);
    while (!error && world_ticks(world) < start + BUILDING_TICKS) {
        error = tick_with_a_demolition(traffic);
        if (error || world_ticks(world) != restore_tick) continue;
        build_wall(world, &traffic->random);
        cells_sort_in_place(world);
        error = restore_copy(traffic);
    }
    if (!error) error = tick_without_rivals(traffic);
    /* Those that wait take a moment to notice that a way has opened. */
    for (int32_t calm = 0; !error && calm < 2 * TICKS_PER_SECOND; calm = find_busy(world) < 0 ? calm + 1 : 0) {
        error = tick(traffic, (Turn){0});
        if (!error && world_ticks(world) > start + MOST_ROUND_TICKS && find_busy(world) >= 0)
            error = describe(traffic, find_busy(world), "is not there");
    }
    Arena scratch = {0};
    for (int i = 0; !error && i < FLEETS; i++) error = find_straggler(traffic, &traffic->fleets[i], &scratch);
    arena_free(&scratch);
    return error;
}

const char *random_traffic_play(Arena *arena, uint64_t seed) {
    Rules rules;
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", RULES, sizeof RULES - 1}, 1, &rules, &diag))
        return arena_format(arena, "%s", diag.text);
    Traffic traffic = {arena, .random = random_seeded(seed)};
    Terrain terrain = make_coast(arena, &traffic.random);
    traffic.desc = (WorldDesc){&terrain,
                               &rules,
                               seed,
                               .capacity = {0, 400, 400, 400, 400},
                               .teams = {[TEAMS + 1] = 1},
                               .machine = machine_of_one_thread()};
    traffic.world = world_create(&traffic.desc);
    for (int wall = 0; wall < WALLS; wall++) build_wall(traffic.world, &traffic.random);
    for (int i = 0; i < FLEETS; i++) muster(&traffic, &traffic.fleets[i], 1 + i % (TEAMS + 1));
    world_start(traffic.world);
    traffic.audit = audit_begin(traffic.world);
    const char *error = NULL;
    for (int round = 0; !error && round < ROUNDS; round++) error = play_round(&traffic);
    audit_end(&traffic.audit);
    world_destroy(traffic.copy);
    world_destroy(traffic.world);
    return error;
}
