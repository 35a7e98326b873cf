#include "sim/combat/guns.h"

#include "sim/combat/combat.h"
#include "sim/combat/reach.h"
#include "sim/economy/economy.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"
#include "sim/mechanics/pools.h"
#include "sim/orders.h"

#include "sim/kernels/ranking.h"

enum { SLOTS_IN_A_TASK = 2048, DROPS_ORDER = 1 << RULES_MAX_WEAPONS_OF_A_UNIT };

/* A unit's weapons as they are now. */
typedef struct Gunner {
    const World *world;
    int32_t row;
    UnitWeapons weapons;
    Fixed ranges[RULES_MAX_WEAPONS_OF_A_UNIT], min_ranges[RULES_MAX_WEAPONS_OF_A_UNIT];
    unsigned usable; /* a bit for each that is allowed and can be paid for */
} Gunner;

/* The farthest that a unit's edge is from its centre: a building's corner, so that nobody outranges its garrison. */
static Fixed farthest_edge(const UnitType *type) {
    Point corner = {type->footprint_width * FIXED_HALF, type->footprint_depth * FIXED_HALF};
    return type->footprint ? point_distance(corner, (Point){0}) : type->radius;
}

/* A passenger fires from its carrier's edge. */
static Gunner gunner_at(const World *world, int32_t row) {
    Gunner gunner = {world, row, unit_weapons(world, row), .usable = 0};
    int32_t carrier = unit_carrier(world, row);
    Fixed extra = carrier < 0 ? 0 : int_max(farthest_edge(unit_type(world, carrier)) - unit_radius(world, row), 0);
    const Guns *guns = &world->guns[unit_slot_at(world, row)];
    for (int i = 0; i < gunner.weapons.count; i++) {
        const Weapon *weapon = gunner.weapons.items[i];
        gunner.ranges[i] = int_min(unit_stat(world, row, STAT_RANGE, weapon, weapon->range, 0, RULES_MAX_RANGE) + extra,
                                   RULES_MAX_RANGE);
        gunner.min_ranges[i] =
            weapon->min_range ? unit_stat(world, row, STAT_MIN_RANGE, weapon, weapon->min_range, 0, RULES_MAX_RANGE)
                              : 0;
        bool is_paid = guns->shots_left[i] || !unit_can_pay(world, row, &weapon->price, weapon).refusal;
        gunner.usable |= (unsigned)(is_paid && unit_fits(world, row, weapon->usable_while)) << i;
    }
    return gunner;
}

/* What to add to the kernels' range for a unit, to make it `range` against this enemy. */
static Fixed extra_range_for(const World *world, int32_t row, int32_t enemy, Fixed range) {
    const UnitType *type = unit_type(world, row);
    int32_t body = world->units.body[row];
    if (has_footprint(body | world->units.body[enemy]))
        return type_wall_range(type, type->radius + range) - type_word(&world->units, body, TYPE_WALL_RANGE);
    return type->radius + range - type_word(&world->units, body, TYPE_RANGE);
}

static bool is_within(const World *world, int32_t row, int32_t enemy, Fixed range) {
    return unit_target_info_at(world, row, world->units.id[enemy], extra_range_for(world, row, enemy, range)).in_range;
}

static bool may_hit(const Gunner *gunner, int i, int32_t enemy) {
    const World *world = gunner->world;
    const Weapon *weapon = gunner->weapons.items[i];
    return !(world->units.seen[enemy] & SEEN_INERT) && target_fits(world, gunner->row, enemy, weapon->targets);
}

static bool can_attack_with(const Gunner *gunner, int i, int32_t enemy) {
    return gunner->usable >> i & 1 && may_hit(gunner, i, enemy) &&
           !(gunner->min_ranges[i] && is_within(gunner->world, gunner->row, enemy, gunner->min_ranges[i]));
}

static bool can_fire_with(const Gunner *gunner, int i, int32_t enemy) {
    return enemy >= 0 && is_within(gunner->world, gunner->row, enemy, gunner->ranges[i]) &&
           can_attack_with(gunner, i, enemy) &&
           !reach_is_cut_off(gunner->world, gunner->row, gunner->weapons.items[i], enemy);
}

/* The first of a weapon's preferences that an enemy fits. The least is best. */
static int32_t preference_of(const Gunner *gunner, int i, int32_t enemy) {
    TargetTable prefers = gunner->weapons.items[i]->prefers;
    for (int32_t line = 0; line < prefers.count; line++)
        if (target_fits(gunner->world, gunner->row, enemy, prefers.rows[line].condition)) return line;
    return RULES_MAX_TARGET_ROWS;
}

