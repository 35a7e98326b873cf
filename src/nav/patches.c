#include "nav/patches.h"

#include "nav/passability.h"

static const uint64_t LAST_COLUMN = 0x8080808080808080ULL;
static const uint64_t LAST_ROW = 0xff00000000000000ULL;

/* One sector, a bit for each node. */
typedef struct SectorMasks {
    uint64_t open, east, south;
    uint64_t by_wall; /* lacks a move */
} SectorMasks;

static SectorMasks read_sector(const NavLayer *layer, Tile sector) {
    Tile first = sector_node(sector, 0);
    if (layer_is_open(layer, (Tile){first.x + 4, first.z + 4}) && *grid_at(&layer->room, first.x + 4, first.z + 4) > 5)
        return (SectorMasks){.open = ~0ULL, .east = ~0ULL, .south = ~0ULL};
    SectorMasks masks = {0};
    for (int bit = 0; bit < SECTOR_SIDE * SECTOR_SIDE; bit++) {
        Tile node = sector_node(sector, bit);
        if (!grid_contains(&layer->edges, node.x, node.z)) continue;
        uint64_t edges = *grid_at(&layer->edges, node.x, node.z);
        masks.open |= (edges & EDGE_OPEN) << bit;
        masks.east |= (edges / EDGE_EAST & 1) << bit;
        masks.south |= edges / EDGE_SOUTH << bit;
        masks.by_wall |= (uint64_t)(*grid_at(&layer->room, node.x, node.z) == 1) << bit;
    }
    return masks;
}

/* Takes the part that holds the first open node out of `masks`. */
static uint64_t take_part(SectorMasks *masks) {
    uint64_t east = masks->east & ~LAST_COLUMN;
    uint64_t south = masks->south & ~LAST_ROW;
    uint64_t part = masks->open & -masks->open;
    for (uint64_t before = 0; part != before;) {
        before = part;
        part |= (part & east) << 1 | (part >> 1 & east);
        part |= (part & south) << SECTOR_SIDE | (part >> SECTOR_SIDE & south);
    }
    masks->open &= ~part;
    return part;
}

/* 0 unless a wall's corner points at the node; then the more open ground lies round it, the higher. */
static int32_t prominence(const NavLayer *layer, Tile node) {
    unsigned moves = *grid_at(&layer->moves, node.x, node.z);
    unsigned flanked = (moves << 1 | moves >> 7) & (moves >> 1 | moves << 7);
    if (!(flanked & ~moves & 0xaa)) return 0;
    int32_t sum = 1;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Tile near = tile_step(tile_step(node, direction), direction);
        sum += int_min(*grid_at(&layer->room, near.x, near.z), 3);
    }
    return sum;
}

/* Shortest routes bend at corners, so a patch that has one lets it stand for the whole. */
static Tile pick_node(const NavLayer *layer, Tile sector, uint64_t nodes, uint64_t by_wall) {
    if (!by_wall && nodes == ~0ULL) return sector_node(sector, 4 * SECTOR_SIDE + 4);
    Tile best = {0};
    int32_t best_score = INT32_MIN;
    for (; nodes; nodes &= nodes - 1) {
        int bit = __builtin_ctzll(nodes);
        Tile node = sector_node(sector, bit);
        int32_t off_centre = int_abs(bit % SECTOR_SIDE - 4) + int_abs(bit / SECTOR_SIDE - 4);
        int32_t score = (by_wall >> bit & 1 ? 16 * prominence(layer, node) : 0) - off_centre;
        if (score <= best_score) continue;
        best = node;
        best_score = score;
    }
    return best;
}

static Patch make_patch(const NavLayer *layer, Tile sector, uint64_t nodes, uint64_t by_wall) {
    static const struct { int first, step; } SIDES[] = {{7, SECTOR_SIDE}, {56, 1}, {0, SECTOR_SIDE}, {0, 1}};
    Tile own = pick_node(layer, sector, nodes, by_wall);
    Patch patch = {.nodes = nodes, .x = (uint16_t)own.x, .z = (uint16_t)own.z, .next = NO_PATCH};
    for (int side = 0; side < 4; side++)
        for (int place = 0; place < SECTOR_SIDE; place++) {
            int bit = SIDES[side].first + place * SIDES[side].step;
            Tile node = sector_node(sector, bit);
            if (nodes >> bit & 1 && moves_allow(*grid_at(&layer->moves, node.x, node.z), 2 * side))
                patch.exits[side] |= (uint8_t)(1 << place);
        }
    return patch;
}

static void free_patch(Patches *patches, int32_t patch) {
    patches->all[patch] = (Patch){.next = patches->first_free};
    patches->first_free = patch;
    patches->free_count++;
}

static bool cut_sector(NavLayer *layer, Tile sector) {
    Patches *patches = &layer->patches;
    int32_t patch = patches_sector(patches, sector.x, sector.z);
    while (patches->all[patch].nodes && patches->all[patch].next != NO_PATCH) {
        int32_t extra = patches->all[patch].next;
        patches->all[patch].next = patches->all[extra].next;
        free_patch(patches, extra);
    }
    patches->all[patch] = (Patch){.next = NO_PATCH};

    for (SectorMasks masks = read_sector(layer, sector); masks.open;) {
        uint64_t nodes = take_part(&masks);
        patches->all[patch] = make_patch(layer, sector, nodes, masks.by_wall);
        if (!masks.open) break;
        if (!patches->free_count) return false;
        patch = patches->all[patch].next = patches->first_free;
        patches->first_free = patches->all[patch].next;
        patches->free_count--;
    }
    return true;
}

bool patches_update(NavLayer *layer, TileBox sectors) {
    for (int32_t z = sectors.z0; z < sectors.z1; z++)
        for (int32_t x = sectors.x0; x < sectors.x1; x++)
            if (!cut_sector(layer, (Tile){x, z})) return false;
    return true;
}

void patches_init(NavLayer *layer, Arena *arena) {
    Patches *patches = &layer->patches;
    patches->across = (layer->moves.width + SECTOR_SIDE - 1) / SECTOR_SIDE;
    patches->down = (layer->moves.depth + SECTOR_SIDE - 1) / SECTOR_SIDE;
    int32_t sectors = patches->across * patches->down;

    /* What the terrain needs, and enough besides for footprints to cut every other sector in two. */
    patches->capacity = sectors + sectors / 2 + 2 * PATCHES_IN_ONE_CHANGE;
    for (int32_t z = 0; z < patches->down; z++)
        for (int32_t x = 0; x < patches->across; x++) {
            SectorMasks masks = read_sector(layer, (Tile){x, z});
            for (take_part(&masks); masks.open; take_part(&masks)) patches->capacity++;
        }
    patches->all = ARENA_ARRAY(arena, Patch, patches->capacity);
    patches->marks = ARENA_ARRAY(arena, int32_t, patches->capacity);
    patches->stack = ARENA_ARRAY(arena, int32_t, patches->capacity);
    for (int32_t patch = patches->capacity - 1; patch >= sectors; patch--) free_patch(patches, patch);
    patches_update(layer, (TileBox){0, 0, patches->across, patches->down});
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
