#include "sim/health.h"

#include "sim/abilities.h"
#include "sim/holdings.h"
#include "sim/life.h"
#include "sim/modifiers.h"

void health_doom(World *world, int32_t row) {
    world->frame.health[row] = 0;
    world->frame.notes[unit_slot_at(world, row)] |= NOTE_DOOMED;
}

void health_change(World *world, int32_t row, int32_t change) {
    int32_t *health = &world->frame.health[row];
    if (!*health) return;
    *health = int_min(*health + change, unit_type(world, row)->health);
    if (*health > 0) return;
    int32_t *lost = &world->standings[unit_player(world, row)].lost;
    *lost += *lost < HOLDINGS_MOST;
    health_doom(world, row);
}

void health_wound(World *world, int32_t row, int32_t damage, int attacker) {
    if (!world->frame.health[row]) return;
    int player = unit_player(world, row);
    int32_t armour = unit_type(world, row)->armour + unit_boost(world, row).armour;
    health_change(world, row, -int_max(damage - armour, 1));
    if (world->teams[attacker] == world->teams[player]) return;
    Standing *standing = &world->standings[attacker];
    standing->destroyed += !world->frame.health[row] && standing->destroyed < HOLDINGS_MOST;
    if (!(world->alarmed >> player & 1)) world_report(world, unit_event(world, row, EVENT_ATTACKED));
    world->alarmed |= 1 << player;
}

void health_reap(World *world) {
    int32_t end = world->capacity;
    for (bool again = true; again;) {
        again = false;
        for (int32_t slot = 0; (slot = world_next_noted(world, slot, end, NOTE_DOOMED)) < end; slot++) {
            int32_t row = world->frame.row_of[slot];
            if (world->roles[slot] & ROLE_ABLE) again |= abilities_on_death(world, row);
            unit_kill(world, row);
        }
    }
}
