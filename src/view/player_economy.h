/* A player's resources, supply and research, and the tests of whether it can pay for a product. The sim, the HUD and
 * bots share these tests. */
#pragma once

#include "rules/rules.h"

/* Why a command was not carried out. */
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_MALFORMED,
    REFUSAL_NOT_OWNER,
    REFUSAL_OFF_MAP,
    REFUSAL_NO_TARGET, /* dead, hidden or on the wrong side: one answer for all, so that it reveals nothing */
    REFUSAL_UNARMED,   /* or armed with nothing that hits the target */
    REFUSAL_FULL,      /* one of the match's fixed capacities */
    REFUSAL_UNABLE,    /* none of the units does that */
    REFUSAL_RESOURCES,
    REFUSAL_SUPPLY,
    REFUSAL_PREREQUISITE,
    REFUSAL_RESEARCHED, /* or being researched */
    REFUSAL_QUEUE_FULL,
    REFUSAL_PLACE,
    REFUSAL_NO_WAY, /* a worker cannot get there, or a factory has no open side */
    REFUSAL_NO_DEPOT,
    REFUSAL_NOT_READY,
    REFUSAL_CONDITION, /* a `requires`, `when` or `site` does not hold */
    REFUSAL_POOL,      /* the unit has too little in the pool `lacking` */
    REFUSAL_NO_ROOM,   /* inside a carrier */
    REFUSAL_RUNAWAY,   /* lists of actions reached their bound; `lacking` is the last ability started, or NO_SUBJECT */
    REFUSAL_COUNT,
} Refusal;

/* A refusal, with the resource or the Product that is lacking where it has one. */
typedef struct Verdict {
    Refusal refusal;
    int32_t lacking;
} Verdict;

typedef struct PlayerEconomy {
    int32_t stock[RULES_MAX_RESOURCES];
    int32_t supply_used;  /* by its units, and by those paid for in its queues */
    int32_t supply_given; /* see economy_supply_limit */
    /* The exact sums. supply_used and supply_given are these, capped at a billion. */
    int64_t supply_used_sum, supply_given_sum;
    int32_t finished[RULES_MAX_TYPES];
    int32_t owned[RULES_MAX_TYPES]; /* those, the unfinished, and those that are only paid for */
    uint32_t researched[RULES_MAX_UPGRADES / 32];
    uint32_t researching[RULES_MAX_UPGRADES / 32];
    /* Since the match began: the sum of all resources gathered, and units made, lost and destroyed. */
    int32_t gathered, made, lost, destroyed;
} PlayerEconomy;

/* The game's `supply_cap` and `unit_limit`, as the player's upgrades raise them. */
int32_t economy_supply_cap(const PlayerEconomy *economy, const Rules *rules);
int32_t economy_unit_limit(const PlayerEconomy *economy, const Rules *rules);
/* The game's `time_limit`, as the match's options raise it. It is the same for every player. */
int32_t economy_time_limit_ticks(const PlayerEconomy *economy, const Rules *rules);

static inline int32_t economy_supply_limit(const PlayerEconomy *economy, const Rules *rules) {
    return int_min(economy->supply_given, economy_supply_cap(economy, rules));
}

static inline void economy_add_supply(PlayerEconomy *economy, int32_t used, int32_t given) {
    enum { MAX_SUPPLY = 1000000000 };
    int64_t all_used = economy->supply_used_sum += used;
    int64_t all_given = economy->supply_given_sum += given;
    economy->supply_used = all_used < MAX_SUPPLY ? (int32_t)all_used : MAX_SUPPLY;
    economy->supply_given = all_given < MAX_SUPPLY ? (int32_t)all_given : MAX_SUPPLY;
}

/* Adds a price to the stock. Use it on a copy, to see what a refund would pay for. */
static inline void economy_refund(PlayerEconomy *economy, const Price *price) {
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++)
        economy->stock[resource] = int_min(economy->stock[resource], INT32_MAX / 2) + price->cost[resource];
}

/* Whether the player has a finished unit of that type, or has researched that upgrade. */
bool economy_has(const PlayerEconomy *economy, Product product);
/* Checks prerequisites first, then resources. */
Verdict economy_can_pay(const PlayerEconomy *economy, const Price *price);
/* As economy_can_pay, and also checks supply, and that an upgrade is not researched already. */
Verdict economy_can_make(const PlayerEconomy *economy, const Rules *rules, Product product);
/* Answers a test of the player. */
bool economy_answers(const PlayerEconomy *economy, const Test *test);
/* The player's faction, counted from 0, and its choice for an option. Each is 0 if there is none. */
int32_t economy_faction(const PlayerEconomy *economy, const Rules *rules);
int32_t economy_choice(const PlayerEconomy *economy, const Option *option);

/* What the player's upgrades do to one stat of a type, or of its weapon or ability `part`. Either may be NULL: with no
 * type, only the upgrades that name `part` count. */
Change economy_change(const PlayerEconomy *economy, const Rules *rules, const UnitType *type, Stat stat,
                      const void *part);
/* A price with those changes to its cost. */
Price economy_changed_price(const PlayerEconomy *economy, const Rules *rules, const Price *price, const UnitType *type,
                            const void *part);
/* What a product costs this player, and how long it takes. */
Price economy_price(const PlayerEconomy *economy, const Rules *rules, Product product);
/* The supply that one unit of a type uses, and how many units one purchase yields. */
int32_t economy_supply_of(const PlayerEconomy *economy, const Rules *rules, const UnitType *type);
int32_t economy_batch_of(const PlayerEconomy *economy, const Rules *rules, const UnitType *type);
