/* Migrates construction, production queues, cooldowns, modifiers and the buildings that teams remember. */
#include "sim/persist/migrate.h"

#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/modifiers.h"

#include <string.h>

static Structure migrate_structure(const MigratedUnit *unit, Structure old) {
    if (!unit->type || !unit->type->footprint) return (Structure){0};
    old.unbuilt = old.unbuilt ? migrate_share(old.unbuilt, unit->former->ticks, unit->type->price.ticks) : 0;
    old.amount = migrate_share(old.amount, unit->former->amount, unit->type->deposit.amount);
    return old;
}

static int32_t former_ticks(const RulesMapping *mapping, Product product) {
    if (product_is_upgrade(product))
        return mapping->upgrade_ticks[renumber_back(&mapping->upgrades, product - FIRST_UPGRADE)];
    return mapping->former[renumber_back(&mapping->types, product)].ticks;
}

/* What the unit no longer makes is refunded, if the rules still give it a price. */
static ProductionQueue migrate_production(World *world, const RulesMapping *mapping, const MigratedUnit *unit,
                                          const ProductionQueue *old) {
    Products makes = unit->type ? unit->type->makes : (Products){0};
    ProductionQueue production = *old;
    memset(production.items, 0, sizeof production.items);
    production.count = production.progress = production.stalled = 0;
    for (int32_t place = 0; place < old->count; place++) {
        if (old->items[place] == RULE_GONE) continue;
        int32_t unpaid = old->items[place] & ITEM_UNPAID;
        Product product = old->items[place] - unpaid;
        const Price *price = product_price(world->rules, product);
        if (products_include(makes, product)) {
            if (!place)
                production.progress = migrate_share(old->progress, former_ticks(mapping, product), price->ticks);
            production.items[production.count++] = (int16_t)(product | unpaid);
        } else if (!unpaid) {
            player_refund_product(world, unit_player(world, unit->row), product, FIXED_ONE);
        }
    }
    return makes.count ? production : (ProductionQueue){0};
}

/* No cooldown or modifier outlasts what the new rules allow. */
static void migrate_status(World *world, const RulesMapping *mapping, const MigratedUnit *unit, int32_t slot) {
    const Rules *rules = world->rules;
    int32_t now = world->counters.tick;
    const UnitStatus old = world->status[slot];
    UnitStatus *status = &world->status[slot];
    memset(status->ready, 0, sizeof old.ready);
    memset(status->granted, 0, sizeof old.granted);
    status->manual = status->latched = 0;
    for (int place = 0; unit->type && place < unit->type->ability_count; place++) {
        const Ability *ability = unit->type->abilities[place];
        for (int former = 0; former < RULES_MAX_ABILITIES_OF_A_UNIT; former++)
            if (renumber(&mapping->abilities, unit->former->abilities[former]) == ability - rules->abilities) {
                status->ready[place] = int_min(old.ready[former], now + ability->price.ticks);
                status->manual |= (old.manual >> former & 1) << place;
                status->latched |= (old.latched >> former & 1) << place;
            }
    }
    /* A granted ability keeps its place, unless one of the type's own has taken that. */
    for (int place = unit->type ? unit->type->ability_count : RULES_MAX_ABILITIES_OF_A_UNIT;
         place < RULES_MAX_ABILITIES_OF_A_UNIT; place++) {
        if (!(status->granted[place] = (int16_t)(renumber(&mapping->abilities, old.granted[place] - 1) + 1))) continue;
        status->ready[place] = old.ready[place];
        status->manual |= old.manual & 1 << place;
        status->latched |= old.latched & 1 << place;
    }
    FOR_MODIFIERS (held, world, slot) {
        const Modifier *modifier = held_modifier(world, held);
        bool is_held = unit->type && *held.until == UNTIL_REMOVED &&
                       (type_holds_modifier(unit->type, modifier) || modifier->held_while);
        if (modifier->ticks != MODIFIER_FOREVER && !is_held) *held.until = int_min(*held.until, now + modifier->ticks);
        *held.restacks = int_min(*held.restacks, modifier->max_stacks - 1);
    }
    if (!unit->type) modifiers_clear(world, slot);
    if (world->rules->uses.guns) world->guns[slot].wake_tick = world->guns[slot].extra_range = 0;
}

void migrate_economy(World *world, const RulesMapping *mapping, const MigratedUnit *unit) {
    int32_t slot = unit_slot_at(world, unit->row);
    world->structures[slot] = migrate_structure(unit, world->structures[slot]);
    world->productions[slot] = migrate_production(world, mapping, unit, &world->productions[slot]);
    migrate_status(world, mapping, unit, slot);
}

static bool migrate_seen(const World *world, const RulesMapping *mapping, LastSeen *seen) {
    const UnitType *type = &world->rules->types[seen->type];
    if (!type->footprint) return false;
    const FormerType *former = &mapping->former[renumber_back(&mapping->types, seen->type)];
    int32_t row = unit_find(world, seen->id);
    seen->turned = row >= 0 ? unit_is_turned(world, row) : seen->turned && type_can_turn(type);
    TileBox box = site_box(type, row >= 0 ? unit_at(world, row) : (Point){seen->x, seen->z}, seen->turned);
    seen->x = site_centre(box).x;
    seen->z = site_centre(box).z;
    seen->health = migrate_share(seen->health, former->health, type->health);
    seen->amount = migrate_share(seen->amount, former->amount, type->deposit.amount);
    return site_fits(world->terrain, NULL, type, box);
}

void migrate_last_seen(World *world, const RulesMapping *mapping) {
    int32_t kept = 0;
    for (LastSeen *seen = world->last_seen; seen < world->last_seen + world->last_seen_count; seen++)
        if (migrate_seen(world, mapping, seen)) world->last_seen[kept++] = *seen;
    world->last_seen_count = kept;
}
