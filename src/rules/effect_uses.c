#include "rules/effect_uses.h"

#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): it visits each effect once
static void mark_used(const EffectBook *book, const Effect *effect, bool *used) {
    if (!effect || used[effect - book->effects]) return;
    used[effect - book->effects] = true;
    for (int32_t i = 0; i < effect->with.count; i++) mark_used(book, effect->with.items[i], used);
    for (int32_t i = 0; i < effect->then.count; i++) mark_used(book, effect->then.items[i], used);
}

static void mark_named(const EffectBook *book, EffectName named, bool *used) {
    if (named.name) mark_used(book, effects_find(book, span_of(named.name), NULL), used);
}

/* An effect called EFFECT-on-KIND is in use with EFFECT, which sorts before it. */
static bool stands_in_for_used(const EffectBook *book, const Effect *effect, const bool *used) {
    for (const char *on = effect->name; (on = strstr(on, EFFECT_ON_KIND)); on++) {
        const Effect *plain = effects_find(book, span_slice(span_of(effect->name), 0, (int)(on - effect->name)), NULL);
        if (plain && used[plain - book->effects]) return true;
    }
    return false;
}

const bool *effects_in_use(Arena *arena, const EffectBook *book, const Rules *rules) {
    bool *used = ARENA_ARRAY(arena, bool, book->count);
    for (int32_t i = 0; i < rules->type_count; i++) {
        mark_named(book, rules->types[i].death, used);
        mark_named(book, rules->types[i].move, used);
    }
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        const Weapon *weapon = &rules->weapons[i];
        const EffectName names[] = {weapon->muzzle, weapon->tracer, weapon->trail, weapon->impact};
        for (int name = 0; name < COUNT_OF(names); name++) mark_named(book, names[name], used);
    }
    for (int32_t i = 0; i < rules->ability_count; i++) mark_named(book, rules->abilities[i].effect, used);
    for (int32_t i = 0; i < rules->modifier_count; i++) mark_named(book, rules->modifiers[i].effect, used);
    for (int32_t i = 0; i < book->count; i++)
        if (book->effects[i].has_built_in_name || stands_in_for_used(book, &book->effects[i], used))
            mark_used(book, &book->effects[i], used);
    return used;
}

AssetPaths effects_list_models(Arena *arena, const EffectBook *book, const Rules *rules) {
    const bool *used = effects_in_use(arena, book, rules);
    AssetPaths models = {ARENA_ARRAY(arena, AssetPath, book->count), 0};
    for (int32_t i = 0; i < book->count; i++) {
        AssetPath model = book->effects[i].model;
        if (used[i] && model.path && model.path[0]) models.items[models.count++] = model;
    }
    return models;
}
