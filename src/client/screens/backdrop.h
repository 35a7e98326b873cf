/* The main menu's background: a level that plays by itself behind the menus, again and again, under a camera that
 * drifts around its middle. */
#pragma once

#include "client/app.h"

typedef struct Backdrop Backdrop;

/* From the game's `menu.level`. NULL if there is none, if it has an error, or if the app draws nothing. */
Backdrop *backdrop_open(App *app, Diag *errors);
/* Takes NULL too. */
void backdrop_close(Backdrop *backdrop);

/* Runs the ticks that are due. Call it each frame, before laying out any widget. */
void backdrop_advance(Backdrop *backdrop, Ui *ui);
/* False if there was nothing to draw to. */
bool backdrop_draw(Backdrop *backdrop, const DrawList *ui, int width, int height);
