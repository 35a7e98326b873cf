/* The connected regions of the terrain for each movement class. Footprints are left out, since a wall can be broken. */
#pragma once

#include "ai/walk_distance.h"
#include "rules/rules.h"

/* A region's number, or one of these. */
typedef int32_t Region;
enum {
    NO_REGION = 0,
    WHOLE_MAP = 1,     /* the one region of a class with no labels, which goes everywhere */
    HOME_REGIONS = -1, /* wherever a unit that is made at home can start */
};

/* A remembered answer of terrain_regions_have_shore. */
typedef struct KnownShore {
    int32_t ferry_class, soldier_class;
    Region sea, land; /* the land is NO_REGION in an entry that is not used */
    bool exists;
} KnownShore;

enum { MAX_KNOWN_SHORES = 256 };

typedef struct TerrainRegions {
    KnownShore *shores; /* a hash table */
    const WalkDistance *ground;
    Passability classes[RULES_MAX_MOVEMENTS]; /* by nav_class */
    Region *labels[RULES_MAX_MOVEMENTS];      /* by grid_index; odd for the regions that HOME_REGIONS stands for */
} TerrainRegions;

TerrainRegions terrain_regions_make(Arena *arena, const Rules *rules, const WalkDistance *ground);
/* Call it after walk_distance_measure. */
void terrain_regions_label(TerrainRegions *regions);

/* Whether the type can stand at home. One that cannot, such as a boat, must be made at the edge of its own terrain. */
bool terrain_regions_at_home(const TerrainRegions *regions, const UnitType *type);

/* Where a place's label is kept; NULL for a class with no labels. */
static inline const Region *terrain_regions_label_at(const TerrainRegions *regions, const UnitType *type, Point at) {
    const Region *labels = regions->labels[type->nav_class];
    Tile tile = tile_at(walk_distance_clamp(regions->ground, at));
    return labels ? &labels[grid_index(&regions->ground->terrain->blocked, tile.x, tile.z)] : NULL;
}

static inline Region terrain_regions_at(const TerrainRegions *regions, const UnitType *type, Point at) {
    const Region *label = terrain_regions_label_at(regions, type, at);
    return label ? *label : WHOLE_MAP;
}

/* Whether a unit in region `from` can come within `distance` of `to`. With `to_see`, only places count from which no
 * blocked or higher ground hides it. */
bool terrain_regions_approach(const TerrainRegions *regions, const UnitType *type, Region from, Point to,
                              Fixed distance, bool to_see);

/* A search for where a ferry in the region `sea` can load or land a soldier, on the land that `near` is on. */
typedef struct ShoreSearch {
    const UnitType *ferry;
    Region sea;
    const UnitType *soldier;
    Point near;
    int64_t (*cost)(const void *context, Point land, Point near); /* NULL takes the first that is found */
    const void *context;
} ShoreSearch;

/* Sets `at` to where the ferry is to stop. It looks ever further from `near`, until it has some to choose among. */
bool terrain_regions_find_shore(const TerrainRegions *regions, const ShoreSearch *search, Point *at);
/* Whether there is any such place. */
bool terrain_regions_have_shore(const TerrainRegions *regions, const UnitType *ferry, Region sea,
                                const UnitType *soldier, Point near);
