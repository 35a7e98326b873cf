/* Parses values that name other sections or tags: one name, or a list of them. */
#include "rules/syntaxes.h"

#include <string.h>

static void offer_names(Suggestion *suggestion, const DefinitionList *definitions) {
    for (int32_t index = 0; index < definitions->count; index++)
        suggestion_offer(suggestion, definitions->definitions[index]->name);
}

static int32_t refuse_name(RulesParser *parser, const char *what, const Suggestion *suggestion) {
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
    offer_names(&suggestion, &parser->definitions[kind]);
    return refuse_name(parser, SECTIONS[kind].keyword, &suggestion);
}

/* Each Finder gives the number of what `name` names, or -1 after a message. */
typedef int32_t Finder(RulesParser *parser, Span name);

static int32_t find_resource(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_RESOURCE, name);
}

static int32_t find_type(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_UNIT, name);
}

static int32_t find_ability(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_ABILITY, name);
}

static int32_t find_effect(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_EFFECT, name);
}

static int32_t find_product(RulesParser *parser, Span name) {
    int32_t type = definitions_find(&parser->definitions[SECTION_UNIT], name);
    if (type >= 0) return type;
    int32_t upgrade = definitions_find(&parser->definitions[SECTION_UPGRADE], name);
    if (upgrade >= 0) return FIRST_UPGRADE + upgrade;
    Suggestion suggestion = {.word = name};
    offer_names(&suggestion, &parser->definitions[SECTION_UNIT]);
    offer_names(&suggestion, &parser->definitions[SECTION_UPGRADE]);
    return refuse_name(parser, "unit or upgrade", &suggestion);
}

static int32_t known_tag(const Rules *rules, Span name) {
    for (int32_t tag = 0; tag < rules->tag_count; tag++)
        if (span_is(name, rules->tags[tag])) return tag;
    return -1;
}

static int32_t find_tag(RulesParser *parser, Span name) {
    int32_t found = known_tag(&parser->rules, name);
    if (found >= 0 || skipped_may_contain(parser->skipped, name)) return found;
    Suggestion suggestion = {.word = name};
    for (int32_t tag = 0; tag < parser->rules.tag_count; tag++) suggestion_offer(&suggestion, parser->rules.tags[tag]);
    return refuse_name(parser, "tag", &suggestion);
}

static int32_t find_or_add_tag(RulesParser *parser, Span name) {
    Rules *rules = &parser->rules;
    int32_t tag = known_tag(rules, name);
    if (tag >= 0 && !(1U << tag & (TAG_GROUND | TAG_AIR | TAG_BUILDING))) return tag;
    if (tag >= 0)
        diag_error(parser->diag, name.where, "the tag `%s` follows from `flies` and `footprint`; leave it out",
                   rules->tags[tag]);
    else if (span_is(name, "all") || span_is(name, "none"))
        diag_error(parser->diag, name.where, "%s is reserved; choose another name", span_quote(name).text);
    else if (rules->tag_count == RULES_MAX_TAGS)
        diag_error(parser->diag, name.where, "a game may have at most %d tags, the engine's three included",
                   RULES_MAX_TAGS);
    else if (span_read_name(name, "a tag", rules->tags[rules->tag_count], parser->diag))
        return rules->tag_count++;
    return -1;
}

static int32_t find_layer(RulesParser *parser, Span name) {
    static const char *const LAYERS[] = {"ground", "air"}; /* in the order of their bits */
    return keywords_read(KEYWORDS(LAYERS), name, "`ground` or `air`", parser->diag);
}

typedef enum Counts { COUNTS_NEVER, COUNTS_OPTIONAL, COUNTS_REQUIRED } Counts;

enum { LIST_CAPACITY = PRODUCT_LIMIT };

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

static bool bits_read(RulesParser *parser, const RuleField *field, Finder *find, Span text, uint32_t *bits) {
    List list;
    if (!list_read(parser, field, (ListShape){.find = find}, text, &list)) return false;
    *bits = 0;
    for (int32_t index = 0; index < list.size; index++) *bits |= 1U << list.names[index];
    return true;
}

static bool parse_resources(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return bits_read(parser, field, find_resource, text, value);
}

static bool parse_own_tags(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return bits_read(parser, field, find_or_add_tag, text, value);
}

static bool parse_tags(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(Tags *)value = ALL_TAGS;
    return span_is(text, "all") || bits_read(parser, field, find_tag, text, value);
}

static bool parse_hits(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return bits_read(parser, field, find_layer, text, value) &&
           (*(Tags *)value || diag_error(parser->diag, text.where, "a weapon must hit `ground`, `air` or both"));
}

static bool add_bits(RulesParser *parser, const RuleField *field, Span text, void *value) {
    uint32_t more = 0;
    bool valid = field->syntax->parse(parser, field, text, &more);
    *(uint32_t *)value |= more;
    return valid;
}

const Syntax SYNTAX_RESOURCES = {"resources", .parse = parse_resources, .hash = hash_word, .add = add_bits};
const Syntax SYNTAX_OWN_TAGS = {"names", .parse = parse_own_tags, .hash = hash_word, .add = add_bits};
const Syntax SYNTAX_TAGS = {"tags, or `all`", .parse = parse_tags, .hash = hash_word, .add = add_bits};
const Syntax SYNTAX_HITS = {"`ground`, `air` or both", .parse = parse_hits, .hash = hash_word};

static bool parse_weapon(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)field;
    bool none = span_is(text, "none");
    int32_t index = none ? -1 : reference_read(parser, SECTION_WEAPON, text);
    *(const Weapon **)value = index < 0 ? NULL : &parser->weapons[index];
    return none || index >= 0;
}

static uint64_t hash_weapon(uint64_t hash, const void *value) {
    const Weapon *weapon = *(const Weapon *const *)value;
    return hash_name(hash, weapon ? weapon->name : "");
}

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

const Syntax SYNTAX_WEAPON = {"a weapon", .parse = parse_weapon, .hash = hash_weapon};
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

static uint64_t hash_amounts(uint64_t hash, const void *value) {
    const int32_t *amounts = value;
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++) hash = hash_number(hash, amounts[resource]);
    return hash;
}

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
    GameRules *game = value;
    List list;
    if (!list_read(parser, field, (ListShape){find_type, COUNTS_OPTIONAL, 0}, text, &list)) return false;
    StartingUnits *start = ARENA_ARRAY(parser->arena, StartingUnits, list.size);
    for (int32_t index = 0; index < list.size; index++)
        start[index] = (StartingUnits){list.names[index], list.counts[index]};
    game->start = start;
    game->start_count = list.size;
    return true;
}

static uint64_t hash_start(uint64_t hash, const void *value) {
    const GameRules *game = value;
    for (int32_t index = 0; index < game->start_count; index++)
        hash = hash_number(hash_number(hash, game->start[index].type), game->start[index].count);
    return hash_number(hash, -1);
}

const Syntax SYNTAX_ABILITIES = {"up to 4 abilities", .parse = parse_abilities, .hash = hash_abilities,
                                 .add = add_abilities};
const Syntax SYNTAX_HOLDS = {"one amount", .parse = parse_holds, .hash = hash_holds};
const Syntax SYNTAX_SPAWNS = {"one counted unit", .parse = parse_spawns, .hash = hash_spawns};
const Syntax SYNTAX_START = {"counted units", .parse = parse_start, .hash = hash_start};
