/* The reachability overlay: where a unit can walk or sail to from the first start, by the pathfinding that a match
 * uses.
 */
#pragma once

#include "editor/contents.h"

typedef struct ReachMap {
    Grid tiles;     /* of Reach */
    bool judges;    /* the class can stand where the search begins, so what it cannot reach counts as lost */
    int lost_start; /* the first player whose start is cut off, or 0 */
    int32_t lost_deposits;
} ReachMap;

/* The movement class that the types of a nav class have, or NULL if none of them moves on the ground or water. Nav
 * class 0 always has one. */
const Movement *reach_movement(const Rules *rules, int32_t nav_class);
/* The nav class after this one that has a reach_movement, wrapping round. */
int32_t reach_next_class(const Rules *rules, int32_t nav_class);
/* The number of the navigation layer that a nav class's smallest or largest units need. */
int32_t reach_layer(const Rules *rules, int32_t nav_class, bool largest);

/* With no start the search begins at a player's first unit, and with none of those in the middle of the map. */
ReachMap reach_map_make(Arena *arena, const LevelContents *contents, const Rules *rules, int32_t layer_number);
