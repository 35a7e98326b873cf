/* Mouse and keyboard input in a match: turns clicks, drags, the command card and hotkeys into selections and orders. */
#pragma once

#include "client/controls/control_groups.h"
#include "client/controls/dispatch.h"

/* A mouse button that is down, and has not been cancelled. */
typedef struct Gesture {
    bool active;
    bool dragged; /* far enough that it is no click */
    bool whole_type;
    bool orders_area; /* if dragged, it gives its order to all that is in its box */
    Button button;
    vec2s from, to;
    Point ground; /* under `from` when it began; the camera may move meanwhile */
} Gesture;

typedef struct Controls {
    const Rules *rules;
    Selection selection;
    ControlGroups control_groups;
    Dispatch dispatch;
    Placement placement;

    CardButton mode;     /* the button that waits for an aim or a second press; CARD_NONE while a click selects */
    bool mode_on_shift;  /* the mode has been used, and lasts only while Shift is down */
    double mode_seconds; /* when the mode began */
    bool shift;          /* as of the last frame */
    int page;
    uint32_t choices_seen;
    Gesture gesture;

    double seconds;
    Hotkey last_recall; /* the group, or the army, that was last selected by its key */
    double last_recall_seconds;
    bool wants_camera; /* to jump to the selection; whoever moves the camera clears it */
} Controls;

Controls *controls_create(Arena *arena, const Terrain *terrain, const Rules *rules, int32_t capacity, CommandSink sink);
/* Call for each new view. */
void controls_refresh(Controls *controls, const View *view);
/* Once a frame, after the input. */
void controls_step(Controls *controls, float seconds, bool shift, bool paused);

/* Takes a pointer event that the HUD did not. */
void controls_pointer(Controls *controls, const Picker *picker, const InputEvent *event);
/* A click that is not on the world, as on the minimap. False for a left one that no mode takes. */
bool controls_click_place(Controls *controls, const View *view, Button button, Point at, bool shift);

typedef struct KeyModifiers {
    bool shift, control, alt;
} KeyModifiers;

/* Carries out a hotkey of the card, the groups or the selection. Ignores other hotkeys. */
void controls_act(Controls *controls, const View *view, Hotkey hotkey, KeyModifiers modifiers);
/* A click on the command card. Unlike a key, a double click does not confirm a button that asks twice. */
void controls_click_cell(Controls *controls, const View *view, int cell, KeyModifiers modifiers);
/* A right click on the command card: it switches autocast, or cancels one of a product. */
void controls_right_click_cell(Controls *controls, const View *view, int cell);
/* False if there was no mode or gesture to leave. */
bool controls_cancel(Controls *controls);

CommandCard controls_card(const Controls *controls, const View *view);
/* Lays the ghosts for a pointer that is over `ground`, if a building is being placed. */
void controls_lay_ghosts(Controls *controls, const View *view, Point ground);

/* Whether the mode is a cast that waits for a click on a unit. */
bool controls_await_target(const Controls *controls);
/* What a click there would give an order on. A cast on a unit picks only among those that it can be aimed at. */
ViewUnit controls_pick_target(const Controls *controls, const Picker *picker, vec2s pixel);

/* Whether the gesture gives an order rather than selects. */
bool controls_gesture_orders(const Controls *controls);
Rect gesture_box(const Gesture *gesture);
