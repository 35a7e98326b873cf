/* Puts soldiers inside the carriers whose cargo fires: a building while enemies are near, and a vehicle for good. */
#include "ai/conditions.h"
#include "ai/influence.h"
#include "ai/military.h"

enum { CALM_TICKS = 10 * SECOND, CALL_TICKS = 2 * SECOND, CALL_REACH = 24 * FIXED_ONE, RING = 6 * FIXED_ONE };

int32_t garrison_room(const Ai *ai, const ViewUnit *carrier) {
    int32_t room = carrier->detail->capacity - carrier->detail->cargo;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (soldier->order == ORDER_ENTER && soldier->detail->site == carrier->id)
            room -= ai_type_of(ai, soldier)->size;
    }
    return room;
}

bool garrison_admits(const Ai *ai, const ViewUnit *carrier, const ViewUnit *soldier) {
    const UnitType *type = ai_type_of(ai, soldier);
    return type->speed && soldier != carrier && !soldier->detail->cargo && soldier->order != ORDER_ENTER &&
           soldier->order != ORDER_CAST && assignment_of(ai, soldier)->busy_tick <= ai->now &&
           conditions_fit(ai, ai_type_of(ai, carrier)->carries, carrier, soldier);
}

/* A short weapon would reach nothing from inside. */
static bool shoots_from_inside(const UnitType *type) {
    for (int32_t i = 0; i < type->weapons.count && !type->cargo_fires; i++)
        if (type->weapons.items[i]->range >= 2 * FIXED_ONE) return true;
    return false;
}

/* Calls the nearest guards, ring by ring. */
static void fill(Ai *ai, const ViewUnit *carrier) {
    UnitAssignment *own = assignment_of(ai, carrier);
    if (ai->now < own->switch_tick || carrier->detail->cargo >= carrier->detail->capacity) return;
    own->switch_tick = ai->now + CALL_TICKS;
    int32_t room = garrison_room(ai, carrier);
    int32_t count = 0;
    Fixed farthest = ai_type_of(ai, carrier)->speed ? 2 * RING : CALL_REACH;
    for (Fixed reach = RING; reach <= farthest && room > 0; reach += RING) {
        FOR_UNITS(soldier, ai->census.soldiers) {
            const UnitType *type = ai_type_of(ai, soldier);
            if (assignment_of(ai, soldier)->squad != SQUAD_GUARD || type->size > room || !shoots_from_inside(type) ||
                !point_within(soldier->at, carrier->at, reach) || !garrison_admits(ai, carrier, soldier) ||
                terrain_regions_at(&ai->regions, type, soldier->at) !=
                    terrain_regions_at(&ai->regions, type, carrier->at))
                continue;
            room -= type->size;
            assignment_of(ai, soldier)->busy_tick = ai->now + SECOND;
            ai->command_units[count++] = soldier->id;
        }
    }
    ai_command(ai, count, (Command){.kind = COMMAND_ENTER, .target = carrier->id});
}

/* Whether the building has been hurt, and those inside have long had nothing in range. */
static bool is_outranged(Ai *ai, const ViewUnit *building) {
    UnitAssignment *assignment = assignment_of(ai, building);
    bool fires = !building->detail->cargo || building->health == ai_max_health(ai, building);
    FOR_UNITS(passenger, ai->census.passengers)
    fires |= passenger->target && passenger->detail->carrier == building->id;
    if (fires) assignment->mode_tick = ai->now + CALM_TICKS;
    return ai->now >= assignment->mode_tick;
}

static void man(Ai *ai, const ViewUnit *building) {
    UnitAssignment *assignment = assignment_of(ai, building);
    bool threatened = influence_threat(ai, building->at);
    if (threatened) assignment->busy_tick = ai->now + CALM_TICKS;
    if (!is_outranged(ai, building) && ai->now < assignment->busy_tick) {
        if (threatened) fill(ai, building);
    } else if (building->detail->cargo && ai->now >= assignment->switch_tick) {
        assignment->switch_tick = ai->now + 2 * CALM_TICKS;
        ai_command_one(ai, building->id, (Command){.kind = COMMAND_UNLOAD});
    }
}

void garrison_direct(Ai *ai) {
    if (!ai->ratings.any_garrisons) return;
    FOR_UNITS(building, ai->census.buildings) {
        if (ai_type_of(ai, building)->cargo_fires && !building->unbuilt) man(ai, building);
    }
    FOR_UNITS(vehicle, ai->census.soldiers) {
        if (ai_type_of(ai, vehicle)->cargo_fires && assignment_of(ai, vehicle)->squad == SQUAD_GUARD &&
            vehicle->order == ORDER_IDLE)
            fill(ai, vehicle);
    }
}
