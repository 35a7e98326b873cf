/* Construction, queues, abilities, research and what teams remember. */
#include "sim/carry.h"

#include "sim/holdings.h"
#include "sim/modifiers.h"
#include "sim/structures.h"

#include <string.h>

static Structure carry_structure(const Carried *unit, Structure old) {
    if (!unit->type || !unit->type->footprint) return (Structure){0};
    old.unbuilt = old.unbuilt ? carry_share(old.unbuilt, unit->former->ticks, unit->type->price.ticks) : 0;
    old.amount = carry_share(old.amount, unit->former->amount, unit->type->deposit.amount);
    return old;
}

static int32_t former_ticks(const Roster *roster, Product former) {
    return product_is_upgrade(former) ? roster->upgrade_ticks[former - FIRST_UPGRADE] : roster->former[former].ticks;
}

/* What it no longer makes is refunded, if the rules still give it a price. */
static Maker carry_maker(World *world, const Roster *roster, const Carried *unit, const Maker *old) {
    Products makes = unit->type ? unit->type->makes : (Products){0};
    Maker maker = {.repeats = old->repeats,
                   .rallies = old->rallies,
                   .rally_x = old->rally_x,
                   .rally_z = old->rally_z,
                   .rally_deposit = old->rally_deposit};
    for (int32_t place = 0; place < int_min(old->count, MAX_QUEUED_PRODUCTS); place++) {
        int32_t unpaid = old->items[place] & ITEM_UNPAID;
        Product former = old->items[place] - unpaid;
        Product product = renumber_product(roster, former);
        if (product == ROSTER_GONE) continue;
        const Price *price = product_price(world->rules, product);
        if (products_include(makes, product)) {
            if (!place) maker.progress = carry_share(old->progress, former_ticks(roster, former), price->ticks);
            maker.items[maker.count++] = (int16_t)(product | unpaid);
        } else if (!unpaid) {
            holdings_refund(world, unit_player(world, unit->row), price, FIXED_ONE);
        }
    }
    return makes.count ? maker : (Maker){0};
}

/* No wait outlasts what the new rules allow. */
static void carry_effects(World *world, const Roster *roster, const Carried *unit, int32_t slot) {
    const Rules *rules = world->rules;
    int32_t now = world->counters.tick;
    const Effects old = world->effects[slot];
    int32_t *ready = memset(world->effects[slot].ready, 0, sizeof old.ready);
    for (int place = 0; unit->type && place < unit->type->ability_count; place++) {
        const Ability *ability = unit->type->abilities[place];
        for (int former = 0; former < RULES_MAX_ABILITIES_OF_A_UNIT; former++)
            if (renumber(&roster->abilities, unit->former->abilities[former]) == ability - rules->abilities)
                ready[place] = int_min(old.ready[former], now + ability->price.ticks);
    }
    FOR_MODIFIERS (held, world, slot) {
        int32_t modifier = renumber(&roster->modifiers, *held.modifier);
        bool lasts = unit->type && modifier != ROSTER_GONE;
        *held.modifier = lasts ? modifier : 0;
        *held.until = lasts ? int_min(*held.until, now + rules->modifiers[modifier].ticks) : 0;
    }
}

void carry_economy(World *world, const Roster *roster, const Carried *unit) {
    int32_t slot = unit_slot_at(world, unit->row);
    world->structures[slot] = carry_structure(unit, world->structures[slot]);
    world->makers[slot] = carry_maker(world, roster, unit, &world->makers[slot]);
    carry_effects(world, roster, unit, slot);
}

static bool carry_memory(const World *world, const Roster *roster, Memory *memory) {
    int32_t index = renumber(&roster->types, memory->type);
    Point at = {memory->x, memory->z};
    if (index == ROSTER_GONE || !world->rules->types[index].footprint || !world_contains(world, at)) return false;
    const UnitType *type = &world->rules->types[index];
    const FormerType *former = &roster->former[memory->type];
    int32_t row = unit_find(world, memory->id);
    TileBox box = site_box(type, row >= 0 ? unit_at(world, row) : at);
    memory->type = index;
    memory->x = site_centre(box).x;
    memory->z = site_centre(box).z;
    memory->health = carry_share(memory->health, former->health, type->health);
    memory->amount = carry_share(memory->amount, former->amount, type->deposit.amount);
    return site_is_free(world->terrain, NULL, box);
}

void carry_memories(World *world, const Roster *roster) {
    int32_t kept = 0;
    for (Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++)
        if (carry_memory(world, roster, memory)) world->memories[kept++] = *memory;
    world->memory_count = kept;
}

void carry_research(World *world, const Roster *roster) {
    for (Standing *standing = world->standings; standing < world->standings + PLAYER_SLOTS; standing++) {
        const Standing old = *standing;
        standing->researched[0] = standing->researched[1] = 0;
        for (int32_t former = 0; former < roster->upgrades.count; former++) {
            int32_t upgrade = renumber(&roster->upgrades, former);
            if (upgrade != ROSTER_GONE && standing_has(&old, FIRST_UPGRADE + former))
                standing->researched[upgrade / 32] |= 1U << upgrade % 32;
        }
    }
}
