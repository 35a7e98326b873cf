#include "rules/effect_values.h"

#include "rules/values.h"

static bool parse_shape(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char *const WORDS[SHAPE_COUNT] = {
        [SHAPE_NONE] = "none",     [SHAPE_GLOW] = "glow",    [SHAPE_PUFF] = "puff", [SHAPE_STAR] = "star",
        [SHAPE_STREAK] = "streak", [SHAPE_FLAME] = "flame",  [SHAPE_BEAM] = "beam", [SHAPE_RING] = "ring",
        [SHAPE_STAIN] = "stain",   [SHAPE_VOXELS] = "voxels"};
    int choice = keywords_read(KEYWORDS(WORDS), text, field->syntax->name, parser->diag);
    if (choice >= 0) *(EffectShape *)value = (EffectShape)choice;
    return choice >= 0;
}

/* Without the sign, 1 could as well mean all of it. */
static bool parse_share(RulesParser *parser, const RuleField *field, Span text, void *value) {
    if (text.size && text.bytes[text.size - 1] == '%')
        return field_read_number(field, span_slice(text, 0, text.size - 1), value, parser->diag);
    return diag_error(parser->diag, text.where, "%s must be in percent, such as `50%%`, but is %s", field->key,
                      span_quote(text).text);
}

static bool parse_own_colour(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(int32_t *)value = OWN_COLOUR;
    return span_is(text, "own") || SYNTAX_COLOUR.parse(parser, field, text, value);
}

/* Takes all up to the word `to`, and that word, off `text`. False if there is no such word, and all was taken. */
static bool take_stop(Span *text, Span *stop) {
    *stop = *text;
    while (text->size) {
        Span word = span_take_word(text);
        if (!span_is(word, "to")) continue;
        *stop = span_slice(*stop, 0, (int)(word.bytes - stop->bytes));
        return true;
    }
    return false;
}

/* A word parts the stops, since a comma could be a decimal one. */
static bool read_curve(RulesParser *parser, const RuleField *field, Span text, Curve *curve, const Syntax *each) {
    *curve = (Curve){0};
    for (bool more = true; more; curve->count++) {
        Span stop;
        more = take_stop(&text, &stop);
        if (curve->count == EFFECT_MAX_STOPS)
            return diag_error(parser->diag, stop.where, "%s may pass through at most %d values", field->key,
                              EFFECT_MAX_STOPS);
        Span rest = stop;
        span_take_word(&rest);
        if (rest.size && !span_is(rest, "%"))
            return diag_error(parser->diag, stop.where, "%s must be one value, or several with `to` between, but is %s",
                              field->key, span_quote(stop).text);
        if (!each->parse(parser, field, stop, &curve->stops[curve->count])) return false;
    }
    return true;
}

static bool parse_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &SYNTAX_NUMBER);
}

static bool parse_percent_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &SYNTAX_SHARE);
}

static bool parse_colour_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &(Syntax){.parse = parse_own_colour});
}

/* A match needs no effects, so the name is looked up only by what draws, which is why it keeps its place. */
static bool parse_effect_name(RulesParser *parser, const RuleField *field, Span text, void *value) {
    char name[NAME_SIZE];
    EffectName *effect = value;
    *effect = (EffectName){0};
    if (span_is(text, "auto")) return true;
    if (!span_read_name(text, field->key, name, parser->diag)) return false;
    effect->name = arena_format(parser->arena, "%s", name);
    effect->where = mention_add(parser, MENTION_EFFECT, effect->name, text.where);
    return true;
}

const Syntax SYNTAX_SHAPE = {"a shape", .parse = parse_shape};
const Syntax SYNTAX_SHARE = {"percent", .parse = parse_share};
const Syntax SYNTAX_CURVE = {"a curve", .parse = parse_curve};
const Syntax SYNTAX_PERCENT_CURVE = {"a curve in percent", .parse = parse_percent_curve};
const Syntax SYNTAX_COLOUR_CURVE = {"a curve of `#rrggbb` or `own`", .parse = parse_colour_curve, .keeps_marks = true};
const Syntax SYNTAX_EFFECT_NAME = {"an effect, or `none`", .parse = parse_effect_name};
