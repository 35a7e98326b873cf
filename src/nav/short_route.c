#include "nav/short_route.h"

#include "nav/sector_masks.h"

/* A set of nodes in a pair's low and high sector. */
typedef struct NodeSet {
    uint64_t in[2];
} NodeSet;

/* One sector, or two that lie side by side or one above the other. */
typedef struct SectorPair {
    Tile first;                           /* the top left node */
    Tile span;                            /* in nodes */
    NodeSet east, south;                  /* the nodes from which that step stays in their sector */
    uint64_t crosses_east, crosses_south; /* the nodes of the low sector from which it leads into the high one */
} SectorPair;

static SectorPair read_pair(const NavLayer *layer, Tile a, Tile b) {
    Tile firsts[2] = {{int_min(a.x, b.x) & -SECTOR_SIDE, int_min(a.z, b.z) & -SECTOR_SIDE},
                      {int_max(a.x, b.x) & -SECTOR_SIDE, int_max(a.z, b.z) & -SECTOR_SIDE}};
    SectorPair pair = {.first = firsts[0],
                       .span = {firsts[1].x - firsts[0].x + SECTOR_SIDE, firsts[1].z - firsts[0].z + SECTOR_SIDE}};
    for (int i = 0; i < 2; i++)
        for (int z = 0; z < SECTOR_SIDE; z++) {
            uint64_t moves = row_of(&layer->moves, firsts[i], z);
            pair.east.in[i] |= low_bits(moves >> EAST) << z * SECTOR_SIDE;
            pair.south.in[i] |= low_bits(moves >> SOUTH) << z * SECTOR_SIDE;
        }
    if (pair.span.x > SECTOR_SIDE) pair.crosses_east = pair.east.in[0] & LAST_COLUMN;
    if (pair.span.z > SECTOR_SIDE) pair.crosses_south = pair.south.in[0] & LAST_ROW;
    for (int i = 0; i < 2; i++) pair.east.in[i] &= ~LAST_COLUMN;
    return pair;
}

/* The set of a node of the pair, which is counted from its first. */
static NodeSet set_of(Tile node) {
    uint64_t bit = 1ULL << ((node.z & 7) * SECTOR_SIDE + (node.x & 7));
    uint64_t high = -(uint64_t)((node.x | node.z) >> SECTOR_SHIFT);
    return (NodeSet){{bit & ~high, bit & high}};
}

static inline unsigned set_has(const SectorPair *pair, const NodeSet *set, Tile node) {
    unsigned inside = ((uint32_t)node.x < (uint32_t)pair->span.x) & ((uint32_t)node.z < (uint32_t)pair->span.z);
    return inside &
           (unsigned)(set->in[(node.x | node.z) >> SECTOR_SHIFT & 1] >> ((node.z & 7) * SECTOR_SIDE + (node.x & 7)));
}

/* `set`, and all that is one straight step from it. */
static NodeSet spread(const SectorPair *pair, NodeSet set) {
    NodeSet grown;
    for (int i = 0; i < 2; i++) {
        uint64_t east = pair->east.in[i];
        uint64_t south = pair->south.in[i];
        uint64_t nodes = set.in[i];
        grown.in[i] = nodes | (nodes & east) << 1 | (nodes >> 1 & east) | (nodes & south) << SECTOR_SIDE |
                      (nodes >> SECTOR_SIDE & south);
    }
    grown.in[1] |= (set.in[0] & pair->crosses_east) >> 7 | (set.in[0] & pair->crosses_south) >> 56;
    grown.in[0] |= (set.in[1] << 7 & pair->crosses_east) | (set.in[1] << 56 & pair->crosses_south);
    return grown;
}

/* The moves from `node` that end in `set`: the straight ones given EAST as `first`, and the diagonal given SOUTH_EAST.
 */
static inline unsigned moves_into(const SectorPair *pair, const NodeSet *set, Tile node, int first) {
    unsigned moves = 0;
#pragma GCC unroll 4
    for (int direction = first; direction < DIRECTIONS; direction += 2)
        moves |= set_has(pair, set, tile_step(node, direction)) << direction;
    return moves;
}

/* A breadth-first search from `to` by straight steps alone, and then a walk back that takes diagonals where it can. */
void short_route_find(const NavLayer *layer, Tile from, Tile to, ShortRoute *route) {
    SectorPair pair = read_pair(layer, from, to);
    Tile node = {from.x - pair.first.x, from.z - pair.first.z};
    NodeSet start = set_of(node);
    NodeSet within[SHORT_ROUTE_NODES]; /* by the number of steps from `to` */
    NodeSet reached = within[0] = set_of((Tile){to.x - pair.first.x, to.z - pair.first.z});
    route->count = 0;
    int32_t steps = 0;
    while (!((reached.in[0] & start.in[0]) | (reached.in[1] & start.in[1]))) {
        if (++steps == SHORT_ROUTE_NODES) return;
        reached = within[steps] = spread(&pair, reached);
    }
    while (steps--) {
        unsigned moves = *grid_at(&layer->moves, pair.first.x + node.x, pair.first.z + node.z);
        unsigned onward = steps ? moves & moves_into(&pair, &within[steps - 1], node, SOUTH_EAST) : 0;
        if (onward)
            steps--;
        else
            onward = moves & moves_into(&pair, &within[steps], node, EAST);
        node = tile_step(node, __builtin_ctz(onward));
        route->points[route->count++] = layer_node_centre(layer, (Tile){pair.first.x + node.x, pair.first.z + node.z});
    }
}
