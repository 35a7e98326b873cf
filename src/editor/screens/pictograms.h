/* The pictures on the editor's buttons, drawn in lines. */
#pragma once

#include "editor/tools.h"
#include "ui/paint.h"

/* Each is in the largest square in the middle of `rect`. */
void pictogram_tool(Ui *ui, Tool tool, Rect rect, Colour colour);
void pictogram_mirror(Ui *ui, Mirror mirror, Rect rect, Colour colour);
void pictogram_undo(Ui *ui, bool redo, Rect rect, Colour colour);
