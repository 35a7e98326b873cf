/* For a text field that the keyboard should reach without a click, such as a chat's. */
#pragma once

#include "ui/ui.h"

/* Gives the keyboard to the field of that name, which this frame must declare, with the caret at its end. */
void ui_focus(Ui *ui, const char *name, const char *text);
/* The same with all of it selected, so that typing replaces it. */
void ui_focus_to_replace(Ui *ui, const char *name, const char *text);
bool ui_has_focus(const Ui *ui, const char *name);
/* The Enter, Escape or Tab that ended its editing in this frame, or else UI_KEY_OTHER. */
UiKey ui_closing_key(const Ui *ui, const char *name);
