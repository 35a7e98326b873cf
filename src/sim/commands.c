#include "sim/commands.h"

#include "sim/footprints.h"
#include "sim/formation.h"
#include "sim/orders.h"
#include "sim/units.h"

/* The living units that a command names, once each and in order of slot. */
typedef struct Named {
    int32_t *rows;
    int32_t count;
} Named;

static void refuse(World *world, const Command *command, Refusal refusal) {
    int player = command->player >= 0 && command->player < PLAYER_SLOTS ? command->player : HOST;
    world_report(world, (Event){.kind = EVENT_REFUSED, .player = (int8_t)player, .refusal = (uint8_t)refusal});
}

/* Ownership shows in an id's slot, so the answer reveals nothing about whether an enemy lives. */
static bool owns_all(const World *world, const Command *command) {
    for (int32_t i = 0; i < command->unit_count; i++) {
        int32_t slot = unit_slot(command->units[i]);
        if (slot < world->first_slot[command->player] || slot >= world->first_slot[command->player + 1]) return false;
    }
    return true;
}

static Named find_named(World *world, const Command *command) {
    int32_t first = world->capacity;
    int32_t end = 0;
    for (int32_t i = 0; i < command->unit_count; i++) {
        if (unit_find(world, command->units[i]) < 0) continue;
        int32_t slot = unit_slot(command->units[i]);
        world->frame.notes[slot] = NOTE_MARK;
        first = int_min(first, slot);
        end = int_max(end, slot + 1);
    }
    Named named = {.rows = ARENA_RAW_ARRAY(&world->scratch, int32_t, int_min(command->unit_count, world->capacity))};
    for (int32_t slot = first; (slot = world_next_noted(world, slot, end, NOTE_MARK)) < end; slot++) {
        world->frame.notes[slot] = 0;
        named.rows[named.count++] = world->frame.row_of[slot];
    }
    return named;
}

static void give(World *world, const Command *command, Order order, Named named) {
    int32_t able = 0;
    for (int32_t i = 0; i < named.count; i++) {
        const UnitType *type = unit_type(world, named.rows[i]);
        if (order == ORDER_ATTACK ? type->weapon != NULL : type->speed > 0) named.rows[able++] = named.rows[i];
    }
    if (!able && named.count && order == ORDER_ATTACK) refuse(world, command, REFUSAL_UNARMED);
    if (able && !formation_give(world, command, order, named.rows, able)) refuse(world, command, REFUSAL_FULL);
}

static void travel(World *world, const Command *command, Order order, Named named) {
    Command checked = *command;
    checked.in_line = command->in_line && !point_equal(command->goal, command->line_end);
    if (!world_contains(world, command->goal) || (checked.in_line && !world_contains(world, command->line_end)))
        refuse(world, command, REFUSAL_OFF_MAP);
    else
        give(world, &checked, order, named);
}

static void attack(World *world, const Command *command, Named named) {
    int32_t target = unit_find(world, command->target);
    int team = world->teams[command->player];
    if (target < 0 || unit_team(world, target) == team || !(world->frame.seen[target] >> team & 1)) {
        refuse(world, command, REFUSAL_NO_TARGET);
        return;
    }
    Command aimed = *command;
    aimed.goal = unit_at(world, target);
    aimed.in_line = false;
    give(world, &aimed, ORDER_ATTACK, named);
}

static void hold(World *world, const Command *command, Named named) {
    bool all_fit = true;
    for (int32_t i = 0; i < named.count; i++) {
        Point place = orders_last_place(world, named.rows[i]);
        UnitOrder order = {.order = ORDER_HOLD, .goal_x = place.x, .goal_z = place.z};
        all_fit &= orders_give(world, named.rows[i], &order, command->append);
    }
    if (!all_fit) refuse(world, command, REFUSAL_FULL);
}

static void command_units(World *world, const Command *command, Named named) {
    switch (command->kind) {
    case COMMAND_MOVE: travel(world, command, ORDER_MOVE, named); break;
    case COMMAND_ATTACK_MOVE: travel(world, command, ORDER_ATTACK_MOVE, named); break;
    case COMMAND_PATROL: travel(world, command, ORDER_PATROL, named); break;
    case COMMAND_ATTACK: attack(world, command, named); break;
    case COMMAND_HOLD: hold(world, command, named); break;
    case COMMAND_STOP:
        for (int32_t i = 0; i < named.count; i++) orders_stop(world, named.rows[i]);
        break;
    case COMMAND_STANCE:
        for (int32_t i = 0; i < named.count; i++) orders_set_stance(world, named.rows[i], command->stance);
        break;
    default: refuse(world, command, REFUSAL_MALFORMED);
    }
}

static void command_footprint(World *world, const Command *command) {
    TileBox box = command->footprint;
    if (command->player != HOST)
        refuse(world, command, REFUSAL_NOT_OWNER);
    else if (box.x0 < 0 || box.z0 < 0 || box.x1 > world->terrain->width || box.z1 > world->terrain->depth)
        refuse(world, command, REFUSAL_OFF_MAP);
    else if (box.x1 <= box.x0 || box.z1 <= box.z0 || int_max(box.x1 - box.x0, box.z1 - box.z0) > NAV_MAX_FOOTPRINT)
        refuse(world, command, REFUSAL_MALFORMED);
    else if (!footprints_set(world, box, command->kind == COMMAND_PLACE_FOOTPRINT))
        refuse(world, command, REFUSAL_FULL);
}

static void apply(World *world, const Command *command) {
    if (command->kind == COMMAND_PLACE_FOOTPRINT || command->kind == COMMAND_LIFT_FOOTPRINT) {
        command_footprint(world, command);
    } else if (command->player < 0 || command->player >= PLAYER_SLOTS || command->unit_count < 0 ||
               (unsigned)command->stance > STANCE_HOLD_FIRE) {
        refuse(world, command, REFUSAL_MALFORMED);
    } else if (!owns_all(world, command)) {
        refuse(world, command, REFUSAL_NOT_OWNER);
    } else {
        ArenaMark mark = arena_mark(&world->scratch);
        command_units(world, command, find_named(world, command));
        arena_rewind(&world->scratch, mark);
    }
}

void commands_apply(World *world, const Turn *turn) {
    for (int32_t i = 0; i < turn->count; i++) apply(world, &turn->commands[i]);
}
