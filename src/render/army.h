/* Turns a view's units into instances of models, with as much detail as a budget of triangles allows, or into icons. */
#pragma once

#include "render/motion.h"

typedef struct Army {
    int32_t triangle_budget;
    Motion *motions; /* by unit_slot */
    Sighting *sightings;
    float icon_pixels; /* the least width of an icon in the last frame; the more there are, the smaller */
} Army;

Army army_make(Arena *arena, int32_t capacity, int32_t triangle_budget);
void army_gather(Army *army, Canvas *canvas);
