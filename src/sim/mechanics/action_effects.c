/* What each action that is no scope does. */
#include "sim/mechanics/actions.h"

#include "base/random.h"
#include "sim/combat/combat.h"
#include "sim/combat/guns.h"
#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/for_scripts.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/mechanics/transform.h"
#include "sim/orders.h"
#include "sim/vision/vision.h"

enum { FLEE_DISTANCE = 8 * FIXED_ONE };

/* An action, with the rows of its units. Either is -1 if that unit is gone. */
typedef struct Effect {
    World *world;
    const Action *action;
    ActionContext *context;
    int32_t self, target;
    Point place;
} Effect;

/* In Fixed. */
static int64_t amount_of(const Effect *effect) {
    const World *world = effect->world;
    const Amount *amount = &effect->action->amount;
    int32_t row = amount->of_self ? effect->self : effect->target;
    int64_t whole = 0;
    if (amount->source == AMOUNT_PLAIN) return amount->value;
    if (amount->source == AMOUNT_OF_DAMAGE)
        whole = (int64_t)effect->context->damage * FIXED_ONE;
    else if (row >= 0 && amount->source == AMOUNT_OF_HEALTH)
        whole = (int64_t)(amount->of_max ? unit_max_health(world, row) : world->units.health[row]) * FIXED_ONE;
    else if (row >= 0)
        whole = (amount->of_max ? pool_max : pool_value)(world, row, amount->pool);
    return whole * amount->value / (100LL * FIXED_ONE);
}

static int32_t whole_number(int64_t amount) {
    return int_min(change_clamp((amount + FIXED_HALF) / FIXED_ONE), RULES_MAX_HEALTH);
}

static int32_t health_amount(const Effect *effect) {
    return whole_number(amount_of(effect) * (100 + effect->context->power) / 100);
}

static Hit hit_of(const Effect *effect, int32_t damage) {
    return (Hit){damage, effect->action->subject, effect->context->self, effect->context->player, NULL};
}

static bool damage(const Effect *effect) {
    return health_damage(effect->world, effect->target, hit_of(effect, health_amount(effect)));
}

static bool drain(const Effect *effect) {
    return health_drain(effect->world, effect->target, hit_of(effect, health_amount(effect)));
}

static bool kill(const Effect *effect) {
    return health_drain(effect->world, effect->target, hit_of(effect, RULES_MAX_HEALTH));
}

static bool heal(const Effect *effect) {
    World *world = effect->world;
    int32_t before = world->units.health[effect->target];
    if (unit_is_finished(world, effect->target)) health_change(world, effect->target, health_amount(effect));
    return world->units.health[effect->target] != before;
}

static bool vanish(const Effect *effect) {
    unit_remove(effect->world, effect->target);
    return true;
}

/* An id tells its player even after its unit has died. */
static int target_player(const Effect *effect) {
    return effect->context->target ? world_owner(effect->world, effect->context->target) : effect->context->player;
}

static bool change_store(const Effect *effect) {
    World *world = effect->world;
    const Action *action = effect->action;
    int64_t amount = action->of_pool ? amount_of(effect) : whole_number(amount_of(effect));
    if (action->kind == ACTION_TAKE) amount = -amount;
    if (action->of_pool) {
        if (effect->target < 0) return false;
        int64_t start = action->kind == ACTION_SET ? 0 : pool_value(world, effect->target, action->subject);
        return pool_set(world, effect->target, action->subject, start + amount);
    }
    int32_t *stock = &world->economies[target_player(effect)].stock[action->subject];
    int64_t before = *stock;
    int64_t after = action->kind == ACTION_SET ? amount : before + amount;
    if (after > before)
        player_receive(world, target_player(effect), action->subject, (int32_t)(after - before));
    else
        *stock = int_max((int32_t)after, 0);
    return *stock != before;
}

static bool apply(const Effect *effect) {
    World *world = effect->world;
    modifier_apply(world, effect->target, &world->rules->modifiers[effect->action->subject], effect->context->self);
    return true;
}

static bool dispel(const Effect *effect) {
    World *world = effect->world;
    if (effect->action->subject == NO_SUBJECT) return modifiers_dispel(world, effect->target);
    const Modifier *modifier = &world->rules->modifiers[effect->action->subject];
    bool had = modifier_stacks(world, effect->target, modifier);
    modifier_set_stacks(world, effect->target, modifier, 0);
    return had;
}

