/* The records of state behind abilities, modifiers, pools, actions and weapons that aim by themselves. sim/state.h
 * lists their tables, and base/state_table.h explains the X(...) syntax. */
#pragma once

#include "base/state_table.h"
#include "view/view.h"

/* How many modifiers fit in a UnitStatus. Any more are ExtraModifiers. */
enum { MODIFIERS_IN_STATUS = 4 };

/* A unit's abilities, and its first few modifiers. An ability's place is its index in the unit's type; those that
 * modifiers grant take the places after that. */
#define STATUS_FIELDS(X)                                                                                         \
    X(int32_t, ready, [RULES_MAX_ABILITIES_OF_A_UNIT], TICK)  /* when each of its abilities can next be used */  \
    X(int16_t, granted, [RULES_MAX_ABILITIES_OF_A_UNIT], ANY) /* one more than the ability last granted there */ \
    X(int32_t, manual, , ANY)                                 /* a bit for each place whose autocast is off */   \
    X(int32_t, latched, , ANY)    /* a bit for each place whose condition has fired, and still holds */          \
    X(int32_t, hurt_tick, , TICK) /* one more than when it last took damage, in a game with pools */             \
    X(int32_t, modifiers, [MODIFIERS_IN_STATUS], MODIFIER WHILE(until) STORED_AS(modifier))                      \
    X(int32_t, until, [MODIFIERS_IN_STATUS], TICK)    /* when each modifier ends; 0 in a free place */           \
    X(UnitId, source, [MODIFIERS_IN_STATUS], UNIT_ID) /* who applied it, or 0 */                                 \
    X(int32_t, restacks, [MODIFIERS_IN_STATUS], RANGE(0, RULES_MAX_STACKS - 1)) /* its stacks beyond the first */
STATE_RECORD(UnitStatus, STATUS_FIELDS);

/* A modifier for which UnitStatus has no place left. See modifiers.h. */
#define EXTRA_MODIFIER_FIELDS(X)                  \
    X(int32_t, modifier, , MODIFIER WHILE(until)) \
    X(int32_t, until, , TICK)                     \
    X(UnitId, source, , UNIT_ID)                  \
    X(int32_t, restacks, , RANGE(0, RULES_MAX_STACKS - 1))
STATE_RECORD(ExtraModifier, EXTRA_MODIFIER_FIELDS);

/* The weapons of a gunner. See combat/guns.h. */
#define GUNS_FIELDS(X)                                                                              \
    X(int32_t, wake_tick, , TICK) /* they need no look before this, unless the unit asks to fire */ \
    X(Fixed, extra_range, , RANGE(-RULES_MAX_RANGE, RULES_MAX_RANGE)) /* as in the unit table */    \
    X(int32_t, ready, [RULES_MAX_WEAPONS_OF_A_UNIT], TICK)                                          \
    X(UnitId, target, [RULES_MAX_WEAPONS_OF_A_UNIT], UNIT_ID)                                       \
    X(int8_t, shots_left, [RULES_MAX_WEAPONS_OF_A_UNIT], RANGE(0, RULES_MAX_BURST)) /* of a burst that has begun */
STATE_RECORD(Guns, GUNS_FIELDS);

/* Who and where a list of actions is about. Units are held by id, since an action may move rows or remove them. */
#define ACTION_CONTEXT_FIELDS(X)                                                                           \
    X(UnitId, self, , UNIT_ID)                                                                             \
    X(UnitId, target, , UNIT_ID)                                                                           \
    X(UnitId, killer, , UNIT_ID)                                                                           \
    X(int32_t, player, , PLAYER) /* self's, even once it has died */                                       \
    X(Fixed, place_x, , MAP_X)   /* the target's, or else the aim */                                       \
    X(Fixed, place_z, , MAP_Z)                                                                             \
    X(Fixed, aim_x, , MAP_X) /* the place that the whole list began with */                                \
    X(Fixed, aim_z, , MAP_Z)                                                                               \
    X(Fixed, origin_x, , MAP_X) /* the middle of the area, or else self's place */                         \
    X(Fixed, origin_z, , MAP_Z)                                                                            \
    X(int32_t, follows, , FLAG)                         /* the place is the target's, and moves with it */ \
    X(int32_t, damage, , COUNT)                         /* of the hit that started it */                   \
    X(int32_t, power, , RANGE(-100, RULES_MAX_PERCENT)) /* the change in percent */
