/* The records of state that only a game with an economy, buildings or abilities has. sim/state.h lists their tables,
 * and base/state_table.h explains the X(...) syntax. */
#pragma once

#include "base/state_table.h"
#include "view/view.h"

/* Which serial passes have work to do on a unit. */
enum {
    TRAIT_STRUCTURE = 1,
    TRAIT_WORKER = 2, /* gathers, builds or repairs */
    TRAIT_PRODUCER = 4,
    TRAIT_HAS_ABILITIES = 8,
    TRAIT_MODIFIED = 16,
    TRAIT_FLYER = 32,
    TRAIT_SUPPORT = 64, /* marches with an army, but cannot fight on the ground */
    TRAIT_AT_JOB = 128, /* its order is a job */
    TRAIT_GUNNER = 256, /* see combat/guns.h */
    TRAIT_UPKEEP = 512, /* has pools, or conditions to watch */
    TRAIT_INSIDE = 1024,
    TRAIT_HIDDEN = 2048, /* cloaked, or inside another */
    TRAIT_DETECTOR = 4096,
    TRAIT_CARRIER = 8192,
    TRAIT_BOOSTED = 16384, /* has flags, or another greatest health than its type */
    TRAITS_END             /* one more than the last */
};
typedef uint16_t Traits;
_Static_assert(TRAITS_END <= UINT16_MAX, "a slot's traits must fit their word");

/* Stocks and totals stop here, so that no sum overflows. */
enum { MAX_STOCK = 1000000000 };

/* The members of PlayerEconomy that are state, besides the stock. The others are counted from the units. */
#define ECONOMY_FIELDS(X)                                               \
    X(uint32_t, researched, [RULES_MAX_UPGRADES / 32], SET_OF(UPGRADE)) \
    X(int32_t, gathered, , RANGE(0, MAX_STOCK))                         \
    X(int32_t, made, , RANGE(0, MAX_STOCK))                             \
    X(int32_t, lost, , RANGE(0, MAX_STOCK))                             \
    X(int32_t, destroyed, , RANGE(0, MAX_STOCK))

typedef enum JobPhase { JOB_SETS_OUT, JOB_WALKS, JOB_WAITS, JOB_WORKS } JobPhase;

/* How far a worker has got with an order to gather, build, repair or cast. */
#define JOB_FIELDS(X)                                                                                  \
    X(int32_t, phase, , RANGE(JOB_SETS_OUT, JOB_WORKS))                                                \
    X(int32_t, ticks, , RANGE(0, RULES_MAX_RELOAD_TICKS)) /* spent in the phase */                     \
    X(int32_t, wake_tick, , TICK)                         /* it rests until this tick; see job_rest */ \
    X(int32_t, tries, , RANGE(0, 255))                    /* failed walks to the work */               \
    X(UnitId, depot, , UNIT_ID)                           /* where it is taking its load */            \
    X(int32_t, depot_is_ordered, , FLAG)                  /* its player chose that depot */            \
    /* The rest outlast an order. */                                                                   \
    X(int32_t, load, , RANGE(0, RULES_MAX_HEALTH))                                                     \
    X(int32_t, resource, , RESOURCE IF_GONE(RULE_GONE))                                                \
    X(int32_t, awaits_depot, , FLAG) /* it is idle for want of one */                                  \
    X(UnitId, home, , UNIT_ID)       /* the deposit to go back to after building, or after waiting for a depot */
STATE_RECORD(Job, JOB_FIELDS);

/* A building or a deposit. */
#define STRUCTURE_FIELDS(X)                                                                             \
    X(int32_t, unbuilt, , COUNT)                     /* ticks of work to finish it */                   \
    X(int32_t, amount, , COUNT)                      /* left in a deposit */                            \
    X(int32_t, assigned, , RANGE(0, 2 * MAX_UNITS))  /* workers that gather from it */                  \
    X(int32_t, busy, , RANGE(-MAX_UNITS, MAX_UNITS)) /* workers that are mining it now */               \
    X(UnitId, depot, , UNIT_ID)                      /* the nearest to a deposit, by the last search */ \
    X(int32_t, depot_tick, , TICK)                   /* when that search was */
STATE_RECORD(Structure, STRUCTURE_FIELDS);

/* An item of a queue is a Product, with this bit while a repeated one is not yet paid for. */
enum { ITEM_UNPAID = 1 << 14 };
_Static_assert((int)PRODUCT_LIMIT <= (int)ITEM_UNPAID, "a product must fit below the bit");

#define PRODUCTION_FIELDS(X)                                                                     \
    X(int16_t, items, [MAX_QUEUED_PRODUCTS], PRODUCT WITH_FLAGS(ITEM_UNPAID) IF_GONE(RULE_GONE)) \
    X(int32_t, count, , RANGE(0, MAX_QUEUED_PRODUCTS))                                           \
    X(int32_t, progress, , COUNT) /* ticks spent on the first item */                            \
    X(int32_t, stalled, , COUNT)  /* why it waits: a Refusal, plus 256 times Verdict.lacking */  \
    X(int32_t, repeats, , FLAG)                                                                  \
    X(int32_t, rallies, , FLAG) /* whether it has a rally point */                               \
    X(Fixed, rally_x, , MAP_X)                                                                   \
    X(Fixed, rally_z, , MAP_Z)                                                                   \
    X(UnitId, rally_deposit, , UNIT_ID)
STATE_RECORD(ProductionQueue, PRODUCTION_FIELDS);

/* What one team last saw of a structure that is not its own, which it still shows under the fog of war. */
#define LAST_SEEN_FIELDS(X)                          \
    X(int32_t, team, , RANGE(1, MAX_PLAYERS))        \
    X(int32_t, in_sight, , FLAG)                     \
    X(UnitId, id, , UNIT_ID)                         \
    X(int32_t, type, , TYPE)                         \
    X(int32_t, player, , PLAYER)                     \
    X(Fixed, x, , MAP_X)                             \
    X(Fixed, z, , MAP_Z)                             \
    X(int32_t, turned, , FLAG)                       \
    X(int32_t, health, , RANGE(0, RULES_MAX_HEALTH)) \
    X(int32_t, amount, , COUNT)                      \
    X(Fixed, unbuilt, , RANGE(0, FIXED_ONE)) /* the fraction left to build */
STATE_RECORD(LastSeen, LAST_SEEN_FIELDS);