/* A pulse waits for supply all the time, so its player is not told. */
static bool spawn(const Effect *effect) {
    World *world = effect->world;
    int player = effect->context->player;
    const PlayerEconomy *economy = &world->economies[player];
    const UnitType *type = &world->rules->types[effect->action->subject];
    int32_t supply = economy_supply_of(economy, world->rules, type);
    int32_t ability = world->runs.ability;
    bool any = false;
    for (int32_t i = 0; i < effect->action->count && !world->players[player].defeated; i++) {
        bool lacks_supply = supply && economy->supply_used + supply > economy_supply_limit(economy, world->rules);
        if (lacks_supply && ability != NO_SUBJECT && world->rules->abilities[ability].trigger == TRIGGER_PULSE) break;
        if (lacks_supply || !unit_can_spawn(world, player)) {
            world_refuse(world, player, (Verdict){lacks_supply ? REFUSAL_SUPPLY : REFUSAL_FULL, 0});
            break;
        }
        uint64_t dice = random_hash(world->seed + ((uint64_t)world->counters.tick << 8) + (uint64_t)i);
        Point near = type->footprint ? effect->place : point_add(effect->place, random_offset(dice, FIXED_ONE));
        any |= unit_spawn_near(world, &(UnitDesc){type->index, player, .at = near}) >= 0;
    }
    return any;
}

static bool morph(const Effect *effect) {
    return unit_morph(effect->world, effect->target, &effect->world->rules->types[effect->action->subject]);
}

static bool convert(const Effect *effect) {
    World *world = effect->world;
    ActionContext *context = effect->context;
    if (unit_player(world, effect->target) == context->player || !world->units.health[effect->target] ||
        unit_is_inside(world, effect->target) || world->players[context->player].defeated)
        return false;
    int32_t row = unit_hand_over(world, effect->target, context->player);
    if (row < 0) world_refuse(world, context->player, (Verdict){REFUSAL_FULL, 0});
    if (row >= 0) context->target = world->units.id[row];
    return row >= 0;
}

static bool contain(const Effect *effect) {
    if (effect->self < 0 || !cargo_has_room(effect->world, effect->self, effect->target)) return false;
    cargo_load(effect->world, effect->self, effect->target);
    return true;
}

static bool release(const Effect *effect) {
    World *world = effect->world;
    return unit_is_inside(world, effect->target) ? cargo_release(world, effect->target)
                                                 : cargo_release_all(world, effect->target);
}

static bool teleport(const Effect *effect) {
    return unit_teleport(effect->world, effect->target, (Point){effect->context->aim_x, effect->context->aim_z});
}

static bool summon(const Effect *effect) {
    World *world = effect->world;
    if (effect->self < 0 || effect->self == effect->target) return false;
    Point centre = unit_at(world, effect->self);
    Point side = point_unit(point_sub(unit_at(world, effect->target), centre));
    Fixed gap = unit_radius(world, effect->self) + unit_radius(world, effect->target);
    return unit_teleport(world, effect->target, point_add(centre, point_scale(side, gap)));
}

static bool push(const Effect *effect) {
    World *world = effect->world;
    Point origin = {effect->context->origin_x, effect->context->origin_z};
    Point at = unit_at(world, effect->target);
    Fixed distance = effect->action->distance;
    if (effect->action->kind == ACTION_PULL)
        distance = -int_clamp(point_distance(at, origin) - 2 * unit_radius(world, effect->target), 0, distance);
    return unit_push(world, effect->target, point_scale(point_unit(point_sub(at, origin)), distance));
}

static bool reveal(const Effect *effect) {
    const Action *action = effect->action;
    return vision_reveal(effect->world,
                         (Reveal){effect->context->player, effect->place.x, effect->place.z, action->distance,
                                  effect->world->counters.tick + action->ticks, action->kind == ACTION_DETECT});
}

