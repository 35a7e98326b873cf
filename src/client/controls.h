/* Turns the left and right buttons and the order keys into selections and commands. */
#pragma once

#include "client/bindings.h"
#include "client/selection.h"
#include "render/scene.h"

/* What the next left click means. */
typedef enum Mode { MODE_SELECT, MODE_ATTACK, MODE_PATROL } Mode;

/* A button that is down, and has not been cancelled. */
typedef struct Gesture {
    bool active;
    bool dragged; /* far enough that it is no click */
    bool double_click;
    Button button;
    vec2s from, to;
    Point ground; /* under `from` when it began; the camera may move meanwhile */
} Gesture;

enum { MAX_MARKERS = 64 };

typedef struct Controls {
    CommandSink sink;
    Selection selection;
    Mode mode;
    bool match_speed;
    Gesture gesture;
    Marker markers[MAX_MARKERS];
    int marker_count;
} Controls;

Controls controls_make(Arena *arena, int32_t capacity, CommandSink sink);

void controls_pointer(Controls *controls, const Picker *picker, const InputEvent *event);
/* Ignores actions that are not its own. */
void controls_act(Controls *controls, const View *view, Action action, bool append);
/* Ages the markers, and leaves a mode that has no units left. */
void controls_step(Controls *controls, float seconds);

/* Whether the gesture gives an order rather than selects. */
bool controls_gesture_orders(const Controls *controls);
Rect gesture_box(const Gesture *gesture);
