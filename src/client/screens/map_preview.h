/* The map preview in the menus: a level from above, with its deposits and its numbered starts. */
#pragma once

#include "client/hud/minimap.h"
#include "map/level.h"
#include "ui/ui.h"

typedef struct MapPreview {
    const Level *level;
    Minimap minimap;
} MapPreview;

/* `revision` must differ from that of any earlier preview. */
MapPreview map_preview_make(Arena *arena, const Level *level, const Rules *rules, const Visuals *visuals,
                            uint32_t revision);
void map_preview_draw(const MapPreview *preview, Ui *ui, Rect room);
