/* Wounds, healing and death. A unit whose health runs out acts until the end of the tick, so no side strikes first. */
#pragma once

#include "sim/state.h"

/* This tick's part of a rate, such that any second's ticks add up to it exactly. */
static inline int32_t share_of_tick(int32_t per_second, int32_t tick) {
    int32_t phase = tick % TICKS_PER_SECOND;
    return per_second * (phase + 1) / TICKS_PER_SECOND - per_second * phase / TICKS_PER_SECOND;
}

/* Within nothing and its type's health. Nothing brings back a doomed unit. */
void health_change(World *world, int32_t row, int32_t change);
/* Less its armour, but at least 1. */
void health_wound(World *world, int32_t row, int32_t damage, int attacker);
void health_doom(World *world, int32_t row);
/* After the damage pass: dooms those whom it killed. The heaviest hit of the tick gets the credit. */
void health_count_hits(World *world);

/* Kills the doomed, and those whom their deaths doom. */
void health_reap(World *world);
