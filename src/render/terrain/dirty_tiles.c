#include "render/terrain/dirty_tiles.h"

/* Boxes this near become one, since their margins would overlap anyway. */
enum { NEAR = 16 };

/* Negative when they overlap. */
static int32_t gap_between(TileBox a, TileBox b) {
    return int_max(int_max(a.x0 - b.x1, b.x0 - a.x1), int_max(a.z0 - b.z1, b.z0 - a.z1));
}

void dirty_tiles_add(DirtyTiles *dirty, TileBox box) {
    TileBox *nearest = dirty->boxes;
    for (TileBox *other = dirty->boxes; other < dirty->boxes + dirty->count; other++)
        if (gap_between(*other, box) < gap_between(*nearest, box)) nearest = other;
    if (!dirty->count || (gap_between(*nearest, box) > NEAR && dirty->count < MAX_DIRTY_BOXES))
        dirty->boxes[dirty->count++] = box;
    else
        *nearest = (TileBox){int_min(nearest->x0, box.x0), int_min(nearest->z0, box.z0), int_max(nearest->x1, box.x1),
                             int_max(nearest->z1, box.z1)};
}

bool dirty_tiles_touches(const DirtyTiles *dirty, TileBox box, int32_t margin) {
    for (int i = 0; i < dirty->count; i++)
        if (gap_between(dirty->boxes[i], box) < margin) return true;
    return false;
}
