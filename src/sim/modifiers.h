/* Timed changes to single units, and the numbers that a unit has with them and its player's upgrades. */
#pragma once

#include "sim/units.h"

/* On a unit that has its fill of modifiers, it replaces the one that ends first. */
void modifier_apply(World *world, int32_t row, const Modifier *modifier);
void modifiers_step(World *world);

Boost modifiers_added_to(const World *world, int32_t row, Boost boost);

static inline Boost unit_boost(const World *world, int32_t row) {
    Boost boost = world->boosts[field_of(world->frame.body[row], BODY_KIND)];
    return world->has_economy && unit_roles(world, row) & ROLE_MODIFIED ? modifiers_added_to(world, row, boost) : boost;
}

/* A boost's percentage as a share of the whole, in hundredths. */
static inline int32_t boosted_percent(int32_t percent) {
    return int_clamp(100 + percent, 0, 100 + RULES_MAX_PERCENT);
}

/* Gives the kernels the armour that a unit has from modifiers. */
void unit_refresh_armour(World *world, int32_t row);
/* That, and its speed, from its order's and its boosts. */
void unit_refresh_boosts(World *world, int32_t row);
