/* Construction, queues, abilities, research and what teams remember. */
#include "sim/persist/migrate.h"

#include "sim/combat/modifiers.h"
#include "sim/economy/accounting.h"
#include "sim/economy/structures.h"

#include <string.h>

static Structure migrate_structure(const MigratedUnit *unit, Structure old) {
    if (!unit->type || !unit->type->footprint) return (Structure){0};
    old.unbuilt = old.unbuilt ? migrate_share(old.unbuilt, unit->former->ticks, unit->type->price.ticks) : 0;
    old.amount = migrate_share(old.amount, unit->former->amount, unit->type->deposit.amount);
    return old;
}

static int32_t former_ticks(const RulesMapping *rules_mapping, Product former) {
    return product_is_upgrade(former) ? rules_mapping->upgrade_ticks[former - FIRST_UPGRADE]
                                      : rules_mapping->former[former].ticks;
}

/* What it no longer makes is refunded, if the rules still give it a price. */
static ProductionQueue migrate_maker(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit,
                                     const ProductionQueue *old) {
    Products makes = unit->type ? unit->type->makes : (Products){0};
    ProductionQueue production = {.repeats = old->repeats,
                                  .rallies = old->rallies,
                                  .rally_x = old->rally_x,
                                  .rally_z = old->rally_z,
                                  .rally_deposit = old->rally_deposit};
    for (int32_t place = 0; place < int_min(old->count, MAX_QUEUED_PRODUCTS); place++) {
        int32_t unpaid = old->items[place] & ITEM_UNPAID;
        Product former = old->items[place] - unpaid;
        Product product = renumber_product(rules_mapping, former);
        if (product == RULES_MAPPING_GONE) continue;
        const Price *price = product_price(world->rules, product);
        if (products_include(makes, product)) {
            if (!place)
                production.progress = migrate_share(old->progress, former_ticks(rules_mapping, former), price->ticks);
            production.items[production.count++] = (int16_t)(product | unpaid);
        } else if (!unpaid) {
            player_refund(world, unit_player(world, unit->row), price, FIXED_ONE);
        }
    }
    return makes.count ? production : (ProductionQueue){0};
}

/* No wait outlasts what the new rules allow. */
static void migrate_effects(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit, int32_t slot) {
    const Rules *rules = world->rules;
    int32_t now = world->counters.tick;
    const UnitStatus old = world->status[slot];
    int32_t *ready = memset(world->status[slot].ready, 0, sizeof old.ready);
    for (int place = 0; unit->type && place < unit->type->ability_count; place++) {
        const Ability *ability = unit->type->abilities[place];
        for (int former = 0; former < RULES_MAX_ABILITIES_OF_A_UNIT; former++)
            if (renumber(&rules_mapping->abilities, unit->former->abilities[former]) == ability - rules->abilities)
                ready[place] = int_min(old.ready[former], now + ability->price.ticks);
    }
    FOR_MODIFIERS (held, world, slot) {
        int32_t modifier = renumber(&rules_mapping->modifiers, *held.modifier);
        bool lasts = unit->type && modifier != RULES_MAPPING_GONE;
        *held.modifier = lasts ? modifier : 0;
        *held.until = lasts ? int_min(*held.until, now + rules->modifiers[modifier].ticks) : 0;
    }
}

void migrate_economy(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit) {
    int32_t slot = unit_slot_at(world, unit->row);
    world->structures[slot] = migrate_structure(unit, world->structures[slot]);
    world->productions[slot] = migrate_maker(world, rules_mapping, unit, &world->productions[slot]);
    migrate_effects(world, rules_mapping, unit, slot);
}

static bool migrate_memory(const World *world, const RulesMapping *rules_mapping, LastSeen *memory) {
    int32_t index = renumber(&rules_mapping->types, memory->type);
    Point at = {memory->x, memory->z};
    if (index == RULES_MAPPING_GONE || !world->rules->types[index].footprint || !world_contains(world, at))
        return false;
    const UnitType *type = &world->rules->types[index];
    const FormerType *former = &rules_mapping->former[memory->type];
    int32_t row = unit_find(world, memory->id);
    TileBox box = site_box(type, row >= 0 ? unit_at(world, row) : at);
    memory->type = index;
    memory->x = site_centre(box).x;
    memory->z = site_centre(box).z;
    memory->health = migrate_share(memory->health, former->health, type->health);
    memory->amount = migrate_share(memory->amount, former->amount, type->deposit.amount);
    return site_is_free(world->terrain, NULL, box);
}

void migrate_last_seen(World *world, const RulesMapping *rules_mapping) {
    int32_t kept = 0;
    for (LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++)
        if (migrate_memory(world, rules_mapping, memory)) world->last_seen[kept++] = *memory;
    world->last_seen_count = kept;
}

void migrate_research(World *world, const RulesMapping *rules_mapping) {
    for (PlayerEconomy *economy = world->economies; economy < world->economies + PLAYER_NUMBERS; economy++) {
        const PlayerEconomy old = *economy;
        economy->researched[0] = economy->researched[1] = 0;
        for (int32_t former = 0; former < rules_mapping->upgrades.count; former++) {
            int32_t upgrade = renumber(&rules_mapping->upgrades, former);
            if (upgrade != RULES_MAPPING_GONE && economy_has(&old, FIRST_UPGRADE + former))
                economy->researched[upgrade / 32] |= 1U << upgrade % 32;
        }
    }
}
