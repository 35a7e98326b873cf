/* Influence maps: every unit stamps its power on the cells around it, falling off with distance. */
#pragma once

#include "ai/state.h"

void influence_init(Ai *ai, Arena *arena);
/* Call it after census_take. */
void influence_update(Ai *ai);

int32_t influence_cell(const Ai *ai, Point point);
Point influence_cell_centre(const Ai *ai, int32_t cell);

static inline int64_t influence_threat(const Ai *ai, Point point) {
    return ai->influence.threat[influence_cell(ai, point)];
}

static inline int64_t influence_support(const Ai *ai, Point point) {
    return ai->influence.support[influence_cell(ai, point)];
}

/* Whether enemies there outweigh friends. */
static inline bool influence_is_unsafe(const Ai *ai, Point point) {
    return influence_threat(ai, point) > influence_support(ai, point);
}

/* The power of a friendly unit, at its present health. */
int64_t influence_power(const Ai *ai, const ViewUnit *unit);
