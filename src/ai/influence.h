/* Influence maps: every unit stamps its power on the cells around it, falling off with distance. */
#pragma once

#include "ai/state.h"

void influence_init(Ai *ai, Arena *arena);
/* Follows the census. */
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

/* Of one of its own, as hurt as it is. */
int64_t influence_power(const Ai *ai, const AiUnit *piece);
