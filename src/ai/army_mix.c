/* Army composition: which soldiers the opponent wants, and the factories to make them in. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/military.h"
#include "ai/reach.h"
#include "view/rule_queries.h"

#include <string.h>

enum { SUPPORT_SHARE = FIXED_ONE / 20, SIEGE_SHARE = FIXED_ONE / 8, NO_TYPE = -1 };

/* No more types than this split one part of the army. Among hundreds, each share would round to nothing. */
enum { MAX_FAVOURITES = 24 };

void army_mix_init(Ai *ai, Arena *arena) {
    int32_t count = ai->rules->type_count;
    ai->mix = (MixTables){.guessed = ARENA_ARRAY(arena, bool, count),
                          .over_guessed = {ARENA_ARRAY(arena, int32_t, count), ARENA_ARRAY(arena, int32_t, count)},
                          .shares = {ARENA_ARRAY(arena, Fixed, count), ARENA_ARRAY(arena, Fixed, count)},
                          .preferences = ARENA_ARRAY(arena, int64_t, count),
                          .defends = ARENA_ARRAY(arena, uint32_t, count),
                          .fine_shares = ARENA_ARRAY(arena, Fixed, count),
                          .passed = ARENA_ARRAY(arena, bool, count)};
}

/* The advantage is capped, since a unit that cannot shoot back will have an escort that can. */
static Fixed advantage_over(const Ai *ai, int32_t type, int32_t enemy) {
    return int_min(ratings_advantage(&ai->ratings, type, enemy), FIXED_ONE * 3 / 4);
}

/* The enemy is guessed to have every fighter that the player could make, or with factions that any could. That set
 * seldom changes, so the sums over it are kept, and a think need not go through every pair of types. */
static void update_guessed(Ai *ai) {
    MixTables *tables = &ai->mix;
    for (int32_t enemy = 0; enemy < ai->ratings.type_count; enemy++) {
        bool guessed =
            ai->ratings.roles[enemy] == AI_ROLE_FIGHTER &&
            (ai->steps[enemy] != STEP_NEVER || (ai->rules->faction_count && ai->rules->types[enemy].in_skirmish));
        if (guessed == tables->guessed[enemy]) continue;
        tables->guessed[enemy] = guessed;
        bool flies = ai->rules->types[enemy].flies;
        int32_t sign = guessed ? 1 : -1;
        tables->guessed_count[flies] += sign;
        for (int32_t type = 0; type < ai->ratings.type_count; type++)
            if (ai->ratings.roles[type] == AI_ROLE_FIGHTER)
                tables->over_guessed[flies][type] += sign * advantage_over(ai, type, enemy);
    }
}

/* The weights of the enemy types to expect: all that were seen, and some of everything that could be made. */
typedef struct Expectation {
    const WeighedType *seen;
    int32_t seen_count;
    int64_t guessed[2]; /* for each guessed type that walks, and that flies */
    int64_t total;
} Expectation;

static Expectation expect_enemies(Ai *ai) {
    const UnitRatings *ratings = &ai->ratings;
    update_guessed(ai);
    int64_t seen = 0;
    int64_t guessed = 1;
    for (int32_t type = 0; type < ratings->type_count; type++) {
        if (ai->settings->counters) seen += ai->influence.enemy_worth[type];
        if (ai->mix.guessed[type]) guessed += 2LL * ratings->worth[type];
    }
    guessed += seen / 8;
    Expectation expected = {ai->weighed, .total = 1};
    for (int flies = 0; flies < 2; flies++) {
        expected.guessed[flies] = guessed * FIXED_ONE / (seen + guessed) / (flies ? 8 : 2) + 1;
        expected.total += expected.guessed[flies] * ai->mix.guessed_count[flies];
    }
    for (int32_t type = 0; seen && type < ratings->type_count; type++) {
        int64_t weight = ai->influence.enemy_worth[type] * 4 * FIXED_ONE / (seen + guessed);
        if (weight) ai->weighed[expected.seen_count++] = (WeighedType){type, weight};
        expected.total += weight;
    }
    return expected;
}

/* A type's mean advantage, raised to a power so that a clear counter gets most of the money but never all. */
static int64_t preference_for(const Ai *ai, int32_t type, const Expectation *expected) {
    int64_t sum = 0;
    for (int flies = 0; flies < 2; flies++) sum += expected->guessed[flies] * ai->mix.over_guessed[flies][type];
    for (const WeighedType *enemy = expected->seen; enemy < expected->seen + expected->seen_count; enemy++)
        sum += enemy->weight * advantage_over(ai, type, enemy->type);
    int64_t mean = sum / expected->total;
    return mean * mean * mean / FIXED_ONE * mean / FIXED_ONE * mean / FIXED_ONE * ai->memory.taste[type] + 1;
}

