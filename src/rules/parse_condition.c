/* Parses conditions, by recursive descent. docs/mechanics.md has the grammar. */
#include "rules/syntaxes.h"
#include "rules/tokens.h"

enum { MAX_DEPTH = 16, MAX_TESTS = 4096, MAX_SECONDS = 24 * 60 * 60 };

typedef struct Reader {
    RulesParser *parser;
    Span text; /* what is left */
    ConditionScope scope;
    int depth, test_count;
} Reader;

typedef struct Word {
    const char *word;
    TestKind kind;
    int32_t subject;
} Word;

/* The game's own names come first, so none of these is reserved. */
static const Word STATES[] = {
    {"all", TEST_CONSTANT, 1},      {"none", TEST_CONSTANT, 0},   {"enemy", TEST_ENEMY, 0},
    {"friend", TEST_FRIEND, 0},     {"own", TEST_OWN, 0},         {"neutral", TEST_NEUTRAL, 0},
    {"itself", TEST_ITSELF, 0},     {"moving", TEST_MOVING, 0},   {"idle", TEST_IDLE, 0},
    {"finished", TEST_FINISHED, 0}, {"damaged", TEST_DAMAGED, 0}, {"inside", TEST_INSIDE, 0},
    {"higher", TEST_HIGHER, 0},     {"lower", TEST_LOWER, 0}};

static const Word QUANTITIES[] = {
    {"health", TEST_HEALTH, 0}, {"cargo", TEST_CARGO, 0}, {"distance", TEST_DISTANCE, 0}, {"time", TEST_TIME, 0}};

static const Test *make(Reader *reader, Test test) {
    Test *made = ARENA_NEW(reader->parser->arena, Test);
    *made = test;
    return made;
}

static const Test *refuse(const Reader *reader, Span token, const char *expected) {
    diag_error(reader->parser->diag, token.where, "expected %s, but found %s", expected, span_quote(token).text);
    return NULL;
}

static int32_t find_in(const Reader *reader, SectionKind kind, Span name) {
    return definitions_find(&reader->parser->definitions[kind], name);
}

static bool is_of_types(const Reader *reader) {
    return reader->scope == SCOPE_TYPE || reader->scope == SCOPE_COUNTED;
}

static int comparison_of(Span token) {
    static const struct {
        const char *sign;
        int compare;
    } SIGNS[] = {{"<", COMPARE_LESS},
                 {"<=", COMPARE_LESS | COMPARE_EQUAL},
                 {">", COMPARE_GREATER},
                 {">=", COMPARE_GREATER | COMPARE_EQUAL},
                 {"=", COMPARE_EQUAL},
                 {"==", COMPARE_EQUAL},
                 {"!=", COMPARE_LESS | COMPARE_GREATER}};
    int found = keywords_find(KEYWORDS(SIGNS), token);
    return found < 0 ? 0 : SIGNS[found].compare;
}

/* Reads the sign and the number that follow a quantity. */
static const Test *read_comparison(Reader *reader, Test test, Span name) {
    Span sign = token_take(&reader->text);
    if (!(test.compare = comparison_of(sign))) return refuse(reader, sign, "a comparison such as `< 3`");
    Span number = token_take(&reader->text);
    test.in_percent = token_take_percent(&number, &reader->text);
    Diag *diag = reader->parser->diag;
    if (test.in_percent && test.kind != TEST_HEALTH && test.kind != TEST_POOL && test.kind != TEST_CARGO) {
        diag_error(diag, number.where, "%s has no maximum, so it cannot be compared with a percentage",
                   span_quote(name).text);
        return NULL;
    }
    Quantity quantity = {"the number", 1, 0, RULES_MAX_HEALTH};
    if (test.kind == TEST_TIME) quantity = (Quantity){"the time", TICKS_PER_SECOND, 0, MAX_SECONDS * TICKS_PER_SECOND};
    if (test.kind == TEST_POOL || test.kind == TEST_DISTANCE)
        quantity = (Quantity){"the number", FIXED_ONE, 0, RULES_MAX_HEALTH * FIXED_ONE};
    if (test.in_percent) quantity = (Quantity){"the percentage", 1, 0, 100};
    return decimal_read(number, quantity, &test.value, diag) ? make(reader, test) : NULL;
}

