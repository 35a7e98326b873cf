/* Parses values that name other sections: one name, or a list of them. */
#include "rules/syntaxes.h"

#include <string.h>

void reference_offer(const RulesParser *parser, SectionKind kind, Suggestion *suggestion) {
    const DefinitionList *definitions = &parser->definitions[kind];
    for (int32_t index = 0; index < definitions->count; index++)
        suggestion_offer(suggestion, definitions->definitions[index]->name);
}

int32_t reference_refuse(RulesParser *parser, const char *what, const Suggestion *suggestion) {
    Span rest = suggestion->word;
    span_take_word(&rest);
    if (skipped_may_define(parser->skipped, suggestion->word)) return -1;
    if (!suggestion->word.size)
        diag_error(parser->diag, rest.where, "the name of the %s is missing", what);
    else
        diag_error(parser->diag, suggestion->word.where, "no %s is called %s%s", what,
                   span_quote(suggestion->word).text,
                   rest.size && !suggestion->best ? "; a name has no spaces, and a list needs commas"
                                                  : suggestion_phrase(suggestion).text);
    return -1;
}

int32_t reference_read(RulesParser *parser, SectionKind kind, Span name) {
    int32_t found = definitions_find(&parser->definitions[kind], name);
    if (found >= 0) return found;
    Suggestion suggestion = {.word = name};
    reference_offer(parser, kind, &suggestion);
    return reference_refuse(parser, SECTIONS[kind].keyword, &suggestion);
}

static int32_t find_resource(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_RESOURCE, name);
}

static int32_t find_type(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_UNIT, name);
}

static int32_t find_ability(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_ABILITY, name);
}

static int32_t find_weapon(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_WEAPON, name);
}

static int32_t find_modifier(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_MODIFIER, name);
}

static int32_t find_pool(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_POOL, name);
}

static int32_t find_effect(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_EFFECT, name);
}

Product product_find(const RulesParser *parser, Span name) {
    int32_t index = definitions_find(&parser->definitions[SECTION_UNIT], name);
    if (index >= 0) return index;
    if ((index = definitions_find(&parser->definitions[SECTION_UPGRADE], name)) >= 0) return FIRST_UPGRADE + index;
    index = definitions_find(&parser->definitions[SECTION_FACTION], name);
    return index < 0 ? -1 : FIRST_UPGRADE + parser->rules.first_faction + index;
}

static int32_t find_product(RulesParser *parser, Span name) {
    Product product = product_find(parser, name);
    if (product >= 0 && product < FIRST_UPGRADE + parser->rules.first_faction) return product;
    Suggestion suggestion = {.word = name};
    reference_offer(parser, SECTION_UNIT, &suggestion);
    reference_offer(parser, SECTION_UPGRADE, &suggestion);
    return reference_refuse(parser, "unit or upgrade", &suggestion);
}

int32_t store_read(RulesParser *parser, Span name) {
    int32_t index = definitions_find(&parser->definitions[SECTION_RESOURCE], name);
    if (index >= 0) return index;
    if ((index = definitions_find(&parser->definitions[SECTION_POOL], name)) >= 0) return RULES_MAX_RESOURCES + index;
    Suggestion suggestion = {.word = name};
    reference_offer(parser, SECTION_RESOURCE, &suggestion);
    reference_offer(parser, SECTION_POOL, &suggestion);
    return reference_refuse(parser, parser->rules.pool_count ? "resource or pool" : "resource", &suggestion);
}

static int32_t find_flag(RulesParser *parser, Span name) {
    return keywords_read(KEYWORDS(UNIT_FLAG_WORDS), name, "a flag", parser->diag);
}

typedef enum Counts { COUNTS_NEVER, COUNTS_OPTIONAL, COUNTS_REQUIRED } Counts;

enum { MAX_OWN_MODIFIERS = 16, LIST_CAPACITY = PRODUCT_LIMIT };

typedef struct ListShape {
    Finder *find;
    Counts counts; /* whether a number stands before each name */
    int32_t limit; /* 0 for none: no name comes twice, so the list cannot outgrow LIST_CAPACITY */
} ListShape;

