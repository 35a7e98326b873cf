/* The two ways to alter a section from another file: `[change unit tank]`, and a product's `made_by`. */
#pragma once

#include "rules/definition.h"

/* Once all files are scanned, moves the lines of each `[change ...]` into the section that it names. */
void changes_apply(RulesParser *parser, Arena *scratch);

/* Once all records are read, adds each product to the `makes` or `builds` of those that it is `made_by`. */
void changes_add_to_makers(RulesParser *parser);
