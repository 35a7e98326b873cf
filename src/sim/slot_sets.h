/* Sets of slots, as bits: one set for each trait, and one of the living. They let a serial pass cost as much as the
 * units that concern it, however much capacity lies idle. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { SLOT_SET_COUNT = 16, SLOT_BLOCK_SHIFT = 5, SLOTS_IN_A_BLOCK = 1 << SLOT_BLOCK_SHIFT };

/* A word of each set, which together fill a cache line. */
typedef struct SlotWords {
    uint32_t of[SLOT_SET_COUNT];
} SlotWords;

/* The functions below name sets by a mask, with a bit for each. */
typedef struct SlotSets {
    SlotWords *blocks;    /* a bit for each slot */
    SlotWords *summaries; /* a bit for each block that has members */
} SlotSets;

static inline SlotSets slot_sets_make(Arena *arena, int32_t slot_count) {
    int32_t blocks = (slot_count >> SLOT_BLOCK_SHIFT) + 1;
    return (SlotSets){ARENA_ARRAY(arena, SlotWords, blocks),
                      ARENA_ARRAY(arena, SlotWords, (blocks >> SLOT_BLOCK_SHIFT) + 1)};
}

/* Adds a slot to those of `sets` that lack it, and takes it out of those that have it. */
static inline void slot_sets_toggle(const SlotSets *index, int32_t slot, uint32_t sets) {
    int32_t block = slot >> SLOT_BLOCK_SHIFT;
    for (; sets; sets &= sets - 1) {
        int set = __builtin_ctz(sets);
        uint32_t members = index->blocks[block].of[set] ^= 1U << (slot & 31);
        uint32_t *summary = &index->summaries[block >> SLOT_BLOCK_SHIFT].of[set];
        *summary = (*summary & ~(1U << (block & 31))) | (uint32_t)(members != 0) << (block & 31);
    }
}

static inline uint32_t slot_words_union(const SlotWords *words, uint32_t sets) {
    uint32_t bits = 0;
#pragma GCC unroll 2
    for (; sets; sets &= sets - 1) bits |= words->of[__builtin_ctz(sets)];
    return bits;
}

/* `slot` if its block has a member of any of `sets`, else the first slot of the next block that has. `end` or more when
 * there is none before `end`. */
static inline int32_t slot_sets_next_block(const SlotSets *index, uint32_t sets, int32_t slot, int32_t end) {
    while (slot < end) {
        int32_t block = slot >> SLOT_BLOCK_SHIFT;
        uint32_t ahead = slot_words_union(&index->summaries[block >> SLOT_BLOCK_SHIFT], sets) >> (block & 31);
        if (ahead) return ahead & 1 ? slot : (block + __builtin_ctz(ahead)) << SLOT_BLOCK_SHIFT;
        slot = ((block | 31) + 1) << SLOT_BLOCK_SHIFT;
    }
    return slot;
}

/* Moves `slot` on to the next member of any of `sets`. False when there is none before `end`. `ahead` holds the members
 * that are left in the block, and is -1 at first, when `slot` itself may be the answer. Each block is read once, so a
 * later change to the present block is not noticed. */
static inline bool slot_sets_step(const SlotSets *index, uint32_t sets, int32_t *slot, int32_t *ahead, int32_t end) {
    uint32_t bits = (uint32_t)*ahead;
    if (*ahead == -1 || !bits) {
        int32_t from = bits ? *slot : (*slot | 31) + 1;
        for (;; from = (from | 31) + 1) {
            if ((from = slot_sets_next_block(index, sets, from, end)) >= end) return false;
            if ((bits = slot_words_union(&index->blocks[from >> SLOT_BLOCK_SHIFT], sets) & ~0U << (from & 31))) break;
        }
        *slot = from;
    }
    *slot = (*slot & ~31) + __builtin_ctz(bits);
    *ahead = (int32_t)(bits & (bits - 1));
    return *slot < end;
}
