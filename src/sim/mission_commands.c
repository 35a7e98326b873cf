/* The handlers of the mission-only commands, with which a level's script changes the world. */
#include "sim/combat/combat.h"
#include "sim/combat/modifiers.h"
#include "sim/commands.h"
#include "sim/economy/structures.h"
#include "sim/for_scripts.h"
#include "sim/lifecycle.h"
#include "sim/movement/movement.h"
#include "sim/victory.h"

Verdict footprint_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    TileBox box = command->footprint;
    if (box.x0 < 0 || box.z0 < 0 || box.x1 > world->terrain->width || box.z1 > world->terrain->depth)
        return (Verdict){REFUSAL_OFF_MAP, 0};
    if (box.x1 <= box.x0 || box.z1 <= box.z0 || int_max(box.x1 - box.x0, box.z1 - box.z0) > NAV_MAX_FOOTPRINT)
        return (Verdict){REFUSAL_MALFORMED, 0};
    if (command->kind == COMMAND_PLACE_FOOTPRINT)
        footprints_place(world, box, NULL, NULL);
    else
        footprints_lift(world, box);
    return (Verdict){0};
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

/* Makes `id` the one that its player's next unit gets. Returns that player, or -1 if the id is not free. */
static int make_id_next(World *world, UnitId id) {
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

/* Creates a unit on ground that `centre` reaches, so that a crowd does not spill over a cliff. */
static int32_t create_around(World *world, UnitDesc unit, int32_t index) {
    const UnitType *kind = &world->rules->types[unit.type];
    if (kind->footprint) return structure_place_near(world, &unit);
    Point centre = unit.at;
    const NavLayer *layer = world->layers[type_layer(kind)];
    if (!formation_slot_nearest(layer, NULL, kind->radius, centre, &centre)) return -1;
    Tile within = layer_node_at(layer, centre);
    Tile step = spiral_step(index);
    Fixed spacing = formation_spacing(kind->radius);
    Point at = {int_clamp(centre.x + step.x * spacing, 0, world->units.last_x),
                int_clamp(centre.z + step.z * spacing, 0, world->units.last_z)};
    return formation_slot_nearest(layer, &within, kind->radius, at, &unit.at) ? unit_spawn(world, &unit, true) : -1;
}

Verdict spawn_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    if (command->product < 0 || command->product >= world->rules->type_count) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < command->unit_count; i++) {
        int player = make_id_next(world, command->units[i]);
        if (player < 0 || !unit_can_spawn(world, player)) return (Verdict){REFUSAL_FULL, 0};
        int32_t place = int_clamp(command->places_skipped, 0, MAX_UNITS) + i;
        if (create_around(world, (UnitDesc){command->product, player, command->goal, command->turned}, place) < 0)
            return (Verdict){REFUSAL_PLACE, 0};
    }
    return (Verdict){0};
}

static void remove_unit(World *world, int32_t row) {
    unit_kill(world, row);
    /* Takes back the death, which is the last event. */
    world->event_count--;
}

/* An id tells its player, so a unit that changes hands is a new one in the old one's place. */
Verdict hand_over_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    int32_t row = unit_find(world, command->target);
    if (command->unit_count != 1) return (Verdict){REFUSAL_MALFORMED, 0};
    if (row < 0 || !world->units.health[row]) return (Verdict){REFUSAL_NO_TARGET, 0};
    int player = make_id_next(world, command->units[0]);
    if (player < 0 || !unit_can_spawn(world, player)) return (Verdict){REFUSAL_FULL, 0};
    UnitDesc unit = {field_of(world->units.body[row], BODY_TYPE), player, unit_at(world, row),
                     unit_is_turned(world, row)};
    Structure old = world->structures[unit_slot_at(world, row)];
    int32_t health = world->units.health[row];
    remove_unit(world, row);
    bool building = world->rules->types[unit.type].footprint;
    row = building ? structure_place(world, &unit, !old.unbuilt, NULL) : unit_spawn(world, &unit, true);
    if (row < 0) return (Verdict){REFUSAL_FULL, 0};
    EDIT(world, health, row) = health;
    if (building)
        world->structures[unit_slot_at(world, row)] = (Structure){.unbuilt = old.unbuilt, .amount = old.amount};
    return (Verdict){0};
}

Verdict remove_command(World *world, const Command *command, CommandUnits named) {
    (void)command;
    for (int32_t i = 0; i < named.count; i++) remove_unit(world, named.rows[i]);
    return (Verdict){0};
}

Verdict set_health_command(World *world, const Command *command, CommandUnits named) {
    int32_t health = int_clamp(command->health, 0, RULES_MAX_HEALTH);
    for (int32_t i = 0; i < named.count; i++)
        health_change(world, named.rows[i], health - world->units.health[named.rows[i]]);
    return (Verdict){0};
}

Verdict modify_command(World *world, const Command *command, CommandUnits named) {
    if (command->modifier < 0 || command->modifier >= world->rules->modifier_count)
        return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < named.count; i++)
        modifier_apply(world, named.rows[i], &world->rules->modifiers[command->modifier]);
    return (Verdict){0};
}

Verdict set_stock_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    if (command->resource < 0 || command->resource >= world->rules->resource_count)
        return (Verdict){REFUSAL_MALFORMED, 0};
    int32_t *stock = &world->economies[command->owner].stock[command->resource];
    int32_t amount = int_clamp(command->amount, -MAX_STOCK, MAX_STOCK);
    *stock = int_clamp(command->relative ? *stock + amount : amount, 0, MAX_STOCK);
    return (Verdict){0};
}

Verdict reveal_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    world->players[world->teams[command->owner]].sees_all = command->on;
    return (Verdict){0};
}

Verdict judge_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    world->counters.mission_judges = command->on;
    return (Verdict){0};
}

Verdict outcome_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    if (command->owner == NEUTRAL) return (Verdict){REFUSAL_MALFORMED, 0};
    victory_declare(world, command->owner, command->kind == COMMAND_WIN);
    return (Verdict){0};
}

const Event *world_events(const World *world, int32_t *count) {
    *count = world->event_count;
    return world->events;
}

int32_t world_type_of(const World *world, UnitId id) {
    int32_t row = unit_find(world, id);
    return row < 0 ? -1 : unit_type_index(world, row);
}
