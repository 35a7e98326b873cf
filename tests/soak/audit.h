/* What must hold after every tick of a match with no script. It is worked out apart from the sim's own books. */
#pragma once

#include "sim/world.h"

typedef struct Sighting Sighting;

typedef struct Audit {
    Arena arena;
    const World *world;
    int64_t wealth[RULES_MAX_RESOURCES]; /* as of the last tick */
    Sighting *sightings;                 /* by slot */
} Audit;

Audit audit_begin(const World *world);
/* After each tick. NULL, or what is wrong. */
const char *audit_tick(Audit *audit);
void audit_end(Audit *audit);

/* Under one order a unit must move, fight or work in this time, unless it waits behind a fight. */
enum { AUDIT_PATIENCE_TICKS = 90 * TICKS_PER_SECOND };
