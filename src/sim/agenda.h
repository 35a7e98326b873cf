/* A timing wheel of the slots that a serial pass must visit in each of the next ticks, so that a unit which is only
 * waiting costs nothing. It is no state: a visit that comes too early must change nothing, and a restored match starts
 * with a visit to everyone. */
#pragma once

#include "base/fixed.h"
#include "sim/slot_sets.h"

enum { AGENDA_TICKS = SLOT_SET_COUNT };

/* A set of slots for each tick of the wheel. */
typedef SlotSets Agenda;

static inline uint32_t agenda_set(int32_t tick) {
    return 1U << (tick & (AGENDA_TICKS - 1));
}

/* The next tick after `now` in which a slot has its turn, which is once in each round of the wheel. */
static inline int32_t agenda_next_turn(int32_t slot, int32_t now) {
    return now + 1 + (~(now + slot) & (AGENDA_TICKS - 1));
}

/* Books a visit after `now`: in `tick`, or in the slot's turn if that is sooner. */
static inline void agenda_book(const Agenda *agenda, int32_t slot, int32_t now, int32_t tick) {
    slot_sets_add(agenda, slot, int_clamp(tick, now + 1, agenda_next_turn(slot, now)) & (AGENDA_TICKS - 1));
}

/* Books a visit as soon as can be, whether or not this tick's pass has gone by. */
static inline void agenda_wake(const Agenda *agenda, int32_t slot, int32_t now) {
    slot_sets_add(agenda, slot, now & (AGENDA_TICKS - 1));
    slot_sets_add(agenda, slot, (now + 1) & (AGENDA_TICKS - 1));
}

/* Takes the first slot from `slot` on that is booked for `now` off the agenda. `end` when there is none. */
static inline int32_t agenda_take(const Agenda *agenda, int32_t now, int32_t slot, int32_t end) {
    int32_t ahead = -1;
    if (!slot_sets_step(agenda, agenda_set(now), &slot, &ahead, end)) return end;
    slot_sets_toggle(agenda, slot, agenda_set(now));
    return slot;
}

/* Loops in order over the slots that are booked for this tick, including later ones that are woken meanwhile. A slot's
 * unit may have died or changed since. */
#define FOR_AGENDA(slot, world, agenda)                                                                       \
    for (int32_t slot = 0;                                                                                    \
         ((slot) = agenda_take(agenda, (world)->counters.tick, slot, (world)->capacity)) < (world)->capacity; \
         (slot)++)
