#include "ai/terrain_regions.h"

#include "base/limits.h"

#include <string.h>

TerrainRegions terrain_regions_make(Arena *arena, const Rules *rules, const WalkDistance *ground) {
    TerrainRegions regions = {.ground = ground, .shores = ARENA_ARRAY(arena, KnownShore, MAX_KNOWN_SHORES)};
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        Passability passability = regions.classes[type->nav_class] = type->movement->passability;
        if ((passability.open != TERRAIN_ANY || !passability.crosses_cliffs) && !regions.labels[type->nav_class])
            regions.labels[type->nav_class] =
                ARENA_ARRAY(arena, Region, ground->terrain->blocked.stride * ground->terrain->depth);
    }
    return regions;
}

static Region *label_at(const TerrainRegions *regions, int32_t movement, Tile tile) {
    return &regions->labels[movement][grid_index(&regions->ground->terrain->blocked, tile.x, tile.z)];
}

static Tile queued_tile(const TerrainRegions *regions, int32_t index) {
    return (Tile){regions->ground->queue[index] % MAX_MAP_SIDE, regions->ground->queue[index] / MAX_MAP_SIDE};
}

/* Labels one region, and returns how many tiles it has. They are left in the walk distance's queue. */
static int32_t flood(const TerrainRegions *regions, int32_t movement, Tile first, Region region) {
    Passability passability = regions->classes[movement];
    bool is_ground = passability.open == regions->ground->passability.open &&
                     passability.crosses_cliffs == regions->ground->passability.crosses_cliffs;
    int32_t count = 0;
    *label_at(regions, movement, first) = region;
    regions->ground->queue[count++] = first.z * MAX_MAP_SIDE + first.x;
    for (int32_t index = 0; index < count; index++) {
        Tile tile = queued_tile(regions, index);
        for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile next = {tile.x + side_step(side).x, tile.z + side_step(side).z};
            if (!grid_contains(&regions->ground->terrain->blocked, next.x, next.z) ||
                *label_at(regions, movement, next) ||
                !(is_ground ? walk_distance_exits(regions->ground, tile) >> side & 1
                            : terrain_connects_for(regions->ground->terrain, passability, tile.x, tile.z, side)))
                continue;
            *label_at(regions, movement, next) = region;
            regions->ground->queue[count++] = next.z * MAX_MAP_SIDE + next.x;
        }
    }
    return count;
}

/* Whether the tile is beside ground that builders can walk to. */
static bool is_by_home(const TerrainRegions *regions, Tile tile) {
    const WalkDistance *ground = regions->ground;
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        Point beside = tile_centre((Tile){tile.x + side_step(side).x, tile.z + side_step(side).z});
        if (terrain_edge_is_level(ground->terrain, tile.x, tile.z, side) &&
            walk_distance_at(ground, beside) != WALK_UNREACHABLE)
            return true;
    }
    return false;
}

static void label_class(const TerrainRegions *regions, int32_t movement) {
    const Terrain *terrain = regions->ground->terrain;
    memset(regions->labels[movement], 0, (size_t)terrain->blocked.stride * (size_t)terrain->depth * sizeof(Region));
    Tile home = tile_at(walk_distance_clamp(regions->ground, regions->ground->home));
    TerrainKinds open = regions->classes[movement].open;
    bool starts_at_home = terrain_is_of(terrain, open, home.x, home.z);
    if (starts_at_home) flood(regions, movement, home, 1);
    Region region = NO_REGION;
    for (Tile tile = {0}; tile.z < terrain->depth; tile.z++)
        for (tile.x = 0; tile.x < terrain->width; tile.x++) {
            if (*label_at(regions, movement, tile) || !terrain_is_of(terrain, open, tile.x, tile.z)) continue;
            region += 2;
            int32_t count = flood(regions, movement, tile, region);
            bool by_home = false;
            for (int32_t i = 0; i < count && !by_home && !starts_at_home; i++)
                by_home = is_by_home(regions, queued_tile(regions, i));
            for (int32_t i = 0; i < count && by_home; i++) *label_at(regions, movement, queued_tile(regions, i)) |= 1;
        }
}

void terrain_regions_label(TerrainRegions *regions) {
    memset(regions->shores, 0, MAX_KNOWN_SHORES * sizeof *regions->shores);
    for (int32_t movement = 0; movement < RULES_MAX_MOVEMENTS; movement++)
        if (regions->labels[movement]) label_class(regions, movement);
}

bool terrain_regions_at_home(const TerrainRegions *regions, const UnitType *type) {
    return terrain_regions_at(regions, type, regions->ground->home) != NO_REGION;
}

