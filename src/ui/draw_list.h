/* Panels and text as a list of quads, in pixels from the top left. It knows no GPU. */
#pragma once

#include "ui/colour.h"
#include "ui/font.h"

typedef struct Rect {
    float x, y, width, height;
} Rect;

typedef struct UiQuad {
    Rect rect;
    Rect glyph;   /* in the atlas's pixels; empty for a panel */
    float corner; /* a panel's radius */
    float ramp;   /* the screen's pixels from the atlas's 0 to its 255 */
    Colour colour;
} UiQuad;

enum { DRAW_LIST_CAPACITY = 4096 };

/* What is added beyond the capacity is dropped. */
typedef struct DrawList {
    const Font *font;
    UiQuad quads[DRAW_LIST_CAPACITY];
    int count;
} DrawList;

void draw_list_panel(DrawList *list, Rect rect, float corner, Colour colour);
/* A line one pixel wide, just inside `rect`. */
void draw_list_outline(DrawList *list, Rect rect, Colour colour);
/* One line, `size` pixels high, from its top left. Returns the x at which it ends. */
float draw_list_text(DrawList *list, float x, float y, float size, Colour colour, const char *text);
