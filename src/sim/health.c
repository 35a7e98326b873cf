#include "sim/health.h"

#include "sim/abilities.h"
#include "sim/holdings.h"
#include "sim/life.h"
#include "sim/modifiers.h"

void health_doom(World *world, int32_t row) {
    EDIT(world, health, row) = 0;
    world->frame.notes[unit_slot_at(world, row)] |= NOTE_DOOMED;
}

static void count_if_dead(World *world, int32_t row) {
    if (world->frame.health[row]) return;
    int32_t *lost = &world->standings[unit_player(world, row)].lost;
    *lost += *lost < HOLDINGS_MOST;
    health_doom(world, row);
}

void health_change(World *world, int32_t row, int32_t change) {
    int32_t health = world->frame.health[row];
    if (!health) return;
    EDIT(world, health, row) = int_max(int_min(health + change, unit_type(world, row)->health), 0);
    count_if_dead(world, row);
}

static void blame(World *world, int32_t row, int attacker) {
    int player = unit_player(world, row);
    if (world->teams[attacker] == world->teams[player]) return;
    Standing *standing = &world->standings[attacker];
    standing->destroyed += !world->frame.health[row] && standing->destroyed < HOLDINGS_MOST;
    if (!(world->alarmed >> player & 1)) world_report(world, unit_event(world, row, EVENT_ATTACKED));
    world->alarmed |= 1 << player;
}

void health_wound(World *world, int32_t row, int32_t damage, int attacker) {
    if (!world->frame.health[row]) return;
    int32_t armour = unit_type(world, row)->armour + unit_boost(world, row).armour;
    health_change(world, row, -int_max(damage - armour, 1));
    blame(world, row, attacker);
}

void health_count_blows(World *world) {
    Frame *frame = &world->frame;
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        int32_t end = world->first_slot[player + 1];
        for (int32_t slot = world->first_slot[player]; (slot = world_next_noted(world, slot, end, NOTE_STRUCK)) < end;
             slot++) {
            int notes = frame->notes[slot];
            int attacker = field_of(frame->struck_by[slot], STRUCK_PLAYER);
            frame->struck_by[slot] = 0;
            frame->notes[slot] &= (uint8_t) ~(NOTE_STRUCK | NOTE_SLAIN);
            /* Most need no look at their rows, which lie far apart. */
            if (notes & NOTE_DOOMED || (!(notes & NOTE_SLAIN) && world->alarmed >> player & 1)) continue;
            count_if_dead(world, frame->row_of[slot]);
            blame(world, frame->row_of[slot], attacker);
        }
    }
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
