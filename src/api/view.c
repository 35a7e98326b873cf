/* The C API's views: what a player knows, with enemies named by their aliases. */
#include "api/state.h"
#include "match/aliases.h"
#include "view/query.h"
#include "view/site.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct IdPair {
    UnitId key, value;
} IdPair;

struct MyrView {
    Arena arena; /* of what it holds now */
    const MyrMatch *match;
    uint64_t restores; /* its match's, when it was sized */
    View view;
    BitGrid taken;
    /* The view has its own copy of the aliases, since restoring the match replaces the match's. */
    IdPair *alias_by_id, *id_by_alias; /* each sorted by key */
    MyrUnit *aliases;
    size_t count;
    MyrUnit *found; /* by the last search */
};

static int compare_keys(const void *left, const void *right) {
    UnitId a = ((const IdPair *)left)->key;
    UnitId b = ((const IdPair *)right)->key;
    return (a > b) - (a < b);
}

static UnitId look_up(const MyrView *view, const IdPair *pairs, UnitId key) {
    const IdPair *pair = bsearch(&(IdPair){.key = key}, pairs, view->count, sizeof *pairs, compare_keys);
    return pair ? pair->value : NO_UNIT;
}

static void list_units(MyrView *view) {
    IdList all = view_search(&view->view, &(UnitFilter){0}).units;
    view->count = (size_t)all.count;
    for (int32_t i = 0; i < all.count; i++) {
        UnitId alias = alias_from_id(view->match->match, ALIASES_OF_PROGRAM, view->view.player, all.ids[i]);
        view->alias_by_id[i] = (IdPair){all.ids[i], alias};
        view->id_by_alias[i] = (IdPair){alias, all.ids[i]};
    }
    qsort(view->id_by_alias, view->count, sizeof(IdPair), compare_keys);
    for (size_t i = 0; i < view->count; i++) view->aliases[i] = view->id_by_alias[i].key;
}

/* A restored match may hold more units, or fewer. */
static void fit_to_match(MyrView *view, const MyrMatch *match) {
    if (view->match && view->restores == match->restores) return;
    Arena *arena = &view->arena;
    arena_free(arena);
    view->match = match;
    view->restores = match->restores;
    view->view = match_make_view(match->match, arena);
    int32_t capacity = view->view.capacity + view_site_capacity(view->view.capacity);
    view->taken = bit_grid_make(arena, myr_match_width(match), myr_match_depth(match));
    view->alias_by_id = ARENA_ARRAY(arena, IdPair, capacity);
    view->id_by_alias = ARENA_ARRAY(arena, IdPair, capacity);
    view->aliases = ARENA_ARRAY(arena, MyrUnit, capacity);
    view->found = ARENA_ARRAY(arena, MyrUnit, capacity);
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
    int32_t index = api_find_name(NAMES_OF(rules->resources, rules->resource_count), resource);
    return index < 0 ? -1 : view->view.economy.stock[index];
}

int32_t myr_view_supply_used(const MyrView *view) {
    return view->view.economy.supply_used;
}

int32_t myr_view_supply_limit(const MyrView *view) {
    return economy_supply_limit(&view->view.economy, &view->match->rules);
}

static Refusal refusal_at(const MyrView *view, size_t index) {
    for (const Event *event = view->view.events; event < view->view.events + view->view.event_count; event++)
        if (event->kind == EVENT_REFUSED && event->player == view->view.player && !index--)
            return (Refusal)event->refusal;
    return REFUSAL_NONE;
}

const char *myr_view_refusal(const MyrView *view, size_t index) {
    Refusal refusal = refusal_at(view, index);
    return refusal ? refusal_text(refusal) : NULL;
}

const char *myr_view_refusal_name(const MyrView *view, size_t index) {
    Refusal refusal = refusal_at(view, index);
    return refusal ? refusal_name(refusal) : NULL;
}

static bool can_build(const MyrView *view, const char *type, double x, double z, bool turned) {
    const MyrMatch *match = view->match;
    int32_t index = type ? rules_find_type(&match->rules, type) : -1;
    Point at;
    return index >= 0 && match->rules.types[index].footprint && api_point(match, x, z, &at) &&
           site_fits(&match->level.terrain, &view->taken, &match->rules.types[index],
                     site_box(&match->rules.types[index], at, turned));
}

bool myr_view_can_build(const MyrView *view, const char *type, double x, double z) {
    return can_build(view, type, x, z, false);
}

bool myr_view_can_build_turned(const MyrView *view, const char *type, double x, double z) {
    return can_build(view, type, x, z, true);
}

const MyrUnit *myr_view_units(const MyrView *view, size_t *count) {
    *count = view->count;
    return view->aliases;
}

