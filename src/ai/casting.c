/* Casts the abilities that need a command: finds the aims worth weighing, and takes the best if it repays its cost. */
#include "ai/cast_worth.h"
#include "ai/conditions.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "rules/action_worth.h"

/* A few aims are weighed, against a sample of the crowd, so that a huge battle costs no more than a small one. */
enum { MAX_AIMS = 12, MAX_SAMPLED = 400, MAX_CASTERS = 100, MAX_CLAIMS = 32 };
enum { CAST_GAP_TICKS = SECOND, WALK_TICKS = 6 * SECOND, WALK_TO_TARGET = 4 * FIXED_ONE, FAR_SEARCH = 6 * FIXED_ONE };

/* One ability's casts in one think. */
typedef struct Casting {
    int32_t index;
    const Ability *ability;
    AbilityUse use;
    UnitId claims[MAX_CLAIMS]; /* the targets that casters are on their way to */
    int32_t claim_count;
} Casting;

typedef struct Aim {
    const ViewUnit *target;
    Point at;
    int64_t worth;
} Aim;

bool casting_is_ready(const ViewUnit *unit, int32_t ability) {
    const ViewAbility *own = view_ability(unit->detail, ability);
    return own && !own->refusal && unit->order != ORDER_CAST;
}

void casting_order(Ai *ai, const ViewUnit *caster, const Ability *ability, UnitId target, Point at) {
    Price price = economy_changed_price(&ai->budget, ai->rules, &ability->price, ai_type_of(ai, caster), ability);
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        ai->budget.stock[resource] = int_max(ai->budget.stock[resource] - price.cost[resource], 0);
    assignment_of(ai, caster)->cast_tick = ai->now + ability->windup_ticks + WALK_TICKS;
    int32_t index = (int32_t)(ability - ai->rules->abilities);
    ai_command_one(ai, caster->id, (Command){.kind = COMMAND_CAST, .ability = index, .target = target, .goal = at});
}

/* Adds those of `units` who are near the caster, until the bystanders number `most`. */
static void add_bystanders(const Ai *ai, AiUnits units, Point at, Fixed reach, int32_t most, Bystanders *found) {
    int32_t stride = units.count / MAX_SAMPLED + 1;
    for (int32_t i = ai->now / ai->settings->think_ticks % stride; i < units.count && found->count < most;
         i += stride) {
        const ViewUnit *unit = &units.items[i];
        if (!point_within(unit->at, at, reach + ai_type_of(ai, unit)->radius) || unit->remembered) continue;
        found->weights[found->count] = stride;
        found->units[found->count++] = unit;
    }
}

/* Where a cast that reaches across the map is worth looking: at the enemy in range where the threat is highest. */
static Point far_focus(const Ai *ai, Point from, Fixed range) {
    const AiUnits lists[] = {ai->census.enemies, ai->census.enemy_buildings};
    Point focus = from;
    int64_t highest = -1;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(enemy, lists[i]) {
            if (enemy->remembered || influence_threat(ai, enemy->at) <= highest ||
                !point_within(enemy->at, from, range))
                continue;
            highest = influence_threat(ai, enemy->at);
            focus = enemy->at;
        }
    }
    return focus;
}

static void find_bystanders(const Ai *ai, const Casting *casting, Point at, Fixed reach, Bystanders *found) {
    const Census *census = &ai->census;
    const AiUnits sides[2][4] = {{census->enemies, census->enemy_buildings},
                                 {census->soldiers, census->workers, census->buildings, census->allies}};
    found->count = 0;
    found->nearest_enemy = NULL;
    for (int i = 0; casting->use.on_enemies && i < COUNT_OF(sides[0]); i++)
        add_bystanders(ai, sides[0][i], at, reach, MAX_BYSTANDERS / 2, found);
    for (int32_t i = 0; i < found->count; i++)
        if (!i ||
            point_distance_squared(found->units[i]->at, at) < point_distance_squared(found->nearest_enemy->at, at))
            found->nearest_enemy = found->units[i];
    for (int i = 0; casting->use.on_friends && i < COUNT_OF(sides[1]); i++)
        add_bystanders(ai, sides[1][i], at, reach, MAX_BYSTANDERS, found);
}

