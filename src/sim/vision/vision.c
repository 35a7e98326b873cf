#include "sim/vision/vision.h"

#include "sim/cells.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/siege.h"
#include "sim/movement/team_maps.h"

#include <string.h>

/* Threads cast for alternate stripes of the map, each so deep that no two write the same row. */
typedef struct SightPass {
    World *world;
    int team;
    int32_t stripe_bands;
    int parity;
} SightPass;

enum { RECENT_COLUMNS = 4, SCOUT_SPACING = 16 };

void vision_init(World *world) {
    const Terrain *terrain = world->terrain;
    int32_t reach = world->rules->uses.stats[STAT_SIGHT] || world->rules->uses.reveals ? RULES_MAX_SIGHT : 1;
    for (int32_t type = 0; type < world->rules->type_count; type++)
        reach = int_max(reach, world->rules->types[type].sight);
    sight_init(&world->sight, &world->arena, terrain, reach);
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        TeamVision *vision = &world->vision[world->teams[player]];
        if (vision->visible.words || world->first_slot[player] == world->first_slot[player + 1]) continue;
        vision->visible = bit_grid_make(&world->arena, terrain->width, terrain->depth);
        vision->explored = bit_grid_make(&world->arena, terrain->width, terrain->depth);
    }
}

static void cast_from(const World *world, int32_t row, const BitGrid *visible) {
    const UnitType *type = unit_type(world, row);
    if (unit_is_inside(world, row)) return;
    if (type->flies)
        sight_cast_from_above(&world->sight, tile_at(unit_at(world, row)), unit_sight(world, row), visible);
    else if (!type_is_inert(type))
        sight_cast(&world->sight, tile_at(unit_at(world, row)), unit_sight(world, row), visible);
}

static void cast_stripe(void *context, int index, int worker) {
    (void)worker;
    const SightPass *pass = context;
    const World *world = pass->world;
    const UnitTable *units = &world->units;
    int32_t cells = pass->stripe_bands * units->cells_across;
    int32_t first_cell = (2 * index + pass->parity) * cells;
    int32_t end = units->cell_start[int_min(first_cell + cells, world->units.cell_count)];
    /* Units on one tile are in nearby rows, and share a cast. */
    uint32_t recent[2][RECENT_COLUMNS] = {0};
    int32_t first = units->cell_start[int_min(first_cell, world->units.cell_count)];
    /* A few scattered units see most of what all do, and leave little for the casts of the rest. */
    for (int32_t row = first; row < end; row += SCOUT_SPACING)
        if (unit_team(world, row) == pass->team) cast_from(world, row, &world->vision[pass->team].visible);
    for (int32_t row = first; row < end; row++) {
        if (unit_team(world, row) != pass->team || (row - first) % SCOUT_SPACING == 0 || unit_is_inside(world, row))
            continue;
        Tile eye = tile_at(unit_at(world, row));
        int32_t radius = unit_sight(world, row);
        uint32_t cast = (node_pack(eye) << 2 | (uint32_t)unit_plane(world, row)) << 8 | (uint32_t)radius;
        uint32_t *last = &recent[eye.z & 1][eye.x % RECENT_COLUMNS];
        if (*last >> 8 == cast >> 8 && *last >= cast) continue;
        *last = cast;
        cast_from(world, row, &world->vision[pass->team].visible);
    }
}

static void mark_seen(void *context, int index, int worker) {
    (void)worker;
    const SightPass *pass = context;
    const UnitTable units = pass->world->units;
    const BitGrid visible = pass->world->vision[pass->team].visible;
    int team = pass->team;
    int32_t end = int_min((index + 1) * 8 * ROWS_IN_A_TASK, pass->world->units.row_count);
    for (int32_t row = index * 8 * ROWS_IN_A_TASK; row < end; row++) {
        int32_t seen = bit_grid_get(&visible, units.x[row] >> FIXED_SHIFT, units.z[row] >> FIXED_SHIFT);
        if (seen != (units.seen[row] >> team & 1)) *units_edit(&units, COLUMN_seen, row) ^= 1 << team;
    }
}

bool vision_sees_box(const World *world, int team, TileBox box) {
    uint64_t seen = 0;
    for (int32_t z = box.z0; z < box.z1; z++) seen |= bit_grid_window(&world->vision[team].visible, box.x0, z);
    return seen & ((1ULL << (box.x1 - box.x0)) - 1);
}

/* No cliff or forest hides a flyer, so it is seen wherever it is within someone's sight. */
static bool sees_in_the_sky(const World *world, int team, int32_t flyer) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, flyer);
    ScanBox cells = cells_with_enemies(units, at.x, at.z, world->sight.reach * FIXED_ONE, unit_team(world, flyer));
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++)
            if (unit_team(world, row) == team && !(units->seen[row] & SEEN_INERT) &&
                point_within(unit_at(world, row), at, unit_sight(world, row) * FIXED_ONE))
                return true;
    return false;
}

