/* Actions: what a trigger does, as in `area 2 enemy: damage 20, apply burning`. A list runs with a `self`, a target and
 * a place. A scope is an action that runs an inner list with other ones. */
#pragma once

#include "rules/condition.h"

typedef enum ActionKind {
    ACTION_DAMAGE,
    ACTION_DRAIN,
    ACTION_HEAL,
    ACTION_KILL,
    ACTION_VANISH,
    ACTION_ADD,
    ACTION_TAKE,
    ACTION_SET,
    ACTION_APPLY,
    ACTION_DISPEL,
    ACTION_SPAWN,
    ACTION_MORPH,
    ACTION_CONVERT,
    ACTION_CONTAIN,
    ACTION_RELEASE,
    ACTION_TELEPORT,
    ACTION_SUMMON,
    ACTION_PUSH,
    ACTION_PULL,
    ACTION_REVEAL,
    ACTION_DETECT,
    ACTION_ORDER,
    ACTION_FIRE,
    ACTION_RESEARCH,
    ACTION_TELL,
    ACTION_RUN,
    /* Scopes. */
    ACTION_SELF,
    ACTION_SWAP,
    ACTION_KILLER,
    ACTION_CARRIER,
    ACTION_CARGO,
    ACTION_IF,
    ACTION_CHANCE,
    ACTION_AREA,
    ACTION_LINE,
    ACTION_NEAREST,
    ACTION_CHAIN,
    ACTION_AFTER,
    ACTION_REPEAT,
    ACTION_KINDS,
} ActionKind;

typedef enum AmountSource { AMOUNT_PLAIN, AMOUNT_OF_DAMAGE, AMOUNT_OF_HEALTH, AMOUNT_OF_POOL } AmountSource;

/* A number, as in `20`, or a share of one, as in `10% of max health`. */
typedef struct Amount {
    AmountSource source;
    Fixed value; /* the number, or the percentage */
    int32_t pool;
    bool of_self, of_max;
} Amount;

/* What `order` tells its target to do. */
typedef enum Bidding {
    BIDDING_STOP,
    BIDDING_HOLD,
    BIDDING_MOVE,
    BIDDING_ATTACK_MOVE,
    BIDDING_ATTACK,
    BIDDING_FLEE
} Bidding;

enum { NO_SUBJECT = -1, RULES_MAX_ACTIONS_IN_A_LIST = 64, RULES_MAX_SCOPES = 8, RULES_MAX_ACTION_COUNT = 64 };

typedef struct Action Action;
struct Action {
    ActionKind kind;
    Amount amount;
    /* The index of the modifier, type, weapon, upgrade, ability, pool, resource or damage type that it names; a
     * Bidding; or NO_SUBJECT. */
    int32_t subject;
    bool of_pool;  /* the subject of `add`, `take` or `set` is a pool, and not a resource */
    int32_t count; /* or the percentage of a `chance` */
    Fixed distance;
    int32_t ticks;
    const char *message; /* of a `tell` */
    const Condition *condition;
    const Action *inner, *next;
    Where where;
    int32_t number; /* in Rules.actions */
    int32_t key;    /* a hash of its section's name and its place there, by which a saved game finds it again */
};

/* How an action bears on its target, for the opponent and for the colour of a cursor. */
typedef enum Intent { INTENT_NEUTRAL, INTENT_HARM, INTENT_HELP } Intent;

/* One row of the table of actions. */
typedef struct ActionSchema {
    const char *word;
    /* What follows the word, which is both the grammar and the reference's text. Capitals stand for values, brackets
     * mark what may be left out, and a scope ends with a colon. */
    const char *pattern;
    Intent intent;
    /* What it is worth on one unit, in percent of that unit. With 0 its amount or its subject decides. */
    int32_t worth_percent;
    const char *doc;
} ActionSchema;

extern const ActionSchema ACTIONS[ACTION_KINDS];

/* Calls `visit` for each action of a list and of its scopes. It does not follow `run`. */
void actions_visit(const Action *list, void (*visit)(const Action *action, void *context), void *context);