/* A cast must repay its resources. A pool is kept for a good chance, unless it is nearly full and would go to waste. */
static int64_t least_worth(const Ai *ai, const Ability *ability, const ViewUnit *caster) {
    int64_t least = (int64_t)WORTH_SCALE * price_total(&ability->price);
    for (const ViewPool *pool = caster->detail->pools;
         caster->detail->pool_count && pool < caster->detail->pools + caster->detail->pool_count; pool++) {
        int64_t cost = (int64_t)ability->price.pool_cost[pool->index] * FIXED_ONE;
        if (cost && pool->value < pool->max - pool->max / 10)
            least += cost * ai->ratings.worth[caster->type] / pool->max * WORTH_SCALE / 4;
    }
    return least;
}

static bool is_claimed(const Casting *casting, UnitId target) {
    for (int32_t i = 0; i < casting->claim_count; i++)
        if (casting->claims[i] == target) return true;
    return false;
}

static void weigh(const Ai *ai, const Casting *casting, const ViewUnit *caster, const Bystanders *near, Aim aim,
                  Aim *best) {
    aim.worth = cast_worth(ai, casting->ability, caster, aim.target, aim.at, near);
    if (aim.worth > best->worth) *best = aim;
}

/* The places to weigh other than where units stand: the caster's own, the way out of a fight, and an ambush. */
static void weigh_places(const Ai *ai, const Casting *casting, const ViewUnit *caster, const Bystanders *near,
                         Fixed range, Aim *best) {
    weigh(ai, casting, caster, near, (Aim){caster, caster->at, 0}, best);
    if (casting->use.teleports && near->nearest_enemy) {
        Point away = point_scale(point_unit(point_sub(caster->at, near->nearest_enemy->at)),
                                 int_min(range, RULES_MAX_RANGE) * 7 / 8);
        Point at = walk_distance_clamp(&ai->ground, point_add(caster->at, away));
        weigh(ai, casting, caster, near, (Aim){caster, at, 0}, best);
    }
    if (casting->use.detects && point_within(ai->memory.ambush, caster->at, range))
        weigh(ai, casting, caster, near, (Aim){caster, ai->memory.ambush, 0}, best);
}

/* The best aim. It has no target if none repays the cost. */
static Aim find_aim(const Ai *ai, const Casting *casting, const ViewUnit *caster) {
    const Ability *ability = casting->ability;
    const UnitType *type = ai_type_of(ai, caster);
    Change boost = view_change(ai->rules, &ai->view->economy, type, caster->detail, STAT_CAST_RANGE, ability);
    Fixed range = int_clamp(change_apply(boost, ability->range), 0, RULES_MAX_CAST_RANGE) + type->radius;
    if (ability->targets && type->speed) range += WALK_TO_TARGET;
    Bystanders near;
    bool is_far = ability->range > RULES_MAX_RANGE;
    Fixed margin = casting->use.spawns ? type->sight * FIXED_ONE : casting->use.area;
    find_bystanders(ai, casting, is_far ? far_focus(ai, caster->at, range) : caster->at,
                    (is_far ? FAR_SEARCH : range) + margin, &near);
    Aim best = {.worth = least_worth(ai, ability, caster)};
    /* Different units come first from one think to the next. The enemies are before the friends. */
    int32_t stride = near.count / (2 * MAX_AIMS) + 1;
    int32_t aims = ability_is_aimed(ability) ? 2 * MAX_AIMS : 0;
    for (int32_t i = ai->now / ai->settings->think_ticks % stride; i < near.count && aims; i += stride) {
        const ViewUnit *unit = near.units[i];
        if (!point_within(unit->at, caster->at, range + (ability->targets ? ai_type_of(ai, unit)->radius : 0)))
            continue;
        if (ability->targets && (is_claimed(casting, unit->id) || !conditions_fit(ai, ability->targets, caster, unit)))
            continue;
        aims -= ability->targets ? 1 : 2;
        weigh(ai, casting, caster, &near, (Aim){ability->targets ? unit : caster, unit->at, 0}, &best);
    }
    if (!ability->targets) weigh_places(ai, casting, caster, &near, range, &best);
    return best;
}

