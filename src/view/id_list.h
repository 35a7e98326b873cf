/* Lists of unit ids, and sorted lists used as sets. */
#pragma once

#include "view/view.h"

typedef struct IdList {
    UnitId *ids;
    int32_t count;
} IdList;

/* Sorts the list in place, into rising order. `spare` has room for as many ids. */
void ids_sort(IdList list, UnitId *spare);
/* As ids_sort, and drops repeats. It may allocate. */
IdList ids_sorted(IdList list);
/* `ids` must be sorted. */
bool ids_include(const UnitId *ids, int32_t count, UnitId id);
