/* Chooses a worker's deposit: a flood along the ground lists those that it can get at, and their crews rank them. */
#include "sim/economy/workplaces.h"

#include "base/random.h"
#include "sim/economy/structures.h"

enum {
    CLUSTER_TILES = 14,
    SHORT_WALK = 5 * FIXED_ONE,
    LONGEST_WALK = 18 * FIXED_ONE,
    WALK_TO_AVOID_A_WORKER = 4 * FIXED_ONE
};

void deposits_index(World *world, int32_t row) {
    if (!world->workplaces || !type_is_deposit(unit_type(world, row))) return;
    TileBox box = structure_box(world, row);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            world->workplaces->deposit_at[z * world->terrain->width + x] = world->units.id[row];
            bit_grid_put(&world->workplaces->centres, x, z, tile_equal((Tile){x, z}, tile_at(unit_at(world, row))));
        }
}

static void index_all(World *world) {
    if (world->workplaces->indexed) return;
    world->workplaces->indexed = true;
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) deposits_index(world, world->units.row_of[slot]);
}

/* The row of the deposit of a `wanted` resource on a tile, or -1. */
static int32_t deposit_on(const World *world, int team, Tile tile, ResourceSet wanted) {
    if (!grid_contains(&world->terrain->height, tile.x, tile.z)) return -1;
    UnitId id = world->workplaces->deposit_at[tile.z * world->terrain->width + tile.x];
    int32_t row = id ? unit_find(world, id) : -1;
    if (row < 0) return -1;
    const UnitType *type = unit_type(world, row);
    if (!deposit_is_open_to(world, type, id, team) || !unit_is_finished(world, row) ||
        !(wanted >> type->deposit.resource & 1))
        return -1;
    /* An id comes round again, so the index may name a later unit that is elsewhere. */
    TileBox box = structure_box(world, row);
    return tile.x >= box.x0 && tile.x < box.x1 && tile.z >= box.z0 && tile.z < box.z1 ? row : -1;
}

static inline void list_deposit(const World *world, const UnitType *walker, Survey *survey, Tile node, Tile tile,
                                Fixed walk) {
    if (!grid_contains(&world->terrain->height, tile.x, tile.z) ||
        !world->workplaces->deposit_at[tile.z * world->terrain->width + tile.x])
        return;
    int32_t row = deposit_on(world, survey->team, tile, survey->wanted);
    if (row < 0 || survey->count == MAX_NEARBY_DEPOSITS ||
        !structure_is_level_with(world, structure_box(world, row), walker, node))
        return;
    for (int32_t i = 0; i < survey->count; i++)
        if (survey->deposits[i] == world->units.id[row]) return;
    survey->deposits[survey->count] = world->units.id[row];
    survey->walks[survey->count++] = walk;
}

/* The tiles of one row of `box`, which is under 64 wide, that have a structure on them. */
static uint64_t covered_tiles(const World *world, TileBox box, int32_t z) {
    return (bit_grid_window(&world->nav.footprints, box.x0, z) | bit_grid_window(&world->nav.walkable, box.x0, z)) &
           ((1ULL << (box.x1 - box.x0)) - 1);
}

/* How many deposits a survey could list at most, were nothing in the way. */
static int32_t count_in_reach(const World *world, const Survey *survey) {
    Tile start = survey->start;
    int32_t size = survey->layer->size;
    TileBox box = grid_clip(&world->terrain->height, (TileBox){start.x, start.z, start.x + size, start.z + size},
                            survey->reach / FIXED_ONE + 1);
    int32_t count = 0;
    for (int32_t z = box.z0; z < box.z1 && count < MAX_NEARBY_DEPOSITS; z++)
        for (uint64_t covered = covered_tiles(world, box, z); covered; covered &= covered - 1) {
            int32_t x = box.x0 + __builtin_ctzll(covered);
            int32_t row = deposit_on(world, survey->team, (Tile){x, z}, survey->wanted);
            if (row < 0) continue;
            TileBox own = structure_box(world, row);
            count += x == int_max(own.x0, box.x0) && z == int_max(own.z0, box.z0);
        }
    return int_min(count, MAX_NEARBY_DEPOSITS);
}

