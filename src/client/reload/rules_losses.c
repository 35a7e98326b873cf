#include "client/app.h"

#include <string.h>

static int32_t find_name(NameList names, const char *name) {
    return name_list_index(names, span_of(name));
}

static void list_removed(const char *kind, NameList last, NameList next, Diag *losses) {
    for (int32_t index = 0; index < last.count; index++)
        if (find_name(next, name_list_at(last, index)) < 0)
            diag_error(losses, NOWHERE, "the new rules remove the %s `%s`", kind, name_list_at(last, index));
}

/* Of all options, named as `armies=massive`. */
static NameList choices_of(const Rules *rules) {
    int32_t first = rules->first_faction + rules->faction_count;
    return NAMES_OF(rules->upgrades + first, rules->upgrade_count - first);
}

/* One unit type under both rules. */
typedef struct TypeChange {
    const Rules *last, *next;
    const UnitType *old, *fresh;
    const int32_t *types_now; /* by the last rules' types: the index in the next, or -1 */
    Diag *losses;
} TypeChange;

static void lose(const TypeChange *change, const char *key, const char *item) {
    diag_error(change->losses, NOWHERE, "the new rules take `%s` out of the `%s` of `%s`", item, key,
               change->old->name);
}

static const char *product_name(const Rules *rules, Product product) {
    return product_is_upgrade(product) ? rules->upgrades[product - FIRST_UPGRADE].name : rules->types[product].name;
}

static void list_products(const TypeChange *change, const char *key, Products old, Products fresh) {
    for (int32_t i = 0; i < old.count; i++) {
        const char *name = product_name(change->last, old.items[i]);
        bool kept = false;
        for (int32_t j = 0; j < fresh.count; j++) kept |= !strcmp(name, product_name(change->next, fresh.items[j]));
        if (!kept) lose(change, key, name);
    }
}

static ResourceSet yield_of(const UnitType *type) {
    return type_is_deposit(type) ? 1U << type->deposit.resource : 0;
}

static void list_resources(const TypeChange *change, const char *key, ResourceSet old, ResourceSet fresh) {
    for (int32_t resource = 0; resource < change->last->resource_count; resource++) {
        const char *name = change->last->resources[resource].name;
        int32_t now = find_name(NAMES_OF(change->next->resources, change->next->resource_count), name);
        if (old >> resource & 1 && now >= 0 && !(fresh >> now & 1)) lose(change, key, name);
    }
}

static void list_abilities(const TypeChange *change) {
    for (int32_t i = 0; i < change->old->ability_count; i++) {
        const char *name = change->old->abilities[i]->name;
        bool kept = false;
        for (int32_t j = 0; j < change->fresh->ability_count; j++)
            kept |= !strcmp(name, change->fresh->abilities[j]->name);
        if (!kept) lose(change, "abilities", name);
    }
}

/* A pool that the new rules lack altogether is listed once, and not for each type. */
static void list_pools(const TypeChange *change) {
    for (int32_t pool = 0; pool < change->last->pool_count; pool++) {
        const char *name = change->last->pools[pool].name;
        int32_t now = find_name(NAMES_OF(change->next->pools, change->next->pool_count), name);
        if (change->old->pool_max[pool] && now >= 0 && !change->fresh->pool_max[now]) lose(change, "pools", name);
    }
}

/* One weapon may take another's place, as long as the type can still attack all that it could. */
static bool loses_a_weapon(const TypeChange *change) {
    if (change->fresh->weapons.count < change->old->weapons.count || change->old->hits & ~change->fresh->hits)
        return true;
    for (const UnitType *victim = change->last->types; victim < change->last->types + change->last->type_count;
         victim++) {
        int32_t now = change->types_now[victim->index];
        if (now >= 0 && type_weapon_for(change->old, victim) &&
            !type_weapon_for(change->fresh, &change->next->types[now]))
            return true;
    }
    return false;
}

/* Lists the changes to a type that would drop queue items, loads, pools, cargo or orders. */
static void list_type(const TypeChange *change) {
    const UnitType *old = change->old;
    const UnitType *fresh = change->fresh;
    list_products(change, "makes", old->makes, fresh->makes);
    list_products(change, "builds", old->builds, fresh->builds);
    list_resources(change, "gathers", old->gathers, fresh->gathers);
    list_resources(change, "accepts", old->accepts, fresh->accepts);
    list_resources(change, "holds", yield_of(old), yield_of(fresh));
    list_abilities(change);
    list_pools(change);
    const struct {
        const char *key;
        bool lost;
    } keys[] = {{"weapon", loses_a_weapon(change)},
                {"capacity", old->capacity && !fresh->capacity},
                {"speed", old->speed && !fresh->speed},
                {"footprint", old->footprint && !fresh->footprint},
                {"repairs", old->repair_per_second && !fresh->repair_per_second}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].lost)
            diag_error(change->losses, NOWHERE, "the new rules take away the `%s` that `%s` had", keys[i].key,
                       old->name);
}

bool rules_list_losses(const Rules *last, const Rules *next, Diag *losses) {
    int count = losses->count;
    list_removed("unit", NAMES_OF(last->types, last->type_count), NAMES_OF(next->types, next->type_count), losses);
    list_removed("resource", NAMES_OF(last->resources, last->resource_count),
                 NAMES_OF(next->resources, next->resource_count), losses);
    list_removed("pool", NAMES_OF(last->pools, last->pool_count), NAMES_OF(next->pools, next->pool_count), losses);
    list_removed("upgrade", NAMES_OF(last->upgrades, last->first_faction),
                 NAMES_OF(next->upgrades, next->first_faction), losses);
    list_removed("faction", NAMES_OF(last->upgrades + last->first_faction, last->faction_count),
                 NAMES_OF(next->upgrades + next->first_faction, next->faction_count), losses);
    list_removed("choice", choices_of(last), choices_of(next), losses);
    list_removed("modifier", NAMES_OF(last->modifiers, last->modifier_count),
                 NAMES_OF(next->modifiers, next->modifier_count), losses);
    int32_t now[RULES_MAX_TYPES] = {0};
    for (int32_t type = 0; type < last->type_count; type++) now[type] = rules_find_type(next, last->types[type].name);
    for (int32_t type = 0; type < last->type_count; type++)
        if (now[type] >= 0)
            list_type(&(TypeChange){last, next, &last->types[type], &next->types[now[type]], now, losses});
    return losses->count > count;
}
