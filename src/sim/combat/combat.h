/* Combat: weapons, projectiles, splash, damage, and death. All of a tick's shots are fired before any lands,
 * and a unit with no health left acts until the end of the tick, so no player strikes first. Targets are chosen in
 * kernels/target.h, and for gunners in guns.c. */
#pragma once

#include "sim/commands.h"

/* Fires the weapons that are ready, lands the projectiles that are due, and removes the dead. */
void combat_step(World *world);

/* A weapon's cooldown. `fire_rate` is in percent, and not 0. */
static inline int32_t weapon_reload_ticks(const Weapon *weapon, int32_t fire_rate) {
    return int_max((weapon->reload_ticks * 100 + fire_rate / 2) / fire_rate, 1);
}

static inline int32_t weapon_flight_ticks(const Weapon *weapon, Fixed distance) {
    return weapon->projectile_speed ? distance * TICKS_PER_SECOND / weapon->projectile_speed + 1 : 0;
}

/* This tick's part of a rate, such that any second's ticks add up to it exactly. */
static inline int32_t share_of_tick(int32_t per_second, int32_t tick) {
    int32_t phase = tick % TICKS_PER_SECOND;
    return per_second * (phase + 1) / TICKS_PER_SECOND - per_second * phase / TICKS_PER_SECOND;
}

/* A shot from the unit in `row` at the one in `target`, or with -1 at the ground. It writes nothing. */
Shot shot_make(const World *world, int32_t row, const Weapon *weapon, int32_t target, Point to);
/* Puts a shot in flight, for which its player has room. Its event names `shown`, whom the teams in `seen_by` see. */
void shot_add(World *world, const Shot *shot, UnitId shown, uint16_t seen_by);
/* The same for any shot of a living unit. False, with a refusal, when its player has no room. */
bool shot_launch(World *world, Shot shot);
/* What a direct hit would do to a unit, before its armour. */
int32_t shot_damage_to(const World *world, const Shot *shot, int32_t row);
void shots_land(World *world);

typedef struct Hit {
    int32_t damage, damage_type;
    UnitId source; /* may be dead, or NO_UNIT */
    int player;
    const Weapon *weapon; /* may be NULL */
} Hit;

/* Changes a unit's health, within 0 and its maximum. A unit at 0 cannot be healed. */
void health_change(World *world, int32_t row, int32_t change);
/* What is left of some damage after a unit's armour and resistance. */
int32_t health_after_armour(const World *world, int32_t row, int32_t damage, int32_t damage_type);
/* Deals a hit through armour and pools, and runs the triggers of both sides, which may move rows. Returns what it took.
 */
int32_t health_damage(World *world, int32_t row, Hit hit);
/* Takes health past all of those. */
int32_t health_drain(World *world, int32_t row, Hit hit);
/* Sets a unit's health to 0, so that it dies at the end of the tick. */
void health_mark_dead(World *world, int32_t row);
/* The heaviest hit on a unit so far in this tick. */
Blow *health_blow(World *world, int32_t row);

/* Removes the units that are marked dead, and any that their triggers kill. */
void health_remove_dead(World *world);
