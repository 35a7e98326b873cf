/* A timing wheel of the slots that a serial pass must visit in each of the next ticks, so that a unit which is only
 * waiting costs nothing. It is no state: a visit that comes too early must change nothing, and a restored match starts
 * with a visit to everyone. */
#pragma once

#include "base/arena.h"
#include "base/fixed.h"

enum { WHEEL_TICKS = 16, WHEEL_WORD_SHIFT = 6 };

/* A set of slots for each tick of the wheel. Each set lies by itself, so a tick reads no other's memory. */
typedef struct TimingWheel {
    uint64_t *words;     /* a bit for each slot */
    uint64_t *summaries; /* a bit for each word that may have members */
    int32_t word_count;  /* in one set; a multiple of 64 */
} TimingWheel;

static inline TimingWheel wheel_make(Arena *arena, int32_t slot_count) {
    int32_t words = (slot_count >> WHEEL_WORD_SHIFT | 63) + 1;
    return (TimingWheel){ARENA_ARRAY(arena, uint64_t, WHEEL_TICKS * words),
                         ARENA_ARRAY(arena, uint64_t, WHEEL_TICKS * words >> WHEEL_WORD_SHIFT), words};
}

static inline void wheel_add(const TimingWheel *wheel, int32_t slot, int32_t tick) {
    int32_t word = (tick & (WHEEL_TICKS - 1)) * wheel->word_count + (slot >> WHEEL_WORD_SHIFT);
    wheel->words[word] |= 1ULL << (slot & 63);
    wheel->summaries[word >> WHEEL_WORD_SHIFT] |= 1ULL << (word & 63);
}

/* The next tick after `now` in which a slot has its turn, which is once in each round of the wheel. */
static inline int32_t wheel_next_turn(int32_t slot, int32_t now) {
    return now + 1 + (~(now + slot) & (WHEEL_TICKS - 1));
}

/* Books a visit after `now`: in `tick`, or in the slot's turn if that is sooner. */
static inline void wheel_book(const TimingWheel *wheel, int32_t slot, int32_t now, int32_t tick) {
    wheel_add(wheel, slot, int_clamp(tick, now + 1, wheel_next_turn(slot, now)));
}

/* Books a visit as soon as can be, whether or not this tick's pass has gone by. */
static inline void wheel_wake(const TimingWheel *wheel, int32_t slot, int32_t now) {
    wheel_add(wheel, slot, now);
    wheel_add(wheel, slot, now + 1);
}

/* Takes the first slot from `slot` on that is booked for `now` off the wheel. `end` when there is none. */
static inline int32_t wheel_take(const TimingWheel *wheel, int32_t now, int32_t slot, int32_t end) {
    int32_t first_word = (now & (WHEEL_TICKS - 1)) * wheel->word_count;
    while (slot < end) {
        int32_t word = first_word + (slot >> WHEEL_WORD_SHIFT);
        uint64_t ahead = wheel->words[word] >> (slot & 63);
        if (ahead) {
            slot += __builtin_ctzll(ahead);
            wheel->words[word] ^= 1ULL << (slot & 63);
            return slot;
        }
        uint64_t *summary = &wheel->summaries[word >> WHEEL_WORD_SHIFT];
        *summary &= ~((uint64_t)!wheel->words[word] << (word & 63));
        uint64_t later = *summary >> (word & 63) >> 1;
        slot = ((later ? word + __builtin_ctzll(later) : word | 63) + 1 - first_word) << WHEEL_WORD_SHIFT;
    }
    return end;
}

/* Loops in order over the slots that are booked for this tick, including later ones that are woken meanwhile. A slot's
 * unit may have died or changed since. */
#define FOR_DUE_SLOTS(slot, world, wheel) \
    for (int32_t slot = 0;                \
         ((slot) = wheel_take(wheel, (world)->counters.tick, slot, (world)->capacity)) < (world)->capacity; (slot)++)
