#include "client/controls/reinforcements.h"

#include <stdlib.h>

/* The period is longer than a network's delay, so that a recruit is seen marching before it is looked at again. */
enum { SENDING_PERIOD_TICKS = 3 * TICKS_PER_SECOND / 2 };
/* A recruit gives up on a group that it cannot reach. */
enum { MOST_MARCHES = 6 };

bool reinforcements_can_feed(const Selection *selection) {
    const Rules *rules = selection->rules;
    for (int32_t type = 0; type < rules->type_count; type++)
        if (selection->types[type].count && type_makes_army(rules, &rules->types[type])) return true;
    return false;
}

static bool makes_army(const Selection *selection, const View *view, int32_t index) {
    return type_makes_army(selection->rules, &selection->rules->types[view->units.type[selection->rows[index]]]);
}

void reinforcements_switch(ControlGroups *control_groups, const Selection *selection, const View *view, int group) {
    uint8_t feeds = 0;
    for (int32_t i = 0; i < selection->count; i++)
        if (makes_army(selection, view, i) &&
            control_groups_member(control_groups, selection->ids[i]).feeds != group + 1)
            feeds = (uint8_t)(group + 1);
    for (int32_t i = 0; i < selection->count; i++)
        if (makes_army(selection, view, i)) control_groups_edit(control_groups, selection->ids[i])->feeds = feeds;
    control_groups_refresh(control_groups, view);
}

void reinforcements_watch(ControlGroups *control_groups, const Command *command) {
    for (const UnitId *id = command->units; id < command->units + command->unit_count; id++) {
        Membership *member = control_groups_edit(control_groups, *id);
        if (command->kind != COMMAND_STANCE) member->marches_left = 0;
        if (command->kind == COMMAND_RALLY) member->feeds = 0;
    }
}

void reinforcements_enrol(ControlGroups *control_groups, const EventLog *log, int player) {
    for (const TimedEvent *timed = log->events; timed < log->events + log->count; timed++) {
        const Event *event = &timed->event;
        if (event->kind != EVENT_FINISHED || event->player != player || !event->other) continue;
        int feeds = control_groups_member(control_groups, event->other).feeds;
        if (feeds && type_is_army(&control_groups->rules->types[event->type]))
            control_groups->members[unit_slot(event->unit)] =
                (Membership){event->unit, (uint16_t)(1U << (feeds - 1)), .marches_left = MOST_MARCHES};
    }
}

/* How near to a group's middle a recruit has arrived. */
static Fixed reach_of(const ControlGroup *group) {
    return (Fixed)((6 + 0.5F * sqrtf((float)group->count)) * FIXED_ONE);
}

static int32_t list_marchers(ControlGroups *control_groups, const View *view, int index, UnitId *marchers) {
    const ViewUnits *units = &view->units;
    const ControlGroup *group = &control_groups->groups[index];
    Fixed reach = reach_of(group);
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++) {
        if (units->player[row] != view->player) continue;
        Membership *member = &control_groups->members[unit_slot(units->id[row])];
        if (member->id != units->id[row] || !member->marches_left || !(member->groups >> index & 1)) continue;
        if (point_within(units->at[row], group->at, reach)) {
            member->marches_left = 0;
        } else if (member->marches_left == MOST_MARCHES || units->order[row] == ORDER_IDLE) {
            member->marches_left--;
            marchers[count++] = member->id;
        }
    }
    return count;
}

void reinforcements_send(ControlGroups *control_groups, const View *view, UnitId *room, CommandSink sink) {
    if (abs(view->tick - control_groups->reinforced_tick) < SENDING_PERIOD_TICKS) return;
    control_groups->reinforced_tick = view->tick;
    for (int index = 0; index < GROUP_COUNT; index++) {
        const ControlGroup *group = &control_groups->groups[index];
        Command command = {COMMAND_ATTACK_MOVE, .player = view->player, .units = room, .goal = group->at};
        command.unit_count = group->recruits ? list_marchers(control_groups, view, index, room) : 0;
        if (command.unit_count) sink.submit(sink.self, &command);
    }
}