static void flood(World *world, int32_t row, Survey *survey) {
    WalkSearch *search = &world->workplaces->search;
    const UnitType *walker = unit_type(world, row);
    int32_t size = survey->layer->size;
    walk_search_start(search, survey->layer, survey->start, NULL, 0);
    Tile node;
    uint32_t cost;
    int32_t most = count_in_reach(world, survey);
    while (survey->count < most && walk_search_next(search, &node, &cost)) {
        Fixed walk = (Fixed)cost * FIXED_ONE / STRAIGHT_COST;
        if (walk > survey->reach) break;
        for (int32_t i = 0; i < size; i++) {
            Tile beside[] = {{node.x + size, node.z + i},
                             {node.x + i, node.z + size},
                             {node.x - 1, node.z + i},
                             {node.x + i, node.z - 1}};
            for (int side = 0; side < 4; side++) list_deposit(world, walker, survey, node, beside[side], walk);
        }
    }
    workplaces_searches(world, row)->nodes_searched += search->touched_count;
}

/* The survey from a node, which a worker may have made already in this tick. NULL when the budget is spent. */
static const Survey *survey_from(World *world, int32_t row, ResourceSet wanted, Tile start, Fixed reach,
                                 Urgency urgency) {
    Survey *survey = &world->workplaces->surveys[random_hash((uint64_t)reach << 32 | node_pack(start)) % SURVEYS];
    const NavLayer *layer = unit_layer(world, row);
    int32_t tick = world->counters.tick + 1;
    if (survey->tick == tick && survey->team == unit_team(world, row) && survey->layer == layer &&
        tile_equal(survey->start, start) && survey->reach == reach && survey->wanted == wanted)
        return survey;
    if (!workplaces_may_search(world, row, urgency)) return NULL;
    *survey = (Survey){
        .tick = tick, .team = unit_team(world, row), .layer = layer, .start = start, .reach = reach, .wanted = wanted};
    flood(world, row, survey);
    return survey;
}

typedef struct Crowding {
    int32_t workers;    /* capped, so that a rank has room for it */
    int32_t sixteenths; /* 0 for a deposit with room for another worker; otherwise its workers over its crew */
} Crowding;

static Crowding crowding_of(const World *world, int32_t deposit) {
    int32_t crew = unit_type(world, deposit)->deposit.crew;
    int32_t workers = int_min(world->structures[unit_slot_at(world, deposit)].assigned, 1000);
    return (Crowding){workers, workers < crew ? 0 : 16 * workers / crew};
}

/* Whether Crowding.sixteenths is under `sixteenths`, which is above 0. This needs no division. */
static bool is_roomier(const World *world, int32_t deposit, int32_t sixteenths) {
    int32_t workers = int_min(world->structures[unit_slot_at(world, deposit)].assigned, 1000);
    return 16 * workers < sixteenths * unit_type(world, deposit)->deposit.crew;
}

/* Whether any deposit of the cluster is less crowded than a worker's own. In a saturated base none is, and asking
 * through the air costs far less than a flood. */
static bool cluster_has_roomier(const World *world, int32_t row, ResourceSet wanted, Point around) {
    int32_t own = unit_find(world, unit_order(world, row)->target);
    int32_t crowding = own < 0 ? 0 : crowding_of(world, own).sixteenths;
    if (!crowding) return true;
    Tile middle = tile_at(around);
    TileBox box =
        grid_clip(&world->terrain->height, (TileBox){middle.x, middle.z, middle.x + 1, middle.z + 1}, CLUSTER_TILES);
    for (int32_t z = box.z0; z < box.z1; z++) {
        uint64_t centres = bit_grid_window(&world->workplaces->centres, box.x0, z) & ((1ULL << (box.x1 - box.x0)) - 1);
        for (; centres; centres &= centres - 1) {
            Tile tile = {box.x0 + __builtin_ctzll(centres), z};
            int32_t deposit = unit_find(world, world->workplaces->deposit_at[z * world->terrain->width + tile.x]);
            if (deposit >= 0 && is_roomier(world, deposit, crowding) &&
                point_within(unit_at(world, deposit), around, CLUSTER_TILES * FIXED_ONE) &&
                unit_is_seen_by(world, deposit, unit_team(world, row)) &&
                deposit_on(world, unit_team(world, row), tile, wanted) >= 0)
                return true;
        }
    }
    return false;
}

