/* The UI's widgets: panels, buttons, toggles, sliders, text fields, lists and tooltips. Each fills the rectangle that
 * it is given, and takes its id from its label or name. Those with a value return whether they changed it. */
#pragma once

#include "ui/paint.h"

/* A backing that keeps clicks from the world. */
void ui_panel_at(Ui *ui, Rect rect);
/* A panel in one of the screen's nine regions, THEME_GAP from its edges and never larger than the screen. */
Rect ui_panel(Ui *ui, Anchor anchor, float width, float height);

typedef enum ButtonLook { LOOK_PLAIN, LOOK_PRIMARY, LOOK_DANGER, LOOK_DISABLED } ButtonLook;

bool ui_button(Ui *ui, Rect rect, Words label, ButtonLook look);
/* A raised square to click, whose content the caller draws. */
UiInteraction ui_tile(Ui *ui, UiId id, Rect rect, bool lit);
/* The label, and a switch at the right. */
bool ui_toggle(Ui *ui, Rect rect, Words label, bool *on);
bool ui_segments(Ui *ui, Rect rect, const char *name, const Words *labels, int count, int *chosen);

typedef struct SliderRange {
    int low, high, step;
} SliderRange;

bool ui_slider(Ui *ui, Rect rect, const char *name, SliderRange range, int *value);
/* `share` is from 0 to 1. */
void ui_progress(Ui *ui, Rect rect, float share, Colour colour);
/* `text` is UTF-8 with room for `size` bytes. Only characters in `allowed` can be typed, unless that is NULL. */
bool ui_text_field(Ui *ui, Rect rect, const char *name, char *text, size_t size, const char *allowed);
/* Gives the keyboard to a text field without a click, with the caret at its end. This frame must declare the field. */
void ui_focus(Ui *ui, const char *name, const char *text);
/* As ui_focus, with all the text selected, so that typing replaces it. */
void ui_focus_to_replace(Ui *ui, const char *name, const char *text);
bool ui_has_focus(const Ui *ui, const char *name);
/* The Enter, Escape or Tab that ended a field's editing in this frame, or else UI_KEY_OTHER. */
UiKey ui_closing_key(const Ui *ui, const char *name);

/* A window on something taller, which the wheel and a bar move. */
typedef struct Scroller {
    Rect content; /* lay things out in this */
    Rect window, outer_clip;
    float *offset;
    bool mark_passed; /* the keyboard's mark is on something declared earlier */
} Scroller;

Scroller ui_scroll_begin(Ui *ui, Rect rect, const char *name, float content_height, float *offset);
void ui_scroll_end(Ui *ui, const Scroller *scroller);

typedef struct ListState {
    int chosen;
    float offset;
} ListState;

bool ui_list(Ui *ui, Rect rect, const char *name, const Words *labels, int count, ListState *state);

/* Shown while the pointer rests on what was claimed last. */
void ui_tooltip(Ui *ui, Words words);
