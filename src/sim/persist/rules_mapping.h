/* What a snapshot keeps of its rules: the names behind its numbers, and the few facts that carrying it over to other
 * rules needs. */
#pragma once

#include "base/archive.h"
#include "rules/rules.h"

enum { RULES_MAPPING_GONE = -1 };

/* From a snapshot's numbers to those of the present rules. */
typedef struct Renumbering {
    int32_t count;
    int32_t to[RULES_MAX_TYPES];
} Renumbering;

/* A type as it was. */
typedef struct FormerType {
    int32_t radius, footprint, flies, speed, health, ticks, amount;
    int32_t abilities[RULES_MAX_ABILITIES_OF_A_UNIT]; /* RULES_MAPPING_GONE in a free place */
} FormerType;

typedef struct RulesMapping {
    bool changed; /* whether the rules differ in anything that bears on a match */
    Renumbering types, resources, upgrades, abilities, modifiers;
    FormerType former[RULES_MAX_TYPES];
    int32_t upgrade_ticks[RULES_MAX_UPGRADES];
} RulesMapping;

void rules_mapping_write(const Rules *rules, ByteWriter *writer);
/* False when it is damaged. */
bool rules_mapping_read(Bytes entries, const Rules *rules, RulesMapping *rules_mapping);

/* RULES_MAPPING_GONE for what the rules no longer have, and for a number that named nothing. */
static inline int32_t renumber(const Renumbering *renumbering, int32_t former) {
    return former >= 0 && former < renumbering->count ? renumbering->to[former] : RULES_MAPPING_GONE;
}

static inline Product renumber_product(const RulesMapping *rules_mapping, Product former) {
    if (!product_is_upgrade(former)) return renumber(&rules_mapping->types, former);
    int32_t upgrade = renumber(&rules_mapping->upgrades, former - FIRST_UPGRADE);
    return upgrade == RULES_MAPPING_GONE ? RULES_MAPPING_GONE : FIRST_UPGRADE + upgrade;
}
