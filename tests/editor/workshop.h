/* A document and a hand, with no screen. */
#pragma once

#include "editor/tools.h"
#include "support/scratch.h"

#define HEAD "MYRIAD_LEVEL 1\n"

/* Has comments in every kind of place, a script, and each kind of record, some spelt as the editor would not. */
extern const char ANNOTATED_LEVEL[];

Document *workshop_parse(const char *text);
const char *workshop_text(Arena *arena, const Document *document);
/* What a match would read of it. */
Level workshop_level(Arena *arena, const Document *document);
/* Its rules have `trooper`, `tank`, `core`, which stands on a start, and the deposit `vein`. */
ToolState workshop_tools(Arena *arena, Document *document);

Point at(double x, double z);
void workshop_click(ToolState *tool_state, Tool tool, Point place);
void workshop_drag(ToolState *tool_state, Tool tool, Point from, Point to);
/* How many lines only one of the two has, counting a changed line once. */
int lines_changed(const char *before, const char *after);
