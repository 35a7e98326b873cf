/* The built-in kinds of scenery. A game's own kinds are models, or one of these in other colours. */
#pragma once

typedef enum SceneryShape {
    SCENERY_PINE,
    SCENERY_OAK,
    SCENERY_MAPLE,
    SCENERY_BUSH,
    SCENERY_BOULDER,
    SCENERY_PILLAR,
    SCENERY_REEDS,
    SCENERY_FLOWERS,
} SceneryShape;
enum { SCENERY_SHAPE_COUNT = SCENERY_FLOWERS + 1 };

static const char *const SCENERY_SHAPE_NAMES[SCENERY_SHAPE_COUNT] = {"pine",    "oak",    "maple", "bush",
                                                                     "boulder", "pillar", "reeds", "flowers"};
