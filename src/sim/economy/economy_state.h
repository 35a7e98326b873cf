/* The tables of state that only a game with an economy, buildings or abilities has. All but memories are by slot, and
 * are zero in a slot that has no use for them. */
#pragma once

#include "view/view.h"

#define STATE_MEMBER(name) int32_t name;

/* Which serial passes have business with a unit. */
enum {
    TRAIT_STRUCTURE = 1,
    TRAIT_WORKER = 2, /* gathers, builds, repairs or casts */
    TRAIT_PRODUCER = 4,
    TRAIT_HAS_ABILITIES = 8,
    TRAIT_MODIFIED = 16, /* the only one that comes and goes */
    TRAIT_FLYER = 32,
};

typedef enum JobPhase { JOB_SETS_OUT, JOB_WALKS, JOB_WAITS, JOB_WORKS } JobPhase;

/* How far a worker has got with an order that is a job. */
#define JOB_FIELDS(X)                           \
    X(phase)                                    \
    X(ticks) /* in that phase */                \
    X(tries) /* walks that have fallen short */ \
    X(depot) /* where it is taking its load */  \
    /* These outlast an order. */               \
    X(load)                                     \
    X(resource)                                 \
    X(home) /* the deposit to go back to after building */

typedef struct Job {
    JOB_FIELDS(STATE_MEMBER)
} Job;

#define STRUCTURE_FIELDS(X)                   \
    X(unbuilt)  /* ticks of work to finish */ \
    X(amount)   /* left in a deposit */       \
    X(assigned) /* workers that gather it */  \
    X(busy)     /* those of them at work */

typedef struct Structure {
    STRUCTURE_FIELDS(STATE_MEMBER)
} Structure;

#define PRODUCTION_FIELDS(X)                                   \
    X(items0) /* two to a word */                              \
    X(items1)                                                  \
    X(items2)                                                  \
    X(items3)                                                  \
    X(items4)                                                  \
    X(items5)                                                  \
    X(items6)                                                  \
    X(items7)                                                  \
    X(count)                                                   \
    X(progress) /* ticks spent on the first */                 \
    X(stalled)  /* its Refusal, plus 256 × Verdict.lacking */ \
    X(repeats)                                                 \
    X(rallies)                                                 \
    X(rally_x)                                                 \
    X(rally_z)                                                 \
    X(rally_deposit)

/* An item is a Product, with this bit while a repeated one is not yet paid for. */
enum { ITEM_UNPAID = 1 << 14 };

typedef union ProductionQueue {
    struct {
        PRODUCTION_FIELDS(STATE_MEMBER)
    };
    int16_t items[MAX_QUEUED_PRODUCTS];
} ProductionQueue;
_Static_assert(offsetof(ProductionQueue, count) == sizeof(int16_t[MAX_QUEUED_PRODUCTS]),
               "items must lie over their words");

#define STATUS_FIELDS(X) \
    X(ready0)            \
    X(ready1)            \
    X(ready2)            \
    X(ready3)            \
    X(modifier0)         \
    X(modifier1)         \
    X(modifier2)         \
    X(modifier3)         \
    X(until0)            \
    X(until1)            \
    X(until2)            \
    X(until3)

enum { MODIFIERS_IN_EFFECTS = 4 };

typedef union UnitStatus {
    struct {
        STATUS_FIELDS(STATE_MEMBER)
    };
    struct {
        int32_t ready[RULES_MAX_ABILITIES_OF_A_UNIT]; /* the tick from which each of its abilities can be used */
        int32_t modifiers[MODIFIERS_IN_EFFECTS];
        int32_t until[MODIFIERS_IN_EFFECTS]; /* the tick at which each ends; 0 in a free place */
    };
} UnitStatus;
_Static_assert(offsetof(UnitStatus, until) == offsetof(UnitStatus, until0), "the arrays must lie over their words");

/* A unit's fifth modifier, or a later one. */
#define EXTRA_MODIFIER_FIELDS(X) \
    X(modifier)                  \
    X(until)

typedef struct ExtraModifier {
    EXTRA_MODIFIER_FIELDS(STATE_MEMBER)
} ExtraModifier;

/* What one team last saw of a structure that is not its own. */
#define LAST_SEEN_FIELDS(X) \
    X(team)                 \
    X(in_sight)             \
    X(id)                   \
    X(type)                 \
    X(player)               \
    X(x)                    \
    X(z)                    \
    X(health)               \
    X(amount)               \
    X(unbuilt) /* as in ViewSite */

typedef struct LastSeen {
    LAST_SEEN_FIELDS(STATE_MEMBER)
} LastSeen;
