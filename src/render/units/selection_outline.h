/* The outline of a large selection. Rings and bars would hide so many units, and a tint their side and their types, so
 * one line on the ground runs round them all. */
#pragma once

#include "render/canvas.h"

/* With more selected units than this in sight, they are outlined. */
enum { MOST_SELECTION_RINGS = 400 };

/* Nodes along each side of the grid that the outline is traced on. */
enum { OUTLINE_SIDE = 160 };

typedef struct SelectionOutline {
    float density[OUTLINE_SIDE][OUTLINE_SIDE]; /* scratch */
} SelectionOutline;

/* Outlines the selected units on `ground`. False, with nothing drawn, if they are few enough for rings. */
bool selection_outline_add(SelectionOutline *outline, Canvas *canvas, TileBox ground);
