/* The economy of the bench's `war` scene: bases round the battle, whose workers mine and whose buildings produce. */
#pragma once

#include "base/text.h"
#include "map/level.h"

/* A base has a depot, a barracks, deposits and workers, which are this many units, and takes about this much ground. */
enum { BENCH_BASE_UNITS = 24, BENCH_BASE_TILES = 640, BENCH_BASE_ORDERS = 2 };

/* What the scene adds to the battle's rules. */
TextFile bench_bases_rules(void);

/* Adds `count` bases outside `battle`, each with BENCH_BASE_ORDERS orders, to a level that has room for them.
 * False when too little of the ground is flat. */
bool bench_bases_add(Level *level, TileBox battle, int32_t count);
