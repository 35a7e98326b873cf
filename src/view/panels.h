/* The panels that a mission or a game's script shows: trees of text, pictures, bars and buttons. They follow from
 * commands that each set one field of one widget, so a counter that changes costs a few bytes of a replay. This is
 * plain data of a fixed size, and zeroed it is empty. See docs/panels.md. */
#pragma once

#include "view/command.h"

enum {
    PANELS_MAX = 32,
    PANELS_MAX_WIDGETS = 512, /* of all panels together */
    PANELS_TEXT_BYTES = 32 << 10,
    PANEL_MAX_DEPTH = 4,
    PANEL_MAX_SIDE = 2000, /* in the UI's units */
    WIDGET_MAX_ARGUMENTS = 4,
    WIDGET_FULL_SHARE = 1000,
};
#define PANEL_PICTURES_FOLDER "pictures/"
/* As a panel's or a sound's player. */
enum { EVERY_PLAYER = 0 };

/* Files store the numbers of these enums, so add new ones at the end. */
typedef enum WidgetKind {
    WIDGET_COLUMN,
    WIDGET_ROW,
    WIDGET_TEXT,
    WIDGET_IMAGE,
    WIDGET_ICON,
    WIDGET_BAR,
    WIDGET_BUTTON,
    WIDGET_KINDS
} WidgetKind;

typedef enum PanelPlace {
    PANEL_RIGHT,
    PANEL_LEFT,
    PANEL_TOP,
    PANEL_BOTTOM,
    PANEL_CENTRE,
    PANEL_SCREEN, /* in place of the HUD */
    PANEL_PLACES
} PanelPlace;

typedef enum WidgetSize { WIDGET_BODY, WIDGET_SMALL, WIDGET_LARGE, WIDGET_TITLE, WIDGET_SIZES } WidgetSize;

typedef enum WidgetInk {
    INK_PLAIN,
    INK_MUTED,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_RGB = 1 << 24 /* plus 0xRRGGBB */
} WidgetInk;

/* 0 is each one's default. */
typedef enum WidgetNumber {
    WIDGET_KIND,
    WIDGET_DEPTH, /* a widget holds those that follow it and are deeper */
    WIDGET_WIDTH,
    WIDGET_HEIGHT,
    WIDGET_SIZE,
    WIDGET_ALIGN, /* left, centre or right */
    WIDGET_INK,
    WIDGET_SHARE,
    WIDGET_DISABLED,
    WIDGET_PRIMARY,
    WIDGET_TEXT_VALUE,     /* the value in WIDGET_CLICK is a string, and no number */
    WIDGET_PLACE,          /* this and the next are read of a panel's first widget */
    WIDGET_OF_GAME_SCRIPT, /* its handlers are the game script's, and not the mission's */
    WIDGET_NUMBERS
} WidgetNumber;

typedef enum WidgetText {
    WIDGET_LABEL,
    WIDGET_TIP,
    WIDGET_PICTURE,   /* a path */
    WIDGET_ICON_NAME, /* of a type, an upgrade or a resource */
    WIDGET_CLICK,     /* the handler's name, and after a space any value for it */
    WIDGET_OPENS,     /* where the client goes on a click */
    WIDGET_ARGUMENT,  /* the first of those that fill the label's {1} to {4} */
    WIDGET_TEXTS = WIDGET_ARGUMENT + WIDGET_MAX_ARGUMENTS
} WidgetText;

typedef struct Widget {
    int32_t numbers[WIDGET_NUMBERS];
    uint16_t texts[WIDGET_TEXTS]; /* one more than each one's offset in Panels.text, or 0 if it is empty */
} Widget;

/* Its first widget is the column that holds the rest. */
typedef struct Panel {
    char name[NAME_SIZE];
    int32_t player;
    int32_t first, count; /* in Panels.widgets */
} Panel;

typedef struct Panels {
    Panel items[PANELS_MAX]; /* in the order that they were shown */
    Widget widgets[PANELS_MAX_WIDGETS];
    char text[PANELS_TEXT_BYTES];
    int32_t count, widget_count, text_size;
} Panels;

/* Takes in a COMMAND_PANEL or a COMMAND_WIDGET. What does not fit, or is out of range, is ignored. */
void panels_note(Panels *panels, const Command *command);
/* Copies only what is in use, which in most matches is nothing. */
void panels_copy(Panels *into, const Panels *panels);
/* The commands that set one field. */
Command panel_set_number(const char *name, int player, int32_t widget, WidgetNumber field, int32_t number);
Command panel_set_text(const char *name, int player, int32_t widget, WidgetText field, const char *text);
/* Gives the commands that make these panels from none. */
void panels_list_commands(const Panels *panels, CommandSink sink);

/* NULL if there is none. */
const Panel *panels_find(const Panels *panels, const char *name, int player);
/* The button, if any, that a COMMAND_CLICK may press: enabled, and on a panel of that script that its player sees. */
const Widget *panels_find_button(const Panels *panels, const Command *click, bool of_game_script);

static inline bool panel_is_for(const Panel *panel, int player) {
    return panel->player == EVERY_PLAYER || panel->player == player;
}

/* Never NULL. */
static inline const char *widget_text(const Panels *panels, const Widget *widget, WidgetText field) {
    return widget->texts[field] ? panels->text + widget->texts[field] - 1 : "";
}
