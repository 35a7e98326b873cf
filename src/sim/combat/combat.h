/* Combat: weapons, projectiles, splash, damage, death and abilities. All of a tick's shots are fired before any lands,
 * and a unit with no health left acts until the end of the tick, so no player strikes first. Targets are chosen in
 * kernels/target.h. */
#pragma once

#include "sim/commands.h"

/* Fires the weapons that are ready, lands the projectiles that are due, and removes the dead. */
void combat_step(World *world);

/* A weapon's cooldown. `fire_rate` is a boosted_percent, and not 0. */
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

/* Changes a unit's health, within 0 and its type's maximum. A unit at 0 cannot be healed. */
void health_change(World *world, int32_t row, int32_t change);
/* Deals `damage` less the unit's armour, but at least 1. `attacker` is a player. */
void health_damage(World *world, int32_t row, int32_t damage, int attacker);
/* Sets a unit's health to 0, so that it dies at the end of the tick. */
void health_mark_dead(World *world, int32_t row);
/* After the damage pass: marks the units that it killed. The heaviest hit of the tick gets the credit. */
void health_count_hits(World *world);

/* Removes the units that are marked dead, and any that their death abilities kill. */
void health_remove_dead(World *world);

CommandHandler casting_command;

/* One tick of a cast order: walks into range, and casts. */
void casting_step(World *world, int32_t row);
/* Uses every pulse ability that is off cooldown and can be paid for. */
void abilities_step(World *world);
/* Uses a dying unit's death abilities. False if there were none to use. */
bool abilities_on_death(World *world, int32_t row);
