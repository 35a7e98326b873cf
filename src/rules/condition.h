/* Conditions: the rules' one expression language, as in `enemy and health < 50%`. A condition is a tree of tests. What
 * follows from a unit's type alone is worked out when the rules load, so most conditions cost one bit test. */
#pragma once

#include "base/text.h"

typedef enum TestKind {
    TEST_CONSTANT, /* holds if `subject` is 1 */
    TEST_AND,
    TEST_OR,
    TEST_NOT,
    /* Of a player. */
    TEST_HAS,   /* the Product `subject` */
    TEST_OWNS,  /* a finished unit whose type fits `left` */
    TEST_COUNT, /* of its units whose type fits `left`, those that are only paid for included */
    TEST_STOCK, /* of the resource `subject` */
    /* Of a place, which is the unit's if there is one. */
    TEST_TIME, /* in ticks */
    TEST_ON,   /* the TerrainKind `subject` */
    TEST_NEAR, /* another unit that fits `left` is within `value` */
    TEST_DISTANCE,
    TEST_HIGHER,
    TEST_LOWER,
    /* Of a unit. */
    TEST_TYPE,
    TEST_TAG,
    TEST_MODIFIER,
    TEST_FLAG, /* the UNIT_ flag `subject` */
    TEST_ENEMY,
    TEST_FRIEND,
    TEST_OWN,
    TEST_NEUTRAL,
    TEST_ITSELF,
    TEST_MOVING,
    TEST_IDLE,
    TEST_FINISHED,
    TEST_DAMAGED,
    TEST_INSIDE,
    TEST_HEALTH,
    TEST_POOL, /* in Fixed */
    TEST_STACKS,
    TEST_CARGO,
} TestKind;

enum { FIRST_PLAYER_TEST = TEST_HAS, FIRST_PLACE_TEST = TEST_TIME, FIRST_UNIT_TEST = TEST_TYPE };

/* A comparison is the set of outcomes for which it holds. */
enum { COMPARE_LESS = 1, COMPARE_EQUAL = 2, COMPARE_GREATER = 4 };

typedef struct Test Test;
struct Test {
    TestKind kind;
    bool of_self; /* it asks about the unit that acts, or its player, and not about the target */
    int32_t subject;
    int compare;
    int32_t value;
    bool in_percent; /* of the greatest value */
    const Test *left, *right;
    const uint32_t *types; /* for TEST_OWNS and TEST_COUNT: a bit for each type that fits `left` */
};

/* A NULL condition always holds. */
typedef struct Condition {
    const Test *root;
    const char *text; /* as it was written, for players and for messages */
    Where where;
    /* A bit for each type of target for which it can hold, and for which it always does. */
    const uint32_t *may, *must;
    bool by_type;           /* the two sets are the same */
    struct Condition *next; /* in the parser's list */
} Condition;

static inline bool bits_have(const uint32_t *bits, int32_t index) {
    return bits[index / 32] >> index % 32 & 1;
}

static inline void bits_put(uint32_t *bits, int32_t index) {
    bits[index / 32] |= 1U << index % 32;
}

static inline bool test_compares(const Test *test, int64_t value, int64_t greatest) {
    int64_t wanted = test->in_percent ? test->value * greatest : test->value;
    if (test->in_percent) value *= 100;
    return test->compare & (value < wanted ? COMPARE_LESS : value > wanted ? COMPARE_GREATER : COMPARE_EQUAL);
}

/* Answers a test that is not a constant, `and`, `or` or `not`. */
typedef bool TestOracle(const void *context, const Test *test);

bool test_holds(const Test *test, TestOracle *oracle, const void *context);