enum { ANY_WEAPON = -1, UNWANTED = RULES_MAX_TARGET_ROWS + 1 };

/* As preference_of, for one weapon that could fire at the enemy now, or for any that could if the unit went there. */
static int32_t liking_for(const Gunner *gunner, int weapon, int32_t enemy) {
    if (weapon != ANY_WEAPON)
        return can_fire_with(gunner, weapon, enemy) ? preference_of(gunner, weapon, enemy) : UNWANTED;
    int32_t best = UNWANTED;
    for (int i = 0; i < gunner->weapons.count; i++)
        if (can_attack_with(gunner, i, enemy)) best = int_min(best, preference_of(gunner, i, enemy));
    return best;
}

/* The row of the best enemy within `reach` of the unit's centre, or -1. */
static int32_t best_enemy(const Gunner *gunner, int weapon, Fixed reach) {
    const World *world = gunner->world;
    const UnitTable *units = &world->units;
    int32_t body = units->body[gunner->row];
    Point at = unit_at(world, gunner->row);
    int team = unit_team(world, gunner->row);
    uint32_t hits = 0;
    bool prefers = false;
    for (int i = 0; i < gunner->weapons.count; i++) {
        if ((weapon != ANY_WEAPON && i != weapon) || !(gunner->usable >> i & 1)) continue;
        hits |= gunner->weapons.items[i]->hits;
        prefers |= gunner->weapons.items[i]->prefers.count > 0;
    }
    if (!hits) return -1;
    int32_t sought = 1 << team | spared_by(hits);
    int32_t best = -1;
    int32_t best_rank = NO_ENEMY;
    int32_t best_liking = UNWANTED;
    ScanBox cells = cells_with_enemies(units, at.x, at.z, reach, team);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++) {
            int32_t rank = enemy_rank(units, vec(at.x, at.z), reach, body, sought, row);
            if (rank == NO_ENEMY || (rank > best_rank && !(prefers && best_liking)) || !units->health[row]) continue;
            int32_t liking = liking_for(gunner, weapon, row);
            if (liking == UNWANTED || liking > best_liking || (liking == best_liking && rank > best_rank)) continue;
            best = row;
            best_rank = rank;
            best_liking = liking;
        }
    return best;
}

static void set_target(World *world, int32_t row, UnitId target) {
    if (target == world->units.target[row]) return;
    EDIT(world, target, row) = target;
    EDIT(world, move_group, row) &= ~(TARGET_CHOSEN | TARGET_CUT_OFF);
    EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    if (!target && unit_steering(world, row) == STEER_TARGET) unit_steer(world, row, STEER_NONE, unit_at(world, row));
}

/* A picky unit keeps a target in range unless it sees one that it likes more, or one that is more of a threat. */
static void review_target(World *world, const Gunner *gunner) {
    const UnitTable *units = &world->units;
    int32_t row = gunner->row;
    TargetInfo present = unit_target_info(world, row);
    int32_t liking = present.known ? liking_for(gunner, ANY_WEAPON, present.row) : UNWANTED;
    if (unit_behaves(world, row, BEHAVIOUR_PURSUES)) {
        bool may = !present.known;
        for (int i = 0; i < gunner->weapons.count; i++) may |= present.known && may_hit(gunner, i, present.row);
        if (!may) unit_stats(world, row)->fires |= DROPS_ORDER;
        return;
    }
    if (!unit_behaves(world, row, BEHAVIOUR_SEEKS) || (liking != UNWANTED && units->move_group[row] & TARGET_CHOSEN))
        return;
    int32_t best = best_enemy(gunner, ANY_WEAPON, search_reach(units, units->behaviour[row], units->body[row]));
    if (best < 0) {
        if (present.known && liking == UNWANTED) set_target(world, row, NO_UNIT);
        return;
    }
    int32_t best_liking = liking_for(gunner, ANY_WEAPON, best);
    bool threatens_more = priority_of(units->seen[best], units->body[row]) < present.priority;
    if (best_liking < liking || (best_liking == liking && (!present.in_range || threatens_more)))
        set_target(world, row, units->id[best]);
}

