/* How a game presents itself, from the lines `menu` and `packed` of its manifest. See docs/menus.md. */
#pragma once

#include "os/game_folder.h"

typedef enum MenuItemKind {
    MENU_CAMPAIGNS,
    MENU_SKIRMISH,
    MENU_MISSIONS,
    MENU_MULTIPLAYER,
    MENU_EDITOR,
    MENU_BATTLES,
    MENU_LOAD,
    MENU_REPLAYS,
    MENU_SETTINGS,
    MENU_QUIT,
    /* The menu of a game that chooses none has all the kinds above, in that order. These two name a file. */
    MENU_LEVEL,
    MENU_CAMPAIGN,
} MenuItemKind;

enum { MENU_MAX_ITEMS = 32 };

typedef struct MenuItem {
    MenuItemKind kind;
    const char *name;  /* the stem of the level's or the campaign's file; NULL for the other kinds */
    const char *title; /* NULL for the usual one */
} MenuItem;

typedef struct MenuPlan {
    MenuItem items[MENU_MAX_ITEMS];
    int32_t count;
    bool is_packed; /* players are shown no debug output and no file names */
} MenuPlan;

/* Reads what follows `menu` in a manifest. */
bool menu_item_read(Arena *arena, const GameFolder *game, Span rest, MenuItem *item, Diag *diag);
/* A line with an error is reported and left out. */
MenuPlan menu_plan_load(Arena *arena, const GameFolder *game, Diag *diag);
/* The lines for a packed game's manifest. */
const char *menu_plan_format_packed(Arena *arena, const MenuPlan *plan);
/* Whether an item starts the level of that stem. */
bool menu_plan_has_level(const MenuPlan *plan, const char *name);
