/* The mouse and keyboard as plain data. Places are in pixels from the window's top left. */
#pragma once

#include <stdbool.h>

/* A key is a place on the keyboard, whatever the layout prints there. One that types a character on the US layout is
 * that character's ASCII code, unshifted but in upper case: 'Q', '1', '[', ' '. */
typedef enum Key {
    KEY_NONE,
    KEY_SPACE = ' ',
    KEY_ESCAPE = 128,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_CAPS_LOCK,
    KEY_PAUSE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ISO, /* the one that Europe's keyboards have beside the left Shift */
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_PAD_0,
    KEY_PAD_9 = KEY_PAD_0 + 9,
    KEY_PAD_DIVIDE,
    KEY_PAD_MULTIPLY,
    KEY_PAD_MINUS,
    KEY_PAD_PLUS,
    KEY_PAD_PERIOD,
    KEY_PAD_ENTER,
    KEY_MOUSE_4, /* the side buttons are bound like keys */
    KEY_MOUSE_5,
    KEY_COUNT,
} Key;

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;
typedef enum InputKind {
    INPUT_KEY, /* once, when it goes down */
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_MOTION,
    INPUT_WHEEL,
    /* These two never reach the world. */
    INPUT_KEY_REPEAT,
    INPUT_TEXT,
} InputKind;

enum { INPUT_MAX_EVENTS = 256, INPUT_TEXT_SIZE = 32, KEY_LABEL_SIZE = 12 };

/* Each event carries the pointer and the modifiers of its own moment, so a slow frame changes no gesture. */
typedef struct InputEvent {
    InputKind kind;
    float x, y;
    bool shift, control, alt;
    int key; /* Key */
    Button button;
    bool double_click;
    float wheel;                /* notches away from the user */
    char text[INPUT_TEXT_SIZE]; /* UTF-8 */
} InputEvent;

/* What happened since the last frame, and how things stand now. */
typedef struct Input {
    InputEvent events[INPUT_MAX_EVENTS];
    int event_count;
    bool held[KEY_COUNT];
    bool shift, control, alt;
    float pointer_x, pointer_y;
    bool pointer_inside;
    bool pointer_on_ui;  /* only in the world's share of the input: nothing in the world is hovered */
    int width, height;   /* in pixels; zero while the window cannot be seen */
    float display_scale; /* pixels to one of the desktop's points; above 1 on dense displays */
    /* What the present layout prints on each key, as UTF-8. */
    char key_labels[KEY_COUNT][KEY_LABEL_SIZE];
    char composition[INPUT_TEXT_SIZE]; /* what an input method has not yet finished, as UTF-8 */
    bool left_full_screen;             /* unasked, as a browser does on Escape */
    bool quit;
} Input;

/* For the platform layers. Stamps the event with the present pointer and modifiers. Past INPUT_MAX_EVENTS it is
 * dropped. */
void input_add_event(Input *input, InputEvent event);
/* Ignores KEY_NONE. */
void input_change_key(Input *input, int key, bool down, bool repeat);
/* Any length of UTF-8, as events that end between characters. */
void input_type(Input *input, const char *text);
/* Labels every key as a US keyboard does. */
void input_label_keys(Input *input);
/* Whether other layouts print something else on the key. */
bool key_follows_layout(int key);

typedef enum Cursor { CURSOR_ARROW, CURSOR_HAND, CURSOR_TEXT, CURSOR_CROSSHAIR, CURSOR_NO, CURSOR_COUNT } Cursor;

/* A game's own cursor. Its pixels are in rows from the top, with alpha not premultiplied. */
typedef struct CursorPicture {
    void *rgba; /* NULL for none */
    int width, height;
    int hot_x, hot_y;
    unsigned id; /* differs for each picture, and is 0 for none */
} CursorPicture;

typedef struct TextArea {
    float x, y, width, height;
} TextArea;

/* What the program asks of its window in each frame. */
typedef struct WindowRequests {
    bool full_screen;
    bool confine_pointer;
    bool text_input;    /* lets an input method have the keys, and sends INPUT_TEXT */
    TextArea text_area; /* the field that is typed in, beside which an input method shows its candidates */
    Cursor cursor;
    CursorPicture cursor_picture; /* shown in place of `cursor`, if it has pixels */
    const char *copied;           /* unless NULL, it goes to the clipboard */
    bool paste;                   /* the clipboard's text is typed, as by Ctrl+V */
} WindowRequests;
