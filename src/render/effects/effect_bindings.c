#include "render/effects/effect_bindings.h"

#include "base/text_versions.h"
#include "rules/terrain.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

typedef struct Binder {
    EffectBook book;
    Diag *errors; /* NULL when the files failed to load, which explains any unknown name */
    const char *refused[DIAG_MAX_ERRORS];
} Binder;

static void load_book(Arena *arena, EffectBindings *bindings, const EffectBindings *last, const GameFolder *game,
                      Diag *errors) {
    SCOPED Arena scratch = {0};
    TextFiles kept = last ? last->texts : (TextFiles){0};
    TextFiles files = {0};
    bool good = game && asset_read_texts(&scratch, game, "effects", &files, errors) &&
                text_files_expect_whole(files, kept, errors) &&
                effects_parse(arena, &EFFECTS_BUILT_IN, files.items, files.count, &bindings->book, errors);
    if (!good) effects_parse(arena, &EFFECTS_BUILT_IN, kept.items, kept.count, &bindings->book, errors);
    assert(bindings->book.count);
    bindings->texts = text_files_copy(arena, good ? files : kept);
    bindings->has_texts = good || (last && last->has_texts);
}

static const Effect *built_in(const Binder *binder, const char *name) {
    return effects_find(&binder->book, span_of(name), NULL);
}

/* Several sections may share one line, through a parent, and it is reported once. */
static void refuse(Binder *binder, Span name) {
    for (const char **refused = binder->refused; refused < binder->refused + DIAG_MAX_ERRORS; refused++) {
        if (!*refused) effects_find(&binder->book, name, binder->errors);
        if (!*refused) *refused = name.bytes;
        if (*refused == name.bytes) return;
    }
}

static const Effect *bind(Binder *binder, EffectName named, const char *usual) {
    if (!named.name) return built_in(binder, usual);
    Span name = {named.name, (int)strlen(named.name), named.where};
    const Effect *effect = effects_find(&binder->book, name, NULL);
    if (effect || span_is(name, "none")) return effect;
    refuse(binder, name);
    return built_in(binder, usual);
}

static const char *usual_for_death(const UnitType *type) {
    return type_is_deposit(type) ? "crumble" : type->footprint ? "collapse" : "death";
}

static WeaponEffects bind_weapon(Binder *binder, const Weapon *weapon) {
    WeaponEffects effects;
    bool swung = weapon->range <= ARMS_REACH && !weapon->projectile_speed;
    const char *tracer = !weapon->projectile_speed ? "ray" : weapon->splash ? "shell" : "bullet";
    effects.muzzle = bind(binder, weapon->muzzle, swung ? "none" : "flash");
    effects.tracer = bind(binder, weapon->tracer, swung ? "none" : tracer);
    effects.trail = bind(binder, weapon->trail, "none");
    effects.impact = bind(binder, weapon->impact, weapon->splash ? "blast" : "hit");
    return effects;
}

static const Effect *on_ground(const Binder *binder, const Effect *effect, const TerrainType *ground) {
    char name[3 * NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s" EFFECT_ON_KIND "%s", effect->name, ground->name);
    return ground->name[0] ? built_in(binder, name) : NULL;
}

/* A game's own kind of ground is as its parent, unless it has an effect of its own. */
static void bind_moves(Binder *binder, const Rules *rules, const UnitType *type, const Effect **on_kinds) {
    const Effect *effect = bind(binder, type->move, type->flies || !type->speed ? "none" : "dust-trail");
    const TerrainType *grounds = rules_terrain(rules)->types;
    for (int kind = 0; effect && kind < TERRAIN_KIND_COUNT; kind++) {
        const Effect *special = on_ground(binder, effect, &grounds[kind]);
        for (int ground = kind; !special && ground >= TERRAIN_FIRST_OWN;) {
            ground = (int)grounds[ground].parent;
            special = on_ground(binder, effect, &grounds[ground]);
        }
        on_kinds[kind] = special ? special : effect;
    }
}

Fixed ability_shown_area(const Ability *ability) {
    Fixed area = ability->area;
    for (const Action *action = ability->actions; action; action = action->next)
        if (action->kind == ACTION_AREA || action->kind == ACTION_REVEAL || action->kind == ACTION_DETECT)
            area = int_max(area, action->distance);
    return area;
}

bool ability_is_frequent(const Ability *ability) {
    enum { FREQUENT = 1 << TRIGGER_PULSE | 1 << TRIGGER_HIT | 1 << TRIGGER_HURT | 1 << TRIGGER_FIRE };
    return FREQUENT >> ability->trigger & 1;
}

static void find_damage(const Action *action, void *found) {
    *(bool *)found |= action->kind == ACTION_DAMAGE;
}

/* A frequent ability gets a faint effect, since it never stops. */
static const char *usual_for_ability(const Ability *ability) {
    if (ability_is_frequent(ability)) return ability_shown_area(ability) ? "pulse" : "none";
    bool damages = false;
    actions_visit(ability->actions, find_damage, &damages);
    return damages ? "blast" : "wave";
}

const EffectBindings *effect_bindings_load(Arena *arena, const Rules *rules, const EffectBindings *last,
                                           const GameFolder *game, Diag *errors) {

    EffectBindings *bindings = ARENA_NEW(arena, EffectBindings);
    load_book(arena, bindings, last, game, errors);
    Binder binder = {bindings->book, .errors = bindings->has_texts ? errors : NULL};
    for (int32_t i = 0; i < rules->type_count; i++)
        bindings->deaths[i] = bind(&binder, rules->types[i].death, usual_for_death(&rules->types[i]));
    for (int32_t i = 0; i < rules->type_count; i++) bind_moves(&binder, rules, &rules->types[i], bindings->moves[i]);
    for (int32_t i = 0; i < rules->weapon_count; i++) bindings->weapons[i] = bind_weapon(&binder, &rules->weapons[i]);
    for (int32_t i = 0; i < rules->ability_count; i++)
        bindings->abilities[i] = bind(&binder, rules->abilities[i].effect, usual_for_ability(&rules->abilities[i]));
    for (int32_t i = 0; i < rules->modifier_count; i++)
        bindings->modifiers[i] = bind(&binder, rules->modifiers[i].effect, "stars");
    bindings->corpse = built_in(&binder, "corpse");
    bindings->founding = built_in(&binder, "founding");
    bindings->construction = built_in(&binder, "construction");
    bindings->damaged = built_in(&binder, "damaged");
    bindings->working = built_in(&binder, "working");
    return bindings;
}
