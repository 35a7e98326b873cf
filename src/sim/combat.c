#include "sim/combat.h"

#include "sim/units.h"

static Event shot_event(EventKind kind, const Shot *shot, Point at) {
    return (Event){.kind = (uint8_t)kind,
                   .type = (uint8_t)shot->type,
                   .player = (int8_t)shot->player,
                   .at = at,
                   .to = {shot->to_x, shot->to_z}};
}

static void launch(World *world, int32_t row) {
    Frame *frame = &world->frame;
    /* With the sky full, a unit stays loaded and tries again. */
    int32_t target = row_of_unit(frame, frame->target[row]);
    if (target < 0 || world->shot_count == view_projectile_capacity(world->capacity)) return;
    const Weapon *weapon = unit_type(world, row)->weapon;
    Point from = unit_at(world, row);
    Point to = unit_at(world, target);
    int32_t flight =
        weapon->projectile_speed ? point_distance(from, to) * TICKS_PER_SECOND / weapon->projectile_speed + 1 : 0;
    Shot *shot = &world->shots[world->shot_count++];
    *shot = (Shot){
        .from_x = from.x,
        .from_z = from.z,
        .to_x = to.x,
        .to_z = to.z,
        .target = frame->target[row],
        .type = field_of(frame->body[row], BODY_TYPE),
        .player = unit_player(world, row),
        .fired_tick = frame->tick,
        .landing_tick = frame->tick + flight,
    };
    frame->ready_tick[row] = frame->tick + weapon->reload_ticks;
    Event event = shot_event(EVENT_SHOT, shot, from);
    event.unit = frame->id[row];
    world_report(world, event);
}

static void wound(World *world, int32_t row, int32_t damage) {
    Frame *frame = &world->frame;
    frame->health[row] = int_max(frame->health[row] - int_max(damage - unit_type(world, row)->armour, 1), 0);
    if (!frame->health[row]) frame->notes[unit_slot(frame->id[row])] |= NOTE_MARK;
}

static void splash(World *world, const Shot *shot, const Weapon *weapon) {
    const Frame *frame = &world->frame;
    Point impact = {shot->to_x, shot->to_z};
    Window cells = cells_around(frame, impact.x, impact.z, weapon->splash + frame->largest_radius);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(frame, cells, band), end = band_end(frame, cells, band); row < end; row++)
            if (point_within(unit_at(world, row), impact, weapon->splash + unit_radius(world, row)) &&
                unit_team(world, row) != world->teams[shot->player])
                wound(world, row, weapon->damage);
}

/* A plain shot follows its target. One with splash falls where it was aimed, so it can be dodged. */
static void land(World *world, const Shot *shot) {
    const Weapon *weapon = world->rules->types[shot->type].weapon;
    int32_t target = weapon->splash ? -1 : row_of_unit(&world->frame, shot->target);
    if (weapon->splash) splash(world, shot, weapon);
    if (target >= 0) wound(world, target, weapon->damage);
    if (weapon->projectile_speed) world_report(world, shot_event(EVENT_IMPACT, shot, (Point){shot->to_x, shot->to_z}));
}

void combat_step(World *world) {
    const int32_t *row_of = world->frame.row_of;
    int32_t end = world->capacity;
    for (int32_t slot = 0; (slot = world_next_noted(world, slot, end, NOTE_FIRE)) < end; slot++)
        launch(world, row_of[slot]);

    for (int32_t i = 0; i < world->shot_count;) {
        if (world->shots[i].landing_tick > world->frame.tick) {
            i++;
            continue;
        }
        land(world, &world->shots[i]);
        world->shots[i] = world->shots[--world->shot_count];
    }
    for (int32_t slot = 0; (slot = world_next_noted(world, slot, end, NOTE_MARK)) < end; slot++)
        unit_kill(world, row_of[slot]);
}
