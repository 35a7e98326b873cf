#include "match/starting_units.h"

#include "base/text.h"
#include "rules/growth.h"

/* Deposits this near a start place are its own. */
enum { HOME_DEPOSIT_REACH = 14 * FIXED_ONE };

static bool is_left_out(const MatchDesc *desc, int player) {
    return player != NEUTRAL && desc->seats[player].controller == CONTROLLER_CLOSED;
}

static bool has_start(const MatchDesc *desc, int player) {
    return player != NEUTRAL && desc->level->starts[player].given && !is_left_out(desc, player);
}

bool starting_units_check_type(const LevelSpawn *spawn, const Rules *rules, Diag *diag) {
    if (rules_find_type(rules, spawn->type) >= 0) return true;
    Suggestion suggestion = {.word = span_of(spawn->type)};
    for (int32_t type = 0; type < rules->type_count; type++) suggestion_offer(&suggestion, rules->types[type].name);
    return diag_error(diag, spawn->where, "the rules have no unit called `%s`%s", spawn->type,
                      suggestion_phrase(&suggestion).text);
}

typedef struct Tally {
    const Rules *rules;
    int32_t *capacity;
    bool grows[PLAYER_NUMBERS];
    int32_t total;
} Tally;

static bool tally_add(Tally *tally, int player, const UnitType *type, int64_t count) {
    if (tally->total + count > MAX_UNITS) return false;
    tally->total += (int32_t)count;
    tally->capacity[player] += (int32_t)count;
    tally->grows[player] = tally->grows[player] || type_adds_units(tally->rules, type);
    return true;
}

static int32_t unit_limit_of(const WorldDesc *plan, int player) {
    const Rules *rules = plan->rules;
    PlayerEconomy economy = {0};
    if (player != NEUTRAL && rules->faction_count)
        bits_put(economy.researched, rules->first_faction + plan->factions[player]);
    for (int32_t i = 0; i < rules->option_count; i++)
        bits_put(economy.researched, rules->options[i].first_upgrade + plan->choices[i]);
    return economy_unit_limit(&economy, rules);
}

/* If MAX_UNITS leaves less than the rules' unit limit for each, the players who can make units share what is left
 * equally. */
static void add_room_to_grow(const Tally *tally, const WorldDesc *plan) {
    int32_t growers = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) growers += tally->grows[player];
    if (!growers) return;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (tally->grows[player])
            tally->capacity[player] += int_min(unit_limit_of(plan, player), (MAX_UNITS - tally->total) / growers);
}

bool starting_units_plan(const MatchDesc *desc, WorldDesc *plan, Diag *diag) {
    const Rules *rules = desc->rules;
    Tally tally = {.rules = rules};
    tally.capacity = plan->capacity;
    bool known = true;
    for (int32_t index = 0; index < desc->level->spawn_count && (known || !diag_is_full(diag)); index++) {
        const LevelSpawn *spawn = &desc->level->spawns[index];
        known = starting_units_check_type(spawn, rules, diag) && known;
        if (!known || is_left_out(desc, spawn->player)) continue;
        const UnitType *type = &rules->types[rules_find_type(rules, spawn->type)];
        if (!tally_add(&tally, spawn->player, type, (int64_t)spawn->columns * spawn->rows))
            return diag_error(diag, spawn->where, "a match holds at most %d units", MAX_UNITS);
    }
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        StartList start = rules_start(rules, plan->factions[player]);
        for (int32_t i = 0; i < start.count && has_start(desc, player); i++)
            if (!tally_add(&tally, player, &rules->types[start.items[i].type], start.items[i].count))
                return diag_error(diag, NOWHERE, "with the rules' starting units, the match would hold over %d units",
                                  MAX_UNITS);
    }
    /* A mission or a game's script may give units to anyone in the match. */
    bool scripted = desc->level->script.path || desc->game_script.file;
    for (int player = 0; scripted && player < PLAYER_NUMBERS; player++)
        tally.grows[player] |=
            player == NEUTRAL || (match_level_seats(desc->level, player) && !is_left_out(desc, player));
    add_room_to_grow(&tally, plan);
    return known;
}

static Point onto_map(const Terrain *terrain, Point point) {
    return (Point){int_clamp(point.x, 0, terrain->width * FIXED_ONE - 1),
                   int_clamp(point.z, 0, terrain->depth * FIXED_ONE - 1)};
}

/* Along one axis, where the block's unit number `step` stands. Rounds down. */
static Fixed block_place(Fixed start, int32_t step, Fixed radius, int32_t map_tiles) {
    int64_t place = start + (int64_t)step * radius * 8 / 3;
    Fixed edge = map_tiles * FIXED_ONE - 1;
    return place < edge ? (Fixed)place : edge;
}

