#include "map/generator/symmetry.h"

enum { TURN_ONE = 1 << 20 };

/* The cosine and sine of a whole turn divided by the index. */
static const Point STEPS[] = {
    [2] = {-TURN_ONE, 0},   [3] = {-524288, 908093}, [4] = {0, TURN_ONE},
    [5] = {324028, 997255}, [6] = {524288, 908093},  [7] = {653776, 819810},
};

static Point apply(Turn2D turn, Point point) {
    return (Point){(Fixed)(point_dot((Point){turn.xx, turn.xz}, point) / TURN_ONE),
                   (Fixed)(point_dot((Point){turn.zx, turn.zz}, point) / TURN_ONE)};
}

Symmetry symmetry_for(int32_t width, int32_t depth, int starts) {
    Symmetry symmetry = {.count = starts, .centre = {width * FIXED_HALF, depth * FIXED_HALF}};
    /* Quarter turns alone would bend four roads into a hooked cross, and would not fit an oblong. */
    symmetry.mirrored = starts == 4 || starts == 8;
    int steps = symmetry.mirrored ? starts / 2 : starts;
    symmetry.round = steps != 2 && steps != 4;
    Fixed shorter = int_min(symmetry.centre.x, symmetry.centre.z);
    symmetry.extent = steps == 2 ? symmetry.centre : (Point){shorter, shorter};

    Point step = STEPS[steps];
    Point east = {TURN_ONE, 0};
    for (int image = 0; image < starts;) {
        symmetry.turns[image++] = (Turn2D){east.x, -east.z, east.z, east.x};
        if (symmetry.mirrored) symmetry.turns[image++] = (Turn2D){east.x, east.z, east.z, -east.x};
        east = apply((Turn2D){step.x, -step.z, step.z, step.x}, east);
    }
    return symmetry;
}

Point symmetry_turn(const Symmetry *symmetry, int image, Point direction) {
    return apply(symmetry->turns[image], direction);
}

Point symmetry_image(const Symmetry *symmetry, int image, Point point) {
    return point_add(symmetry->centre, symmetry_turn(symmetry, image, point_sub(point, symmetry->centre)));
}

Point symmetry_corner_image(const Symmetry *symmetry, int image, Point corner) {
    return nearest_corner(symmetry_image(symmetry, image, corner));
}

Fixed symmetry_margin(const Symmetry *symmetry, Point point) {
    if (symmetry->round) return symmetry->extent.x - point_distance(point, symmetry->centre);
    Point out = point_sub(point, symmetry->centre);
    return int_min(symmetry->extent.x - int_abs(out.x), symmetry->extent.z - int_abs(out.z));
}

Fixed symmetry_spread(const Symmetry *symmetry, Point point) {
    Fixed least = INT32_MAX;
    for (int image = 1; image < symmetry->count; image++) {
        Fixed distance = point_distance(point, symmetry_image(symmetry, image, point));
        if (distance) least = int_min(least, distance);
    }
    return least;
}
