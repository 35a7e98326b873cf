/* Judges one cast before it is made, by going through its actions on the units that they would touch. */
#pragma once

#include "ai/state.h"

/* Worths are in this many parts of one unit of a resource. */
enum { WORTH_SCALE = 256, MAX_BYSTANDERS = 96 };

/* A sample of the units around a caster. */
typedef struct Bystanders {
    const ViewUnit *units[MAX_BYSTANDERS];
    int32_t weights[MAX_BYSTANDERS]; /* how many units each stands for */
    int32_t count;
    const ViewUnit *nearest_enemy; /* NULL if there is none */
} Bystanders;

/* The good that a cast does the player, less the harm. `target` is the caster itself for one that is not aimed at a
 * unit. */
int64_t cast_worth(const Ai *ai, const Ability *ability, const ViewUnit *caster, const ViewUnit *target, Point aim,
                   const Bystanders *bystanders);
