#include "view/view.h"

static ViewIndex *index_make(Arena *arena, int32_t capacity) {
    int32_t sites = view_site_capacity(capacity);
    ViewIndex *index = ARENA_NEW(arena, ViewIndex);
    index->row_of_slot = ARENA_ARRAY(arena, int32_t, capacity);
    index->site_of_slot = ARENA_ARRAY(arena, int32_t, capacity);
    index->earlier_site = ARENA_RAW_ARRAY(arena, int32_t, sites);
    index->entries[false] = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->entries[true] = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->found = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->spare = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->found_ids = ARENA_RAW_ARRAY(arena, UnitId, capacity + sites);
    return index;
}

void view_invalidate_index(const View *view) {
    view->index->has_slots = view->index->has_entries[false] = view->index->has_entries[true] = false;
}

View view_make(Arena *arena, int32_t capacity, int32_t width, int32_t depth) {
    View view = {.capacity = capacity};
    view.units = (ViewUnits){
        .id = ARENA_WARM_ARRAY(arena, UnitId, capacity, capacity),
        .at = ARENA_WARM_ARRAY(arena, Point, capacity, capacity),
        .was_at = ARENA_WARM_ARRAY(arena, Point, capacity, capacity),
        .facing = ARENA_WARM_ARRAY(arena, Facing, capacity, capacity),
        .health = ARENA_WARM_ARRAY(arena, int32_t, capacity, capacity),
        .target = ARENA_WARM_ARRAY(arena, UnitId, capacity, capacity),
        .type = ARENA_WARM_ARRAY(arena, uint16_t, capacity, capacity),
        .player = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
        .order = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
        .stance = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
    };
    view.details = ARENA_ARRAY(arena, ViewDetail, capacity);
    view.detail_of = ARENA_ARRAY(arena, int32_t, capacity);
    view.remembered = ARENA_ARRAY(arena, ViewSite, view_site_capacity(capacity));
    view.planned = ARENA_ARRAY(arena, ViewSite, capacity);
    view.projectiles = ARENA_ARRAY(arena, ViewProjectile, view_projectile_capacity(capacity));
    view.events = ARENA_ARRAY(arena, Event, view_event_capacity(capacity));
    view.visible = bit_grid_make(arena, width, depth);
    view.explored = bit_grid_make(arena, width, depth);
    view.index = index_make(arena, capacity);
    return view;
}

const ViewDetail *view_detail(const View *view, UnitId id) {
    static const ViewDetail NONE = {0};
    int32_t index = view->detail_of[unit_slot(id)];
    return index < view->detail_count && view->details[index].id == id ? &view->details[index] : &NONE;
}

const char *refusal_name(Refusal refusal) {
    static const char *const NAMES[] = {"none",         "malformed",  "not-owner",  "off-map",   "no-target",
                                        "unarmed",      "full",       "unable",     "resources", "supply",
                                        "prerequisite", "researched", "queue-full", "place",     "no-way",
                                        "no-depot",     "not-ready"};
    _Static_assert(COUNT_OF(NAMES) == REFUSAL_COUNT, "each refusal has a name");
    return NAMES[refusal];
}

const char *refusal_text(Refusal refusal) {
    static const char *const TEXTS[] = {
        [REFUSAL_MALFORMED] = "That order makes no sense.",
        [REFUSAL_NOT_OWNER] = "That is not yours to command.",
        [REFUSAL_OFF_MAP] = "That place is off the map.",
        [REFUSAL_NO_TARGET] = "There is no such target in sight.",
        [REFUSAL_UNARMED] = "Those units cannot hit that.",
        [REFUSAL_FULL] = "The match has no room for more of those.",
        [REFUSAL_NONE] = "",
        [REFUSAL_UNABLE] = "Those units cannot do that.",
        [REFUSAL_RESOURCES] = "Not enough resources.",
        [REFUSAL_SUPPLY] = "Not enough supply.",
        [REFUSAL_PREREQUISITE] = "Something else is needed first.",
        [REFUSAL_RESEARCHED] = "That is researched already, or soon will be.",
        [REFUSAL_QUEUE_FULL] = "The queue is full.",
        [REFUSAL_PLACE] = "That cannot be built there.",
        [REFUSAL_NO_WAY] = "There is no way through.",
        [REFUSAL_NO_DEPOT] = "There is nowhere to take the load.",
        [REFUSAL_NOT_READY] = "That is not ready yet.",
    };
    return TEXTS[refusal];
}
