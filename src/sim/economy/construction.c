/* Construction and repair. A building is paid for as a plan, founded when its builder arrives, and then built up. */
#include "sim/economy/economy.h"
#include "sim/economy/workplaces.h"

#include "nav/line.h"
#include "sim/cells.h"
#include "sim/combat/combat.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"
#include "sim/orders.h"
#include "sim/vision/vision.h"

#include <string.h>

enum { WAIT_FOR_FRIENDS_TICKS = 45, WAIT_FOR_ENEMIES_TICKS = 90, REPAIR_REACH = FIXED_HALF };

typedef struct SiteView {
    int team;
    TileBox box;
    bool is_taken;
} SiteView;

static void note_seen_structure(World *world, int32_t row, void *context) {
    SiteView *site = context;
    site->is_taken |= unit_plane(world, row) == PLANE_FOOTPRINT && unit_is_seen_by(world, row, site->team) &&
                      boxes_overlap(site->box, structure_box(world, row));
}

/* Whether a site is free as far as the team knows. A structure in the fog is found only when the builder arrives. */
static bool seems_free(World *world, int team, const UnitType *type, TileBox box) {
    if (!site_fits(world->terrain, NULL, type, box)) return false;
    Point centre = site_centre(box);
    Fixed reach = (type->footprint + RULES_MAX_FOOTPRINT) * FIXED_HALF;
    FOR_LAST_SEEN (memory, world, team)
        if (int_abs(memory->x - centre.x) <= reach && boxes_overlap(box, last_seen_box(world, memory))) return false;
    SiteView site = {team, box, false};
    cells_visit(world, centre, reach, note_seen_structure, &site);
    return !site.is_taken;
}

/* Marks a box in Workplaces.planned, and tells whether any of it was marked before. */
static bool mark_planned(const World *world, TileBox box) {
    bool was_marked = false;
    box = grid_clip(&world->terrain->blocked, box, 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            was_marked |= bit_grid_get(&world->workplaces->planned, x, z);
            bit_grid_put(&world->workplaces->planned, x, z, true);
        }
    return was_marked;
}

static void mark_all_plans(const World *world) {
    Workplaces *workplaces = world->workplaces;
    workplaces->planned_tick = world->counters.tick + 1;
    memset(workplaces->planned.words, 0, (size_t)bit_grid_word_count(&workplaces->planned) * sizeof(uint64_t));
    FOR_TRAITS (slot, world, TRAIT_WORKER)
        for (const UnitOrder *order = &world->present_orders[slot]; order; order = order_after(world, order))
            if (order_is_plan(order)) mark_planned(world, order_box(world, order));
}

/* Whether a worker of the team, other than the one in row `except`, plans to build on any of `box`. The marks spare
 * each of a tick's many commands a look at every worker. */
static bool is_planned(const World *world, int team, TileBox box, int32_t except) {
    if (world->workplaces->planned_tick != world->counters.tick + 1) mark_all_plans(world);
    if (!mark_planned(world, box)) return false;
    FOR_TRAITS (slot, world, TRAIT_WORKER) {
        int32_t row = world->units.row_of[slot];
        if (row == except || unit_team(world, row) != team) continue;
        for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order))
            if (order_is_plan(order) && boxes_overlap(box, order_box(world, order))) return true;
    }
    return false;
}

static int32_t pending_order_count(const World *world, int32_t row) {
    int32_t count = unit_order_kind(world, row) == ORDER_BUILD;
    for (int32_t entry = unit_order(world, row)->next; entry; entry = world->orders[entry].next) count++;
    return count;
}

