#include "sim/combat.h"

#include "sim/health.h"
#include "sim/modifiers.h"
#include "sim/offload.h"

#include "sim/kernels/strike.h"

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
    EDIT(world, ready_tick, row) = frame->tick + int_max((weapon->reload_ticks * 100 + fire_rate / 2) / fire_rate, 1);
    Event event = shot_event(EVENT_SHOT, shot, from);
    event.unit = frame->id[row];
    world_report(world, event);
}

static int32_t damage_of(const Shot *shot, int32_t plain) {
    return (int32_t)((int64_t)plain * shot->damage_percent / 100);
}

static void land(World *world, const Shot *shot) {
    const Weapon *weapon = world->rules->types[shot->type].weapon;
    int32_t *blow = &world->frame.blows[(ptrdiff_t)world->frame.blow_count++ * BLOW_WORDS];
    blow[BLOW_X] = shot->to_x;
    blow[BLOW_Z] = shot->to_z;
    blow[BLOW_TARGET] = shot->target;
    blow[BLOW_MANNER] = as_field(weapon->splash, MANNER_SPLASH) | as_field(shot->player, MANNER_PLAYER) |
                        as_field(world->teams[shot->player], MANNER_TEAM) | (shot->aloft ? MANNER_ALOFT : 0);
    blow[BLOW_DAMAGE] = damage_of(shot, weapon->damage);
    blow[BLOW_BONUS_DAMAGE] = damage_of(shot, weapon->damage + weapon->bonus);
    blow[BLOW_BONUS_TAGS] = (int32_t)weapon->bonus_against;
    blow[BLOW_APPLIES] = weapon->applies ? (int32_t)(weapon->applies - world->rules->modifiers) + 1 : 0;
    if (weapon->projectile_speed) world_report(world, shot_event(EVENT_IMPACT, shot, (Point){shot->to_x, shot->to_z}));
}

static void apply_modifier(World *world, int32_t blow) {
    const Frame *frame = &world->frame;
    const Modifier *modifier = &world->rules->modifiers[blow_word(blow, BLOW_APPLIES) - 1];
    FOR_VICTIMS(blow, modifier_apply(world, row, modifier))
}

static void deal_blows(World *world) {
    Frame *frame = &world->frame;
    if (!offload_run(world, STAGE_STRIKE))
        for (int32_t blow = 0; blow < frame->blow_count; blow++) strike(frame, blow);
    health_count_blows(world);
    for (int32_t blow = 0; world->has_economy && blow < frame->blow_count; blow++)
        if (blow_word(blow, BLOW_APPLIES)) apply_modifier(world, blow);
    frame->blow_count = 0;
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
        if (world->frame.blow_count == MOST_BLOWS) deal_blows(world);
    }
    if (world->frame.blow_count) deal_blows(world);
    health_reap(world);
}
