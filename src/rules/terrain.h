/* What the rules say about the ground: `[terrain]` sections, which add kinds of terrain or change the look of the
 * built-in ones, and `[scenery]` sections. Of all this, only a kind's number and parent bear on a match. */
#pragma once

#include "base/scenery_shape.h"
#include "rules/effects.h"
#include "rules/rules.h"

/* Cliffs and stairs have a look, as the kinds do, but no tile is of them. */
enum { LOOK_OF_CLIFFS = TERRAIN_KIND_COUNT, LOOK_OF_STAIRS, TERRAIN_LOOK_COUNT };
enum {
    RULES_MAX_TERRAINS = TERRAIN_LOOK_COUNT,
    RULES_MAX_SCENERY = 64, /* the built-in kinds included */
    RULES_MAX_SCENERY_RADIUS = 3 * FIXED_ONE,
    RULES_MAX_MIXED_SCENERY = 8,
};

typedef struct OptionalColour {
    bool given;
    uint32_t rgb;
} OptionalColour;

/* Some kinds of scenery, each with its share of the tiles. */
typedef struct SceneryMix {
    bool given; /* if not, the engine chooses */
    int32_t count;
    struct {
        int32_t type; /* in TerrainRules.scenery */
        Fixed percent;
    } items[RULES_MAX_MIXED_SCENERY];
} SceneryMix;

typedef struct TerrainType {
    char name[NAME_SIZE]; /* empty for a letter that the game does not use */
    Label label;
    bool has_title;     /* of the game's choosing, which even a built-in kind then goes by */
    int32_t number;     /* its TerrainKind, or its LOOK_OF_ */
    TerrainKind parent; /* a class that gives an own kind no speed has this one's there */
    bool has_pattern;   /* without a texture, it shows the pattern of the built-in kind `base` */
    TerrainKind base;

    OptionalColour colour;
    AssetPath texture;
    Fixed texture_size; /* the tiles that one copy of it spans */
    bool is_regular;    /* the texture repeats as it is, with no random offsets */
    Fixed blend;        /* the width of its border, in tiles */
    SceneryMix obstacles, scatter;
    TerrainRoles roles;
} TerrainType;

typedef struct SceneryType {
    char name[NAME_SIZE];
    Label label;
    AssetPath model;
    SceneryShape shape; /* what it looks like without a model */
    Fixed radius;       /* 0 for the usual */
    Curve colours;      /* each piece takes one along it */
} SceneryType;

/* Zeroed, it changes nothing and has no scenery. */
struct TerrainRules {
    TerrainType types[TERRAIN_LOOK_COUNT]; /* by number */
    SceneryType *scenery;                  /* sorted by name */
    int32_t scenery_count;
};

/* Never NULL, even for rules that were not parsed. */
const TerrainRules *rules_terrain(const Rules *rules);
/* The index of the scenery of that name, or -1. */
int32_t terrain_rules_find_scenery(const TerrainRules *terrain, const char *name);