static const Test *read_quantity(Reader *reader, Span name) {
    static const struct {
        SectionKind section;
        TestKind kind;
    } NAMED[] = {{SECTION_POOL, TEST_POOL}, {SECTION_RESOURCE, TEST_STOCK}, {SECTION_MODIFIER, TEST_STACKS}};
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        int32_t index = find_in(reader, NAMED[i].section, name);
        if (index >= 0) return read_comparison(reader, (Test){NAMED[i].kind, .subject = index}, name);
    }
    int found = keywords_find(KEYWORDS(QUANTITIES), name);
    if (found >= 0) return read_comparison(reader, (Test){.kind = QUANTITIES[found].kind}, name);
    for (int i = 0; i < COUNT_OF(NAMED); i++) reference_offer(reader->parser, NAMED[i].section, &suggestion);
    for (int i = 0; i < COUNT_OF(QUANTITIES); i++) suggestion_offer(&suggestion, QUANTITIES[i].word);
    reference_refuse(reader->parser, "pool, resource or other number", &suggestion);
    return NULL;
}

/* What a player can have: a unit, an upgrade, a faction, or a unit with a tag. */
static const Test *read_possession(Reader *reader, Span name) {
    RulesParser *parser = reader->parser;
    Product product = product_find(parser, name);
    if (product >= 0) return make(reader, (Test){TEST_HAS, .subject = product});
    int32_t tag = tag_find(&parser->rules, name);
    if (tag >= 0) return make(reader, (Test){TEST_OWNS, .left = make(reader, (Test){TEST_TAG, .subject = tag})});
    int found = keywords_find(KEYWORDS(STATES), name);
    if (found >= 0) return make(reader, (Test){STATES[found].kind, .subject = STATES[found].subject});
    Suggestion suggestion = {.word = name};
    reference_offer(parser, SECTION_UNIT, &suggestion);
    reference_offer(parser, SECTION_UPGRADE, &suggestion);
    reference_offer(parser, SECTION_FACTION, &suggestion);
    reference_refuse(parser, "unit or upgrade", &suggestion);
    return NULL;
}

static const Test *read_name(Reader *reader, Span name) {
    RulesParser *parser = reader->parser;
    int32_t index = tag_find(&parser->rules, name);
    if (index >= 0) return make(reader, (Test){TEST_TAG, .subject = index});
    if ((index = find_in(reader, SECTION_UNIT, name)) >= 0) return make(reader, (Test){TEST_TYPE, .subject = index});
    if ((index = find_in(reader, SECTION_MODIFIER, name)) >= 0)
        return make(reader, (Test){TEST_MODIFIER, .subject = index});
    if ((index = keywords_find(KEYWORDS(STATES), name)) >= 0)
        return make(reader, (Test){STATES[index].kind, .subject = STATES[index].subject});
    if ((index = keywords_find(KEYWORDS(UNIT_FLAG_WORDS), name)) >= 0)
        return make(reader, (Test){TEST_FLAG, .subject = 1 << index});
    if (product_find(parser, name) >= 0) return read_possession(reader, name);
    if (find_in(reader, SECTION_POOL, name) >= 0 || find_in(reader, SECTION_RESOURCE, name) >= 0 ||
        keywords_find(KEYWORDS(QUANTITIES), name) >= 0)
        return read_quantity(reader, name);
    if (skipped_may_contain(parser->skipped, name)) return NULL;
    Suggestion suggestion = {.word = name};
    for (int32_t tag = 0; tag < parser->rules.tag_count; tag++) suggestion_offer(&suggestion, parser->rules.tags[tag]);
    reference_offer(parser, SECTION_UNIT, &suggestion);
    reference_offer(parser, SECTION_MODIFIER, &suggestion);
    for (int i = 0; i < COUNT_OF(STATES); i++) suggestion_offer(&suggestion, STATES[i].word);
    for (int i = 0; i < UNIT_FLAG_COUNT; i++) suggestion_offer(&suggestion, UNIT_FLAG_WORDS[i]);
    reference_refuse(parser, is_of_types(reader) ? "tag or unit" : "tag, unit, modifier or state", &suggestion);
    return NULL;
}

