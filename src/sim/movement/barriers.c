#include "sim/movement/barriers.h"

#include "sim/economy/structures.h"
#include "sim/movement/siege.h"
#include "sim/movement/team_maps.h"

/* A building that changes hands changes no map, so no survey is trusted for longer than this. */
enum { TRUSTED_TICKS = 4 * TICKS_PER_SECOND };

/* Whether the nodes close round a footprint make one unbroken way. The terrain may cut that ring once, but another
 * footprint may not, since the two could be layers of one wall. */
static bool stands_free(const NavLayer *layer, const NavLayer *bare, TileBox box) {
    Tile node = {box.x0 - layer->size, box.z0 - layer->size};
    const int32_t lengths[] = {box.x1 - node.x, box.z1 - node.z};
    int32_t stretches = 0; /* of open nodes, each counted where it ends */
    for (int direction = EAST; direction < DIRECTIONS; direction += 2)
        for (int32_t left = lengths[direction / 2 % 2]; left--; node = tile_step(node, direction)) {
            if (!layer_is_open(bare, node)) continue;
            if (!layer_is_open(layer, node)) return false;
            stretches += !moves_allow(*grid_at(&layer->moves, node.x, node.z), direction);
        }
    return stretches <= 1;
}

static bool survey(const World *world, int32_t row, int32_t *budget) {
    int team = unit_team(world, row);
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (world->teams[player] == team) continue;
        FOR_TRAITS_IN (slot, world, TRAIT_STRUCTURE, world->first_slot[player], world->first_slot[player + 1]) {
            int32_t wall = world->units.row_of[slot];
            *budget -= slot % 4 == 0;
            if (team_knows_obstacle(world, team, wall) && !type_is_inert(unit_type(world, wall)) &&
                !stands_free(unit_layer(world, row), unit_bare_layer(world, row), structure_box(world, wall)))
                return true;
        }
    }
    return false;
}

bool barriers_are_known(World *world, int32_t row, int32_t *budget) {
    PlayerState *team = &world->players[unit_team(world, row)];
    int32_t age = world->counters.tick + 1 - team->barrier_tick;
    bool has_changed = team->barrier_tick <= world->counters.changed_tick[unit_team(world, row)];
    if (age >= (has_changed ? SIEGE_REVIEW_TICKS : TRUSTED_TICKS) || !team->barrier_tick) {
        team->barrier_tick = world->counters.tick + 1;
        for (int word = 0; word < COUNT_OF(team->surveyed); word++) team->surveyed[word] = team->barred[word] = 0;
    }
    int32_t layer = type_layer(unit_type(world, row)) - 1;
    if (!bits_have(team->surveyed, layer) && survey(world, row, budget)) bits_put(team->barred, layer);
    bits_put(team->surveyed, layer);
    return bits_have(team->barred, layer);
}
