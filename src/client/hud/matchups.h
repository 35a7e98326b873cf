/* What a type is strong and weak against, estimated from the rules, so that it holds for a modder's units too. */
#pragma once

#include "rules/rules.h"

enum { MOST_COUNTERS = 3 };

/* Types, the most one-sided first. */
typedef struct CounterTypes {
    int32_t types[MOST_COUNTERS];
    int count;
} CounterTypes;

typedef struct Matchups {
    CounterTypes strong, weak;
} Matchups;

/* Among the armed types that can be bought, workers aside. Empty for a type that is not one of them. */
Matchups matchups_of(const Rules *rules, int32_t type);
