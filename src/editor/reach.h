/* The reachability overlay: where a ground unit can walk to from the first start, by the pathfinding that a match uses.
 */
#pragma once

#include "editor/contents.h"

typedef struct ReachMap {
    Grid tiles;     /* of Reach */
    int lost_start; /* the first player whose start is cut off, or 0 */
    int32_t lost_deposits;
} ReachMap;

/* The tiles across that the game's smallest and largest walkers need. */
int32_t reach_size(const Rules *rules, bool largest);

/* With no start the search begins at a player's first unit, and with none of those in the middle of the map. */
ReachMap reach_map_make(Arena *arena, const LevelContents *contents, const Rules *rules, int32_t size);
