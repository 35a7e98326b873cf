/* The buttons of the main menu: the game's MenuPlan, less what this game or this build has nothing for. */
#pragma once

#include "client/app.h"

/* One of the last three says what a click opens. With none, it quits. */
typedef struct MenuButton {
    MenuItemKind kind;
    const char *title, *about; /* English */
    const Screen *screen;
    const Level *level;
    const Campaign *campaign;
} MenuButton;

enum { MENU_MAX_BUTTONS = 64 };

typedef struct MenuButtons {
    MenuButton items[MENU_MAX_BUTTONS];
    int count;
} MenuButtons;

MenuButtons menu_buttons_list(const App *app);
void menu_button_press(App *app, const MenuButton *button);
/* Opens an entry that is written as in a manifest, or with "menu" the main menu. */
void menu_open_entry(App *app, const char *words);
