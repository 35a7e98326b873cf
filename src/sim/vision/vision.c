#include "sim/vision/vision.h"

#include "sim/cells.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/cargo.h"
#include "sim/movement/siege.h"
#include "sim/movement/team_maps.h"
#include "sim/simd_versions.h"

#include <string.h>

enum { PARTS_FOR_A_WORKER = 4 };

/* A refresh casts a team's sight, collects it by zones of whole rows of tiles, and marks the units in it. */
typedef struct SightPass {
    World *world;
    int team;
    int32_t part_rows;
    Eye *eyes;                      /* room for one in each row of the unit table */
    uint8_t kinds[RULES_MAX_TYPES]; /* of each type's Eye; 0 if it has none */
    bool kinds_vary;                /* from unit to unit of a type */
    BitGrid zones;                  /* a row for each zone: the columns in which the team sees something */
    /* How many rows each part has listed, in the place of its eyes, as structures that the team may yet touch. */
    int32_t near_counts[PARTS_FOR_A_WORKER * EXECUTOR_MAX_WORKERS];
} SightPass;

enum { RECENT_COLUMNS = 8 };
enum { BATCH = ROW_PADDING }; /* of rows. It may end past the last row, but not in the next part */
enum { MASK_ROWS = 32 };      /* a part of a batch, with a bit for each row in one word */
enum { ZONE_ROWS = 32, ZONE_WORDS = MAX_MAP_SIDE / ZONE_ROWS * (MAX_MAP_SIDE / 64 + 2) };

void vision_init(World *world) {
    const Terrain *terrain = world->terrain;
    int32_t reach = world->rules->uses.stats[STAT_SIGHT] || world->rules->uses.reveals ? RULES_MAX_SIGHT : 1;
    for (int32_t type = 0; type < world->rules->type_count; type++)
        reach = int_max(reach, world->rules->types[type].sight);
    sight_init(&world->sight, &world->arena, terrain, reach, &world->machine);
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        TeamVision *vision = &world->vision[world->teams[player]];
        if (vision->visible.words || world->first_slot[player] == world->first_slot[player + 1]) continue;
        vision->visible = bit_grid_make(&world->arena, terrain->width, terrain->depth);
        vision->explored = bit_grid_make(&world->arena, terrain->width, terrain->depth);
        world->sight.buildings[world->teams[player]] = kept_sight_make(&world->sight, &world->arena, world->capacity);
    }
}

/* The kind of a unit's Eye, or 0. */
static inline int32_t eye_kind(const SightPass *pass, int32_t row, int32_t body) {
    int32_t kind = pass->kinds[field_of(body, BODY_TYPE)];
    if (!pass->kinds_vary || !kind) return kind;
    return unit_is_inside(pass->world, row) ? 0 : (kind & EYE_ALOFT) | unit_sight(pass->world, row);
}

static void cast_buildings(const SightPass *pass) {
    World *world = pass->world;
    int32_t count = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (world->teams[player] != pass->team) continue;
        FOR_TRAITS_IN (slot, world, TRAIT_STRUCTURE, world->first_slot[player], world->first_slot[player + 1]) {
            int32_t row = world->units.row_of[slot];
            int32_t kind = eye_kind(pass, row, world->units.body[row]);
            if (kind) pass->eyes[count++] = eye_make(tile_at(unit_at(world, row)), kind);
        }
    }
    sight_cast_kept(&world->sight, pass->eyes, count, &world->sight.buildings[pass->team]);
}

static inline int32_t moves_for(int32_t body, int team) {
    return (field_of(body, BODY_TEAM) == team) & (field_of(body, BODY_PLANE) != PLANE_FOOTPRINT);
}

/* Casts for the units that are not buildings. */
static void cast_part(void *context, int part, int worker) {
    const SightPass *pass = context;
    const World *world = pass->world;
    const UnitTable units = world->units;
    int32_t first = part * pass->part_rows;
    int32_t end = int_min(first + pass->part_rows, units.row_count);
    if (first >= end) return;
    Eye *eyes = pass->eyes + first;
    /* The team's rows are listed first, in the place of their eyes. */
    int32_t listed = 0;
    int team = pass->team;
    for (int32_t batch = first; batch < end; batch += BATCH) {
        int32_t any_cast = 0;
        for (int32_t i = 0; i < BATCH; i++) any_cast |= moves_for(units.body[batch + i], team);
        for (int32_t row = batch, last = any_cast ? int_min(batch + BATCH, end) : 0; row < last; row++) {
            eyes[listed] = (Eye)row;
            listed += moves_for(units.body[row], team);
        }
    }
    int32_t count = 0;
    /* Units on one tile are in nearby rows, and share a cast. */
    Eye recent[2][RECENT_COLUMNS] = {0};
    for (int32_t i = 0; i < listed; i++) {
        int32_t row = (int32_t)eyes[i];
        int32_t kind = eye_kind(pass, row, units.body[row]);
        Tile tile = tile_at((Point){units.x[row], units.z[row]});
        Eye eye = eyes[count] = eye_make(tile, kind);
        Eye *last = &recent[tile.z & 1][tile.x & (RECENT_COLUMNS - 1)];
        count += (kind != 0) & (eye != *last);
        *last = eye;
    }
    sight_cast(&world->sight, eyes, count, worker);
}
SIMD_VERSIONS_OF_TASK(cast_part)

