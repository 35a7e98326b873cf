/* Cuts rules files into sections and keys. Values stay text, since they may name what a later file defines. */
#pragma once

#include "rules/fields.h"

/* Adds the file's definitions, which live in `scratch`, to the catalogues. False if a whole section had to be left
 * out; a definition with a bad line is kept, as faulty. */
bool scan_file(Parser *parser, Arena *scratch, const TextFile *file);

/* By name; and resources, once they are read, by their order. */
void catalogue_sort(Catalogue *catalogue);
