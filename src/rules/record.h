/* Turns the texts of a definition into its record: its own keys, then its parent's, then the defaults. */
#pragma once

#include "rules/definition.h"

/* Reads its ancestors first, and does nothing to one that has been read. Every name must be in the catalogues. */
void record_read(RulesParser *parser, Definition *definition);

/* Mixes its name, and each value that bears on a match, into `hash`. */
uint64_t record_digest(uint64_t hash, const Definition *definition);
