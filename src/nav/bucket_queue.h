/* A bucket priority queue, for a search whose priorities stay near the last one taken. It is a ring with a list for
 * each priority, and a bit for each list that is not empty. An item too far ahead for the ring comes out early, and
 * must be pushed again. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { QUEUE_RING = 8192, QUEUE_WORDS = QUEUE_RING / 64 };

typedef struct BucketQueue {
    uint32_t priority; /* of the last item taken, or a lower one pushed since */
    int32_t count;
    uint64_t filled[QUEUE_WORDS];
    int32_t heads[QUEUE_RING];
    int32_t *next; /* by item; -1 ends a list */
} BucketQueue;

static inline void bucket_queue_start(BucketQueue *queue, uint32_t priority) {
    queue->priority = priority;
    queue->count = 0;
    memset(queue->filled, 0, sizeof queue->filled);
}

static inline void bucket_queue_push(BucketQueue *queue, uint32_t priority, int32_t item) {
    if (priority < queue->priority) queue->priority = priority;
    uint32_t farthest = queue->priority + QUEUE_RING - 64;
    uint32_t bucket = (priority < farthest ? priority : farthest) % QUEUE_RING;
    int32_t is_filled = (int32_t)(queue->filled[bucket / 64] >> bucket % 64 & 1);
    queue->next[item] = queue->heads[bucket] | (is_filled - 1);
    queue->heads[bucket] = item;
    queue->filled[bucket / 64] |= 1ULL << bucket % 64;
    queue->count++;
}

static inline int32_t bucket_queue_pop(BucketQueue *queue) {
    uint32_t word = queue->priority / 64;
    while (!queue->filled[word % QUEUE_WORDS]) word++;
    uint64_t *filled = &queue->filled[word % QUEUE_WORDS];
    queue->priority = word * 64 + (uint32_t)__builtin_ctzll(*filled);
    int32_t *head = &queue->heads[queue->priority % QUEUE_RING];
    int32_t item = *head;
    *head = queue->next[item];
    *filled &= *filled - (*head < 0);
    queue->count--;
    return item;
}
