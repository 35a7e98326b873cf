/* The chunks that are in sight, as a few runs of the mesh's indices. Drawing a small gap costs less than a draw more.
 */
#pragma once

#include "render/eye.h"
#include "render/terrain/terrain_mesh.h"

/* For each layer. Triangles that only write depth are cheaper, so more of them may be wasted. */
enum { MOST_SPANS = 5, MOST_CASTING_SPANS = 2 };

typedef struct Spans {
    Range ranges[MOST_SPANS + 1]; /* the last is room to work in */
    int count;
} Spans;

typedef struct TerrainSpans {
    Spans layers[LAYER_COUNT];
} TerrainSpans;

TerrainSpans terrain_spans_seen(const TerrainMesh *terrain, const Eye *eye);
/* Those whose shadow may fall in sight. `sun` points toward it. */
TerrainSpans terrain_spans_casting(const TerrainMesh *terrain, const Eye *eye, vec3s sun);
