#include "view/id_list.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *a, const void *b) {
    return (*(const UnitId *)a > *(const UnitId *)b) - (*(const UnitId *)a < *(const UnitId *)b);
}

static void sort_by_insertion(IdList list) {
    for (int32_t i = 1; i < list.count; i++) {
        UnitId id = list.ids[i];
        int32_t place = i;
        for (; place && list.ids[place - 1] > id; place--) list.ids[place] = list.ids[place - 1];
        list.ids[place] = id;
    }
}

/* With the sign bit flipped, unsigned order is signed order. */
static uint32_t digit_of(UnitId id, int shift, uint32_t mask) {
    return ((uint32_t)id ^ 1U << 31) >> shift & mask;
}

/* A radix sort, with digits that suit the list's length, and only over the bits in which its ids differ. */
void ids_sort(IdList list, UnitId *spare) {
    enum { SHORT_LIST = 24, MOST_DIGIT_BITS = 11 };
    uint32_t differing = 0;
    bool is_sorted = true;
    for (int32_t i = 1; i < list.count; i++) {
        differing |= (uint32_t)(list.ids[i] ^ list.ids[0]);
        is_sorted &= list.ids[i - 1] <= list.ids[i];
    }
    if (is_sorted) return;
    if (list.count <= SHORT_LIST) {
        sort_by_insertion(list);
        return;
    }
    uint32_t mask = (1U << int_min(32 - __builtin_clz((uint32_t)list.count), MOST_DIGIT_BITS)) - 1;
    UnitId *from = list.ids;
    UnitId *to = spare;
    while (differing) {
        int shift = __builtin_ctz(differing);
        differing &= ~(mask << shift);
        int32_t starts[(1 << MOST_DIGIT_BITS) + 1];
        memset(starts, 0, (mask + 2) * sizeof *starts);
        for (int32_t i = 0; i < list.count; i++) starts[digit_of(from[i], shift, mask) + 1]++;
        for (uint32_t digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
        for (int32_t i = 0; i < list.count; i++) to[starts[digit_of(from[i], shift, mask)]++] = from[i];
        SWAP(UnitId *, &from, &to);
    }
    if (from != list.ids) memcpy(list.ids, from, (size_t)list.count * sizeof *from);
}

IdList ids_sorted(IdList list) {
    UnitId spare[1024];
    SCOPED Arena scratch = {0};
    ids_sort(list, list.count <= COUNT_OF(spare) ? spare : ARENA_RAW_ARRAY(&scratch, UnitId, list.count));
    int32_t kept = 0;
    for (int32_t i = 0; i < list.count; i++)
        if (!kept || list.ids[i] != list.ids[kept - 1]) list.ids[kept++] = list.ids[i];
    return (IdList){list.ids, kept};
}

bool ids_include(const UnitId *ids, int32_t count, UnitId id) {
    return count && bsearch(&id, ids, (size_t)count, sizeof id, compare_ids);
}
