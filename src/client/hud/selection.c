/* The selection's panel, which has a tile for each of several types or leaves one type to unit_panel.c. */
#include "client/hud/hud.h"

enum { MIXED_HEIGHT = 100, TAGS_HEIGHT = 22, GAP = 3 };

static UiInteraction show_squad(Hud *hud, int32_t type, Rect rect, bool lit) {
    Ui *ui = hud->ui;
    const SelectedType *selected_type = &hud->controls->selection.types[type];
    UiInteraction touch = ui_tile(ui, ui_id(ui, "squad", type), rect, lit);
    ui_tooltip(ui, TR(ui, "{1}: click to keep only these, or Shift-click to drop them.", hud_title(hud, type)));
    Rect picture = rect_inset(rect, 3, 3);
    float share = (float)selected_type->health / (float)selected_type->max_health;
    ui_progress(ui, rect_cut_bottom(&picture, 4, 1), share, hud_health_colour(share));
    hud_picture(hud, type, hud->view->player, picture, THEME_WHITE);
    hud_badge(ui, rect, selected_type->count);
    return touch;
}

static void show_squads(Hud *hud, Rect room) {
    Selection *selection = &hud->controls->selection;
    int count = 0;
    for (int32_t type = 0; type < hud->rules->type_count; type++) count += selection->types[type].count > 0;
    int rows = 1;
    while ((float)count * room.height / (float)(rows * rows) > 1.5F * room.width) rows++;
    int columns = (count + rows - 1) / rows;
    room.width = glm_min(room.width, (float)columns * (room.height / (float)rows + GAP));

    int32_t clicked = NO_TYPE;
    bool drop = false;
    for (int32_t type = 0, cell = 0; type < hud->rules->type_count; type++) {
        if (!selection->types[type].count) continue;
        UiInteraction touch =
            show_squad(hud, type, rect_cell(room, columns, rows, GAP, cell++), type == selection->focus);
        if (!touch.clicks) continue;
        clicked = type;
        drop = touch.shift;
    }
    if (clicked != NO_TYPE) selection_narrow(selection, hud->view, clicked, !drop);
}

static void show_many(Hud *hud, Rect rest) {
    Ui *ui = hud->ui;
    const Selection *selection = &hud->controls->selection;
    if (hud_queue(hud, rect_anchor(rest, ANCHOR_BOTTOM, rest.width, HUD_QUEUE_HEIGHT))) {
        rest.height -= HUD_QUEUE_HEIGHT + GAP;
    } else {
        Rect title = rect_cut_top(&rest, 24, 6);
        ui_label(ui, rect_cut_left(&title, title.width / 2, 0),
                 TR(ui, "{1} selected", words_number(ui, selection->count)), (LabelStyle){TEXT_BODY + 3, .bold = true});
        ui_label(ui, title,
                 TR(ui, "{1} ({2} for the next)", hud_title(hud, selection->focus), hud_key(hud, HOTKEY_NEXT_TYPE)),
                 (LabelStyle){TEXT_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    }
    show_squads(hud, rest);
}

float hud_selection(Hud *hud, Rect room) {
    const Selection *selection = &hud->controls->selection;
    if (!selection->count && !selection->inspected.id) return room.y + room.height;
    bool is_mixed = selection->count && selection->types[selection->focus].count < selection->count;
    ViewUnit thing = selection->count ? view_unit(hud->view, selection->rows[selection->types[selection->focus].senior])
                                      : selection->inspected;
    float height = is_mixed ? MIXED_HEIGHT : hud_unit_panel_height(hud, &thing);
    Rect panel = rect_cut_bottom(&room, height + 2 * HUD_PADDING, GAP);
    ui_panel_at(hud->ui, panel);
    Rect inside = rect_inset(panel, HUD_PADDING, HUD_PADDING);
    if (is_mixed) {
        show_many(hud, inside);
    } else {
        hud_unit_panel(hud, &thing, inside);
        if (hud_status_tags(hud, &thing, rect_anchor(room, ANCHOR_BOTTOM, room.width, TAGS_HEIGHT)))
            rect_cut_bottom(&room, TAGS_HEIGHT, GAP);
    }
    hud_unit_tiles(hud, &room);
    hud_split_buttons(hud, &room);
    return room.y + room.height;
}
