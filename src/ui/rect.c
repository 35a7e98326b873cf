#include "ui/rect.h"

#include <math.h>

bool rect_contains(Rect rect, float x, float y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

Rect rect_overlap(Rect a, Rect b) {
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(fminf(a.x + a.width, b.x + b.width) - x, 0),
                  fmaxf(fminf(a.y + a.height, b.y + b.height) - y, 0)};
}

Rect rect_inset(Rect rect, float margin_x, float margin_y) {
    return (Rect){rect.x + margin_x, rect.y + margin_y, fmaxf(rect.width - 2 * margin_x, 0),
                  fmaxf(rect.height - 2 * margin_y, 0)};
}

Rect rect_anchor(Rect within, Anchor anchor, float width, float height) {
    int column = (int)anchor % 3;
    int row = (int)anchor / 3;
    return (Rect){within.x + (within.width - width) * (float)column / 2,
                  within.y + (within.height - height) * (float)row / 2, width, height};
}

Rect rect_cut_top(Rect *rest, float height, float gap) {
    Rect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height = fmaxf(rest->height - height - gap, 0);
    return strip;
}

Rect rect_cut_bottom(Rect *rest, float height, float gap) {
    Rect strip = {rest->x, rest->y + rest->height - height, rest->width, height};
    rest->height = fmaxf(rest->height - height - gap, 0);
    return strip;
}

Rect rect_cut_left(Rect *rest, float width, float gap) {
    Rect strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width = fmaxf(rest->width - width - gap, 0);
    return strip;
}

Rect rect_cut_right(Rect *rest, float width, float gap) {
    Rect strip = {rest->x + rest->width - width, rest->y, width, rest->height};
    rest->width = fmaxf(rest->width - width - gap, 0);
    return strip;
}

Rect rect_cell(Rect grid, int columns, int rows, float gap, int index) {
    float step_x = (grid.width + gap) / (float)columns;
    float step_y = (grid.height + gap) / (float)rows;
    int column = index % columns;
    int row = index / columns;
    return (Rect){grid.x + step_x * (float)column, grid.y + step_y * (float)row, step_x - gap, step_y - gap};
}
