#include "sim/lifecycle.h"

#include "sim/combat/combat.h"
#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/movement/footprints.h"
#include "sim/movement/team_maps.h"
#include "sim/orders.h"
#include "sim/placement.h"
#include "sim/storage.h"
#include "sim/vision/vision.h"

_Static_assert(RULES_MAX_RANGE + 2 * RULES_MAX_RADIUS < BEYOND_RANGE &&
                   RULES_MAX_RANGE + RULES_MAX_FOOTPRINT * FIXED_ONE * 9 / 16 < BEYOND_RANGE &&
                   RULES_MAX_SIGHT * FIXED_ONE <= RULES_MAX_RANGE,
               "the kernels must be able to measure the longest reach between the two largest bodies");

Traits type_traits(const UnitType *type) {
    bool works = type_is_worker(type) || type->repair_per_second;
    bool supports = type_is_army(type) && !(type->hits & HITS_GROUND);
    return (Traits)((type->footprint ? TRAIT_STRUCTURE : 0) | (works ? TRAIT_WORKER : 0) |
                    (type->makes.count ? TRAIT_PRODUCER : 0) | (type->ability_count ? TRAIT_HAS_ABILITIES : 0) |
                    (type->flies ? TRAIT_FLYER : 0) | (supports ? TRAIT_SUPPORT : 0) |
                    (type->is_gunner ? TRAIT_GUNNER : 0) | (type->modifiers.count ? TRAIT_UPKEEP : 0));
}

int32_t type_seen_flags(const UnitType *type) {
    return (type->flies ? SEEN_IN_AIR : SEEN_ON_GROUND) | (type_is_inert(type) ? SEEN_INERT : 0);
}

/* The rows of units that died in this tick are still taken. */
int32_t unit_room(const World *world, int player) {
    return world_slots_of(world, player) - world->alive[player] - world->dead_rows[player];
}

UnitId unit_next_id(const World *world, int32_t slot) {
    return with_field(slot, ID_GENERATION, world->generations[slot] % field_mask(ID_GENERATION) + 1);
}

static UnitId allocate_id(World *world, int player) {
    int32_t *cursor = &world->players[player].birth_cursor;
    int32_t first = world->first_slot[player];
    int32_t slot;
    do {
        slot = first + *cursor;
        *cursor = (*cursor + 1) % (world->first_slot[player + 1] - first);
    } while (world->units.row_of[slot] >= 0);
    UnitId id = unit_next_id(world, slot);
    world->generations[slot] = field_of(id, ID_GENERATION);
    return id;
}

int32_t unit_spawn(World *world, const UnitDesc *desc, bool finished) {
    int player = desc->player;
    if (!unit_can_spawn(world, player)) return -1;
    UnitTable *units = &world->units;
    const UnitType *type = &world->rules->types[desc->type];
    UnitId id = allocate_id(world, player);
    int32_t slot = unit_slot(id);
    int32_t row = units->row_of[slot] = units->row_count++;
    /* The sort cleared only so much padding, and kernels may run before the next. */
    for (int column = 0; column < UNIT_COLUMN_COUNT; column++) units->columns[column][row + ROW_PADDING] = 0;
#define CLEAR_COLUMN(name, holds) EDIT(world, name, row) = 0;
    UNIT_COLUMNS(CLEAR_COLUMN)
    EDIT(world, id, row) = id;
    EDIT(world, x, row) = desc->at.x;
    EDIT(world, z, row) = desc->at.z;
    EDIT(world, body, row) = unit_body(world, desc->type, player);
    units->cell[row] = 0;
    if (type->footprint)
        unit_turn_footprint(world, row, desc->turned);
    else
        unit_face(world, row, (Point){units->last_x / 2, units->last_z / 2});
    unit_widen_scans(world, row);
    placement_note(world, row);

    storage_clear_slot(world, slot);
    if (type->footprint)
        world->structures[slot] =
            (Structure){.unbuilt = finished ? 0 : type->price.ticks, .amount = type->deposit.amount};
    EDIT(world, seen, row) = vision_teams_that_see(world, row);
    unit_derive(world, row);
    if (world->traits[slot] & TRAIT_HIDDEN) EDIT(world, seen, row) &= ~PRESENCE_TEAMS | 1 << world->teams[player];
    EDIT(world, health, row) = structure_health_with(world, row, finished ? 0 : type->price.ticks);
    team_maps_admit(world, row);
    player_count_unit(world, row, 1);
    orders_stop(world, row);
    modifiers_start_own(world, row);
    return row;
}

int32_t unit_spawn_near(World *world, const UnitDesc *desc) {
    UnitDesc unit = *desc;
    const UnitType *type = &world->rules->types[unit.type];
    if (!unit_can_spawn(world, unit.player)) return -1;
    if (type->footprint) return structure_place_near(world, desc);
    return placement_find(world, &(PlaceRequest){type, .near = desc->at}, &unit.at) ? unit_spawn(world, &unit, true)
                                                                                    : -1;
}

UnitId world_spawn(World *world, const UnitDesc *desc) {
    footprints_hold(world, !world->team_maps_started);
    int32_t row = unit_spawn_near(world, desc);
    footprints_hold(world, false);
    /* A level with more units than its map has room for still opens, and the rest stand on others. */
    const UnitType *type = &world->rules->types[desc->type];
    UnitDesc unit = *desc;
    if (row < 0 && !type->footprint &&
        formation_slot_nearest(world->layers[type_layer(type)], NULL, type->radius, desc->at, &unit.at))
        row = unit_spawn(world, &unit, true);
    return row < 0 ? NO_UNIT : world->units.id[row];
}

void unit_remove(World *world, int32_t row) {
    UnitTable *units = &world->units;
    int32_t slot = unit_slot_at(world, row);
    player_count_unit(world, row, -1);
    world->dead_rows[unit_player(world, row)]++;
    if (world->traits[slot] & TRAIT_PRODUCER) production_abandon(world, row);
    if (world->traits[slot] & TRAIT_STRUCTURE) structure_remove(world, row);
    if (world->cargo) cargo_abandon(world, row);
    orders_stop(world, row);
    if (world->traits[slot] && world->has_economy) {
        modifiers_clear(world, slot);
        world->jobs[slot] = (Job){0};
        world->structures[slot] = (Structure){0};
        world->status[slot] = (UnitStatus){0};
        for (int pool = 0; pool < world->rules->pool_count; pool++) *pool_word(world, row, pool) = 0;
    }
    world->stats[slot].triggers = 0;
    world->runs.has_dead_rows = true;
    world_set_traits(world, slot, 0);
    units->requests[slot] = 0;
    EDIT(world, health, row) = 0;
    units->row_of[slot] = -1;
    units->cell[row] |= CELL_IS_LEFT;
}

void unit_kill(World *world, int32_t row) {
    Event event = unit_event(world, row, EVENT_DEATH);
    if (world->units.requests[unit_slot_at(world, row)] & REQUEST_SLAIN) event.other = health_blow(world, row)->source;
    world_report(world, event);
    unit_remove(world, row);
}
