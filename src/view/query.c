/* The spatial index is a sorted list with an entry for each unit. Entries sort by group (type, player, and whether the
 * unit is remembered), then by row of tiles, then by column. A search skips the groups that its filter rules out, and
 * finds its place in each row of tiles by binary search.
 *
 * Most views get only a few small searches, so each of the first sorts only the units that it could find. The whole
 * index is built once they have done as much work as that takes. */
#include "view/query.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

/* An entry's fields, from its lowest bit. The first is the unit's row, or its index in View.remembered. */
enum { X_SHIFT = 22, Z_SHIFT = 33, REMEMBERED_SHIFT = 44, PLAYER_SHIFT = 45, TYPE_SHIFT = 50, ENTRY_BITS = 60 };
_Static_assert(2 * MAX_UNITS <= 1 << X_SHIFT && MAX_MAP_SIDE <= 1 << (Z_SHIFT - X_SHIFT) &&
                   PLAYER_NUMBERS <= 1 << (TYPE_SHIFT - PLAYER_SHIFT) &&
                   RULES_MAX_TYPES <= 1 << (ENTRY_BITS - TYPE_SHIFT),
               "each field has room");
typedef uint64_t IndexEntry;

/* A binary search costs about as much as looking at this many units. */
enum { SEEK_COST = 2 };

bool view_is_friend(const View *view, const ViewUnit *unit) {
    return unit->id && view->player != SPECTATOR && view->teams[unit->player] == view->teams[view->player];
}

bool view_is_enemy(const View *view, const Rules *rules, const ViewUnit *unit) {
    return unit->id && view->player != SPECTATOR && !view_is_friend(view, unit) &&
           !type_is_inert(&rules->types[unit->type]);
}

/* The last of the first `count` remembered sites that has this slot, or -1. */
static int32_t site_of_slot(const View *view, int32_t slot, int32_t count) {
    int32_t site = view->index->site_of_slot[slot];
    return site < count && unit_slot(view->remembered[site].id) == slot ? site : -1;
}

static void index_slots(const View *view) {
    ViewIndex *index = view->index;
    for (int32_t row = 0; row < view->units.count; row++) index->row_of_slot[unit_slot(view->units.id[row])] = row;
    for (int32_t site = 0; site < view->remembered_count; site++) {
        int32_t slot = unit_slot(view->remembered[site].id);
        index->earlier_site[site] = site_of_slot(view, slot, site);
        index->site_of_slot[slot] = site;
    }
    index->has_slots = true;
}

int32_t view_row_of_slot(const View *view, int32_t slot) {
    if (!view->index->has_slots) index_slots(view);
    int32_t row = view->index->row_of_slot[slot];
    return row < view->units.count && unit_slot(view->units.id[row]) == slot ? row : NO_VIEW_ROW;
}

ViewUnit view_find(const View *view, UnitId id) {
    int32_t slot = unit_slot(id);
    if (id == NO_UNIT || slot >= view->capacity) return (ViewUnit){0};
    int32_t row = view_row_of_slot(view, slot);
    if (row != NO_VIEW_ROW && view->units.id[row] == id) return view_unit(view, row);
    int32_t site = site_of_slot(view, slot, view->remembered_count);
    while (site >= 0 && view->remembered[site].id != id) site = view->index->earlier_site[site];
    return site >= 0 ? view_remembered_unit(view, site) : (ViewUnit){0};
}

static int32_t entry_field(IndexEntry entry, int low_bit, int end_bit) {
    return (int32_t)(entry >> low_bit & ((1U << (end_bit - low_bit)) - 1));
}

static int compare_entries(const void *left, const void *right) {
    return (*(const IndexEntry *)left > *(const IndexEntry *)right) -
           (*(const IndexEntry *)left < *(const IndexEntry *)right);
}

