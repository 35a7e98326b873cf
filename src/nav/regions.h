/* Reachability. A region is a connected component of a layer, so comparing two tells, without a search, whether a route
 * exists. */
#pragma once

#include "nav/layer.h"

enum { NO_REGION = 0 };

/* Labels every patch with its region. */
void regions_label(Patches *labelled);

/* A fingerprint of which patches around `sectors` are joined through them or beside them. */
uint64_t regions_joins_around(Patches *patches, TileBox sectors);
/* Labels the patches of `sectors`, given the fingerprint from before they changed. While that holds, no region has
 * split or joined and nothing further off is touched. */
void regions_update(Patches *patches, TileBox sectors, uint64_t joins_before);

/* A node's region; NO_REGION if it is closed or off the map. */
int32_t region_at(const NavLayer *layer, Tile node);

/* The node nearest to `point` that can be reached from the open node `within`; or, given NULL, the nearest open one.
 * False when there is none. */
bool region_nearest_node(const NavLayer *layer, const Tile *within, Point point, Tile *node);