static const Test *read_choice(Reader *reader, Span name) {
    int32_t index = reference_read(reader->parser, SECTION_OPTION, name);
    if (index < 0) return NULL;
    const Option *option = &reader->parser->definitions[SECTION_OPTION].definitions[index]->values.option;
    Suggestion suggestion = {.word = token_take(&reader->text)};
    int32_t choice = name_list_find(NAMES_OF(option->choices, option->choice_count), &suggestion);
    if (choice >= 0) return make(reader, (Test){TEST_HAS, .subject = FIRST_UPGRADE + option->first_upgrade + choice});
    if (option->choice_count) reference_refuse(reader->parser, "choice", &suggestion);
    return NULL;
}

/* NOLINTBEGIN(misc-no-recursion): Reader.depth bounds it */
static const Test *read_not(Reader *reader);
static const Test *read_list(Reader *reader);

static const Test *read_in_scope(Reader *reader, ConditionScope scope) {
    ConditionScope outer = reader->scope;
    reader->scope = scope;
    const Test *test = read_not(reader);
    reader->scope = outer;
    return test;
}

/* Whether the next token cannot go on a test, so that the word before it is a plain name. */
static bool is_at_end_of_test(const Reader *reader) {
    static const char *const ENDS[] = {"", ",", ")", ":", "and", "or"};
    return keywords_find(KEYWORDS(ENDS), token_peek(reader->text)) >= 0;
}

static const Test *read_test(Reader *reader, Span word) {
    Diag *diag = reader->parser->diag;
    if (reader->scope != SCOPE_COUNTED && comparison_of(token_peek(reader->text))) return read_quantity(reader, word);
    if (token_accept(&reader->text, "is")) return read_choice(reader, word);
    if (is_at_end_of_test(reader)) {
        /* Falls through to the plain name. */
    } else if (span_is(word, "has")) {
        return read_possession(reader, token_take(&reader->text));
    } else if (span_is(word, "count")) {
        const Test *kinds = read_in_scope(reader, SCOPE_COUNTED);
        return kinds ? read_comparison(reader, (Test){TEST_COUNT, .left = kinds}, word) : NULL;
    } else if (span_is(word, "on")) {
        int kind = terrain_kind_read(reader->parser, token_take(&reader->text));
        return kind < 0 ? NULL : make(reader, (Test){TEST_ON, .subject = kind});
    } else if (span_is(word, "near")) {
        Test near = {.kind = TEST_NEAR};
        if (reader->scope == SCOPE_NEIGHBOUR) return refuse(reader, word, "a test other than a `near` within a `near`");
        Quantity reach = {"the distance", FIXED_ONE, 0, RULES_MAX_RANGE};
        if (!decimal_read(token_take(&reader->text), reach, &near.value, diag)) return NULL;
        return (near.left = read_in_scope(reader, SCOPE_NEIGHBOUR)) ? make(reader, near) : NULL;
    }
    return reader->scope == SCOPE_PLAYER ? read_possession(reader, word) : read_name(reader, word);
}

static bool fits_scope(const Reader *reader, const Test *test, Span word) {
    const char *wanted = NULL;
    if (is_of_types(reader) && test->kind != TEST_TYPE && test->kind != TEST_TAG)
        wanted = "only tags and units' names can be tested here";
    if (reader->scope == SCOPE_PLAYER && (int)test->kind >= FIRST_PLACE_TEST)
        wanted = "`requires` asks only what the player has; an ability tests its unit in `when`";
    if (reader->scope == SCOPE_PLACE && (int)test->kind >= FIRST_UNIT_TEST)
        wanted = "a site has no unit; test those around it, as in `near 6 (own and pylon)`";
    return !wanted || test->kind == TEST_CONSTANT ||
           diag_error(reader->parser->diag, word.where, "%s does not belong: %s", span_quote(word).text, wanted);
}

