/* What a person wants of helpers, as plain data that can wait for the match's thread. */
#pragma once

#include "match/scripting.h"

typedef enum HelperWishKind { HELPER_START, HELPER_STOP, HELPER_LIST_UNITS } HelperWishKind;

typedef struct HelperWish {
    HelperWishKind kind;
    int32_t number; /* of a running one */
    /* These are for a start. */
    int player;
    TextFile source;
    const UnitId *units;
    int32_t unit_count;
} HelperWish;

/* It copies what it keeps. */
typedef struct HelperSink {
    void *self;
    void (*wish)(void *self, const HelperWish *wish);
} HelperSink;

/* The answer to HELPER_LIST_UNITS. */
typedef struct Crew {
    UnitId *units; /* with room for a view's capacity */
    int32_t count;
} Crew;

HelperWish helper_wish_copy(Arena *arena, const HelperWish *wish);
/* Only HELPER_LIST_UNITS touches `crew`. */
void helper_wish_grant(const HelperWish *wish, Match *match, Crew *crew);
