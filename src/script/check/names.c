#include "script/check/syntax.h"

#include "script/api/api.h"
#include "script/check/tokens.h"
#include "script/source.h"

/* A letter for each argument: t a type, p a type or an upgrade, r a region, o a resource, a an ability, m a modifier,
 * l a pool, u an upgrade, n an option, c a stat, e an event, f a filter, v a filter of events, w a wave's army, and .
 * anything else. */
static const char *const SIGNATURES[][2] = {
    {"game.stock", "o"},         {"game.has", "p"},
    {"game.can_make", "p"},      {"game.rules", "p"},
    {"units.find", "f"},         {"units.count", "f"},
    {"units.nearest", "rf"},     {"units.is_ready", ".a"},
    {"order.move", ".r"},        {"order.attack_move", ".r"},
    {"order.patrol", ".r"},      {"order.build", ".tr"},
    {"order.make", ".p"},        {"order.rally", ".r"},
    {"order.cast", ".ar"},       {"map.region", "r"},
    {"map.can_build", "tr"},     {"map.find_site", "tr"},
    {"map.steps", "rr"},         {"place.distance", "rr"},
    {"place.offset", "r"},       {"place.toward", "rr"},
    {"trigger.enter", "rf"},     {"mission.spawn", ".tr"},
    {"mission.wave", ".wrr"},    {"mission.apply_modifier", ".m"},
    {"mission.add_stock", ".o"}, {"mission.set_stock", ".o"},
    {"mission.block", "r"},      {"mission.unblock", "r"},
    {"mission.mark", ".r"},      {"mission.look_at", "r"},
    {"trigger.event", "ev"},     {"game.price", "p"},
    {"game.option", "n"},        {"units.is_on", ".a"},
    {"units.pool", ".l"},        {"units.stacks", ".m"},
    {"units.stat", ".c"},        {"order.autocast", ".a"},
    {"order.unload", ".r"},      {"mission.set_pool", ".l"},
    {"mission.add_pool", ".l"},  {"mission.set_stacks", ".m"},
    {"mission.research", ".u"},  {"mission.run", "a"},
};

static const char *const FILTER_KEYS[][2] = {{"type", "t"},     {"tag", "g"},      {"region", "r"}, {"near", "r"},
                                             {"side", "s"},     {"player", "."},   {"within", "."}, {"idle", "."},
                                             {"finished", "."}, {"in_sight", "."}, {"inside", "."}, {"among", "."}};

static const char *const EVENT_FILTER_KEYS[][2] = {{"type", "t"},   {"tag", "g"},  {"side", "s"},
                                                   {"player", "."}, {"name", "."}, {"other", "."}};

typedef struct NameChecker {
    const TextFile *source;
    const Rules *rules;
    const Level *level;
    Tokens tokens;
    Diag *diag;
} NameChecker;

static Span span_at(const NameChecker *checker, int32_t index) {
    const Token *token = &checker->tokens.items[index];
    return (Span){checker->source->text + token->offset, (int)token->size, NOWHERE};
}

static bool is_any(const NameChecker *checker, int32_t index, const char *marks) {
    Span span = span_at(checker, index);
    return span.size == 1 && strchr(marks, span.bytes[0]);
}

static bool is_plain_string(const NameChecker *checker, int32_t index) {
    Span span = span_at(checker, index);
    return span.size >= 2 && strchr("'\"", span.bytes[0]) && !memchr(span.bytes, '\\', (size_t)span.size);
}

/* The comma or the closing bracket that ends the expression at `index`. */
static int32_t end_of(const NameChecker *checker, int32_t index) {
    for (int depth = 0; index < checker->tokens.count && (depth || !is_any(checker, index, ",;)}]")); index++)
        depth += is_any(checker, index, "({[") - is_any(checker, index, ")}]");
    return index;
}

