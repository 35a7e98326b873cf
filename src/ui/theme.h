/* The look that every screen shares. Sizes are in the UI's units. */
#pragma once

#include "ui/colour.h"

#define THEME_PANEL ((Colour)COLOUR_ALPHA(0x1d1b20, 242))
#define THEME_WELL ((Colour)COLOUR(0x131215))    /* what is sunk into a panel: lists, fields, tracks */
#define THEME_CONTROL ((Colour)COLOUR(0x34303a)) /* what stands out of it: buttons */
#define THEME_HOVER ((Colour)COLOUR(0x4a4450))
#define THEME_EDGE ((Colour)COLOUR_ALPHA(0xffe9cf, 30))
#define THEME_TEXT ((Colour)COLOUR(0xf5eee3))
#define THEME_MUTED ((Colour)COLOUR(0xada49c))
#define THEME_DISABLED ((Colour)COLOUR(0x77716d))
#define THEME_WHITE ((Colour)COLOUR(0xffffff)) /* as a tint, it leaves a picture as it is */
#define THEME_ACCENT ((Colour)COLOUR(0xf5ae42))
#define THEME_ON_ACCENT ((Colour)COLOUR(0x261805))
#define THEME_GOOD ((Colour)COLOUR(0x7fd18b))
#define THEME_BAD ((Colour)COLOUR(0xff7d6b))

enum { THEME_CORNER = 6, THEME_PANEL_CORNER = 10, THEME_GAP = 8, THEME_ROW = 34 };
enum { TEXT_SMALL = 14, TEXT_BODY = 17, TEXT_LARGE = 22, TEXT_TITLE = 32 };
