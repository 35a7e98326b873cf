/* Carries soldiers to an enemy that they cannot walk to. The ferries load at the shore nearest to those who wait, cross
 * together, and land them as part of the attack. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { MAX_FERRIES = 8, ORDER_GAP_TICKS = 3 * SECOND, CONVOY_TICKS = 40 * SECOND, MUSTER_TICKS = 4 * MINUTE };
enum { BOARDING_REACH = 3 * FIXED_HALF, LANDING_DISTANCE = 12 * FIXED_ONE, PICKUP_REACH = 12 * FIXED_ONE };

/* The first place that a ferry could take this type to, or NULL. */
static const EnemyPlace *place_for(const Ai *ai, int32_t type) {
    uint32_t places = ai->reach.ferried[type];
    return places ? &ai->reach.places[__builtin_ctz(places)] : NULL;
}

bool ferry_is_needed_by(const Ai *ai, const ViewUnit *soldier) {
    if (!ai->reach.ferried[soldier->type] || assignment_of(ai, soldier)->squad == SQUAD_FERRY) return false;
    if (ai->reach.knows_enemy) return reach_is_stranded(ai, soldier);
    /* In a search, a soldier stays for as long as one of the places is on its own land. */
    Region region = reach_region_of(ai, soldier);
    for (int32_t i = 0; i < ai->reach.count; i++)
        if (terrain_regions_at(&ai->regions, ai_type_of(ai, soldier), ai->reach.places[i].at) == region) return false;
    return true;
}

bool ferry_is_overseas(const Ai *ai, Point place) {
    return ai->ratings.any_ferries && walk_distance_at(&ai->ground, place) == WALK_UNREACHABLE;
}

static int32_t ferries_wanted(const Ai *ai) {
    int32_t room = 0;
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (ferry_is_needed_by(ai, soldier) && (!ai->settings->caps_waves || count++ < army_wave_size(ai)))
            room += ai_type_of(ai, soldier)->size;
    }
    FOR_UNITS(passenger, ai->census.passengers) {
        if (ai->reach.ferried[passenger->type]) room += ai_type_of(ai, passenger)->size;
    }
    int32_t capacity = ai->rules->types[ai->reach.ferry].capacity;
    return int_clamp((room + capacity - 1) / capacity, 1, MAX_FERRIES);
}

void ferry_buy(Ai *ai) {
    int32_t type = ai->reach.ferry;
    if (type == NO_FERRY || census_count(ai, type) >= ferries_wanted(ai)) return;
    if (tech_is_ready(ai, type) && !shopping_has_outlet(ai, type)) {
        shopping_pursue(ai, shopping_new_producer(ai, type));
    } else if (census_count(ai, type) || !tech_is_ready(ai, type) || !census_is_at_cap(ai, type)) {
        shopping_pursue(ai, type);
    } else if (purchase_can_afford(ai, type, 1)) {
        /* At the game's limit, a soldier gives its place to the first ferry. */
        FOR_UNITS(soldier, ai->census.soldiers) {
            if (!ferry_is_needed_by(ai, soldier)) continue;
            ai_command_one(ai, soldier->id, (Command){.kind = COMMAND_DEMOLISH});
            return;
        }
    }
}

/* Rates a landing: near the target but short of it, and away from its defenders. */
static int64_t landing_cost(const void *context, Point land, Point near) {
    const Ai *ai = context;
    uint64_t dice =
        random_hash(ai->memory.dice.state + (uint64_t)(ai->now / CONVOY_TICKS) * MAX_MAP_SIDE * MAX_MAP_SIDE +
                    (uint64_t)influence_cell(ai, land));
    return int_abs(point_distance(land, near) - LANDING_DISTANCE) + point_distance(land, ai->memory.home) / 2 +
           influence_threat(ai, land) * 40 * FIXED_ONE / (ai->influence.own_army + 1) +
           (int64_t)(dice % (4ULL * FIXED_ONE));
}

/* Each ferry has its own liking for each tile, so that they do not crowd at one berth. */
static int64_t pickup_cost(const void *context, Point land, Point near) {
    const ViewUnit *ferry = context;
    uint64_t dice =
        random_hash((uint64_t)ferry->id << 32 | (uint32_t)(tile_at(land).z * MAX_MAP_SIDE + tile_at(land).x));
    return point_distance(land, near) + (int64_t)(dice % (3ULL * FIXED_ONE));
}

static void send(Ai *ai, const ViewUnit *ferry, Command command) {
    assignment_of(ai, ferry)->tick = ai->now;
    ai_command_one(ai, ferry->id, command);
}

/* With nowhere left to take them, a ferry brings its passengers home. */
static void cross(Ai *ai, const ViewUnit *ferry) {
    const ViewUnit *passenger = NULL;
    FOR_UNITS(inside, ai->census.passengers) {
        if (inside->detail->carrier == ferry->id) passenger = inside;
    }
    if (!passenger) return;
    const EnemyPlace *place = place_for(ai, passenger->type);
    ShoreSearch search = {ai_type_of(ai, ferry),
                          reach_region_of(ai, ferry),
                          ai_type_of(ai, passenger),
                          place ? place->at : ai->memory.home,
                          landing_cost,
                          ai};
    Point landing = ferry->at;
    terrain_regions_find_shore(&ai->regions, &search, &landing);
    send(ai, ferry, (Command){.kind = COMMAND_UNLOAD, .goal = landing, .at_goal = true});
}

static bool can_board(const Ai *ai, const ViewUnit *ferry, const ViewUnit *soldier, int32_t room) {
    return !soldier->target && ai_type_of(ai, soldier)->size <= room && ferry_is_needed_by(ai, soldier) &&
           garrison_admits(ai, ferry, soldier);
}

