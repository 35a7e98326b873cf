/* Turns a view's units into instances of models, with as much detail as a budget of triangles allows, or into
 * billboards or icons. */
#pragma once

#include "render/billboards.h"
#include "render/motion.h"

/* How a unit is drawn, from the cheapest. */
typedef enum Grade { GRADE_BILLBOARD, GRADE_COARSE, GRADE_SHADED, GRADE_FULL, GRADE_COUNT } Grade;

/* The lowest rank, by size on the screen, that gets each grade. */
typedef struct Grading {
    int32_t least[GRADE_COUNT];
} Grading;

typedef struct Army {
    Grading grading; /* of the last frame */
    Motion *motions; /* by unit_slot */
    SheetPlan plan;
    Grid levels; /* by tile: its ground's level where that is flat, which spares most units a look at the mesh */
    ScreenFigure *on_screen;
    Billboard *billboards;
    int32_t billboard_count, sighted_count;
    float icon_pixels; /* the least width of an icon in the last frame; the more there are, the smaller */
} Army;

/* For the units of one frame. */
extern const int32_t ARMY_TRIANGLES[QUALITY_COUNT];

void army_init(Army *army, Arena *arena, const Canvas *canvas, int32_t capacity);
/* Follows a change to the surface. */
void army_survey(const Army *army, const Surface *surface, TileBox tiles);
void army_gather(Army *army, Canvas *canvas);
