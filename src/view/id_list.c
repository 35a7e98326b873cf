#include "view/id_list.h"

#include <stdlib.h>

static int compare_ids(const void *a, const void *b) {
    return (*(const UnitId *)a > *(const UnitId *)b) - (*(const UnitId *)a < *(const UnitId *)b);
}

IdList ids_sorted(IdList list) {
    if (list.count) qsort(list.ids, (size_t)list.count, sizeof *list.ids, compare_ids);
    int32_t kept = 0;
    for (int32_t i = 0; i < list.count; i++)
        if (!kept || list.ids[i] != list.ids[kept - 1]) list.ids[kept++] = list.ids[i];
    return (IdList){list.ids, kept};
}

bool ids_include(const UnitId *ids, int32_t count, UnitId id) {
    return count && bsearch(&id, ids, (size_t)count, sizeof id, compare_ids);
}
