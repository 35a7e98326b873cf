#include "render/repertoire.h"

#include "asset/texts.h"

#include <assert.h>
#include <string.h>

typedef struct Binding {
    EffectBook book;
    Diag *faults; /* NULL when a name that is not found would be no news */
    const char *refused[DIAG_MAX_FAULTS];
} Binding;

/* False if the book holds only what is built in. */
static bool load_book(Arena *arena, const GameFolder *game, EffectBook *book, Diag *faults) {
    Arena scratch = {0};
    TextFiles files;
    bool loaded = game && asset_read_texts(&scratch, game, "effects", &files, faults) &&
                  effects_parse(arena, &EFFECTS_BUILT_IN, files.items, files.count, book, faults);
    arena_free(&scratch);
    if (!loaded) effects_parse(arena, &EFFECTS_BUILT_IN, NULL, 0, book, faults);
    assert(book->count);
    return loaded;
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

const Repertoire *repertoire_load(Arena *arena, const Looks *looks, const GameFolder *game, Diag *faults) {
    const Rules *rules = looks->rules;
    Repertoire *repertoire = ARENA_NEW(arena, Repertoire);
    bool loaded = load_book(arena, game, &repertoire->book, faults);
    Binding binding = {repertoire->book, .faults = loaded ? faults : NULL};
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
