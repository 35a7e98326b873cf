/* Parses effects with the rules' parser, and refuses chains of them that loop or make too many particles. */
#include "rules/parser.h"

#include <string.h>

static const char BUILT_IN_TEXT[] = {
#include "built_in_effects.inc"
};
const TextFile EFFECTS_BUILT_IN = {"built_in_effects.ini", BUILT_IN_TEXT, sizeof BUILT_IN_TEXT};

/* An effect's links by index: its `with`, and then its `then`. NULL past the last. */
static const Effect *link_of(const Effect *effect, int32_t index) {
    if (index < effect->with.count) return effect->with.items[index];
    index -= effect->with.count;
    return index < effect->then.count ? effect->then.items[index] : NULL;
}

/* The recursion visits each effect once at most. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool leads_to(const RulesParser *parser, const Effect *from, const Effect *goal, bool *seen) {
    if (from == goal) return true;
    if (seen[from - parser->effects]) return false;
    seen[from - parser->effects] = true;
    for (int32_t index = 0; link_of(from, index); index++)
        if (leads_to(parser, link_of(from, index), goal, seen)) return true;
    return false;
}

static bool has_no_cycle(const RulesParser *parser, const Definition *definition, const Effect *effect) {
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

/* Counts an effect's particles and those of all that it starts. After an error the count is 1, so that the effects that
 * start it are not blamed too. */
// NOLINTNEXTLINE(misc-no-recursion)
static int32_t count_particles(const RulesParser *parser, const Effect *effect, int32_t *counts) {
    ptrdiff_t at = effect - parser->effects;
    if (counts[at]) return counts[at];
    int32_t count = effect->count;
    for (int32_t index = 0; link_of(effect, index); index++)
        count +=
            count_particles(parser, link_of(effect, index), counts) * (index < effect->with.count ? 1 : effect->count);
    if (count > EFFECT_MAX_WEIGHT)
        diag_error(parser->diag, parser->definitions[SECTION_EFFECT].definitions[at]->where,
                   "effect `%s` and all that it starts come to %d particles, but the most is %d; lower a `count`",
                   effect->name, count, EFFECT_MAX_WEIGHT);
    return counts[at] = count > EFFECT_MAX_WEIGHT ? 1 : count;
}

static void check_models(const RulesParser *parser) {
    const DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    for (int32_t index = 0; index < definitions->count; index++) {
        const Effect *effect = &parser->effects[index];
        if (effect->shape == SHAPE_MODEL && !effect->model.path[0])
            diag_error(parser->diag, definitions->definitions[index]->where,
                       "effect `%s` has `shape = model`, so it needs a `model`", effect->name);
    }
}

static void check_chains(const RulesParser *parser) {
    const DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    for (int32_t index = 0; index < definitions->count; index++) {
        const Definition *definition = definitions->definitions[index];
        if (!definition->built_in && !has_no_cycle(parser, definition, &parser->effects[index])) return;
    }
    int32_t counts[RULES_MAX_TYPES] = {0};
    for (int32_t index = 0; index < definitions->count; index++)
        count_particles(parser, &parser->effects[index], counts);
}

/* Returns the built-in definitions, including those that the files replace. */
static DefinitionList scan_files(RulesParser *parser, Arena *scratch, const TextFile *built_in, const TextFile *files,
                                 int32_t count) {
    DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    scan_file(parser, scratch, built_in);
    for (int32_t index = 0; index < definitions->count; index++) definitions->definitions[index]->built_in = true;
    DefinitionList originals = {.definitions = ARENA_ARRAY(scratch, Definition *, definitions->count),
                                .count = definitions->count};
    for (int32_t index = 0; index < originals.count; index++)
        originals.definitions[index] = definitions->definitions[index];
    for (int32_t index = 0; index < count; index++) scan_file(parser, scratch, &files[index]);
    definitions_sort(definitions);
    if (!diag_is_full(parser->diag)) changes_apply(parser, scratch);
    return originals;
}

static void read_effects(RulesParser *parser, const DefinitionList *built_in) {
    const DefinitionList *definitions = &parser->definitions[SECTION_EFFECT];
    parser->effects = ARENA_ARRAY(parser->arena, Effect, definitions->count);
    for (int32_t index = 0; index < definitions->count; index++) {
        Definition *definition = definitions->definitions[index];
        definition_resolve(parser, definition);
        /* An invalid effect is left empty, and so is part of no chain. */
        if (definition_is_valid(definition)) parser->effects[index] = definition->values.effect;
        memcpy(parser->effects[index].name, definition->name, NAME_SIZE);
        for (int32_t other = 0; other < built_in->count; other++)
            parser->effects[index].has_built_in_name |= !strcmp(built_in->definitions[other]->name, definition->name);
    }
}

PartialEffects effects_parse_partial(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count,
                                     const SkippedLine *skipped, Diag *diag) {
    Arena scratch = {0};
    RulesParser parser = {
        .arena = arena, .diag = diag, .first_kind = SECTION_EFFECT, .kind_count = 1, .skipped = skipped};
    int errors_before = diag->count;
    DefinitionList originals = scan_files(&parser, &scratch, built_in, files, file_count);
    read_effects(&parser, &originals);
    check_models(&parser);
    if (!diag_is_full(diag)) check_chains(&parser);
    arena_free(&scratch);
    return (PartialEffects){diag->count == errors_before && !parser.skipped,
                            {parser.effects, parser.definitions[SECTION_EFFECT].count},
                            parser.skipped};
}

bool effects_parse(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count, EffectBook *book,
                   Diag *diag) {
    /* A separate Diag, since a full one would stop even the built-in effects from being read. */
    Diag errors = {0};
    PartialEffects parsed = effects_parse_partial(arena, built_in, files, file_count, NULL, &errors);
    *book = parsed.valid ? parsed.book : (EffectBook){0};
    diag_append(diag, &errors);
    return parsed.valid;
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
