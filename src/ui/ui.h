/* An immediate-mode interface: input in, draw list out, and no allocation in a frame.
 *
 * ui_begin hands each event to whatever the last frame drew on top at that place, which is what the player saw. So
 * what the UI takes is known before anything is declared, and a slow frame changes no click.
 *
 * Places and sizes are in the UI's units, of Ui.scale pixels each. Whatever does not fit a capacity is dropped. */
#pragma once

#include "ui/draw_list.h"
#include "ui/language.h"
#include "ui/theme.h"

typedef enum UiEventKind { UI_MOTION, UI_PRESS, UI_RELEASE, UI_WHEEL, UI_KEY, UI_TEXT } UiEventKind;
typedef enum UiButton { UI_LEFT, UI_MIDDLE, UI_RIGHT, UI_BUTTON_COUNT } UiButton;
/* The keys that edit text or walk through a menu. */
typedef enum UiKey {
    UI_KEY_OTHER,
    UI_KEY_LEFT,
    UI_KEY_RIGHT,
    UI_KEY_UP,
    UI_KEY_DOWN,
    UI_KEY_TAB,
    UI_KEY_SPACE,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_BACKSPACE,
    UI_KEY_DELETE,
    UI_KEY_ENTER,
    UI_KEY_ESCAPE,
} UiKey;

enum { UI_MAX_EVENTS = 256, UI_MAX_REGIONS = 1024, UI_TEXT_EVENT_SIZE = 32, UI_SCRATCH_SIZE = 64 << 10 };

/* The hash of a name and the scope that it was declared in. */
typedef uint32_t UiId;
enum { UI_NOBODY = 0 };
/* With a modal's name it makes the modal's id, so that a widget may have the same name. */
enum { UI_MODAL_INDEX = INT32_MIN };

typedef struct UiEvent {
    UiEventKind kind;
    float x, y; /* in pixels */
    UiButton button;
    bool shift, control, double_click;
    float wheel;
    UiKey key;
    char text[UI_TEXT_EVENT_SIZE];
} UiEvent;

typedef struct UiInput {
    const UiEvent *events;
    int event_count;
    float pointer_x, pointer_y; /* in pixels, after the events */
    bool pointer_inside;
    int width, height;       /* in pixels */
    float scale;             /* pixels to a unit */
    double seconds;          /* since any fixed moment */
    const char *composition; /* what an input method has not yet finished; may be NULL */
} UiInput;

/* What a claimed rectangle takes, beside clicks. */
enum { UI_TAKES_WHEEL = 1, UI_TAKES_FOCUS = 2, UI_TAKES_KEYS = 4, UI_CLICKABLE = 8, UI_TAKES_NUDGES = 16 };

typedef struct UiRegion {
    UiId id;
    Rect pixels;
    unsigned flags;
} UiRegion;

/* An event, and who it is for. */
typedef struct UiDelivery {
    UiEvent event;
    UiId to;
    bool inside; /* of a release: over what was pressed */
    bool gave_focus;
} UiDelivery;

typedef enum UiCursor { UI_CURSOR_ARROW, UI_CURSOR_HAND, UI_CURSOR_TEXT } UiCursor;

/* Text for the player. Only words.h makes it, so that none can reach the screen without passing the translator. */
typedef struct Words {
    const char *utf8;
} Words;

/* Make it zeroed, and set `list.font`. */
typedef struct Ui {
    DrawList list;
    const Language *language;           /* NULL for English */
    struct PictureCache *picture_cache; /* NULL for no pictures */
    float scale;
    Rect screen;
    float pointer_x, pointer_y;
    double seconds;
    UiCursor cursor;
    bool over_ui;       /* the pointer is the UI's rather than the world's */
    bool has_keys;      /* the keyboard is the UI's */
    bool typing;        /* a text field has the keyboard */
    Rect typing_pixels; /* where that field is */
    bool clicked;       /* a widget was used in this frame, which may deserve a sound */

    /* The rest is the toolkit's own. */
    UiDelivery deliveries[UI_MAX_EVENTS];
    int delivery_count;
    UiRegion regions[UI_MAX_REGIONS];
    int region_count;
    UiId scope, hovered, focused;
    double hovered_since;
    UiId marked;      /* the widget that keyboard navigation has reached, called the mark */
    bool mark_moved;  /* in this frame */
    Rect marked_rect; /* with no width until this frame declares it */
    bool down[UI_BUTTON_COUNT];
    UiId holder[UI_BUTTON_COUNT]; /* of a button that is down; UI_NOBODY if the world has it */
    UiId pressed_modal;           /* that was open at the last press */
    float grip;                   /* where a scroll bar was taken hold of */
    size_t caret;
    const char *composition;
    bool all_selected;
    UiId last_claimed;
    Rect last_rect; /* of last_claimed */
    Words tooltip;
    Rect tooltip_target; /* what the tooltip is about */
    char scratch[UI_SCRATCH_SIZE];
    size_t scratch_used;
} Ui;

void ui_begin(Ui *ui, const UiInput *input);
/* Whether the event at that index of this frame's input is the UI's, and so must not reach the world. */
bool ui_took(const Ui *ui, int index);
/* Finishes Ui.list with the keyboard's mark and the tooltip. Defined in widgets.c. */
void ui_end(Ui *ui);

/* Makes the ids that follow differ from those of the same names elsewhere. Returns what ui_leave needs. */
UiId ui_enter(Ui *ui, const char *name, int index);
void ui_leave(Ui *ui, UiId outer);
UiId ui_id(const Ui *ui, const char *name, int index);

/* What the pointer did to a rectangle in this frame. */
typedef struct UiInteraction {
    bool hovered;
    bool pressed, right_pressed; /* the button went down on it */
    bool held; /* the left button went down on it, in this frame or before, and was down during this one */
    int clicks, right_clicks; /* down and up again on it */
    int nudge;                /* presses of the right arrow, less those of the left */
    bool shift, control, double_click;
    float x, y; /* of its last press, release or drag; else of the pointer */
} UiInteraction;

/* Makes `rect` the UI's, above all that was declared before it. Ids must differ within a frame. */
UiInteraction ui_claim(Ui *ui, UiId id, Rect rect, unsigned flags);
/* Whether what was claimed last has the keyboard's mark or, with no mark, the pointer. */
bool ui_is_indicated(const Ui *ui);
/* Keeps the pointer from the world, and from what was declared before it. */
void ui_block(Ui *ui, Rect rect);
/* Blocks the whole screen and takes the keyboard. Tab and the arrows then walk through what is declared after it, and
 * Enter or Space clicks that, or begins to edit it. A double click never spans two modals. Returns an Enter or Escape
 * that nothing else took, and otherwise UI_KEY_OTHER. */
UiKey ui_modal(Ui *ui, const char *name);

/* Drawing and claims stay inside `rect`, and inside any clip around it. Returns what ui_unclip needs. */
Rect ui_clip(Ui *ui, Rect rect);
void ui_unclip(Ui *ui, Rect outer);

Rect ui_pixels(const Ui *ui, Rect rect);
