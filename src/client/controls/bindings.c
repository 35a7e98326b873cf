#include "client/controls/bindings.h"

#include "ui/words.h"

typedef struct ActionRow {
    const char *name;
    Key key;
    const char *title;
} ActionRow;

static const ActionRow ACTIONS[ACTION_COUNT] = {
    [ACTION_FIRST_CELL] = {"top_1", 'Q', TR_LATER("Top row, button 1")},
    {"top_2", 'W', TR_LATER("Top row, button 2")},
    {"top_3", 'E', TR_LATER("Top row, button 3")},
    {"top_4", 'R', TR_LATER("Top row, button 4")},
    {"top_5", 'T', TR_LATER("Top row, button 5")},
    {"attack", 'A', TR_LATER("Attack")},
    {"stop", 'S', TR_LATER("Stop")},
    {"hold", 'H', TR_LATER("Hold")},
    {"patrol", 'P', TR_LATER("Patrol")},
    {"move", 'M', TR_LATER("Move")},
    {"bottom_1", 'Z', TR_LATER("Bottom row, button 1")},
    {"bottom_2", 'X', TR_LATER("Bottom row, button 2")},
    {"bottom_3", 'C', TR_LATER("Bottom row, button 3")},
    {"bottom_4", 'V', TR_LATER("Bottom row, button 4")},
    {"bottom_5", 'B', TR_LATER("Bottom row, button 5")},
    {"demolish", KEY_DELETE, TR_LATER("Demolish")},
    {"guard", 'D', TR_LATER("Guard")},
    {"together", 'N', TR_LATER("Together")},
    [ACTION_FIRST_GROUP] = {"group_1", '1', TR_LATER("Group 1")},
    {"group_2", '2', TR_LATER("Group 2")},
    {"group_3", '3', TR_LATER("Group 3")},
    {"group_4", '4', TR_LATER("Group 4")},
    {"group_5", '5', TR_LATER("Group 5")},
    {"group_6", '6', TR_LATER("Group 6")},
    {"group_7", '7', TR_LATER("Group 7")},
    {"group_8", '8', TR_LATER("Group 8")},
    {"group_9", '9', TR_LATER("Group 9")},
    {"group_10", '0', TR_LATER("Group 10")},
    [ACTION_NEXT_TYPE] = {"next_type", KEY_TAB, TR_LATER("Next type in the selection")},
    [ACTION_TURN_BUILDING] = {"turn_building", 'F', TR_LATER("Turn the building")},
    [ACTION_IDLE_WORKER] = {"idle_worker", KEY_F1, TR_LATER("Next idle worker")},
    [ACTION_SELECT_ARMY] = {"select_army", KEY_F2, TR_LATER("Select the army")},
    [ACTION_HELPERS] = {"helpers", 'G', TR_LATER("Helpers for the selection")},
    [ACTION_LAST_ALERT] = {"last_alert", KEY_SPACE, TR_LATER("Go to the last alert")},
    [ACTION_HOME] = {"home", KEY_BACKSPACE, TR_LATER("Go to your base")},
    [ACTION_PAN_LEFT] = {"pan_left", KEY_LEFT, TR_LATER("Pan left")},
    [ACTION_PAN_RIGHT] = {"pan_right", KEY_RIGHT, TR_LATER("Pan right")},
    [ACTION_PAN_UP] = {"pan_up", KEY_UP, TR_LATER("Pan up")},
    [ACTION_PAN_DOWN] = {"pan_down", KEY_DOWN, TR_LATER("Pan down")},
    [ACTION_TURN_LEFT] = {"turn_left", ',', TR_LATER("Orbit left")},
    [ACTION_TURN_RIGHT] = {"turn_right", '.', TR_LATER("Orbit right")},
    [ACTION_ZOOM_IN] = {"zoom_in", KEY_PAGE_UP, TR_LATER("Zoom in")},
    [ACTION_ZOOM_OUT] = {"zoom_out", KEY_PAGE_DOWN, TR_LATER("Zoom out")},
    [ACTION_PAUSE] = {"pause", KEY_F4, TR_LATER("Pause")},
    [ACTION_SLOWER] = {"slower", '-', TR_LATER("Slower")},
    [ACTION_FASTER] = {"faster", '=', TR_LATER("Faster")},
    [ACTION_OVERLAY] = {"overlay", KEY_F3, TR_LATER("Show routes and regions")},
    [ACTION_QUICK_SAVE] = {"quick_save", KEY_F5, TR_LATER("Quick save")},
    [ACTION_QUICK_LOAD] = {"quick_load", KEY_F9, TR_LATER("Quick load")},
    [ACTION_CANCEL] = {"cancel", KEY_ESCAPE, TR_LATER("Leave a mode, or open the menu")},
    [ACTION_MENU] = {"menu", KEY_F10, TR_LATER("Menu")},
};

Bindings bindings_default(void) {
    Bindings bindings;
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
        bindings.keys[action] = (uint8_t)ACTIONS[action].key;
    return bindings;
}

static Action first_on_key(const Bindings *bindings, Key key, Action except) {
    for (Action action = ACTION_NONE + 1; key != KEY_NONE && action < ACTION_COUNT; action++)
        if (bindings->keys[action] == key && action != except) return action;
    return ACTION_NONE;
}

Action bindings_action(const Bindings *bindings, Key key) {
    Action first = first_on_key(bindings, key, ACTION_NONE);
    Action second = first_on_key(bindings, key, first);
    return second && ACTIONS[first].key == key ? second : first;
}

Action bindings_conflict(const Bindings *bindings, Action action) {
    return first_on_key(bindings, bindings->keys[action], action);
}

const char *action_name(Action action) {
    return ACTIONS[action].name;
}

const char *action_title(Action action) {
    return ACTIONS[action].title;
}
