/* How each type of a game looks: its model, its size as drawn, and its role. It needs no GPU. */
#pragma once

#include "asset/model_cache.h"
#include "asset/voxels.h"
#include "render/instance.h"
#include "render/surface.h"
#include "rules/rules.h"

/* Over trees and most buildings. */
#define FLYING_ALTITUDE 2.8F
/* How far above its victim's feet a shot lands. */
#define STRIKE_HEIGHT 0.4F

/* A weapon of no more range than this is swung rather than fired. */
enum { ARMS_REACH = FIXED_ONE };

/* What a type's icon tells. As in shaders/dot.frag. */
typedef enum Role {
    ROLE_WORKER,
    ROLE_MELEE,
    ROLE_RANGED,
    ROLE_HEAVY,
    ROLE_SUPPORT,
    ROLE_AIR,
    ROLE_BUILDING,
    ROLE_DEPOSIT,
    ROLE_COUNT
} Role;

/* In tiles. */
typedef struct Figure {
    const UnitType *type;
    const Model *model;
    int32_t model_index; /* in Looks.models */
    int32_t triangles[DETAIL_COUNT];
    Voxels voxels; /* types of one model and kind share the list */
    Role role;
    bool shows_team; /* else a ring on the ground tells whose it is */
    float radius;    /* of a building, half its side. It is also the model's scale */
    float height;
    float altitude; /* 0 on the ground */
} Figure;

typedef struct Repertoire Repertoire;

typedef struct Looks {
    const Rules *rules;
    const Repertoire *repertoire;
    Figure figures[RULES_MAX_TYPES];
    const Model *models[RULES_MAX_TYPES]; /* each once, though types may share them */
    int32_t model_count;
    ModelCache cache;
    Arena arena;
} Looks;

/* Never NULL: a model that cannot be read is a placeholder and a line in `faults`. With no folder, all are
 * placeholders and there are no faults. The rules must outlive it. */
Looks *looks_load(const Rules *rules, const GameFolder *game, Diag *faults);
/* As looks_load, but a model or the effects that are now at fault stay as they are in `last`, and a model whose file
 * is the same is not read again unless textures have changed. Either may be freed first. */
Looks *looks_reload(const Looks *last, const Rules *rules, const GameFolder *game, bool textures_changed, Diag *faults);
/* Takes NULL too. */
void looks_free(Looks *looks);

/* Where the bottom of a figure is drawn, `blend` of the way from one point to another. */
vec3s figure_feet(const Figure *figure, const Surface *surface, Point from, Point to, float blend);
vec3s figure_muzzle(const Figure *figure, vec3s feet, float heading);
/* Whole, solid, at rest and facing +z. */
ModelInstance figure_instance(const Figure *figure, vec3s feet, Colour team);