/* Makes the kernels stop the unit at the range of the longest weapon that suits its target. */
static void fit_range(World *world, const Gunner *gunner, Guns *guns, int32_t target) {
    Fixed longest = -1;
    for (int i = 0; target >= 0 && i < gunner->weapons.count; i++)
        if (gunner->ranges[i] > longest && gunner->usable >> i & 1 && may_hit(gunner, i, target))
            longest = gunner->ranges[i];
    guns->extra_range = longest < 0 ? 0
                                    : int_clamp(extra_range_for(world, gunner->row, target, longest), -RULES_MAX_RANGE,
                                                RULES_MAX_RANGE);
    world->units.extra_range[unit_slot_at(world, gunner->row)] = guns->extra_range;
}

/* The row that a loaded weapon is to fire at, or -1. One that is in a burst stays on its target. */
static int32_t aim_weapon(const Gunner *gunner, const Guns *guns, int i, int32_t main, bool looks) {
    const World *world = gunner->world;
    int32_t row = gunner->row;
    const Weapon *weapon = gunner->weapons.items[i];
    if (!(gunner->usable >> i & 1) || (unit_is_walking(world, row) && !weapon->fires_moving)) return -1;
    int32_t own = row_of_unit(&world->units, guns->target[i]);
    if (guns->shots_left[i] && can_fire_with(gunner, i, own)) return own;
    if (can_fire_with(gunner, i, main)) return main;
    bool is_free = unit_behaves(world, row, BEHAVIOUR_SEEKS | BEHAVIOUR_PURSUES) ||
                   (weapon->fires_moving && order_has(unit_order_kind(world, row), ORDER_TRAVELS));
    if (!is_free || field_of(world->units.behaviour[row], BEHAVIOUR_STANCE) == STANCE_HOLD_FIRE) return -1;
    if (can_fire_with(gunner, i, own) && unit_team(world, own) != unit_team(world, row)) return own;
    Fixed corners = (unit_radius(world, row) + world->units.largest_radius) / 4;
    Fixed reach =
        int_min(unit_radius(world, row) + gunner->ranges[i] + corners, BEYOND_RANGE - world->units.largest_radius);
    return looks || guns->target[i] ? best_enemy(gunner, i, reach) : -1;
}

static int32_t burst_of(const World *world, int32_t row, const Weapon *weapon) {
    return unit_stat(world, row, STAT_BURST, weapon, weapon->burst, 1, RULES_MAX_BURST);
}

static void aim(World *world, int32_t slot) {
    int32_t now = world->counters.tick;
    int32_t row = world->units.row_of[slot];
    Guns *guns = &world->guns[slot];
    UnitStats *stats = &world->stats[slot];
    Gunner gunner = gunner_at(world, row);
    bool has_turn = is_due(slot, now);
    bool looks = has_turn && (slot + now) & STAGGER_TICKS;
    if (stats->is_picky &&
        (looks || (has_turn && !world->units.target[row]) || world->units.requests[slot] & REQUEST_FIRE))
        review_target(world, &gunner);
    int32_t main = row_of_unit(&world->units, world->units.target[row]);
    fit_range(world, &gunner, guns, main);
    int32_t next_turn = now + STAGGER_TICKS - (slot + now) % STAGGER_TICKS;
    guns->wake_tick = next_turn;
    /* The kernels ask to fire once this tick has come, so a unit that has just come in range does not wait. */
    int32_t ready_tick = INT32_MAX;
    bool is_able = !unit_is(world, row, UNIT_STUNNED | UNIT_DISARMED);
    for (int i = 0; i < gunner.weapons.count; i++) {
        const Weapon *weapon = gunner.weapons.items[i];
        if (guns->ready[i] <= now) {
            int32_t enemy = is_able && unit_rate(world, row, STAT_FIRE_RATE, weapon)
                                ? aim_weapon(&gunner, guns, i, main, looks)
                                : -1;
            UnitId target = enemy < 0 ? NO_UNIT : world->units.id[enemy];
            if (!target || (weapon->windup_ticks && target != guns->target[i])) guns->shots_left[i] = 0;
            guns->target[i] = target;
            bool winds_up = target && !guns->shots_left[i] && weapon->windup_ticks;
            if (target && !guns->shots_left[i]) guns->shots_left[i] = (int8_t)burst_of(world, row, weapon);
            if (winds_up) guns->ready[i] = now + weapon->windup_ticks;
            if (target && !winds_up) stats->fires |= (uint8_t)(1 << i);
        }
        if (guns->ready[i] > now) guns->wake_tick = int_min(guns->wake_tick, guns->ready[i]);
        if (guns->ready[i] <= now && !guns->target[i] && !(world->units.requests[slot] & REQUEST_FIRE))
            ready_tick = now;
    }
    EDIT(world, ready_tick, row) = int_min(ready_tick, next_turn);
    world->units.requests[slot] =
        (Requests)((world->units.requests[slot] & ~REQUEST_FIRE) | (stats->fires ? REQUEST_VOLLEY : 0));
}

