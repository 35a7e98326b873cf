/* A scenario is the rules and the level of a match together. It is serialized as text, so that a save, a replay or a
 * guest needs no game folder to run the match. */
#pragma once

#include "base/bytes.h"
#include "map/level.h"
#include "rules/rules.h"

typedef struct Scenario {
    Rules rules;
    Level level; /* its script has a path but no source, which a saved match holds itself */
} Scenario;

/* Writes entries of an archive. The rules must have been parsed from text. */
void scenario_write(const Rules *rules, const Level *level, ByteWriter *writer);
/* The bytes are not trusted. All that `scenario` points to is in `arena`. */
bool scenario_read(Arena *arena, Bytes entries, Scenario *scenario, Diag *diag);
