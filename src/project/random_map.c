#include "project/random_map.h"

static const UnitType *find_deposit(const Rules *rules, int32_t resource) {
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (type_is_deposit(type) && type->deposit.resource == resource) return type;
    return NULL;
}

DepositKinds random_map_deposits(Arena *arena, const Rules *rules) {
    DepositKind *kinds = ARENA_ARRAY(arena, DepositKind, RULES_MAX_RESOURCES);
    int32_t count = 0;
    for (int32_t resource = 0; resource < rules->resource_count; resource++) {
        const UnitType *type = find_deposit(rules, resource);
        if (type) kinds[count++] = (DepositKind){type->name, type->footprint};
    }
    return (DepositKinds){kinds, count};
}

bool random_map_make(Arena *arena, const Rules *rules, const MapRecipe *recipe, Level *level, Diag *diag) {
    return generate_level(arena, recipe, random_map_deposits(arena, rules), level, diag);
}
