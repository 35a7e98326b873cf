#include "sim/persist/rules_mapping.h"

#include <string.h>

/* One sort of thing that the rules name. Each of its records starts with its name. */
typedef struct Sort {
    const char *entry;
    const char *first;
    size_t stride;
    int32_t count, limit;
    size_t renumbering; /* its offset in a RulesMapping */
} Sort;

enum { SORT_COUNT = 5 };

#define SORT(member, count, limit)                                                              \
    ((Sort){"rules." #member, (const char *)rules->member, sizeof *rules->member, count, limit, \
            offsetof(RulesMapping, member)})
_Static_assert(!(offsetof(UnitType, name) | offsetof(Resource, name) | offsetof(Upgrade, name) |
                 offsetof(Ability, name) | offsetof(Modifier, name)),
               "a record must start with its name");

static void list_sorts(const Rules *rules, Sort sorts[SORT_COUNT]) {
    sorts[0] = SORT(types, rules->type_count, RULES_MAX_TYPES);
    sorts[1] = SORT(resources, rules->resource_count, RULES_MAX_RESOURCES);
    sorts[2] = SORT(upgrades, rules->upgrade_count, RULES_MAX_UPGRADES);
    sorts[3] = SORT(abilities, rules->ability_count, RULES_MAX_TYPES);
    sorts[4] = SORT(modifiers, rules->modifier_count, RULES_MAX_TYPES);
}

static const char *name_at(const Sort *sort, int32_t index) {
    return sort->first + (size_t)index * sort->stride;
}

static const struct Fact {
    const char *name;
    size_t offset;
    int32_t least, most;
} FACTS[] = {
    {"type.radius", offsetof(FormerType, radius), 0, RULES_MAX_FOOTPRINT *FIXED_ONE},
    {"type.footprint", offsetof(FormerType, footprint), 0, RULES_MAX_FOOTPRINT},
    {"type.flies", offsetof(FormerType, flies), 0, 1},
    {"type.speed", offsetof(FormerType, speed), 0, RULES_MAX_SPEED},
    {"type.health", offsetof(FormerType, health), 1, RULES_MAX_HEALTH},
    {"type.ticks", offsetof(FormerType, ticks), 0, INT32_MAX},
    {"type.amount", offsetof(FormerType, amount), 0, INT32_MAX},
    {"type.ability0", offsetof(FormerType, abilities[0]), RULES_MAPPING_GONE, RULES_MAX_TYPES},
    {"type.ability1", offsetof(FormerType, abilities[1]), RULES_MAPPING_GONE, RULES_MAX_TYPES},
    {"type.ability2", offsetof(FormerType, abilities[2]), RULES_MAPPING_GONE, RULES_MAX_TYPES},
    {"type.ability3", offsetof(FormerType, abilities[3]), RULES_MAPPING_GONE, RULES_MAX_TYPES},
};

static int32_t *fact_of(FormerType *type, const struct Fact *fact) {
    return (int32_t *)((char *)type + fact->offset);
}

static ArchiveColumn strip_of_fact(FormerType *types, int32_t count, const struct Fact *fact) {
    return (ArchiveColumn){fact_of(types, fact), sizeof(int32_t), (size_t)count, sizeof *types, 1};
}

static FormerType facts_of(const Rules *rules, const UnitType *type) {
    FormerType facts = {type->radius, type->footprint,   type->flies,          type->speed,
                        type->health, type->price.ticks, type->deposit.amount, {0}};
    for (int place = 0; place < RULES_MAX_ABILITIES_OF_A_UNIT; place++)
        facts.abilities[place] =
            place < type->ability_count ? (int32_t)(type->abilities[place] - rules->abilities) : RULES_MAPPING_GONE;
    return facts;
}

void rules_mapping_write(const Rules *rules, ByteWriter *writer) {
    archive_put(writer, "rules.fingerprint", COLUMN_OF(&rules->fingerprint, 1));
    Sort sorts[SORT_COUNT];
    list_sorts(rules, sorts);
    for (const Sort *sort = sorts; sort < sorts + SORT_COUNT; sort++) {
        size_t mark = archive_begin_section(writer, sort->entry);
        for (int32_t i = 0; i < sort->count; i++) bytes_put(writer, name_at(sort, i), strlen(name_at(sort, i)) + 1);
        archive_end(writer, mark);
    }
    FormerType types[RULES_MAX_TYPES];
    for (int32_t i = 0; i < rules->type_count; i++) types[i] = facts_of(rules, &rules->types[i]);
    for (const struct Fact *fact = FACTS; fact < FACTS + COUNT_OF(FACTS); fact++)
        archive_put(writer, fact->name, strip_of_fact(types, rules->type_count, fact));
    if (rules->upgrade_count)
        archive_put(writer, "upgrade.ticks", COLUMN_OF_MEMBER(rules->upgrades, price.ticks, rules->upgrade_count));
}

static bool read_names(Bytes names, const Sort *sort, Renumbering *renumbering) {
    if (names.size && names.at[names.size - 1]) return false;
    for (Bytes name; names.size;) {
        if (renumbering->count == sort->limit) return false;
        bytes_split(&names, strlen((const char *)names.at) + 1, &name);
        int32_t index = sort->count - 1;
        while (index > RULES_MAPPING_GONE && strcmp(name_at(sort, index), (const char *)name.at) != 0) index--;
        renumbering->to[renumbering->count++] = index;
    }
    return true;
}

static bool is_identity(const Renumbering *renumbering, int32_t count) {
    for (int32_t i = 0; i < renumbering->count; i++)
        if (renumbering->to[i] != i) return false;
    return renumbering->count == count;
}

static bool read_facts(Bytes entries, RulesMapping *rules_mapping) {
    for (const struct Fact *fact = FACTS; fact < FACTS + COUNT_OF(FACTS); fact++) {
        if (!archive_get(entries, fact->name, strip_of_fact(rules_mapping->former, rules_mapping->types.count, fact)))
            return false;
        for (FormerType *type = rules_mapping->former; type < rules_mapping->former + rules_mapping->types.count;
             type++)
            if (*fact_of(type, fact) < fact->least || *fact_of(type, fact) > fact->most) return false;
    }
    return archive_get(entries, "upgrade.ticks",
                       COLUMN_OF(rules_mapping->upgrade_ticks, rules_mapping->upgrades.count));
}

bool rules_mapping_read(Bytes entries, const Rules *rules, RulesMapping *rules_mapping) {
    uint64_t fingerprint = 0;
    if (!archive_get(entries, "rules.fingerprint", COLUMN_OF(&fingerprint, 1))) return false;
    *rules_mapping = (RulesMapping){.changed = fingerprint != rules->fingerprint};
    Sort sorts[SORT_COUNT];
    list_sorts(rules, sorts);
    for (const Sort *sort = sorts; sort < sorts + SORT_COUNT; sort++) {
        Renumbering *renumbering = (Renumbering *)((char *)rules_mapping + sort->renumbering);
        if (!read_names(archive_section(entries, sort->entry), sort, renumbering)) return false;
        rules_mapping->changed |= !is_identity(renumbering, sort->count);
    }
    return read_facts(entries, rules_mapping);
}
