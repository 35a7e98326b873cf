#include "nav/districts.h"

#include "nav/patches.h"

#include <string.h>

/* Blocks grow with the map, so that the cost of a search does not. */
enum { MIN_BLOCK_SHIFT = 2, MAX_BLOCKS = 18 * 18 };
enum { NO_DISTRICT = -1, WORK_FOR_A_DISTRICT = 4 };

typedef struct BlockGrid {
    int32_t shift; /* from sectors to blocks */
    int32_t across, down;
    /* Each block's share of the numbers of districts, and of links. Only a district that leads out of its block gets a
     * number, so one for each node along the block's sides is enough. */
    int32_t share_shift;
} BlockGrid;

/* Links across corners come on top of those across sides. */
enum { LINK_SHARES = 2 };

typedef struct Link {
    int32_t to;
    uint32_t cost;
    uint16_t x, z; /* the middle of `to` */
    uint16_t entry_x, entry_z;
} Link;

typedef struct District {
    Tile middle; /* the node of its patch nearest to the middle of the block */
    int32_t first_link, link_count;
} District;

typedef struct PatchLabel {
    int32_t district;
    int32_t hops; /* from the district's middle patch */
} PatchLabel;

typedef enum BlockState { BLOCK_STALE, BLOCK_LABELLED, BLOCK_LINKED } BlockState;

struct Districts {
    BlockGrid grid;
    uint8_t *states;    /* by block */
    PatchLabel *labels; /* by patch */
    District *all;      /* numbered by the ground alone, so their numbers may break ties */
    Link *links;
    int32_t *members; /* scratch: the patches of one district */
};

struct DistrictVisit {
    uint32_t stamp, cost;
    int32_t parent, link;
    bool closed;
};

static BlockGrid block_grid(int32_t width, int32_t depth) {
    for (int32_t shift = MIN_BLOCK_SHIFT;; shift++) {
        int32_t node_shift = shift + SECTOR_SHIFT;
        BlockGrid grid = {shift, ((width - 1) >> node_shift) + 1, ((depth - 1) >> node_shift) + 1, node_shift + 2};
        if (grid.across * grid.down <= MAX_BLOCKS) return grid;
    }
}

static int32_t district_capacity(BlockGrid grid) {
    return grid.across * grid.down << grid.share_shift;
}

void districts_init(NavLayer *layer, Arena *arena) {
    BlockGrid grid = block_grid(layer->moves.width, layer->moves.depth);
    layer->districts = ARENA_NEW(arena, Districts);
    *layer->districts = (Districts){
        .grid = grid,
        .states = ARENA_ARRAY(arena, uint8_t, grid.across * grid.down),
        .labels = ARENA_RAW_ARRAY(arena, PatchLabel, layer->patches.capacity),
        .all = ARENA_RAW_ARRAY(arena, District, district_capacity(grid)),
        .links = ARENA_RAW_ARRAY(arena, Link, LINK_SHARES * district_capacity(grid)),
        .members = ARENA_RAW_ARRAY(arena, int32_t, 1 << 2 * (grid.shift + SECTOR_SHIFT)),
    };
}

static TileBox blocks_around(BlockGrid grid, TileBox blocks) {
    return grid_clip(&(Grid){.width = grid.across, .depth = grid.down}, blocks, 1);
}

void districts_forget(Districts *districts, TileBox sectors) {
    BlockGrid grid = districts->grid;
    TileBox changed = {sectors.x0 >> grid.shift, sectors.z0 >> grid.shift, ((sectors.x1 - 1) >> grid.shift) + 1,
                       ((sectors.z1 - 1) >> grid.shift) + 1};
    TileBox linked = blocks_around(grid, changed);
    for (int32_t z = linked.z0; z < linked.z1; z++)
        for (int32_t x = linked.x0; x < linked.x1; x++) {
            uint8_t *state = &districts->states[z * grid.across + x];
            *state = box_contains(changed, (Tile){x, z}) ? BLOCK_STALE : (uint8_t)int_min(*state, BLOCK_LABELLED);
        }
}

static Tile block_of(const NavLayer *layer, int32_t patch) {
    Tile sector = patch_sector(&layer->patches.all[patch]);
    return (Tile){sector.x >> layer->districts->grid.shift, sector.z >> layer->districts->grid.shift};
}

static TileBox sectors_of(const NavLayer *layer, Tile block) {
    int32_t shift = layer->districts->grid.shift;
    return (TileBox){block.x << shift, block.z << shift, int_min((block.x + 1) << shift, layer->patches.across),
                     int_min((block.z + 1) << shift, layer->patches.down)};
}

/* Lists in `members` the patches that `first` reaches within its block, and labels them, breadth first, with `district`
 * and their hops from `first`. Returns how many; `leads_out` says whether any has a neighbour outside. */
