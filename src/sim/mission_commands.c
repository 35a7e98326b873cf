#include "sim/mission_commands.h"

#include "sim/combat/health.h"
#include "sim/combat/modifiers.h"
#include "sim/economy/accounting.h"
#include "sim/economy/structures.h"
#include "sim/for_scripts.h"
#include "sim/lifecycle.h"
#include "sim/movement/footprints.h"
#include "sim/victory.h"

/* A building keeps its footprint. */
static void lift_ground(World *world, TileBox box) {
    footprints_lift(world, box);
    FOR_TRAITS(slot, world, TRAIT_STRUCTURE) {
        TileBox under = structure_box(world, world->units.row_of[slot]);
        if (under.x0 < box.x1 && under.x1 > box.x0 && under.z0 < box.z1 && under.z1 > box.z0)
            footprints_place(world, under, NULL);
    }
}

static Refusal change_ground(World *world, const Command *command) {
    TileBox box = command->footprint;
    if (box.x0 < 0 || box.z0 < 0 || box.x1 > world->terrain->width || box.z1 > world->terrain->depth)
        return REFUSAL_OFF_MAP;
    if (box.x1 <= box.x0 || box.z1 <= box.z0 || int_max(box.x1 - box.x0, box.z1 - box.z0) > NAV_MAX_FOOTPRINT)
        return REFUSAL_MALFORMED;
    if (command->kind == COMMAND_PLACE_FOOTPRINT)
        footprints_place(world, box, NULL);
    else
        lift_ground(world, box);
    return REFUSAL_NONE;
}

int world_owner(const World *world, UnitId id) {
    int player = 0;
    while (player < MAX_PLAYERS && unit_slot(id) >= world->first_slot[player + 1]) player++;
    return player;
}

UnitId world_free_id(const World *world, int player, int32_t *passed) {
    while (*passed < world_slots_of(world, player)) {
        int32_t slot = world->first_slot[player] +
                       (world->players[player].birth_cursor + (*passed)++) % world_slots_of(world, player);
        if (world->units.row_of[slot] < 0) return unit_next_id(world, slot);
    }
    return NO_UNIT;
}

/* Makes `id` the next that its player draws. Returns that player, or -1 if it is no id that could be drawn. */
static int steer_to_id(World *world, UnitId id) {
    int32_t slot = unit_slot(id);
    if (slot >= world->capacity || world->units.row_of[slot] >= 0 || id != unit_next_id(world, slot)) return -1;
    int player = world_owner(world, id);
    world->players[player].birth_cursor = slot - world->first_slot[player];
    return player;
}

/* Place number `index` on a square spiral of unit steps, out from (0, 0). */
static Tile spiral_step(int32_t index) {
    int32_t ring = (int_sqrt(index) + 1) / 2;
    if (!ring) return (Tile){0, 0};
    int32_t along = index - (2 * ring - 1) * (2 * ring - 1);
    int32_t step = along % (2 * ring) - ring + 1;
    const Tile SIDES[] = {{ring, step}, {-step, ring}, {-ring, -step}, {step, -ring}};
    return SIDES[along / (2 * ring)];
}

/* On ground that `centre` reaches, so that a crowd does not spill over a cliff. */
static int32_t create_around(World *world, int32_t type, int player, Point centre, int32_t index) {
    const UnitType *kind = &world->rules->types[type];
    if (kind->footprint) return structure_place_near(world, type, player, centre);
    const NavLayer *layer = world->layers[type_layer(kind)];
    if (!formation_slot_nearest(layer, NULL, kind->radius, centre, &centre)) return -1;
    Tile within = layer_node_at(layer, centre);
    Tile step = spiral_step(index);
    Fixed spacing = formation_spacing(kind->radius);
    Point at = {int_clamp(centre.x + step.x * spacing, 0, world->units.last_x),
                int_clamp(centre.z + step.z * spacing, 0, world->units.last_z)};
    return formation_slot_nearest(layer, &within, kind->radius, at, &at) ? unit_create(world, type, player, at, true)
                                                                         : -1;
}

