/* Idle soldiers answer fire and help their neighbours. They leave their posts for the place that a shot came from or
 * was aimed at, which is all that they know of a hidden enemy, and walk back when nothing is left to fight. They stay
 * idle throughout: the idle order's goal holds the post, so any other order forgets it. */
#pragma once

#include "sim/units.h"

/* The most that one tick raises. A fight that is left out raises one with a later shot. */
enum { ALARMS_IN_A_TICK = 32 };

/* Calls the idle soldiers near a unit that has fired `shot`, or that `shot` is about to hit. */
void alarm_on_firing(World *world, const Shot *shot);
void alarm_on_landing(World *world, const Shot *shot);

/* Sends an idle unit that has answered an alarm back to its post. False if it has none to go back to. Writes only the
 * unit's own state, so it may run on any thread. */
bool alarm_return_to_post(World *world, int32_t row, bool has_arrived);

/* Whether a shot raises an alarm at the unit in `slot`. A unit that is on the attack raises few, since a great battle
 * has too many shots to look round for each. */
static inline bool alarm_is_due(const World *world, int32_t slot, bool is_victim) {
    int32_t kind = world->order_kinds[slot];
    bool attacks = kind == ORDER_ATTACK_MOVE || kind == ORDER_ATTACK;
    return world->alarms_left > 0 && (!attacks || (is_victim && !((slot + world->units.tick) & 31)));
}
