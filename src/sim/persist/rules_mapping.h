/* How the rules that a snapshot was saved under map to the present ones. A snapshot keeps the names behind its numbers,
 * and the few facts about each type that migrating it needs. */
#pragma once

#include "base/state_table.h"
#include "rules/rules.h"

/* From a snapshot's numbers for one kind of thing to those of the present rules. */
typedef struct Renumbering {
    int32_t count;
    int32_t to[RULES_MAX_UPGRADES];
} Renumbering;
_Static_assert(RULES_MAX_UPGRADES >= RULES_MAX_TYPES, "a Renumbering must hold the most numerous kind");

/* A type as it was under the former rules. */
#define FORMER_TYPE_FIELDS(X)                                                                                 \
    X(Fixed, radius, , RANGE(0, RULES_MAX_FOOTPRINT *FIXED_ONE))                                              \
    X(int32_t, footprint, , RANGE(0, RULES_MAX_FOOTPRINT))                                                    \
    X(int32_t, flies, , FLAG)                                                                                 \
    X(Fixed, speed, , RANGE(0, RULES_MAX_SPEED))                                                              \
    X(int32_t, health, , RANGE(1, RULES_MAX_HEALTH))                                                          \
    X(int32_t, ticks, , COUNT)       /* to make it */                                                         \
    X(int32_t, amount, , COUNT)      /* in a deposit */                                                       \
    X(int32_t, passability, , COUNT) /* see former_passability() */                                           \
    X(int32_t, walkable, , FLAG)                                                                              \
    X(int32_t, elongation, , RANGE(-RULES_MAX_FOOTPRINT, RULES_MAX_FOOTPRINT)) /* its width less its depth */ \
    X(int32_t, abilities, [RULES_MAX_ABILITIES_OF_A_UNIT], RANGE(RULE_GONE, RULES_MAX_TYPES) STORED_AS(ability))
STATE_RECORD(FormerType, FORMER_TYPE_FIELDS);

/* A type of the present rules, as a later change will know it. */
FormerType former_type_of(const Rules *rules, const UnitType *type);

/* Tells apart the places that types can go to. It is 0 for the built-in classes, as in a save that lacks it. */
static inline int32_t former_passability(const UnitType *type) {
    return passability_key(type->movement->passability) ^
           passability_key(type->flies ? PASSABILITY_AIR : PASSABILITY_GROUND);
}

typedef struct RulesMapping {
    bool changed; /* whether the rules differ in anything that bears on a match */
    Renumbering types, resources, upgrades, abilities, modifiers, weapons, pools;
    Product first_upgrade;              /* FIRST_UPGRADE, in the program that saved */
    FormerType former[RULES_MAX_TYPES]; /* this and the next are by former number */
    int32_t upgrade_ticks[RULES_MAX_UPGRADES];
} RulesMapping;

void rules_mapping_write(const Rules *rules, ByteWriter *writer);
/* False when the entries are damaged. */
bool rules_mapping_read(Bytes entries, const Rules *rules, RulesMapping *mapping);

/* RULE_GONE for what the rules no longer have, and for a number that named nothing. */
static inline int32_t renumber(const Renumbering *renumbering, int32_t former) {
    return former >= 0 && former < renumbering->count ? renumbering->to[former] : RULE_GONE;
}

static inline Product renumber_product(const RulesMapping *mapping, Product former) {
    if (former < mapping->first_upgrade) return renumber(&mapping->types, former);
    int32_t upgrade = renumber(&mapping->upgrades, former - mapping->first_upgrade);
    return upgrade == RULE_GONE ? RULE_GONE : FIRST_UPGRADE + upgrade;
}

/* The Renumber of base/state_table.h, whose context is a RulesMapping. */
int32_t rules_mapping_renumber(const void *mapping, RuleKind kind, int32_t former);
/* The former number of something that both rules have. */
int32_t renumber_back(const Renumbering *renumbering, int32_t present);
/* How many numbers of a kind the former rules had. */
int32_t rules_mapping_former_count(const RulesMapping *mapping, RuleKind kind);
/* How many numbers of a kind `rules` have. */
int32_t rules_count_of(const Rules *rules, RuleKind kind);
