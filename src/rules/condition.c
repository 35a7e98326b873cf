/* Evaluates conditions, and works out from the unit types alone where each can hold. */
#include "rules/syntaxes.h"

/* NOLINTBEGIN(misc-no-recursion): a condition has a bounded number of tests */
bool test_holds(const Test *test, TestOracle *oracle, const void *context) {
    switch (test->kind) {
    case TEST_CONSTANT: return test->subject;
    case TEST_AND: return test_holds(test->left, oracle, context) && test_holds(test->right, oracle, context);
    case TEST_OR: return test_holds(test->left, oracle, context) || test_holds(test->right, oracle, context);
    case TEST_NOT: return !test_holds(test->left, oracle, context);
    default: return oracle(context, test);
    }
}

/* Ordered so that `and` is the least of two, and `or` the greatest. */
typedef enum Truth { NEVER, SOMETIMES, ALWAYS } Truth;

/* `granted` holds the tags that a unit may gain from modifiers. */
static Truth truth_for(const Test *test, const UnitType *type, const Tags *granted) {
    switch (test->kind) {
    case TEST_CONSTANT: return test->subject ? ALWAYS : NEVER;
    case TEST_AND:
        return (Truth)int_min((int32_t)truth_for(test->left, type, granted),
                              (int32_t)truth_for(test->right, type, granted));
    case TEST_OR:
        return (Truth)int_max((int32_t)truth_for(test->left, type, granted),
                              (int32_t)truth_for(test->right, type, granted));
    case TEST_NOT: return (Truth)(ALWAYS - truth_for(test->left, type, granted));
    case TEST_TYPE: return test->of_self ? SOMETIMES : test->subject == type->index ? ALWAYS : NEVER;
    case TEST_TAG:
        if (test->of_self) return SOMETIMES;
        return tags_have(&type->tags, test->subject) ? ALWAYS : tags_have(granted, test->subject) ? SOMETIMES : NEVER;
    default: return SOMETIMES;
    }
}

static uint32_t *types_where(RulesParser *parser, const Test *test, const Tags *granted, Truth least) {
    const Rules *rules = &parser->rules;
    uint32_t *bits = ARENA_ARRAY(parser->arena, uint32_t, RULES_MAX_TYPES / 32 + 1);
    for (int32_t type = 0; type < rules->type_count; type++)
        if (truth_for(test, &rules->types[type], granted) >= least) bits_put(bits, type);
    return bits;
}

/* Returns whether the test has an `and`. */
static bool finish_test(RulesParser *parser, const Test *test) {
    if (!test) return false;
    if (test->kind == TEST_OWNS || test->kind == TEST_COUNT)
        ((Test *)test)->types = types_where(parser, test->left, &(Tags){0}, ALWAYS);
    bool left = finish_test(parser, test->left);
    return finish_test(parser, test->right) || left || test->kind == TEST_AND;
}

uint64_t test_hash(uint64_t hash, const Test *test) {
    if (!test) return hash_number(hash, -1);
    const int32_t numbers[] = {(int32_t)test->kind, test->of_self, test->subject,
                               test->compare,       test->value,   test->in_percent};
    for (int i = 0; i < COUNT_OF(numbers); i++) hash = hash_number(hash, numbers[i]);
    return test_hash(test_hash(hash, test->left), test->right);
}
/* NOLINTEND(misc-no-recursion) */

/* A plain list such as `air` may name what the game has none of, so only a contradiction is an error. */
void conditions_finish(RulesParser *parser) {
    const Rules *rules = &parser->rules;
    Tags granted = {0};
    for (int32_t i = 0; i < rules->modifier_count; i++) tags_add(&granted, &rules->modifiers[i].tags);
    for (Condition *condition = parser->conditions; condition; condition = condition->next) {
        const Tags *may_gain = condition->by_type ? &(Tags){0} : &granted;
        condition->may = types_where(parser, condition->root, may_gain, SOMETIMES);
        condition->must = types_where(parser, condition->root, may_gain, ALWAYS);
        uint32_t fits = 0;
        condition->by_type = true;
        for (int32_t word = 0; word <= rules->type_count / 32; word++) {
            fits |= condition->may[word];
            condition->by_type &= condition->may[word] == condition->must[word];
        }
        if (finish_test(parser, condition->root) && !fits && rules->type_count)
            diag_error(parser->diag, condition->where, "%s can never hold, since no unit is all of that at once",
                       span_quote(span_of(condition->text)).text);
    }
}