static int32_t spread_label(const NavLayer *layer, int32_t first, int32_t district, bool *leads_out) {
    Districts *districts = layer->districts;
    Tile block = block_of(layer, first);
    int32_t count = 0;
    districts->members[count++] = first;
    districts->labels[first] = (PatchLabel){district, 0};
    for (int32_t next = 0; next < count; next++) {
        int32_t neighbours[PATCH_MAX_NEIGHBOURS];
        int32_t patch = districts->members[next];
        for (int found = patches_neighbours(&layer->patches, patch, neighbours); found--;) {
            int32_t other = neighbours[found];
            if (!tile_equal(block_of(layer, other), block)) {
                *leads_out = true;
            } else if (districts->labels[other].district != district) {
                districts->labels[other] = (PatchLabel){district, districts->labels[patch].hops + 1};
                districts->members[count++] = other;
            }
        }
    }
    return count;
}

static int32_t member_nearest(const NavLayer *layer, int32_t count, Tile node) {
    const int32_t *members = layer->districts->members;
    int32_t nearest = members[0];
    for (int32_t i = 1; i < count; i++)
        if (octile_distance(patch_node(&layer->patches.all[members[i]]), node) <
            octile_distance(patch_node(&layer->patches.all[nearest]), node))
            nearest = members[i];
    return nearest;
}

static void label_block(const NavLayer *layer, Tile block) {
    enum { UNSEEN = -2 };
    Districts *districts = layer->districts;
    int32_t index = block.z * districts->grid.across + block.x;
    if (districts->states[index] != BLOCK_STALE) return;
    districts->states[index] = BLOCK_LABELLED;
    TileBox sectors = sectors_of(layer, block);
    Tile middle = {(sectors.x0 + sectors.x1) * SECTOR_SIDE / 2, (sectors.z0 + sectors.z1) * SECTOR_SIDE / 2};
    FOR_EACH_PATCH(&layer->patches, sectors, patch) {
        districts->labels[patch].district = UNSEEN;
    }
    int32_t district = index << districts->grid.share_shift;
    FOR_EACH_PATCH(&layer->patches, sectors, patch) {
        if (districts->labels[patch].district != UNSEEN) continue;
        bool leads_out = false;
        int32_t count = spread_label(layer, patch, NO_DISTRICT, &leads_out);
        if (!leads_out) continue;
        int32_t first = member_nearest(layer, count, middle);
        districts->all[district] = (District){.middle = patch_node(&layer->patches.all[first])};
        spread_label(layer, first, district++, &leads_out);
    }
}

/* Links the district of `patch` to that of `entry`, which is `hops` patches on, or improves that link. The cost is the
 * distance between their middles, and a sector for each hop that open ground would not need. Hops alone would measure a
 * diagonal as two sides. */
static void add_link(const NavLayer *layer, int32_t patch, int32_t entry, int32_t hops) {
    Districts *districts = layer->districts;
    PatchLabel here = districts->labels[patch];
    PatchLabel there = districts->labels[entry];
    District *district = &districts->all[here.district];
    Tile a = district->middle;
    Tile b = districts->all[there.district].middle;
    int32_t open_hops =
        int_abs((a.x >> SECTOR_SHIFT) - (b.x >> SECTOR_SHIFT)) + int_abs((a.z >> SECTOR_SHIFT) - (b.z >> SECTOR_SHIFT));
    uint32_t detour = (uint32_t)(here.hops + hops + there.hops - open_hops) * SECTOR_SIDE * STRAIGHT_COST;
    const Patch *entered = &layer->patches.all[entry];
    Link link = {there.district, octile_distance(a, b) + detour, (uint16_t)b.x, (uint16_t)b.z, entered->x, entered->z};

    Link *links = &districts->links[district->first_link];
    int32_t known = 0;
    while (known < district->link_count && links[known].to != link.to) known++;
    if (known == district->link_count)
        links[district->link_count++] = link;
    else if (link.cost < links[known].cost)
        links[known] = link;
}

static void link_patch(const NavLayer *layer, int32_t patch) {
    Tile block = block_of(layer, patch);
    int32_t neighbours[PATCH_MAX_NEIGHBOURS];
    for (int found = patches_neighbours(&layer->patches, patch, neighbours); found--;) {
        if (tile_equal(block_of(layer, neighbours[found]), block)) continue;
        add_link(layer, patch, neighbours[found], 1);
        int32_t beyond[PATCH_MAX_NEIGHBOURS];
        for (int more = patches_neighbours(&layer->patches, neighbours[found], beyond); more--;) {
            Tile far = block_of(layer, beyond[more]);
            if (far.x != block.x && far.z != block.z) add_link(layer, patch, beyond[more], 2);
        }
    }
}

