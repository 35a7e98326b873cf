/* The Moving AI benchmark formats: `.map` grids and `.scen` queries. */
#pragma once

#include "base/diag.h"
#include "map/terrain.h"

typedef struct MovingAiQuery {
    Tile start, goal;
} MovingAiQuery;

/* Flat terrain on which only `.`, `G` and `S` are open. */
bool moving_ai_parse_map(Arena *arena, const char *file, const char *text, size_t size, Terrain *terrain, Diag *diag);

/* Refuses a query that lies outside `terrain`, or that was made for a map of another size. */
bool moving_ai_parse_queries(Arena *arena, const char *file, const char *text, size_t size, const Terrain *terrain,
                             MovingAiQuery **queries, int32_t *count, Diag *diag);
