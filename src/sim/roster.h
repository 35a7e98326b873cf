/* What a snapshot keeps of its rules: the names behind its numbers, and the few facts that carrying it over to other
 * rules needs. */
#pragma once

#include "base/archive.h"
#include "rules/rules.h"

enum { ROSTER_GONE = -1 };

/* From a snapshot's numbers to those of the present rules. */
typedef struct Renumbering {
    int32_t count;
    int32_t to[RULES_MAX_TYPES];
} Renumbering;

/* A type as it was. */
typedef struct FormerType {
    int32_t radius, footprint, flies, speed, health, ticks, amount;
    int32_t abilities[RULES_MAX_ABILITIES_OF_A_UNIT]; /* ROSTER_GONE in a free place */
} FormerType;

typedef struct Roster {
    bool changed; /* whether the rules differ in anything that bears on a match */
    Renumbering types, resources, upgrades, abilities, modifiers;
    FormerType former[RULES_MAX_TYPES];
    int32_t upgrade_ticks[RULES_MAX_UPGRADES];
} Roster;

void roster_write(const Rules *rules, ByteWriter *writer);
/* False when it is damaged. */
bool roster_read(Bytes entries, const Rules *rules, Roster *roster);

/* ROSTER_GONE for what the rules no longer have, and for a number that named nothing. */
static inline int32_t renumber(const Renumbering *renumbering, int32_t former) {
    return former >= 0 && former < renumbering->count ? renumbering->to[former] : ROSTER_GONE;
}

static inline Product renumber_product(const Roster *roster, Product former) {
    if (!product_is_upgrade(former)) return renumber(&roster->types, former);
    int32_t upgrade = renumber(&roster->upgrades, former - FIRST_UPGRADE);
    return upgrade == ROSTER_GONE ? ROSTER_GONE : FIRST_UPGRADE + upgrade;
}
