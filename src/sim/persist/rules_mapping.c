#include "sim/persist/rules_mapping.h"

#include <string.h>

/* X(kind, its member in both Rules and RulesMapping, its count in Rules, its limit). */
#define NAMED_KINDS(X)                                               \
    X(RULE_TYPE, types, type_count, RULES_MAX_TYPES)                 \
    X(RULE_RESOURCE, resources, resource_count, RULES_MAX_RESOURCES) \
    X(RULE_UPGRADE, upgrades, upgrade_count, RULES_MAX_UPGRADES)     \
    X(RULE_ABILITY, abilities, ability_count, RULES_MAX_TYPES)       \
    X(RULE_MODIFIER, modifiers, modifier_count, RULES_MAX_TYPES)     \
    X(RULE_WEAPON, weapons, weapon_count, RULES_MAX_TYPES)           \
    X(RULE_POOL, pools, pool_count, RULES_MAX_POOLS)
enum { NAMED_KIND_COUNT = 0 NAMED_KINDS(PLUS_ONE) };
_Static_assert(NAMED_KIND_COUNT == (int)RULE_PRODUCT && RULE_PRODUCT + 1 == RULE_KIND_COUNT,
               "every kind but the last, products, has names of its own");

/* The names of one kind of thing in the rules. */
typedef struct RuleNames {
    const char *entry;
    const char *first;
    size_t stride;
    int32_t count, limit;
} RuleNames;

