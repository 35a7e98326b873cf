/* The handlers of the commands that move an army and make it fight. */
#include "sim/commands.h"
#include "sim/economy/jobs.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/escort.h"
#include "sim/movement/formation.h"
#include "sim/orders.h"
#include "sim/units.h"
#include "sim/vision/vision.h"
#include "view/verbs.h"

static Verdict full_unless(bool all_fit) {
    return (Verdict){all_fit ? REFUSAL_NONE : REFUSAL_FULL, 0};
}

static bool form_up(World *world, const Command *command, Order order, CommandUnits named) {
    return formation_form_up(world, command, order, named, false);
}

Verdict travel_command(World *world, const Command *command, CommandUnits named) {
    Command checked = *command;
    checked.in_line = command->in_line && !point_equal(command->goal, command->line_end);
    checked.swarm = command->swarm && !checked.in_line && verb_has(command->kind, VERB_SWARMS);
    return full_unless(form_up(world, &checked, VERBS[command->kind].order, named));
}

static Verdict attack_last_seen(World *world, const Command *command, CommandUnits named) {
    int team = world->teams[command->player];
    const LastSeen *memory = last_seen_find(world, team, command->target);
    if (!memory || type_is_inert(&world->rules->types[memory->type])) return (Verdict){REFUSAL_NO_TARGET, 0};
    Command march = {.goal = {memory->x, memory->z}, .append = command->append, .match_speed = command->match_speed};
    return full_unless(form_up(world, &march, ORDER_ATTACK_MOVE, named));
}

Verdict attack_command(World *world, const Command *command, CommandUnits named) {
    int32_t target = unit_find(world, command->target);
    int team = world->teams[command->player];
    if (target < 0 || !unit_is_seen_by(world, target, team)) return attack_last_seen(world, command, named);
    bool forced = command->kind == COMMAND_FORCE_ATTACK && unit_player(world, target) == command->player;
    if (unit_team(world, target) == team && !forced) return (Verdict){REFUSAL_NO_TARGET, 0};
    Command aimed = *command;
    aimed.goal = unit_at(world, target);
    aimed.in_line = false;

    int32_t armed = 0;
    bool all_fit = true;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (row == target || !unit_weapon_for(world, row, unit_type(world, target)) || !unit_is_finished(world, row))
            continue;

        named.rows[armed++] = row;
        UnitOrder order = {
            .kind = ORDER_ATTACK, .goal_x = aimed.goal.x, .goal_z = aimed.goal.z, .target = aimed.target};
        if (!unit_type(world, row)->speed) all_fit &= orders_give(world, row, &order, command->append);
    }
    if (!armed) return (Verdict){command->unit_count ? REFUSAL_UNARMED : REFUSAL_NONE, 0};
    all_fit &= form_up(world, &aimed, ORDER_ATTACK, (CommandUnits){named.rows, armed});
    return full_unless(all_fit);
}

/* A unit that fights for its ward needs a friend. Any unit in sight can be followed. */
Verdict escort_command(World *world, const Command *command, CommandUnits named) {
    Order order = VERBS[command->kind].order;
    int32_t ward = unit_find(world, command->target);
    int team = world->teams[command->player];
    if (ward < 0 || !unit_is_seen_by(world, ward, team) ||
        (order_has((int32_t)order, ORDER_FIGHTS) && unit_team(world, ward) != team))
        return (Verdict){REFUSAL_NO_TARGET, 0};
    int32_t count = 0;
    for (int32_t i = 0; i < named.count; i++)
        if (named.rows[i] != ward) named.rows[count++] = named.rows[i];
    if (!count) return (Verdict){REFUSAL_UNABLE, 0};
    named.count = count;
    Command aimed = {.goal = unit_at(world, ward), .target = command->target, .append = command->append};
    bool all_fit = form_up(world, &aimed, order, named);
    escorts_set_gaps(world, ward, named);
    return full_unless(all_fit);
}

Verdict hold_command(World *world, const Command *command, CommandUnits named) {
    bool all_fit = true;
    for (int32_t i = 0; i < named.count; i++) {
        Point place = orders_last_place(world, named.rows[i]);
        UnitOrder order = {.kind = ORDER_HOLD, .goal_x = place.x, .goal_z = place.z};
        all_fit &= orders_give(world, named.rows[i], &order, command->append);
    }
    return full_unless(all_fit);
}

Verdict stop_command(World *world, const Command *command, CommandUnits named) {
    (void)command;
    for (int32_t i = 0; i < named.count; i++) {
        if (world->has_economy) unit_job(world, named.rows[i])->awaits_depot = false;
        orders_stop(world, named.rows[i]);
    }
    return (Verdict){0};
}

Verdict stance_command(World *world, const Command *command, CommandUnits named) {
    if ((unsigned)command->stance >= STANCE_COUNT) return (Verdict){REFUSAL_MALFORMED, 0};
    for (int32_t i = 0; i < named.count; i++) orders_set_stance(world, named.rows[i], command->stance);
    return (Verdict){0};
}
