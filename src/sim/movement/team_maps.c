#include "sim/movement/team_maps.h"

#include "sim/economy/structures.h"
#include "sim/movement/gates.h"
#include "sim/movement/movement.h"
#include "sim/movement/siege.h"
#include "sim/placement.h"

#include "sim/kernels/repath.h"

#include <string.h>

/* What is learnt at once is gathered into at most this many boxes, since an update reaches well past its box. */
enum { MAX_LEARNT_BOXES = 16, MERGE_WITHIN = 16 };

_Static_assert(MAX_LAYERS <= 64, "each layer has a bit in TeamMap.used_layers");

static TileBox whole_map(const World *world) {
    return (TileBox){0, 0, world->terrain->width, world->terrain->depth};
}

void team_maps_init(World *world) {
    const Rules *rules = world->rules;
    bool has_buildings = false;
    for (int32_t type = 0; type < rules->type_count; type++) has_buildings |= rules->types[type].footprint;
    for (int team = 0; team < PLAYER_NUMBERS; team++) {
        memcpy(world->team_layers[team], world->layers, sizeof world->layers);
        if (!world->vision[team].visible.words && team != NEUTRAL) continue;
        TeamMap *map = world->team_maps[team] = ARENA_NEW(&world->arena, TeamMap);
        nav_init_empty(&map->nav, &world->arena, world->terrain);
        if (!has_buildings || team == NEUTRAL) continue;
        world->vision[team].hidden = bit_grid_make(&world->arena, world->terrain->width, world->terrain->depth);
        nav_reserve_like(&map->nav, &world->arena, &world->nav);
    }
}

/* ---- Layers ---- */

static void wake_layers(World *world, int team) {
    TeamMap *map = world->team_maps[team];
    for (uint64_t used = map->used_layers; used && map->differs; used &= used - 1) {
        int32_t layer = __builtin_ctzll(used) + 1;
        world->team_layers[team][layer] = nav_wake_layer(&map->nav, layer);
    }
}

static void use_layer(World *world, int team, int32_t layer) {
    TeamMap *map = world->team_maps[team];
    uint64_t bit = 1ULL << (layer - 1);
    if (!map || map->used_layers & bit || world->layers[layer]->passability.flies) return;
    map->used_layers |= bit;
    wake_layers(world, team);
}

void team_maps_admit(World *world, int32_t row) {
    if (world->team_maps_started) use_layer(world, unit_team(world, row), type_layer(unit_type(world, row)));
}

/* ---- Footprints ---- */

/* The bits of the 64 tiles from (x, z) that are in `tiles`. `x` is a multiple of 64. */
static uint64_t word_mask(TileBox tiles, int32_t x) {
    return UINT64_MAX << int_max(tiles.x0 - x, 0) & UINT64_MAX >> int_max(x + 64 - tiles.x1, 0);
}

/* Loops with (x, z) over the first tile of each word that `tiles` overlaps. */
#define FOR_WORDS(tiles)                              \
    for (int32_t z = (tiles).z0; z < (tiles).z1; z++) \
        for (int32_t x = (tiles).x0 & ~63; x < (tiles).x1; x += 64)

/* Those of the `footprints` in a word that do not stop a team's routes. */
static uint64_t left_out(const World *world, int team, Tile first, uint64_t footprints) {
    const BitGrid *hidden = &world->vision[team].hidden;
    if (!hidden->words) return 0;
    uint64_t bits = *bit_grid_word(hidden, first.x, first.z) & footprints;
    for (; world->gates && footprints; footprints &= footprints - 1)
        if (*grid_at(&world->gates->teams, first.x + __builtin_ctzll(footprints), first.z) == team)
            bits |= footprints & -footprints;
    return bits;
}

/* Gives a team layers of its own, before its map first differs from the true one. */
static void part_from_truth(World *world, int team) {
    world->team_maps[team]->differs = true;
    wake_layers(world, team);
    move_groups_change_layers(world, team);
}

/* Updates a team's footprints within `tiles`, and not yet its layers. True when any has changed. */
static bool update_footprints(World *world, int team, TileBox tiles) {
    TeamMap *map = world->team_maps[team];
    const BitGrid *truth = &world->nav.footprints;
    FOR_WORDS(tiles)
    if (!map->differs && left_out(world, team, (Tile){x, z}, *bit_grid_word(truth, x, z) & word_mask(tiles, x)))
        part_from_truth(world, team);
    uint64_t changed = 0;
    FOR_WORDS(tiles) {
        uint64_t placed = *bit_grid_word(truth, x, z) & word_mask(tiles, x);
        uint64_t *word = bit_grid_word(&map->nav.footprints, x, z);
        uint64_t change = (*word & word_mask(tiles, x)) ^ (placed & ~left_out(world, team, (Tile){x, z}, placed));
        *word ^= change;
        changed |= change;
    }
    return changed;
}

/* A change disturbs the walkers that could get there before their regular review, and from further off those that
 * steer at it. */
enum { NEAR_TILES = RULES_MAX_SPEED / FIXED_ONE * REVIEW_TICKS / TICKS_PER_SECOND, AHEAD_TILES = 64 };

typedef struct Disturbance {
    int32_t teams;
    TileBox near, touched; /* the change with a wide margin, and with room for a unit beside it */
} Disturbance;

static bool may_cross(TileBox box, Tile from, Tile to) {
    return int_max(from.x, to.x) >= box.x0 && int_min(from.x, to.x) < box.x1 && int_max(from.z, to.z) >= box.z0 &&
           int_min(from.z, to.z) < box.z1;
}