/* Whether the player can pay, counting the refund for the plans that the command would make this builder drop. */
static Verdict can_afford(const World *world, const Command *command, int32_t row) {
    const PlayerEconomy *economy = &world->economies[command->player];
    Verdict verdict = economy_can_make(economy, world->rules, command->product);
    if ((verdict.refusal != REFUSAL_RESOURCES && verdict.refusal != REFUSAL_CONDITION) || command->append ||
        !pending_order_count(world, row))
        return verdict;
    PlayerEconomy refunded = *economy;
    for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order))
        if (order_is_plan(order)) {
            Price price = economy_price(economy, world->rules, order->subject);
            economy_refund(&refunded, &price);
            refunded.owned[order->subject]--;
        }
    return economy_can_make(&refunded, world->rules, command->product);
}

/* The best builder's row, or -1: one with a way there, then one for whom the player can pay, then the least busy, and
 * then the nearest. */
static int32_t choose_builder(const World *world, const Command *command, CommandUnits named) {
    int32_t best = -1;
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (!products_include(unit_type(world, row)->builds, command->product)) continue;
        TileBox box = site_box(&world->rules->types[command->product], command->goal, command->turned);
        int64_t rank = (int64_t)!job_can_reach(world, row, box, NULL) << 62 |
                       (int64_t)(can_afford(world, command, row).refusal != REFUSAL_NONE) << 61 |
                       (int64_t)int_min(pending_order_count(world, row), 0x1fff) << 48 |
                       point_distance_squared(unit_at(world, row), command->goal);
        if (rank >= best_rank) continue;
        best_rank = rank;
        best = row;
    }
    return best;
}

static bool suits_site(const World *world, int32_t builder, const UnitType *type, TileBox box) {
    return !type->site || (site_fits(world->terrain, NULL, type, box) &&
                           condition_holds(world, type->site,
                                           &(Subjects){builder, -1, unit_player(world, builder), site_centre(box)}));
}

Verdict construction_command(World *world, const Command *command, CommandUnits named) {
    int32_t row = choose_builder(world, command, named);
    if (row < 0) return (Verdict){REFUSAL_UNABLE, 0};
    const UnitType *type = &world->rules->types[command->product];
    TileBox box = site_box(type, command->goal, command->turned);
    Verdict verdict = can_afford(world, command, row);
    if (verdict.refusal) return verdict;
    int team = world->teams[command->player];
    if (!suits_site(world, row, type, box) || !seems_free(world, team, type, box) ||
        is_planned(world, team, box, command->append ? -1 : row))
        return (Verdict){REFUSAL_PLACE, 0};

    /* A gatherer goes back to its deposit afterwards, so it need not finish its trip first. */
    bool append = command->append && (unit_order_kind(world, row) != ORDER_GATHER || unit_order(world, row)->next);
    /* The way may open before a queued order's turn. */
    if (!append && !job_can_reach(world, row, box, NULL)) return (Verdict){REFUSAL_NO_WAY, 0};
    Point at = site_centre(box);
    UnitOrder order = {.kind = ORDER_BUILD,
                       .goal_x = at.x,
                       .goal_z = at.z,
                       .subject = command->product,
                       .turned = site_is_turned(type, box)};
    verdict = job_give(world, row, order, append);
    if (verdict.refusal) return verdict;
    player_buy(world, command->player, command->product);
    world->economies[command->player].owned[command->product]++;
    return verdict;
}

Verdict repair_command(World *world, const Command *command, CommandUnits named) {
    int32_t target = unit_find(world, command->target);
    if (target < 0 || unit_team(world, target) != world->teams[command->player]) return (Verdict){REFUSAL_NO_TARGET, 0};
    bool finished = unit_is_finished(world, target);
    UnitOrder order = {.kind = finished ? ORDER_REPAIR : ORDER_BUILD,
                       .goal_x = world->units.x[target],
                       .goal_z = world->units.z[target],
                       .target = command->target,
                       .subject = unit_type_index(world, target),
                       .turned = unit_is_turned(world, target)};
    Verdict verdict = {REFUSAL_UNABLE, 0};
    for (int32_t i = 0; i < named.count; i++) {
        const UnitType *type = unit_type(world, named.rows[i]);
        if (named.rows[i] != target && (finished ? type->repair_per_second : type->builds.count))
            verdict = job_give(world, named.rows[i], order, command->append);
    }
    return verdict;
}

