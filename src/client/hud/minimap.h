/* The minimap: a small picture of the map as a view knows it, and the one transform between the map and the screen. */
#pragma once

#include "client/controls/camera.h"
#include "map/terrain.h"
#include "render/units/visuals.h"
#include "ui/ui.h"
#include "view/view.h"

enum { MINIMAP_SIDE = 256 };

/* The picture covers the map exactly, with MINIMAP_SIDE pixels along its longer side. */
typedef struct Minimap {
    const Terrain *terrain;
    const Rules *rules;
    int width, height;
    Colour *ground, *seen_before, *never_seen; /* painted once */
    uint8_t sides[RULES_MAX_TYPES];            /* of each type's square, in pixels */
    Colour *pixels;
    uint32_t *dots;    /* by pixel; all zero between paintings */
    uint32_t revision; /* rises with each painting */
} Minimap;

/* With no `visuals`, a kind of terrain that has only a texture shows in a stand-in colour. */
Minimap minimap_make(Arena *arena, const Terrain *terrain, const Rules *rules, const Visuals *visuals);
/* Paints fog, remembered buildings and units. `selected` is by unit_slot. */
void minimap_paint(Minimap *minimap, const View *view, const UnitId *selected);

/* The largest rectangle of the map's shape in the middle of `room`: where the picture goes. */
Rect minimap_frame(const Terrain *terrain, Rect room);
/* Where a place, in tiles, lies in that frame. */
vec2s minimap_to_screen(const Terrain *terrain, Rect frame, float x, float z);
/* The inverse of minimap_to_screen. A pixel outside the frame gives the nearest place on the map. */
Point minimap_to_map(const Terrain *terrain, Rect frame, vec2s pixel);
/* The outline of the ground that the camera shows. It may run outside the frame. */
void minimap_draw_camera(const Terrain *terrain, Rect frame, Ui *ui, const Camera *camera);
