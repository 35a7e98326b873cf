/* A document as the renderer and the minimap see it, kept up with its changes. With no painter it draws nothing. */
#pragma once

#include "client/camera.h"
#include "client/minimap.h"
#include "editor/document.h"
#include "editor/reach.h"
#include "render/portraits.h"
#include "render/renderer.h"

/* It must stay where it is. Zeroed, it is closed. */
typedef struct EditorStage {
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
    const Looks *looks;
    Arena arena, minimap_arena, reach_arena;
    LevelOrnaments ornaments;
    Terrain outline; /* only its size, as the camera last knew it */
    uint32_t view_revision, minimap_revision, reach_revision, minimap_count;
    int32_t surveyed_size;
} EditorStage;

void editor_stage_open(EditorStage *stage, Document *document, Painter *painter, const Looks *looks);
void editor_stage_close(EditorStage *stage);
/* Between frames. The minimap and the reach wait for the end of a gesture. */
void editor_stage_follow(EditorStage *stage);
/* With the view and the reach, at that moment. The caller adds the eye, the ambience and the rest. */
Scene editor_stage_scene(EditorStage *stage, double seconds);
