/* The panel of helper scripts: the list that starts one on the selection, and those that are running. */
#include "client/hud/hud.h"

enum { ROW_HEIGHT = 28, TITLE_HEIGHT = 20, GAP = 3, BAR_ROOM = 16, KEY_ROOM = 22, BUTTON_WIDTH = 124, KEYED = 9 };

#define ABOUT ((LabelStyle){HUD_TEXT_TINY + 1, .colour = THEME_MUTED})

static bool can_choose(const Hud *hud) {
    return hud->controls->selection.count && hud->session->helpers->files.count;
}

static void start(Hud *hud, int32_t index) {
    const Selection *selection = &hud->controls->selection;
    Command units = {.player = hud->view->player, .units = selection->ids, .unit_count = selection->count};
    session_request(hud->session,
                    &(MatchRequest){REQUEST_START_HELPER, units, .source = hud->session->helpers->files.items[index]});
    hud->choosing_helper = false;
}

void hud_toggle_helpers(Hud *hud) {
    hud->choosing_helper = !hud->choosing_helper && can_choose(hud);
}

bool hud_pick_helper(Hud *hud, Key key) {
    int index = (int)key - '1';
    if (!hud->choosing_helper || !can_choose(hud) || index < 0 || index >= KEYED) return false;
    if (index < hud->session->helpers->files.count) start(hud, index);
    return true;
}

static float choice_height(Ui *ui, Label label, float width) {
    Words about = words_translate(ui, label.about);
    return TITLE_HEIGHT + ui_paragraph_height(ui, width - KEY_ROOM - HUD_PADDING, about, ABOUT) + HUD_PADDING;
}

static float choices_height(const Hud *hud, float width) {
    float height = -GAP;
    for (int32_t i = 0; i < hud->session->helpers->files.count; i++)
        height += choice_height(hud->ui, hud->session->helpers->labels[i], width) + GAP;
    return height;
}

static void declare_choice(Hud *hud, Rect rect, int32_t index) {
    Ui *ui = hud->ui;
    Label label = hud->session->helpers->labels[index];
    if (ui_tile(ui, ui_id(ui, "helper", index), rect, false).clicks) start(hud, index);
    Rect rest = rect_inset(rect, 0, HUD_PADDING / 2.0F);
    Rect key = rect_cut_left(&rest, KEY_ROOM, 0);
    rest.width -= HUD_PADDING;
    if (index < KEYED)
        ui_label(ui, rect_cut_top(&key, TITLE_HEIGHT, 0), words_verbatim(hud->input->key_labels['1' + index]),
                 (LabelStyle){TEXT_SMALL, THEME_ACCENT, ALIGN_CENTRE, .bold = true});
    ui_label(ui, rect_cut_top(&rest, TITLE_HEIGHT, 0), words_translate(ui, label.title),
             (LabelStyle){TEXT_BODY - 1, .bold = true});
    ui_paragraph(ui, rest, words_translate(ui, label.about), ABOUT);
}

/* Returns the top edge of the list. */
static float declare_choices(Hud *hud, Rect room) {
    enum { RIM = 6 };
    Ui *ui = hud->ui;
    float width = room.width - 2 * RIM;
    if (choices_height(hud, width) + 2 * RIM > room.height) width -= BAR_ROOM;
    float height = choices_height(hud, width);
    Rect panel = rect_anchor(room, ANCHOR_BOTTOM, room.width, glm_min(height + 2 * RIM, room.height));
    ui_panel_at(ui, panel);
    Scroller scroller = ui_scroll_begin(ui, rect_inset(panel, RIM, RIM), "helpers", height, &hud->helpers_offset);
    for (int32_t i = 0; i < hud->session->helpers->files.count; i++)
        declare_choice(
            hud, rect_cut_top(&scroller.content, choice_height(ui, hud->session->helpers->labels[i], width), GAP), i);
    ui_scroll_end(ui, &scroller);
    return panel.y;
}

static void declare_running(Hud *hud, Rect row, const RunningHelper *helper) {
    Ui *ui = hud->ui;
    Rect stop = rect_cut_right(&row, ROW_HEIGHT, GAP);
    if (ui_tile(ui, ui_id(ui, "stop helper", helper->number), stop, false).clicks)
        session_request(hud->session, &(MatchRequest){REQUEST_STOP_HELPER, .helper = helper->number});
    ui_tooltip(ui, TR(ui, "Stop this helper"));
    symbol_draw(ui, SYMBOL_CROSS, rect_inset(stop, 7, 7), THEME_TEXT);

    if (ui_tile(ui, ui_id(ui, "running helper", helper->number), row, false).clicks)
        session_request(hud->session, &(MatchRequest){REQUEST_HELPER_UNITS, .helper = helper->number});
    ui_tooltip(ui, TR(ui, "Select its units"));
    Rect rest = rect_inset(row, HUD_PADDING, 0);
    Words state = helper->failed ? TR(ui, "Failed") : words_figures(ui, "× %d", helper->unit_count);
    LabelStyle style = {TEXT_SMALL, helper->failed ? THEME_BAD : THEME_GOOD, ALIGN_RIGHT, .bold = true};
    ui_label(ui, rect_cut_right(&rest, ui_label_width(ui, state, style) + 1, HUD_PADDING), state, style);
    ui_label(ui, rest, words_translate(ui, helper->title), (LabelStyle){.size = TEXT_SMALL});
}

/* Uses two columns when one would not fit. Returns the top edge of the rows. */
static float declare_all_running(Hud *hud, Rect room) {
    enum { WIDTH = 210 };
    const ScriptStatusReport *news = hud->session->report.script_report;
    int rows = int_max((int)(room.height / (ROW_HEIGHT + GAP)), 1);
    float width = news->helper_count > rows ? (room.width - GAP) / 2 : WIDTH;
    int shown = 0;
    for (const RunningHelper *helper = news->helpers; helper < news->helpers + news->helper_count; helper++) {
        if (helper->player != hud->view->player) continue;
        int column = shown / rows;
        int row = shown++ % rows;
        Rect rect = rect_anchor(room, ANCHOR_BOTTOM_RIGHT, width, ROW_HEIGHT);
        rect.x -= (float)column * (width + GAP);
        rect.y -= (float)row * (ROW_HEIGHT + GAP);
        declare_running(hud, rect, helper);
    }
    return room.y + room.height - (float)int_min(shown, rows) * (ROW_HEIGHT + GAP);
}

static void declare_button(Hud *hud, Rect rect) {
    Ui *ui = hud->ui;
    hud_hotkey_tile(hud, HOTKEY_HELPERS, rect, hud->choosing_helper);
    hud_key_cap(hud, HOTKEY_HELPERS, rect);
    Rect rest = rect_inset(rect, HUD_PADDING, 0);
    rect_cut_left(&rest, 14, 0);
    symbol_draw(ui, SYMBOL_BRACKETS, rect_cut_right(&rest, 18, 4), THEME_TEXT);
    ui_label(ui, rest, TR(ui, "Helpers"), (LabelStyle){TEXT_SMALL + 1, .align = ALIGN_CENTRE});
}

float hud_helpers(Hud *hud, Rect room) {
    hud->choosing_helper &= can_choose(hud);
    /* The button's place is kept while it is hidden, so that the rows above stay put when a click on one selects units.
     */
    Rect button = rect_anchor(rect_cut_bottom(&room, ROW_HEIGHT, GAP), ANCHOR_RIGHT, BUTTON_WIDTH, ROW_HEIGHT);
    if (can_choose(hud)) declare_button(hud, button);
    return hud->choosing_helper ? declare_choices(hud, room) : declare_all_running(hud, room);
}