/* Fills MyrView.found, and returns the count. */
static size_t search(const MyrView *view, const UnitFilter *filter) {
    IdList found = view_search(&view->view, filter).units;
    for (int32_t i = 0; i < found.count; i++) view->found[i] = look_up(view, view->alias_by_id, found.ids[i]);
    return (size_t)ids_sorted((IdList){view->found, found.count}).count;
}

/* Clamped far outside any map, where squared distances still fit. */
static Fixed to_fixed(double tiles) {
    enum { MAX_TILES = 100000 };
    return (Fixed)floor(fmin(fmax(tiles, -MAX_TILES), MAX_TILES) * FIXED_ONE);
}

const MyrUnit *myr_view_units_in_box(const MyrView *view, double x0, double z0, double x1, double z1, size_t *count) {
    UnitFilter filter = {.in_box = true,
                         .low = {to_fixed(fmin(x0, x1)), to_fixed(fmin(z0, z1))},
                         .high = {to_fixed(fmax(x0, x1)), to_fixed(fmax(z0, z1))}};
    bool is_valid = !isunordered(x0, x1) && !isunordered(z0, z1);
    *count = is_valid ? search(view, &filter) : 0;
    return view->found;
}

const MyrUnit *myr_view_units_in_circle(const MyrView *view, double x, double z, double radius, size_t *count) {
    UnitFilter filter = {.in_circle = true, .centre = {to_fixed(x), to_fixed(z)}, .radius = to_fixed(radius)};
    bool is_valid = !isunordered(x, z) && radius >= 0;
    *count = is_valid ? search(view, &filter) : 0;
    return view->found;
}

/* A program may have the number from another player's view. */
static ViewUnit find(const MyrView *view, MyrUnit unit) {
    UnitId id = look_up(view, view->id_by_alias, unit);
    return view_find(&view->view, id ? id : alias_to_id(view->match->match, ALIASES_OF_PROGRAM, SPECTATOR, unit));
}

const char *myr_unit_type(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? view->match->rules.types[known.type].name : NULL;
}

int myr_unit_owner(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? known.player : -1;
}

bool myr_unit_position(const MyrView *view, MyrUnit unit, double *x, double *z) {
    ViewUnit known = find(view, unit);
    if (known.id) api_give_point(known.at, x, z);
    return known.id != NO_UNIT;
}

int32_t myr_unit_health(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? known.health : -1;
}

int32_t myr_unit_max_health(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? view_max_health(known.detail, &view->match->rules.types[known.type]) : -1;
}

bool myr_unit_pool(const MyrView *view, MyrUnit unit, const char *pool, double *value, double *most) {
    const Rules *rules = &view->match->rules;
    ViewUnit known = find(view, unit);
    const ViewPool *own =
        known.id ? view_pool(known.detail, api_find_name(NAMES_OF(rules->pools, rules->pool_count), pool)) : NULL;
    if (own && value) *value = (double)own->value / FIXED_ONE;
    if (own && most) *most = (double)own->max / FIXED_ONE;
    return own != NULL;
}

int32_t myr_unit_stacks(const MyrView *view, MyrUnit unit, const char *modifier) {
    const Rules *rules = &view->match->rules;
    ViewUnit known = find(view, unit);
    int32_t index = api_find_name(NAMES_OF(rules->modifiers, rules->modifier_count), modifier);
    return known.id && index >= 0 ? view_stacks(known.detail, index) : -1;
}

bool myr_unit_has_flag(const MyrView *view, MyrUnit unit, const char *flag) {
    ViewUnit known = find(view, unit);
    int index = flag ? keywords_find(KEYWORDS(UNIT_FLAG_WORDS), span_of(flag)) : -1;
    return known.id && index >= 0 && (view->match->rules.types[known.type].flags | known.detail->flags) >> index & 1;
}

bool myr_unit_can_cast(const MyrView *view, MyrUnit unit, const char *ability) {
    const Rules *rules = &view->match->rules;
    ViewUnit known = find(view, unit);
    int32_t index = api_find_name(NAMES_OF(rules->abilities, rules->ability_count), ability);
    const ViewAbility *own = known.id ? view_ability(known.detail, index) : NULL;
    return own && ability_has_button(&rules->abilities[index]) && !own->refusal;
}

MyrUnit myr_unit_carrier(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? look_up(view, view->alias_by_id, known.detail->carrier) : 0;
}

int32_t myr_unit_amount(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? known.amount : -1;
}

bool myr_unit_is_in_sight(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id && !known.remembered;
}

bool myr_unit_is_finished(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id && !known.unbuilt;
}

bool myr_unit_is_turned(const MyrView *view, MyrUnit unit) {
    return find(view, unit).turned;
}

const char *myr_unit_order(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? order_name((Order)known.order) : NULL;
}

int32_t myr_unit_queue_length(const MyrView *view, MyrUnit unit) {
    ViewUnit known = find(view, unit);
    return known.id ? known.detail->queue_count : -1;
}
