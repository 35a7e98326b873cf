/* Abilities: what starts each one, with its cooldown and cost (abilities.c), and casts by order and by autocast
 * (casting.c). */
#pragma once

#include "sim/commands.h"
#include "sim/mechanics/stats.h"

/* Whether the ability in one of a unit's places is ready, allowed and affordable. */
Verdict ability_can_use(const World *world, int32_t row, int place);
/* Uses it, in a context whose self is that unit. Only a cast or a death costs anything if it changes nothing. */
bool ability_use(World *world, int32_t row, int place, ActionContext context);

void abilities_react(World *world, UnitId id, Trigger trigger, UnitId other, int32_t damage);

/* Uses those of a unit's abilities that have this trigger. `other` is their target, but at a death the killer. */
static inline void abilities_trigger(World *world, UnitId id, Trigger trigger, UnitId other, int32_t damage) {
    if (world->rules->uses.triggers >> trigger & 1 && world->stats[unit_slot(id)].triggers >> trigger & 1)
        abilities_react(world, id, trigger, other, damage);
}

/* Runs delayed actions, pulses and autocasts, and gives some of the units their turn at pools and conditions. */
void abilities_step(World *world);

CommandHandler casting_command, autocast_command;

/* One tick of a cast order: walks into range, winds up, and casts. */
void casting_step(World *world, int32_t row);
/* Casts what a unit would cast unasked now. */
void casting_autocast(World *world, UnitId id);