STATE_RECORD(ActionContext, ACTION_CONTEXT_FIELDS);

/* As a Delayed's `times`: the list goes on from a morph, for which its dying target has been kept alive. */
enum { DELAYED_REPRIEVE = -1 };

/* A list of actions that runs in a later tick. It starts with an ActionContext. */
#define DELAYED_FIELDS(X)                                               \
    ACTION_CONTEXT_FIELDS(X)                                            \
    X(int32_t, due_tick, , TICK)                                        \
    X(int32_t, action, , COUNT) /* its Action.number */                 \
    X(int32_t, key, , ANY)      /* its Action.key */                    \
    /* How many times a scope still runs; 0 goes on from the action. */ \
    X(int32_t, times, , RANGE(DELAYED_REPRIEVE, RULES_MAX_ACTION_COUNT))
STATE_RECORD(Delayed, DELAYED_FIELDS);

enum { REVEALS_OF_A_PLAYER = 256 };

/* A circle that a player's team sees for a time. */
#define REVEAL_FIELDS(X)                          \
    X(int32_t, player, , PLAYER)                  \
    X(Fixed, x, , MAP_X)                          \
    X(Fixed, z, , MAP_Z)                          \
    X(Fixed, radius, , RANGE(0, RULES_MAX_RANGE)) \
    X(int32_t, until, , TICK)                     \
    X(int32_t, detects, , FLAG)
STATE_RECORD(Reveal, REVEAL_FIELDS);

/* What follows from a unit's type, modifiers and orders. It is no state, and unit_derive works it out again. */
typedef struct UnitStats {
    int32_t max_health;
    int32_t modifier_tick; /* its modifiers need no look before this */
    int32_t ability_tick;  /* it can neither pulse nor autocast before this */
    uint16_t triggers;     /* a bit for each Trigger among its abilities */
    uint8_t flags;         /* UNIT_ flags */
    uint8_t granted;       /* a bit for each place that has a granted ability now */
    uint8_t hits;          /* the HITS_ flags of its weapons */
    uint8_t fires;         /* within a tick, a bit for each of its Guns that is to fire */
    bool is_picky;         /* guns.c, and not only the kernel, picks its targets */
} UnitStats;

/* The units inside each carrier, as lists in order of slot. Each link is one more than a slot, or 0. */
typedef struct CargoLinks {
    int32_t first, next;
} CargoLinks;

/* The heaviest hit on a unit in one tick, which gets the credit if the unit dies. */
typedef struct Blow {
    int32_t tick; /* one more than that tick */
    int32_t damage;
    UnitId source;
    int16_t player;
    bool revived; /* it has already been morphed back to life in that tick */
} Blow;

/* The actions that are running now. */
typedef struct ActionRuns {
    int depth;                            /* of lists that have started each other, and of areas in areas */
    int loops;                            /* the areas, chains and the like that are under way */
    int32_t dice_thrown;                  /* in this tick */
    int32_t steps_left;                   /* for the outermost list and all that it starts */
    int32_t nested_steps[PLAYER_NUMBERS]; /* taken in this tick, below the outermost level */
    int32_t ability;                      /* that started last, or NO_SUBJECT, for reports */
    bool is_late;                         /* units have their steps, so no footprint may be placed */
    bool has_jumps, has_dead_rows;        /* since the last sort */
    bool has_deaths;                      /* some unit has been marked dead since health_remove_dead last looked */
    bool has_lost_structures;             /* since last_seen_forget_dead */
    UnitId *found;                        /* a stack of the units that areas have found */
    int32_t found_count;
} ActionRuns;
