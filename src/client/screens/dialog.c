#include "client/screens/dialog.h"

static Dialog lay_out(Ui *ui, Rect panel, Words title, UiKey key) {
    /* The background is drawn twice, or a battle would flicker through the text. */
    ui_panel_at(ui, panel);
    Rect body = rect_inset(panel, DIALOG_MARGIN, DIALOG_MARGIN - 4);
    Rect head = rect_cut_top(&body, DIALOG_TITLE_HEIGHT, THEME_GAP);
    ui_label(ui, head, title, (LabelStyle){TEXT_TITLE, .bold = true});
    return (Dialog){head, body, key == UI_KEY_ENTER, key == UI_KEY_ESCAPE};
}

Dialog dialog_begin(Ui *ui, const char *name, Words title, float width, float height) {
    UiKey key = ui_modal(ui, name);
    ui_box(ui, rect_inset(ui->screen, -2, -2), 0, (Colour)COLOUR_ALPHA(0x0c0a10, 120));
    return lay_out(ui, ui_panel(ui, ANCHOR_CENTRE, width, height), title, key);
}

Dialog dialog_begin_aside(Ui *ui, const char *name, Words title, float width, float height) {
    UiKey key = ui_modal(ui, name);
    return lay_out(ui, ui_panel(ui, ANCHOR_RIGHT, width, height), title, key);
}

Dialog dialog_begin_message(Ui *ui, const char *name, Words title, Words text) {
    enum { WIDTH = 560, FRAME_HEIGHT = 140 };
    float height = ui_paragraph_height(ui, WIDTH - 2 * DIALOG_MARGIN, text, (LabelStyle){0});
    Dialog dialog = dialog_begin(ui, name, title, WIDTH, height + FRAME_HEIGHT);
    ui_paragraph(ui, dialog.body, text, (LabelStyle){0});
    return dialog;
}

Answer dialog_confirm(Ui *ui, Words title, Words text, Words yes) {
    Dialog dialog = dialog_begin_message(ui, "question", title, text);
    Rect foot = dialog_foot(&dialog);
    UiId outer = ui_enter(ui, "question", 0);
    bool declined = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 0), TR(ui, "Back"), LOOK_PLAIN) || dialog.dismissed;
    bool accepted = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 1), yes, LOOK_DANGER) || dialog.accepted;
    ui_leave(ui, outer);
    return declined ? ANSWER_NO : accepted ? ANSWER_YES : ANSWER_PENDING;
}

bool dialog_back(Ui *ui, const Dialog *dialog, Rect *foot) {
    return ui_button(ui, rect_cut_left(foot, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Back"), LOOK_PLAIN) ||
           dialog->dismissed;
}

bool dialog_accept(Ui *ui, const Dialog *dialog, Rect *foot, Words label, bool allowed) {
    Rect rect = rect_cut_right(foot, DIALOG_BUTTON_WIDTH, 2 * THEME_GAP);
    return ui_button(ui, rect, label, allowed ? LOOK_PRIMARY : LOOK_DISABLED) || (allowed && dialog->accepted);
}

bool dialog_menu_button(Ui *ui, Dialog *dialog, Words label, ButtonLook look) {
    return ui_button(ui, rect_cut_top(&dialog->body, DIALOG_BUTTON_HEIGHT, DIALOG_MENU_GAP), label, look);
}

Rect dialog_labelled_row(Ui *ui, Rect *rest, Words label, float height) {
    Rect row = rect_cut_top(rest, height, DIALOG_ROW_GAP);
    Rect left = rect_cut_left(&row, row.width * 0.42F, THEME_GAP);
    ui_label(ui, rect_cut_top(&left, THEME_ROW, 0), label, (LabelStyle){0});
    return row;
}

void dialog_slider_row(Ui *ui, Rect *rest, Words label, SliderRange range, const char *unit, int *value) {
    Rect row = dialog_labelled_row(ui, rest, label, THEME_ROW);
    Rect visual = rect_cut_right(&row, 52, 4);
    ui_slider(ui, row, label.utf8, range, value);
    ui_label(ui, visual, words_figures(ui, "%d%s", *value, unit),
             (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
}

void dialog_toggle_row(Ui *ui, Rect *rest, Words label, bool *on) {
    ui_toggle(ui, rect_cut_top(rest, THEME_ROW, DIALOG_ROW_GAP), label, on);
}

Rect dialog_foot(Dialog *dialog) {
    return rect_cut_bottom(&dialog->body, DIALOG_BUTTON_HEIGHT, 1.5F * THEME_GAP);
}

void dialog_heading(Ui *ui, Rect rect, Words words) {
    ui_label(ui, rect, words, (LabelStyle){TEXT_SMALL + 1, THEME_ACCENT, .bold = true});
}

Dialog dialog_begin_list(Ui *ui, const ListDialogDesc *desc, ListState *list, Rect *foot) {
    enum { MAX_LISTED = 1000 };
    Dialog dialog = dialog_begin(ui, desc->name, desc->title, LIST_DIALOG_WIDTH, LIST_DIALOG_HEIGHT);
    *foot = dialog_foot(&dialog);
    Words titles[MAX_LISTED];
    int count = int_min(desc->count, MAX_LISTED);
    for (int i = 0; i < count; i++) titles[i] = words_translate(ui, desc->title_of(desc->items, i));
    ui_list(ui, rect_cut_left(&dialog.body, LIST_DIALOG_COLUMN, LIST_DIALOG_GAP), desc->name, titles, count, list);
    return dialog;
}

void dialog_describe(Ui *ui, Rect rect, Label label, Words aside) {
    Rect outer = ui_clip(ui, rect);
    ui_label(ui, rect_cut_top(&rect, 30, 0), words_translate(ui, label.title),
             (LabelStyle){TEXT_LARGE + 2, .bold = true});
    ui_label(ui, rect_cut_top(&rect, 22, THEME_GAP), aside, (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
    ui_paragraph(ui, rect, words_translate(ui, label.about), (LabelStyle){0});
    ui_unclip(ui, outer);
}
