/* The look that every screen shares, which a game may change. Sizes are in the UI's units. */
#pragma once

#include "ui/colour.h"

#include <stdbool.h>

typedef struct Theme {
    Colour panel;
    Colour well;    /* what is sunk into a panel: lists, fields, tracks */
    Colour control; /* what stands out of it: buttons */
    Colour hover, edge, text, muted, disabled, accent, on_accent, good, bad;
    float corner, panel_corner;
    const char *panel_picture; /* the path of a nine-slice picture; NULL for none */
} Theme;

/* The current theme, which only theme_use changes. A program has one window, and so one theme. */
extern const Theme *const THEME;

/* Makes `chosen` the current theme. Each colour of it that has no alpha gets one that is readable with the others.
 * NULL brings back the standard theme. */
void theme_use(const Theme *chosen);

/* WCAG's contrast ratio, from 1 to 21. Alpha is ignored. */
float colour_contrast(Colour a, Colour b);
/* Whether black reads better on it than white does. */
bool colour_is_light(Colour colour);
/* Text and symbols have colours that were chosen for dark panels. On light ones, this darkens such a colour until it
 * can be read. The theme's own colours are left alone. */
Colour theme_ink(Colour colour);

#define THEME_PANEL (THEME->panel)
#define THEME_WELL (THEME->well)
#define THEME_CONTROL (THEME->control)
#define THEME_HOVER (THEME->hover)
#define THEME_EDGE (THEME->edge)
#define THEME_TEXT (THEME->text)
#define THEME_MUTED (THEME->muted)
#define THEME_DISABLED (THEME->disabled)
#define THEME_ACCENT (THEME->accent)
#define THEME_ON_ACCENT (THEME->on_accent)
#define THEME_GOOD (THEME->good)
#define THEME_BAD (THEME->bad)
#define THEME_CORNER (THEME->corner)
#define THEME_PANEL_CORNER (THEME->panel_corner)
#define THEME_WHITE ((Colour)COLOUR(0xffffff)) /* as a tint, it leaves a picture as it is */
#define THEME_BLACK ((Colour)COLOUR(0x000000))

enum { THEME_GAP = 8, THEME_ROW = 34 };
enum { TEXT_SMALL = 14, TEXT_BODY = 17, TEXT_LARGE = 22, TEXT_TITLE = 32 };
