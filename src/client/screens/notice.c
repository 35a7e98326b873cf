#include "client/screens/notice.h"

#include "client/screens/dialog.h"

#include <math.h>

enum { WIDTH = 720, FRAME_HEIGHT = 140, BAR_ROOM = 16 };

typedef struct Notice {
    Diag errors;
    float offset;
} Notice;

static void declare(void *self, App *app) {
    Notice *notice = self;
    Ui *ui = &app->ui;
    Words text = words_verbatim(notice->errors.text);
    LabelStyle style = {.size = TEXT_SMALL + 2};
    float width = fminf(WIDTH, ui->screen.width - 2 * THEME_GAP) - 2 * DIALOG_MARGIN - BAR_ROOM;
    float height = ui_paragraph_height(ui, width, text, style);
    Dialog dialog = dialog_begin(ui, "notice", TR(ui, "Something went wrong"), WIDTH, height + FRAME_HEIGHT);
    Rect foot = dialog_foot(&dialog);

    Scroller scroller = ui_scroll_begin(ui, dialog.body, "faults", height, &notice->offset);
    ui_paragraph(ui, rect_cut_left(&scroller.content, width, 0), text, style);
    ui_scroll_end(ui, &scroller);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Continue"), true) || dialog.dismissed) app_leave(app);
}

void notice_enter(App *app, const Diag *errors) {
    static const Screen SCREEN = {sizeof(Notice), .declare = declare};
    Notice *notice = app_enter(app, &SCREEN);
    notice->errors = *errors;
}