static const Test *read_atom(Reader *reader) {
    Span word = token_take(&reader->text);
    if (span_is(word, "(")) {
        const Test *inner = read_list(reader);
        return !inner || token_accept(&reader->text, ")") ? inner : refuse(reader, token_peek(reader->text), "`)`");
    }
    bool whose = (span_is(word, "self") || span_is(word, "target")) && !is_at_end_of_test(reader);
    bool of_self = whose && span_is(word, "self");
    if (whose) word = token_take(&reader->text);
    if (!word.size || strchr("(),:<>=!", word.bytes[0])) {
        diag_error(reader->parser->diag, word.where, "a name or a test is missing before %s",
                   word.size ? span_quote(word).text : "the end of the line");
        return NULL;
    }
    Test *test = (Test *)read_test(reader, word);
    if (!test || !fits_scope(reader, test, word)) return NULL;
    test->of_self = whose ? of_self : (int)test->kind >= FIRST_PLAYER_TEST && (int)test->kind < FIRST_PLACE_TEST;
    return test;
}

static const Test *read_not(Reader *reader) {
    if (++reader->test_count > MAX_TESTS || reader->depth == MAX_DEPTH) {
        diag_error(reader->parser->diag, reader->text.where, "a condition may have %d tests, nested %d deep", MAX_TESTS,
                   MAX_DEPTH);
        return NULL;
    }
    reader->depth++;
    Reader ahead = *reader;
    const Test *test = NULL;
    if (token_accept(&ahead.text, "not") && !is_at_end_of_test(&ahead)) {
        *reader = ahead;
        test = read_not(reader);
        if (test) test = make(reader, (Test){TEST_NOT, .left = test});
    } else {
        test = read_atom(reader);
    }
    reader->depth--;
    return test;
}

static const Test *join(Reader *reader, TestKind kind, const Test *left, const Test *right) {
    return right ? make(reader, (Test){kind, .left = left, .right = right}) : NULL;
}

static const Test *read_and(Reader *reader) {
    const Test *test = read_not(reader);
    while (test && token_accept(&reader->text, "and")) test = join(reader, TEST_AND, test, read_not(reader));
    return test;
}

static const Test *read_or(Reader *reader) {
    const Test *test = read_and(reader);
    while (test && token_accept(&reader->text, "or")) test = join(reader, TEST_OR, test, read_and(reader));
    return test;
}

/* A list of prerequisites asks for all of them, and any other list for one. A comma may end it. */
static const Test *read_list(Reader *reader) {
    const Test *test = read_or(reader);
    while (test && token_accept(&reader->text, ",") && reader->text.size)
        test = join(reader, reader->scope == SCOPE_PLAYER ? TEST_AND : TEST_OR, test, read_or(reader));
    return test;
}

/* Lists the units and upgrades that must all be there, whatever else the condition asks. */
static void list_prerequisites(const Test *test, Product *items, int32_t *count) {
    if (test->kind == TEST_HAS && !products_include((Products){items, *count}, test->subject))
        items[(*count)++] = test->subject;
    if (test->kind != TEST_AND) return;
    list_prerequisites(test->left, items, count);
    list_prerequisites(test->right, items, count);
}
/* NOLINTEND(misc-no-recursion) */

Condition *condition_make(RulesParser *parser, Test root, const char *text, Where where) {
    Test *test = ARENA_NEW(parser->arena, Test);
    *test = root;
    Condition *condition = ARENA_NEW(parser->arena, Condition);
    *condition = (Condition){test, text, where_kept(parser, where), .next = parser->conditions};
    return parser->conditions = condition;
}