Verdict demolish_command(World *world, const Command *command, CommandUnits named) {
    (void)command;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (unit_is_finished(world, row))
            health_change(world, row, -world->units.health[row]);
        else
            construction_cancel(world, row);
    }
    return (Verdict){0};
}

void construction_cancel(World *world, int32_t row) {
    int32_t whole = structure_health_with(world, row, world->structures[unit_slot_at(world, row)].unbuilt);
    Fixed share = int_min(world->units.health[row], whole) * FIXED_ONE / whole;
    player_refund_product(world, unit_player(world, row), unit_type_index(world, row), share);
    health_mark_dead(world, row);
}

typedef struct SiteOccupants {
    TileBox box;
    int32_t builder;
    bool friends, enemies;
} SiteOccupants;

static void step_out(World *world, int32_t row, TileBox box) {
    Approach approach = {unit_type(world, row), unit_at(world, row), unit_region(world, row), 0, unit_team(world, row)};
    Point place;
    if (unit_order_kind(world, row) == ORDER_IDLE && !(world->units.behaviour[row] & BEHAVIOUR_IDLE_WALK) &&
        structure_approach(world, box, &approach, &place))
        orders_walk_idle(world, row, place);
}

static void clear_site(World *world, int32_t row, void *context) {
    SiteOccupants *occupants = context;
    Point at = unit_at(world, row);
    if (row == occupants->builder || unit_plane(world, row) != PLANE_GROUND || unit_is_inside(world, row) ||
        !point_within(at, box_nearest(occupants->box, at), unit_radius(world, row) / 2))
        return;
    bool makes_way = unit_team(world, row) == unit_team(world, occupants->builder) && unit_type(world, row)->speed;
    occupants->friends |= makes_way;
    occupants->enemies |= !makes_way;
    if (makes_way) step_out(world, row, occupants->box);
}

static void found_building(World *world, int32_t row, TileBox box) {
    Job *job = unit_job(world, row);
    UnitOrder *order = unit_order(world, row);
    int32_t slot = unit_slot_at(world, row);
    const UnitType *type = &world->rules->types[order->subject];
    bool free = structure_site_is_free(world, type, box) && suits_site(world, row, type, box);
    SiteOccupants occupants = {.box = box, .builder = row};
    if (free && !type->walkable)
        cells_visit(world, site_centre(box), type->footprint * FIXED_HALF + RULES_MAX_RADIUS, clear_site, &occupants);
    if (!free || (occupants.enemies && job->ticks >= WAIT_FOR_ENEMIES_TICKS)) {
        job_give_up(world, row, (Verdict){REFUSAL_PLACE, 0});
        return;
    }
    if (occupants.enemies || (occupants.friends && job->ticks < WAIT_FOR_FRIENDS_TICKS)) return;

    Point beside = unit_at(world, row);
    int32_t site = structure_place(
        world, &(UnitDesc){order->subject, unit_player(world, row), order_goal(order), order->turned}, false, &beside);
    if (site < 0) {
        job_give_up(world, row, (Verdict){REFUSAL_FULL, 0});
        return;
    }
    world_report(world, unit_event(world, site, EVENT_FOUNDED));
    /* A builder that had nowhere to go is dead, and was refunded. */
    if (world->units.row_of[slot] < 0 || world->units.row_of[slot] == site) {
        health_mark_dead(world, site);
        return;
    }
    order->target = world->units.id[site];
    world->economies[unit_player(world, site)].owned[order->subject]--;
}

