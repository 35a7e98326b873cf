/* The C API's views: what a player knows, with enemies named by their aliases. */
#include "api/state.h"
#include "match/aliases.h"
#include "view/query.h"
#include "view/site.h"

#include <math.h>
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
    IdPair *alias_by_id, *id_by_alias; /* hash tables, in which a free place is zero */
    int table_bits;
    MyrUnit *aliases;
    size_t count;
    MyrUnit *found; /* by the last search */
};

static int table_bits_for(int32_t count) {
    return 33 - __builtin_clz((uint32_t)count | 1);
}

/* The place that has the key, or else the free one where it belongs. */
static IdPair *place_of(const MyrView *view, IdPair *table, UnitId key) {
    uint32_t at = (uint32_t)key * 0x9e3779b9U >> (32 - view->table_bits);
    while (table[at].key && table[at].key != key) at = (at + 1) & ((1U << view->table_bits) - 1);
    return &table[at];
}

/* Only aliases are in the tables, so the units of the player's own team cost nothing there. */
static UnitId alias_of(const MyrView *view, UnitId id) {
    const IdPair *pair = place_of(view, view->alias_by_id, id);
    return pair->key ? pair->value : id;
}

static void list_units(MyrView *view) {
    const View *known = &view->view;
    int32_t count = 0;
    for (int32_t row = 0; row < known->units.count; row++) view->found[count++] = known->units.id[row];
    for (int32_t i = 0; i < known->remembered_count; i++) view->found[count++] = known->remembered[i].id;
    int32_t aliased = 0;
    for (int32_t i = 0; i < count; i++) {
        view->aliases[i] = alias_from_id(view->match->match, ALIASES_OF_PROGRAM, known->player, view->found[i]);
        aliased += view->aliases[i] != view->found[i];
    }
    view->table_bits = table_bits_for(aliased);
    memset(view->alias_by_id, 0, sizeof(IdPair) << view->table_bits);
    memset(view->id_by_alias, 0, sizeof(IdPair) << view->table_bits);
    for (int32_t i = 0; i < count; i++) {
        UnitId id = view->found[i];
        UnitId alias = view->aliases[i];
        if (alias == id) continue;
        *place_of(view, view->alias_by_id, id) = (IdPair){id, alias};
        *place_of(view, view->id_by_alias, alias) = (IdPair){alias, id};
    }
    ids_sort((IdList){view->aliases, count}, view->found);
    view->count = (size_t)count;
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
    view->alias_by_id = ARENA_RAW_ARRAY(arena, IdPair, 1 << table_bits_for(capacity));
    view->id_by_alias = ARENA_RAW_ARRAY(arena, IdPair, 1 << table_bits_for(capacity));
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
static size_t search(const MyrView *view, UnitFilter filter) {
    filter.any_order = true;
    IdList found = view_search(&view->view, &filter).units;
    for (int32_t i = 0; i < found.count; i++) view->found[i] = alias_of(view, found.ids[i]);
    ids_sort((IdList){view->found, found.count}, found.ids);
    return (size_t)found.count;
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
    *count = is_valid ? search(view, filter) : 0;
    return view->found;
}

const MyrUnit *myr_view_units_in_circle(const MyrView *view, double x, double z, double radius, size_t *count) {
    UnitFilter filter = {.in_circle = true, .centre = {to_fixed(x), to_fixed(z)}, .radius = to_fixed(radius)};
    bool is_valid = !isunordered(x, z) && radius >= 0;
    *count = is_valid ? search(view, filter) : 0;
    return view->found;
}

/* A program may have the number from another player's view. */
static ViewUnit find(const MyrView *view, MyrUnit unit) {
    UnitId id = place_of(view, view->id_by_alias, unit)->value;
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
    return known.id ? alias_of(view, view_find(&view->view, known.detail->carrier).id) : 0;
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
