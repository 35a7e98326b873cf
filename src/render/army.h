/* Turns a view's units into instances of models, with as much detail as a budget of triangles allows, or into icons. */
#pragma once

#include "render/motion.h"

/* How a unit is drawn, from the cheapest. */
typedef enum Grade { GRADE_ICON, GRADE_COARSE, GRADE_SHADED, GRADE_FULL, GRADE_COUNT } Grade;

/* The lowest rank, by size on the screen, that gets each grade. */
typedef struct Grading {
    int32_t least[GRADE_COUNT];
} Grading;

typedef struct Army {
    Grading grading; /* of the last frame */
    Motion *motions; /* by unit_slot */
    Sighting *sightings;
    float icon_pixels; /* the least width of an icon in the last frame; the more there are, the smaller */
} Army;

Army army_make(Arena *arena, int32_t capacity);
void army_gather(Army *army, Canvas *canvas);
