/* The frame that every panel over a world shares: a title, a body, and a row of buttons at its foot. */
#pragma once

#include "rules/rules.h"
#include "ui/widgets.h"

enum {
    SHEET_MARGIN = 20,
    SHEET_BUTTON_WIDTH = 170,
    SHEET_BUTTON_HEIGHT = 40,
    SHEET_TITLE_HEIGHT = 40,
    SHEET_ROW_GAP = 6,
    SHEET_MENU_GAP = 10
};

typedef struct Sheet {
    Rect head, body;
    bool accepted, dismissed; /* by Enter, and by Escape */
} Sheet;

/* Dims the world and takes all input. The size shrinks to fit the screen. */
Sheet sheet_begin(Ui *ui, const char *name, Words title, float width, float height);
/* The same at the right, with the world left bright. */
Sheet sheet_begin_aside(Ui *ui, const char *name, Words title, float width, float height);
/* One that is as tall as its text, which it shows. Only its foot is left to fill. */
Sheet sheet_begin_message(Ui *ui, const char *name, Words title, Words text);

typedef enum Answer { ANSWER_PENDING, ANSWER_NO, ANSWER_YES } Answer;
/* Asks before what cannot be undone. Declare it in place of the panel that asks, until it is answered. */
Answer sheet_confirm(Ui *ui, Words title, Words text, Words yes);

/* Cuts the foot off the body. */
Rect sheet_foot(Sheet *sheet);

/* Cuts a button off the left of the foot. Escape presses it too. */
bool sheet_back(Ui *ui, const Sheet *sheet, Rect *foot);
/* Cuts the coloured button off the right of the foot. Enter presses it too. */
bool sheet_accept(Ui *ui, const Sheet *sheet, Rect *foot, Words label, bool allowed);
/* Cuts a menu's button off the top of the body. */
bool sheet_menu_button(Ui *ui, Sheet *sheet, Words label, ButtonLook look);

/* Each cuts a row off the top of `rest`. The first returns the room beside its label. */
Rect sheet_labelled_row(Ui *ui, Rect *rest, Words label, float height);
void sheet_slider_row(Ui *ui, Rect *rest, Words label, SliderRange range, const char *unit, int *value);
void sheet_toggle_row(Ui *ui, Rect *rest, Words label, bool *on);

/* Beside a list: the title of what is chosen, a small line, and all about it. */
void sheet_describe(Ui *ui, Rect rect, Label label, Words aside);

/* Small, over a group of widgets. */
void sheet_heading(Ui *ui, Rect rect, Words words);
