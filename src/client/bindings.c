#include "client/bindings.h"

#include "base/fixed.h"

#include <assert.h>

static const Binding BINDINGS[] = {
    {ACTION_ATTACK, 'A', .label = "Attack"},
    {ACTION_PATROL, 'P', .label = "Patrol"},
    {ACTION_HOLD, 'H', .label = "Hold"},
    {ACTION_STOP, 'S', .label = "Stop"},
    {ACTION_AGGRESSIVE, 'Z', .label = "Aggressive"},
    {ACTION_DEFENSIVE, 'X', .label = "Defensive"},
    {ACTION_HOLD_FIRE, 'C', .label = "Hold fire"},
    {ACTION_MATCH_SPEED, 'M', .label = "Match speed"},
    {ACTION_CANCEL, .key = KEY_ESCAPE},
    {ACTION_SELECT_ARMY, .key = KEY_F2},
    {ACTION_SELECT_ARMY, 'A', .control = true},
    {ACTION_FIND_ARMY, .key = KEY_HOME},
    {ACTION_PAUSE, .key = KEY_PAUSE},
    {ACTION_PAUSE, .key = KEY_F4}, /* many laptops have no Pause key */
    {ACTION_HINTS, .key = KEY_F1},
    {ACTION_OVERLAY, .key = KEY_F3},
};

Action binding_action(const InputEvent *key_event) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++)
        if (BINDINGS[i].key == key_event->key && BINDINGS[i].control == key_event->control) return BINDINGS[i].action;
    return ACTION_NONE;
}

const Binding *binding_of(Action action) {
    int i = 0;
    while (i < COUNT_OF(BINDINGS) - 1 && BINDINGS[i].action != action) i++;
    assert(BINDINGS[i].action == action);
    return &BINDINGS[i];
}
