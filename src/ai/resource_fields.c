/* Fields of deposits: where they are, how many workers each can use, and where to expand next. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"

#include <string.h>

enum { FARM_REACH = 4 * FIXED_ONE };
enum { LINK_DISTANCE = 8 * FIXED_ONE, WALK_TICKS = 3 * SECOND, MAX_WORKERS_PER_PLACE = 3, LASTING_TICKS = 75 * SECOND };

/* A field of small deposits is this wide from its nearest one, and has room for this many workers along its edge. */
enum { SMALL_FIELD_REACH = 9 * FIXED_ONE, SMALL_FIELD_WORKERS = 12, FIELDS_KEPT_FOR_FARMS = 32 };

static bool lasts(const UnitType *type, int32_t amount) {
    return amount > (int64_t)type->deposit.load * type->deposit.crew * LASTING_TICKS / type->deposit.ticks;
}

bool fields_is_small(const UnitType *type) {
    return !lasts(type, type->deposit.amount) && !type->deposit.is_private;
}

/* Small deposits keep to their own type, so that a forest does not draw a field's centre away from a mine. */
static bool may_share_field(const Ai *ai, const ViewUnit *first, const ViewUnit *other) {
    if (!point_within(other->at, first->at, 2 * FIELD_REACH) ||
        walk_distance_at(&ai->ground, other->at) == WALK_UNREACHABLE)
        return false;
    if (!fields_is_small(ai_type_of(ai, first))) return !fields_is_small(ai_type_of(ai, other));
    return other->type == first->type && point_within(other->at, first->at, SMALL_FIELD_REACH);
}

/* Gives `field` to the deposit numbered `first` and to all that are linked to it, and returns their middle. */
static Point claim_linked(Ai *ai, int32_t first, int16_t field) {
    AiUnits deposits = ai->census.deposits;
    int16_t *field_of = ai->memory.field_of;
    int32_t *members = ai->command_units;
    int32_t count = 1;
    members[0] = first;
    field_of[unit_slot(deposits.items[first].id)] = field;
    /* The candidates follow the members in one list, so that a forest is searched only once for each field. */
    int32_t end = count;
    for (int32_t other = 0; other < deposits.count; other++)
        if (field_of[unit_slot(deposits.items[other].id)] == NO_FIELD &&
            may_share_field(ai, &deposits.items[first], &deposits.items[other]) && end < ai->desc.capacity)
            members[end++] = other;
    int64_t x = 0;
    int64_t z = 0;
    for (int32_t next = 0; next < count; next++) {
        Point at = deposits.items[members[next]].at;
        x += at.x;
        z += at.z;
        for (int32_t candidate = count; candidate < end; candidate++) {
            int32_t other = members[candidate];
            if (!point_within(deposits.items[other].at, at, LINK_DISTANCE)) continue;
            field_of[unit_slot(deposits.items[other].id)] = field;
            members[candidate] = members[count];
            members[count++] = other;
        }
    }
    return (Point){(Fixed)(x / count), (Fixed)(z / count)};
}

/* The nearest fields come first, in case a map has more than MAX_FIELDS. */
void fields_find(Ai *ai) {
    AiMemory *memory = &ai->memory;
    for (int32_t slot = 0; slot < ai->desc.capacity; slot++) memory->field_of[slot] = NO_FIELD;
    while (memory->field_count < MAX_FIELDS - (ai->ratings.farmed ? FIELDS_KEPT_FOR_FARMS : 0)) {
        const ViewUnit *nearest = NULL;
        int32_t fewest = WALK_UNREACHABLE;
        FOR_UNITS(deposit, ai->census.deposits) {
            if (memory->field_of[unit_slot(deposit->id)] != NO_FIELD) continue;
            int32_t steps = walk_distance_at(&ai->ground, deposit->at);
            if (steps >= fewest) continue;
            fewest = steps;
            nearest = deposit;
        }
        if (!nearest) return;
        Point centre = claim_linked(ai, (int32_t)(nearest - ai->census.deposits.items), (int16_t)memory->field_count);
        bool walkable = walk_distance_at(&ai->ground, centre) != WALK_UNREACHABLE;
        memory->fields[memory->field_count++].centre = walkable ? centre : nearest->at;
    }
}

/* A farm joins a field that is near enough for workers to spread over, or else starts one. Its slot may have been
 * another deposit's. */
static void place_farm(Ai *ai, const ViewUnit *farm) {
    AiMemory *memory = &ai->memory;
    int16_t *field = &memory->field_of[unit_slot(farm->id)];
    if (*field != NO_FIELD && point_within(farm->at, memory->fields[*field].centre, FARM_REACH)) return;
    *field = 0;
    while (*field < memory->field_count && !point_within(farm->at, memory->fields[*field].centre, FARM_REACH)) ++*field;
    if (*field == MAX_FIELDS)
        *field = NO_FIELD;
    else if (*field == memory->field_count)
        memory->fields[memory->field_count++] = (ResourceField){.centre = farm->at};
}

