/* A player's view, with the units in sight and the remembered ones in one list by id. */
#include "api/state.h"
#include "match/aliases.h"
#include "view/site.h"

#include <stdlib.h>
#include <string.h>

typedef struct Known {
    UnitId id;
    Point at;
    int32_t health, amount, queue_length;
    uint8_t type, player, order;
    bool in_sight, finished;
} Known;

struct MyrView {
    Arena arena; /* of what it holds now */
    const MyrMatch *match;
    uint64_t restores; /* its match's, when it was sized */
    View view;
    BitGrid taken;
    Known *known;
    MyrUnit *ids;
    size_t count;
};

static int compare_ids(const void *left, const void *right) {
    _Static_assert(!offsetof(Known, id), "an id alone must do as a key");
    UnitId a = *(const UnitId *)left;
    UnitId b = *(const UnitId *)right;
    return (a > b) - (a < b);
}

static void list_units(MyrView *view) {
    const View *seen = &view->view;
    const ViewUnits *units = &seen->units;
    Known *end = view->known;
    for (int32_t row = 0; row < units->count; row++) {
        const ViewDetail *detail = view_detail(seen, units->id[row]);
        *end++ = (Known){units->id[row],   units->at[row],     units->health[row], detail->amount, detail->queue_count,
                         units->type[row], units->player[row], units->order[row],  true,           !detail->unbuilt};
    }
    for (const ViewSite *site = seen->remembered; site < seen->remembered + seen->remembered_count; site++)
        *end++ = (Known){site->id,   site->at,     site->health, site->amount, 0,
                         site->type, site->player, ORDER_IDLE,   false,        !site->unbuilt};
    view->count = (size_t)(end - view->known);
    for (Known *known = view->known; known < end; known++)
        known->id = alias_from_id(view->match->match, ALIASES_OF_PROGRAM, seen->player, known->id);
    qsort(view->known, view->count, sizeof *view->known, compare_ids);
    for (size_t i = 0; i < view->count; i++) view->ids[i] = view->known[i].id;
}

/* A restored match may hold more units, or fewer. */
static void fit_to_match(MyrView *view, const MyrMatch *match) {
    if (view->match && view->restores == match->restores) return;
    Arena *arena = &view->arena;
    arena_free(arena);
    view->match = match;
    view->restores = match->restores;
    view->view = match_make_view(match->match, arena);
    int32_t most = view->view.capacity + view_site_capacity(view->view.capacity);
    view->taken = bit_grid_make(arena, myr_match_width(match), myr_match_depth(match));
    view->known = ARENA_ARRAY(arena, Known, most);
    view->ids = ARENA_ARRAY(arena, MyrUnit, most);
}

const MyrView *myr_match_view(MyrMatch *match, int player) {
    if (player != MYR_SPECTATOR && !api_check_player(match, player)) return NULL;
    MyrView **view = &match->views[player - MYR_SPECTATOR];
    if (!*view) *view = ARENA_NEW(&match->arena, MyrView);
    fit_to_match(*view, match);
    match_view(match->match, player, &(*view)->view);
    aliases_assign(match->match, ALIASES_OF_PROGRAM, &(*view)->view);
    list_units(*view);
    site_mark_taken(&(*view)->view, &match->rules, &(*view)->taken);
    return *view;
}

void api_free_view(MyrView *view) {
    if (view) arena_free(&view->arena);
}

int32_t myr_view_stock(const MyrView *view, const char *resource) {
    const Rules *rules = &view->match->rules;
    for (int32_t index = 0; resource && index < rules->resource_count; index++)
        if (!strcmp(rules->resources[index].name, resource)) return view->view.economy.stock[index];
    return -1;
}

int32_t myr_view_supply_used(const MyrView *view) {
    return view->view.economy.supply_used;
}

int32_t myr_view_supply_limit(const MyrView *view) {
    return economy_supply_limit(&view->view.economy, &view->match->rules);
}

const char *myr_view_refusal(const MyrView *view, size_t index) {
    for (const Event *event = view->view.events; event < view->view.events + view->view.event_count; event++)
        if (event->kind == EVENT_REFUSED && event->player == view->view.player && !index--)
            return refusal_text((Refusal)event->refusal);
    return NULL;
}

bool myr_view_can_build(const MyrView *view, const char *type, double x, double z) {
    const MyrMatch *match = view->match;
    int32_t index = type ? rules_find_type(&match->rules, type) : -1;
    Point at;
    return index >= 0 && match->rules.types[index].footprint && api_point(match, x, z, &at) &&
           site_is_free(&match->level.terrain, &view->taken, site_box(&match->rules.types[index], at));
}

const MyrUnit *myr_view_units(const MyrView *view, size_t *count) {
    *count = view->count;
    return view->ids;
}

/* A program may have the number from another view. */
static const Known *find(const MyrView *view, MyrUnit unit) {
    const Known *known = bsearch(&unit, view->known, view->count, sizeof *view->known, compare_ids);
    if (known) return known;
    const Match *match = view->match->match;
    UnitId id = alias_to_id(match, ALIASES_OF_PROGRAM, SPECTATOR, unit);
    UnitId alias = alias_from_id(match, ALIASES_OF_PROGRAM, view->view.player, id);
    return bsearch(&alias, view->known, view->count, sizeof *view->known, compare_ids);
}

const char *myr_unit_type(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? view->match->rules.types[known->type].name : NULL;
}

int myr_unit_owner(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? known->player : -1;
}

bool myr_unit_position(const MyrView *view, MyrUnit unit, double *x, double *z) {
    const Known *known = find(view, unit);
    if (known) api_give_point(known->at, x, z);
    return known;
}

int32_t myr_unit_health(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? known->health : -1;
}

int32_t myr_unit_amount(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? known->amount : -1;
}

bool myr_unit_is_in_sight(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known && known->in_sight;
}

bool myr_unit_is_finished(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known && known->finished;
}

const char *myr_unit_order(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? order_name((Order)known->order) : NULL;
}

int32_t myr_unit_queue_length(const MyrView *view, MyrUnit unit) {
    const Known *known = find(view, unit);
    return known ? known->queue_length : -1;
}