typedef struct List {
    int32_t names[LIST_CAPACITY], counts[LIST_CAPACITY];
    int32_t size;
} List;

/* Takes the number off the front of `item`. */
static bool read_count(const RuleField *field, Counts counts, Span *item, int32_t *count, Diag *diag) {
    Span name = *item;
    Span number = span_take_word(&name);
    *count = 1;
    if (counts != COUNTS_NEVER && name.size && strchr("+-.0123456789", number.bytes[0])) {
        *item = name;
        return field_read_number(field, number, count, diag);
    }
    return counts != COUNTS_REQUIRED ||
           diag_error(diag, item->where, "expected an amount and then a resource, as in `1500 ore`, but found %s",
                      span_quote(*item).text);
}

static bool list_add(RulesParser *parser, const RuleField *field, ListShape shape, Span item, List *list) {
    int32_t count;
    if (!read_count(field, shape.counts, &item, &count, parser->diag)) return false;
    int32_t name = shape.find(parser, item);
    if (name < 0) return false;
    for (int32_t index = 0; index < list->size; index++)
        if (list->names[index] == name)
            return diag_error(parser->diag, item.where, "%s is in this list twice", span_quote(item).text);
    list->names[list->size] = name;
    list->counts[list->size++] = count;
    return true;
}

static bool list_read(RulesParser *parser, const RuleField *field, ListShape shape, Span text, List *list) {
    list->size = 0;
    if (!text.size) return diag_error(parser->diag, text.where, "%s is missing; write `none` for nothing", field->key);
    if (span_is(text, "none")) return true;
    bool valid = true;
    for (bool more = true; more && text.size && !diag_is_full(parser->diag);) {
        Span item = text;
        more = span_split(text, ',', &item, &text);
        if (shape.limit && list->size == shape.limit)
            return diag_error(parser->diag, item.where, "%s may list at most %d", field->key, shape.limit);
        valid = list_add(parser, field, shape, item, list) && valid;
    }
    return valid;
}

bool reference_read_set(RulesParser *parser, const RuleField *field, Finder *find, Span text, uint32_t *bits) {
    List list;
    if (!list_read(parser, field, (ListShape){.find = find}, text, &list)) return false;
    for (int32_t index = 0; index < list.size; index++) bits_put(bits, list.names[index]);
    return true;
}

static bool add_bits(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return reference_read_set(parser, field, field->syntax == &SYNTAX_FLAGS ? find_flag : find_resource, text, value);
}

static bool parse_bits(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(uint32_t *)value = 0;
    return add_bits(parser, field, text, value);
}

const char *const UNIT_FLAG_WORDS[UNIT_FLAG_COUNT] = {"stunned", "rooted",    "disarmed",    "silenced",
                                                      "cloaked", "detecting", "invulnerable"};

const Syntax SYNTAX_RESOURCES = {"resources", .parse = parse_bits, .hash = hash_word, .add = add_bits};
const Syntax SYNTAX_FLAGS = {"flags", .parse = parse_bits, .hash = hash_word, .add = add_bits};

/* A name stands for a weapon, or else an ability, or else an upgrade. Each kind has a run of numbers. */
static int32_t find_part(RulesParser *parser, Span name) {
    static const SectionKind KINDS[] = {SECTION_WEAPON, SECTION_ABILITY, SECTION_UPGRADE};
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        int32_t index = definitions_find(&parser->definitions[KINDS[i]], name);
        if (index >= 0) return i * RULES_MAX_TYPES + index;
    }
    for (int i = 0; i < COUNT_OF(KINDS); i++) reference_offer(parser, KINDS[i], &suggestion);
    return reference_refuse(parser, "weapon, ability or upgrade", &suggestion);
}

static const void *address_of(const Rules *rules, Finder *find, int32_t number) {
    int32_t index = number % RULES_MAX_TYPES;
    if (find == find_modifier) return &rules->modifiers[index];
    if (find == find_ability || number / RULES_MAX_TYPES == 1) return &rules->abilities[index];
    return number < RULES_MAX_TYPES ? (const void *)&rules->weapons[index] : &rules->upgrades[index];
}

