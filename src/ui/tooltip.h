/* Draws the frame's tooltip, above everything else. */
#pragma once

#include "ui/ui.h"

void tooltip_draw(Ui *ui);
