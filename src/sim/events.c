/* Keeps a tick's events within view_event_capacity, by dropping only those that are visual effects. */
#include "sim/state.h"

bool world_thin_events(World *world) {
    bool drops[PLAYER_NUMBERS] = {false};
    int32_t kept = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        bool is_effect = event->kind == EVENT_IMPACT || event->kind == EVENT_ABILITY;
        if (is_effect) drops[event->player] = !drops[event->player];
        if (!is_effect || !drops[event->player]) world->events[kept++] = *event;
    }
    bool thinned = kept < world->event_count;
    world->event_count = kept;
    return thinned;
}

void world_refuse(World *world, int player, Verdict verdict) {
    _Static_assert(REFUSAL_COUNT <= 32, "each reason has a bit");
    Refusals *refusals = &world->refusals[player - MISSION_ISSUER];
    if (refusals->count >= MAX_REFUSALS_IN_A_TICK && refusals->reasons >> verdict.refusal & 1) return;
    refusals->count++;
    refusals->reasons |= 1U << verdict.refusal;
    world_report(world, (Event){.kind = EVENT_REFUSED,
                                .player = (int8_t)player,
                                .refusal = (uint8_t)verdict.refusal,
                                .subject = verdict.lacking});
}