/* Deposits with room for another worker come first, then the least crowded, and then the nearest. Of those that are
 * equally near, the one toward the worker wins, so that a forest is cut back evenly and not tunnelled. */
static int32_t best_of(const World *world, int32_t row, const Survey *survey, Point around, bool *is_unmanned) {
    int32_t best = CHOICE_NONE;
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < survey->count; i++) {
        int32_t deposit = unit_find(world, survey->deposits[i]);
        if (deposit < 0 || !world->units.health[deposit] || !unit_is_seen_by(world, deposit, unit_team(world, row)) ||
            !point_within(unit_at(world, deposit), around, CLUSTER_TILES * FIXED_ONE))
            continue;
        Crowding crowding = crowding_of(world, deposit);
        if (crowding.sixteenths > best_rank >> 44) continue;
        int64_t walk = survey->walks[i] + crowding.workers * WALK_TO_AVOID_A_WORKER +
                       point_distance(unit_at(world, deposit), unit_at(world, row)) / 2;
        int64_t rank = (int64_t)crowding.sixteenths << 44 | walk << 20 | unit_slot(survey->deposits[i]);
        if (rank >= best_rank) continue;
        best_rank = rank;
        best = deposit;
        *is_unmanned = !crowding.workers;
    }
    return best;
}

int32_t deposits_choose(World *world, int32_t row, ResourceSet wanted, Point from, Point around, Urgency urgency) {
    Tile start = layer_node_at(unit_layer(world, row), from);
    if (!wanted || !layer_is_open(unit_layer(world, row), start)) return CHOICE_NONE;
    index_all(world);
    if (urgency == SEARCH_OPTIONAL && !cluster_has_roomier(world, row, wanted, around)) return CHOICE_NONE;
    bool is_unmanned = false;
    const Survey *survey = survey_from(world, row, wanted, start, SHORT_WALK, urgency);
    int32_t best = survey ? best_of(world, row, survey, around, &is_unmanned) : CHOICE_POSTPONED;
    if (!survey || is_unmanned) return best;
    /* A worker who has a place already takes the first better one. */
    if (urgency == SEARCH_OPTIONAL && best >= 0 && !crowding_of(world, best).sixteenths) return best;
    survey = survey_from(world, row, wanted, start, LONGEST_WALK, urgency);
    return survey ? best_of(world, row, survey, around, &is_unmanned) : CHOICE_POSTPONED;
}

int32_t deposits_find_edge(World *world, int32_t row, ResourceSet wanted, Point inner) {
    index_all(world);
    const NavLayer *layer = unit_layer(world, row);
    int32_t region = unit_region(world, row);
    Tile tile = tile_at(inner);
    Tile end = unit_node(world, row);
    Tile span = {int_abs(end.x - tile.x), int_abs(end.z - tile.z)};
    int32_t first = deposit_on(world, unit_team(world, row), tile, wanted);
    int32_t edge = first;
    for (int32_t gap = 0; region_at(layer, tile) != region; gap++) {
        if (gap > CLUSTER_TILES) return CHOICE_NONE;
        if (tile.z == end.z || int_abs(end.x - tile.x) * span.z > int_abs(end.z - tile.z) * span.x)
            tile.x += end.x > tile.x ? 1 : -1;
        else
            tile.z += end.z > tile.z ? 1 : -1;
        int32_t deposit = deposit_on(world, unit_team(world, row), tile, wanted);
        if (deposit < 0) continue;
        edge = deposit;
        gap = 0;
    }
    return edge == first ? CHOICE_NONE : edge;
}
