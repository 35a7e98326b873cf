/* The handlers of the mission-only commands, with which a level's script changes the world. */
#include "sim/combat/combat.h"
#include "sim/commands.h"
#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/for_scripts.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/mechanics/transform.h"
#include "sim/movement/footprints.h"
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

Verdict spawn_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    if (command->product < 0 || command->product >= world->rules->type_count) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < command->unit_count; i++) {
        int player = make_id_next(world, command->units[i]);
        if (player < 0 || !unit_can_spawn(world, player)) return (Verdict){REFUSAL_FULL, 0};
        if (unit_spawn_near(world, &(UnitDesc){command->product, player, command->goal, command->turned}) < 0)
            return (Verdict){REFUSAL_PLACE, 0};
    }
    return (Verdict){0};
}

Verdict hand_over_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    int32_t row = unit_find(world, command->target);
    if (command->unit_count != 1) return (Verdict){REFUSAL_MALFORMED, 0};
    if (row < 0 || !world->units.health[row]) return (Verdict){REFUSAL_NO_TARGET, 0};
    int player = make_id_next(world, command->units[0]);
    return (Verdict){player < 0 || unit_hand_over(world, row, player) < 0 ? REFUSAL_FULL : REFUSAL_NONE, 0};
}

Verdict remove_command(World *world, const Command *command, CommandUnits named) {
    (void)command;
    for (int32_t i = 0; i < named.count; i++) unit_remove(world, named.rows[i]);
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
    const Modifier *modifier = &world->rules->modifiers[command->modifier];
    for (int32_t i = 0; i < named.count; i++)
        if (command->kind == COMMAND_MODIFY)
            modifier_apply(world, named.rows[i], modifier, NO_UNIT);
        else
            modifier_set_stacks(world, named.rows[i], modifier, int_max(command->count, 0));
    return (Verdict){0};
}

Verdict set_pool_command(World *world, const Command *command, CommandUnits named) {
    if (command->pool < 0 || command->pool >= world->rules->pool_count) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < named.count; i++) {
        int64_t before = command->relative ? pool_value(world, named.rows[i], command->pool) : 0;
        pool_set(world, named.rows[i], command->pool, before + command->amount);
    }
    return (Verdict){0};
}

Verdict research_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    int32_t upgrade = command->product - FIRST_UPGRADE;
    if (command->product < FIRST_UPGRADE || upgrade >= world->rules->first_faction)
        return (Verdict){REFUSAL_MALFORMED, 0};
    player_gain_upgrade(world, command->owner, upgrade);
    return (Verdict){0};
}

/* `self` may be -1, and is the target if there is no other. */
static void run_ability(World *world, const Command *command, int32_t self) {
    int32_t target = unit_find(world, command->target);
    ActionContext context = {.player = command->owner, .origin_x = command->goal.x, .origin_z = command->goal.z};
    if (self >= 0 || target >= 0) context = action_context(world, self < 0 ? target : self, target < 0 ? self : target);
    if (self < 0) context.self = NO_UNIT;
    if (self < 0) context.player = command->owner;
    if (command->at_goal || !context.target) action_context_aim(&context, command->goal);
    actions_run_ability(world, &world->rules->abilities[command->ability], context, true);
}

Verdict run_command(World *world, const Command *command, CommandUnits named) {
    if (command->ability < 0 || command->ability >= world->rules->ability_count) return (Verdict){REFUSAL_MALFORMED, 0};
    if (!world_contains(world, command->goal)) return (Verdict){REFUSAL_OFF_MAP, 0};
    if (command->target && unit_find(world, command->target) < 0) return (Verdict){REFUSAL_NO_TARGET, 0};
    if (!command->unit_count) run_ability(world, command, -1);
    for (int32_t i = 0; i < named.count; i++) named.rows[i] = world->units.id[named.rows[i]];
    for (int32_t i = 0; i < named.count; i++)
        if (unit_find(world, named.rows[i]) >= 0) run_ability(world, command, unit_find(world, named.rows[i]));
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

void world_report_hits(World *world, bool on) {
    world->reports_hits = on;
}
