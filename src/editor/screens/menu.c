/* The menu over the editor. */
#include "editor/screens/editing.h"

#include "client/screens/screens.h"

typedef struct Menu {
    Editor *editor;
    bool served; /* a panel that it opened has closed, and then it closes too */
} Menu;

static void declare_menu(void *self, App *app) {
    enum { WIDTH = 340, HEIGHT = 324 };
    Menu *menu = self;
    Ui *ui = &app->ui;
    if (menu->served) {
        ui_modal(ui, "served");
        app_leave(app);
        return;
    }
    Dialog dialog = dialog_begin(ui, "editor menu", TR(ui, "Editor"), WIDTH, HEIGHT);
    int depth = app->depth;
    if (dialog_menu_button(ui, &dialog, TR(ui, "Resume"), LOOK_PRIMARY) || dialog.accepted || dialog.dismissed)
        app_leave(app);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Save as…"), LOOK_PLAIN)) editor_save_as(menu->editor, app);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Main menu"), LOOK_PLAIN))
        editor_depart(menu->editor, app, DEPARTURE_MAIN_MENU);
    if (dialog_menu_button(ui, &dialog, TR(ui, "Quit"), LOOK_PLAIN)) editor_depart(menu->editor, app, DEPARTURE_QUIT);
    menu->served = app->depth > depth;
}

void editor_menu_enter(Editor *editor, App *app) {
    static const Screen SCREEN = {sizeof(Menu), .declare = declare_menu};
    ((Menu *)app_enter(app, &SCREEN))->editor = editor;
}
