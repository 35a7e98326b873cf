#include "ai/resource_fields.h"

#include "ai/census.h"
#include "ai/influence.h"

#include <string.h>

enum { LINK = 8 * FIXED_ONE, WALK_TICKS = 3 * SECOND, MOST_SEATS_FOR_A_PLACE = 3, LASTING_TICKS = 75 * SECOND };

/* Gives `field` to the deposit numbered `first` and to all that are linked to it, and returns their middle. */
static Point claim_linked(Ai *ai, int32_t first, int16_t field) {
    AiUnits deposits = ai->census.deposits;
    int16_t *field_of = ai->memory.field_of;
    int32_t *members = ai->named;
    int32_t count = 1;
    members[0] = first;
    field_of[unit_slot(deposits.items[first].id)] = field;
    int64_t x = 0;
    int64_t z = 0;
    for (int32_t next = 0; next < count; next++) {
        Point at = deposits.items[members[next]].at;
        x += at.x;
        z += at.z;
        for (int32_t other = 0; other < deposits.count; other++) {
            const AiUnit *deposit = &deposits.items[other];
            if (field_of[unit_slot(deposit->id)] != NO_FIELD || !point_within(deposit->at, at, LINK) ||
                !point_within(deposit->at, deposits.items[first].at, 2 * FIELD_REACH))
                continue;
            field_of[unit_slot(deposit->id)] = field;
            members[count++] = other;
        }
    }
    return (Point){(Fixed)(x / count), (Fixed)(z / count)};
}

/* The nearest come first, in case a map has more than it can keep. */
void fields_find(Ai *ai) {
    AiMemory *memory = &ai->memory;
    for (int32_t slot = 0; slot < ai->desc.capacity; slot++) memory->field_of[slot] = NO_FIELD;
    while (memory->field_count < MAX_FIELDS) {
        const AiUnit *nearest = NULL;
        EACH_PIECE(deposit, ai->census.deposits) {
            int32_t steps = walk_distance_at(&ai->ground, deposit->at);
            if (memory->field_of[unit_slot(deposit->id)] == NO_FIELD && steps != GROUND_UNREACHABLE &&
                (!nearest || steps < walk_distance_at(&ai->ground, nearest->at)))
                nearest = deposit;
        }
        if (!nearest) return;
        Point centre = claim_linked(ai, (int32_t)(nearest - ai->census.deposits.items), (int16_t)memory->field_count);
        bool walkable = walk_distance_at(&ai->ground, centre) != GROUND_UNREACHABLE;
        memory->fields[memory->field_count++].centre = walkable ? centre : nearest->at;
    }
}

static void add_deposit(Ai *ai, const AiUnit *deposit) {
    int32_t field = ai->memory.field_of[unit_slot(deposit->id)];
    if (field == NO_FIELD) return;
    const UnitType *type = piece_type(ai, deposit);
    Yield *yield = &ai->yields[field];
    int32_t resource = type->deposit.resource;
    /* While one worker digs, others are on their way to the depot and back. */
    int32_t ticks = type->deposit.ticks;
    int32_t seats = type->deposit.crew * int_min((ticks + WALK_TICKS + ticks / 2) / ticks, MOST_SEATS_FOR_A_PLACE);
    yield->seats[resource] += seats;
    if (deposit->amount > (int64_t)type->deposit.load * type->deposit.crew * LASTING_TICKS / ticks)
        yield->lasting_seats[resource] += seats;
    if (!yield->deposit[resource] || deposit->amount > yield->deposit[resource]->amount)
        yield->deposit[resource] = deposit;
}

static void add_depot(Ai *ai, const UnitType *type, Point at, bool own, bool finished) {
    for (int32_t field = 0; field < ai->memory.field_count && type->accepts; field++) {
        if (!point_within(at, ai->memory.fields[field].centre, FIELD_REACH)) continue;
        Yield *yield = &ai->yields[field];
        yield->taken |= !own;
        if (own) yield->claimed |= type->accepts;
        if (own && finished) yield->served |= type->accepts;
    }
}

int32_t fields_worked_by(const Ai *ai, const AiUnit *worker, int32_t *resource) {
    if (worker->order != ORDER_GATHER || worker->detail->site == NO_UNIT) return NO_FIELD;
    int32_t field = ai->memory.field_of[unit_slot(worker->detail->site)];
    EACH_PIECE(deposit, ai->census.deposits) {
        if (deposit->id != worker->detail->site) continue;
        *resource = piece_type(ai, deposit)->deposit.resource;
        return field;
    }
    return NO_FIELD;
}

void fields_survey(Ai *ai) {
    const Census *census = &ai->census;
    memset(ai->yields, 0, (size_t)ai->memory.field_count * sizeof *ai->yields);
    EACH_PIECE(deposit, census->deposits) add_deposit(ai, deposit);
    EACH_PIECE(piece, census->buildings) add_depot(ai, piece_type(ai, piece), piece->at, true, piece->finished);
    EACH_PIECE(piece, census->allies) add_depot(ai, piece_type(ai, piece), piece->at, false, true);
    EACH_PIECE(piece, census->foe_buildings) add_depot(ai, piece_type(ai, piece), piece->at, false, true);
    for (const ViewSite *site = ai->view->planned; site < ai->view->planned + ai->view->planned_count; site++)
        add_depot(ai, &ai->rules->types[site->type], site->at, site->player == ai->desc.player, false);
    EACH_PIECE(worker, census->workers) {
        int32_t resource;
        int32_t field = fields_worked_by(ai, worker, &resource);
        if (field != NO_FIELD) ai->yields[field].hands[resource]++;
    }
}

int32_t fields_seats(const Ai *ai, bool lasting) {
    int32_t seats = 0;
    for (const Yield *yield = ai->yields; yield < ai->yields + ai->memory.field_count; yield++)
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (yield->claimed >> resource & 1) seats += (lasting ? yield->lasting_seats : yield->seats)[resource];
    return seats;
}

/* In tiles, or none if the field is at an enemy's start, where a base is likely even if none has been seen. */
static bool distance_from_enemies(const Ai *ai, Point at, int32_t *tiles) {
    *tiles = MAX_MAP_SIDE;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (ai->desc.starts[player].given && ai_is_enemy(ai, player))
            *tiles = int_min(*tiles, point_distance(ai->desc.starts[player].at, at) / FIXED_ONE);
    return *tiles * FIXED_ONE > FIELD_REACH || census_sees(ai, at);
}

int32_t fields_next(const Ai *ai) {
    int32_t best = NO_FIELD;
    int32_t lowest = INT32_MAX;
    for (int32_t index = 0; index < ai->memory.field_count; index++) {
        const ResourceField *field = &ai->memory.fields[index];
        const Yield *yield = &ai->yields[index];
        int32_t seats = 0;
        for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
            if (!(yield->claimed >> resource & 1)) seats += yield->lasting_seats[resource];
        int32_t safety;
        if (!seats || yield->taken || ai->now < field->retry_tick || influence_is_unsafe(ai, field->centre) ||
            !distance_from_enemies(ai, field->centre, &safety))
            continue;
        int32_t cost = 2 * walk_distance_at(&ai->ground, field->centre) - safety - int_min(seats, 20);
        if (cost >= lowest) continue;
        lowest = cost;
        best = index;
    }
    return best;
}
