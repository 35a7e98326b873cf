/* Ray casts on the pathfinding grid: whether a unit can walk straight from one point to another. A line is clear when
 * it crosses only open edges, so it never cuts across a cliff. */
#pragma once

#include "nav/layer.h"

/* How far a line must pass from corners. The wide margin leaves at least an eighth of a tile at any angle; the narrow
 * one is for a unit that is already walking, and slides round what it grazes. */
enum { LINE_WIDE = FIXED_ONE * 7 / 32, LINE_NARROW = 1 };

/* `from` is on an open node; `to` may be anywhere. */
bool line_is_clear(const NavLayer *layer, Point from, Point to, Fixed margin);