static void build_on(World *world, int32_t row, int32_t site) {
    const UnitType *type = unit_type(world, site);
    int32_t *unbuilt = &world->structures[unit_slot_at(world, site)].unbuilt;
    int32_t left = int_max(*unbuilt - work_of_tick(world, unit_work_percent(world, row, type->index)), 0);
    health_change(world, site, structure_health_with(world, site, left) - structure_health_with(world, site, *unbuilt));
    player_count_unit(world, site, -1);
    *unbuilt = left;
    player_count_unit(world, site, 1);
    if (*unbuilt) return;
    if (type->accepts) world->counters.depot_tick = world->counters.tick + 1;
    orders_set_behaviour(world, site);
    player_announce_finished(world, site, unit_type_index(world, site), NO_UNIT);
}

/* Sends a worker to a deposit beside a depot, of a resource that the depot takes. */
static bool gather_for_depot(World *world, int32_t row, ResourceSet accepts, Point at) {
    ResourceSet gathers = unit_type(world, row)->gathers;
    if (!(gathers & ~accepts)) return gathering_send(world, row, NO_UNIT, at, false);
    int32_t deposit = deposits_choose(world, row, gathers & accepts, unit_at(world, row), at, SEARCH_AT_ONCE);
    return deposit >= 0 && gathering_send(world, row, world->units.id[deposit], at, false);
}

/* With no further order, a worker goes to gather from the farm or beside the depot that it built, or else back to its
 * deposit. */
static void leave_site(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    const UnitOrder *order = unit_order(world, row);
    ResourceSet accepts = order->kind == ORDER_BUILD ? world->rules->types[order->subject].accepts : 0;
    UnitId farm =
        order->kind == ORDER_BUILD && type_is_deposit(&world->rules->types[order->subject]) ? order->target : NO_UNIT;
    Point at = order_goal(order);
    if (unit_order(world, row)->next || !((farm && gathering_send(world, row, farm, at, false)) ||
                                          (accepts && gather_for_depot(world, row, accepts, at)) ||
                                          (job->home && gathering_send(world, row, job->home, at, false))))
        orders_finish(world, row);
}

void construction_step(World *world, int32_t row) {
    const UnitOrder *order = unit_order(world, row);
    TileBox box = order_box(world, order);
    int32_t site = unit_find(world, order->target);
    if (order->target && (site < 0 || unit_is_finished(world, site))) {
        leave_site(world, row);
    } else if (!job_reach_box(world, row, box)) {
        return;
    } else if (!order->target) {
        found_building(world, row, box);
    } else {
        job_set_phase(unit_job(world, row), JOB_WORKS);
        build_on(world, row, site);
    }
}

/* How near a repairer must be to a unit. Across a cliff no distance will do, so it walks round. */
static Fixed repair_reach(const World *world, int32_t row, int32_t target) {
    Fixed reach = unit_radius(world, row) + unit_radius(world, target) + REPAIR_REACH;
    Point at = unit_at(world, target);
    Tile tile = tile_at(at);
    bool across_cliff = point_within(unit_at(world, row), at, reach) && !unit_type(world, target)->flies &&
                        !structure_is_level_with(world, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1},
                                                 unit_type(world, row), unit_node(world, row)) &&
                        !line_is_clear(unit_layer(world, row), unit_at(world, row), at, LINE_NARROW);
    return across_cliff ? 0 : reach;
}

void repair_step(World *world, int32_t row) {
    int32_t target = unit_find(world, unit_order(world, row)->target);
    if (target < 0 || world->units.health[target] == unit_max_health(world, target) || unit_is_inside(world, target)) {
        leave_site(world, row);
        return;
    }
    if (unit_plane(world, target) == PLANE_FOOTPRINT
            ? !job_reach_box(world, row, structure_box(world, target))
            : !job_reach_point(world, row, unit_at(world, target), repair_reach(world, row, target)))
        return;
    job_set_phase(unit_job(world, row), JOB_WORKS);
    int32_t rate =
        unit_stat(world, row, STAT_WORK_RATE, NULL, unit_type(world, row)->repair_per_second, 0, RULES_MAX_HEALTH);
    health_change(world, target, share_of_tick(rate, world->counters.tick));
}