static void link_block(const NavLayer *layer, int32_t index) {
    Districts *districts = layer->districts;
    BlockGrid grid = districts->grid;
    Tile block = {index % grid.across, index / grid.across};
    TileBox around = blocks_around(grid, (TileBox){block.x, block.z, block.x + 1, block.z + 1});
    for (int32_t z = around.z0; z < around.z1; z++)
        for (int32_t x = around.x0; x < around.x1; x++) label_block(layer, (Tile){x, z});
    districts->states[index] = BLOCK_LINKED;

    /* Districts are numbered in the order in which this loop meets them. Each is labelled again to list its patches. */
    TileBox sectors = sectors_of(layer, block);
    int32_t district = index << grid.share_shift;
    int32_t first_link = LINK_SHARES * district;
    FOR_EACH_PATCH(&layer->patches, sectors, patch) {
        if (districts->labels[patch].district != district) continue;
        District *own = &districts->all[district];
        *own = (District){own->middle, first_link, 0};
        int32_t middle = patches_at(&layer->patches, own->middle);
        spread_label(layer, middle, NO_DISTRICT, &(bool){0});
        int32_t count = spread_label(layer, middle, district++, &(bool){0});
        for (int32_t i = 0; i < count; i++) link_patch(layer, districts->members[i]);
        first_link += own->link_count;
    }
}

/* Brings a block to at least `state`. False when that takes building, which the search may not do. */
static bool ready_block(const DistrictSearch *search, const NavLayer *layer, int32_t index, BlockState state) {
    const Districts *districts = layer->districts;
    if (districts->states[index] >= state) return true;
    if (!search->may_build) return false;
    if (state == BLOCK_LINKED)
        link_block(layer, index);
    else
        label_block(layer, (Tile){index % districts->grid.across, index / districts->grid.across});
    return true;
}

static bool find_district(const DistrictSearch *search, const NavLayer *layer, Tile node, int32_t *district) {
    int32_t patch = patches_at(&layer->patches, node);
    Tile block = block_of(layer, patch);
    if (!ready_block(search, layer, block.z * layer->districts->grid.across + block.x, BLOCK_LABELLED)) return false;
    *district = layer->districts->labels[patch].district;
    return true;
}

void district_search_init(DistrictSearch *search, Arena *arena, int32_t width, int32_t depth) {
    int32_t capacity = district_capacity(block_grid(width, depth));
    *search = (DistrictSearch){
        .visits = ARENA_ARRAY(arena, DistrictVisit, capacity),
        .open.keys = ARENA_RAW_ARRAY(arena, uint64_t, LINK_SHARES * capacity + 1),
        .entries = ARENA_RAW_ARRAY(arena, Tile, capacity),
        .may_build = true,
    };
}

void district_search_reset(DistrictSearch *search, bool may_build) {
    search->layer = NULL;
    search->may_build = may_build;
}

static void expand(DistrictSearch *search, const Districts *districts, int32_t district, Tile goal) {
    const District *own = &districts->all[district];
    for (int32_t i = own->first_link; i < own->first_link + own->link_count; i++) {
        const Link *link = &districts->links[i];
        DistrictVisit *visit = &search->visits[link->to];
        uint32_t cost = search->visits[district].cost + link->cost;
        if (visit->stamp == search->stamp && visit->cost <= cost) continue;
        *visit = (DistrictVisit){search->stamp, cost, district, i, false};
        heap_push(&search->open, cost + octile_distance((Tile){link->x, link->z}, goal), (uint32_t)link->to);
    }
    search->visits[district].closed = true;
    search->work += WORK_FOR_A_DISTRICT;
}

bool district_search(DistrictSearch *search, const NavLayer *layer, Tile from, Tile to) {
    const Districts *districts = layer->districts;
    int32_t start;
    int32_t goal;
    if (!find_district(search, layer, from, &start) || !find_district(search, layer, to, &goal)) return false;
    if (search->layer == layer && search->from == start && search->to == goal) return true;
    search->layer = NULL;
    search->work = search->entry_count = search->open.count = 0;
    if (start == goal) return true;

    if (!++search->stamp) {
        memset(search->visits, 0, (size_t)district_capacity(districts->grid) * sizeof *search->visits);
        search->stamp++;
    }
    search->visits[start] = (DistrictVisit){.stamp = search->stamp};
    for (int32_t district = start; district != goal; district = (int32_t)heap_pop(&search->open)) {
        if (search->visits[district].closed) continue;
        if (!ready_block(search, layer, district >> districts->grid.share_shift, BLOCK_LINKED)) return false;
        expand(search, districts, district, districts->all[goal].middle);
    }
    for (int32_t district = goal; district != start; district = search->visits[district].parent) {
        const Link *link = &districts->links[search->visits[district].link];
        search->entries[search->entry_count++] = (Tile){link->entry_x, link->entry_z};
    }
    search->layer = layer;
    search->from = start;
    search->to = goal;
    return true;
}
