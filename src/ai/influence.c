#include "ai/influence.h"

#include "ai/census.h"

#include <string.h>

enum { CELL_TILES = 4, MOST_CELLS_ACROSS = 96, FOOTPRINT_TILES = 18, FADE_TICKS = 45 * SECOND };

void influence_init(Ai *ai, Arena *arena) {
    const Terrain *terrain = ai->desc.terrain;
    Influence *influence = &ai->influence;
    int32_t side = int_max(CELL_TILES, int_max(terrain->width, terrain->depth) / MOST_CELLS_ACROSS);
    influence->across = (terrain->width + side - 1) / side;
    influence->down = (terrain->depth + side - 1) / side;
    influence->reach = int_max((FOOTPRINT_TILES + side - 1) / side, 2);
    int32_t cells = influence->across * influence->down;
    int64_t **maps[] = {&influence->threat, &influence->support, &influence->holdings, &influence->mass};
    for (int i = 0; i < COUNT_OF(maps); i++) *maps[i] = ARENA_ARRAY(arena, int64_t, cells);
    ai->memory.seen_tick = ARENA_ARRAY(arena, int32_t, cells);
}

/* Cells divide the map evenly, and a point on a border goes toward the middle, so a mirrored map has mirrored cells. */
static int32_t cell_along(Fixed place, int32_t tiles, int32_t cells) {
    return (place - (place > tiles * FIXED_HALF)) * cells / (tiles * FIXED_ONE);
}

int32_t influence_cell(const Ai *ai, Point point) {
    const Influence *influence = &ai->influence;
    return cell_along(point.z, ai->desc.terrain->depth, influence->down) * influence->across +
           cell_along(point.x, ai->desc.terrain->width, influence->across);
}

Point influence_cell_centre(const Ai *ai, int32_t cell) {
    const Influence *influence = &ai->influence;
    return (Point){(2 * (cell % influence->across) + 1) * ai->desc.terrain->width * FIXED_HALF / influence->across,
                   (2 * (cell / influence->across) + 1) * ai->desc.terrain->depth * FIXED_HALF / influence->down};
}

/* A hurt unit still hits as hard, and workers are seldom sent to fight. */
static int64_t scaled_power(const Ai *ai, const int32_t *powers, int32_t type, int32_t health) {
    int64_t full = ai->rules->types[type].health;
    return powers[type] * (full + 2LL * health) / (3 * full) / (ai->ratings.roles[type] == AI_ROLE_WORKER ? 4 : 1);
}

int64_t influence_power(const Ai *ai, const AiUnit *piece) {
    return piece->finished ? scaled_power(ai, ai->influence.own_power, piece->type, piece->health) : 0;
}

/* Each type's power against an army with so much worth of each type, to which a little of every kind is added. */
static void rate_against(const Ai *ai, const int64_t *worth, int32_t *powers) {
    const UnitRatings *ratings = &ai->ratings;
    int64_t total = 1;
    for (int32_t type = 0; type < ratings->type_count; type++) total += worth[type];
    int64_t weights[RULES_MAX_TYPES];
    int64_t weight_sum = 1;
    for (int32_t type = 0; type < ratings->type_count; type++) {
        weights[type] = worth[type] * FIXED_ONE / total +
                        (ratings->roles[type] != AI_ROLE_DEPOSIT && ai->rules->types[type].in_skirmish ? 4 : 0);
        weight_sum += weights[type];
    }
    for (int32_t type = 0; type < ratings->type_count; type++) {
        int64_t sum = 0;
        for (int32_t other = 0; other < ratings->type_count; other++)
            sum += weights[other] * ratings_power(ratings, type, other);
        powers[type] = (int32_t)(sum / weight_sum);
    }
}

