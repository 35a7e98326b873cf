#include "client/screens/sheet.h"

static Sheet lay_out(Ui *ui, Rect panel, Words title, UiKey key) {
    /* A second coat, or a battle would flicker through the text. */
    ui_panel_at(ui, panel);
    Rect body = rect_inset(panel, SHEET_MARGIN, SHEET_MARGIN - 4);
    Rect head = rect_cut_top(&body, SHEET_TITLE_HEIGHT, THEME_GAP);
    ui_label(ui, head, title, (Lettering){TEXT_TITLE, .bold = true});
    return (Sheet){head, body, key == UI_KEY_ENTER, key == UI_KEY_ESCAPE};
}

Sheet sheet_begin(Ui *ui, const char *name, Words title, float width, float height) {
    UiKey key = ui_modal(ui, name);
    ui_box(ui, rect_inset(ui->screen, -2, -2), 0, (Colour)COLOUR_ALPHA(0x0c0a10, 120));
    return lay_out(ui, ui_panel(ui, ANCHOR_CENTRE, width, height), title, key);
}

Sheet sheet_begin_aside(Ui *ui, const char *name, Words title, float width, float height) {
    UiKey key = ui_modal(ui, name);
    return lay_out(ui, ui_panel(ui, ANCHOR_RIGHT, width, height), title, key);
}

Sheet sheet_begin_message(Ui *ui, const char *name, Words title, Words text) {
    enum { WIDTH = 560, FRAME_HEIGHT = 140 };
    float height = ui_paragraph_height(ui, WIDTH - 2 * SHEET_MARGIN, text, (Lettering){0});
    Sheet sheet = sheet_begin(ui, name, title, WIDTH, height + FRAME_HEIGHT);
    ui_paragraph(ui, sheet.body, text, (Lettering){0});
    return sheet;
}

Answer sheet_confirm(Ui *ui, Words title, Words text, Words yes) {
    Sheet sheet = sheet_begin_message(ui, "question", title, text);
    Rect foot = sheet_foot(&sheet);
    UiId outer = ui_enter(ui, "question", 0);
    bool declined = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 0), TR(ui, "Back"), LOOK_PLAIN) || sheet.dismissed;
    bool accepted = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 1), yes, LOOK_DANGER) || sheet.accepted;
    ui_leave(ui, outer);
    return declined ? ANSWER_NO : accepted ? ANSWER_YES : ANSWER_PENDING;
}

bool sheet_back(Ui *ui, const Sheet *sheet, Rect *foot) {
    return ui_button(ui, rect_cut_left(foot, SHEET_BUTTON_WIDTH, THEME_GAP), TR(ui, "Back"), LOOK_PLAIN) ||
           sheet->dismissed;
}

bool sheet_accept(Ui *ui, const Sheet *sheet, Rect *foot, Words label, bool allowed) {
    Rect rect = rect_cut_right(foot, SHEET_BUTTON_WIDTH, 2 * THEME_GAP);
    return ui_button(ui, rect, label, allowed ? LOOK_PRIMARY : LOOK_DISABLED) || (allowed && sheet->accepted);
}

bool sheet_menu_button(Ui *ui, Sheet *sheet, Words label, ButtonLook look) {
    return ui_button(ui, rect_cut_top(&sheet->body, SHEET_BUTTON_HEIGHT, SHEET_MENU_GAP), label, look);
}

Rect sheet_labelled_row(Ui *ui, Rect *rest, Words label, float height) {
    Rect row = rect_cut_top(rest, height, SHEET_ROW_GAP);
    Rect left = rect_cut_left(&row, row.width * 0.42F, THEME_GAP);
    ui_label(ui, rect_cut_top(&left, THEME_ROW, 0), label, (Lettering){0});
    return row;
}

void sheet_slider_row(Ui *ui, Rect *rest, Words label, SliderRange range, const char *unit, int *value) {
    Rect row = sheet_labelled_row(ui, rest, label, THEME_ROW);
    Rect figure = rect_cut_right(&row, 52, 4);
    ui_slider(ui, row, label.utf8, range, value);
    ui_label(ui, figure, words_figures(ui, "%d%s", *value, unit),
             (Lettering){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
}

void sheet_toggle_row(Ui *ui, Rect *rest, Words label, bool *on) {
    ui_toggle(ui, rect_cut_top(rest, THEME_ROW, SHEET_ROW_GAP), label, on);
}

Rect sheet_foot(Sheet *sheet) {
    return rect_cut_bottom(&sheet->body, SHEET_BUTTON_HEIGHT, 1.5F * THEME_GAP);
}

void sheet_heading(Ui *ui, Rect rect, Words words) {
    ui_label(ui, rect, words, (Lettering){TEXT_SMALL + 1, THEME_ACCENT, .bold = true});
}

void sheet_describe(Ui *ui, Rect rect, Label label, Words aside) {
    Rect outer = ui_clip(ui, rect);
    ui_label(ui, rect_cut_top(&rect, 30, 0), words_translate(ui, label.title),
             (Lettering){TEXT_LARGE + 2, .bold = true});
    ui_label(ui, rect_cut_top(&rect, 22, THEME_GAP), aside, (Lettering){TEXT_SMALL + 1, .colour = THEME_MUTED});
    ui_paragraph(ui, rect, words_translate(ui, label.about), (Lettering){0});
    ui_unclip(ui, outer);
}
