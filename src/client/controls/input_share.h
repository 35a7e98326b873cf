/* Input routing: the one place that decides whether a click or a key goes to the UI or to the world. */
#pragma once

#include "platform/input.h"
#include "ui/ui.h"

/* Pixels to a UI unit. The screen is never less than about 800 by 540 units, whatever the setting. */
float input_ui_scale(const Input *input, int scale_percent);
/* The percentage past which the interface grows no more in this window. */
int input_ui_scale_limit(const Input *input);

/* Begins the UI's frame, and fills `world` with all that the UI does not take. */
void input_share(Ui *ui, const Input *input, float scale, double seconds, Input *world);
