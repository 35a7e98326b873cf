/* How far each tile is from home on foot, by the terrain alone. */
#pragma once

#include "map/terrain.h"

enum { GROUND_UNREACHABLE = UINT16_MAX };

typedef struct Ground {
    const Terrain *terrain;
    Point home;
    uint16_t *steps; /* by grid_index */
    int32_t *queue;
} Ground;

Ground ground_make(Arena *arena, const Terrain *terrain);
void ground_survey(Ground *ground, Point home);

/* In tiles, or GROUND_UNREACHABLE. */
int32_t ground_steps(const Ground *ground, Point point);

/* The place on the way from `from` to home that is at most `steps` from home. Home, if there is no such way. */
Point ground_way_home(const Ground *ground, Point from, int32_t steps);

Point ground_clamp(const Ground *ground, Point point);