/* Weapons, Modifiers and Abilities are all laid out as Parts. The old array is left alone, since children may share it.
 */
static bool add_parts(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Syntax *syntax = field->syntax;
    ListShape shape = syntax == &SYNTAX_WEAPONS ? (ListShape){find_weapon, COUNTS_NEVER, RULES_MAX_WEAPONS_OF_A_UNIT}
                      : syntax == &SYNTAX_MODIFIERS ? (ListShape){find_modifier, COUNTS_NEVER, MAX_OWN_MODIFIERS}
                      : syntax == &SYNTAX_PARTS
                          ? (ListShape){find_part, COUNTS_NEVER, RULES_MAX_TYPES}
                          : (ListShape){find_ability, COUNTS_NEVER, RULES_MAX_ABILITIES_OF_A_UNIT};
    List list;
    if (!list_read(parser, field, shape, text, &list)) return false;
    Parts parts;
    memcpy(&parts, value, sizeof parts);
    const void **items = ARENA_ARRAY(parser->arena, const void *, parts.count + list.size);
    for (int32_t index = 0; index < parts.count; index++) items[index] = parts.items[index];
    parts.items = items;
    for (int32_t index = 0; index < list.size; index++) {
        const void *part = address_of(&parser->rules, shape.find, list.names[index]);
        if (!parts_include(parts, part)) items[parts.count++] = part;
    }
    if (parts.count > shape.limit)
        return diag_error(parser->diag, text.where, "%s may list at most %d", field->key, shape.limit);
    memcpy(value, &parts, sizeof parts);
    return true;
}

static bool parse_parts(RulesParser *parser, const RuleField *field, Span text, void *value) {
    memset(value, 0, sizeof(Parts));
    return add_parts(parser, field, text, value);
}

/* Each of those records starts with its name. */
static uint64_t hash_parts(uint64_t hash, const void *value) {
    Parts parts;
    memcpy(&parts, value, sizeof parts);
    for (int32_t index = 0; index < parts.count; index++) hash = hash_name(hash, parts.items[index]);
    return hash_number(hash, -1);
}

#define PARTS .parse = parse_parts, .hash = hash_parts, .add = add_parts
const Syntax SYNTAX_WEAPONS = {"up to 4 weapons", PARTS};
const Syntax SYNTAX_MODIFIERS = {"up to 16 modifiers", PARTS};
const Syntax SYNTAX_GRANTED_ABILITIES = {"up to 8 abilities", PARTS};
const Syntax SYNTAX_PARTS = {"weapons, abilities and upgrades", PARTS};

static bool parse_modifier(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)field;
    bool none = span_is(text, "none");
    int32_t index = none ? -1 : reference_read(parser, SECTION_MODIFIER, text);
    *(const Modifier **)value = index < 0 ? NULL : &parser->rules.modifiers[index];
    return none || index >= 0;
}

static uint64_t hash_modifier(uint64_t hash, const void *value) {
    const Modifier *modifier = *(const Modifier *const *)value;
    return hash_name(hash, modifier ? modifier->name : "");
}

const Syntax SYNTAX_MODIFIER = {"a modifier", .parse = parse_modifier, .hash = hash_modifier};

static bool parse_products(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Finder *find = field->syntax == &SYNTAX_MAKERS ? find_type : find_product;
    List list;
    if (!list_read(parser, field, (ListShape){.find = find}, text, &list)) return false;
    Product *items = ARENA_ARRAY(parser->arena, Product, list.size);
    for (int32_t index = 0; index < list.size; index++) items[index] = list.names[index];
    *(Products *)value = (Products){items, list.size};
    return true;
}

