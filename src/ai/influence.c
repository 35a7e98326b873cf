#include "ai/influence.h"

#include "ai/census.h"

#include <string.h>

enum { CELL_TILES = 4, MAX_CELLS_ACROSS = 96, INFLUENCE_TILES = 18, FADE_TICKS = 45 * SECOND };

static InfluenceMap map_make(Arena *arena, int32_t cells) {
    return (InfluenceMap){ARENA_ARRAY(arena, int64_t, cells), ARENA_ARRAY(arena, int64_t, cells),
                          ARENA_ARRAY(arena, int32_t, cells), 0};
}

void influence_init(Ai *ai, Arena *arena) {
    const Terrain *terrain = ai->desc.terrain;
    InfluenceMaps *influence = &ai->influence;
    int32_t side = int_max(CELL_TILES, int_max(terrain->width, terrain->depth) / MAX_CELLS_ACROSS);
    influence->width = (terrain->width + side - 1) / side;
    influence->depth = (terrain->depth + side - 1) / side;
    influence->reach = int_max((INFLUENCE_TILES + side - 1) / side, 2);
    int32_t cells = influence->width * influence->depth;
    influence->per_tile_across = ((uint64_t)1 << 32) / (uint64_t)terrain->width + 1;
    influence->per_tile_down = ((uint64_t)1 << 32) / (uint64_t)terrain->depth + 1;
    influence->threat = map_make(arena, cells);
    influence->support = map_make(arena, cells);
    influence->territory = map_make(arena, cells);
    influence->mass = ARENA_ARRAY(arena, int64_t, cells);
    influence->massed = ARENA_ARRAY(arena, int32_t, cells + 1);
    influence->soldiers = ARENA_RAW_ARRAY(arena, SoldierInfluence, ai->desc.capacity);
    influence->centres = bit_grid_make(arena, terrain->width, 1);
    for (int32_t x = 0; x < influence->width; x++)
        bit_grid_put(&influence->centres, tile_at(influence_cell_centre(ai, x)).x, 0, true);
    influence->own_power = ARENA_ARRAY(arena, int32_t, ai->rules->type_count);
    influence->enemy_power = ARENA_ARRAY(arena, int32_t, ai->rules->type_count);
    influence->own_worth = ARENA_ARRAY(arena, int64_t, ai->rules->type_count);
    influence->enemy_worth = ARENA_ARRAY(arena, int64_t, ai->rules->type_count);
    ai->memory.seen_tick = ARENA_ARRAY(arena, int32_t, cells);
}

Point influence_cell_centre(const Ai *ai, int32_t cell) {
    const InfluenceMaps *influence = &ai->influence;
    return (Point){(2 * (cell % influence->width) + 1) * ai->desc.terrain->width * FIXED_HALF / influence->width,
                   (2 * (cell / influence->width) + 1) * ai->desc.terrain->depth * FIXED_HALF / influence->depth};
}

/* A hurt unit still hits as hard, one with more than its type's health is stronger, and workers are seldom sent to
 * fight. */
static inline int64_t scaled_power(const Ai *ai, const int32_t *powers, int32_t type, int32_t health) {
    int64_t full = ai->rules->types[type].health;
    int64_t power = health == full ? powers[type] : powers[type] * (full + 2LL * health) / (3 * full);
    return ai->ratings.roles[type] == AI_ROLE_WORKER ? power / 4 : power;
}

int64_t influence_power(const Ai *ai, const ViewUnit *unit) {
    return !unit->unbuilt ? scaled_power(ai, ai->influence.own_power, unit->type, unit->health) : 0;
}

/* Rates each type's power against an army with `worth` of each type, plus a little of every type. */
static void rate_against(const Ai *ai, const int64_t *worth, int32_t *powers) {
    enum { LITTLE = 4 };
    const UnitRatings *ratings = &ai->ratings;
    int64_t total = 1;
    for (int32_t type = 0; type < ratings->type_count; type++) total += worth[type];
    int32_t count = 0;
    int64_t weight_sum = 1 + (int64_t)LITTLE * ratings->general_count;
    for (int32_t type = 0; type < ratings->type_count; type++) {
        if (!worth[type]) continue;
        ai->weighed[count] = (WeighedType){type, worth[type] * FIXED_ONE / total};
        weight_sum += ai->weighed[count++].weight;
    }
    for (int32_t type = 0; type < ratings->type_count; type++) {
        int64_t sum = LITTLE * ratings->general_power[type];
        for (const WeighedType *other = ai->weighed; other < ai->weighed + count; other++)
            sum += other->weight * ratings_power(ratings, type, other->type);
        powers[type] = (int32_t)(sum / weight_sum);
    }
}

static void rate_types(Ai *ai) {
    InfluenceMaps *influence = &ai->influence;
    const UnitRatings *ratings = &ai->ratings;
    int64_t *own_worth = memset(influence->own_worth, 0, (size_t)ratings->type_count * sizeof *own_worth);
    memset(influence->enemy_worth, 0, (size_t)ratings->type_count * sizeof *influence->enemy_worth);
    FOR_UNITS(soldier, ai->census.soldiers) own_worth[soldier->type] += ratings->worth[soldier->type];
    for (int32_t i = 0; i < ai->memory.sighting_count; i++) {
        int32_t type = ai->memory.sightings[i].type;
        if (ratings->roles[type] != AI_ROLE_WORKER) influence->enemy_worth[type] += ratings->worth[type];
    }
    FOR_UNITS(building, ai->census.enemy_buildings) {
        if (ratings->roles[building->type] == AI_ROLE_TOWER)
            influence->enemy_worth[building->type] += ratings->worth[building->type];
    }
    rate_against(ai, influence->enemy_worth, influence->own_power);
    rate_against(ai, own_worth, influence->enemy_power);
}

