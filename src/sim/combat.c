#include "sim/combat.h"

#include "sim/health.h"
#include "sim/modifiers.h"

static Event shot_event(EventKind kind, const Shot *shot, Point at) {
    return (Event){.kind = (uint8_t)kind,
                   .type = (uint8_t)shot->type,
                   .player = (int8_t)shot->player,
                   .aloft = shot->aloft,
                   .at = at,
                   .to = {shot->to_x, shot->to_z}};
}

static void launch(World *world, int32_t row) {
    Frame *frame = &world->frame;
    /* With the sky full, a unit stays loaded and tries again. */
    int32_t target = row_of_unit(frame, frame->target[row]);
    if (target < 0 || world->shot_count == view_projectile_capacity(world->capacity)) return;
    const Weapon *weapon = unit_type(world, row)->weapon;
    Boost boost = unit_boost(world, row);
    int32_t fire_rate = boosted_percent(boost.fire_rate_percent);
    if (!fire_rate) return;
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
        .damage_percent = boosted_percent(boost.damage_percent),
        .aloft = unit_plane(world, target) == PLANE_AIR,
        .fired_tick = frame->tick,
        .landing_tick = frame->tick + flight,
    };
    frame->ready_tick[row] = frame->tick + int_max((weapon->reload_ticks * 100 + fire_rate / 2) / fire_rate, 1);
    Event event = shot_event(EVENT_SHOT, shot, from);
    event.unit = frame->id[row];
    world_report(world, event);
}

static void hit(World *world, int32_t row, const Shot *shot, const Weapon *weapon) {
    int64_t damage = (int64_t)weapon_damage_to(weapon, unit_type(world, row)) * shot->damage_percent / 100;
    health_wound(world, row, (int32_t)damage, shot->player);
    if (weapon->applies) modifier_apply(world, row, weapon->applies);
}

/* A blast stays in the air or on the ground, where its target was. */
static void splash(World *world, const Shot *shot, const Weapon *weapon) {
    const Frame *frame = &world->frame;
    int32_t spared = SEEN_INERT | (shot->aloft ? SEEN_ON_GROUND : SEEN_IN_AIR);
    Point impact = {shot->to_x, shot->to_z};
    Window cells = cells_around(frame, impact.x, impact.z, weapon->splash + frame->largest_radius);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(frame, cells, band), end = band_end(frame, cells, band); row < end; row++)
            if (point_within(unit_at(world, row), impact, weapon->splash + unit_radius(world, row)) &&
                unit_team(world, row) != world->teams[shot->player] && !(frame->seen[row] & spared))
                hit(world, row, shot, weapon);
}

/* A plain shot follows its target. One with splash falls where it was aimed, so it can be dodged. */
static void land(World *world, const Shot *shot) {
    const Weapon *weapon = world->rules->types[shot->type].weapon;
    int32_t target = weapon->splash ? -1 : row_of_unit(&world->frame, shot->target);
    if (weapon->splash) splash(world, shot, weapon);
    if (target >= 0) hit(world, target, shot, weapon);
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
    health_reap(world);
}
