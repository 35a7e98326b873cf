/* Keeps a world's sets of slots, and searches its requests by them. state.h has the contracts. */
#include "sim/state.h"

#include <string.h>

_Static_assert((int)TRAITS_END <= SLOTS_LIVING && SLOTS_LIVING < 1 << SLOT_SET_COUNT, "each trait has a set");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first slot's requests must be the lowest bits");

void world_set_traits(World *world, int32_t slot, uint32_t traits) {
    uint32_t living = slot_words_union(&world->slot_sets.blocks[slot >> SLOT_BLOCK_SHIFT], SLOTS_LIVING);
    /* world_clear_requests has been passing an empty block by. */
    if (!living) memset(world->units.requests + (slot & ~31), 0, SLOTS_IN_A_BLOCK * sizeof(Requests));
    bool lived = living >> (slot & 31) & 1;
    slot_sets_toggle(&world->slot_sets, slot, traits ^ (world->traits[slot] | (lived ? SLOTS_LIVING : 0)));
    world->traits[slot] = (Traits)(traits & ~(uint32_t)SLOTS_LIVING);
}

/* Reads whole blocks, so the last may run into the padding. */
int32_t world_next_requested(const World *world, int32_t slot, int32_t end, Requests wanted) {
    typedef uint64_t Four __attribute__((may_alias, aligned(1)));
    typedef uint64_t Eight __attribute__((vector_size(16), may_alias, aligned(1)));
    const Requests *requests = world->units.requests;
    uint64_t mask = wanted * 0x0001000100010001ULL;
    while (slot < end) {
        for (int32_t block_end = (slot | 31) + 1; slot < block_end; slot += 4) {
            uint64_t hits = *(const Four *)(requests + slot) & mask;
            if (hits) return int_min(slot + __builtin_ctzll(hits) / 16, end);
        }
        for (slot &= ~31; (slot = slot_sets_next_block(&world->slot_sets, SLOTS_LIVING, slot, end)) < end;
             slot += SLOTS_IN_A_BLOCK) {
            const Eight *parts = (const Eight *)(requests + slot);
            Eight all = parts[0] | parts[1] | parts[2] | parts[3];
            if ((all[0] | all[1]) & mask) break;
        }
    }
    return end;
}

void world_clear_requests(World *world) {
    int32_t end = world->capacity;
    for (int32_t slot = 0; (slot = slot_sets_next_block(&world->slot_sets, SLOTS_LIVING, slot, end)) < end;
         slot += SLOTS_IN_A_BLOCK)
        memset(world->units.requests + slot, 0, SLOTS_IN_A_BLOCK * sizeof(Requests));
}