static bool order(const Effect *effect) {
    static const Order KINDS[] = {[BIDDING_STOP] = ORDER_IDLE,     [BIDDING_HOLD] = ORDER_HOLD,
                                  [BIDDING_MOVE] = ORDER_MOVE,     [BIDDING_ATTACK_MOVE] = ORDER_ATTACK_MOVE,
                                  [BIDDING_ATTACK] = ORDER_ATTACK, [BIDDING_FLEE] = ORDER_MOVE};
    World *world = effect->world;
    int32_t row = effect->target;
    int32_t bidding = effect->action->subject;
    Fixed speed = unit_type(world, row)->speed;
    Point at = unit_at(world, row);
    Point self = effect->self >= 0 ? unit_at(world, effect->self)
                                   : (Point){effect->context->origin_x, effect->context->origin_z};
    Point goal = bidding == BIDDING_ATTACK ? self : (Point){effect->context->aim_x, effect->context->aim_z};
    if (bidding == BIDDING_FLEE) goal = point_add(at, point_scale(point_unit(point_sub(at, self)), FLEE_DISTANCE));
    UnitOrder given = {(int32_t)KINDS[bidding], int_clamp(goal.x, 0, world->units.last_x),
                       int_clamp(goal.z, 0, world->units.last_z), .move_group = as_field(speed, MOVE_GROUP_SPEED)};
    if (bidding == BIDDING_ATTACK) {
        if (effect->self < 0 || effect->self == row || !unit_weapon_for(world, row, unit_type(world, effect->self)))
            return false;
        given.target = effect->context->self;
    } else if (!speed && order_has(given.kind, ORDER_TRAVELS)) {
        return false;
    }
    return !unit_is_inside(world, row) && unit_is_finished(world, row) && orders_give(world, row, &given, false);
}

static bool fire(const Effect *effect) {
    World *world = effect->world;
    return effect->self >= 0 && guns_fire_at(world, effect->self, &world->rules->weapons[effect->action->subject],
                                             effect->target == effect->self ? -1 : effect->target, effect->place);
}

static bool research(const Effect *effect) {
    return player_gain_upgrade(effect->world, target_player(effect), effect->action->subject);
}

static bool tell(const Effect *effect) {
    World *world = effect->world;
    Event event = effect->self >= 0
                      ? unit_event(world, effect->self, EVENT_TOLD)
                      : (Event){.kind = EVENT_TOLD, .player = (int8_t)effect->context->player, .at = effect->place};
    event.subject = effect->action->number;
    event.other = effect->context->target;
    event.to = effect->place;
    world_report(world, event);
    return true;
}

static bool run(const Effect *effect) {
    World *world = effect->world;
    return actions_run_ability(world, &world->rules->abilities[effect->action->subject], *effect->context, true);
}

static const struct {
    bool (*take)(const Effect *effect);
    bool needs_target;
} EFFECTS[ACTION_SELF] = {
    [ACTION_DAMAGE] = {damage, true},      [ACTION_DRAIN] = {drain, true},       [ACTION_HEAL] = {heal, true},
    [ACTION_KILL] = {kill, true},          [ACTION_VANISH] = {vanish, true},     [ACTION_ADD] = {change_store, false},
    [ACTION_TAKE] = {change_store, false}, [ACTION_SET] = {change_store, false}, [ACTION_APPLY] = {apply, true},
    [ACTION_DISPEL] = {dispel, true},      [ACTION_SPAWN] = {spawn, false},      [ACTION_MORPH] = {morph, true},
    [ACTION_CONVERT] = {convert, true},    [ACTION_CONTAIN] = {contain, true},   [ACTION_RELEASE] = {release, true},
    [ACTION_TELEPORT] = {teleport, true},  [ACTION_SUMMON] = {summon, true},     [ACTION_PUSH] = {push, true},
    [ACTION_PULL] = {push, true},          [ACTION_REVEAL] = {reveal, false},    [ACTION_DETECT] = {reveal, false},
    [ACTION_ORDER] = {order, true},        [ACTION_FIRE] = {fire, false},        [ACTION_RESEARCH] = {research, false},
    [ACTION_TELL] = {tell, false},         [ACTION_RUN] = {run, false}};

bool action_take_effect(World *world, const Action *action, ActionContext *context) {
    Effect effect = {world,
                     action,
                     context,
                     unit_find(world, context->self),
                     unit_find(world, context->target),
                     {context->place_x, context->place_z}};
    return (effect.target >= 0 || !EFFECTS[action->kind].needs_target) && EFFECTS[action->kind].take(&effect);
}

bool action_places_footprint(const World *world, const Action *action, const ActionContext *context) {
    if (action->kind < ACTION_SPAWN || action->kind > ACTION_CONVERT) return false;
    int32_t target = action->kind == ACTION_SPAWN ? -1 : unit_find(world, context->target);
    if (action->kind == ACTION_CONVERT) return target >= 0 && unit_type(world, target)->gate;
    const UnitType *type = &world->rules->types[action->subject];
    return type->footprint && !(target >= 0 && structure_has_same_footprint(unit_type(world, target), type));
}
