/* What a player asks of a running match: an order, a helper's start or stop, or a query. A request is plain data, so it
 * can wait in the runner's queue for the match's thread. */
#pragma once

#include "match/scripts.h"

typedef enum MatchRequestKind {
    REQUEST_COMMAND,
    REQUEST_START_HELPER,
    REQUEST_STOP_HELPER,
    /* The queries, which change nothing. A later RunnerReport has the answer. */
    REQUEST_HELPER_UNITS,
    REQUEST_WAYPOINTS,
    REQUEST_NAV_DEBUG,
} MatchRequestKind;

typedef struct MatchRequest {
    MatchRequestKind kind;
    Command command; /* every kind keeps its player and its units here */
    int32_t helper;  /* the number of a running helper */
    TextFile source; /* the script of a helper to start */
} MatchRequest;

static inline bool match_request_is_query(const MatchRequest *request) {
    return request->kind >= REQUEST_HELPER_UNITS;
}

typedef struct HelperUnits {
    UnitId *units;
    int32_t count;
} HelperUnits;

/* Room for the answer to each kind of query. */
typedef struct MatchAnswers {
    HelperUnits helper_units;
    Waypoints waypoints;
    NavDebug nav_debug;
} MatchAnswers;

MatchAnswers match_answers_make(Arena *arena, const Match *match);
/* The copy's units and source are in `arena`. */
MatchRequest match_request_copy(Arena *arena, const MatchRequest *request);
/* Carries out a request. A query writes its own member of `answers`, and other kinds may pass NULL. */
void match_request_apply(const MatchRequest *request, Match *match, MatchAnswers *answers);