/* Splits `share` among the favourites of the types whose `uses` have the bit `use`, and does so `times` over. */
static void share_out(const Ai *ai, const uint32_t *uses, int32_t use, Fixed share, int32_t times) {
    WeighedType favourites[MAX_FAVOURITES + 1];
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        WeighedType candidate = {type, ai->mix.preferences[type]};
        if (!candidate.weight || !(uses[type] >> use & 1)) continue;
        int32_t place = count;
        for (; place && favourites[place - 1].weight < candidate.weight; place--)
            favourites[place] = favourites[place - 1];
        favourites[place] = candidate;
        count = int_min(count + 1, MAX_FAVOURITES);
    }
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) total += favourites[i].weight;
    for (int32_t i = 0; i < count; i++)
        ai->mix.fine_shares[favourites[i].type] += times * (Fixed)(favourites[i].weight * share / total);
}

/* Whether the type can get at a known building and harm it, but cannot harm a worker. A ram is such a one, and no
 * rating against soldiers would ever choose it. */
static bool only_besieges(const Ai *ai, int32_t type) {
    if (!ai->census.workers.count || ratings_power(&ai->ratings, type, ai->census.workers.items[0].type)) return false;
    for (int32_t place = 0; place < ai->reach.count; place++) {
        const UnitType *victim = ai->reach.places[place].victim;
        if (victim && victim->footprint && ai->reach.suited[type] >> place & 1 &&
            ratings_power(&ai->ratings, type, victim->index))
            return true;
    }
    return false;
}

/* Each of the enemy's places gets an equal part of the army, from the types that can get at it. While the enemy's army
 * is a danger, the defence of home counts as much as a third of them. */
ArmyMix army_mix_choose(Ai *ai, bool ready_only) {
    const MixTables *tables = &ai->mix;
    Expectation expected = expect_enemies(ai);
    Fixed *shares = tables->shares[ready_only];
    Fixed left = FIXED_ONE;
    bool guards = !ai->reach.count || ai->influence.enemy_army * 2 >= ai->influence.own_army;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        tables->preferences[type] = shares[type] = tables->fine_shares[type] = 0;
        if (ready_only ? !tech_is_ready(ai, type) : ai->steps[type] == STEP_NEVER) continue;
        const UnitType *soldier = &ai->rules->types[type];
        tables->defends[type] = terrain_regions_at_home(&ai->regions, soldier);
        if (ai->ratings.roles[type] == AI_ROLE_FIGHTER) tables->preferences[type] = preference_for(ai, type, &expected);
        if (ai->ratings.roles[type] == AI_ROLE_SUPPORT && left > FIXED_HALF &&
            (!ai->reach.count || reach_serves(ai, soldier, HOME_REGIONS)))
            left -= shares[type] = SUPPORT_SHARE;
        if (ai->ratings.roles[type] == AI_ROLE_FIGHTER && left > FIXED_ONE * 3 / 4 && only_besieges(ai, type))
            left -= shares[type] = SIEGE_SHARE;
    }
    Fixed for_home = !ai->reach.count ? left : guards ? left / 4 : 0;
    /* The parts are summed at a finer scale, so that rounding loses no small share. */
    share_out(ai, tables->defends, 0, for_home * MAX_ENEMY_PLACES, 1);
    /* Mostly the same types suit one place as the next. */
    uint32_t ends_run = 1U << ai->reach.count >> 1;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        ends_run |= ai->reach.suited[type] ^ ai->reach.suited[type] >> 1;
    for (int32_t place = 0, times; place < ai->reach.count; place += times) {
        times = __builtin_ctz(ends_run >> place) + 1;
        share_out(ai, ai->reach.suited, place, (left - for_home) * MAX_ENEMY_PLACES / ai->reach.count, times);
    }
    ArmyMix mix = {.shares = shares};
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        shares[type] += tables->fine_shares[type] / MAX_ENEMY_PLACES;
        mix.largest = int_max(mix.largest, shares[type]);
    }
    return mix;
}