const Condition *condition_read(RulesParser *parser, Span *text, ConditionScope scope) {
    Reader reader = {parser, *text, .scope = scope};
    const Test *root = read_list(&reader);
    if (!root) return NULL;
    if (reader.text.size && !span_is(token_peek(reader.text), ":")) {
        diag_error(parser->diag, reader.text.where,
                   "expected `and` or `or`, but found %s; a name has no spaces, and a list needs commas",
                   span_quote(token_peek(reader.text)).text);
        return NULL;
    }
    Span whole = span_slice(*text, 0, text->size - reader.text.size);
    Condition *condition =
        condition_make(parser, *root, arena_format(parser->arena, "%.*s", whole.size, whole.bytes), whole.where);
    condition->by_type = scope == SCOPE_TYPE;
    *text = reader.text;
    return condition;
}

static bool read_whole(RulesParser *parser, const RuleField *field, Span text, ConditionScope scope,
                       const Condition **condition) {
    *condition = NULL;
    if (!text.size) return diag_error(parser->diag, text.where, "%s is missing; write `none` for nothing", field->key);
    if (span_is(text, scope == SCOPE_PLAYER ? "none" : "all")) return true;
    if (span_is(text, "none")) {
        *condition = condition_make(parser, (Test){.kind = TEST_CONSTANT}, "none", text.where);
        return true;
    }
    return (*condition = condition_read(parser, &text, scope)) && span_expect_end(text, parser->diag);
}

static ConditionScope scope_of(const RuleField *field) {
    const Syntax *syntax = field->syntax;
    return syntax == &SYNTAX_TYPES      ? SCOPE_TYPE
           : syntax == &SYNTAX_SITE     ? SCOPE_PLACE
           : syntax == &SYNTAX_REQUIRES ? SCOPE_PLAYER
                                        : SCOPE_UNIT;
}

static bool parse_condition(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_whole(parser, field, text, scope_of(field), value);
}

/* A `+=` line does what a comma would. */
static bool add_condition(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Condition **old = value;
    const Condition *more;
    if (!parse_condition(parser, field, text, &more)) return false;
    bool needs_all = scope_of(field) == SCOPE_PLAYER;
    if (!*old || !more) {
        *old = !needs_all ? NULL : more ? more : *old;
        return true;
    }
    Test both = {needs_all ? TEST_AND : TEST_OR, .left = (*old)->root, .right = more->root};
    Condition *joined =
        condition_make(parser, both, arena_format(parser->arena, "%s, %s", (*old)->text, more->text), text.where);
    joined->by_type = more->by_type;
    *old = joined;
    return true;
}

static uint64_t hash_condition(uint64_t hash, const void *value) {
    const Condition *condition = *(const Condition *const *)value;
    return test_hash(hash, condition ? condition->root : NULL);
}

/* `none` turns these off, where for the others it is a condition that never holds. */
static bool parse_optional(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(const Condition **)value = NULL;
    if (span_is(text, "none")) return true;
    if (!text.size) return parse_condition(parser, field, text, value);
    return (*(const Condition **)value = condition_read(parser, &text, SCOPE_UNIT)) &&
           span_expect_end(text, parser->diag);
}

void price_list_prerequisites(RulesParser *parser, Price *price) {
    Product found[FIRST_UPGRADE + RULES_MAX_UPGRADES];
    int32_t count = 0;
    if (price->condition) list_prerequisites(price->condition->root, found, &count);
    Product *items = ARENA_ARRAY(parser->arena, Product, count);
    for (int32_t i = 0; i < count; i++) items[i] = found[i];
    price->prerequisites = (Products){items, count};
}

#define CONDITION .parse = parse_condition, .hash = hash_condition, .add = add_condition
const Syntax SYNTAX_CONDITION = {"a condition", CONDITION};
const Syntax SYNTAX_TYPES = {"a condition on tags and units", CONDITION};
const Syntax SYNTAX_SITE = {"a condition on a place", CONDITION};
const Syntax SYNTAX_REQUIRES = {"a condition on the player", CONDITION};
const Syntax SYNTAX_OPTIONAL_CONDITION = {"a condition, or `none`", .parse = parse_optional, .hash = hash_condition};
