/* Abilities: spells, auras and death effects, with their cooldowns and costs. */
#include "sim/combat/combat.h"

#include "base/random.h"
#include "sim/cells.h"
#include "sim/combat/modifiers.h"
#include "sim/economy/economy.h"
#include "sim/economy/jobs.h"
#include "sim/lifecycle.h"
#include "sim/orders.h"

typedef struct AbilityUse {
    const Ability *ability;
    int player;
    Point at;
    bool affected;
} AbilityUse;

static void affect(World *world, int32_t row, AbilityUse *use) {
    const Ability *ability = use->ability;
    bool heals =
        ability->heal && world->units.health[row] < unit_type(world, row)->health && unit_is_finished(world, row);
    if (heals) health_change(world, row, ability->heal);
    if (ability->damage) health_damage(world, row, ability->damage, use->player);
    if (ability->applies) modifier_apply(world, row, ability->applies);
    use->affected |= heals || ability->damage || ability->applies;
}

static void affect_if_in_area(World *world, int32_t row, void *context) {
    AbilityUse *use = context;
    const UnitType *type = unit_type(world, row);
    bool friendly = unit_team(world, row) == world->teams[use->player];
    if (friendly == (use->ability->whom == WHOM_FRIENDS) && type->tags & use->ability->affects &&
        !type_is_deposit(type) && world->units.health[row] &&
        edge_is_within(&world->units, row, vec(use->at.x, use->at.z), use->ability->area))
        affect(world, row, use);
}

static void spawn(World *world, AbilityUse *use) {
    const Ability *ability = use->ability;
    const PlayerEconomy *economy = &world->economies[use->player];
    int32_t supply = world->rules->types[ability->spawn_type].supply_used;
    for (int32_t i = 0; i < ability->spawn_count; i++) {
        bool lacks_supply = supply && economy->supply_used + supply > economy_supply_limit(economy, world->rules);
        /* A pulse waits for supply all the time, so the player is not told. */
        if (lacks_supply && ability->trigger == TRIGGER_PULSE) return;
        if (lacks_supply || !unit_can_spawn(world, use->player)) {
            world_refuse(world, use->player, (Verdict){lacks_supply ? REFUSAL_SUPPLY : REFUSAL_FULL, 0});
            return;
        }
        uint64_t dice = random_hash(world->seed + ((uint64_t)world->counters.tick << 8) + (uint64_t)i);
        Point at = point_add(use->at, random_offset(dice, FIXED_ONE));
        use->affected |= unit_spawn_near(world, ability->spawn_type, use->player, at) >= 0;
    }
}

static Verdict can_use(const World *world, int32_t row, int index) {
    if (!unit_is_finished(world, row) || world->status[unit_slot_at(world, row)].ready[index] > world->counters.tick)
        return (Verdict){REFUSAL_NOT_READY, 0};
    return economy_can_pay(&world->economies[unit_player(world, row)], &unit_type(world, row)->abilities[index]->price);
}

/* Uses an ability and starts its cooldown. A pulse that affects no unit is free, and sends no event. */
static void use_ability(World *world, int32_t row, int index, Point at) {
    const Ability *ability = unit_type(world, row)->abilities[index];
    AbilityUse use = {ability, unit_player(world, row), at, ability->trigger != TRIGGER_PULSE};
    world->status[unit_slot_at(world, row)].ready[index] = world->counters.tick + ability->price.ticks;
    if (ability->whom == WHOM_SELF)
        affect(world, row, &use);
    else
        cells_visit(world, at, ability->area + world->units.largest_radius, affect_if_in_area, &use);
    if (ability->spawn_count) spawn(world, &use);
    if (!use.affected) return;
    player_pay(world, use.player, &ability->price);
    Event event = unit_event(world, row, EVENT_ABILITY);
    event.subject = (int32_t)(ability - world->rules->abilities);
    event.to = at;
    world_report(world, event);
}

static bool use_all(World *world, int32_t row, Trigger trigger) {
    const UnitType *type = unit_type(world, row);
    bool used = false;
    for (int index = 0; index < type->ability_count; index++) {
        if (type->abilities[index]->trigger != trigger || can_use(world, row, index).refusal) continue;
        use_ability(world, row, index, unit_at(world, row));
        used = true;
    }
    return used;
}

void abilities_step(World *world) {
    FOR_TRAITS(slot, world, TRAIT_HAS_ABILITIES) use_all(world, world->units.row_of[slot], TRIGGER_PULSE);
}

bool abilities_on_death(World *world, int32_t row) {
    return !world->players[unit_player(world, row)].defeated && use_all(world, row, TRIGGER_DEATH);
}

/* Which of a type's abilities is `ability`; -1 when the type cannot cast it. */
static int ability_index(const World *world, const UnitType *type, int32_t ability) {
    for (int index = 0; index < type->ability_count; index++)
        if (type->abilities[index] - world->rules->abilities == ability &&
            type->abilities[index]->trigger == TRIGGER_CAST)
            return index;
    return -1;
}

Verdict casting_command(World *world, const Command *command, CommandUnits named) {
    Verdict verdict = {REFUSAL_UNABLE, 0};
    bool used = false;
    int32_t caster = -1;
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        int index = ability_index(world, unit_type(world, row), command->ability);
        if (index < 0 || (verdict = can_use(world, row, index)).refusal) continue;
        if (!world->rules->abilities[command->ability].range) {
            use_ability(world, row, index, unit_at(world, row));
            used = true;
            continue;
        }
        if (!world_contains(world, command->goal)) return (Verdict){REFUSAL_OFF_MAP, 0};
        /* A unit that is already walking to cast ranks last, so that several clicks make several casts. */
        int64_t rank = (int64_t)(unit_order_kind(world, row) == ORDER_CAST) << 48 |
                       point_distance_squared(unit_at(world, row), command->goal);
        caster = rank < best_rank ? row : caster;
        best_rank = rank < best_rank ? rank : best_rank;
    }
    if (caster < 0) return used ? (Verdict){0} : verdict;
    UnitOrder order = {
        .kind = ORDER_CAST, .goal_x = command->goal.x, .goal_z = command->goal.z, .subject = command->ability};
    return job_give(world, caster, order, command->append);
}

void casting_step(World *world, int32_t row) {
    const UnitOrder *order = unit_order(world, row);
    int index = ability_index(world, unit_type(world, row), order->subject);
    Fixed reach = world->rules->abilities[order->subject].range + unit_radius(world, row);
    if (!job_reach_point(world, row, order_goal(order), reach)) return;
    Verdict verdict = index < 0 ? (Verdict){REFUSAL_UNABLE, 0} : can_use(world, row, index);
    if (verdict.refusal) {
        job_give_up(world, row, verdict);
        return;
    }
    use_ability(world, row, index, order_goal(order));
    orders_finish(world, row);
}
