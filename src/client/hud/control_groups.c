/* The buttons that select: idle workers, the army and the control groups. */
#include "client/hud/hud.h"

static void show_group(Hud *hud, Action action, Rect rect, ControlGroup group, bool lit) {
    Ui *ui = hud->ui;
    hud_action_tile(hud, action, rect, lit);
    Rect rest = rect_inset(rect, 3, 2);
    /* Ten groups on a narrow screen leave no room for pictures. */
    if (rect.width > 1.3F * rect.height)
        hud_picture(hud, group.type, hud->view->player, rect_anchor(rest, ANCHOR_CENTRE, rest.height, rest.height),
                    THEME_WHITE);
    ui_label(ui, rect_cut_bottom(&rest, TEXT_SMALL, 0), words_number(ui, group.count),
             (LabelStyle){TEXT_SMALL, THEME_TEXT, ALIGN_RIGHT, .bold = true, .shadow = true});
    hud_key_cap(hud, action, rect);
}

void hud_select_buttons(Hud *hud, Rect room) {
    const ControlGroups *control_groups = &hud->controls->control_groups;
    if (control_groups->idle.count)
        show_group(hud, ACTION_IDLE_WORKER, rect_cell(room, 2, 1, 4, 1), control_groups->idle, true);
    if (control_groups->army.count)
        show_group(hud, ACTION_SELECT_ARMY, rect_cell(room, 2, 1, 4, 0), control_groups->army, false);
}

bool hud_groups(Hud *hud, Rect room) {
    enum { WIDEST = 64, GAP = 3 };
    const ControlGroup *groups = hud->controls->control_groups.groups;
    int count = 0;
    for (int i = 0; i < GROUP_COUNT; i++) count += groups[i].count > 0;
    float width = glm_min((room.width + GAP) / (float)int_max(count, 1) - GAP, WIDEST);
    for (int i = 0; i < GROUP_COUNT; i++)
        if (groups[i].count)
            show_group(hud, (Action)(ACTION_FIRST_GROUP + i), rect_cut_left(&room, width, GAP), groups[i], false);
    return count > 0;
}
