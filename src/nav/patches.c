#include "nav/patches.h"

#include "nav/paces.h"
#include "nav/sector_masks.h"

/* Takes the part that holds the first open node out of `masks`. */
static uint64_t take_part(SectorMasks *masks) {
    uint64_t east = masks->leaves[SIDE_EAST] & ~LAST_COLUMN;
    uint64_t south = masks->leaves[SIDE_SOUTH] & ~LAST_ROW;
    uint64_t part = masks->open & -masks->open;
    for (uint64_t before = 0; part != before;) {
        before = part;
        part |= (part & east) << 1 | (part >> 1 & east);
        part |= (part & south) << SECTOR_SIDE | (part >> SECTOR_SIDE & south);
    }
    masks->open &= ~part;
    return part;
}

/* How much open ground lies round a node. */
static int32_t prominence(const NavLayer *layer, Tile node) {
    int32_t sum = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Tile near = tile_step(tile_step(node, direction), direction);
        sum += int_min(*grid_at(&layer->room, near.x, near.z), 3);
    }
    return sum;
}

/* Shortest routes bend at corners, so a patch that has one lets it stand for the whole. */
static Tile pick_node(const NavLayer *layer, Tile sector, uint64_t nodes, uint64_t by_corner) {
    enum { MIDDLE = 4 * SECTOR_SIDE + 4 };
    bool has_corner = nodes & by_corner;
    if (!has_corner && nodes >> MIDDLE & 1) return sector_node(sector, MIDDLE);
    Tile best = {0};
    int32_t best_score = INT32_MIN;
    for (nodes &= has_corner ? by_corner : nodes; nodes; nodes &= nodes - 1) {
        int bit = __builtin_ctzll(nodes);
        Tile node = sector_node(sector, bit);
        int32_t off_centre = int_abs(bit % SECTOR_SIDE - 4) + int_abs(bit / SECTOR_SIDE - 4);
        int32_t score = (has_corner ? 16 * prominence(layer, node) : 0) - off_centre;
        if (score <= best_score) continue;
        best = node;
        best_score = score;
    }
    return best;
}

static uint64_t quickest_nodes(const NavLayer *layer, Tile sector, uint64_t nodes) {
    uint64_t quickest = 0;
    for (int32_t least = INT32_MAX; nodes; nodes &= nodes - 1) {
        int32_t pace = pace_at(layer, layer_node_centre(layer, sector_node(sector, __builtin_ctzll(nodes))));
        if (pace <= least) quickest = (pace == least ? quickest : 0) | (nodes & -nodes);
        least = int_min(least, pace);
    }
    return quickest;
}

static Patch make_patch(const NavLayer *layer, Tile sector, uint64_t nodes, const SectorMasks *masks) {
    uint64_t quickest = layer_has_paces(layer) ? quickest_nodes(layer, sector, nodes) : nodes;
    Tile own = pick_node(layer, sector, quickest, quickest == nodes ? masks->by_corner : 0);
    Patch patch = {.nodes = nodes, .x = (uint16_t)own.x, .z = (uint16_t)own.z, .next = NO_PATCH};
    patch.exits[SIDE_EAST] = (uint8_t)low_bits((nodes & masks->leaves[SIDE_EAST]) >> 7);
    patch.exits[SIDE_SOUTH] = (uint8_t)((nodes & masks->leaves[SIDE_SOUTH]) >> 56);
    patch.exits[SIDE_WEST] = (uint8_t)low_bits(nodes & masks->leaves[SIDE_WEST]);
    patch.exits[SIDE_NORTH] = (uint8_t)(nodes & masks->leaves[SIDE_NORTH]);
    return patch;
}

static void clear_sector(Patches *patches, int32_t first) {
    while (patches->all[first].nodes && patches->all[first].next != NO_PATCH) {
        int32_t extra = patches->all[first].next;
        patches->all[first].next = patches->all[extra].next;
        patches->all[extra] = (Patch){.next = patches->first_free};
        patches->first_free = extra;
        patches->count--;
    }
    patches->all[first] = (Patch){.next = NO_PATCH};
}

