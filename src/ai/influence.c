#include "ai/influence.h"

#include "ai/census.h"

#include <assert.h>
#include <string.h>

enum { CELL_TILES = 4, MAX_CELLS_ACROSS = 96, INFLUENCE_TILES = 18, FADE_TICKS = 45 * SECOND };

void influence_init(Ai *ai, Arena *arena) {
    const Terrain *terrain = ai->desc.terrain;
    InfluenceMaps *influence = &ai->influence;
    int32_t side = int_max(CELL_TILES, int_max(terrain->width, terrain->depth) / MAX_CELLS_ACROSS);
    influence->width = (terrain->width + side - 1) / side;
    influence->depth = (terrain->depth + side - 1) / side;
    influence->reach = int_max((INFLUENCE_TILES + side - 1) / side, 2);
    int32_t cells = influence->width * influence->depth;
    int64_t **maps[] = {&influence->threat, &influence->support, &influence->territory, &influence->mass};
    for (int i = 0; i < COUNT_OF(maps); i++) *maps[i] = ARENA_ARRAY(arena, int64_t, cells);
    influence->own_power = ARENA_ARRAY(arena, int32_t, ai->rules->type_count);
    influence->enemy_power = ARENA_ARRAY(arena, int32_t, ai->rules->type_count);
    influence->own_worth = ARENA_ARRAY(arena, int64_t, ai->rules->type_count);
    influence->enemy_worth = ARENA_ARRAY(arena, int64_t, ai->rules->type_count);
    ai->memory.seen_tick = ARENA_ARRAY(arena, int32_t, cells);
}

/* Cells divide the map evenly, and a point on a border goes toward the middle, so a mirrored map has mirrored cells. */
static int32_t cell_along(Fixed place, int32_t tiles, int32_t cells) {
    return (place - (place > tiles * FIXED_HALF)) * cells / (tiles * FIXED_ONE);
}

int32_t influence_cell(const Ai *ai, Point point) {
    const InfluenceMaps *influence = &ai->influence;
    return cell_along(point.z, ai->desc.terrain->depth, influence->depth) * influence->width +
           cell_along(point.x, ai->desc.terrain->width, influence->width);
}

Point influence_cell_centre(const Ai *ai, int32_t cell) {
    const InfluenceMaps *influence = &ai->influence;
    return (Point){(2 * (cell % influence->width) + 1) * ai->desc.terrain->width * FIXED_HALF / influence->width,
                   (2 * (cell / influence->width) + 1) * ai->desc.terrain->depth * FIXED_HALF / influence->depth};
}

/* A hurt unit still hits as hard, one with more than its type's health is stronger, and workers are seldom sent to
 * fight. */
static int64_t scaled_power(const Ai *ai, const int32_t *powers, int32_t type, int32_t health) {
    int64_t full = ai->rules->types[type].health;
    return powers[type] * (full + 2LL * health) / (3 * full) / (ai->ratings.roles[type] == AI_ROLE_WORKER ? 4 : 1);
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

/* Spreads InfluenceMaps.mass over `map`, and clears the mass. */
static void stamp(const InfluenceMaps *influence, int64_t *map) {
    int32_t reach = influence->reach;
    int32_t width = influence->width;
    int32_t cells = width * influence->depth;
    int64_t *masses = influence->mass;
    memset(map, 0, (size_t)cells * sizeof *map);
    for (int32_t cell = 0; cell < cells; cell++) {
        int64_t mass = masses[cell];
        if (!mass) continue;
        masses[cell] = 0;
        Tile at = {cell % width, cell / width};
        int64_t step = (mass + (int64_t)reach * reach - 1) / ((int64_t)reach * reach);
        for (int32_t z = int_max(at.z - reach + 1, 0); z < int_min(at.z + reach, influence->depth); z++) {
            int64_t *middle = &map[z * width + at.x];
            int32_t share = reach * reach - (z - at.z) * (z - at.z);
            *middle += step * share;
            for (int32_t out = 1; out * out < share; out++) {
                int64_t added = step * (share - out * out);
                if (out <= at.x) middle[-out] += added;
                if (at.x + out < width) middle[out] += added;
            }
        }
    }
}

static void stamp_threat(Ai *ai) {
    InfluenceMaps *influence = &ai->influence;
    influence->enemy_army = 0;
    for (int32_t i = 0; i < ai->memory.sighting_count; i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        int64_t power = scaled_power(ai, influence->enemy_power, sighting->type, sighting->health);
        if (ai->ratings.roles[sighting->type] != AI_ROLE_WORKER) influence->enemy_army += power;
        int32_t freshness = sighting->gone ? 0 : int_max(FADE_TICKS - (ai->now - sighting->tick), 0);
        influence->mass[influence_cell(ai, sighting->at)] += power * freshness / FADE_TICKS;
    }
    FOR_UNITS(building, ai->census.enemy_buildings) {
        if (!building->unbuilt)
            influence->mass[influence_cell(ai, building->at)] +=
                scaled_power(ai, influence->enemy_power, building->type, building->health);
    }
    stamp(influence, influence->threat);
}

/* Adds the units to InfluenceMaps.mass, and returns their total power. */
static int64_t add_friends(Ai *ai, AiUnits friends) {
    int64_t total = 0;
    FOR_UNITS(unit, friends) {
        int64_t power = influence_power(ai, unit);
        ai->influence.mass[influence_cell(ai, unit->at)] += power;
        total += power;
    }
    return total;
}

static void add_territory(Ai *ai, AiUnits friends) {
    FOR_UNITS(unit, friends) ai->influence.mass[influence_cell(ai, unit->at)] += ai_type_of(ai, unit)->footprint;
}

static void note_cells_in_sight(Ai *ai) {
    const InfluenceMaps *influence = &ai->influence;
    int32_t columns[2 * MAX_CELLS_ACROSS];
    assert(influence->width <= COUNT_OF(columns));
    for (int32_t x = 0; x < influence->width; x++) columns[x] = tile_at(influence_cell_centre(ai, x)).x;
    for (int32_t first = 0; first < influence->width * influence->depth; first += influence->width) {
        int32_t z = tile_at(influence_cell_centre(ai, first)).z;
        for (int32_t x = 0; x < influence->width; x++)
            if (bit_grid_get(&ai->view->visible, columns[x], z)) ai->memory.seen_tick[first + x] = ai->now + 1;
    }
}

void influence_update(Ai *ai) {
    InfluenceMaps *influence = &ai->influence;
    rate_types(ai);
    stamp_threat(ai);
    influence->own_army = add_friends(ai, ai->census.soldiers);
    influence->own_army += add_friends(ai, ai->census.passengers);
    add_friends(ai, ai->census.workers);
    add_friends(ai, ai->census.buildings);
    add_friends(ai, ai->census.allies);
    stamp(influence, influence->support);
    add_territory(ai, ai->census.buildings);
    add_territory(ai, ai->census.allies);
    stamp(influence, influence->territory);
    note_cells_in_sight(ai);
}
