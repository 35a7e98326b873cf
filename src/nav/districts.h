/* The coarsest graph of hierarchical pathfinding, on which a long route is outlined. The map is cut into square blocks
 * of sectors, a district is one connected part of a block, and links join districts whose patches meet.
 *
 * The graph is a cache. A block is built when a search first needs it, from the layer alone, and a change of footprints
 * only marks the blocks round it as stale. Searches that run at the same time must not build, and fail instead. */
#pragma once

#include "nav/heap.h"
#include "nav/layer.h"

/* Gives the layer its `districts`. Call it after patches_init. */
void districts_init(NavLayer *layer, Arena *arena);
/* Call after the patches of `sectors` have changed. */
void districts_forget(Districts *districts, TileBox sectors);

typedef struct DistrictVisit DistrictVisit;

/* Scratch memory for searches on any layer of one map. */
typedef struct DistrictSearch {
    DistrictVisit *visits; /* by district */
    Heap open;
    uint32_t stamp; /* marks the visits of the last search */

    /* What the last search found: the node at which the way enters each district, from the goal's back to the one after
     * the start's. */
    Tile *entries;
    int32_t entry_count;
    int32_t work; /* in the steps of JumpSearch.work */

    bool may_build;

    /* What the last search was asked. The units of a group mostly ask the same, and share the answer and its `work`. */
    const NavLayer *layer;
    int32_t from, to;
} DistrictSearch;

void district_search_init(DistrictSearch *search, Arena *arena, int32_t width, int32_t depth);

/* Forgets the last answer, as must be done when the ground changes, and says whether searches may build stale blocks.
 * At first they may. */
void district_search_reset(DistrictSearch *search, bool may_build);

/* Finds the cheapest way through districts between two nodes of one region. The way on from any of its entries costs
 * less than the whole, so a unit that follows it piece by piece cannot go in circles. False when it meets a block that
 * it may not build. */
bool district_search(DistrictSearch *search, const NavLayer *layer, Tile from, Tile to);
