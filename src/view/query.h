/* Queries on a view: finds a unit by its id, or all units that pass a filter, or the nearest. Scripts, C programs, the
 * opponent, the HUD and level orders all ask here.
 *
 * The first query after a view changes builds the index that it needs, so a view that nobody queries costs nothing. For
 * that reason only one thread at a time may query a view. No result depends on the order of the view's rows. */
#pragma once

#include "view/id_list.h"

/* A unit in sight, or a building or deposit that is remembered in the fog. Zeroed, it is no unit. */
typedef struct ViewUnit {
    UnitId id;
    Point at;
    int32_t health;
    int32_t amount;           /* left in a deposit, or carried by a worker */
    Fixed unbuilt;            /* the share of its construction that is left */
    UnitId target;            /* NO_UNIT for an enemy */
    int32_t row;              /* in View.units; NO_VIEW_ROW if it is remembered */
    const ViewDetail *detail; /* valid until the view changes; all zero if it is remembered */
    uint16_t type;
    uint8_t player;
    uint8_t order; /* Order; idle for an enemy */
    bool remembered;
    bool turned; /* its footprint, by a quarter turn */
} ViewUnit;

enum { NO_VIEW_ROW = -1 };

static inline ViewUnit view_unit(const View *view, int32_t row) {
    const ViewUnits *units = &view->units;
    const ViewDetail *detail = view_detail(view, units->id[row]);
    return (ViewUnit){.id = units->id[row],
                      .at = units->at[row],
                      .health = units->health[row],
                      .amount = detail->amount,
                      .unbuilt = detail->unbuilt,
                      .target = units->target[row],
                      .row = row,
                      .detail = detail,
                      .type = units->type[row],
                      .player = units->player[row],
                      .order = units->order[row],
                      .turned = detail->turned};
}

static inline ViewUnit view_remembered_unit(const View *view, int32_t index) {
    const ViewSite *site = &view->remembered[index];
    return (ViewUnit){.id = site->id,
                      .at = site->at,
                      .health = site->health,
                      .amount = site->amount,
                      .unbuilt = site->unbuilt,
                      .row = NO_VIEW_ROW,
                      .detail = view_detail(view, NO_UNIT),
                      .type = site->type,
                      .player = site->player,
                      .order = ORDER_IDLE,
                      .remembered = true,
                      .turned = site->turned};
}

/* No unit, if the view neither shows nor remembers `id`. */
ViewUnit view_find(const View *view, UnitId id);
/* The row of the unit in sight that has this slot, or NO_VIEW_ROW. */
int32_t view_row_of_slot(const View *view, int32_t slot);

/* Whether the unit is on the viewer's team. A spectator has neither friends nor enemies. */
bool view_is_friend(const View *view, const ViewUnit *unit);
/* Whether the viewer may attack the unit: neutral units count, but deposits do not. */
bool view_is_enemy(const View *view, const Rules *rules, const ViewUnit *unit);

typedef enum Requirement { REQUIRE_NOTHING, REQUIRE_TRUE, REQUIRE_FALSE } Requirement;

/* A unit must pass every part. Zeroed, a filter passes all. Areas test a unit's centre, and include their edges. */
typedef struct UnitFilter {
    uint32_t excluded_players; /* a bit for each */
    const bool *types;         /* a flag for each type that passes; NULL for all */
    int32_t type_count;        /* of those flags, which must cover every type in the view */
    bool in_box, in_circle;
    Point low, high;
    Point centre;
    Fixed radius;
    Requirement idle; /* with no order, and nothing in its queue */
    Requirement finished, in_sight;
    Requirement inside;  /* another unit */
    const IdList *among; /* with no repeats; NULL for all */
    UnitId except;
    bool any_order; /* the result is left unsorted, for a caller that only counts it or sorts it itself */
} UnitFilter;

typedef struct SearchResult {
    IdList units; /* in order of id, and valid until the view's next search */
    /* The work done, where looking at one unit is 1. It grows with the units of the filter's players in the filter's
     * area, and not with those elsewhere. */
    int32_t cost;
} SearchResult;

SearchResult view_search(const View *view, const UnitFilter *filter);
/* The unit nearest to `from` among those that pass, or several if they tie. */
SearchResult view_nearest(const View *view, const UnitFilter *filter, Point from);
