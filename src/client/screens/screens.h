/* The screens, for app_enter. They lead to one another through these constants alone. */
#pragma once

#include "client/app.h"
#include "ui/words.h"

extern const Screen MAIN_MENU_SCREEN;
extern const Screen MATCH_SCREEN; /* entered through match_screen_enter */
extern const Screen SKIRMISH_SCREEN;
extern const Screen MISSIONS_SCREEN; /* the game must have one */
extern const Screen LOAD_SCREEN;     /* for this and the next, the app must have a save folder */
extern const Screen REPLAYS_SCREEN;
extern const Screen SETTINGS_SCREEN;
extern const Screen KEYS_SCREEN;
extern const Screen GRAPHICS_SCREEN;

#define SKIRMISH_ENTRY \
    { TR_LATER("Skirmish"), TR_LATER("Build a base and an army, and take on the computer."), &SKIRMISH_SCREEN }
