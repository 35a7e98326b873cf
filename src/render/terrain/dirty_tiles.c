#include "render/terrain/dirty_tiles.h"

/* Boxes this near become one, since their margins would overlap anyway. */
enum { NEAR = 16 };

/* Negative when they overlap. */
static int32_t gap_between(TileBox a, TileBox b) {
    return int_max(int_max(a.x0 - b.x1, b.x0 - a.x1), int_max(a.z0 - b.z1, b.z0 - a.z1));
}

void dirty_tiles_add(DirtyTiles *stale, TileBox box) {
    TileBox *nearest = stale->boxes;
    for (TileBox *other = stale->boxes; other < stale->boxes + stale->count; other++)
        if (gap_between(*other, box) < gap_between(*nearest, box)) nearest = other;
    if (!stale->count || (gap_between(*nearest, box) > NEAR && stale->count < MOST_STALE_BOXES))
        stale->boxes[stale->count++] = box;
    else
        *nearest = (TileBox){int_min(nearest->x0, box.x0), int_min(nearest->z0, box.z0), int_max(nearest->x1, box.x1),
                             int_max(nearest->z1, box.z1)};
}

bool dirty_tiles_touches(const DirtyTiles *stale, TileBox box, int32_t margin) {
    for (int i = 0; i < stale->count; i++)
        if (gap_between(stale->boxes[i], box) < margin) return true;
    return false;
}
