#include "nav/short_route.h"

#include "nav/sector_masks.h"

/* One sector, or two that lie side by side or one above the other. */
typedef struct SectorPair {
    Tile low, high;
    SectorMasks masks[2];
} SectorPair;

/* A set of nodes in a pair's low and high sector. */
typedef struct NodeSet {
    uint64_t in[2];
} NodeSet;

static Tile sector_of(Tile node) {
    return (Tile){node.x >> SECTOR_SHIFT, node.z >> SECTOR_SHIFT};
}

static uint64_t node_bit(Tile node) {
    return 1ULL << ((node.z & 7) * SECTOR_SIDE + (node.x & 7));
}

static bool set_has(const SectorPair *pair, NodeSet set, Tile node) {
    Tile sector = sector_of(node);
    return (tile_equal(sector, pair->low)    ? set.in[0]
            : tile_equal(sector, pair->high) ? set.in[1]
                                             : 0) &
           node_bit(node);
}

/* `set`, and all that is one straight step from it. */
static NodeSet spread(const SectorPair *pair, NodeSet set) {
    NodeSet grown;
    for (int i = 0; i < 2; i++) {
        uint64_t east = pair->masks[i].leaves[SIDE_EAST] & ~LAST_COLUMN;
        uint64_t south = pair->masks[i].leaves[SIDE_SOUTH];
        uint64_t nodes = set.in[i];
        grown.in[i] = nodes | (nodes & east) << 1 | (nodes >> 1 & east) | (nodes & south) << SECTOR_SIDE |
                      (nodes >> SECTOR_SIDE & south);
    }
    const uint64_t *leaves = pair->masks[0].leaves;
    if (pair->low.x != pair->high.x) {
        grown.in[1] |= (set.in[0] & leaves[SIDE_EAST] & LAST_COLUMN) >> 7;
        grown.in[0] |= set.in[1] << 7 & leaves[SIDE_EAST] & LAST_COLUMN;
    } else if (pair->low.z != pair->high.z) {
        grown.in[1] |= (set.in[0] & leaves[SIDE_SOUTH]) >> 56;
        grown.in[0] |= set.in[1] << 56 & leaves[SIDE_SOUTH];
    }
    return grown;
}

/* Moves `node` into `set` by the first of `moves` that leads there. False when none does. */
static bool step_into(const SectorPair *pair, NodeSet set, unsigned moves, Tile *node) {
    for (; moves; moves &= moves - 1) {
        Tile next = tile_step(*node, __builtin_ctz(moves));
        if (!set_has(pair, set, next)) continue;
        *node = next;
        return true;
    }
    return false;
}

/* A breadth-first search from `to` by straight steps alone, and then a walk back that takes diagonals where it can. */
void short_route_find(const NavLayer *layer, Tile from, Tile to, ShortRoute *route) {
    enum { STRAIGHTS = 0x55, DIAGONALS = 0xaa };
    Tile low = sector_of((Tile){int_min(from.x, to.x), int_min(from.z, to.z)});
    Tile high = sector_of((Tile){int_max(from.x, to.x), int_max(from.z, to.z)});
    SectorPair pair = {low, high, {sector_masks_read(layer, low), sector_masks_read(layer, high)}};
    NodeSet within[SHORT_ROUTE_NODES]; /* by the number of steps from `to` */
    within[0] = (NodeSet){0};
    within[0].in[!tile_equal(sector_of(to), low)] = node_bit(to);
    route->count = 0;
    int32_t steps = 0;
    for (; !set_has(&pair, within[steps], from); steps++) {
        if (steps + 1 == SHORT_ROUTE_NODES) return;
        within[steps + 1] = spread(&pair, within[steps]);
    }
    for (Tile node = from; steps--;) {
        unsigned moves = *grid_at(&layer->moves, node.x, node.z);
        if (steps && step_into(&pair, within[steps - 1], moves & DIAGONALS, &node))
            steps--;
        else
            step_into(&pair, within[steps], moves & STRAIGHTS, &node);
        route->points[route->count++] = layer_node_centre(layer, node);
    }
}
