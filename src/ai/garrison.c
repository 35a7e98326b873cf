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

/* Calls the nearest soldiers of a squad, ring by ring. */
static void fill(Ai *ai, const ViewUnit *carrier, Squad squad) {
    UnitAssignment *own = assignment_of(ai, carrier);
    if (ai->now < own->switch_tick || carrier->detail->cargo >= carrier->detail->capacity) return;
    own->switch_tick = ai->now + CALL_TICKS;
    int32_t room = garrison_room(ai, carrier);
    int32_t count = 0;
    Fixed farthest = ai_type_of(ai, carrier)->speed ? 2 * RING : CALL_REACH;
    for (Fixed reach = RING; reach <= farthest && room > 0; reach += RING) {
        FOR_UNITS(soldier, ai->census.soldiers) {
            const UnitType *type = ai_type_of(ai, soldier);
            if (assignment_of(ai, soldier)->squad != squad || type->size > room || !shoots_from_inside(type) ||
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

void garrison_direct(Ai *ai) {
    if (!ai->ratings.any_garrisons) return;
    FOR_UNITS(building, ai->census.buildings) {
        if (!ai_type_of(ai, building)->cargo_fires || building->unbuilt) continue;
        UnitAssignment *assignment = assignment_of(ai, building);
        if (influence_threat(ai, building->at)) {
            assignment->busy_tick = ai->now + CALM_TICKS;
            fill(ai, building, SQUAD_GUARD);
        } else if (building->detail->cargo && ai->now >= assignment->busy_tick) {
            assignment->busy_tick = ai->now + CALM_TICKS;
            ai_command_one(ai, building->id, (Command){.kind = COMMAND_UNLOAD});
        }
    }
    FOR_UNITS(vehicle, ai->census.soldiers) {
        Squad squad = (Squad)assignment_of(ai, vehicle)->squad;
        if (ai_type_of(ai, vehicle)->cargo_fires && squad == SQUAD_GUARD && vehicle->order == ORDER_IDLE)
            fill(ai, vehicle, squad);
    }
}