static bool spawn_block(const MatchDesc *desc, World *world, const LevelSpawn *spawn, bool buildings, Diag *diag) {
    const Terrain *terrain = &desc->level->terrain;
    UnitDesc unit = {
        .type = rules_find_type(desc->rules, spawn->type), .player = spawn->player, .turned = spawn->turned};
    const UnitType *type = &desc->rules->types[unit.type];
    if (is_left_out(desc, spawn->player) || (type->footprint > 0) != buildings) return true;
    for (int32_t row = 0; row < spawn->rows; row++) {
        for (int32_t column = 0; column < spawn->columns; column++) {
            unit.at = (Point){block_place(spawn->at.x, column, type->radius, terrain->width),
                              block_place(spawn->at.z, row, type->radius, terrain->depth)};
            if (world_spawn(world, &unit) == NO_UNIT)
                return diag_error(diag, spawn->where, "the map has no open ground wide enough for `%s`", spawn->type);
        }
    }
    return true;
}

/* Toward the deposits beside a start place, or else the middle of the map. */
static Point start_facing(const MatchDesc *desc, Point start) {
    const Level *level = desc->level;
    Point sum = {0};
    for (int32_t index = 0; index < level->spawn_count; index++) {
        const LevelSpawn *spawn = &level->spawns[index];
        if (point_within(spawn->at, start, HOME_DEPOSIT_REACH) &&
            type_is_deposit(&desc->rules->types[rules_find_type(desc->rules, spawn->type)]))
            sum = point_add(sum, point_unit(point_sub(spawn->at, start)));
    }
    Point middle = {level->terrain.width * FIXED_HALF, level->terrain.depth * FIXED_HALF};
    if (!sum.x && !sum.z) sum = point_sub(middle, start);
    return sum.x || sum.z ? point_unit(sum) : (Point){0, FIXED_ONE};
}

/* Hands out places on half circles around a centre, to the right and left of `facing` in turn, so that a mirrored
 * start gets mirrored places. */
typedef struct Fan {
    Point centre, facing;
    Fixed radius; /* of the present half circle */
    Fixed used;   /* how much of the arc to each side is taken */
    Fixed widest; /* the widest unit on that arc */
    bool on_left;
} Fan;

/* `facing` turned to the right by an angle in radians, in steps small enough to stand for their tangents. */
static Point turned(Point facing, Fixed angle) {
    enum { STEPS = 8 };
    for (int step = 0; step < STEPS; step++)
        facing = point_unit(point_add(facing, point_scale(point_right(facing), angle / STEPS)));
    return facing;
}

static Point fan_next(Fan *fan, Fixed room) {
    if (!fan->on_left && fan->used && fan->used + room > fan->radius * 3 / 2) {
        fan->radius += fan->widest;
        fan->used = fan->widest = 0;
    }
    fan->widest = int_max(fan->widest, room);
    Fixed reach = fan->radius + room / 2;
    Fixed angle = (Fixed)((int64_t)(fan->used + room / 2) * FIXED_ONE / reach);
    Point way = turned(fan->facing, fan->on_left ? -angle : angle);
    if (fan->on_left) fan->used += room;
    fan->on_left = !fan->on_left;
    return point_add(fan->centre, point_scale(way, reach));
}

/* The first building stands on the place, any others behind it, and the rest between it and its deposits. */
static bool spawn_start(const MatchDesc *desc, World *world, int player, StartList start, bool buildings, Diag *diag) {
    enum { LANE = 2 * FIXED_ONE };
    Fan fan = {.centre = desc->level->starts[player].at};
    fan.facing = point_scale(start_facing(desc, fan.centre), buildings ? -FIXED_ONE : FIXED_ONE);
    for (int32_t i = 0; i < start.count && !fan.radius; i++)
        fan.radius = desc->rules->types[start.items[i].type].footprint * FIXED_ONE * 3 / 4;
    bool centred = buildings;
    for (int32_t i = 0; i < start.count; i++) {
        const UnitType *type = &desc->rules->types[start.items[i].type];
        Fixed room = buildings ? type->footprint * FIXED_ONE + 2 * LANE : type->radius * 8 / 3;
        for (int32_t n = 0; n < start.items[i].count && (type->footprint > 0) == buildings; n++) {
            Point at = centred ? fan.centre : onto_map(&desc->level->terrain, fan_next(&fan, room));
            centred = false;
            if (world_spawn(world, &(UnitDesc){start.items[i].type, player, .at = at}) == NO_UNIT)
                return diag_error(diag, NOWHERE, "the map has no open ground wide enough for player %d's starting `%s`",
                                  player, type->name);
        }
    }
    return true;
}

static bool spawn_all(const MatchDesc *desc, const WorldDesc *plan, World *world, bool buildings, Diag *diag) {
    for (int32_t index = 0; index < desc->level->spawn_count; index++)
        if (!spawn_block(desc, world, &desc->level->spawns[index], buildings, diag)) return false;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (has_start(desc, player) &&
            !spawn_start(desc, world, player, rules_start(desc->rules, plan->factions[player]), buildings, diag))
            return false;
    return true;
}

/* Buildings go first, so that no unit ends up under one. */
bool starting_units_spawn(const MatchDesc *desc, const WorldDesc *plan, World *world, Diag *diag) {
    return spawn_all(desc, plan, world, true, diag) && spawn_all(desc, plan, world, false, diag);
}
