/* The editor's viewport: a document as the renderer and the minimap show it, kept up to date with its changes. With no
 * painter it draws nothing. */
#pragma once

#include "client/controls/camera.h"
#include "client/hud/minimap.h"
#include "editor/document.h"
#include "editor/reach.h"
#include "render/renderer.h"
#include "render/units/portraits.h"

/* A zeroed viewport is closed. An open one must not be moved. */
typedef struct EditorViewport {
    Camera camera; /* kept when the viewport closes */
    Surface surface;
    View view;
    Minimap minimap;
    const Portraits *portraits;
    Renderer *renderer;  /* may be NULL */
    int32_t reach_layer; /* set it to have `reach` kept up, for that navigation layer; 0 for none */
    ReachMap reach;

    /* The rest is private. */
    Document *document;
    Painter *painter;
    const Visuals *visuals;
    Arena arena, minimap_arena, reach_arena;
    LevelScenery scenery;
    Terrain outline; /* only its size, as the camera last knew it */
    uint32_t view_revision, minimap_revision, reach_revision, minimap_count;
    int32_t mapped_reach_layer;
} EditorViewport;

void viewport_open(EditorViewport *viewport, Document *document, Painter *painter, const Visuals *visuals);
void viewport_close(EditorViewport *viewport);
/* Applies the document's changes; call it between frames. The minimap and the reach map wait for the end of a gesture.
 */
void viewport_update(EditorViewport *viewport);
/* A scene with the view and the reach map at that time. The caller adds the eye, the lighting and the rest. */
Scene viewport_scene(EditorViewport *viewport, double seconds);
