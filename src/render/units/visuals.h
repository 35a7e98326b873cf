/* How each unit type looks: its model, its size as drawn, its icon and its effects. Loading them needs no GPU. */
#pragma once

#include "asset/model_cache.h"
#include "asset/voxels.h"
#include "render/effects/effect_bindings.h"
#include "render/mesh.h"
#include "render/terrain/surface.h"
#include "rules/rules.h"

/* Over trees and most buildings. */
#define FLYING_ALTITUDE 2.8F
/* How far above its victim's feet a shot lands. */
#define STRIKE_HEIGHT 0.4F

/* What a type's icon tells. As in shaders/dot.frag. */
typedef enum IconRole {
    ICON_WORKER,
    ICON_MELEE,
    ICON_RANGED,
    ICON_HEAVY,
    ICON_SUPPORT,
    ICON_AIR,
    ICON_BUILDING,
    ICON_DEPOSIT,
    ICON_ROLE_COUNT
} IconRole;

typedef struct WallArms WallArms;

/* In tiles. */
typedef struct UnitVisual {
    const UnitType *type; /* NULL for a model that is no unit's own: an effect's, or a wall's arm */
    const Model *model;
    int32_t model_index; /* in Visuals.models */
    int32_t triangles[DETAIL_COUNT];
    Rubble rubble; /* types of one model and kind share the voxels */
    IconRole role;
    bool shows_team; /* else a ring on the ground tells whose it is */
    float radius;    /* of a building, half its longer side. It is also the model's scale */
    float height;
    float altitude;       /* 0 on the ground */
    const WallArms *arms; /* NULL unless it is a wall */
} UnitVisual;

/* A wall's `arm_model` as it is, and drawn out by the square root of two. */
struct WallArms {
    UnitVisual straight, diagonal;
    float length; /* of the straight one along z, in its model's units */
};

/* In render/terrain/terrain_visuals.h. */
typedef struct TerrainVisuals TerrainVisuals;

typedef struct Visuals {
    const Rules *rules;
    const EffectBindings *effect_bindings;
    const TerrainVisuals *terrain;
    UnitVisual visuals[RULES_MAX_TYPES];
    const Model *models[RULES_MAX_TYPES]; /* each once, though types may share them */
    int32_t model_count;
    const UnitVisual **effect_models; /* as the effects of the bindings' book */
    int32_t voxel_count;              /* of all rubble */
    ModelCache cache;
    Arena arena;
} Visuals;

/* Never NULL: a model that cannot be read is a placeholder and a line in `errors`. With no folder, all are
 * placeholders and there are no errors. The rules must outlive it. */
Visuals *visuals_load(const Rules *rules, const GameFolder *game, Diag *errors);
/* Hot reload. As visuals_load, but a model or the effects that now have errors stay as they are in `last`, and a model
 * whose file is the same is not read again unless textures have changed. Either may be freed first. */
Visuals *visuals_reload(const Visuals *last, const Rules *rules, const GameFolder *game, bool textures_changed,
                        Diag *errors);
/* While they are being loaded, adds a model that is no unit's own. NULL for an empty path, or if there is no room. */
const UnitVisual *visuals_add_model(Visuals *visuals, const GameFolder *game, AssetPath asked, Diag *errors);
/* Takes NULL too. */
void visuals_free(Visuals *visuals);

/* The `model` of an effect, or NULL if it names none. */
static inline const UnitVisual *visuals_effect_model(const Visuals *visuals, const Effect *effect) {
    return effect->model.path[0] ? visuals->effect_models[effect - visuals->effect_bindings->book.effects] : NULL;
}

/* Half of the sides of a unit's footprint, or of the square round its disc, along x and z. */
static inline vec2s visual_halves(const UnitVisual *visual, bool turned) {
    if (!visual->type->footprint) return (vec2s){{visual->radius, visual->radius}};
    float width = (float)visual->type->footprint_width / 2;
    float depth = (float)visual->type->footprint_depth / 2;
    return turned ? (vec2s){{depth, width}} : (vec2s){{width, depth}};
}

/* A building faces +z, or +x when it is turned. */
static inline float site_heading(bool turned) {
    return turned ? GLM_PI_2f : 0;
}

/* Where a unit's feet are drawn, `interpolation` of the way from one point to another. */
vec3s visual_feet(const UnitVisual *visual, const Surface *surface, Point from, Point to, float interpolation);
vec3s visual_muzzle(const UnitVisual *visual, vec3s feet, float heading);
/* An instance that is whole, opaque, at rest and facing +z. */
ModelInstance visual_instance(const UnitVisual *visual, vec3s feet, Colour team);