/* Sorts by the bits from X_SHIFT up to `end_bit`. A long list gets a radix sort, which may swap the two buffers. */
static void sort_entries(IndexEntry **entries, IndexEntry **spare, int32_t count, int end_bit) {
    enum { DIGIT_BITS = 10, SHORT_LIST = 100 };
    if (count < SHORT_LIST) {
        qsort(*entries, (size_t)count, sizeof(IndexEntry), compare_entries);
        return;
    }
    IndexEntry differing = 0;
    for (int32_t i = 0; i < count; i++) differing |= (*entries)[i] ^ (*entries)[0];
    for (int bit = X_SHIFT; bit < end_bit; bit += DIGIT_BITS) {
        /* A digit that all entries share needs no pass. */
        if (!entry_field(differing, bit, bit + DIGIT_BITS)) continue;
        IndexEntry *from = *entries;
        IndexEntry *to = *spare;
        int32_t starts[(1 << DIGIT_BITS) + 1] = {0};
        for (int32_t i = 0; i < count; i++) starts[entry_field(from[i], bit, bit + DIGIT_BITS) + 1]++;
        for (int digit = 0; digit < 1 << DIGIT_BITS; digit++) starts[digit + 1] += starts[digit];
        for (int32_t i = 0; i < count; i++) to[starts[entry_field(from[i], bit, bit + DIGIT_BITS)]++] = from[i];
        *entries = to;
        *spare = from;
    }
}

static Tile nearest_tile(Point point) {
    return (Tile){int_clamp(point.x >> FIXED_SHIFT, 0, MAX_MAP_SIDE - 1),
                  int_clamp(point.z >> FIXED_SHIFT, 0, MAX_MAP_SIDE - 1)};
}

static IndexEntry tile_key(Tile tile) {
    return ((IndexEntry)tile.z << Z_SHIFT) + ((IndexEntry)tile.x << X_SHIFT);
}

static IndexEntry entry_make(int type, int player, bool remembered, Point at, int32_t number) {
    return (IndexEntry)type << TYPE_SHIFT | (IndexEntry)player << PLAYER_SHIFT |
           (IndexEntry)remembered << REMEMBERED_SHIFT | tile_key(nearest_tile(at)) | (IndexEntry)number;
}

/* Part of a sorted list. */
typedef struct EntryRange {
    const IndexEntry *entries;
    int32_t first, end;
} EntryRange;

static EntryRange all_entries(const View *view, bool by_type) {
    ViewIndex *index = view->index;
    const ViewUnits *units = &view->units;
    int32_t count = units->count + view->remembered_count;
    if (!index->has_entries[by_type]) {
        IndexEntry *entry = index->entries[by_type];
        for (int32_t row = 0; row < units->count; row++)
            *entry++ = entry_make(by_type ? units->type[row] : 0, units->player[row], false, units->at[row], row);
        for (int32_t i = 0; i < view->remembered_count; i++) {
            const ViewSite *site = &view->remembered[i];
            *entry++ = entry_make(by_type ? site->type : 0, site->player, true, site->at, i);
        }
        sort_entries(&index->entries[by_type], &index->spare, count, by_type ? ENTRY_BITS : TYPE_SHIFT);
        index->has_entries[by_type] = true;
    }
    return (EntryRange){index->entries[by_type], 0, count};
}

/* A search walks outward from `origin`, and leaves each direction at the first tile that is out of bounds. */
typedef struct ViewQuery {
    const View *view;
    const UnitFilter *filter;
    bool wants_nearest, is_bounded;
    Point origin;
    int64_t reach_squared; /* shrinks to the nearest unit so far, if that is what is wanted */
    Tile low, high;
    int32_t count, cost;
} ViewQuery;

