/* Damage, healing and death, and who gets the credit for a kill. */
#include "sim/combat/combat.h"

#include "sim/combat/modifiers.h"
#include "sim/lifecycle.h"

void health_mark_dead(World *world, int32_t row) {
    EDIT(world, health, row) = 0;
    unit_request(world, row, REQUEST_DEATH);
}

static void count_if_dead(World *world, int32_t row) {
    if (world->units.health[row]) return;
    int32_t *lost = &world->economies[unit_player(world, row)].lost;
    *lost += *lost < MAX_STOCK;
    health_mark_dead(world, row);
}

void health_change(World *world, int32_t row, int32_t change) {
    int32_t health = world->units.health[row];
    if (!health) return;
    EDIT(world, health, row) = int_max(int_min(health + change, unit_type(world, row)->health), 0);
    count_if_dead(world, row);
}

static void credit_attacker(World *world, int32_t row, int attacker) {
    int player = unit_player(world, row);
    if (world->teams[attacker] == world->teams[player]) return;
    PlayerEconomy *economy = &world->economies[attacker];
    economy->destroyed += !world->units.health[row] && economy->destroyed < MAX_STOCK;
    if (!(world->alarmed >> player & 1)) world_report(world, unit_event(world, row, EVENT_ATTACKED));
    world->alarmed |= 1 << player;
}

void health_damage(World *world, int32_t row, int32_t damage, int attacker) {
    if (!world->units.health[row]) return;
    int32_t armour = unit_type(world, row)->armour + unit_boost(world, row).armour;
    health_change(world, row, -int_max(damage - armour, 1));
    credit_attacker(world, row, attacker);
}

void health_count_hits(World *world) {
    UnitTable *units = &world->units;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        int32_t end = world->first_slot[player + 1];
        FOR_REQUESTS (slot, world, REQUEST_STRUCK, world->first_slot[player], end) {
            int requests = units->requests[slot];
            int attacker = field_of(units->struck_by[slot], STRUCK_PLAYER);
            units->struck_by[slot] = 0;
            units->requests[slot] &= (Requests) ~(REQUEST_STRUCK | REQUEST_SLAIN);
            /* Most victims need no look at their rows, which would be a cache miss each. */
            if (requests & REQUEST_DEATH || (!(requests & REQUEST_SLAIN) && world->alarmed >> player & 1)) continue;
            count_if_dead(world, units->row_of[slot]);
            credit_attacker(world, units->row_of[slot], attacker);
        }
    }
}

void health_remove_dead(World *world) {
    for (bool again = true; again;) {
        again = false;
        FOR_REQUESTS (slot, world, REQUEST_DEATH, 0, world->capacity) {
            int32_t row = world->units.row_of[slot];
            if (world->traits[slot] & TRAIT_HAS_ABILITIES) again |= abilities_on_death(world, row);
            unit_kill(world, row);
        }
    }
}