static inline void add_mass(InfluenceMaps *influence, int32_t cell, int64_t mass) {
    influence->massed[influence->massed_count] = cell;
    influence->massed_count += mass && !influence->mass[cell];
    influence->mass[cell] += mass;
}

/* Makes `strength` what a cell spreads over those around it. */
static void spread_from(const InfluenceMaps *influence, const InfluenceMap *map, int32_t cell, int64_t strength) {
    int64_t change = strength - map->spread[cell];
    if (!change) return;
    map->spread[cell] = strength;
    int32_t reach = influence->reach;
    Tile at = {cell % influence->width, cell / influence->width};
    int32_t left = int_max(1 - reach, -at.x);
    int32_t right = int_min(reach, influence->width - at.x);
    int32_t end = int_min(at.z + reach, influence->depth);
    for (int32_t z = int_max(at.z - reach + 1, 0); z < end; z++) {
        int64_t *middle = &map->values[z * influence->width + at.x];
        int32_t share = reach * reach - (z - at.z) * (z - at.z);
        for (int32_t out = left; out < right; out++) middle[out] += change * int_max(share - out * out, 0);
    }
}

/* Makes `map` the spread of InfluenceMaps.mass, and clears the mass. */
static void stamp(InfluenceMaps *influence, InfluenceMap *map) {
    int64_t peak = (int64_t)influence->reach * influence->reach;
    for (int32_t i = 0; i < map->source_count; i++)
        if (!influence->mass[map->sources[i]]) spread_from(influence, map, map->sources[i], 0);
    for (int32_t i = 0; i < influence->massed_count; i++) {
        int32_t cell = map->sources[i] = influence->massed[i];
        spread_from(influence, map, cell, (influence->mass[cell] + peak - 1) / peak);
        influence->mass[cell] = 0;
    }
    map->source_count = influence->massed_count;
    influence->massed_count = 0;
}

static void stamp_threat(Ai *ai) {
    InfluenceMaps *influence = &ai->influence;
    influence->enemy_army = 0;
    for (int32_t i = 0; i < ai->memory.sighting_count; i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        int64_t power = scaled_power(ai, influence->enemy_power, sighting->type, sighting->health);
        if (ai->ratings.roles[sighting->type] != AI_ROLE_WORKER) influence->enemy_army += power;
        int32_t freshness = sighting->gone ? 0 : int_max(FADE_TICKS - (ai->now - sighting->tick), 0);
        add_mass(influence, influence_cell(ai, sighting->at), power * freshness / FADE_TICKS);
    }
    FOR_UNITS(building, ai->census.enemy_buildings) {
        if (!building->unbuilt)
            add_mass(influence, influence_cell(ai, building->at),
                     scaled_power(ai, influence->enemy_power, building->type, building->health));
    }
    stamp(influence, &influence->threat);
}

/* Adds the units to InfluenceMaps.mass, and returns their total power. `notes` may be NULL. */
static int64_t add_friends(Ai *ai, AiUnits friends, SoldierInfluence *notes) {
    int64_t total = 0;
    FOR_UNITS(unit, friends) {
        SoldierInfluence own = {influence_power(ai, unit), influence_cell(ai, unit->at)};
        add_mass(&ai->influence, own.cell, own.power);
        total += own.power;
        if (notes) *notes++ = own;
    }
    return total;
}

static void add_territory(Ai *ai, AiUnits friends) {
    FOR_UNITS(unit, friends) add_mass(&ai->influence, influence_cell(ai, unit->at), ai_type_of(ai, unit)->footprint);
}

static void note_cells_in_sight(Ai *ai) {
    const InfluenceMaps *maps = &ai->influence;
    const Terrain *terrain = ai->desc.terrain;
    for (int32_t row = 0; row < maps->depth; row++) {
        int32_t z = (2 * row + 1) * terrain->depth / (2 * maps->depth);
        int32_t *seen_tick = &ai->memory.seen_tick[row * maps->width];
        for (int32_t x = 0; x < terrain->width; x += 64)
            for (uint64_t seen = *bit_grid_word(&ai->view->visible, x, z) & *bit_grid_word(&maps->centres, x, 0); seen;
                 seen &= seen - 1) {
                Fixed place = (x + __builtin_ctzll(seen)) * FIXED_ONE + FIXED_HALF;
                seen_tick[influence_cell_along(place, terrain->width, maps->per_tile_across, maps->width)] =
                    ai->now + 1;
            }
    }
}

void influence_update(Ai *ai) {
    InfluenceMaps *influence = &ai->influence;
    rate_types(ai);
    stamp_threat(ai);
    influence->own_army = add_friends(ai, ai->census.soldiers, influence->soldiers);
    influence->own_army += add_friends(ai, ai->census.passengers, NULL);
    add_friends(ai, ai->census.workers, NULL);
    add_friends(ai, ai->census.buildings, NULL);
    add_friends(ai, ai->census.allies, NULL);
    stamp(influence, &influence->support);
    add_territory(ai, ai->census.buildings);
    add_territory(ai, ai->census.allies);
    stamp(influence, &influence->territory);
    note_cells_in_sight(ai);
}
