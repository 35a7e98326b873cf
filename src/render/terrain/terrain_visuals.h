/* How a game's terrain looks: its ground, its kinds of scenery and their models, and its colours on the minimap.
 * Loading them needs no GPU. */
#pragma once

#include "render/terrain/ground_looks.h"
#include "render/terrain/props.h"
#include "render/units/visuals.h"

/* Props are numbered with the built-in meshes first, and then the game's models. */
enum { MAX_PROPS = PROP_COUNT + RULES_MAX_SCENERY };

typedef struct PropLook {
    const UnitVisual *visual; /* NULL for a built-in mesh */
    float height;             /* in radii */
    bool is_undergrowth;      /* too small to cast a baked shadow, or to be seen from far away */
} PropLook;

/* One kind of scenery at its usual size, in tiles. */
typedef struct SceneryLook {
    int32_t prop;
    float radius, upright, sunk;
    Colour colours[EFFECT_MAX_STOPS];
    int32_t colour_count;
    bool is_changed; /* it is not a built-in shape as that always looks */
} SceneryLook;

struct TerrainVisuals {
    const TerrainRules *rules;
    GroundLooks ground;
    PropLook props[MAX_PROPS];
    int32_t prop_count;
    SceneryLook scenery[RULES_MAX_SCENERY]; /* as the rules' */
    SceneryLook usual[SCENERY_SHAPE_COUNT]; /* the kinds that have the built-in shapes' names */
    Colour map_colours[MATERIAL_COUNT][2];  /* open, and blocked */
};

/* Adds the scenery's models to `visuals`, whose arena holds the result. `game` may be NULL. */
const TerrainVisuals *terrain_visuals_load(Visuals *visuals, const GameFolder *game, Diag *errors);
/* With no textures and no models, for rules whose art is not at hand. */
const TerrainVisuals *terrain_visuals_plain(Arena *arena, const Rules *rules);

/* What the game puts on the blocked tiles of a material. NULL leaves that to the engine. */
const SceneryMix *terrain_visuals_obstacles(const TerrainVisuals *visuals, Material material);
/* One of a kind's colours, `share` of the way along them. */
Colour scenery_look_colour(const SceneryLook *look, float share);
/* A look's mean colour, made lighter or darker. Its alpha is 0, as an instance's colour has. */
Colour terrain_visuals_shade(const TerrainVisuals *visuals, int number, float brightness);
