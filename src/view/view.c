#include "view/view.h"

static ViewIndex *index_make(Arena *arena, int32_t capacity) {
    int32_t sites = view_site_capacity(capacity);
    ViewIndex *index = ARENA_NEW(arena, ViewIndex);
    index->row_of_slot = ARENA_ARRAY(arena, int32_t, capacity);
    index->site_of_slot = ARENA_ARRAY(arena, int32_t, capacity);
    index->earlier_site = ARENA_RAW_ARRAY(arena, int32_t, sites);
    index->batches = ARENA_RAW_ARRAY(arena, ViewBatch, capacity / VIEW_BATCH_ROWS + 1);
    index->entries[false] = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->entries[true] = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->found = ARENA_RAW_ARRAY(arena, UnitId, capacity + sites);
    index->spare = ARENA_RAW_ARRAY(arena, uint64_t, capacity + sites);
    index->spare_ids = ARENA_RAW_ARRAY(arena, UnitId, capacity + sites);
    return index;
}

void view_invalidate_index(const View *view) {
    view->index->has_slots = view->index->has_entries[false] = view->index->has_entries[true] = false;
    view->index->has_batches = false;
    view->index->ad_hoc_work = 0;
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
    view.modifiers =
        ARENA_RAW_ARRAY(arena, ViewModifier, VIEW_MODIFIERS_OF_A_UNIT * capacity + RULES_MAX_MODIFIERS_ON_A_UNIT);
    view.pools = ARENA_RAW_ARRAY(arena, ViewPool, VIEW_POOLS_OF_A_UNIT * capacity);
    view.abilities = ARENA_RAW_ARRAY(arena, ViewAbility, RULES_MAX_ABILITIES_OF_A_UNIT * capacity);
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

const ViewDetail VIEW_NO_DETAIL = {0};

const ViewAbility *view_ability(const ViewDetail *detail, int32_t ability) {
    for (int i = 0; i < detail->ability_count; i++)
        if (detail->abilities[i].index == ability) return &detail->abilities[i];
    return NULL;
}

const ViewPool *view_pool(const ViewDetail *detail, int32_t pool) {
    for (int i = 0; i < detail->pool_count; i++)
        if (detail->pools[i].index == pool) return &detail->pools[i];
    return NULL;
}

int32_t view_stacks(const ViewDetail *detail, int32_t modifier) {
    for (int i = 0; i < detail->modifier_count; i++)
        if (detail->modifiers[i].index == modifier) return detail->modifiers[i].stacks;
    return 0;
}

Change view_change(const Rules *rules, const PlayerEconomy *economy, const UnitType *type, const ViewDetail *detail,
                   Stat stat, const void *part) {
    Change sum = economy ? economy_change(economy, rules, type, stat, part) : (Change){0};
    for (int i = 0; i < detail->modifier_count; i++)
        sum = modifier_add_change(&rules->modifiers[detail->modifiers[i].index], detail->modifiers[i].stacks, stat,
                                  part, sum);
    return sum;
}

const char *refusal_name(Refusal refusal) {
    static const char *const NAMES[] = {
        "none",   "malformed", "not-owner", "off-map",      "no-target",  "unarmed",    "full",
        "unable", "resources", "supply",    "prerequisite", "researched", "queue-full", "place",
        "no-way", "no-depot",  "not-ready", "condition",    "pool",       "no-room",    "runaway"};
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
        [REFUSAL_CONDITION] = "The conditions for that are not met.",
        [REFUSAL_POOL] = "That unit has too little left.",
        [REFUSAL_NO_ROOM] = "There is no room inside.",
        [REFUSAL_RUNAWAY] = "Some effects kept starting each other, and were cut short.",
    };
    return TEXTS[refusal];
}
