/* Dialog boxes: the layout that every panel over a world shares: a title, a body, and a row of buttons at its foot. */
#pragma once

#include "rules/rules.h"
#include "ui/widgets.h"

enum {
    DIALOG_MARGIN = 20,
    DIALOG_BUTTON_WIDTH = 170,
    DIALOG_BUTTON_HEIGHT = 40,
    DIALOG_TITLE_HEIGHT = 40,
    DIALOG_ROW_GAP = 6,
    DIALOG_MENU_GAP = 10
};

typedef struct Dialog {
    Rect head, body;
    bool accepted, dismissed; /* by Enter, and by Escape */
} Dialog;

/* Dims the world and takes all input. The size shrinks to fit the screen. */
Dialog dialog_begin(Ui *ui, const char *name, Words title, float width, float height);
/* As dialog_begin, but at the right, with the world left bright. */
Dialog dialog_begin_aside(Ui *ui, const char *name, Words title, float width, float height);
/* A dialog that is as tall as its text, which it shows. Only its foot is left to fill. */
Dialog dialog_begin_message(Ui *ui, const char *name, Words title, Words text);

/* A dialog that has a list at its left, and in the rest of its body all about what is chosen. */
enum { LIST_DIALOG_WIDTH = 860, LIST_DIALOG_HEIGHT = 520, LIST_DIALOG_COLUMN = 320, LIST_DIALOG_GAP = 16 };

typedef struct ListDialogDesc {
    const char *name;
    Words title;
    const void *items;
    int count;
    const char *(*title_of)(const void *items, int index); /* in English */
} ListDialogDesc;

/* Shows the list, and cuts it and `foot` off the body. */
Dialog dialog_begin_list(Ui *ui, const ListDialogDesc *desc, ListState *list, Rect *foot);

typedef enum Answer { ANSWER_PENDING, ANSWER_NO, ANSWER_YES } Answer;
/* Asks before what cannot be undone. Declare it in place of the panel that asks, until it is answered. */
Answer dialog_confirm(Ui *ui, Words title, Words text, Words yes);

/* Cuts the foot off the body. */
Rect dialog_foot(Dialog *dialog);

/* Cuts a button off the left of the foot. Escape presses it too. */
bool dialog_back(Ui *ui, const Dialog *dialog, Rect *foot);
/* Cuts the coloured button off the right of the foot. Enter presses it too. */
bool dialog_accept(Ui *ui, const Dialog *dialog, Rect *foot, Words label, bool allowed);
/* Cuts a menu's button off the top of the body. */
bool dialog_menu_button(Ui *ui, Dialog *dialog, Words label, ButtonLook look);

/* Each cuts a row off the top of `rest`. The first returns the room beside its label. */
Rect dialog_labelled_row(Ui *ui, Rect *rest, Words label, float height);
void dialog_slider_row(Ui *ui, Rect *rest, Words label, SliderRange range, const char *unit, int *value);
void dialog_toggle_row(Ui *ui, Rect *rest, Words label, bool *on);

/* Beside a list: the title of what is chosen, a small line, and all about it. */
void dialog_describe(Ui *ui, Rect rect, Label label, Words aside);

/* A small heading over a group of widgets. */
void dialog_heading(Ui *ui, Rect rect, Words words);
