/* Flat-shaded triangles, gathered polygon by polygon. */
#pragma once

#include "asset/model.h"
#include "render/vector.h"
#include "ui/colour.h"

typedef struct MeshVertex {
    vec3s at;
    float weight; /* on a cliff, the way down from its top; on a model, its joint */
    int8_t normal[3];
    int8_t glow;  /* the share of its colour that needs no light */
    Colour paint; /* alpha is the share of it that takes the team's colour */
} MeshVertex;

/* A mesh is built twice: zeroed, it only counts, and after mesh_allocate it stores. */
typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    int32_t vertex_count, index_count;
} Mesh;

void mesh_allocate(Mesh *mesh, Arena *arena);
/* A flat, convex polygon, counter-clockwise as seen from its front. Its normal is worked out here. */
void mesh_add_polygon(Mesh *mesh, const MeshVertex *corners, int count);
/* Adds whole polygons of another mesh, by their indices. */
void mesh_add_copy(Mesh *mesh, const Mesh *from, Range range);

/* From -1 to 1, as a GPU reads a signed byte. */
static inline int8_t snorm8(float value) {
    return (int8_t)(glm_clamp(value, -1, 1) * INT8_MAX);
}

/* From 0 to 1, as it reads an unsigned one. */
static inline uint8_t unorm8(float value) {
    return (uint8_t)(glm_clamp_zo(value) * UINT8_MAX + 0.5F);
}
