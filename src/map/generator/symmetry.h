/* A generated map's symmetry: the rotations and reflections that carry one start's share onto the others'. The copies
 * of a point are its images. Everything is drawn at all its images, which is what makes a map fair. */
#pragma once

#include "map/generator/generate.h"

typedef struct Turn2D {
    int32_t xx, xz, zx, zz;
} Turn2D;

typedef struct Symmetry {
    int count; /* one image for each start, in order round the map; image 0 changes nothing */
    Turn2D turns[GENERATE_MAX_STARTS];
    bool mirrored; /* every odd image is a mirror image */
    bool round;    /* its turns do not map tiles onto tiles, so play is kept to a disc */
    Point centre;
    Point extent; /* from the centre to a corner of the area of play */
} Symmetry;

Symmetry symmetry_for(int32_t width, int32_t depth, int starts);

/* The image of a direction. Rounds toward zero. */
Point symmetry_turn(const Symmetry *symmetry, int image, Point direction);
Point symmetry_image(const Symmetry *symmetry, int image, Point point);
/* The image of a tile's corner, moved to the nearest corner where the symmetry is not exact. */
Point symmetry_corner_image(const Symmetry *symmetry, int image, Point corner);
/* How far a point is inside the area of play; negative outside. */
Fixed symmetry_margin(const Symmetry *symmetry, Point point);
/* The distance to the nearest of a point's images that is not the point itself, or INT32_MAX. */
Fixed symmetry_spread(const Symmetry *symmetry, Point point);

static inline Point nearest_corner(Point point) {
    return (Point){(point.x + FIXED_HALF) & -FIXED_ONE, (point.z + FIXED_HALF) & -FIXED_ONE};
}
