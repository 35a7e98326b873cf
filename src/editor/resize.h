/* Changes a map's size about its centre, so that nothing that is kept moves relative to the rest. */
#pragma once

#include "editor/document.h"

/* How many starts, spawns, orders and ornaments would fall off. A region never does, since a script may name it. */
int32_t resize_losses(const LevelContents *contents, int32_t width, int32_t depth);
/* One step. New ground is open grass, at the height that is commonest along the old edge. */
void resize_map(Document *document, int32_t width, int32_t depth);
