/* Modifiers (buffs and debuffs) on single units: where they are kept, and how they start, pulse and end. */
#pragma once

#include "sim/mechanics/stats.h"

/* The end of a modifier that lasts until something takes it off. */
enum { UNTIL_REMOVED = INT32_MAX };

/* Where a unit keeps one modifier. Places beyond those of UnitStatus come in pages, with an entry for every slot, which
 * are added as some unit needs them. */
typedef struct ModifierPlace {
    int32_t *modifier; /* an index in Rules.modifiers */
    int32_t *until;    /* the tick at which it ends; 0 in a free place */
    UnitId *source;
    int32_t *restacks;
    int32_t number;
} ModifierPlace;

/* Whether units have a place with this number yet. */
static inline bool modifier_has_place(const World *world, int32_t number) {
    return (number - MODIFIERS_IN_STATUS) * world->capacity < world->extra_modifier_count;
}

static inline ModifierPlace modifier_place(const World *world, int32_t slot, int32_t number) {
    UnitStatus *status = &world->status[slot];
    if (number < MODIFIERS_IN_STATUS)
        return (ModifierPlace){&status->modifiers[number], &status->until[number], &status->source[number],
                               &status->restacks[number], number};
    ExtraModifier *extra = &world->extra_modifiers[(number - MODIFIERS_IN_STATUS) * world->capacity + slot];
    return (ModifierPlace){&extra->modifier, &extra->until, &extra->source, &extra->restacks, number};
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

static inline const Modifier *held_modifier(const World *world, ModifierPlace held) {
    return &world->rules->modifiers[*held.modifier];
}

/* How many stacks of a modifier a unit has; 0 for none. */
int32_t modifier_stacks(const World *world, int32_t row, const Modifier *modifier);
/* Adds to `sum` what a unit's modifiers do to one stat. */
Change modifiers_add_changes(const World *world, int32_t row, Stat stat, const void *part, Change sum);

/* Adds a stack, and starts its time afresh. `source` may be NO_UNIT. */
void modifier_apply(World *world, int32_t row, const Modifier *modifier, UnitId source);
/* The same for a unit that has all of its stacks, which changes only when they end. False, for any other. */
bool modifier_renew(World *world, int32_t row, const Modifier *modifier, UnitId source);
/* Gives a unit a modifier until something takes it off, unless it has it already. */
void modifier_hold(World *world, int32_t row, const Modifier *modifier);
/* Sets the stacks of a modifier, which starts if the unit lacks it. With 0 it comes off, and `on_end` does not run. */
void modifier_set_stacks(World *world, int32_t row, const Modifier *modifier, int32_t stacks);
/* Takes off all that would wear off. False if there were none. */
bool modifiers_dispel(World *world, int32_t row);
/* Empties a slot's places, without bringing its unit up to date. */
void modifiers_clear(World *world, int32_t slot);
/* Moves all the modifiers of one slot to another that has none, and brings neither unit up to date. */
void modifiers_move(World *world, int32_t from, int32_t to);

/* Starts those of its type's modifiers that have no condition. */
void modifiers_start_own(World *world, int32_t row);
/* Starts those of its type's modifiers whose condition holds, and ends any whose condition has failed. */
void modifiers_review(World *world, UnitId id);
/* Runs the `on_death` of a dying unit's modifiers. */
void modifiers_on_death(World *world, UnitId id, UnitId killer);
/* Heals, hurts and pulses, and ends the modifiers whose time is up. */
void modifiers_step(World *world);