/* The first place in the range whose entry is at least `key`. */
static int32_t seek(ViewQuery *query, EntryRange range, IndexEntry key) {
    query->cost += SEEK_COST;
    while (range.first < range.end) {
        int32_t middle = (range.first + range.end) / 2;
        if (range.entries[middle] < key)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    return range.first;
}

static bool meets(Requirement requirement, bool fact) {
    return requirement == REQUIRE_NOTHING || (requirement == REQUIRE_TRUE) == fact;
}

static bool passes(const UnitFilter *filter, const ViewUnit *unit) {
    return unit->id && !(filter->excluded_players >> unit->player & 1) &&
           (!filter->types || filter->types[unit->type]) && meets(filter->in_sight, !unit->remembered) &&
           meets(filter->finished, !unit->unbuilt) && meets(filter->inside, unit->order == ORDER_INSIDE) &&
           meets(filter->idle, unit->order == ORDER_IDLE && !unit->detail->queue_count);
}

/* Keeps a unit that passes the rest of the filter, if it is in the filter's area. */
static inline void test_place(ViewQuery *query, UnitId id, Point at) {
    const UnitFilter *filter = query->filter;
    bool boxed = at.x >= filter->low.x && at.z >= filter->low.z && at.x <= filter->high.x && at.z <= filter->high.z;
    if (id == filter->except || (filter->in_box && !boxed) ||
        (filter->in_circle && !point_within(at, filter->centre, filter->radius)))
        return;
    if (query->wants_nearest) {
        int64_t distance_squared = point_distance_squared(at, query->origin);
        if (distance_squared > query->reach_squared) return;
        if (distance_squared < query->reach_squared) query->count = 0;
        query->reach_squared = distance_squared;
    }
    query->view->index->found[query->count++] = id;
}

static void test_unit(ViewQuery *query, ViewUnit unit) {
    query->cost++;
    if (passes(query->filter, &unit)) test_place(query, unit.id, unit.at);
}

static inline void test_entry(ViewQuery *query, IndexEntry entry) {
    const View *view = query->view;
    const UnitFilter *filter = query->filter;
    int32_t number = entry_field(entry, 0, X_SHIFT);
    if (entry >> REMEMBERED_SHIFT & 1) {
        test_unit(query, view_remembered_unit(view, number));
        return;
    }
    /* The entry's group has passed the player, and the columns settle most of the rest with no need for a detail. */
    const ViewUnits *units = &view->units;
    query->cost++;
    if ((filter->types && !filter->types[units->type[number]]) ||
        (filter->inside && !meets(filter->inside, units->order[number] == ORDER_INSIDE)) ||
        (filter->idle && !meets(filter->idle, units->order[number] == ORDER_IDLE &&
                                                  !view_detail(view, units->id[number])->queue_count)) ||
        (filter->finished && !meets(filter->finished, !view_detail(view, units->id[number])->unbuilt)))
        return;
    test_place(query, units->id[number], units->at[number]);
}

static Tile entry_tile(IndexEntry entry) {
    return (Tile){entry_field(entry, X_SHIFT, Z_SHIFT), entry_field(entry, Z_SHIFT, REMEMBERED_SHIFT)};
}

/* Whole tiles are in or out, so that the cost does not depend on the order of the units within one. */
static bool is_in_bounds(const ViewQuery *query, Tile tile) {
    Point nearest = {int_clamp(query->origin.x, tile.x * FIXED_ONE, (tile.x + 1) * FIXED_ONE - 1),
                     int_clamp(query->origin.z, tile.z * FIXED_ONE, (tile.z + 1) * FIXED_ONE - 1)};
    return tile.x >= query->low.x && tile.x <= query->high.x && tile.z >= query->low.z && tile.z <= query->high.z &&
           point_distance_squared(nearest, query->origin) <= query->reach_squared;
}

static bool range_holds(EntryRange range, int32_t place) {
    return place >= range.first && place < range.end;
}

/* Searches one row of tiles both ways from `start`. `key` is the group's. */
static void search_tile_row(ViewQuery *query, EntryRange group, IndexEntry key, Tile start) {
    int32_t middle = seek(query, group, key + tile_key(start));
    for (int step = 1; step >= -1; step -= 2)
        for (int32_t place = middle - (step < 0); range_holds(group, place); place += step) {
            Tile tile = entry_tile(group.entries[place]);
            if (tile.z != start.z || !is_in_bounds(query, tile)) break;
            test_entry(query, group.entries[place]);
        }
}

static void search_group(ViewQuery *query, EntryRange group, IndexEntry key) {
    if (!query->is_bounded) {
        for (int32_t place = group.first; place < group.end; place++) test_entry(query, group.entries[place]);
        return;
    }
    Tile start = nearest_tile(query->origin);
    start = (Tile){int_clamp(start.x, query->low.x, query->high.x), int_clamp(start.z, query->low.z, query->high.z)};
    int32_t middle = seek(query, group, key + tile_key((Tile){0, start.z}));
    for (int back = 0; back < 2; back++)
        for (int32_t place = middle - back; range_holds(group, place);) {
            Tile tile = {start.x, entry_tile(group.entries[place]).z};
            if (!is_in_bounds(query, tile)) break;
            search_tile_row(query, group, key, tile);
            place = seek(query, group, key + tile_key((Tile){0, tile.z + !back})) - back;
        }
}

static void search_groups(ViewQuery *query, EntryRange rest) {
    const UnitFilter *filter = query->filter;
    while (rest.first < rest.end) {
        IndexEntry key = rest.entries[rest.first] >> REMEMBERED_SHIFT << REMEMBERED_SHIFT;
        EntryRange group = {rest.entries, rest.first, seek(query, rest, key + ((IndexEntry)1 << REMEMBERED_SHIFT))};
        if (!(filter->excluded_players >> entry_field(key, PLAYER_SHIFT, TYPE_SHIFT) & 1) &&
            meets(filter->in_sight, !(key >> REMEMBERED_SHIFT & 1)))
            search_group(query, group, key);
        rest.first = group.end;
    }
}

/* Each type that is searched apart adds its own binary searches, which pays only for a few types or a wide area. */
static bool should_search_by_type(const UnitFilter *filter) {
    enum { FEW_TYPES = 4 };
    if (!filter->types) return false;
    int count = 0;
    for (int type = 0; type < filter->type_count; type++) count += filter->types[type];
    return count <= FEW_TYPES || !(filter->in_box || filter->in_circle);
}

/* Cuts a box of tiles down to those that hold the points from `low` to `high`. */
static void narrow(Tile *first, Tile *last, Point low, Point high) {
    *first = (Tile){int_max(first->x, nearest_tile(low).x), int_max(first->z, nearest_tile(low).z)};
    *last = (Tile){int_min(last->x, nearest_tile(high).x), int_min(last->z, nearest_tile(high).z)};
}

static void sum_up_batches(const View *view) {
    const ViewUnits units = view->units;
    for (int32_t first = 0; first < units.count; first += VIEW_BATCH_ROWS) {
        ViewBatch batch = {units.at[first], .high = units.at[first]};
        for (int32_t row = first; row < int_min(first + VIEW_BATCH_ROWS, units.count); row++) {
            batch.low = (Point){int_min(batch.low.x, units.at[row].x), int_min(batch.low.z, units.at[row].z)};
            batch.high = (Point){int_max(batch.high.x, units.at[row].x), int_max(batch.high.z, units.at[row].z)};
            batch.players |= 1U << units.player[row];
            batch.types |= 1ULL << units.type[row] % 64;
        }
        view->index->batches[first / VIEW_BATCH_ROWS] = batch;
    }
    view->index->has_batches = true;
}

/* The entries that one search could find, of which it may take `room`. */
typedef struct Candidates {
    const UnitFilter *filter;
    Tile low, high;
    IndexEntry *entries;
    int32_t count, room;
} Candidates;

static inline bool may_hold_candidates(const Candidates *candidates, Tile low, Tile high) {
    return high.z >= candidates->low.z && low.z <= candidates->high.z && high.x >= candidates->low.x &&
           low.x <= candidates->high.x;
}

static inline void add_candidate(Candidates *candidates, int type, int player, bool remembered, Point at,
                                 int32_t number) {
    const UnitFilter *filter = candidates->filter;
    if (!(filter->excluded_players >> player & 1) && (!filter->types || filter->types[type]) &&
        may_hold_candidates(candidates, nearest_tile(at), nearest_tile(at)))
        candidates->entries[candidates->count++] = entry_make(0, player, remembered, at, number);
}

static void list_candidates(const View *view, Candidates *candidates) {
    const UnitFilter *filter = candidates->filter;
    const ViewUnits units = view->units;
    uint64_t types = filter->types ? 0 : UINT64_MAX;
    for (int type = 0; filter->types && type < filter->type_count; type++)
        types |= (uint64_t)filter->types[type] << type % 64;
    if (!view->index->has_batches) sum_up_batches(view);
    for (int32_t first = 0; first < units.count && candidates->count <= candidates->room; first += VIEW_BATCH_ROWS) {
        const ViewBatch *batch = &view->index->batches[first / VIEW_BATCH_ROWS];
        if (!(batch->players & ~filter->excluded_players) || !(batch->types & types) ||
            !may_hold_candidates(candidates, nearest_tile(batch->low), nearest_tile(batch->high)))
            continue;
        for (int32_t row = first; row < int_min(first + VIEW_BATCH_ROWS, units.count); row++)
            add_candidate(candidates, units.type[row], units.player[row], false, units.at[row], row);
    }
    for (int32_t i = 0; i < view->remembered_count; i++) {
        const ViewSite *site = &view->remembered[i];
        add_candidate(candidates, site->type, site->player, true, site->at, i);
    }
}

/* False when the whole index is due. Work is counted as that of indexing so many units, and not by the order of rows.
 */
static bool search_ad_hoc(ViewQuery *query) {
    enum { WORK_OF_A_SEARCH = 200, WORK_OF_A_CANDIDATE = 2, ROWS_FOR_A_WORK = 128, SITES_FOR_A_WORK = 4 };
    const View *view = query->view;
    ViewIndex *index = view->index;
    int32_t whole = view->units.count + view->remembered_count;
    if (index->ad_hoc_work >= whole) return false;
    index->ad_hoc_work += WORK_OF_A_SEARCH + whole / ROWS_FOR_A_WORK + view->remembered_count / SITES_FOR_A_WORK;
    if (index->ad_hoc_work >= whole) return false;

    Candidates candidates = {query->filter, query->low, query->high, index->entries[false],
                             .room = (whole - index->ad_hoc_work) / WORK_OF_A_CANDIDATE};
    if (query->wants_nearest && query->reach_squared < INT64_MAX) {
        Point corner = {int_sqrt(query->reach_squared), int_sqrt(query->reach_squared)};
        narrow(&candidates.low, &candidates.high, point_sub(query->origin, corner), point_add(query->origin, corner));
    }
    list_candidates(view, &candidates);
    bool fits = candidates.count <= candidates.room;
    index->ad_hoc_work = fits ? index->ad_hoc_work + WORK_OF_A_CANDIDATE * candidates.count : whole;
    if (!fits) return false;
    sort_entries(&index->entries[false], &index->spare, candidates.count, TYPE_SHIFT);
    search_groups(query, (EntryRange){index->entries[false], 0, candidates.count});
    return true;
}

static void search_index(ViewQuery *query) {
    if (search_ad_hoc(query)) return;
    bool by_type = should_search_by_type(query->filter);
    EntryRange all = all_entries(query->view, by_type);
    if (!by_type) search_groups(query, all);
    for (IndexEntry type = 0; by_type && type < (IndexEntry)query->filter->type_count; type++) {
        if (!query->filter->types[type]) continue;
        int32_t first = seek(query, all, type << TYPE_SHIFT);
        search_groups(query, (EntryRange){all.entries, first, seek(query, all, (type + 1) << TYPE_SHIFT)});
    }
}

static SearchResult run_query(ViewQuery query) {
    const UnitFilter *filter = query.filter;
    ViewIndex *index = query.view->index;
    Point corner = {filter->radius, filter->radius};
    query.high = (Tile){MAX_MAP_SIDE - 1, MAX_MAP_SIDE - 1};
    query.is_bounded |= filter->in_box || filter->in_circle;
    if (filter->in_box) narrow(&query.low, &query.high, filter->low, filter->high);
    if (filter->in_circle)
        narrow(&query.low, &query.high, point_sub(filter->centre, corner), point_add(filter->centre, corner));

    for (int32_t i = 0; filter->among && i < filter->among->count; i++)
        test_unit(&query, view_find(query.view, filter->among->ids[i]));
    if (!filter->among && query.low.x <= query.high.x && query.low.z <= query.high.z) search_index(&query);

    IdList found = {index->found, query.count};
    if (!filter->any_order) ids_sort(found, index->spare_ids);
    return (SearchResult){found, query.cost};
}

SearchResult view_search(const View *view, const UnitFilter *filter) {
    int64_t reach_squared = filter->in_circle ? (int64_t)filter->radius * filter->radius : INT64_MAX;
    return run_query((ViewQuery){view, filter, .origin = filter->centre, .reach_squared = reach_squared});
}

SearchResult view_nearest(const View *view, const UnitFilter *filter, Point from) {
    /* The reach widens in steps, or else a crowd far away would be searched before a near unit of a later group. */
    enum { FIRST_REACH = 2 * FIXED_ONE, WIDENING = 4, LAST_REACH = 128 * FIXED_ONE };
    ViewQuery query = {view, filter, .wants_nearest = true, .is_bounded = true, .origin = from};
    for (int64_t reach = FIRST_REACH;; reach *= WIDENING) {
        bool is_last = reach > LAST_REACH || filter->among;
        query.reach_squared = is_last ? INT64_MAX : reach * reach;
        SearchResult result = run_query(query);
        if (is_last || result.units.count) return result;
        query.cost = result.cost;
    }
}
