/* The icons on the editor's buttons, drawn in lines. */
#include "editor/screens/editor_screen.h"

#include <math.h>

/* A path is x and y from -REACH to REACH, with y downward. LIFT raises the pen, and END follows the last point. */
enum { REACH = 10, LIFT = 100, END, LONGEST = 36 };

typedef int8_t Path[LONGEST];

static const Path TOOLS[TOOL_COUNT] = {
    [TOOL_SELECT] = {-5, -9, -5, 6, -1, 2, 2, 9, 5, 8, 2, 1, 7, 1, -5, -9, END},
    [TOOL_HEIGHT] = {-10, 7, -5, 7, -5, 0, 0, 0, 0, -7, 6, -7, 6, 7, 10, 7, END},
    [TOOL_RAMP] = {-10, 6, -6, 6, 4, -5, 10, -5, LIFT, -6, 6, 4, 6, 4, -5, END},
    [TOOL_GROUND] = {0, -6, 10, 0, 0, 6, -10, 0, 0, -6, LIFT, -5, -3, 5, 3, LIFT, -5, 3, 5, -3, END},
    [TOOL_WATER] = {-9, -2, -5, -5, 0, -2, 5, -5, 9, -2, LIFT, -9, 5, -5, 2, 0, 5, 5, 2, 9, 5, END},
    [TOOL_BLOCKING] = {0, -9, 5, -2, 2, -2, 7, 5, -7, 5, -2, -2, -5, -2, 0, -9, LIFT, 0, 5, 0, 9, END},
    [TOOL_UNIT] = {-9, 1, 9, 1, 7, 7, -7, 7, -9, 1, LIFT, -5, 1, -4, -5, 2, -5, 3, 1, LIFT, 3, -3, 10, -4, END},
    [TOOL_DEPOSIT] = {-5, -7, 5, -7, 9, -2, 0, 8, -9, -2, -5, -7, LIFT, -9, -2, 9, -2, END},
    [TOOL_SCENERY] = {-5, -9, -2, -6, 0, -9, 2, -6, 5, -9, 4, -2, 0, 0, -4, -2, -5, -9, LIFT, 0, 0, 0, 9, 6, 4, END},
    [TOOL_START] = {-5, 9, -5, -8, 8, -3, -5, 2, END},
    [TOOL_REGION] = {-8, -3, -8, -7, -3, -7, LIFT, 3,  -7, 8,  -7, 8,  -3, LIFT,
                     8,  3,  8,  7,  3,  7,  LIFT, -3, 7,  -8, 7,  -8, 3,  END},
};

static const Path MIRRORS[MIRROR_COUNT] = {
    [MIRROR_OFF] = {-6, -6, 6, 6, LIFT, -6, 6, 6, -6, END},
    [MIRROR_EAST_WEST] = {0, -9, 0, 9, LIFT, -4, -4, -9, 0, -4, 4, LIFT, 4, -4, 9, 0, 4, 4, END},
    [MIRROR_NORTH_SOUTH] = {-9, 0, 9, 0, LIFT, -4, -4, 0, -9, 4, -4, LIFT, -4, 4, 0, 9, 4, 4, END},
    [MIRROR_HALF_TURN] = {-8, -1, -8, -8, -1, -8, LIFT, 8, 1, 8, 8, 1, 8, LIFT, -8, -8, 8, 8, END},
    [MIRROR_QUARTERS] = {0, -9, 0, 9, LIFT, -9, 0, 9, 0, LIFT, -8, -8, 8, -8, 8, 8, -8, 8, -8, -8, END},
};

static const Path UNDO = {-4, -8, -8, -4, -4, 0, LIFT, -8, -4, 3, -4, 7, -2, 8, 2, 7, 5, 3, 7, -3, 7, END};

static void draw_path(Ui *ui, const int8_t *path, Rect rect, bool reversed, Colour colour) {
    float step = fminf(rect.width, rect.height) / (2 * REACH);
    float across = reversed ? -step : step;
    float x = rect.x + rect.width / 2;
    float y = rect.y + rect.height / 2;
    for (; path[2] != END; path += path[2] == LIFT ? 3 : 2)
        if (path[2] != LIFT)
            ui_line(ui, x + across * (float)path[0], y + step * (float)path[1], x + across * (float)path[2],
                    y + step * (float)path[3], fmaxf(1.6F * step, 1.5F), colour);
}

void icon_draw_tool(Ui *ui, Tool tool, Rect rect, Colour colour) {
    draw_path(ui, TOOLS[tool], rect, false, colour);
}

void icon_draw_mirror(Ui *ui, Mirror mirror, Rect rect, Colour colour) {
    draw_path(ui, MIRRORS[mirror], rect, false, colour);
}

void icon_draw_undo(Ui *ui, bool redo, Rect rect, Colour colour) {
    draw_path(ui, UNDO, rect, redo, colour);
}
