/* Lays out the widgets of a script's panel, and turns their fields into words and styles. */
#pragma once

#include "ui/paint.h"
#include "view/panels.h"

enum { PANEL_GAP = 6 };

/* Places each widget, from 0, 0. The first's rectangle holds the rest, and leaves out the panel's title. */
void panel_layout(Ui *ui, const Panels *panels, const Panel *panel, float width, Rect rects[PANELS_MAX_WIDGETS]);

/* Translated, and with its values filled in. */
Words widget_label(Ui *ui, const Panels *panels, const Widget *widget);
LabelStyle widget_style(const Widget *widget);
Colour widget_colour(const Widget *widget, Colour plain);
