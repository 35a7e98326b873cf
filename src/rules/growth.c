#include "rules/growth.h"

typedef enum PartKind { PART_TYPE, PART_ABILITY, PART_WEAPON, PART_MODIFIER, PART_KINDS } PartKind;

/* Each part that is met is looked into once, since parts may name each other in a loop. */
typedef struct Search {
    const Rules *rules;
    uint32_t met[PART_KINDS * RULES_MAX_TYPES / 32];
    uint16_t waiting[PART_KINDS * RULES_MAX_TYPES];
    int32_t waiting_count;
    bool adds;
} Search;

static void meet(Search *search, PartKind kind, ptrdiff_t index) {
    int32_t part = (int32_t)kind * RULES_MAX_TYPES + (int32_t)index;
    if (!bits_have(search->met, part)) search->waiting[search->waiting_count++] = (uint16_t)part;
    bits_put(search->met, part);
}

static void meet_grants(Search *search, Weapons weapons, Abilities abilities) {
    for (int32_t i = 0; i < weapons.count; i++) meet(search, PART_WEAPON, weapons.items[i] - search->rules->weapons);
    for (int32_t i = 0; i < abilities.count; i++)
        meet(search, PART_ABILITY, abilities.items[i] - search->rules->abilities);
}

static void meet_action(const Action *action, void *context) {
    Search *search = context;
    search->adds |= action->kind == ACTION_SPAWN || action->kind == ACTION_CONVERT;
    if (action->kind == ACTION_MORPH) meet(search, PART_TYPE, action->subject);
    if (action->kind == ACTION_RUN) meet(search, PART_ABILITY, action->subject);
    if (action->kind == ACTION_FIRE) meet(search, PART_WEAPON, action->subject);
    if (action->kind == ACTION_APPLY) meet(search, PART_MODIFIER, action->subject);
}

static void look_into(Search *search, PartKind kind, int32_t index) {
    const Rules *rules = search->rules;
    if (kind == PART_TYPE) {
        const UnitType *type = &rules->types[index];
        search->adds |= type->makes.count || type->builds.count;
        meet_grants(search, type->weapons, (Abilities){type->abilities, type->ability_count});
        for (int32_t i = 0; i < type->modifiers.count; i++)
            meet(search, PART_MODIFIER, type->modifiers.items[i] - rules->modifiers);
    } else if (kind == PART_ABILITY) {
        const Ability *ability = &rules->abilities[index];
        actions_visit(ability->actions, meet_action, search);
        if (ability->applies) meet(search, PART_MODIFIER, ability->applies - rules->modifiers);
    } else if (kind == PART_WEAPON) {
        actions_visit(rules->weapons[index].on_hit, meet_action, search);
        actions_visit(rules->weapons[index].on_impact, meet_action, search);
    } else {
        const Modifier *modifier = &rules->modifiers[index];
        meet_grants(search, modifier->weapons, modifier->abilities);
        actions_visit(modifier->on_pulse, meet_action, search);
        actions_visit(modifier->on_end, meet_action, search);
        actions_visit(modifier->on_death, meet_action, search);
    }
}

bool type_adds_units(const Rules *rules, const UnitType *type) {
    Search search = {.rules = rules};
    meet(&search, PART_TYPE, type->index);
    while (search.waiting_count && !search.adds) {
        int32_t part = search.waiting[--search.waiting_count];
        look_into(&search, (PartKind)(part / RULES_MAX_TYPES), part % RULES_MAX_TYPES);
    }
    return search.adds;
}
