/* Modifiers (buffs and debuffs) on single units, and the stats that a unit has with them and its player's upgrades. */
#pragma once

#include "sim/units.h"

/* Where a unit keeps one modifier. A unit has a place for each modifier of its game, up to extra_modifier_room. */
typedef struct ModifierPlace {
    int32_t *modifier; /* an index in Rules.modifiers */
    int32_t *until;    /* the tick at which it ends; 0 in a free place */
    int32_t number;
} ModifierPlace;

/* Whether units have a place with this number yet. */
static inline bool modifier_has_place(const World *world, int32_t number) {
    return (number - MODIFIERS_IN_STATUS) * world->capacity < world->extra_modifier_count;
}

static inline ModifierPlace modifier_place(const World *world, int32_t slot, int32_t number) {
    UnitStatus *status = &world->status[slot];
    if (number < MODIFIERS_IN_STATUS)
        return (ModifierPlace){&status->modifiers[number], &status->until[number], number};
    ExtraModifier *extra = &world->extra_modifiers[(number - MODIFIERS_IN_STATUS) * world->capacity + slot];
    return (ModifierPlace){&extra->modifier, &extra->until, number};
}

/* The first place from `number` on that is taken; with none, its pointers are NULL. */
static inline ModifierPlace modifier_next(const World *world, int32_t slot, int32_t number) {
    for (; modifier_has_place(world, number); number++)
        if (*modifier_place(world, slot, number).until) return modifier_place(world, slot, number);
    return (ModifierPlace){0};
}

/* Loops over the modifiers on the unit in `slot`. */
#define FOR_MODIFIERS(place, world, slot)                                       \
    for (ModifierPlace place = modifier_next(world, slot, 0); (place).modifier; \
         (place) = modifier_next(world, slot, (place).number + 1))

static inline bool modifiers_any(const World *world, int32_t slot) {
    return modifier_next(world, slot, 0).modifier;
}

void modifier_apply(World *world, int32_t row, const Modifier *modifier);
void modifiers_clear(World *world, int32_t slot);
void modifiers_step(World *world);

Boost modifiers_added_to(const World *world, int32_t row, Boost boost);

static inline Boost unit_boost(const World *world, int32_t row) {
    Boost boost = world->boosts[field_of(world->units.body[row], BODY_KIND)];
    return world->has_economy && unit_traits(world, row) & TRAIT_MODIFIED ? modifiers_added_to(world, row, boost)
                                                                          : boost;
}

/* A boost as a percentage of the base value: +20 gives 120. */
static inline int32_t boosted_percent(int32_t percent) {
    return int_clamp(100 + percent, 0, 100 + RULES_MAX_PERCENT);
}

/* Gives the kernels the armour that a unit has from modifiers. */
void unit_refresh_armour(World *world, int32_t row);
/* Recomputes a unit's armour and speed from its order, upgrades and modifiers. */
void unit_refresh_boosts(World *world, int32_t row);