static void aim_some(void *context, int index, int worker) {
    (void)worker;
    World *world = context;
    int32_t end = int_min((index + 1) * SLOTS_IN_A_TASK, world->capacity);
    FOR_TRAITS_IN (slot, world, TRAIT_GUNNER, index * SLOTS_IN_A_TASK, end)
        if (world->guns[slot].wake_tick <= world->counters.tick || world->units.requests[slot] & REQUEST_FIRE)
            aim(world, slot);
}

static int32_t reload_tick(const World *world, int32_t row, const Weapon *weapon) {
    return world->counters.tick +
           weapon_reload_ticks(weapon, int_max(unit_rate(world, row, STAT_FIRE_RATE, weapon), 1));
}

/* A burst is paid for with its first shot. A weapon that finds its player's shots used up stays loaded. */
static void fire_weapon(World *world, int32_t row, const Weapon *weapon, int i) {
    Guns *guns = &world->guns[unit_slot_at(world, row)];
    int32_t target = unit_find(world, guns->target[i]);
    bool is_first = guns->shots_left[i] >= burst_of(world, row, weapon);
    if (is_first && unit_can_pay(world, row, &weapon->price, weapon).refusal) {
        guns->shots_left[i] = 0;
        return;
    }
    if (!shot_launch(world, shot_make(world, row, weapon, target, unit_at(world, target)))) return;
    if (is_first) unit_pay(world, row, &weapon->price, weapon);
    guns->ready[i] = --guns->shots_left[i] ? world->counters.tick + int_max(weapon->burst_ticks, 1)
                                           : reload_tick(world, row, weapon);
    guns->wake_tick = int_min(guns->wake_tick, guns->ready[i]);
}

void guns_step(World *world) {
    world_run(world, aim_some, world, (world->capacity + SLOTS_IN_A_TASK - 1) / SLOTS_IN_A_TASK);
    FOR_REQUESTS (slot, world, REQUEST_VOLLEY, 0, world->capacity) {
        int32_t row = world->units.row_of[slot];
        UnitWeapons weapons = unit_weapons(world, row);
        unsigned fires = world->stats[slot].fires;
        world->stats[slot].fires = 0;
        for (int i = 0; i < weapons.count; i++)
            if (fires >> i & 1) fire_weapon(world, row, weapons.items[i], i);
        if (fires & DROPS_ORDER) orders_finish(world, row);
    }
}

bool guns_can_attack(const World *world, int32_t row, int32_t enemy) {
    Gunner gunner = gunner_at(world, row);
    return liking_for(&gunner, ANY_WEAPON, enemy) != UNWANTED;
}

bool guns_fire_at(World *world, int32_t row, const Weapon *weapon, int32_t target, Point place) {
    UnitWeapons own = unit_weapons(world, row);
    int i = 0;
    while (i < own.count && own.items[i] != weapon) i++;
    if (target >= 0 && (world->units.seen[target] & SEEN_INERT || !target_fits(world, row, target, weapon->targets)))
        return false;
    Shot shot = shot_make(world, row, weapon, target, target < 0 ? place : unit_at(world, target));
    /* Landing in the same tick, a shot could fire another without end. */
    if (world->runs.is_late) shot.landing_tick = int_max(shot.landing_tick, shot.fired_tick + 1);
    if (i == own.count) return shot_launch(world, shot);

    bool is_gunner = unit_traits(world, row) & TRAIT_GUNNER;
    int32_t *ready = is_gunner ? &world->guns[unit_slot_at(world, row)].ready[i] : &EDIT(world, ready_tick, row);
    Fixed nearest = unit_stat(world, row, STAT_MIN_RANGE, weapon, weapon->min_range, 0, RULES_MAX_RANGE);
    if (*ready > world->counters.tick || unit_is(world, row, UNIT_STUNNED | UNIT_DISARMED) ||
        (weapon->min_range && point_within(unit_at(world, row), place, nearest + unit_radius(world, row))) ||
        unit_can_pay(world, row, &weapon->price, weapon).refusal || !shot_launch(world, shot))
        return false;
    unit_pay(world, row, &weapon->price, weapon);
    *ready = reload_tick(world, row, weapon);
    return true;
}
