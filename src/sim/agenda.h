/* A timing wheel of the slots that a serial pass must visit in each of the next ticks, so that a unit which is only
 * waiting costs nothing. It is no state: a visit that comes too early must change nothing, and a restored match starts
 * with a visit to everyone. */
#pragma once

#include "base/arena.h"
#include "base/fixed.h"

enum { AGENDA_TICKS = 16, AGENDA_WORD_SHIFT = 6 };

/* A set of slots for each tick of the wheel. Each set lies by itself, so a tick reads no other's memory. */
typedef struct Agenda {
    uint64_t *words;     /* a bit for each slot */
    uint64_t *summaries; /* a bit for each word that may have members */
    int32_t word_count;  /* in one set; a multiple of 64 */
} Agenda;

static inline Agenda agenda_make(Arena *arena, int32_t slot_count) {
    int32_t words = (slot_count >> AGENDA_WORD_SHIFT | 63) + 1;
    return (Agenda){ARENA_ARRAY(arena, uint64_t, AGENDA_TICKS * words),
                    ARENA_ARRAY(arena, uint64_t, AGENDA_TICKS * words >> AGENDA_WORD_SHIFT), words};
}

static inline void agenda_add(const Agenda *agenda, int32_t slot, int32_t tick) {
    int32_t word = (tick & (AGENDA_TICKS - 1)) * agenda->word_count + (slot >> AGENDA_WORD_SHIFT);
    agenda->words[word] |= 1ULL << (slot & 63);
    agenda->summaries[word >> AGENDA_WORD_SHIFT] |= 1ULL << (word & 63);
}

/* The next tick after `now` in which a slot has its turn, which is once in each round of the wheel. */
static inline int32_t agenda_next_turn(int32_t slot, int32_t now) {
    return now + 1 + (~(now + slot) & (AGENDA_TICKS - 1));
}

/* Books a visit after `now`: in `tick`, or in the slot's turn if that is sooner. */
static inline void agenda_book(const Agenda *agenda, int32_t slot, int32_t now, int32_t tick) {
    agenda_add(agenda, slot, int_clamp(tick, now + 1, agenda_next_turn(slot, now)));
}

/* Books a visit as soon as can be, whether or not this tick's pass has gone by. */
static inline void agenda_wake(const Agenda *agenda, int32_t slot, int32_t now) {
    agenda_add(agenda, slot, now);
    agenda_add(agenda, slot, now + 1);
}

/* Takes the first slot from `slot` on that is booked for `now` off the agenda. `end` when there is none. */
static inline int32_t agenda_take(const Agenda *agenda, int32_t now, int32_t slot, int32_t end) {
    int32_t first_word = (now & (AGENDA_TICKS - 1)) * agenda->word_count;
    while (slot < end) {
        int32_t word = first_word + (slot >> AGENDA_WORD_SHIFT);
        uint64_t ahead = agenda->words[word] >> (slot & 63);
        if (ahead) {
            slot += __builtin_ctzll(ahead);
            agenda->words[word] ^= 1ULL << (slot & 63);
            return slot;
        }
        uint64_t *summary = &agenda->summaries[word >> AGENDA_WORD_SHIFT];
        *summary &= ~((uint64_t)!agenda->words[word] << (word & 63));
        uint64_t later = *summary >> (word & 63) >> 1;
        slot = ((later ? word + __builtin_ctzll(later) : word | 63) + 1 - first_word) << AGENDA_WORD_SHIFT;
    }
    return end;
}

/* Loops in order over the slots that are booked for this tick, including later ones that are woken meanwhile. A slot's
 * unit may have died or changed since. */
#define FOR_AGENDA(slot, world, agenda)                                                                       \
    for (int32_t slot = 0;                                                                                    \
         ((slot) = agenda_take(agenda, (world)->counters.tick, slot, (world)->capacity)) < (world)->capacity; \
         (slot)++)