static bool sees_ground_under(const World *world, int team, int32_t row) {
    Tile tile = tile_at(unit_at(world, row));
    bool wide = unit_plane(world, row) == PLANE_FOOTPRINT;
    return unit_team(world, row) == team ||
           vision_sees_box(world, team,
                           wide ? structure_box(world, row) : (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1});
}

int32_t vision_teams_that_see(const World *world, int32_t row) {
    int32_t teams = 0;
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words) teams |= sees_ground_under(world, team, row) << team;
    return teams;
}

typedef struct Touch {
    int team;
    TileBox box;
    bool found;
} Touch;

static void touch_from(World *world, int32_t row, void *context) {
    Touch *touch = context;
    const NavLayer *bare = unit_bare_layer(world, row);
    if (unit_team(world, row) != touch->team || unit_plane(world, row) != PLANE_GROUND || !bare) return;
    Tile node = layer_node_at(bare, unit_at(world, row));
    TileBox box = touch->box;
    TileBox closed = {box.x0 - bare->size + 1, box.z0 - bare->size + 1, box.x1, box.z1};
    for (unsigned moves = *grid_at(&bare->moves, node.x, node.z); moves; moves &= moves - 1) {
        Tile next = tile_step(node, __builtin_ctz(moves));
        if (!box_contains(closed, next)) continue;
        bit_grid_put(&world->vision[touch->team].visible, int_max(next.x, box.x0), int_max(next.z, box.z0), true);
        touch->found = true;
    }
}

static bool team_is_near(const UnitTable *units, int team, Point at, Fixed reach) {
    ScanBox near = scan_box_around(units, at.x, at.z, reach);
    int32_t teams = 0;
    for (int32_t z = near.z0 >> BLOCK_SHIFT; z <= near.z1 >> BLOCK_SHIFT; z++)
        for (int32_t x = near.x0 >> BLOCK_SHIFT; x <= near.x1 >> BLOCK_SHIFT; x++)
            teams |= units->presence[z * units->blocks_across + x];
    return teams >> team & 1;
}

/* A unit finds a building that stops its next step, even on ground too high for it to see, or it would walk against it
 * for good. The tiles that it touches become visible. */
static bool touches(World *world, int team, int32_t structure) {
    if (world->units.seen[structure] & SEEN_INERT || team == NEUTRAL) return false;
    Point at = unit_at(world, structure);
    Fixed reach = unit_radius(world, structure) + (NAV_MAX_SIZE + 2) * FIXED_HALF;
    if (!team_is_near(&world->units, team, at, reach) || unit_type(world, structure)->walkable) return false;
    Touch touch = {team, structure_box(world, structure), false};
    cells_visit(world, at, reach, touch_from, &touch);
    return touch.found;
}

/* Marks structures and flyers, which can be seen without the tile under their centre. */
static void mark_structures_and_flyers(World *world, int team) {
    FOR_TRAITS(slot, world, TRAIT_STRUCTURE | TRAIT_FLYER) {
        int32_t row = world->units.row_of[slot];
        if (unit_is_seen_by(world, row, team)) continue;
        bool seen = world->traits[slot] & TRAIT_FLYER
                        ? sees_in_the_sky(world, team, row)
                        : sees_ground_under(world, team, row) || touches(world, team, row);
        EDIT(world, seen, row) |= seen << team;
    }
}

static void see_all(const BitGrid *visible) {
    for (int32_t z = 0; z < visible->depth; z++)
        for (int32_t x = 0; x < visible->width; x += 64)
            *bit_grid_word(visible, x, z) = UINT64_MAX >> (64 - int_min(visible->width - x, 64));
}

static void refresh(World *world, int team) {
    TeamVision *vision = &world->vision[team];
    int32_t word_count = bit_grid_word_count(&vision->visible);
    memset(vision->visible.words, 0, (size_t)word_count * sizeof(uint64_t));
    SightPass pass = {.world = world, .team = team, .stripe_bands = world->sight.reach};
    int32_t pairs = world->units.cell_count / world->units.cells_across / (2 * pass.stripe_bands) + 1;
    if (world->players[team].sees_all)
        see_all(&vision->visible);
    else
        for (; pass.parity < 2; pass.parity++) world_run(world, cast_stripe, &pass, pairs);
    vision_cast_reveals(world, team);
    world_run(world, mark_seen, &pass, world->units.row_count / (8 * ROWS_IN_A_TASK) + 1);
    mark_structures_and_flyers(world, team);
    if (world->cargo || world->rules->uses.flags & UNIT_CLOAKED) vision_conceal(world, team);
    team_maps_learn(world, team);
    if (world->last_seen_capacity && team != NEUTRAL) last_seen_refresh(world, team);
    for (int32_t i = 0; i < word_count; i++) vision->explored.words[i] |= vision->visible.words[i];
}

void vision_start(World *world) {
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words) refresh(world, team);
}

void vision_step(World *world) {
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words && is_due(3 * team, world->counters.tick)) refresh(world, team);
}
