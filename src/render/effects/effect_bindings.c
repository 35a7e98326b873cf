#include "render/effects/effect_bindings.h"

#include "asset/texts.h"
#include "base/text_versions.h"

#include <assert.h>
#include <string.h>

typedef struct Binding {
    EffectBook book;
    Diag *errors; /* NULL when a name that is not found would be no news */
    const char *refused[DIAG_MAX_ERRORS];
} Binding;

static void load_book(Arena *arena, EffectBindings *effect_bindings, const EffectBindings *last, const GameFolder *game,
                      Diag *errors) {
    Arena scratch = {0};
    TextFiles kept = last ? last->texts : (TextFiles){0};
    TextFiles files = {0};
    bool good = game && asset_read_texts(&scratch, game, "effects", &files, errors) &&
                text_files_expect_whole(files, kept, errors) &&
                effects_parse(arena, &EFFECTS_BUILT_IN, files.items, files.count, &effect_bindings->book, errors);
    if (!good) effects_parse(arena, &EFFECTS_BUILT_IN, kept.items, kept.count, &effect_bindings->book, errors);
    assert(effect_bindings->book.count);
    effect_bindings->texts = text_files_copy(arena, good ? files : kept);
    effect_bindings->has_texts = good || (last && last->has_texts);
    arena_free(&scratch);
}

static const Effect *built_in(const Binding *binding, const char *name) {
    return effects_find(&binding->book, span_of(name), NULL);
}

/* Several types may share one line, through a weapon or a parent, and it is reported once. */
static void refuse(Binding *binding, Span name) {
    for (const char **refused = binding->refused; refused < binding->refused + DIAG_MAX_ERRORS; refused++) {
        if (!*refused) effects_find(&binding->book, name, binding->errors);
        if (!*refused) *refused = name.bytes;
        if (*refused == name.bytes) return;
    }
}

static const Effect *bind(Binding *binding, EffectName named, const char *usual) {
    if (!named.name) return built_in(binding, usual);
    Span name = {named.name, (int)strlen(named.name), named.where};
    const Effect *effect = effects_find(&binding->book, name, NULL);
    if (effect || span_is(name, "none")) return effect;
    refuse(binding, name);
    return built_in(binding, usual);
}

static TypeEffects bind_type(Binding *binding, const UnitType *type) {
    const char *death = type_is_deposit(type) ? "crumble" : type->footprint ? "collapse" : "death";
    TypeEffects effects = {.death = bind(binding, type->death, death)};
    const Weapon *weapon = type->weapon;
    if (!weapon) return effects;
    bool swung = weapon->range <= ARMS_REACH && !weapon->projectile_speed;
    const char *tracer = !weapon->projectile_speed ? "ray" : weapon->splash ? "shell" : "bullet";
    effects.muzzle = bind(binding, weapon->muzzle, swung ? "none" : "flash");
    effects.tracer = bind(binding, weapon->tracer, swung ? "none" : tracer);
    effects.trail = bind(binding, weapon->trail, "none");
    effects.impact = bind(binding, weapon->impact, weapon->splash ? "blast" : "hit");
    return effects;
}

/* One that pulses by itself is faint, since it never stops. */
static const char *usual_for_ability(const Ability *ability) {
    if (ability->trigger != TRIGGER_PULSE) return ability->damage ? "blast" : "wave";
    return ability->whom == WHOM_SELF ? "none" : "pulse";
}

static const Rubble *rubble_for(Arena *arena, const Visuals *visuals, EffectBindings *effect_bindings, int32_t type) {
    const UnitVisual *visual = &visuals->visuals[type];
    for (int32_t other = 0; other < type; other++)
        if (visuals->visuals[other].voxels.list == visual->voxels.list) return effect_bindings->types[other].rubble;
    Rubble *rubble = ARENA_NEW(arena, Rubble);
    *rubble = rubble_make(arena, visual->model, visual->voxels, &effect_bindings->voxel_count);
    return rubble;
}

const EffectBindings *effect_bindings_load(Arena *arena, const Visuals *visuals, const EffectBindings *last,
                                           const GameFolder *game, Diag *errors) {
    const Rules *rules = visuals->rules;
    EffectBindings *effect_bindings = ARENA_NEW(arena, EffectBindings);
    load_book(arena, effect_bindings, last, game, errors);
    Binding binding = {effect_bindings->book, .errors = effect_bindings->has_texts ? errors : NULL};
    for (int32_t i = 0; i < rules->type_count; i++) {
        effect_bindings->types[i] = bind_type(&binding, &rules->types[i]);
        effect_bindings->types[i].rubble = rubble_for(arena, visuals, effect_bindings, i);
    }
    for (int32_t i = 0; i < rules->ability_count; i++)
        effect_bindings->abilities[i] =
            bind(&binding, rules->abilities[i].effect, usual_for_ability(&rules->abilities[i]));
    for (int32_t i = 0; i < rules->modifier_count; i++)
        effect_bindings->modifiers[i] = bind(&binding, rules->modifiers[i].effect, "stars");
    effect_bindings->founding = built_in(&binding, "founding");
    effect_bindings->construction = built_in(&binding, "construction");
    effect_bindings->damaged = built_in(&binding, "damaged");
    effect_bindings->working = built_in(&binding, "working");
    return effect_bindings;
}
