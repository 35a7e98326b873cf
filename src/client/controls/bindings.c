#include "client/controls/bindings.h"

#include "ui/words.h"

typedef struct HotkeyRow {
    const char *name;
    Key key;
    const char *title;
} HotkeyRow;

static const HotkeyRow HOTKEYS[HOTKEY_COUNT] = {
    [HOTKEY_FIRST_CELL] = {"top_1", 'Q', TR_LATER("Top row, button 1")},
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
    [HOTKEY_FIRST_GROUP] = {"group_1", '1', TR_LATER("Group 1")},
    {"group_2", '2', TR_LATER("Group 2")},
    {"group_3", '3', TR_LATER("Group 3")},
    {"group_4", '4', TR_LATER("Group 4")},
    {"group_5", '5', TR_LATER("Group 5")},
    {"group_6", '6', TR_LATER("Group 6")},
    {"group_7", '7', TR_LATER("Group 7")},
    {"group_8", '8', TR_LATER("Group 8")},
    {"group_9", '9', TR_LATER("Group 9")},
    {"group_10", '0', TR_LATER("Group 10")},
    [HOTKEY_NEXT_TYPE] = {"next_type", KEY_TAB, TR_LATER("Next type in the selection")},
    [HOTKEY_TURN_BUILDING] = {"turn_building", 'F', TR_LATER("Turn the building")},
    [HOTKEY_IDLE_WORKER] = {"idle_worker", KEY_F1, TR_LATER("Next idle worker")},
    [HOTKEY_SELECT_ARMY] = {"select_army", KEY_F2, TR_LATER("Select the army")},
    [HOTKEY_SPLIT] = {"split", 'Y', TR_LATER("Split the selection into groups")},
    [HOTKEY_HELPERS] = {"helpers", 'G', TR_LATER("Helpers for the selection")},
    [HOTKEY_LAST_ALERT] = {"last_alert", KEY_SPACE, TR_LATER("Go to the last alert")},
    [HOTKEY_HOME] = {"home", KEY_BACKSPACE, TR_LATER("Go to your base")},
    [HOTKEY_PAN_LEFT] = {"pan_left", KEY_LEFT, TR_LATER("Pan left")},
    [HOTKEY_PAN_RIGHT] = {"pan_right", KEY_RIGHT, TR_LATER("Pan right")},
    [HOTKEY_PAN_UP] = {"pan_up", KEY_UP, TR_LATER("Pan up")},
    [HOTKEY_PAN_DOWN] = {"pan_down", KEY_DOWN, TR_LATER("Pan down")},
    [HOTKEY_TURN_LEFT] = {"turn_left", ',', TR_LATER("Orbit left")},
    [HOTKEY_TURN_RIGHT] = {"turn_right", '.', TR_LATER("Orbit right")},
    [HOTKEY_ZOOM_IN] = {"zoom_in", KEY_PAGE_UP, TR_LATER("Zoom in")},
    [HOTKEY_ZOOM_OUT] = {"zoom_out", KEY_PAGE_DOWN, TR_LATER("Zoom out")},
    [HOTKEY_PAUSE] = {"pause", KEY_F4, TR_LATER("Pause")},
    [HOTKEY_SLOWER] = {"slower", '-', TR_LATER("Slower")},
    [HOTKEY_FASTER] = {"faster", '=', TR_LATER("Faster")},
    [HOTKEY_OVERLAY] = {"overlay", KEY_F3, TR_LATER("Show routes and regions")},
    [HOTKEY_QUICK_SAVE] = {"quick_save", KEY_F5, TR_LATER("Quick save")},
    [HOTKEY_QUICK_LOAD] = {"quick_load", KEY_F9, TR_LATER("Quick load")},
    [HOTKEY_CANCEL] = {"cancel", KEY_ESCAPE, TR_LATER("Leave a mode, or open the menu")},
    [HOTKEY_MENU] = {"menu", KEY_F10, TR_LATER("Menu")},
};

Bindings bindings_default(void) {
    Bindings bindings;
    for (Hotkey hotkey = HOTKEY_NONE; hotkey < HOTKEY_COUNT; hotkey++)
        bindings.keys[hotkey] = (uint8_t)HOTKEYS[hotkey].key;
    return bindings;
}

static Hotkey first_on_key(const Bindings *bindings, Key key, Hotkey except) {
    for (Hotkey hotkey = HOTKEY_NONE + 1; key != KEY_NONE && hotkey < HOTKEY_COUNT; hotkey++)
        if (bindings->keys[hotkey] == key && hotkey != except) return hotkey;
    return HOTKEY_NONE;
}

Hotkey bindings_hotkey(const Bindings *bindings, Key key) {
    Hotkey first = first_on_key(bindings, key, HOTKEY_NONE);
    Hotkey second = first_on_key(bindings, key, first);
    return second && HOTKEYS[first].key == key ? second : first;
}

Hotkey bindings_conflict(const Bindings *bindings, Hotkey hotkey) {
    return first_on_key(bindings, bindings->keys[hotkey], hotkey);
}

const char *hotkey_name(Hotkey hotkey) {
    return HOTKEYS[hotkey].name;
}

const char *hotkey_title(Hotkey hotkey) {
    return HOTKEYS[hotkey].title;
}