/* Appends the products of `more` that are missing. The old array is left alone, since children may share it. */
static void products_add(Arena *arena, Products *products, Products more) {
    Product *items = ARENA_ARRAY(arena, Product, products->count + more.count);
    for (int32_t index = 0; index < products->count; index++) items[index] = products->items[index];
    products->items = items;
    for (int32_t index = 0; index < more.count; index++)
        if (!products_include(*products, more.items[index])) items[products->count++] = more.items[index];
}

static bool add_products(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Products more;
    if (!parse_products(parser, field, text, &more)) return false;
    products_add(parser->arena, value, more);
    return true;
}

static uint64_t hash_products(uint64_t hash, const void *value) {
    const Products *products = value;
    for (int32_t index = 0; index < products->count; index++) hash = hash_number(hash, products->items[index]);
    return hash_number(hash, -1);
}

static bool parse_amounts(RulesParser *parser, const RuleField *field, Span text, void *value) {
    List list;
    if (!list_read(parser, field, (ListShape){find_resource, COUNTS_REQUIRED, 0}, text, &list)) return false;
    int32_t *amounts = memset(value, 0, RULES_MAX_RESOURCES * sizeof *amounts);
    for (int32_t index = 0; index < list.size; index++) amounts[list.names[index]] = list.counts[index];
    return true;
}

static bool parse_cost(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Price *price = value;
    List list;
    if (!list_read(parser, field, (ListShape){store_read, COUNTS_REQUIRED, 0}, text, &list)) return false;
    memset(price->cost, 0, sizeof price->cost);
    memset(price->pool_cost, 0, sizeof price->pool_cost);
    for (int32_t index = 0; index < list.size; index++) {
        int32_t store = list.names[index];
        (store < RULES_MAX_RESOURCES ? price->cost : price->pool_cost)[store % RULES_MAX_RESOURCES] =
            list.counts[index];
    }
    return true;
}

static bool add_pools(RulesParser *parser, const RuleField *field, Span text, void *value) {
    int32_t *maxima = value;
    List list;
    if (!list_read(parser, field, (ListShape){find_pool, COUNTS_REQUIRED, 0}, text, &list)) return false;
    for (int32_t index = 0; index < list.size; index++) maxima[list.names[index]] = list.counts[index];
    int count = 0;
    for (int pool = 0; pool < RULES_MAX_POOLS; pool++) count += maxima[pool] > 0;
    return count <= RULES_MAX_POOLS_OF_A_UNIT ||
           diag_error(parser->diag, text.where, "%s may list at most %d", field->key, RULES_MAX_POOLS_OF_A_UNIT);
}

static bool parse_pools(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return add_pools(parser, field, text, memset(value, 0, RULES_MAX_POOLS * sizeof(int32_t)));
}

static uint64_t hash_amounts(uint64_t hash, const void *value) {
    const int32_t *amounts = value;
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++) hash = hash_number(hash, amounts[resource]);
    return hash;
}

static uint64_t hash_cost(uint64_t hash, const void *value) {
    const Price *price = value;
    return hash_amounts(hash_amounts(hash, price->cost), price->pool_cost);
}

const Syntax SYNTAX_COST = {"amounts of resources and pools", .parse = parse_cost, .hash = hash_cost};
const Syntax SYNTAX_POOLS = {"amounts of pools", .parse = parse_pools, .hash = hash_amounts, .add = add_pools};
const Syntax SYNTAX_PRODUCTS = {"units and upgrades", .parse = parse_products, .hash = hash_products,
                                .add = add_products};
/* `made_by` enters the fingerprint through the lists that it adds to. */
const Syntax SYNTAX_MAKERS = {"units", .parse = parse_products, .not_inherited = true};
const Syntax SYNTAX_AMOUNTS = {"amounts", .parse = parse_amounts, .hash = hash_amounts};

static bool parse_effects(RulesParser *parser, const RuleField *field, Span text, void *value) {
    EffectLinks *links = value;
    List list;
    if (!list_read(parser, field, (ListShape){find_effect, COUNTS_NEVER, EFFECT_MAX_LINKS}, text, &list)) return false;
    *links = (EffectLinks){.count = list.size};
    for (int32_t index = 0; index < list.size; index++) links->items[index] = &parser->effects[list.names[index]];
    return true;
}

