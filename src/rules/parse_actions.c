/* Parses lists of actions, by the patterns in the table of actions. */
#include "rules/syntaxes.h"
#include "rules/tokens.h"

static bool read_amount(RulesParser *parser, Span *text, Action *action) {
    Amount *amount = &action->amount;
    Span number = token_take(text);
    if (!token_take_percent(&number, text))
        return decimal_read(number, (Quantity){"the amount", FIXED_ONE, 0, RULES_MAX_HEALTH * FIXED_ONE},
                            &amount->value, parser->diag);
    if (!decimal_read(number, (Quantity){"the percentage", FIXED_ONE, 0, RULES_MAX_PERCENT * FIXED_ONE}, &amount->value,
                      parser->diag))
        return false;
    if (!token_accept(text, "of"))
        return diag_error(parser->diag, text->where,
                          "a percentage must say of what, as in `50%% of damage` or `10%% of max health`");
    amount->of_self = token_accept(text, "self");
    if (!amount->of_self) token_accept(text, "target");
    amount->of_max = token_accept(text, "max");
    Suggestion name = {.word = token_take(text)};
    amount->pool = definitions_find(&parser->definitions[SECTION_POOL], name.word);
    amount->source = amount->pool >= 0              ? AMOUNT_OF_POOL
                     : span_is(name.word, "health") ? AMOUNT_OF_HEALTH
                     : span_is(name.word, "damage") ? AMOUNT_OF_DAMAGE
                                                    : AMOUNT_PLAIN;
    if (amount->source != AMOUNT_PLAIN) return true;
    suggestion_offer(&name, "damage");
    suggestion_offer(&name, "health");
    reference_offer(parser, SECTION_POOL, &name);
    return reference_refuse(parser, "pool", &name) >= 0;
}

static bool read_store(RulesParser *parser, Span *text, Action *action) {
    action->subject = store_read(parser, token_take(text));
    action->of_pool = action->subject >= RULES_MAX_RESOURCES;
    if (action->of_pool) action->subject -= RULES_MAX_RESOURCES;
    return action->subject >= 0;
}

static bool read_damage_type(RulesParser *parser, Span *text, Action *action) {
    return (action->subject = damage_type_read(parser, token_take(text))) >= 0;
}

static bool read_count(RulesParser *parser, Span *text, Action *action) {
    return decimal_read(token_take(text), (Quantity){"the count", 1, 1, RULES_MAX_ACTION_COUNT}, &action->count,
                        parser->diag);
}

static bool read_tiles(RulesParser *parser, Span *text, Action *action) {
    return decimal_read(token_take(text), (Quantity){"the distance", FIXED_ONE, 0, RULES_MAX_RANGE}, &action->distance,
                        parser->diag);
}

static bool read_seconds(RulesParser *parser, Span *text, Action *action) {
    return decimal_read(token_take(text), (Quantity){"the time", TICKS_PER_SECOND, 1, RULES_MAX_RELOAD_TICKS},
                        &action->ticks, parser->diag);
}

static bool read_percent(RulesParser *parser, Span *text, Action *action) {
    Span number = token_take(text);
    if (!token_take_percent(&number, text))
        return diag_error(parser->diag, number.where, "a chance must be in percent, such as `25%%`, but is %s",
                          span_quote(number).text);
    return decimal_read(number, (Quantity){"the chance", 1, 1, 100}, &action->count, parser->diag);
}

static bool read_order(RulesParser *parser, Span *text, Action *action) {
    static const char *const WORDS[] = {[BIDDING_STOP] = "stop",     [BIDDING_HOLD] = "hold",
                                        [BIDDING_MOVE] = "move",     [BIDDING_ATTACK_MOVE] = "attack-move",
                                        [BIDDING_ATTACK] = "attack", [BIDDING_FLEE] = "flee"};
    return (action->subject = keywords_read(KEYWORDS(WORDS), token_take(text), "an order", parser->diag)) >= 0;
}

static bool read_message(RulesParser *parser, Span *text, Action *action) {
    char *name = ARENA_ARRAY(parser->arena, char, NAME_SIZE);
    action->message = name;
    return span_read_name(token_take(text), "the event's name", name, parser->diag);
}

static bool read_filter(RulesParser *parser, Span *text, Action *action) {
    return (action->condition = condition_read(parser, text, SCOPE_UNIT));
}

/* What the capitals in a pattern stand for: a value with a reader, or the name of a section. */
static const struct {
    const char *word;
    bool (*read)(RulesParser *parser, Span *text, Action *action);
    SectionKind section;
} VALUES[] = {{"AMOUNT", .read = read_amount},
              {"STORE", .read = read_store},
              {"DAMAGE-TYPE", .read = read_damage_type},
              {"COUNT", .read = read_count},
              {"TILES", .read = read_tiles},
              {"SECONDS", .read = read_seconds},
              {"PERCENT", .read = read_percent},
              {"ORDER", .read = read_order},
              {"NAME", .read = read_message},
              {"CONDITION", .read = read_filter},
              {"MODIFIER", .section = SECTION_MODIFIER},
              {"UNIT", .section = SECTION_UNIT},
              {"WEAPON", .section = SECTION_WEAPON},
              {"UPGRADE", .section = SECTION_UPGRADE},
              {"ABILITY", .section = SECTION_ABILITY}};

