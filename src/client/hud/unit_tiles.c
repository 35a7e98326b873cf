/* A tile for each unit of a small selection, with its own health, from which one can be picked. */
#include "client/hud/hud.h"

#include <stdlib.h>

enum { MAX_TILES = 16, TILE_HEIGHT = 38, GAP = 2, BAR_HEIGHT = 4 };

/* By type and then by id, so that a tile keeps its place while rows are shuffled. */
static int compare_units(const void *first, const void *second) {
    const ViewUnit *a = first;
    const ViewUnit *b = second;
    return a->type != b->type ? a->type - b->type : (a->id > b->id) - (a->id < b->id);
}

static UiInteraction show_tile(Hud *hud, const ViewUnit *unit, int index, Rect rect) {
    Ui *ui = hud->ui;
    int32_t most = view_max_health(unit->detail, &hud->rules->types[unit->type]);
    float share = (float)unit->health / (float)int_max(most, 1);
    UiInteraction touch = ui_tile(ui, ui_id(ui, "selected unit", index), rect, false);
    ui_tooltip(ui, TR(ui, "{1}, {2}: click to select it alone, or Shift-click to drop it.", hud_title(hud, unit->type),
                      words_figures(ui, "%d/%d", unit->health, most)));
    Rect picture = rect_inset(rect, 2, 2);
    ui_progress(ui, rect_cut_bottom(&picture, BAR_HEIGHT, 1), share, hud_health_colour(share));
    float side = glm_min(picture.width, picture.height);
    hud_picture(hud, unit->type, unit->player, rect_anchor(picture, ANCHOR_CENTRE, side, side), THEME_WHITE);
    return touch;
}

void hud_unit_tiles(Hud *hud, Rect *room) {
    Selection *selection = &hud->controls->selection;
    int count = selection->count;
    if (count < 2 || count > MAX_TILES) return;
    ViewUnit units[MAX_TILES];
    for (int i = 0; i < count; i++) units[i] = view_unit(hud->view, selection->rows[i]);
    qsort(units, (size_t)count, sizeof *units, compare_units);
    Rect row = rect_cut_bottom(room, TILE_HEIGHT, GAP);
    float width = glm_min((row.width + GAP) / (float)count - GAP, TILE_HEIGHT - BAR_HEIGHT);
    for (int i = 0; i < count; i++) {
        UiInteraction touch = show_tile(hud, &units[i], i, rect_cut_left(&row, width, GAP));
        if (touch.clicks && touch.control)
            selection_narrow(selection, hud->view, units[i].type, !touch.shift);
        else if (touch.clicks)
            selection_take_one(selection, hud->view, units[i], touch.shift);
    }
}