const Syntax SYNTAX_EFFECTS = {"up to 8 effects", .parse = parse_effects};

static bool parse_abilities(RulesParser *parser, const RuleField *field, Span text, void *value) {
    UnitType *type = value;
    List list;
    if (!list_read(parser, field, (ListShape){find_ability, COUNTS_NEVER, RULES_MAX_ABILITIES_OF_A_UNIT}, text, &list))
        return false;
    type->ability_count = list.size;
    for (int32_t index = 0; index < RULES_MAX_ABILITIES_OF_A_UNIT; index++)
        type->abilities[index] = index < list.size ? &parser->rules.abilities[list.names[index]] : NULL;
    return true;
}

static bool add_abilities(RulesParser *parser, const RuleField *field, Span text, void *value) {
    UnitType *type = value;
    UnitType more;
    if (!parse_abilities(parser, field, text, &more)) return false;
    for (int32_t index = 0; index < more.ability_count; index++) {
        int32_t slot = 0;
        while (slot < type->ability_count && type->abilities[slot] != more.abilities[index]) slot++;
        if (slot == RULES_MAX_ABILITIES_OF_A_UNIT)
            return diag_error(parser->diag, text.where, "%s may list at most %d", field->key, slot);
        if (slot == type->ability_count) type->abilities[type->ability_count++] = more.abilities[index];
    }
    return true;
}

static uint64_t hash_abilities(uint64_t hash, const void *value) {
    const UnitType *type = value;
    for (int32_t index = 0; index < type->ability_count; index++) hash = hash_name(hash, type->abilities[index]->name);
    return hash_number(hash, -1);
}

static bool parse_holds(RulesParser *parser, const RuleField *field, Span text, void *value) {
    UnitType *type = value;
    List list = {0};
    if (!list_read(parser, field, (ListShape){find_resource, COUNTS_REQUIRED, 1}, text, &list)) return false;
    type->deposit.resource = list.names[0];
    type->deposit.amount = list.counts[0];
    return true;
}

static uint64_t hash_holds(uint64_t hash, const void *value) {
    const UnitType *type = value;
    return hash_number(hash_number(hash, type->deposit.resource), type->deposit.amount);
}

static bool parse_spawns(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Ability *ability = value;
    List list = {0};
    if (!list_read(parser, field, (ListShape){find_type, COUNTS_OPTIONAL, 1}, text, &list)) return false;
    ability->spawn_type = list.names[0];
    ability->spawn_count = list.counts[0];
    return true;
}

static uint64_t hash_spawns(uint64_t hash, const void *value) {
    const Ability *ability = value;
    return hash_number(hash_number(hash, ability->spawn_type), ability->spawn_count);
}

static bool parse_start(RulesParser *parser, const RuleField *field, Span text, void *value) {
    List list;
    if (!list_read(parser, field, (ListShape){find_type, COUNTS_OPTIONAL, 0}, text, &list)) return false;
    StartingUnits *start = ARENA_ARRAY(parser->arena, StartingUnits, list.size);
    for (int32_t index = 0; index < list.size; index++)
        start[index] = (StartingUnits){list.names[index], list.counts[index]};
    *(StartList *)value = (StartList){start, list.size};
    return true;
}

static uint64_t hash_start(uint64_t hash, const void *value) {
    const StartList *start = value;
    for (int32_t index = 0; index < start->count; index++)
        hash = hash_number(hash_number(hash, start->items[index].type), start->items[index].count);
    return hash_number(hash, -1);
}

const Syntax SYNTAX_ABILITIES = {"up to 8 abilities", .parse = parse_abilities, .hash = hash_abilities,
                                 .add = add_abilities};
const Syntax SYNTAX_HOLDS = {"one amount", .parse = parse_holds, .hash = hash_holds};
const Syntax SYNTAX_SPAWNS = {"one counted unit", .parse = parse_spawns, .hash = hash_spawns};
const Syntax SYNTAX_START = {"counted units", .parse = parse_start, .hash = hash_start};
