/* The buttons that select, which are idle workers, the army and the control groups; the buttons that split an army into
 * groups; and the groups' banners. */
#include "client/controls/group_split.h"
#include "client/controls/reinforcements.h"
#include "client/hud/hud.h"

enum { GAP = 3 };

static void draw_group(Hud *hud, Hotkey hotkey, Rect rect, const ControlGroup *group) {
    Ui *ui = hud->ui;
    Rect rest = rect_inset(rect, 3, 2);
    /* Ten groups on a narrow screen leave no room for pictures. */
    if (rect.width > 1.3F * rect.height && group->count)
        hud_picture(hud, group->type, hud->view->player, rect_anchor(rest, ANCHOR_CENTRE, rest.height, rest.height),
                    THEME_WHITE);
    ui_label(ui, rect_cut_bottom(&rest, TEXT_SMALL, 0), words_number(ui, group->count),
             (LabelStyle){TEXT_SMALL, THEME_TEXT, ALIGN_RIGHT, .bold = true, .shadow = true});
    if (group->feeders)
        ui_label(ui, rest, words_figures(ui, "+%d", group->feeders),
                 (LabelStyle){HUD_TEXT_TINY, THEME_GOOD, ALIGN_RIGHT, .bold = true, .shadow = true});
    if (group->is_fighting) ui_border(ui, rect, THEME_CORNER, 2, THEME_BAD);
    hud_key_cap(hud, hotkey, rect);
}

void hud_select_buttons(Hud *hud, Rect room) {
    const ControlGroups *control_groups = &hud->controls->control_groups;
    if (control_groups->idle.count) {
        hud_hotkey_tile(hud, HOTKEY_IDLE_WORKER, rect_cell(room, 2, 1, 4, 1), true);
        draw_group(hud, HOTKEY_IDLE_WORKER, rect_cell(room, 2, 1, 4, 1), &control_groups->idle);
    }
    if (!control_groups->army.count) return;
    hud_hotkey_tile(hud, HOTKEY_SELECT_ARMY, rect_cell(room, 2, 1, 4, 0), false);
    ui_tooltip(hud->ui, TR(hud->ui, "Select the army ({1}). With Ctrl, only the soldiers in no group.",
                           hud_key(hud, HOTKEY_SELECT_ARMY)));
    draw_group(hud, HOTKEY_SELECT_ARMY, rect_cell(room, 2, 1, 4, 0), &control_groups->army);
}

static bool is_shown(const ControlGroup *group) {
    return group->count || group->feeders;
}

static bool is_army(const Hud *hud, const ControlGroup *group) {
    return group->count && type_is_army(&hud->rules->types[group->type]);
}

static void show_group(Hud *hud, int index, Rect rect) {
    Ui *ui = hud->ui;
    Controls *controls = hud->controls;
    const ControlGroup *group = &controls->control_groups.groups[index];
    Hotkey hotkey = (Hotkey)(HOTKEY_FIRST_GROUP + index);
    bool can_feed = (group->feeders || is_army(hud, group)) && reinforcements_can_feed(&controls->selection);
    UiInteraction touch = hud_hotkey_tile(
        hud, hotkey, rect, control_groups_is_selected(&controls->control_groups, index, &controls->selection));
    if (can_feed)
        ui_tooltip(ui, TR(ui, "Right-click to have the selected buildings reinforce this group, or to stop that."));
    else if (group->feeders)
        ui_tooltip(ui, TR(ui, "{1} ({2}). Buildings that reinforce it: {3}", words_translate(ui, hotkey_title(hotkey)),
                          hud_key(hud, hotkey), words_number(ui, group->feeders)));
    if (can_feed && touch.right_clicks) {
        reinforcements_switch(&controls->control_groups, &controls->selection, hud->view, index);
        sounds_cue(hud->session->sounds, CUE_ORDER);
    }
    draw_group(hud, hotkey, rect, group);
}