static void add_deposit(Ai *ai, const ViewUnit *deposit) {
    int32_t field = ai->memory.field_of[unit_slot(deposit->id)];
    if (field == NO_FIELD || deposit->unbuilt) return;
    const UnitType *type = ai_type_of(ai, deposit);
    FieldState *state = &ai->field_states[field];
    int32_t resource = type->deposit.resource;
    if (!state->deposit[resource] || deposit->amount > state->deposit[resource]->amount)
        state->deposit[resource] = deposit;
    if (fields_is_small(type)) {
        state->capacity[resource] = int_min(state->capacity[resource] + type->deposit.crew, SMALL_FIELD_WORKERS);
        state->lasting_capacity[resource] +=
            2 * deposit->amount > type->deposit.amount && state->lasting_capacity[resource] < SMALL_FIELD_WORKERS;
        return;
    }
    /* While one worker gathers, others are on their way to the depot and back. */
    int32_t ticks = type->deposit.ticks;
    int32_t capacity = type->deposit.crew * int_min((ticks + WALK_TICKS + ticks / 2) / ticks, MAX_WORKERS_PER_PLACE);
    state->capacity[resource] += capacity;
    /* A small farm is replaced when it is nearly spent, and not as soon as it is built. */
    if (lasts(type, deposit->amount) ||
        (deposit->player == ai->desc.player && deposit->amount > type->deposit.amount / 4))
        state->lasting_capacity[resource] += capacity;
}

static void add_depot(Ai *ai, const UnitType *type, Point at, bool own, bool finished) {
    for (int32_t field = 0; field < ai->memory.field_count && type->accepts; field++) {
        if (!point_within(at, ai->memory.fields[field].centre, FIELD_REACH)) continue;
        FieldState *state = &ai->field_states[field];
        state->taken |= !own;
        if (own) state->claimed |= type->accepts;
        if (own && finished) state->served |= type->accepts;
    }
}

int32_t fields_worked_by(const Ai *ai, const ViewUnit *worker, int32_t *resource) {
    if (worker->order != ORDER_GATHER || worker->detail->site == NO_UNIT) return NO_FIELD;
    ViewUnit deposit = view_find(ai->view, worker->detail->site);
    if (!deposit.id || !type_is_deposit(ai_type_of(ai, &deposit))) return NO_FIELD;
    *resource = ai_type_of(ai, &deposit)->deposit.resource;
    return ai->memory.field_of[unit_slot(deposit.id)];
}

void fields_survey(Ai *ai) {
    const Census *census = &ai->census;
    for (int32_t i = 0; ai->ratings.farmed && i < census->buildings.count; i++)
        if (type_is_deposit(ai_type_of(ai, &census->buildings.items[i]))) place_farm(ai, &census->buildings.items[i]);
    memset(ai->field_states, 0, (size_t)ai->memory.field_count * sizeof *ai->field_states);
    FOR_UNITS(deposit, census->deposits) add_deposit(ai, deposit);
    FOR_UNITS(unit, census->buildings) add_depot(ai, ai_type_of(ai, unit), unit->at, true, !unit->unbuilt);
    FOR_UNITS(unit, census->allies) add_depot(ai, ai_type_of(ai, unit), unit->at, false, true);
    FOR_UNITS(unit, census->enemy_buildings) add_depot(ai, ai_type_of(ai, unit), unit->at, false, true);
    for (const ViewSite *site = ai->view->planned; site < ai->view->planned + ai->view->planned_count; site++)
        add_depot(ai, &ai->rules->types[site->type], site->at, site->player == ai->desc.player, false);
    FOR_UNITS(worker, census->workers) {
        int32_t resource;
        int32_t field = fields_worked_by(ai, worker, &resource);
        if (field != NO_FIELD) ai->field_states[field].workers[resource]++;
    }
}

int32_t fields_worker_capacity(const Ai *ai, bool lasting) {
    int32_t capacity = 0;
    for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++)
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (state->claimed >> resource & 1)
                capacity += (lasting ? state->lasting_capacity : state->capacity)[resource];
    return capacity;
}

/* Measures to the nearest enemy start. False if the field is at one, where a base is likely even if none has been seen.
 */
static bool distance_from_enemies(const Ai *ai, Point at, int32_t *tiles) {
    *tiles = MAX_MAP_SIDE;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (ai->desc.starts[player].given && ai_is_enemy(ai, player))
            *tiles = int_min(*tiles, point_distance(ai->desc.starts[player].at, at) / FIXED_ONE);
    return *tiles * FIXED_ONE > FIELD_REACH || census_sees(ai, at);
}

/* A few stray trees are not. */
static bool is_worth_a_depot(const Ai *ai, const FieldState *state, int32_t resource) {
    return state->lasting_capacity[resource] >= SMALL_FIELD_WORKERS / 2 ||
           (state->deposit[resource] && !fields_is_small(ai_type_of(ai, state->deposit[resource])));
}

int32_t fields_next(const Ai *ai, ResourceSet resources) {
    int32_t best = NO_FIELD;
    int32_t lowest = INT32_MAX;
    for (int32_t index = 0; index < ai->memory.field_count; index++) {
        const ResourceField *field = &ai->memory.fields[index];
        const FieldState *state = &ai->field_states[index];
        int32_t capacity = 0;
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if ((resources & ~state->claimed) >> resource & 1 && is_worth_a_depot(ai, state, resource))
                capacity += state->lasting_capacity[resource];
        int32_t safety;
        if (!capacity || state->taken || ai->now < field->retry_tick || influence_is_unsafe(ai, field->centre) ||
            !distance_from_enemies(ai, field->centre, &safety))
            continue;
        int32_t cost = 2 * walk_distance_at(&ai->ground, field->centre) - safety - int_min(capacity, 20);
        if (cost >= lowest) continue;
        lowest = cost;
        best = index;
    }
    return best;
}
