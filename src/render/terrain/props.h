/* The built-in low-poly shapes of scenery. Each stands at the origin and has a radius of about one. */
#pragma once

#include "render/mesh.h"

typedef enum Prop { PROP_BOULDER, PROP_CRAG, PROP_TREE, PROP_BROADLEAF, PROP_TUFT, PROP_FLOWERS, PROP_COUNT } Prop;

typedef struct PropSet {
    Mesh mesh;
    Range ranges[PROP_COUNT][DETAIL_COUNT]; /* of indices */
} PropSet;

PropSet prop_set_build(Arena *arena);
/* Too small to stop a unit, or to be seen from afar. */
static inline bool prop_is_slight(Prop prop) {
    return prop >= PROP_TUFT;
}

/* In radii. */
float prop_height(Prop prop);
