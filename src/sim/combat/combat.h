/* Shots, splash, armour and death. All of a tick's attacks are launched before any lands, so two units can kill each
 * other and no player strikes first. */
#pragma once

#include "sim/state.h"

void combat_step(World *world);

/* `fire_rate` is a boosted_percent, and not 0. */
static inline int32_t weapon_reload_ticks(const Weapon *weapon, int32_t fire_rate) {
    return int_max((weapon->reload_ticks * 100 + fire_rate / 2) / fire_rate, 1);
}

static inline int32_t weapon_flight_ticks(const Weapon *weapon, Fixed distance) {
    return weapon->projectile_speed ? distance * TICKS_PER_SECOND / weapon->projectile_speed + 1 : 0;
}