static void check_name(const NameChecker *checker, int32_t index, char kind) {
    static const char SIDES[][NAME_SIZE] = {"mine", "friends", "enemies", "neutral"};
    const Rules *rules = checker->rules;
    const Level *level = checker->level;
    const struct {
        char kind;
        const char *what;
        NameList names;
    } KINDS[] = {
        {'t', "unit type", NAMES_OF(rules->types, rules->type_count)},
        {'p', "unit type or upgrade", NAMES_OF(rules->types, rules->type_count)},
        {'p', "unit type or upgrade", NAMES_OF(rules->upgrades, rules->upgrade_count)},
        {'o', "resource", NAMES_OF(rules->resources, rules->resource_count)},
        {'a', "ability", NAMES_OF(rules->abilities, rules->ability_count)},
        {'m', "modifier", NAMES_OF(rules->modifiers, rules->modifier_count)},
        {'l', "pool", NAMES_OF(rules->pools, rules->pool_count)},
        {'u', "upgrade", NAMES_OF(rules->upgrades, rules->first_faction)},
        {'n', "option", NAMES_OF(rules->options, rules->option_count)},
        {'c', "stat", script_stats()},
        {'g', "tag", NAMES_OF(rules->tags, rules->tag_count)},
        {'e', "event", script_events()},
        {'s', "side", NAMES_OF(SIDES, COUNT_OF(SIDES))},
        {level ? 'r' : 0, "region", level ? NAMES_OF(level->regions, level->region_count) : (NameList){0}},
    };
    Suggestion suggestion = {.word = span_at(checker, index)};
    if (is_plain_string(checker, index)) suggestion.word = span_slice(suggestion.word, 1, suggestion.word.size - 1);
    const char *what = NULL;
    for (int row = 0; row < COUNT_OF(KINDS); row++) {
        if (KINDS[row].kind != kind) continue;
        what = KINDS[row].what;
        if (name_list_find(KINDS[row].names, &suggestion) >= 0) return;
    }
    if (what)
        diag_error(checker->diag, source_place(checker->source, checker->tokens.items[index].offset),
                   "there is no %s called %s%s", what, span_quote(suggestion.word).text,
                   suggestion_phrase(&suggestion).text);
}

static void check_filter_key(const NameChecker *checker, int32_t key, bool of_events) {
    const char *const(*keys)[2] = of_events ? EVENT_FILTER_KEYS : FILTER_KEYS;
    Span word = span_at(checker, key);
    word.where = source_place(checker->source, checker->tokens.items[key].offset);
    int row = keywords_read(of_events ? KEYWORDS(EVENT_FILTER_KEYS) : KEYWORDS(FILTER_KEYS), word, "a filter's key",
                            checker->diag);
    int32_t value = key + 2;
    bool listed = row >= 0 && keys[row][1][0] == 't' && is_any(checker, value, "{");
    for (value += listed; row >= 0 && is_plain_string(checker, value) && end_of(checker, value) == value + 1;
         value += 2) {
        check_name(checker, value, keys[row][1][0]);
        if (!listed || !is_any(checker, value + 1, ",")) break;
    }
}

static void check_argument(const NameChecker *checker, int32_t first, int32_t end, char kind) {
    if (is_plain_string(checker, first) && end == first + 1) check_name(checker, first, kind);
    if (!strchr("fvw", kind) || !is_any(checker, first, "{")) return;
    for (int32_t field = first; field < checker->tokens.count && is_any(checker, field, "{,;");
         field = end_of(checker, field + 1)) {
        bool named = checker->tokens.items[field + 1].kind == TOKEN_NAME && is_any(checker, field + 2, "=");
        if (named && kind != 'w') check_filter_key(checker, field + 1, kind == 'v');
        if (named && kind == 'w') check_name(checker, field + 1, 't');
        if (kind == 'w' && is_any(checker, field + 1, "[") && is_plain_string(checker, field + 2) &&
            is_any(checker, field + 3, "]"))
            check_name(checker, field + 2, 't');
    }
}

static void check_call(const NameChecker *checker, int32_t index) {
    Span call = span_at(checker, index);
    Span last = span_at(checker, index + 2);
    call.size = (int)(last.bytes - call.bytes) + last.size;
    int row = keywords_find(KEYWORDS(SIGNATURES), call);
    if (row < 0) return;
    const char *kinds = SIGNATURES[row][1];
    int32_t at = index + 3;
    if (!is_any(checker, at, "(")) check_argument(checker, at, at + 1, kinds[0]);
    for (; *kinds && at < checker->tokens.count && is_any(checker, at, kinds == SIGNATURES[row][1] ? "(" : ",");
         at = end_of(checker, at + 1))
        check_argument(checker, at + 1, end_of(checker, at + 1), *kinds++);
}

bool script_check_names(const TextFile *source, const Rules *rules, const Level *level, Diag *diag) {
    int errors_before = diag->count;
    SCOPED Arena arena = {0};
    TextFile text = text_file_copy(&arena, source);
    text.file = source->file;
    NameChecker checker = {&text, rules, level, tokens_read(&arena, &text), diag};
    for (int32_t i = 0; i + 3 < checker.tokens.count && !diag_is_full(diag); i++)
        if (is_any(&checker, i + 1, ".") && !is_any(&checker, i - 1, ".:")) check_call(&checker, i);
    return diag->count == errors_before;
}
