/* Which key does what. A key is a place on the keyboard, so the defaults suit every layout. Shift and Ctrl are never
 * part of a binding: they vary what a hotkey does. */
#pragma once

#include "platform/input.h"

#include <stdint.h>

typedef enum Hotkey {
    HOTKEY_NONE,
    HOTKEY_FIRST_CELL, /* the command card's cells, in the order of CommandCard.cells */
    HOTKEY_FIRST_GROUP = HOTKEY_FIRST_CELL + 18,
    HOTKEY_NEXT_TYPE = HOTKEY_FIRST_GROUP + 10,
    HOTKEY_TURN_BUILDING,
    HOTKEY_IDLE_WORKER,
    HOTKEY_SELECT_ARMY,
    HOTKEY_SPLIT,
    HOTKEY_HELPERS,
    HOTKEY_LAST_ALERT,
    HOTKEY_HOME,
    HOTKEY_PAN_LEFT,
    HOTKEY_PAN_RIGHT,
    HOTKEY_PAN_UP,
    HOTKEY_PAN_DOWN,
    HOTKEY_TURN_LEFT,
    HOTKEY_TURN_RIGHT,
    HOTKEY_ZOOM_IN,
    HOTKEY_ZOOM_OUT,
    HOTKEY_PAUSE,
    HOTKEY_SLOWER,
    HOTKEY_FASTER,
    HOTKEY_OVERLAY,
    HOTKEY_QUICK_SAVE,
    HOTKEY_QUICK_LOAD,
    HOTKEY_CANCEL,
    HOTKEY_MENU,
    HOTKEY_COUNT,
} Hotkey;

typedef struct Bindings {
    uint8_t keys[HOTKEY_COUNT]; /* Key; KEY_NONE leaves a hotkey without one */
} Bindings;

Bindings bindings_default(void);
/* Of several hotkeys that share the key, one that the player put there goes before one that has it by default. */
Hotkey bindings_hotkey(const Bindings *bindings, Key key);
/* Another hotkey on this one's key, or HOTKEY_NONE. */
Hotkey bindings_conflict(const Bindings *bindings, Hotkey hotkey);

/* As a settings file spells it: "idle_worker". */
const char *hotkey_name(Hotkey hotkey);
/* English, for words_translate. */
const char *hotkey_title(Hotkey hotkey);
