/* The `[interface]` section of the rules: a game's theme, fonts, cursors and menu art. The sim never reads it. */
#pragma once

#include "rules/rules.h"

enum { COLOUR_AUTO = -1, INTERFACE_MAX_FONTS = 8, CURSOR_MAX_SIDE = 128 };

/* Each is 0xRRGGBB or, but for the panel's, COLOUR_AUTO. */
typedef struct InterfaceColours {
    int32_t panel, well, control, hover, edge, text, muted, disabled, accent, on_accent, good, bad;
} InterfaceColours;

typedef struct FontPaths {
    AssetPath items[INTERFACE_MAX_FONTS]; /* the first that has a character draws it */
    int32_t count;
} FontPaths;

/* What a cursor tells the player. */
typedef enum CursorRole {
    CURSOR_ROLE_NORMAL,
    CURSOR_ROLE_BUTTON,
    CURSOR_ROLE_TEXT,
    CURSOR_ROLE_AIM,
    CURSOR_ROLE_FORBIDDEN,
    CURSOR_ROLE_MOVE, /* this and the rest stand for orders */
    CURSOR_ROLE_ATTACK,
    CURSOR_ROLE_PATROL,
    CURSOR_ROLE_GUARD,
    CURSOR_ROLE_GATHER,
    CURSOR_ROLE_BUILD,
    CURSOR_ROLE_REPAIR,
    CURSOR_ROLE_ENTER,
    CURSOR_ROLE_CAST,
    CURSOR_ROLE_COUNT,
} CursorRole;

typedef struct CursorRule {
    AssetPath picture;
    int32_t hot_x, hot_y; /* the pixel that points, from the top left */
} CursorRule;

typedef struct InterfaceRules {
    InterfaceColours colours;
    int32_t neutral_colour, sun_colour, sky_colour; /* 0xRRGGBB; the last two tint the light */
    int32_t panel_opacity_percent;
    int32_t corner, panel_corner;
    AssetPath panel_picture, menu_picture, logo;
    FontPaths fonts, title_fonts;
    CursorRule cursors[CURSOR_ROLE_COUNT];
} InterfaceRules;
