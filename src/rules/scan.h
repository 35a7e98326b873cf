/* Cuts rules files into sections and keys. Values stay text, since they may name what a later file defines. */
#pragma once

#include "rules/fields.h"

/* Adds the file's definitions, which live in `scratch`, to the catalogues. What has to be left out becomes a doubt, and
 * a definition with a bad line is kept, as invalid. */
void scan_file(RulesParser *parser, Arena *scratch, const TextFile *file);

/* By name; and resources, once they are read, by their order. */
void definitions_sort(DefinitionList *definitions);