/* One in a jam would not look in its turn, so it looks at once. */
static bool disturb(World *world, int32_t row, void *context) {
    const Disturbance *change = context;
    Tile tile = tile_at(unit_at(world, row));
    if (unit_steering(world, row) == STEER_NONE || unit_plane(world, row) != PLANE_GROUND ||
        !(change->teams >> unit_team(world, row) & 1) ||
        !(box_contains(change->near, tile) || may_cross(change->touched, tile, tile_at(unit_steer_point(world, row)))))
        return false;
    bool jammed = field_of(world->units.behaviour[row], BEHAVIOUR_STALL) >= JAMMED_STALL;
    EDIT(world, behaviour, row) |= BEHAVIOUR_SCRAPED | (jammed ? BEHAVIOUR_REAIM : 0);
    return false;
}

/* The longer a wall, the further off it pays to turn. */
static void disturb_walkers(World *world, int32_t teams, TileBox tiles) {
    const Grid *map = &world->terrain->height;
    int32_t margin = NEAR_TILES + int_max(tiles.x1 - tiles.x0, tiles.z1 - tiles.z0);
    Disturbance change = {teams, grid_clip(map, tiles, margin), grid_clip(map, tiles, NAV_MAX_SIZE)};
    placement_visit_tiles(world, tiles, int_max(margin, AHEAD_TILES), disturb, &change);
}

/* `teams` has a bit for each team whose footprints have changed within `tiles`. */
static void update_layers(World *world, int32_t teams, TileBox tiles, bool of_truth_too) {
    move_groups_before_change(world, teams, tiles);
    if (of_truth_too) nav_update(&world->nav, tiles);
    for (int team = 0; team < PLAYER_NUMBERS; team++) {
        if (!(teams >> team & 1)) continue;
        if (world->team_maps[team]->differs) nav_update(&world->team_maps[team]->nav, tiles);
        world->counters.changed_tick[team] = world->counters.tick + 1;
    }
    move_groups_after_change(world);
    if (teams) disturb_walkers(world, teams, tiles);
}

void team_maps_update(World *world, TileBox tiles) {
    int32_t teams = 0;
    for (int team = 0; team < PLAYER_NUMBERS && world->team_maps_started; team++)
        if (world->team_maps[team]) teams |= update_footprints(world, team, tiles) << team;
    /* The map of NEUTRAL is the true one. An update with no change would renumber patches under its flow fields. */
    update_layers(world, teams, tiles, teams >> NEUTRAL & 1 || !world->team_maps_started);
}

void team_maps_start(World *world) {
    for (int team = 0; team < PLAYER_NUMBERS; team++) {
        if (world->team_maps[team]) update_footprints(world, team, whole_map(world));
        use_layer(world, team, 1); /* the debug overlay draws it */
    }
    world->team_maps_started = true;
    for (int32_t row = 0; row < world->units.row_count; row++) team_maps_admit(world, row);
    for (const MoveGroup *group = world->move_groups; group < world->move_groups + world->move_group_count; group++)
        if (group->layer) use_layer(world, group->team, group->layer);
}

/* ---- Learning ---- */

static bool has_any(const BitGrid *grid, TileBox tiles) {
    uint64_t bits = 0;
    FOR_WORDS(tiles) bits |= *bit_grid_word(grid, x, z) & word_mask(tiles, x);
    return bits;
}

static bool sees_hidden_ground(const TeamVision *vision) {
    uint64_t bits = 0;
    int32_t count = bit_grid_word_count(&vision->hidden);
    for (int32_t i = 0; i < count; i++) bits |= vision->hidden.words[i] & vision->visible.words[i];
    return bits;
}

static bool boxes_are_near(TileBox a, TileBox b) {
    return int_max(int_max(a.x0 - b.x1, b.x0 - a.x1), int_max(a.z0 - b.z1, b.z0 - a.z1)) <= MERGE_WITHIN;
}

typedef struct LearntBox {
    TileBox tiles;
    bool has_wall;
} LearntBox;

/* Returns the new count. */
static int gather_box(LearntBox boxes[MAX_LEARNT_BOXES], int count, TileBox box, bool is_wall) {
    int near = 0;
    while (near < int_min(count, MAX_LEARNT_BOXES - 1) && !boxes_are_near(boxes[near].tiles, box)) near++;
    if (near == count) boxes[count++] = (LearntBox){box, false};
    TileBox old = boxes[near].tiles;
    boxes[near].tiles =
        (TileBox){int_min(old.x0, box.x0), int_min(old.z0, box.z0), int_max(old.x1, box.x1), int_max(old.z1, box.z1)};
    boxes[near].has_wall |= is_wall;
    return count;
}

void team_maps_learn(World *world, int team) {
    const TeamVision *vision = &world->vision[team];
    bool may_hide = world->team_maps[team]->differs || !world->team_maps_started;
    if (!may_hide || !sees_hidden_ground(vision)) return;
    LearntBox boxes[MAX_LEARNT_BOXES];
    int count = 0;
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        if (!unit_is_seen_by(world, row, team) || !has_any(&vision->hidden, structure_box(world, row))) continue;
        nav_mark(&vision->hidden, structure_box(world, row), false);
        count = gather_box(boxes, count, structure_box(world, row), type_may_be_wall(unit_type(world, row)));
    }
    for (int i = 0; i < count && world->team_maps_started; i++) {
        if (!update_footprints(world, team, boxes[i].tiles)) continue;
        update_layers(world, 1 << team, boxes[i].tiles, false);
        if (boxes[i].has_wall) siege_note_walls(world, team, boxes[i].tiles);
    }
}
