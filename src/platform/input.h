/* The mouse and keyboard as plain data. Places are in pixels from the window's top left. */
#pragma once

#include <stdbool.h>

/* Letters and digits are their upper-case ASCII codes. */
typedef enum Key {
    KEY_NONE,
    KEY_ESCAPE = 128,
    KEY_PAUSE,
    KEY_HOME,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_COUNT,
} Key;

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;
typedef enum InputKind { INPUT_KEY, INPUT_PRESS, INPUT_RELEASE, INPUT_MOTION, INPUT_WHEEL } InputKind;

/* Each event carries the pointer and the modifiers of its own moment, so a slow frame changes no gesture. */
typedef struct InputEvent {
    InputKind kind;
    float x, y;
    bool shift, control;
    int key; /* Key; sent once when it goes down */
    Button button;
    bool double_click;
    float wheel; /* notches away from the user */
} InputEvent;

enum { INPUT_MAX_EVENTS = 256 };

/* What happened since the last frame, and how things stand now. */
typedef struct Input {
    InputEvent events[INPUT_MAX_EVENTS];
    int event_count;
    bool held[KEY_COUNT];
    float pointer_x, pointer_y;
    bool pointer_inside;
    int width, height; /* zero while the window cannot be seen */
    bool quit;
} Input;
