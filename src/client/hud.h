/* The words on the screen: what the keys do, what is selected, and how the match stands. Nothing here takes clicks. */
#pragma once

#include "client/controls.h"

typedef struct Hud {
    float width, height;
    const Rules *rules;
    const View *view;
    const Controls *controls;
    int winner; /* as match_winner */
    bool paused, hints;
    Overlay overlay;
    const char *notice; /* NULL for none */
} Hud;

/* Replaces what `list` holds. */
void hud_draw(const Hud *hud, DrawList *list);
