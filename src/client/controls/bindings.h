/* Which key does what. A key is a place on the keyboard, so the defaults suit every layout. Shift and Ctrl are never
 * part of a binding: they vary what an action does. */
#pragma once

#include "platform/input.h"

#include <stdint.h>

typedef enum Action {
    ACTION_NONE,
    ACTION_FIRST_CELL, /* the command card's cells, in the order of CommandCard.cells */
    ACTION_FIRST_GROUP = ACTION_FIRST_CELL + 18,
    ACTION_NEXT_TYPE = ACTION_FIRST_GROUP + 10,
    ACTION_TURN_BUILDING,
    ACTION_IDLE_WORKER,
    ACTION_SELECT_ARMY,
    ACTION_HELPERS,
    ACTION_LAST_ALERT,
    ACTION_HOME,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_PAUSE,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_OVERLAY,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_CANCEL,
    ACTION_MENU,
    ACTION_COUNT,
} Action;

typedef struct Bindings {
    uint8_t keys[ACTION_COUNT]; /* Key; KEY_NONE leaves an action without one */
} Bindings;

Bindings bindings_default(void);
/* Of several actions that share the key, one that the player put there goes before one that has it by default. */
Action bindings_action(const Bindings *bindings, Key key);
/* Another action on this one's key, or ACTION_NONE. */
Action bindings_conflict(const Bindings *bindings, Action action);

/* As a settings file spells it: "idle_worker". */
const char *action_name(Action action);
/* English, for words_translate. */
const char *action_title(Action action);
