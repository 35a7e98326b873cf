/* Which key does what. One row gives an action its key and its words on the screen. */
#pragma once

#include "platform/input.h"

typedef enum Action {
    ACTION_NONE,
    /* For the selection, in the order that the screen lists them. */
    ACTION_ATTACK,
    ACTION_PATROL,
    ACTION_HOLD,
    ACTION_STOP,
    ACTION_AGGRESSIVE,
    ACTION_DEFENSIVE,
    ACTION_HOLD_FIRE,
    ACTION_MATCH_SPEED,

    ACTION_CANCEL,
    ACTION_SELECT_ARMY,
    ACTION_FIND_ARMY,
    ACTION_PAUSE,
    ACTION_HINTS,
    ACTION_OVERLAY,
} Action;

typedef struct Binding {
    Action action;
    int key; /* Key */
    bool control;
    const char *label; /* for those that the screen lists */
} Binding;

Action binding_action(const InputEvent *key_event);
/* The action's first. */
const Binding *binding_of(Action action);