static void rate_types(Ai *ai) {
    Influence *influence = &ai->influence;
    const UnitRatings *ratings = &ai->ratings;
    int64_t own_worth[RULES_MAX_TYPES] = {0};
    memset(influence->foe_worth, 0, sizeof influence->foe_worth);
    EACH_PIECE(soldier, ai->census.soldiers) own_worth[soldier->type] += ratings->worth[soldier->type];
    for (int32_t i = 0; i < ai->memory.sighting_count; i++) {
        int32_t type = ai->memory.sightings[i].type;
        if (ratings->roles[type] != AI_ROLE_WORKER) influence->foe_worth[type] += ratings->worth[type];
    }
    EACH_PIECE(building, ai->census.foe_buildings) {
        if (ratings->roles[building->type] == AI_ROLE_TOWER)
            influence->foe_worth[building->type] += ratings->worth[building->type];
    }
    rate_against(ai, influence->foe_worth, influence->own_power);
    rate_against(ai, own_worth, influence->foe_power);
}

/* Spreads the mass of each cell over `map`, and clears it. */
static void stamp(const Influence *influence, int64_t *map) {
    int32_t reach = influence->reach;
    memset(map, 0, (size_t)influence->across * (size_t)influence->down * sizeof *map);
    for (int32_t cell = 0; cell < influence->across * influence->down; cell++) {
        int64_t mass = influence->mass[cell];
        if (!mass) continue;
        influence->mass[cell] = 0;
        Tile at = {cell % influence->across, cell / influence->across};
        int64_t step = (mass + (int64_t)reach * reach - 1) / ((int64_t)reach * reach);
        for (int32_t z = int_max(at.z - reach + 1, 0); z < int_min(at.z + reach, influence->down); z++)
            for (int32_t x = int_max(at.x - reach + 1, 0); x < int_min(at.x + reach, influence->across); x++)
                map[z * influence->across + x] +=
                    step * int_max(reach * reach - (x - at.x) * (x - at.x) - (z - at.z) * (z - at.z), 0);
    }
}

static void stamp_threat(Ai *ai) {
    Influence *influence = &ai->influence;
    influence->foe_army = 0;
    for (int32_t i = 0; i < ai->memory.sighting_count; i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        int64_t power = scaled_power(ai, influence->foe_power, sighting->type, sighting->health);
        if (ai->ratings.roles[sighting->type] != AI_ROLE_WORKER) influence->foe_army += power;
        int32_t freshness = sighting->gone ? 0 : int_max(FADE_TICKS - (ai->now - sighting->tick), 0);
        influence->mass[influence_cell(ai, sighting->at)] += power * freshness / FADE_TICKS;
    }
    EACH_PIECE(building, ai->census.foe_buildings) {
        if (building->finished)
            influence->mass[influence_cell(ai, building->at)] +=
                scaled_power(ai, influence->foe_power, building->type, building->health);
    }
    stamp(influence, influence->threat);
}

/* Returns their power. */
static int64_t add_friends(Ai *ai, AiUnits friends) {
    int64_t total = 0;
    EACH_PIECE(piece, friends) {
        int64_t power = influence_power(ai, piece);
        ai->influence.mass[influence_cell(ai, piece->at)] += power;
        total += power;
    }
    return total;
}

static void add_holdings(Ai *ai, AiUnits friends) {
    EACH_PIECE(piece, friends) ai->influence.mass[influence_cell(ai, piece->at)] += piece_type(ai, piece)->footprint;
}

void influence_update(Ai *ai) {
    Influence *influence = &ai->influence;
    rate_types(ai);
    stamp_threat(ai);
    influence->own_army = add_friends(ai, ai->census.soldiers);
    add_friends(ai, ai->census.workers);
    add_friends(ai, ai->census.buildings);
    add_friends(ai, ai->census.allies);
    stamp(influence, influence->support);
    add_holdings(ai, ai->census.buildings);
    add_holdings(ai, ai->census.allies);
    stamp(influence, influence->holdings);
    for (int32_t cell = 0; cell < influence->across * influence->down; cell++)
        if (census_sees(ai, influence_cell_centre(ai, cell))) ai->memory.seen_tick[cell] = ai->now + 1;
}
