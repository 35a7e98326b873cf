#include "ai/casting.h"

#include "ai/census.h"
#include "ai/influence.h"

/* A few aims are weighed, against a sample of the crowd, so that a huge battle costs no more than a small one. */
enum { MOST_AIMS = 12, MOST_SAMPLED = 400, CAST_GAP_TICKS = SECOND };

static bool is_ready(const Ai *ai, const AiUnit *piece, const Ability *ability) {
    const UnitType *type = piece_type(ai, piece);
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i] == ability)
            return piece->finished && piece->order != ORDER_CAST && piece->detail->ready_ticks[i] <= ai->now;
    return false;
}

static bool is_under(const Ai *ai, const AiUnit *piece, const Modifier *modifier) {
    for (int32_t i = 0; i < piece->detail->modifier_count; i++)
        if (&ai->rules->modifiers[piece->detail->modifiers[i]] == modifier) return true;
    return false;
}

/* Whether the ability would do any good by touching this unit. */
static bool is_worth_touching(const Ai *ai, const Ability *ability, const AiUnit *piece) {
    const UnitType *type = piece_type(ai, piece);
    if (!(ability->affects & type->tags)) return false;
    bool modifies = ability->applies && !is_under(ai, piece, ability->applies);
    if (ability->whom == WHOM_ENEMIES) return ability->damage || modifies;
    bool heals = ability->heal || (modifies && ability->applies->health_per_second > 0);
    if (heals && piece->health <= type->health - int_clamp(ability->heal, 1, type->health / 2)) return true;
    return modifies && piece->fighting && piece->health > 2 * ability->damage;
}

static AiUnits subjects(const Ai *ai, const Ability *ability) {
    return ability->whom == WHOM_ENEMIES ? ai->census.foes : ai->census.soldiers;
}

/* The worth of all that a cast there would touch to good effect. */
static int64_t gain_at(const Ai *ai, const Ability *ability, Point at) {
    AiUnits crowd = subjects(ai, ability);
    int32_t stride = crowd.count / MOST_SAMPLED + 1;
    int64_t gain = 0;
    for (int32_t i = 0; i < crowd.count; i += stride) {
        const AiUnit *piece = &crowd.items[i];
        if (point_within(piece->at, at, ability->area + piece_type(ai, piece)->radius) &&
            is_worth_touching(ai, ability, piece))
            gain += (int64_t)stride * ai->ratings.worth[piece->type];
    }
    return gain;
}

static bool find_aim(const Ai *ai, const Ability *ability, const AiUnit *caster, Point *aim) {
    *aim = caster->at;
    if (ability->spawn_count) {
        const AiUnit *foe = pieces_nearest(ai->census.foes, caster->at);
        if (!foe) foe = pieces_nearest(ai->census.foe_buildings, caster->at);
        if (!foe || !point_within(foe->at, caster->at, ability->range + piece_type(ai, caster)->sight * FIXED_ONE))
            return false;
        if (ability->range && point_within(foe->at, caster->at, ability->range)) *aim = foe->at;
        return ratings_power(&ai->ratings, ability->spawn_type, foe->type) ||
               ai->ratings.roles[ability->spawn_type] != AI_ROLE_FIGHTER;
    }
    if (ability->whom == WHOM_SELF) return is_worth_touching(ai, ability, caster);
    int64_t best = ability->range ? 0 : gain_at(ai, ability, caster->at);
    int32_t aims = ability->range ? MOST_AIMS : 0;
    EACH_PIECE(piece, subjects(ai, ability)) {
        if (!point_within(piece->at, caster->at, ability->range) || !is_worth_touching(ai, ability, piece)) continue;
        if (aims-- <= 0) break;
        int64_t gain = gain_at(ai, ability, piece->at);
        if (gain <= best) continue;
        best = gain;
        *aim = piece->at;
    }
    return best > 3LL * price_total(&ability->price);
}

/* Aimed casts go one at a time, so that two are not spent on the same victims. */
static void cast(Ai *ai, int32_t index) {
    const Ability *ability = &ai->rules->abilities[index];
    const AiUnits lists[] = {ai->census.soldiers, ai->census.buildings, ai->census.workers};
    bool one_at_a_time = ability->whom != WHOM_SELF && !ability->spawn_count;
    int32_t tries = ability->whom == WHOM_SELF && !ability->spawn_count ? INT32_MAX : MOST_SAMPLED / 4;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH_PIECE(caster, lists[i]) {
            Point aim;
            if (!is_ready(ai, caster, ability) ||
                (!caster->fighting && !ability->heal && !influence_threat(ai, caster->at)))
                continue;
            if (tries-- <= 0 || economy_can_pay(&ai->purse, &ability->price).refusal) return;
            if (!find_aim(ai, ability, caster, &aim)) continue;
            for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
                ai->purse.stock[resource] -= ability->price.cost[resource];
            ai_command_one(ai, caster->id, (Command){.kind = COMMAND_CAST, .ability = index, .goal = aim});
            if (!one_at_a_time) continue;
            ai->memory.cast_ticks[index] = ai->now + CAST_GAP_TICKS;
            return;
        }
    }
}

void casting_direct(Ai *ai) {
    for (int32_t index = 0; index < ai->rules->ability_count && ai->skill->casts; index++)
        if (ai->rules->abilities[index].trigger == TRIGGER_CAST && ai->now >= ai->memory.cast_ticks[index])
            cast(ai, index);
}
