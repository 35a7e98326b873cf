#include "client/screens/bots.h"

#include "client/screens/dialog.h"

enum { WIDTH = 700, HEIGHT = 400, LIST_WIDTH = 260, COLUMN_GAP = 16, MOST_LISTED = 1000 };

typedef struct Bots {
    int seat;
    ListState list;
} Bots;

static void declare(void *self, App *app) {
    Bots *bots = self;
    Ui *ui = &app->ui;
    const ScriptList *list = &app->script_library.bots;
    Setup *setup = &app->settings.setup;
    Dialog dialog =
        dialog_begin(ui, "bots", TR(ui, "A bot for player {1}", words_number(ui, bots->seat + 1)), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Words titles[MOST_LISTED];
    int count = int_min(list->files.count, MOST_LISTED);
    for (int i = 0; i < count; i++) titles[i] = words_translate(ui, list->labels[i].title);
    ui_list(ui, rect_cut_left(&dialog.body, LIST_WIDTH, COLUMN_GAP), "bot", titles, count, &bots->list);
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    /* Its file may have gone since. */
    if (bots->list.chosen >= count) return;

    const char *name = path_name(list->files.items[bots->list.chosen].file);
    dialog_describe(ui, dialog.body, list->labels[bots->list.chosen], words_verbatim(name));
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Choose"), true)) return;
    setup->seats[bots->seat].controller = CONTROLLER_BOT;
    (void)snprintf(setup->bots[bots->seat], FILE_NAME_SIZE, "%s", name);
    app_leave(app);
}

void bots_enter(App *app, int seat) {
    static const Screen SCREEN = {sizeof(Bots), .declare = declare};
    Bots *bots = app_enter(app, &SCREEN);
    bots->seat = seat;
    bots->list.chosen = int_max(script_list_find(&app->script_library.bots, app->settings.setup.bots[seat]), 0);
}
