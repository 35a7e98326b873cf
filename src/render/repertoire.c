#include "render/repertoire.h"

#include "asset/texts.h"
#include "base/text_versions.h"

#include <assert.h>
#include <string.h>

typedef struct Binding {
    EffectBook book;
    Diag *faults; /* NULL when a name that is not found would be no news */
    const char *refused[DIAG_MAX_FAULTS];
} Binding;

static void load_book(Arena *arena, Repertoire *repertoire, const Repertoire *last, const GameFolder *game,
                      Diag *faults) {
    Arena scratch = {0};
    TextFiles kept = last ? last->texts : (TextFiles){0};
    TextFiles files = {0};
    bool good = game && asset_read_texts(&scratch, game, "effects", &files, faults) &&
                text_files_expect_whole(files, kept, faults) &&
                effects_parse(arena, &EFFECTS_BUILT_IN, files.items, files.count, &repertoire->book, faults);
    if (!good) effects_parse(arena, &EFFECTS_BUILT_IN, kept.items, kept.count, &repertoire->book, faults);
    assert(repertoire->book.count);
    repertoire->texts = text_files_copy(arena, good ? files : kept);
    repertoire->has_texts = good || (last && last->has_texts);
    arena_free(&scratch);
}

static const Effect *built_in(const Binding *binding, const char *name) {
    return effects_find(&binding->book, span_of(name), NULL);
}

/* Several types may share one line, through a weapon or a parent, and it is reported once. */
static void refuse(Binding *binding, Span name) {
    for (const char **refused = binding->refused; refused < binding->refused + DIAG_MAX_FAULTS; refused++) {
        if (!*refused) effects_find(&binding->book, name, binding->faults);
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

static const Rubble *rubble_for(Arena *arena, const Looks *looks, Repertoire *repertoire, int32_t type) {
    const Figure *figure = &looks->figures[type];
    for (int32_t other = 0; other < type; other++)
        if (looks->figures[other].voxels.list == figure->voxels.list) return repertoire->types[other].rubble;
    Rubble *rubble = ARENA_NEW(arena, Rubble);
    *rubble = rubble_make(arena, figure->model, figure->voxels, &repertoire->voxel_count);
    return rubble;
}

const Repertoire *repertoire_load(Arena *arena, const Looks *looks, const Repertoire *last, const GameFolder *game,
                                  Diag *faults) {
    const Rules *rules = looks->rules;
    Repertoire *repertoire = ARENA_NEW(arena, Repertoire);
    load_book(arena, repertoire, last, game, faults);
    Binding binding = {repertoire->book, .faults = repertoire->has_texts ? faults : NULL};
    for (int32_t i = 0; i < rules->type_count; i++) {
        repertoire->types[i] = bind_type(&binding, &rules->types[i]);
        repertoire->types[i].rubble = rubble_for(arena, looks, repertoire, i);
    }
    for (int32_t i = 0; i < rules->ability_count; i++)
        repertoire->abilities[i] = bind(&binding, rules->abilities[i].effect, usual_for_ability(&rules->abilities[i]));
    for (int32_t i = 0; i < rules->modifier_count; i++)
        repertoire->modifiers[i] = bind(&binding, rules->modifiers[i].effect, "stars");
    repertoire->founding = built_in(&binding, "founding");
    repertoire->construction = built_in(&binding, "construction");
    repertoire->damaged = built_in(&binding, "damaged");
    repertoire->working = built_in(&binding, "working");
    return repertoire;
}