static void collect_zone(void *context, int zone, int worker) {
    (void)worker;
    const SightPass *pass = context;
    const TeamVision vision = pass->world->vision[pass->team];
    int32_t z0 = zone * ZONE_ROWS;
    int32_t depth = int_min(ZONE_ROWS, vision.visible.depth - z0);
    memset(bit_grid_word(&vision.visible, -64, z0), 0, (size_t)(depth * vision.visible.stride) * sizeof(uint64_t));
    bool sees_all = pass->world->players[pass->team].sees_all;
    for (int32_t x = 0; x < vision.visible.width; x += 64) {
        uint64_t rows[ZONE_ROWS];
        uint64_t columns = sight_collect(&pass->world->sight, x, z0, depth, rows);
        if (sees_all) columns = UINT64_MAX >> (64 - int_min(vision.visible.width - x, 64));
        for (int32_t z = 0; columns && z < depth; z++)
            *bit_grid_word(&vision.explored, x, z0 + z) |= *bit_grid_word(&vision.visible, x, z0 + z) =
                sees_all ? columns : rows[z];
        *bit_grid_word(&pass->zones, x, zone) = columns;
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

/* No cliff or forest hides a flyer, so it is seen wherever it is within someone's sight. */
static bool sees_in_the_sky(const World *world, int team, int32_t flyer) {
    const UnitTable *units = &world->units;
    Point at = unit_at(world, flyer);
    if (!team_is_near(units, team, at, world->sight.reach * FIXED_ONE)) return false;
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
        Tile touched = {int_max(next.x, box.x0), int_max(next.z, box.z0)};
        bit_grid_put(&world->vision[touch->team].visible, touched.x, touched.z, true);
        bit_grid_put(&world->vision[touch->team].explored, touched.x, touched.z, true);
        touch->found = true;
    }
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

/* False when the team sees no tile near enough to a structure's centre for it to be seen or touched. */
static bool may_find(const SightPass *pass, Tile centre) {
    enum { NEAR = RULES_MAX_FOOTPRINT / 2 + NAV_MAX_SIZE + 1 };
    _Static_assert(2 * NEAR < ZONE_ROWS, "what is near lies in two zones, and in one window");
    int32_t last_zone = int_min((centre.z + NEAR) / ZONE_ROWS, pass->zones.depth - 1);
    return (bit_grid_window(&pass->zones, centre.x - NEAR, int_max(centre.z - NEAR, 0) / ZONE_ROWS) |
            bit_grid_window(&pass->zones, centre.x - NEAR, last_zone)) &
           ((2ULL << 2 * NEAR) - 1);
}

/* Lists in `rows` the structures among MASK_ROWS that a team may see or touch, though it does not see the tile under
 * their centre. Returns how many. Structures and units lie mixed, so this goes by masks and not by branches. */
static inline int32_t list_near_structures(const SightPass *pass, int32_t first, int32_t count, Eye *rows) {
    const World *world = pass->world;
    uint32_t unseen = 0;
    for (int32_t i = 0; i < MASK_ROWS; i++) {
        int32_t row = first + i;
        int32_t seen = world->units.seen[row];
        /* Nothing touches a tree, and its centre's tile is all that it has. */
        int32_t is_speck = equal(seen & SEEN_INERT, SEEN_INERT) & ~equal(unit_team(world, row), pass->team) &
                           ~less(rules_footprint_radius(1), unit_radius(world, row));
        int32_t is_listed = has_footprint(world->units.body[row]) & less(i, count) & ~is_speck & ~seen >> pass->team;
        unseen |= (uint32_t)(is_listed & 1) << i;
    }
    int32_t listed = 0;
    for (; unseen; unseen &= unseen - 1) {
        int32_t row = first + __builtin_ctz(unseen);
        rows[listed] = (Eye)row;
        bool is_near = may_find(pass, tile_at(unit_at(world, row)));
        listed += is_near || unit_team(world, row) == pass->team;
    }
    return listed;
}

static void mark_part(void *context, int part, int worker) {
    (void)worker;
    SightPass *pass = context;
    const UnitTable units = pass->world->units;
    const BitGrid visible = pass->world->vision[pass->team].visible;
    const uint8_t *bytes = (const uint8_t *)bit_grid_word(&visible, 0, 0);
    int team = pass->team;
    Eye *near = pass->eyes + int_min(part * pass->part_rows, units.row_count);
    int32_t listed = 0;
    int32_t end = int_min((part + 1) * pass->part_rows, units.row_count);
    for (int32_t first = part * pass->part_rows; first < end; first += BATCH) {
        int32_t count = int_min(end - first, BATCH);
        uint32_t words[BATCH];
        for (int32_t i = 0; i < BATCH; i++)
            words[i] = (uint32_t)(units.z[first + i] >> FIXED_SHIFT) * (uint32_t)visible.stride * 8 +
                       (uint32_t)(units.x[first + i] >> FIXED_SHIFT >> 3);
#pragma GCC unroll 8
        for (int32_t i = 0; i < count; i++) words[i] = bytes[words[i]];
        uint32_t any_flips = 0;
        for (int32_t i = 0; i < BATCH; i++)
            any_flips |= words[i] =
                (words[i] >> (units.x[first + i] >> FIXED_SHIFT & 7) ^ (uint32_t)units.seen[first + i] >> team) &
                (i < count);
        for (int32_t i = 0; any_flips && i < count; i++)
            if (words[i]) *units_edit(&units, COLUMN_seen, first + i) ^= 1 << team;
        for (int32_t i = 0; i < count; i += MASK_ROWS)
            listed += list_near_structures(pass, first + i, count - i, near + listed);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < listed; i++)
        if (sees_ground_under(pass->world, team, (int32_t)near[i]))
            *units_edit(&units, COLUMN_seen, (int32_t)near[i]) |= 1 << team;
        else
            near[kept++] = near[i];
    pass->near_counts[part] = kept;
}
SIMD_VERSIONS_OF_TASK(mark_part)

static void mark_touched_and_flyers(const SightPass *pass, int parts) {
    World *world = pass->world;
    int team = pass->team;
    for (int part = 0; part < parts; part++)
        for (int32_t i = 0; i < pass->near_counts[part]; i++) {
            int32_t row = (int32_t)pass->eyes[part * pass->part_rows + i];
            if (touches(world, team, row)) EDIT(world, seen, row) |= 1 << team;
        }
    FOR_TRAITS (slot, world, TRAIT_FLYER) {
        int32_t row = world->units.row_of[slot];
        if (!unit_is_seen_by(world, row, team) && sees_in_the_sky(world, team, row))
            EDIT(world, seen, row) |= 1 << team;
    }
}

static void refresh(World *world, int team) {
    uint64_t zone_words[ZONE_WORDS];
    const BitGrid *visible = &world->vision[team].visible;
    int32_t rows = world->units.row_count;
    int parts = int_min(rows / ROWS_IN_A_TASK + 1, PARTS_FOR_A_WORKER * int_max(world->machine.executor.workers, 1));
    ArenaMark mark = arena_mark(&world->scratch);
    SightPass pass = {world, team, (rows / parts / BATCH + 1) * BATCH, ARENA_RAW_ARRAY(&world->scratch, Eye, rows),
                      .zones = {visible->width, (visible->depth - 1) / ZONE_ROWS + 1, visible->stride, zone_words}};
    memset(zone_words, 0, (size_t)bit_grid_word_count(&pass.zones) * sizeof *zone_words);
    for (int32_t index = 0; index < world->rules->type_count; index++) {
        const UnitType *type = &world->rules->types[index];
        pass.kinds[index] = (uint8_t)(type->flies ? type->sight | EYE_ALOFT : type_is_inert(type) ? 0 : type->sight);
    }
    pass.kinds_vary = world->rules->uses.stats[STAT_SIGHT] ||
                      slot_sets_next_block(&world->slot_sets, TRAIT_INSIDE, 0, world->capacity) < world->capacity;

    if (!world->players[team].sees_all) {
        cast_buildings(&pass);
        world_run(world, SIMD_VERSION(&world->machine, cast_part), &pass, parts);
    }
    vision_cast_reveals(world, team);
    world_run(world, collect_zone, &pass, pass.zones.depth);
    world_run(world, SIMD_VERSION(&world->machine, mark_part), &pass, parts);
    mark_touched_and_flyers(&pass, parts);
    arena_rewind(&world->scratch, mark);
    if (world->cargo || world->rules->uses.flags & UNIT_CLOAKED) vision_conceal(world, team);
    team_maps_learn(world, team);
    if (world->last_seen_capacity && team != NEUTRAL) last_seen_refresh(world, team);
}

void vision_start(World *world) {
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words) refresh(world, team);
}

void vision_step(World *world) {
    for (int team = 0; team < PLAYER_NUMBERS; team++)
        if (world->vision[team].visible.words && is_due(3 * team, world->counters.tick)) refresh(world, team);
}