static int32_t take_patch(Patches *patches) {
    patches->count++;
    int32_t patch = patches->first_free;
    if (patch == NO_PATCH) return patches->end++;
    patches->first_free = patches->all[patch].next;
    return patch;
}

static void cut_sectors(NavLayer *layer, TileBox sectors) {
    Patches *patches = &layer->patches;
    for (int32_t z = sectors.z0; z < sectors.z1; z++)
        for (int32_t x = sectors.x0; x < sectors.x1; x++) {
            int32_t patch = patches_sector(patches, x, z);
            patches->all[patch] = (Patch){.next = NO_PATCH};
            for (SectorMasks masks = sector_masks_read(layer, (Tile){x, z}); masks.open;) {
                uint64_t nodes = take_part(&masks);
                patches->all[patch] = make_patch(layer, (Tile){x, z}, nodes, &masks);
                if (masks.open) patch = patches->all[patch].next = take_patch(patches);
            }
        }
}

void patches_cut_all(NavLayer *layer) {
    Patches *patches = &layer->patches;
    patches->count = patches->end = patches->across * patches->down;
    patches->first_free = NO_PATCH;
    cut_sectors(layer, (TileBox){0, 0, patches->across, patches->down});
}

/* All patches are freed before any is taken, so `end` passes the usual capacity only when they become crowded. */
bool patches_update(NavLayer *layer, TileBox sectors) {
    Patches *patches = &layer->patches;
    for (int32_t z = sectors.z0; z < sectors.z1; z++)
        for (int32_t x = sectors.x0; x < sectors.x1; x++) clear_sector(patches, patches_sector(patches, x, z));
    cut_sectors(layer, sectors);
    if (patches->end <= patches->usual_capacity || patches_are_crowded(patches)) return false;
    patches_cut_all(layer);
    return true;
}

/* The most patches that a sector can have. Two nodes with a move between them are never in two patches, whatever
 * footprints close. */
static int32_t max_patches(const SectorMasks *masks) {
    const uint64_t even_columns = 0x5555555555555555ULL;
    uint64_t pairs = masks->open & masks->leaves[SIDE_EAST] & even_columns;
    return int_max(__builtin_popcountll(masks->open) - __builtin_popcountll(pairs), 1);
}

void patches_init(NavLayer *layer, Arena *arena) {
    enum { SPARE_PATCHES = 3200 };
    Patches *patches = &layer->patches;
    patches->across = (layer->moves.width + SECTOR_SIDE - 1) / SECTOR_SIDE;
    patches->down = (layer->moves.depth + SECTOR_SIDE - 1) / SECTOR_SIDE;
    int32_t sectors = patches->across * patches->down;

    /* What the terrain needs, and enough besides for footprints to cut every other sector in two. */
    patches->usual_capacity = sectors + sectors / 2 + SPARE_PATCHES;
    for (int32_t z = 0; z < patches->down; z++)
        for (int32_t x = 0; x < patches->across; x++) {
            SectorMasks masks = sector_masks_read(layer, (Tile){x, z});
            patches->capacity += max_patches(&masks);
            for (take_part(&masks); masks.open; take_part(&masks)) patches->usual_capacity++;
        }
    patches->all = ARENA_ARRAY(arena, Patch, patches->capacity);
    patches->marks = ARENA_ARRAY(arena, int32_t, patches->capacity);
    patches->stack = ARENA_ARRAY(arena, int32_t, patches->capacity);
    patches_cut_all(layer);
}

int patches_neighbours(const Patches *patches, int32_t patch, int32_t neighbours[PATCH_MAX_NEIGHBOURS]) {
    const Patch *own = &patches->all[patch];
    int count = 0;
    for (int side = 0; side < 4; side++) {
        if (!own->exits[side]) continue;
        Tile sector = tile_step(patch_sector(own), 2 * side);
        for (int32_t other = patches_sector(patches, sector.x, sector.z); other != NO_PATCH;
             other = patches->all[other].next)
            if (patches->all[other].exits[side ^ 2] & own->exits[side]) neighbours[count++] = other;
    }
    return count;
}