/* The type that is furthest behind its share, of those not yet passed over. */
static int32_t most_lacking(const Ai *ai, const ArmyMix *mix, const bool *passed, bool *behind) {
    int64_t army_worth = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (mix->shares[type]) army_worth += (int64_t)census_count(ai, type) * ai->ratings.worth[type];
    int32_t best = NO_TYPE;
    int64_t lowest = INT64_MAX;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (!mix->shares[type] || passed[type]) continue;
        /* The size of army at which one more of these would be due. */
        int64_t due = (2LL * census_count(ai, type) + 1) * ai->ratings.worth[type] * FIXED_HALF / mix->shares[type];
        if (due >= lowest) continue;
        lowest = due;
        best = type;
    }
    if (best == NO_TYPE) return NO_TYPE;
    /* The slack lets an army begin, however finely it is split. */
    int64_t slack = int_max(4, (FIXED_HALF + mix->largest - 1) / mix->largest);
    *behind = lowest <= army_worth * 5 / 4 + slack * ai->batch * ai->ratings.worth[best];
    return best;
}

static int32_t attackers_at_home(const Ai *ai) {
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        count += assignment_of(ai, soldier)->squad == SQUAD_GUARD &&
                 (!reach_is_stranded(ai, soldier) || ai->reach.ferried[soldier->type]) &&
                 (ai->reach.suited[soldier->type] || !ai->reach.count);
    }
    return count;
}

void army_mix_buy_soldiers(Ai *ai, const ArmyMix *mix) {
    if (ai->settings->caps_waves && attackers_at_home(ai) > army_wave_size(ai) * 3LL / 2) return;
    bool *passed = memset(ai->mix.passed, 0, (size_t)ai->ratings.type_count * sizeof *passed);
    while (ai->now >= ai->memory.recruit_tick) {
        bool behind;
        int32_t type = most_lacking(ai, mix, passed, &behind);
        if (type == NO_TYPE) return;
        /* A type that is ahead of its share is still better than money lying idle. */
        bool major = mix->shares[type] > SUPPORT_SHARE ||
                     (ai->ratings.roles[type] == AI_ROLE_FIGHTER && 2 * mix->shares[type] > mix->largest);
        bool spare = major && purchase_can_afford(ai, type, ai_is_invaded(ai) ? 1 : 4);
        passed[type] = !(behind || spare) || purchase(ai, type) != PURCHASE_BOUGHT;
        if (!passed[type])
            ai->memory.recruit_tick = ai->now + purchase_price(ai, type).ticks * ai->settings->delay_percent / 100;
    }
}

bool army_mix_is_factory(const Ai *ai, const UnitType *type) {
    for (int32_t i = 0; i < type->makes.count; i++)
        if (!product_is_upgrade(type->makes.items[i]) && ai->ratings.roles[type->makes.items[i]] == AI_ROLE_FIGHTER)
            return true;
    return false;
}

/* Finished or coming. */
static int32_t count_factories(const Ai *ai) {
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (army_mix_is_factory(ai, &ai->rules->types[type])) count += census_count(ai, type);
    return count;
}

/* How many of one kind of factory the income could keep busy, in hundredths. */
static int64_t factories_wanted(const Ai *ai, const ArmyMix *mix, const UnitType *factory) {
    int64_t wanted = 0;
    for (int32_t i = 0; i < factory->makes.count; i++) {
        Product product = factory->makes.items[i];
        if (product_is_upgrade(product)) continue;
        int64_t worth = ai->memory.income * mix->shares[product] / FIXED_ONE;
        if (!worth || type_is_limited(&ai->rules->types[product])) continue;
        /* A type's worth is by the rules' own batch. One that an upgrade has raised costs no more. */
        int32_t batch = ai->rules->types[product].batch;
        wanted += worth * 100 / ai->ratings.worth[product] * purchase_price(ai, product).ticks / batch / (MINUTE / 2);
    }
    return wanted;
}

void army_mix_buy_factories(Ai *ai, const ArmyMix *mix) {
    if (count_factories(ai) >= ai->settings->max_factories) return;
    int32_t best = NO_TYPE;
    int64_t widest_gap = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (!tech_is_ready(ai, type) || ai->conversions[type] || !army_mix_is_factory(ai, &ai->rules->types[type]))
            continue;
        /* Some income goes on other things, unless money is piling up. */
        int32_t percent = purchase_can_afford(ai, type, 4 + 2 * ai->census.coming[type]) ? 130 : 70;
        int64_t gap =
            factories_wanted(ai, mix, &ai->rules->types[type]) * percent / 100 - 100LL * census_count(ai, type);
        if (gap <= widest_gap) continue;
        widest_gap = gap;
        best = type;
    }
    purchase(ai, best);
}
