#include "nav/short_way.h"

/* The two sectors may lie side by side, or one above the other. */
enum { ROWS = 2 * SECTOR_SIDE };

typedef struct Window {
    Tile low;
    int32_t width, depth;
    uint8_t steps[ROWS][ROWS]; /* one more than the straight steps to the end; 0 where not reached */
} Window;

static uint8_t *steps_at(Window *window, Tile node) {
    return &window->steps[node.z - window->low.z][node.x - window->low.x];
}

static unsigned moves_within(const NavLayer *layer, const Window *window, Tile node) {
    enum { WESTWARD = 0x38, EASTWARD = 0x83, NORTHWARD = 0xe0, SOUTHWARD = 0x0e };
    Tile place = {node.x - window->low.x, node.z - window->low.z};
    unsigned leaving = (place.x == 0) * WESTWARD | (place.x == window->width - 1) * EASTWARD |
                       (place.z == 0) * NORTHWARD | (place.z == window->depth - 1) * SOUTHWARD;
    return *grid_at(&layer->moves, node.x, node.z) & ~leaving;
}

/* Floods by straight steps alone, and then goes downhill by diagonals where it can. */
void short_way_find(const NavLayer *layer, Tile from, Tile to, ShortWay *way) {
    Window window = {.low = {int_min(from.x, to.x) & -SECTOR_SIDE, int_min(from.z, to.z) & -SECTOR_SIDE}};
    window.width = (int_max(from.x, to.x) | (SECTOR_SIDE - 1)) + 1 - window.low.x;
    window.depth = (int_max(from.z, to.z) | (SECTOR_SIDE - 1)) + 1 - window.low.z;
    Tile queue[COUNT_OF(way->points) + 1];
    int32_t count = 0;
    queue[count++] = to;
    *steps_at(&window, to) = 1;
    for (int32_t head = 0; head < count && !*steps_at(&window, from); head++) {
        Tile node = queue[head];
        unsigned moves = moves_within(layer, &window, node);
        uint8_t onward = (uint8_t)(*steps_at(&window, node) + 1);
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction += 2) {
            queue[count] = moves_allow(moves, direction) ? tile_step(node, direction) : node;
            uint8_t *steps = steps_at(&window, queue[count]);
            count += !*steps;
            *steps = *steps ? *steps : onward;
        }
    }
    way->count = 0;
    for (Tile node = from; *steps_at(&window, node) > 1;) {
        Tile best = node;
        for (unsigned moves = moves_within(layer, &window, node); moves; moves &= moves - 1) {
            Tile next = tile_step(node, __builtin_ctz(moves));
            if (*steps_at(&window, next) && *steps_at(&window, next) < *steps_at(&window, best)) best = next;
        }
        node = best;
        way->points[way->count++] = layer_node_centre(layer, node);
    }
}