bool hud_groups(Hud *hud, Rect room) {
    enum { WIDEST = 76 };
    const ControlGroup *groups = hud->controls->control_groups.groups;
    int count = 0;
    for (int i = 0; i < GROUP_COUNT; i++) count += is_shown(&groups[i]);
    float width = glm_min((room.width + GAP) / (float)int_max(count, 1) - GAP, WIDEST);
    for (int i = 0; i < GROUP_COUNT; i++)
        if (is_shown(&groups[i])) show_group(hud, i, rect_cut_left(&room, width, GAP));
    return count > 0;
}

void hud_split_buttons(Hud *hud, Rect *room) {
    enum { LEAST_SELECTED = 24, WIDTH = 112, HEIGHT = 24 };
    Ui *ui = hud->ui;
    Controls *controls = hud->controls;
    if (controls->selection.count < LEAST_SELECTED || !type_is_army(&hud->rules->types[controls->selection.focus]))
        return;
    Rect row = rect_cut_bottom(room, HEIGHT, GAP);
    for (int parts = 3; parts >= 2; parts--) {
        Rect rect = rect_cut_right(&row, WIDTH, GAP);
        UiInteraction touch = ui_tile(ui, ui_id(ui, "split", parts), rect, false);
        if (touch.hovered && group_split_is_possible(&controls->control_groups, &controls->selection, hud->view, parts))
            ui_tooltip(ui, TR(ui, "Makes equal control groups, one for each front. {1} makes two, or with Shift three.",
                              hud_key(hud, HOTKEY_SPLIT)));
        else
            ui_tooltip(ui, TR(ui, "Too few control groups are free."));
        ui_label(ui, rect, TR(ui, "Split in {1}", words_number(ui, parts)),
                 (LabelStyle){TEXT_SMALL, .align = ALIGN_CENTRE});
        if (touch.clicks) group_split(&controls->control_groups, &controls->selection, hud->view, parts);
    }
}

static void draw_banner(const Hud *hud, int index, Rect rect, Words words, LabelStyle style) {
    bool is_fighting = hud->controls->control_groups.groups[index].is_fighting;
    ui_box(hud->ui, rect, 4, colour_faded(THEME_WELL, 0.85F));
    ui_border(hud->ui, rect, 4, 1, is_fighting ? THEME_BAD : THEME_ACCENT);
    ui_label(hud->ui, rect, words, style);
}

/* The last group is on the 0 key. */
static Words digit_of(Ui *ui, int index) {
    return words_number(ui, (index + 1) % GROUP_COUNT);
}

void hud_draw_minimap_banners(const Hud *hud, Rect frame) {
    enum { HALF = 7 };
    for (int i = 0; i < GROUP_COUNT; i++) {
        const ControlGroup *group = &hud->controls->control_groups.groups[i];
        if (!is_army(hud, group)) continue;
        vec2s at =
            minimap_to_screen(hud->minimap.terrain, frame, fixed_to_float(group->at.x), fixed_to_float(group->at.z));
        draw_banner(hud, i, rect_inset((Rect){.x = at.x, .y = at.y}, 1 - HALF, -HALF), digit_of(hud->ui, i),
                    (LabelStyle){HUD_TEXT_TINY, THEME_ACCENT, ALIGN_CENTRE, .bold = true});
    }
}

void hud_draw_banners(const Hud *hud, const Eye *eye) {
    /* From nearer, a banner would hide the units that it stands for. */
    enum { MOST_PIXELS_TO_A_TILE = 14, HEIGHT = 22 };
    Ui *ui = hud->ui;
    LabelStyle style = {TEXT_BODY, THEME_ACCENT, ALIGN_CENTRE, .bold = true};
    for (int i = 0; i < GROUP_COUNT && eye->focus_scale < MOST_PIXELS_TO_A_TILE * ui->scale; i++) {
        const ControlGroup *group = &hud->controls->control_groups.groups[i];
        ScreenPoint point = eye_project(eye, surface_at(hud->camera->surface, group->at));
        if (!is_army(hud, group) || !eye_sees(eye, point, 4)) continue;
        Rect rect = {point.x / ui->scale - HEIGHT / 2.0F, point.y / ui->scale - HEIGHT, HEIGHT, HEIGHT};
        draw_banner(hud, i, rect, digit_of(ui, i), style);
    }
}
