/* A document as the renderer and the minimap see it, kept up with its changes. With no painter it draws nothing. */
#pragma once

#include "client/controls/camera.h"
#include "client/hud/minimap.h"
#include "editor/document.h"
#include "editor/reach.h"
#include "render/renderer.h"
#include "render/units/portraits.h"

/* It must stay where it is. Zeroed, it is closed. */
typedef struct EditorView {
    Camera camera; /* it outlasts a closing */
    Surface surface;
    View view;
    Minimap minimap;
    const Portraits *portraits;
    Renderer *renderer; /* may be NULL */
    int32_t reach_size; /* set it to have `reach` kept up, for walkers of that size; 0 for none */
    ReachMap reach;

    /* The rest is the stage's own. */
    Document *document;
    Painter *painter;
    const Visuals *visuals;
    Arena arena, minimap_arena, reach_arena;
    LevelOrnaments ornaments;
    Terrain outline; /* only its size, as the camera last knew it */
    uint32_t view_revision, minimap_revision, reach_revision, minimap_count;
    int32_t surveyed_size;
} EditorView;

void editor_view_open(EditorView *editor_view, Document *document, Painter *painter, const Visuals *visuals);
void editor_view_close(EditorView *editor_view);
/* Between frames. The minimap and the reach wait for the end of a gesture. */
void editor_view_follow(EditorView *editor_view);
/* With the view and the reach, at that moment. The caller adds the eye, the lighting and the rest. */
Scene editor_view_scene(EditorView *editor_view, double seconds);
