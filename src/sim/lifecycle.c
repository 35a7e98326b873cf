#include "sim/lifecycle.h"

#include "sim/combat/modifiers.h"
#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/movement/team_maps.h"
#include "sim/orders.h"
#include "sim/pools.h"
#include "sim/vision/vision.h"

_Static_assert(RULES_MAX_RANGE + 2 * RULES_MAX_RADIUS < BEYOND_RANGE &&
                   RULES_MAX_RANGE + RULES_MAX_FOOTPRINT * FIXED_ONE * 9 / 16 < BEYOND_RANGE &&
                   RULES_MAX_SIGHT * FIXED_ONE <= RULES_MAX_RANGE,
               "the kernels must be able to measure the longest reach between the two largest bodies");

uint8_t type_traits(const UnitType *type) {
    bool works = type_is_worker(type) || type->repair_per_second;
    for (int32_t i = 0; i < type->ability_count; i++) works |= type->abilities[i]->trigger == TRIGGER_CAST;
    bool supports = type_is_army(type) && !(type->weapon && type->weapon->hits & TAG_GROUND);
    return (uint8_t)((type->footprint ? TRAIT_STRUCTURE : 0) | (works ? TRAIT_WORKER : 0) |
                     (type->makes.count ? TRAIT_PRODUCER : 0) | (type->ability_count ? TRAIT_HAS_ABILITIES : 0) |
                     (type->flies ? TRAIT_FLYER : 0) | (supports ? TRAIT_SUPPORT : 0));
}

int32_t type_seen_flags(const UnitType *type) {
    Tags hits = type->weapon ? type->weapon->hits : 0;
    return (hits & TAG_GROUND ? SEEN_THREATENS_GROUND : 0) | (hits & TAG_AIR ? SEEN_THREATENS_AIR : 0) |
           (type->flies ? SEEN_IN_AIR : SEEN_ON_GROUND) | (type_is_deposit(type) ? SEEN_INERT : 0) |
           (type->footprint && !type->weapon ? SEEN_PASSIVE | SEEN_PASSIVE_TO_AIR : 0);
}

/* The rows of units that died in this tick are still taken. */
bool unit_can_spawn(const World *world, int player) {
    return world->alive[player] + world->dead_rows[player] < world_slots_of(world, player);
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
#define CLEAR_COLUMN(name, holds) EDIT(world, name, row) = 0;
    UNIT_COLUMNS(CLEAR_COLUMN)
    EDIT(world, id, row) = id;
    EDIT(world, x, row) = desc->at.x;
    EDIT(world, z, row) = desc->at.z;
    EDIT(world, body, row) = unit_body(world, desc->type, player);
    EDIT(world, health, row) = finished ? type->health : structure_health_with(type, type->price.ticks);
    EDIT(world, next_cell, row) = cell_at(units, position_of(units, row));
    if (type->footprint)
        EDIT(world, velocity, row) = heading_toward(desc->turned ? vec(ONE, 0) : vec(0, ONE));
    else
        unit_face(world, row, (Point){units->last_x / 2, units->last_z / 2});
    unit_widen_scans(world, row);

    pools_clear_slot(world, slot);
    world->traits[slot] = type_traits(type);
    if (type->footprint)
        world->structures[slot] =
            (Structure){.unbuilt = finished ? 0 : type->price.ticks, .amount = type->deposit.amount};
    EDIT(world, seen, row) = type_seen_flags(type) | vision_teams_that_see(world, row);
    team_maps_admit(world, row);
    player_count_unit(world, row, 1);
    orders_stop(world, row);
    return row;
}

int32_t unit_spawn_near(World *world, int32_t type, int player, Point at) {
    const UnitType *kind = &world->rules->types[type];
    return formation_slot_nearest(world->layers[type_layer(kind)], NULL, kind->radius, at, &at)
               ? unit_spawn(world, &(UnitDesc){type, player, .at = at}, true)
               : -1;
}

UnitId world_spawn(World *world, const UnitDesc *desc) {
    int32_t row = world->rules->types[desc->type].footprint
                      ? structure_place_near(world, desc)
                      : unit_spawn_near(world, desc->type, desc->player, desc->at);
    return row < 0 ? NO_UNIT : world->units.id[row];
}

void unit_kill(World *world, int32_t row) {
    UnitTable *units = &world->units;
    int32_t slot = unit_slot_at(world, row);
    world_report(world, unit_event(world, row, EVENT_DEATH));
    orders_stop(world, row);
    player_count_unit(world, row, -1);
    world->dead_rows[unit_player(world, row)]++;
    if (world->traits[slot] & TRAIT_PRODUCER) production_abandon(world, row);
    if (world->traits[slot] & TRAIT_STRUCTURE) structure_remove(world, row);
    if (world->traits[slot]) {
        world->jobs[slot] = (Job){0};
        world->status[slot] = (UnitStatus){0};
        modifiers_clear(world, slot);
    }
    world->traits[slot] = 0;
    units->requests[slot] = 0;
    EDIT(world, health, row) = 0;
    units->row_of[slot] = -1;
    EDIT(world, next_cell, row) = world->units.cell_count;
}
