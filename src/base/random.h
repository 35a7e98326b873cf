/* Seeded randomness: a PCG32 stream for set-up work, and a stateless hash for the tick. */
#pragma once

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint32_t random_next(Random *random) {
    uint64_t old = random->state;
    random->state = old * 6364136223846793005ULL + 1442695040888963407ULL;
    uint32_t mixed = (uint32_t)((old >> 18 ^ old) >> 27);
    uint32_t turn = (uint32_t)(old >> 59);
    return mixed >> turn | mixed << (-turn & 31);
}

static inline Random random_seeded(uint64_t seed) {
    Random random = {seed + 1442695040888963407ULL};
    random_next(&random);
    return random;
}

/* From 0 up to, but not including, `limit`. */
static inline int32_t random_below(Random *random, int32_t limit) {
    return (int32_t)((uint64_t)random_next(random) * (uint32_t)limit >> 32);
}

/* The SplitMix64 finalizer: one-to-one, and every input bit affects every output bit. */
static inline uint64_t random_hash(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebULL;
    return value ^ value >> 31;
}
