#include "rules/effects.h"

#include "rules/changes.h"
#include "rules/record.h"
#include "rules/scan.h"

#include <string.h>

static const char BUILT_IN_TEXT[] = {
#include "built_in_effects.inc"
};
const TextFile EFFECTS_BUILT_IN = {"built_in_effects.ini", BUILT_IN_TEXT, sizeof BUILT_IN_TEXT};

/* Its `with`, and after those its `then`. NULL past the last. */
static const Effect *link_of(const Effect *effect, int32_t index) {
    if (index < effect->with.count) return effect->with.items[index];
    index -= effect->with.count;
    return index < effect->then.count ? effect->then.items[index] : NULL;
}

/* The recursion is no deeper than a catalogue is long. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool leads_to(const RulesParser *parser, const Effect *from, const Effect *goal, bool *seen) {
    if (from == goal) return true;
    if (seen[from - parser->effects]) return false;
    seen[from - parser->effects] = true;
    for (int32_t index = 0; link_of(from, index); index++)
        if (leads_to(parser, link_of(from, index), goal, seen)) return true;
    return false;
}

static bool has_no_circle(const RulesParser *parser, const Definition *definition, const Effect *effect) {
    bool seen[RULES_MAX_TYPES] = {0};
    for (int32_t index = 0; link_of(effect, index); index++) {
        if (!leads_to(parser, link_of(effect, index), effect, seen)) continue;
        const char *key = index < effect->with.count ? "with" : "then";
        Span text = definition->texts[section_find_field(&SECTIONS[SECTION_EFFECT], span_of(key))];
        return diag_error(parser->diag, text.bytes ? text.where : definition->parent.where,
                          "`%s` goes in a circle: `%s` leads back to `%s`", key, link_of(effect, index)->name,
                          effect->name);
    }
    return true;
}

/* Its particles and those of all that it starts. After an error it is 1, so that what starts it is not blamed too. */
static int32_t weigh(const RulesParser *parser, const Effect *effect, int32_t *weights) { // NOLINT(misc-no-recursion)
    ptrdiff_t at = effect - parser->effects;
    if (weights[at]) return weights[at];
    int32_t weight = effect->count;
    for (int32_t index = 0; link_of(effect, index); index++)
        weight += weigh(parser, link_of(effect, index), weights) * (index < effect->with.count ? 1 : effect->count);
    if (weight > EFFECT_MAX_WEIGHT)
        diag_error(parser->diag, parser->definitions[SECTION_EFFECT].definitions[at]->where,
                   "effect `%s` and all that it starts come to %d particles, but the most is %d; lower a `count`",
                   effect->name, weight, EFFECT_MAX_WEIGHT);
    return weights[at] = weight > EFFECT_MAX_WEIGHT ? 1 : weight;
}

static void check_chains(const RulesParser *parser) {
    const DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    for (int32_t index = 0; index < definitions->count; index++) {
        const Definition *definition = definitions->definitions[index];
        if (!definition->built_in && !has_no_circle(parser, definition, &parser->effects[index])) return;
    }
    int32_t weights[RULES_MAX_TYPES] = {0};
    for (int32_t index = 0; index < definitions->count; index++) weigh(parser, &parser->effects[index], weights);
}

static void scan_files(RulesParser *parser, Arena *scratch, const TextFile *built_in, const TextFile *files,
                       int32_t count) {
    DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    scan_file(parser, scratch, built_in);
    for (int32_t index = 0; index < definitions->count; index++) definitions->definitions[index]->built_in = true;
    for (int32_t index = 0; index < count; index++) scan_file(parser, scratch, &files[index]);
    definitions_sort(definitions);
    if (!diag_is_full(parser->diag)) changes_apply(parser, scratch);
}

static void read_effects(RulesParser *parser) {
    const DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    parser->effects = ARENA_ARRAY(parser->arena, Effect, definitions->count);
    for (int32_t index = 0; index < definitions->count; index++) {
        Definition *definition = definitions->definitions[index];
        record_read(parser, definition);
        /* One that is left empty starts nothing, and so is part of no chain. */
        if (definition_is_sound(definition)) parser->effects[index] = definition->record.effect;
        memcpy(parser->effects[index].name, definition->name, NAME_SIZE);
    }
}

EffectsSurvey effects_survey(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count,
                             const Doubt *doubts, Diag *diag) {
    Arena scratch = {0};
    RulesParser parser = {
        .arena = arena, .diag = diag, .first_kind = SECTION_EFFECT, .kind_count = 1, .doubts = doubts};
    int errors_before = diag->count;
    scan_files(&parser, &scratch, built_in, files, file_count);
    read_effects(&parser);
    if (!diag_is_full(diag)) check_chains(&parser);
    arena_free(&scratch);
    return (EffectsSurvey){diag->count == errors_before && !parser.doubts,
                           {parser.effects, parser.definitions[SECTION_EFFECT].count},
                           parser.doubts};
}

bool effects_parse(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count, EffectBook *book,
                   Diag *diag) {
    /* Of its own, since a full one would stop even the built-in effects from being read. */
    Diag errors = {0};
    EffectsSurvey survey = effects_survey(arena, built_in, files, file_count, NULL, &errors);
    *book = survey.sound ? survey.book : (EffectBook){0};
    diag_append(diag, &errors);
    return survey.sound;
}

const Effect *effects_find(const EffectBook *book, Span name, Diag *diag) {
    for (int32_t index = 0; index < book->count; index++)
        if (span_is(name, book->effects[index].name)) return &book->effects[index];
    if (!diag) return NULL;
    Suggestion suggestion = {.word = name};
    for (int32_t index = 0; index < book->count; index++) suggestion_offer(&suggestion, book->effects[index].name);
    diag_error(diag, name.where, "no effect is called %s%s", span_quote(name).text,
               suggestion_phrase(&suggestion).text);
    return NULL;
}
