/* Parses changes to stats, as in `+2, +10%`, and a weapon's tables of damage and of preferred targets. */
#include "rules/syntaxes.h"
#include "rules/tokens.h"

/* Reads one number or percentage into its half of `change`. */
static bool read_part(RulesParser *parser, const RuleField *field, Span *text, Change *change) {
    Span number = token_take(text);
    if (token_take_percent(&number, text))
        return decimal_read(number, (Quantity){field->key, 1, -100, RULES_MAX_PERCENT}, &change->percent, parser->diag);
    if (!field->high)
        return diag_error(parser->diag, number.where, "%s must be a change in percent, such as `+20%%`, but is %s",
                          field->key, span_quote(number).text);
    if (!field_read_number(field, number, &change->add, parser->diag)) return false;
    /* A bare 2 could as well mean twice as much, or a new value. */
    return !field->syntax->needs_sign || !change->add || strchr("+-", number.bytes[0]) ||
           diag_error(parser->diag, number.where, "%s must be a change, such as `+2` or `+20%%`, but is %s", field->key,
                      span_quote(number).text);
}

static bool parse_change(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Change *change = value;
    *change = (Change){0};
    if (!read_part(parser, field, &text, change)) return false;
    /* Only a percentage may follow, so that a decimal comma is not taken for a list. */
    if (!change->percent && text.size && text.bytes[text.size - 1] == '%' && token_accept(&text, ",") &&
        strchr("+-", text.bytes[0]) && !read_part(parser, field, &text, change))
        return false;
    return span_expect_end(text, parser->diag);
}

static uint64_t hash_change(uint64_t hash, const void *value) {
    const Change *change = value;
    return hash_number(hash_number(hash, change->add), change->percent);
}

const Syntax SYNTAX_CHANGE = {"a change", .parse = parse_change, .hash = hash_change, .needs_sign = true};
const Syntax SYNTAX_ADDITION = {"a change", .parse = parse_change, .hash = hash_change};

static int32_t read_pool(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_POOL, name);
}

static int32_t read_resource(RulesParser *parser, Span name) {
    return reference_read(parser, SECTION_RESOURCE, name);
}

/* A change with no name is for the whole family. */
static bool parse_family(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Syntax *syntax = field->syntax;
    Change *changes = memset(value, 0, (size_t)syntax->family_size * sizeof(Change));
    if (span_is(text, "none")) return true;
    do {
        Change change = {0};
        if (!read_part(parser, field, &text, &change)) return false;
        bool is_named = text.size && !span_is(token_peek(text), ",");
        int32_t first = is_named ? syntax->read_member(parser, token_take(&text)) : 0;
        if (first < 0) return false;
        for (int32_t i = first; i < (is_named ? first + 1 : syntax->family_size); i++)
            changes[i] = change_add(changes[i], change, 1);
    } while (token_accept(&text, ",") && text.size);
    return span_expect_end(text, parser->diag);
}

static uint64_t hash_changes(uint64_t hash, const Change *changes, int count) {
    for (int i = 0; i < count; i++) hash = hash_change(hash, &changes[i]);
    return hash;
}

static uint64_t hash_by_resource(uint64_t hash, const void *value) {
    _Static_assert(RULES_MAX_RESOURCES == RULES_MAX_POOLS, "this serves pools too");
    return hash_changes(hash, value, RULES_MAX_RESOURCES);
}

static uint64_t hash_resists(uint64_t hash, const void *value) {
    return hash_changes(hash, value, RULES_MAX_DAMAGE_TYPES);
}

const Syntax SYNTAX_RESOURCE_CHANGES = {"changes by resource",        .parse = parse_family,
                                        .hash = hash_by_resource,     .needs_sign = true,
                                        .read_member = read_resource, .family_size = RULES_MAX_RESOURCES};
const Syntax SYNTAX_POOL_CHANGES = {"changes by pool",  .parse = parse_family,    .hash = hash_by_resource,
                                    .needs_sign = true, .read_member = read_pool, .family_size = RULES_MAX_POOLS};
const Syntax SYNTAX_RESISTS = {"changes by damage type", .parse = parse_family, .hash = hash_resists,
                               .read_member = damage_type_read, .family_size = RULES_MAX_DAMAGE_TYPES};

/* The old rows are left alone, since children may share them. */
static bool add_row(RulesParser *parser, const RuleField *field, Span text, void *value) {
    TargetTable *table = value;
    if (span_is(text, "none")) return true;
    if (table->count == RULES_MAX_TARGET_ROWS)
        return diag_error(parser->diag, text.where, "%s may have at most %d lines", field->key, table->count);
    TargetRow row = {.condition = condition_read(parser, &text, SCOPE_UNIT)};
    if (!row.condition) return false;
    if (field->syntax == &SYNTAX_PREFERENCES) {
        if (!span_expect_end(text, parser->diag)) return false;
    } else if (!token_accept(&text, ":")) {
        return diag_error(parser->diag, text.where, "expected a colon and a change, as in `building: +50%%`");
    } else if (!parse_change(parser, field, text, &row.damage)) {
        return false;
    }
    target_table_add(parser->arena, table, row);
    return true;
}

void target_table_add(Arena *arena, TargetTable *table, TargetRow row) {
    TargetRow *rows = ARENA_ARRAY(arena, TargetRow, table->count + 1);
    for (int32_t i = 0; i < table->count; i++) rows[i] = table->rows[i];
    rows[table->count] = row;
    *table = (TargetTable){rows, table->count + 1};
}

static bool parse_rows(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(TargetTable *)value = (TargetTable){0};
    return add_row(parser, field, text, value);
}

static uint64_t hash_rows(uint64_t hash, const void *value) {
    const TargetTable *table = value;
    for (int32_t i = 0; i < table->count; i++)
        hash = hash_change(test_hash(hash, table->rows[i].condition->root), &table->rows[i].damage);
    return hash_number(hash, -1);
}

#define ROWS .parse = parse_rows, .hash = hash_rows, .add = add_row, .repeats = true
const Syntax SYNTAX_DAMAGE_TABLE = {"a condition, a colon and a change", ROWS, .needs_sign = true};
const Syntax SYNTAX_PREFERENCES = {"a condition", ROWS};
