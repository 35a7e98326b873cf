/* Rectangles from the top left, and layout by cutting them: a row is a run of cuts from the left, a column from the
 * top. */
#pragma once

#include <stdbool.h>

typedef struct Rect {
    float x, y, width, height;
} Rect;

typedef enum Anchor {
    ANCHOR_TOP_LEFT,
    ANCHOR_TOP,
    ANCHOR_TOP_RIGHT,
    ANCHOR_LEFT,
    ANCHOR_CENTRE,
    ANCHOR_RIGHT,
    ANCHOR_BOTTOM_LEFT,
    ANCHOR_BOTTOM,
    ANCHOR_BOTTOM_RIGHT,
} Anchor;

bool rect_contains(Rect rect, float x, float y);
/* Has no width or no height when they do not meet. */
Rect rect_overlap(Rect a, Rect b);
/* A negative margin grows it. */
Rect rect_inset(Rect rect, float margin_x, float margin_y);
/* A rectangle of that size in one of the nine regions of `within`. */
Rect rect_anchor(Rect within, Anchor anchor, float width, float height);

/* Each returns a strip from one side, and leaves in `rest` what is beyond the strip and a gap. */
Rect rect_cut_top(Rect *rest, float height, float gap);
Rect rect_cut_bottom(Rect *rest, float height, float gap);
Rect rect_cut_left(Rect *rest, float width, float gap);
Rect rect_cut_right(Rect *rest, float width, float gap);
/* One of a grid's equal cells, counted along the rows. */
Rect rect_cell(Rect grid, int columns, int rows, float gap, int index);