static Refusal spawn(World *world, const Command *command) {
    if (command->product < 0 || command->product >= world->rules->type_count) return REFUSAL_MALFORMED;
    if (!world_contains(world, command->goal)) return REFUSAL_OFF_MAP;
    for (int32_t i = 0; i < command->unit_count; i++) {
        int player = steer_to_id(world, command->units[i]);
        if (player < 0 || !unit_can_be_created(world, player)) return REFUSAL_FULL;
        if (create_around(world, command->product, player, command->goal, int_clamp(command->count, 0, MAX_UNITS) + i) <
            0)
            return REFUSAL_PLACE;
    }
    return REFUSAL_NONE;
}

static void remove_unit(World *world, int32_t row) {
    unit_kill(world, row);
    /* Takes back the death, which is the last event. */
    world->event_count--;
}

/* An id tells its player, so a unit that changes hands is a new one in the old one's place. */
static Refusal hand_over(World *world, const Command *command) {
    int32_t row = unit_find(world, command->target);
    if (command->unit_count != 1) return REFUSAL_MALFORMED;
    if (row < 0 || !world->units.health[row]) return REFUSAL_NO_TARGET;
    int player = steer_to_id(world, command->units[0]);
    if (player < 0 || !unit_can_be_created(world, player)) return REFUSAL_FULL;
    UnitDesc unit = {field_of(world->units.body[row], BODY_TYPE), player, unit_at(world, row)};
    Structure old = world->structures[unit_slot_at(world, row)];
    int32_t health = world->units.health[row];
    remove_unit(world, row);
    bool building = world->rules->types[unit.type].footprint;
    row = building ? structure_place(world, &unit, !old.unbuilt, NULL)
                   : unit_create(world, unit.type, player, unit.at, true);
    if (row < 0) return REFUSAL_FULL;
    EDIT(world, health, row) = health;
    if (building)
        world->structures[unit_slot_at(world, row)] = (Structure){.unbuilt = old.unbuilt, .amount = old.amount};
    return REFUSAL_NONE;
}

static Refusal change_units(World *world, const Command *command, CommandUnits named) {
    if (command->kind == COMMAND_MODIFY && (command->ability < 0 || command->ability >= world->rules->modifier_count))
        return REFUSAL_MALFORMED;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (command->kind == COMMAND_REMOVE)
            remove_unit(world, row);
        else if (command->kind == COMMAND_MODIFY)
            modifier_apply(world, row, &world->rules->modifiers[command->ability]);
        else
            health_change(world, row, int_clamp(command->count, 0, RULES_MAX_HEALTH) - world->units.health[row]);
    }
    return REFUSAL_NONE;
}

static Refusal set_stock(World *world, const Command *command) {
    if (command->product < 0 || command->product >= world->rules->resource_count) return REFUSAL_MALFORMED;
    int32_t *stock = &world->economies[command->owner].stock[command->product];
    int32_t amount = int_clamp(command->count, -MAX_STOCK, MAX_STOCK);
    *stock = int_clamp(command->append ? *stock + amount : amount, 0, MAX_STOCK);
    return REFUSAL_NONE;
}

static Refusal migrate_out(World *world, const Command *command, CommandUnits named) {
    if (command->owner < 0 || command->owner >= PLAYER_NUMBERS) return REFUSAL_MALFORMED;
    switch (command->kind) {
    case COMMAND_PLACE_FOOTPRINT:
    case COMMAND_LIFT_FOOTPRINT: return change_ground(world, command);
    case COMMAND_SPAWN: return spawn(world, command);
    case COMMAND_HAND_OVER: return hand_over(world, command);
    case COMMAND_REMOVE:
    case COMMAND_SET_HEALTH:
    case COMMAND_MODIFY: return change_units(world, command, named);
    case COMMAND_SET_STOCK: return set_stock(world, command);
    case COMMAND_REVEAL:
        world->players[world->teams[command->owner]].sees_all = command->count != 0;
        return REFUSAL_NONE;
    case COMMAND_JUDGE: world->counters.mission_judges = command->count != 0; return REFUSAL_NONE;
    case COMMAND_WIN:
    case COMMAND_LOSE:
        if (command->owner == NEUTRAL) return REFUSAL_MALFORMED;
        victory_declare(world, command->owner, command->kind == COMMAND_WIN);
        return REFUSAL_NONE;
    default: return REFUSAL_NONE;
    }
}

Verdict mission_command(World *world, const Command *command, CommandUnits named) {
    return (Verdict){migrate_out(world, command, named), 0};
}
