#include "client/app.h"

#include <string.h>

static int32_t find_name(NameList names, const char *name) {
    return name_list_find(names, &(Suggestion){.word = span_of(name)});
}

static void list_removed(const char *kind, NameList last, NameList next, Diag *losses) {
    for (int32_t index = 0; index < last.count; index++)
        if (find_name(next, name_list_at(last, index)) < 0)
            diag_error(losses, NOWHERE, "the new rules remove the %s `%s`", kind, name_list_at(last, index));
}

/* One unit type under both rules. */
typedef struct TypeChange {
    const Rules *last, *next;
    const UnitType *old, *fresh;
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

/* Lists the changes to a type that would drop queue items, loads or orders. */
static void list_type(const TypeChange *change) {
    const UnitType *old = change->old;
    const UnitType *fresh = change->fresh;
    list_products(change, "makes", old->makes, fresh->makes);
    list_products(change, "builds", old->builds, fresh->builds);
    list_resources(change, "gathers", old->gathers, fresh->gathers);
    list_resources(change, "accepts", old->accepts, fresh->accepts);
    list_resources(change, "holds", yield_of(old), yield_of(fresh));
    list_abilities(change);
    const struct {
        const char *key;
        bool lost;
    } keys[] = {{"weapon", old->weapon && (!fresh->weapon || old->weapon->hits & ~fresh->weapon->hits)},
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
    list_removed("upgrade", NAMES_OF(last->upgrades, last->upgrade_count),
                 NAMES_OF(next->upgrades, next->upgrade_count), losses);
    list_removed("modifier", NAMES_OF(last->modifiers, last->modifier_count),
                 NAMES_OF(next->modifiers, next->modifier_count), losses);
    for (const UnitType *old = last->types; old < last->types + last->type_count; old++) {
        int32_t index = rules_find_type(next, old->name);
        if (index >= 0) list_type(&(TypeChange){last, next, old, &next->types[index], losses});
    }
    return losses->count > count;
}