static bool refuse_form(RulesParser *parser, Span found, const ActionSchema *schema) {
    return diag_error(parser->diag, found.where, "expected `%s%s%s`, but found %s", schema->word,
                      *schema->pattern && *schema->pattern != ':' ? " " : "", schema->pattern, span_quote(found).text);
}

static bool ends_an_action(Span token) {
    return !token.size || span_is(token, ",") || span_is(token, ":");
}

static bool read_arguments(RulesParser *parser, Span *text, Action *action) {
    const ActionSchema *schema = &ACTIONS[action->kind];
    for (Span pattern = span_of(schema->pattern); pattern.size;) {
        Span part = span_take_word(&pattern);
        bool optional = part.bytes[0] == '[';
        if (optional) part = span_slice(part, 1, part.size - 1);
        Span next = token_peek(*text);
        int value = part.bytes[0] >= 'A' && part.bytes[0] <= 'Z' ? keywords_find(KEYWORDS(VALUES), part) : -1;
        if (value < 0) {
            char word[NAME_SIZE] = {0};
            memcpy(word, part.bytes, (size_t)part.size);
            if (!token_accept(text, word) && !optional) return refuse_form(parser, next, schema);
        } else if (ends_an_action(next) || (optional && VALUES[value].read == read_count && !token_is_number(next))) {
            if (!optional) return refuse_form(parser, next, schema);
        } else if (VALUES[value].read
                       ? !VALUES[value].read(parser, text, action)
                       : (action->subject = reference_read(parser, VALUES[value].section, token_take(text))) < 0) {
            return false;
        }
    }
    return true;
}

Action *action_make(RulesParser *parser, Action action) {
    Action *made = ARENA_NEW(parser->arena, Action);
    *made = action;
    made->number = -1;
    return made;
}

/* NOLINTBEGIN(misc-no-recursion): `depth` bounds it */
/* A scope takes the rest of its line. */
static const Action *read_line(RulesParser *parser, Span text, int depth) {
    const Action *first = NULL;
    const Action **link = &first;
    for (int count = 0; count < RULES_MAX_ACTIONS_IN_A_LIST && depth <= RULES_MAX_SCOPES; count++) {
        Span word = token_take(&text);
        int kind = keywords_read(KEYWORDS(ACTIONS), word, "an action", parser->diag);
        if (kind < 0) return NULL;
        Action *action = action_make(parser, (Action){(ActionKind)kind, .subject = NO_SUBJECT, .count = 1,
                                                      .where = where_kept(parser, word.where)});
        *link = action;
        link = &action->next;
        if (!read_arguments(parser, &text, action)) return NULL;
        if (kind >= ACTION_SELF) return (action->inner = read_line(parser, text, depth + 1)) ? first : NULL;
        if (text.size && !token_accept(&text, ",")) {
            refuse_form(parser, token_peek(text), &ACTIONS[kind]);
            return NULL;
        }
        if (!text.size) return first;
    }
    diag_error(parser->diag, text.where, "a line may have %d actions, in scopes %d deep", RULES_MAX_ACTIONS_IN_A_LIST,
               RULES_MAX_SCOPES);
    return NULL;
}

uint64_t actions_hash(uint64_t hash, const Action *list) {
    for (const Action *action = list; action; action = action->next) {
        const Amount *amount = &action->amount;
        const int32_t numbers[] = {(int32_t)action->kind, (int32_t)amount->source, amount->value,   amount->pool,
                                   amount->of_self,       amount->of_max,          action->subject, action->of_pool,
                                   action->count,         action->distance,        action->ticks};
        for (int i = 0; i < COUNT_OF(numbers); i++) hash = hash_number(hash, numbers[i]);
        hash = hash_name(hash, action->message ? action->message : "");
        hash = actions_hash(test_hash(hash, action->condition ? action->condition->root : NULL), action->inner);
    }
    return hash_number(hash, -1);
}

const Action *actions_join(RulesParser *parser, const Action *first, const Action *second) {
    const Action *joined = NULL;
    const Action **link = &joined;
    for (; first; first = first->next) {
        Action *copy = action_make(parser, *first);
        copy->inner = actions_join(parser, first->inner, NULL);
        *link = copy;
        link = &copy->next;
    }
    *link = second;
    return joined;
}
/* NOLINTEND(misc-no-recursion) */

static bool parse_actions(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(const Action **)value = NULL;
    if (!text.size) return diag_error(parser->diag, text.where, "%s is missing; write `none` for nothing", field->key);
    return span_is(text, "none") || (*(const Action **)value = read_line(parser, text, 0));
}

static bool add_actions(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Action **list = value;
    const Action *more;
    if (!parse_actions(parser, field, text, &more)) return false;
    int count = 0;
    for (const Action *action = *list; action; action = action->next) count++;
    if (count >= RULES_MAX_ACTIONS_IN_A_LIST)
        return diag_error(parser->diag, text.where, "%s may have at most %d actions", field->key, count);
    *list = actions_join(parser, *list, more);
    return true;
}

static uint64_t hash_actions(uint64_t hash, const void *value) {
    return actions_hash(hash, *(const Action *const *)value);
}

const Syntax SYNTAX_ACTIONS = {"actions", .parse = parse_actions, .hash = hash_actions, .add = add_actions,
                               .repeats = true};
