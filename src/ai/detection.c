/* Notices cloaked enemies, and brings detectors to where they strike. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"

enum { URGENT_TICKS = 8 * SECOND, WARY_TICKS = 6 * MINUTE, FRUITLESS_TICKS = 2 * MINUTE };
enum { SOLDIERS_FOR_A_DETECTOR = 20, MAX_DETECTORS = 6, MAX_RESPONDERS = 12, RESPONSE_REACH = 40 * FIXED_ONE };

static bool may_cloak(const Ai *ai, const ViewUnit *unit) {
    bool may = (ai->ratings.flags[unit->type] | unit->detail->flags) & UNIT_CLOAKED;
    Products makes = ai_type_of(ai, unit)->makes;
    for (int32_t i = 0; i < makes.count; i++)
        may |= !product_is_upgrade(makes.items[i]) && ai->ratings.flags[makes.items[i]] & UNIT_CLOAKED;
    return may;
}

static bool is_exposed(const Ai *ai, const ViewUnit *unit) {
    const AiUnits lists[] = {ai->census.enemies, ai->census.enemy_buildings};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const ViewUnit *enemy = census_nearest(lists[i], unit->at);
        if (enemy && point_within(enemy->at, unit->at, RULES_MAX_RANGE / 2)) return true;
    }
    return false;
}

/* Whether a wound could have come from the unit's own state or casts. */
static bool may_hurt_itself(const Ai *ai, const ViewUnit *unit) {
    for (int i = 0; i < unit->detail->modifier_count; i++) {
        const Modifier *modifier = &ai->rules->modifiers[unit->detail->modifiers[i].index];
        if (modifier->health_per_second < 0 || modifier->on_pulse) return true;
    }
    return ai->now < assignment_of(ai, unit)->cast_tick;
}

/* A wound or a death with no enemy in sight to explain it is taken for an ambush. */
static void watch_for_ambushes(Ai *ai) {
    AiMemory *memory = &ai->memory;
    const AiUnits lists[] = {ai->census.buildings, ai->census.workers, ai->census.soldiers};
    int32_t checks = 8;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(unit, lists[i]) {
            UnitAssignment *assignment = assignment_of(ai, unit);
            int32_t health = int_min(ai_toughness(ai, unit), RULES_MAX_HEALTH);
            bool hurt = health < assignment->health && !may_hurt_itself(ai, unit);
            assignment->health = health;
            if (!hurt || checks-- <= 0 || is_exposed(ai, unit)) continue;
            memory->ambush = unit->at;
            memory->ambush_tick = ai->now + URGENT_TICKS;
            memory->wary_tick = ai->now + WARY_TICKS;
        }
    }
    if (ai->view->economy.lost > memory->lost && !memory->sighting_count && !ai->census.enemy_buildings.count)
        memory->wary_tick = ai->now + WARY_TICKS;
    memory->lost = ai->view->economy.lost;
}

void detection_watch(Ai *ai) {
    if (!(ai->rules->uses.flags & UNIT_CLOAKED)) return;
    watch_for_ambushes(ai);
    const AttackWave *wave = &ai->memory.wave;
    bool suspects = wave->phase == WAVE_HUNT && ai->now - wave->phase_tick > FRUITLESS_TICKS;
    FOR_UNITS(enemy, ai->census.enemies) suspects |= may_cloak(ai, enemy);
    FOR_UNITS(enemy, ai->census.enemy_buildings) suspects |= may_cloak(ai, enemy);
    if (suspects) ai->memory.wary_tick = ai->now + WARY_TICKS;
}

static int64_t detector_merit(const Ai *ai, int32_t index, uint32_t moves) {
    const UnitType *type = &ai->rules->types[index];
    bool fits =
        moves ? type->speed && !type_is_worker(type) && terrain_regions_at_home(&ai->regions, type) : type->footprint;
    return fits && ai->ratings.flags[index] & UNIT_DETECTING ? type->sight : 0;
}

static bool is_watched(const Ai *ai, Point place) {
    FOR_UNITS(building, ai->census.buildings) {
        if (detector_merit(ai, building->type, false) &&
            point_within(building->at, place, ai_type_of(ai, building)->sight * FIXED_ONE))
            return true;
    }
    return false;
}

/* Detectors that move serve an attack too, so one that stands is built only at an ambush or for want of the other. */
void detection_buy(Ai *ai) {
    if (ai->now >= ai->memory.wary_tick) return;
    int32_t mobile = shopping_best(ai, detector_merit, true);
    int32_t wanted = int_min(1 + ai->census.soldiers.count / SOLDIERS_FOR_A_DETECTOR, MAX_DETECTORS);
    if (shopping_count(ai, detector_merit, true) < wanted) shopping_pursue(ai, mobile);
    int32_t standing = shopping_best(ai, detector_merit, false);
    bool at_base = detection_is_urgent(ai) && ai->influence.territory.values[influence_cell(ai, ai->memory.ambush)];
    Point place = at_base ? ai->memory.ambush : ai->memory.home;
    if (standing < 0 || ai->census.coming[standing] || (mobile >= 0 && (!at_base || tech_is_ready(ai, mobile))) ||
        is_watched(ai, place) || (!at_base && shopping_count(ai, detector_merit, false)))
        return;
    if (tech_is_ready(ai, standing))
        purchase_near(ai, standing, place);
    else
        shopping_pursue(ai, standing);
}

/* The nearest detector goes to an ambush, with the guards that are near. What it reveals then raises the alarm. */
void detection_direct(Ai *ai) {
    if (!detection_is_urgent(ai)) return;
    Point ambush = ai->memory.ambush;
    const ViewUnit *detector = NULL;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (detector_merit(ai, soldier->type, true) && assignment_of(ai, soldier)->squad != SQUAD_FERRY &&
            (!detector || point_distance_squared(soldier->at, ambush) < point_distance_squared(detector->at, ambush)))
            detector = soldier;
    }
    if (!detector) return;
    int32_t count = 0;
    int32_t responders = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        bool responds = assignment->squad == SQUAD_GUARD && ai_type_of(ai, soldier)->weapons.count &&
                        ai_type_of(ai, soldier)->speed && soldier->order != ORDER_ENTER &&
                        point_within(soldier->at, ambush, RESPONSE_REACH) && responders++ < MAX_RESPONDERS;
        if (soldier != detector && !responds) continue;
        assignment->busy_tick = ai->memory.ambush_tick;
        if (!point_within(assignment->goal, ambush, 3 * FIXED_ONE)) ai->command_units[count++] = soldier->id;
    }
    squad_send_listed(ai, count, COMMAND_ATTACK_MOVE, ambush);
}
