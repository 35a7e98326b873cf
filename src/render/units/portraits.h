/* Portraits: a small picture of each unit type for buttons and lists, rasterised from its model on the CPU. */
#pragma once

#include "render/units/visuals.h"
#include "ui/draw_list.h"

enum { PORTRAIT_SIDE = 88 };

/* Each type has two squares: its plain parts, and its team's parts, which are tinted and laid over them. */
typedef struct Portraits {
    UiPicture atlas;
    int side; /* of a square: PORTRAIT_SIDE, or half of it if there are too many for one texture */
} Portraits;

const Portraits *portraits_paint(Arena *arena, const Visuals *visuals);

/* Fits a portrait in the middle of `rect`, on no background. `tint` multiplies all of it. */
void portrait_draw(DrawList *list, const Portraits *portraits, int32_t type, Rect rect, Colour team, Colour tint);
