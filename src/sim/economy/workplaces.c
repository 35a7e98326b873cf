#include "sim/economy/workplaces.h"

/* A search that starts within the budget runs to its end. */
enum { NODES_IN_A_TICK = 8192 };

void workplaces_init(World *world) {
    if (!world->has_economy) return;
    Arena *arena = &world->arena;
    Workplaces *places = world->workplaces = ARENA_NEW(arena, Workplaces);
    walk_search_init(&places->search, arena, world->terrain->width, world->terrain->depth);
    places->deposit_at = ARENA_ARRAY(arena, UnitId, world->terrain->width * world->terrain->depth);
    places->centres = bit_grid_make(arena, world->terrain->width, world->terrain->depth);
    places->depots = ARENA_ARRAY(arena, UnitId, world->capacity);
    places->planned = bit_grid_make(arena, world->terrain->width, world->terrain->depth);
}

PlayerSearches *workplaces_searches(World *world, int32_t row) {
    PlayerSearches *searches = &world->workplaces->players[unit_player(world, row)];
    if (searches->tick != world->counters.tick + 1) *searches = (PlayerSearches){world->counters.tick + 1, 0, -1};
    return searches;
}

bool workplaces_may_search(World *world, int32_t row, Urgency urgency) {
    int32_t budget = urgency == SEARCH_OPTIONAL ? NODES_IN_A_TICK / 2 : NODES_IN_A_TICK;
    return urgency == SEARCH_AT_ONCE || workplaces_searches(world, row)->nodes_searched < budget;
}

void workplaces_forget(World *world) {
    if (!world->workplaces) return;
    for (int i = 0; i < SURVEYS; i++) world->workplaces->surveys[i].tick = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) world->workplaces->players[player].tick = 0;
}
