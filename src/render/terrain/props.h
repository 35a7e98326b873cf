/* Props: the built-in low-poly meshes of trees, rocks and plants. Each stands at the origin, with a radius of about
 * one. */
#pragma once

#include "render/mesh.h"

typedef enum Prop { PROP_BOULDER, PROP_CRAG, PROP_TREE, PROP_BROADLEAF, PROP_TUFT, PROP_FLOWERS, PROP_COUNT } Prop;

typedef struct GpuProps {
    GpuMesh mesh;
    Range ranges[PROP_COUNT][DETAIL_COUNT]; /* of indices */
} GpuProps;

GpuProps gpu_props_create(Gpu *gpu);
void gpu_props_draw(const GpuProps *props, const Pass *pass, Prop prop, Detail detail, GpuSlice instances);
/* Undergrowth is too small to stop a unit, or to be seen from far away. */
static inline bool prop_is_undergrowth(Prop prop) {
    return prop >= PROP_TUFT;
}

/* In radii. */
float prop_height(Prop prop);
