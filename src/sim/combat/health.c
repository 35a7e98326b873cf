/* Damage, healing and death, and who gets the credit for a kill. */
#include "sim/combat/combat.h"

#include "sim/lifecycle.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"

void health_mark_dead(World *world, int32_t row) {
    EDIT(world, health, row) = 0;
    unit_request(world, row, REQUEST_DEATH);
    world->runs.has_deaths = true;
}

void health_change(World *world, int32_t row, int32_t change) {
    int32_t health = world->units.health[row];
    if (!health) return;
    health += change;
    EDIT(world, health, row) = change > 0 ? int_min(health, unit_max_health(world, row)) : health;
    if (health > 0) return;
    health_mark_dead(world, row);
    unit_request(world, row, REQUEST_SLAIN);
}

Blow *health_blow(World *world, int32_t row) {
    Blow *blow = &world->blows[unit_slot_at(world, row)];
    if (blow->tick != world->counters.tick + 1) *blow = (Blow){.tick = world->counters.tick + 1};
    return blow;
}

/* A tick's hits count as simultaneous, so one on a unit that is already dying can still be the heaviest. */
static void note_blow(World *world, int32_t row, const Hit *hit, int32_t damage) {
    Blow *blow = health_blow(world, row);
    if (damage > blow->damage) *blow = (Blow){blow->tick, damage, hit->source, (int16_t)hit->player, blow->revived};
    int player = unit_player(world, row);
    if (world->alarmed >> player & 1 || world->teams[hit->player] == world->teams[player]) return;
    world_report(world, unit_event(world, row, EVENT_ATTACKED));
    world->alarmed |= 1 << player;
}

int32_t health_drain(World *world, int32_t row, Hit hit) {
    int32_t health = world->units.health[row];
    if (!health || !hit.damage || unit_is(world, row, UNIT_INVULNERABLE)) return 0;
    note_blow(world, row, &hit, hit.damage);
    health_change(world, row, -hit.damage);
    return int_min(hit.damage, health);
}

/* Only a share of all of it takes a hit below 1. */
int32_t health_after_armour(const World *world, int32_t row, int32_t damage, int32_t damage_type) {
    const UnitType *type = unit_type(world, row);
    Change resists = {0};
    if (damage_type != NO_DAMAGE_TYPE)
        resists = change_add(type->resists[damage_type],
                             unit_change(world, row, (Stat)(STAT_RESISTS + damage_type), NULL), 1);
    int64_t armour = unit_stat(world, row, STAT_ARMOUR, NULL, type->armour, -RULES_MAX_HEALTH, RULES_MAX_HEALTH);
    int64_t dealt = int_max(change_clamp(damage - armour - resists.add), 1);
    int64_t share = (int64_t)int_clamp(100 - resists.percent, 0, RULES_MAX_PERCENT) *
                    unit_rate(world, row, STAT_DAMAGE_TAKEN, NULL);
    return share == 10000 ? (int32_t)dealt : share ? int_max(change_clamp((dealt * share + 5000) / 10000), 1) : 0;
}

static void report_hit(World *world, int32_t row, const Hit *hit, int32_t damage) {
    Event event = unit_event(world, row, EVENT_HIT);
    event.other = hit->source;
    event.amount = damage;
    event.subject = hit->weapon ? (int32_t)(hit->weapon - world->rules->weapons) : NO_SUBJECT;
    world_report(world, event);
}

int32_t health_damage(World *world, int32_t row, Hit hit) {
    if (!hit.damage || unit_is(world, row, UNIT_INVULNERABLE)) return 0;
    int32_t damage = health_after_armour(world, row, hit.damage, hit.damage_type);
    int32_t health = world->units.health[row];
    if (damage && (health || world->units.requests[unit_slot_at(world, row)] & REQUEST_SLAIN))
        note_blow(world, row, &hit, damage);
    if (!health || !damage) return 0;
    int32_t wound = world->rules->pool_count ? pools_absorb(world, row, damage) : damage;
    health_change(world, row, -wound);
    damage -= int_max(wound - health, 0);
    if (world->reports_hits) report_hit(world, row, &hit, damage);
    UnitId victim = world->units.id[row];
    if (hit.source) abilities_trigger(world, hit.source, TRIGGER_HIT, victim, damage);
    abilities_trigger(world, victim, TRIGGER_HURT, hit.source, damage);
    return damage;
}

static void count(int32_t *total) {
    *total += *total < MAX_STOCK;
}

/* Its triggers may remove the unit themselves, or morph it back to life. */
static void remove_dead(World *world, int32_t slot) {
    int32_t row = world->units.row_of[slot];
    UnitId id = world->units.id[row];
    int player = unit_player(world, row);
    bool was_slain = world->units.requests[slot] & REQUEST_SLAIN;
    Blow blow = was_slain ? *health_blow(world, row) : (Blow){0};
    if (!world->players[player].defeated) {
        abilities_trigger(world, id, TRIGGER_DEATH, blow.source, 0);
        if (world->traits[slot] & TRAIT_MODIFIED) modifiers_on_death(world, id, blow.source);
    }
    if ((row = unit_find(world, id)) < 0 || world->units.health[row]) return;
    if (was_slain) count(&world->economies[player].lost);
    if (blow.damage && world->teams[blow.player] != world->teams[player]) {
        count(&world->economies[blow.player].destroyed);
        if (blow.source) abilities_trigger(world, blow.source, TRIGGER_KILL, id, 0);
    }
    if ((row = unit_find(world, id)) >= 0 && !world->units.health[row]) unit_kill(world, row);
}

void health_remove_dead(World *world) {
    while (world->runs.has_deaths) {
        world->runs.has_deaths = false;
        FOR_REQUESTS (slot, world, REQUEST_DEATH, 0, world->capacity) remove_dead(world, slot);
    }
}
