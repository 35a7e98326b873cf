#include "view/view.h"

View view_make(Arena *arena, int32_t capacity, int32_t width, int32_t depth) {
    View view = {.capacity = capacity};
    view.units = (ViewUnits){
        .id = ARENA_WARM_ARRAY(arena, UnitId, capacity, capacity),
        .at = ARENA_WARM_ARRAY(arena, Point, capacity, capacity),
        .was_at = ARENA_WARM_ARRAY(arena, Point, capacity, capacity),
        .facing = ARENA_WARM_ARRAY(arena, Facing, capacity, capacity),
        .health = ARENA_WARM_ARRAY(arena, int32_t, capacity, capacity),
        .target = ARENA_WARM_ARRAY(arena, UnitId, capacity, capacity),
        .type = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
        .player = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
        .order = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
        .stance = ARENA_WARM_ARRAY(arena, uint8_t, capacity, capacity),
    };
    view.projectiles = ARENA_ARRAY(arena, ViewProjectile, view_projectile_capacity(capacity));
    view.events = ARENA_ARRAY(arena, Event, view_event_capacity(capacity));
    view.visible = bit_grid_make(arena, width, depth);
    view.explored = bit_grid_make(arena, width, depth);
    return view;
}

const char *refusal_text(Refusal refusal) {
    static const char *const TEXTS[] = {
        [REFUSAL_MALFORMED] = "That order makes no sense.", [REFUSAL_NOT_OWNER] = "That is not yours to command.",
        [REFUSAL_OFF_MAP] = "That place is off the map.",   [REFUSAL_NO_TARGET] = "There is no enemy in sight there.",
        [REFUSAL_UNARMED] = "Those units have no weapon.",  [REFUSAL_FULL] = "The match has no room for more of those.",
    };
    return TEXTS[refusal];
}
