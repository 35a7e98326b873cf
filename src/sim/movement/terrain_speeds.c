#include "sim/movement/terrain_speeds.h"

_Static_assert(TYPE_WORDS >= TYPE_TERRAIN_SPEEDS + TERRAIN_KIND_COUNT, "a type has a word for each kind of terrain");

void terrain_speeds_of(const UnitType *type, int32_t speeds[TERRAIN_KIND_COUNT]) {
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        int32_t percent = type->movement->speed_percent[kind];
        speeds[kind] = percent ? percent * FIXED_ONE / 100 : FIXED_ONE;
    }
}

static bool speeds_vary(const Rules *rules) {
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        int32_t speeds[TERRAIN_KIND_COUNT];
        terrain_speeds_of(type, speeds);
        for (int kind = 0; type->speed && kind < TERRAIN_KIND_COUNT; kind++)
            if (speeds[kind] != FIXED_ONE) return true;
    }
    return false;
}

static void make_paces(World *world) {
    const Rules *rules = world->rules;
    bool done[NAV_MAX_CLASSES] = {false};
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        if (!type->speed || done[type->nav_class]) continue;
        done[type->nav_class] = true;
        Paces paces = paces_make(&world->arena, world->terrain, type->movement->speed_percent);
        if (paces.tiles.bytes) nav_set_paces(&world->nav, type->nav_class, paces);
    }
}

void terrain_speeds_init(World *world) {
    if (!speeds_vary(world->rules)) return;
    UnitTable *units = &world->units;
    uint8_t *kinds = ARENA_ARRAY(&world->arena, uint8_t, units->moves_size);
    for (int32_t z = 0; z < world->terrain->depth; z++)
        for (int32_t x = 0; x < world->terrain->width; x++)
            kinds[z * units->moves_stride + x] = (uint8_t)terrain_kind(world->terrain, x, z);
    units->moves[KINDS_LAYER] = kinds;
    units->has_terrain_speeds = 1;
    make_paces(world);
}
