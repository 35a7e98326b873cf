/* What a person wants of helpers, as plain data that can wait for the match's thread. */
#pragma once

#include "match/scripts.h"

typedef enum HelperRequestKind { HELPER_START, HELPER_STOP, HELPER_LIST_UNITS } HelperRequestKind;

typedef struct HelperRequest {
    HelperRequestKind kind;
    int32_t number; /* of a running one */
    /* These are for a start. */
    int player;
    TextFile source;
    const UnitId *units;
    int32_t unit_count;
} HelperRequest;

/* It copies what it keeps. */
typedef struct HelperSink {
    void *self;
    void (*request)(void *self, const HelperRequest *request);
} HelperSink;

/* The answer to HELPER_LIST_UNITS. */
typedef struct HelperUnits {
    UnitId *units; /* with room for a view's capacity */
    int32_t count;
} HelperUnits;

HelperRequest helper_request_copy(Arena *arena, const HelperRequest *request);
/* Only HELPER_LIST_UNITS touches `crew`. */
void helper_request_grant(const HelperRequest *request, Match *match, HelperUnits *crew);
