/* The frame that every panel over a world shares: a title, a body, and a row of buttons at its foot. */
#pragma once

#include "ui/widgets.h"

enum { SHEET_MARGIN = 20, SHEET_BUTTON_WIDTH = 170, SHEET_BUTTON_HEIGHT = 40, SHEET_TITLE_HEIGHT = 40 };

typedef struct Sheet {
    Rect head, body;
    bool accepted, dismissed; /* by Enter, and by Escape */
} Sheet;

/* Dims the world and takes all input. The size shrinks to fit the screen. */
Sheet sheet_begin(Ui *ui, const char *name, Words title, float width, float height);
/* Cuts the foot off the body. */
Rect sheet_foot(Sheet *sheet);

/* Small, over a group of widgets. */
void sheet_heading(Ui *ui, Rect rect, Words words);
/* A player's number on a disc of its colour. */
void sheet_player_badge(Ui *ui, Rect rect, int player);