/* Goes to the shore that is nearest to a waiting soldier, and calls those on that land. False if nobody waits. */
static bool load(Ai *ai, const ViewUnit *ferry, int32_t room) {
    const ViewUnit *first = NULL;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (can_board(ai, ferry, soldier, room) &&
            (!first || point_distance_squared(soldier->at, ferry->at) < point_distance_squared(first->at, ferry->at)))
            first = soldier;
    }
    if (!first) return false;
    const UnitType *type = ai_type_of(ai, first);
    Region land = reach_region_of(ai, first);
    ShoreSearch search = {ai_type_of(ai, ferry), reach_region_of(ai, ferry), type, first->at, pickup_cost, ferry};
    Point shore;
    if (!terrain_regions_find_shore(&ai->regions, &search, &shore)) return false;
    if (!point_within(ferry->at, shore, PICKUP_REACH) ||
        !terrain_regions_approach(&ai->regions, type, land, ferry->at, BOARDING_REACH + search.ferry->radius, false)) {
        send(ai, ferry, (Command){.kind = COMMAND_MOVE, .goal = shore});
        return true;
    }
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (!can_board(ai, ferry, soldier, room) || terrain_regions_at(&ai->regions, type, soldier->at) != land)
            continue;
        room -= ai_type_of(ai, soldier)->size;
        assignment_of(ai, soldier)->busy_tick = ai->now + SECOND;
        ai->command_units[count++] = soldier->id;
    }
    assignment_of(ai, ferry)->tick = ai->now;
    ai_command(ai, count, (Command){.kind = COMMAND_ENTER, .target = ferry->id});
    return true;
}

/* Soldiers who have landed cannot walk back to the guard, so they join the attack or start one. */
static void enlist_landed(Ai *ai) {
    bool any = false;
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (assignment->squad == SQUAD_FERRY || !reach_is_abroad(ai, soldier) || reach_is_stranded(ai, soldier) ||
            ai->ratings.roles[soldier->type] != AI_ROLE_FIGHTER)
            continue;
        assignment->squad = SQUAD_WAVE;
        any = true;
    }
    if (any && ai->memory.wave.phase == WAVE_NONE) wave_launch(ai, 0);
}

/* An armed ferry goes back to being a soldier once it is empty and no longer needed. */
static bool is_ferry(Ai *ai, const ViewUnit *unit) {
    UnitAssignment *assignment = assignment_of(ai, unit);
    if (unit->type == ai->reach.ferry)
        assignment->squad = SQUAD_FERRY;
    else if (assignment->squad == SQUAD_FERRY && !unit->detail->cargo)
        assignment->squad = SQUAD_GUARD;
    return assignment->squad == SQUAD_FERRY;
}

/* Soldiers who land a few at a time are cut down on the beach. So the ferries load only when they are all back and the
 * army is as great as it will get, or to support a landing that is winning. */
static bool has_mustered(const Ai *ai) {
    int64_t overseas = 0;
    bool are_back = true;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_FERRY) {
            if (soldier->detail->cargo && soldier->order != ORDER_UNLOAD) return true;
            are_back &= soldier->order != ORDER_UNLOAD;
        } else if (reach_is_abroad(ai, soldier)) {
            overseas += influence_power(ai, soldier);
        }
    }
    return overseas > ai->influence.enemy_army || ai->now > ai->memory.crossing_tick + MUSTER_TICKS ||
           (are_back && !overseas && ai->view->economy.supply_used * 20LL >= ai->supply_cap * 19LL);
}

static bool may_load(const Ai *ai) {
    const DifficultySettings *settings = ai->settings;
    if (!ai->memory.has_economy) return true;
    /* A boat that shells the shore is no reason to keep the army at home. */
    bool is_needed_at_home = ai_is_invaded(ai) && influence_threat(ai, ai->memory.alarm) > ai->influence.own_army / 10;
    return ai->now >= settings->first_attack_ticks && !is_needed_at_home &&
           ai->now >= ai->memory.crossing_tick + settings->rest_ticks / 2 && (settings->caps_waves || has_mustered(ai));
}

void ferry_direct(Ai *ai) {
    if (!ai->ratings.any_ferries) return;
    AiMemory *memory = &ai->memory;
    enlist_landed(ai);
    bool sails = ai->reach.ferry != NO_FERRY && may_load(ai);
    bool loaded = false;
    bool loading = false;
    FOR_UNITS(ferry, ai->census.soldiers) {
        if (!is_ferry(ai, ferry) || ferry->order == ORDER_UNLOAD) continue;
        int32_t room = garrison_room(ai, ferry);
        loaded |= ferry->detail->cargo > 0;
        if (ferry->order != ORDER_IDLE || ai->now - assignment_of(ai, ferry)->tick < ORDER_GAP_TICKS)
            loading |= ferry->detail->cargo < ferry->detail->capacity;
        else
            loading |=
                (sails && room > 0 && load(ai, ferry, room)) || room < ferry->detail->capacity - ferry->detail->cargo;
    }
    if (!loaded) memory->convoy_tick = ai->now + CONVOY_TICKS;
    if (!loaded || (loading && ai->now < memory->convoy_tick)) return;
    FOR_UNITS(ferry, ai->census.soldiers) {
        const UnitAssignment *assignment = assignment_of(ai, ferry);
        if (assignment->squad != SQUAD_FERRY || !ferry->detail->cargo || ferry->order == ORDER_UNLOAD ||
            ai->now < assignment->switch_tick)
            continue;
        assignment_of(ai, ferry)->switch_tick = ai->now + 3 * ORDER_GAP_TICKS;
        memory->crossing_tick = ai->now;
        cross(ai, ferry);
    }
}