static bool is_part_of(Region region, Region from) {
    return from == HOME_REGIONS ? region & 1 : region == from && region != NO_REGION;
}

static bool has_clear_view(const Terrain *terrain, Tile from, Tile to) {
    int32_t steps = int_max(int_abs(to.x - from.x), int_abs(to.z - from.z));
    for (int32_t step = 1; step <= steps; step++) {
        Tile tile = {from.x + (to.x - from.x) * step / steps, from.z + (to.z - from.z) * step / steps};
        if (terrain_is_of(terrain, 1 << TERRAIN_FOREST | 1 << TERRAIN_CRAGS, tile.x, tile.z) ||
            *grid_at(&terrain->height, tile.x, tile.z) > *grid_at(&terrain->height, from.x, from.z))
            return false;
    }
    return true;
}

bool terrain_regions_approach(const TerrainRegions *regions, const UnitType *type, Region from, Point to,
                              Fixed distance, bool to_see) {
    if (is_part_of(terrain_regions_at(regions, type, to), from)) return true;
    const Terrain *terrain = regions->ground->terrain;
    Tile goal = tile_at(walk_distance_clamp(regions->ground, to));
    TileBox box =
        grid_clip(&terrain->blocked, (TileBox){goal.x, goal.z, goal.x + 1, goal.z + 1}, distance / FIXED_ONE + 1);
    for (Tile tile = {.z = box.z0}; tile.z < box.z1; tile.z++)
        for (tile.x = box.x0; tile.x < box.x1; tile.x++)
            if (is_part_of(*label_at(regions, type->nav_class, tile), from) &&
                point_within(tile_centre(tile), to, distance) && (!to_see || has_clear_view(terrain, tile, goal)))
                return true;
    return false;
}

/* Finds the tile, this one or one beside it, from which the ferry serves a tile of land. */
static bool find_berth(const TerrainRegions *regions, const ShoreSearch *search, Tile land, Point *berth) {
    *berth = tile_centre(land);
    if (is_part_of(terrain_regions_at(regions, search->ferry, *berth), search->sea)) return true;
    const Terrain *terrain = regions->ground->terrain;
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        Tile next = {land.x + side_step(side).x, land.z + side_step(side).z};
        *berth = tile_centre(next);
        if (grid_contains(&terrain->blocked, next.x, next.z) &&
            is_part_of(terrain_regions_at(regions, search->ferry, *berth), search->sea))
            return true;
    }
    return false;
}

bool terrain_regions_find_shore(const TerrainRegions *regions, const ShoreSearch *search, Point *at) {
    enum { FIRST_REACH = 24 };
    const Terrain *terrain = regions->ground->terrain;
    Region land = terrain_regions_at(regions, search->soldier, search->near);
    Tile middle = tile_at(walk_distance_clamp(regions->ground, search->near));
    int64_t lowest = INT64_MAX;
    for (int32_t reach = FIRST_REACH; land && lowest == INT64_MAX; reach *= 2) {
        TileBox box = grid_clip(&terrain->blocked, (TileBox){middle.x, middle.z, middle.x + 1, middle.z + 1}, reach);
        for (Tile tile = {.z = box.z0}; tile.z < box.z1; tile.z++)
            for (tile.x = box.x0; tile.x < box.x1; tile.x++) {
                Point berth;
                if (terrain_regions_at(regions, search->soldier, tile_centre(tile)) != land ||
                    !find_berth(regions, search, tile, &berth))
                    continue;
                int64_t cost = search->cost ? search->cost(search->context, tile_centre(tile), search->near) : 0;
                if (cost >= lowest) continue;
                lowest = cost;
                *at = berth;
                if (!search->cost) return true;
            }
        if (reach >= int_max(terrain->width, terrain->depth)) break;
    }
    return lowest != INT64_MAX;
}

bool terrain_regions_have_shore(const TerrainRegions *regions, const UnitType *ferry, Region sea,
                                const UnitType *soldier, Point near) {
    Region land = terrain_regions_at(regions, soldier, near);
    if (!land) return false;
    KnownShore *known =
        &regions->shores[(uint32_t)(land / 2 + 37 * sea + 71 * ferry->nav_class + 113 * soldier->nav_class) %
                         MAX_KNOWN_SHORES];
    if (known->land != land || known->sea != sea || known->ferry_class != ferry->nav_class ||
        known->soldier_class != soldier->nav_class) {
        Point at;
        ShoreSearch search = {.ferry = ferry, .sea = sea, .soldier = soldier, .near = near};
        *known = (KnownShore){ferry->nav_class, soldier->nav_class, sea, land,
                              terrain_regions_find_shore(regions, &search, &at)};
    }
    return known->exists;
}