/* Below hard, only those cast who have no other way to fight. */
static bool wants_to_cast(const Ai *ai, const Casting *casting, const ViewUnit *unit) {
    const UnitType *type = ai_type_of(ai, unit);
    if (!ai->settings->casts && (type->weapons.count || ai->ratings.roles[unit->type] != AI_ROLE_FIGHTER)) return false;
    if (unit->order == ORDER_BUILD || unit->order == ORDER_ENTER || unit->order == ORDER_UNLOAD ||
        assignment_of(ai, unit)->cast_tick > ai->now + WALK_TICKS - CAST_GAP_TICKS)
        return false;
    if (!casting->use.peaceful && casting->ability->range <= RULES_MAX_RANGE && !unit->target &&
        !influence_threat(ai, unit->at) && !(casting->use.detects && detection_is_urgent(ai)) &&
        (type->weapons.count || ai->memory.wave.phase == WAVE_NONE))
        return false;
    /* Modes and purchases are decided elsewhere. */
    const UnitType *form = ability_morphs_into(ai->rules, casting->ability);
    return !form || form == type ||
           (!price_total(&casting->ability->price) && !ability_other_form(ai->rules, casting->ability, type));
}

/* Casts on an area go one at a time, so that two are not spent on the same victims. */
static void cast(Ai *ai, Casting *casting) {
    const Ability *ability = casting->ability;
    const AiUnits lists[] = {ai->census.soldiers, ai->census.buildings, ai->census.workers};
    bool looks_around = casting->use.on_enemies || casting->use.on_friends;
    int32_t tries = looks_around ? MAX_CASTERS : INT32_MAX;
    for (int i = 0; i < COUNT_OF(lists) && ability->targets; i++) {
        FOR_UNITS(caster, lists[i]) {
            if (caster->order == ORDER_CAST && casting->claim_count < MAX_CLAIMS / 2)
                casting->claims[casting->claim_count++] = caster->detail->site;
        }
    }
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(caster, lists[i]) {
            if (!caster->detail->ability_count || !casting_is_ready(caster, casting->index) ||
                !wants_to_cast(ai, casting, caster))
                continue;
            if (tries-- <= 0 || casting->claim_count == MAX_CLAIMS ||
                economy_can_pay(&ai->budget, &ability->price).refusal)
                return;
            Aim aim = find_aim(ai, casting, caster);
            if (!aim.target) continue;
            casting_order(ai, caster, ability, ability->targets ? aim.target->id : NO_UNIT, aim.at);
            if (ability->targets) casting->claims[casting->claim_count++] = aim.target->id;
            if (!casting->use.area && !casting->use.detects) continue;
            ai->memory.cast_ticks[casting->index] = ai->now + CAST_GAP_TICKS;
            return;
        }
    }
}

/* A cast that repeats, or one whose target flees, would otherwise keep its caster for good. */
static void call_off_long_casts(Ai *ai) {
    const AiUnits lists[] = {ai->census.soldiers, ai->census.buildings, ai->census.workers};
    int32_t count = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(unit, lists[i]) {
            if (unit->order != ORDER_CAST) continue;
            UnitAssignment *assignment = assignment_of(ai, unit);
            if (!assignment->cast_tick || assignment->cast_tick > ai->now) continue;
            assignment->cast_tick = 0;
            ai->command_units[count++] = unit->id;
        }
    }
    ai_command(ai, count, (Command){.kind = COMMAND_STOP});
}

static void mark_castable(Ai *ai, const Ability *const *abilities, int32_t count) {
    for (int32_t i = 0; i < count; i++) ai->castable[abilities[i] - ai->rules->abilities] = true;
}

void casting_direct(Ai *ai) {
    const Rules *rules = ai->rules;
    for (int32_t type = 0; type < rules->type_count; type++)
        if (ai->view->economy.finished[type])
            mark_castable(ai, rules->types[type].abilities, rules->types[type].ability_count);
    for (const Modifier *modifier = rules->modifiers; modifier < rules->modifiers + rules->modifier_count; modifier++)
        mark_castable(ai, modifier->abilities.items, modifier->abilities.count);
    bool may_last = false;
    for (int32_t index = 0; index < rules->ability_count; index++) {
        const Ability *ability = &rules->abilities[index];
        bool is_manual = ai->castable[index] && ability->trigger == TRIGGER_CAST && !ability->autocast;
        ai->castable[index] = false;
        may_last |= is_manual && (ability->repeats || ability->targets);
        if (is_manual && ai->now >= ai->memory.cast_ticks[index])
            cast(ai, &(Casting){.index = index, .ability = ability, .use = ai->ratings.uses[index]});
    }
    if (may_last) call_off_long_casts(ai);
}
