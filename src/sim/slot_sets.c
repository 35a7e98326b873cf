#include "sim/slot_sets.h"

SlotSets slot_sets_make(Arena *arena, int32_t slot_count) {
    int32_t blocks = (slot_count >> SLOT_BLOCK_SHIFT) + 1;
    return (SlotSets){ARENA_ARRAY(arena, SlotWords, blocks),
                      ARENA_ARRAY(arena, SlotWords, (blocks >> SLOT_BLOCK_SHIFT) + 1)};
}

void slot_sets_toggle(const SlotSets *index, int32_t slot, uint32_t sets) {
    int32_t block = slot >> SLOT_BLOCK_SHIFT;
    for (; sets; sets &= sets - 1) {
        int set = __builtin_ctz(sets);
        uint32_t members = index->blocks[block].of[set] ^= 1U << (slot & 31);
        uint32_t *summary = &index->summaries[block >> SLOT_BLOCK_SHIFT].of[set];
        *summary = (*summary & ~(1U << (block & 31))) | (uint32_t)(members != 0) << (block & 31);
    }
}
