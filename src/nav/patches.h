/* The coarse graph of hierarchical pathfinding, under regions and flow fields. Its vertices are patches, the connected
 * parts of each 8 × 8 sector, and they are joined where their exits meet. */
#pragma once

#include "nav/layer.h"

/* A sector's edges lead to at most 32 other patches. */
enum { PATCH_MAX_NEIGHBOURS = 4 * SECTOR_SIDE };

void patches_init(NavLayer *layer, Arena *arena);
/* Cuts the whole layer into patches, without labelling regions. */
void patches_cut_all(NavLayer *layer);
/* Cuts `sectors` into patches again, without labelling regions. True when it has renumbered the patches of the whole
 * layer, which happens only as they cease to be crowded. */
bool patches_update(NavLayer *layer, TileBox sectors);

/* Whether footprints have cut the ground into more patches than a flow field has room for. Unlike the numbers of
 * patches, this depends on the ground alone. */
static inline bool patches_are_crowded(const Patches *patches) {
    return patches->count > patches->usual_capacity;
}

static inline int32_t patches_sector(const Patches *patches, int32_t x, int32_t z) {
    return z * patches->across + x;
}

/* A sector's first patch; NO_PATCH if it has no open node. */
static inline int32_t patches_first(const Patches *patches, int32_t x, int32_t z) {
    int32_t sector = patches_sector(patches, x, z);
    return patches->all[sector].nodes ? sector : NO_PATCH;
}

#define FOR_EACH_PATCH(patches, sectors, patch)                                     \
    for (int32_t z = (sectors).z0; z < (sectors).z1; z++)                           \
        for (int32_t x = (sectors).x0; x < (sectors).x1; x++)                       \
            for (int32_t patch = patches_first(patches, x, z); (patch) != NO_PATCH; \
                 (patch) = (patches)->all[patch].next)

/* The patch of a node that is on the map; NO_PATCH if the node is closed. */
static inline int32_t patches_at(const Patches *patches, Tile node) {
    uint64_t bit = 1ULL << ((node.z & 7) * SECTOR_SIDE + (node.x & 7));
    int32_t patch = patches_sector(patches, node.x >> SECTOR_SHIFT, node.z >> SECTOR_SHIFT);
    while (patch != NO_PATCH && !(patches->all[patch].nodes & bit)) patch = patches->all[patch].next;
    return patch;
}

static inline Tile patch_node(const Patch *patch) {
    return (Tile){patch->x, patch->z};
}

static inline Tile patch_sector(const Patch *patch) {
    return (Tile){patch->x >> SECTOR_SHIFT, patch->z >> SECTOR_SHIFT};
}

/* Lists the adjacent patches, and returns how many. Their order depends on the ground alone. */
int patches_neighbours(const Patches *patches, int32_t patch, int32_t neighbours[PATCH_MAX_NEIGHBOURS]);

/* The node of `bit` in a sector's masks. */
static inline Tile sector_node(Tile sector, int bit) {
    return (Tile){sector.x * SECTOR_SIDE + bit % SECTOR_SIDE, sector.z * SECTOR_SIDE + bit / SECTOR_SIDE};
}
