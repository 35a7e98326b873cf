/* A binary heap of 64-bit keys, least first: a priority in the high half, and what it stands for in the low. */
#pragma once

#include <stdint.h>

typedef struct Heap {
    uint64_t *keys;
    int32_t count;
} Heap;

static inline void heap_rise(Heap *heap, int32_t hole, uint64_t key) {
    for (; hole && heap->keys[(hole - 1) >> 1] > key; hole = (hole - 1) >> 1)
        heap->keys[hole] = heap->keys[(hole - 1) >> 1];
    heap->keys[hole] = key;
}

static inline void heap_push(Heap *heap, uint32_t priority, uint32_t item) {
    heap_rise(heap, heap->count++, (uint64_t)priority << 32 | item);
}

/* The hole sinks to the bottom before the last key rises into it, which needs no branch that depends on a key. */
static inline uint32_t heap_pop(Heap *heap) {
    uint64_t *keys = heap->keys;
    uint32_t item = (uint32_t)keys[0];
    int32_t last = --heap->count;
    int32_t hole = 0;
    for (int32_t child = 1; child < last; child = 2 * hole + 1) {
        child += keys[child + 1] < keys[child];
        keys[hole] = keys[child];
        hole = child;
    }
    heap_rise(heap, hole, keys[last]);
    return item;
}