static RuleNames names_of(const Rules *rules, RuleKind kind) {
#define NAMES(kind, member, count, limit) \
    [kind] = {"rules." #member, rules->count ? rules->member->name : NULL, sizeof *rules->member, rules->count, limit},
    return (RuleNames[]){NAMED_KINDS(NAMES)}[kind];
}

static Renumbering *renumbering_of(const RulesMapping *mapping, RuleKind kind) {
#define OFFSET(kind, member, count, limit) [kind] = offsetof(RulesMapping, member),
    static const size_t OFFSETS[] = {NAMED_KINDS(OFFSET)};
    return (Renumbering *)((char *)mapping + OFFSETS[kind]);
}

static const char *name_at(const RuleNames *names, int32_t index) {
    return names->first + (size_t)index * names->stride;
}

int32_t rules_mapping_renumber(const void *mapping, RuleKind kind, int32_t former) {
    return kind == RULE_PRODUCT ? renumber_product(mapping, former) : renumber(renumbering_of(mapping, kind), former);
}

int32_t renumber_back(const Renumbering *renumbering, int32_t present) {
    int32_t former = 0;
    while (former < renumbering->count - 1 && renumbering->to[former] != present) former++;
    return former;
}

int32_t rules_mapping_former_count(const RulesMapping *mapping, RuleKind kind) {
    return kind == RULE_PRODUCT ? mapping->first_upgrade + mapping->upgrades.count
                                : renumbering_of(mapping, kind)->count;
}

int32_t rules_count_of(const Rules *rules, RuleKind kind) {
    return kind == RULE_PRODUCT ? product_end(rules) : names_of(rules, kind).count;
}

static StateTable table_of(FormerType *types, int32_t count) {
    StateTable table;
    STATE_DESCRIBE(table, FormerType, FORMER_TYPE_FIELDS, types, "type", "type", .capacity = count);
    return table;
}

FormerType former_type_of(const Rules *rules, const UnitType *type) {
    FormerType facts = {type->radius,
                        type->footprint,
                        type->flies,
                        type->speed,
                        type->health,
                        type->price.ticks,
                        type->deposit.amount,
                        former_passability(type),
                        type->walkable,
                        type->footprint_width - type->footprint_depth,
                        {0}};
    for (int place = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT; place++)
        facts.abilities[place] =
            place < type->ability_count ? (int32_t)(type->abilities[place] - rules->abilities) : RULE_GONE;
    return facts;
}

void rules_mapping_write(const Rules *rules, ByteWriter *writer) {
    const Product first_upgrade = FIRST_UPGRADE;
    archive_put(writer, "rules.fingerprint", COLUMN_OF(&rules->fingerprint, 1));
    archive_put(writer, "rules.first_upgrade", COLUMN_OF(&first_upgrade, 1));
    for (RuleKind kind = 0; kind < RULE_PRODUCT; kind++) {
        RuleNames names = names_of(rules, kind);
        size_t mark = archive_begin_section(writer, names.entry);
        for (int32_t i = 0; i < names.count; i++) bytes_put(writer, name_at(&names, i), strlen(name_at(&names, i)) + 1);
        archive_end(writer, mark);
    }
    SCOPED Arena scratch = {0};
    FormerType *types = ARENA_ARRAY(&scratch, FormerType, rules->type_count);
    for (int32_t i = 0; i < rules->type_count; i++) types[i] = former_type_of(rules, &rules->types[i]);
    StateTable table = table_of(types, rules->type_count);
    state_write(&table, writer);
    if (rules->upgrade_count)
        archive_put(writer, "upgrade.ticks", COLUMN_OF_MEMBER(rules->upgrades, price.ticks, rules->upgrade_count));
}

static bool read_names(Bytes stored, const RuleNames *names, Renumbering *renumbering) {
    if (stored.size && stored.at[stored.size - 1]) return false;
    for (Bytes name; stored.size;) {
        if (renumbering->count == names->limit) return false;
        bytes_split(&stored, strlen((const char *)stored.at) + 1, &name);
        /* Under the same rules each name has the number that it had. */
        bool same =
            renumbering->count < names->count && !strcmp(name_at(names, renumbering->count), (const char *)name.at);
        int32_t index = same ? renumbering->count : names->count - 1;
        while (index > RULE_GONE && strcmp(name_at(names, index), (const char *)name.at) != 0) index--;
        renumbering->to[renumbering->count++] = index;
    }
    return true;
}

static bool is_identity(const Renumbering *renumbering, int32_t count) {
    for (int32_t i = 0; i < renumbering->count; i++)
        if (renumbering->to[i] != i) return false;
    return renumbering->count == count;
}

static bool read_facts(Bytes entries, RulesMapping *mapping) {
    /* The program that saved may have allowed a unit fewer abilities. */
    for (int32_t i = 0; i < mapping->types.count; i++)
        for (int place = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT; place++)
            mapping->former[i].abilities[place] = RULE_GONE;
    StateTable table = table_of(mapping->former, mapping->types.count);
    return !state_read(&table, entries) && !state_check(&table, &(StateLimits){0}) &&
           archive_get(entries, "upgrade.ticks", COLUMN_OF(mapping->upgrade_ticks, mapping->upgrades.count));
}

bool rules_mapping_read(Bytes entries, const Rules *rules, RulesMapping *mapping) {
    uint64_t fingerprint = 0;
    Product first_upgrade = REVISION_1_FIRST_UPGRADE; /* in version 1, which does not store it */
    if (!archive_get(entries, "rules.fingerprint", COLUMN_OF(&fingerprint, 1)) ||
        !archive_get(entries, "rules.first_upgrade", COLUMN_OF(&first_upgrade, 1)) || first_upgrade < 1 ||
        first_upgrade > FIRST_UPGRADE)
        return false;
    memset(mapping, 0, sizeof *mapping);
    mapping->changed = fingerprint != rules->fingerprint || first_upgrade != FIRST_UPGRADE;
    mapping->first_upgrade = first_upgrade;
    for (RuleKind kind = 0; kind < RULE_PRODUCT; kind++) {
        RuleNames names = names_of(rules, kind);
        Renumbering *renumbering = renumbering_of(mapping, kind);
        if (!read_names(archive_section(entries, names.entry), &names, renumbering)) return false;
        mapping->changed |= !is_identity(renumbering, names.count);
    }
    return read_facts(entries, mapping);
}
