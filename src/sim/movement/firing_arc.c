#include "sim/movement/firing_arc.h"

#include "nav/line.h"
#include "sim/combat/reach.h"
#include "sim/economy/structures.h"

enum {
    LARGEST_ARC = 256,              /* a larger move group meets the enemy on a front that has no free flank */
    SPREADS_WITHIN = 3 * FIXED_ONE, /* of being in range */
    SIDESTEP = 2 * FIXED_ONE
};

/* Whether a friend who stands and fires, or holds, is in the way of a unit at `spot`. */
static bool is_taken(const World *world, int32_t row, Point spot) {
    if (!world_contains(world, spot)) return false;
    const UnitTable *units = &world->units;
    Fixed radius = unit_radius(world, row) * 7 / 8;
    ScanBox cells = cells_around(units, spot.x, spot.z, radius + units->largest_mover);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t other = band_first(units, cells, band), end = band_end(units, cells, band); other < end; other++)
            if (has_footing(units->velocity[other], FOOTING_PLANTED) && other != row &&
                unit_plane(world, other) == unit_plane(world, row) &&
                unit_team(world, other) == unit_team(world, row) &&
                point_within(spot, unit_at(world, other), radius + unit_radius(world, other)))
                return true;
    return false;
}

/* A unit keeps to the side that it is walking to. Else it takes its own side of its group's line of march. */
static Point way_round(const World *world, int32_t row, Point centre, Point outward) {
    const MoveGroup *group = unit_move_group(world, row);
    Point right = point_right(outward);
    Vec heading = heading_of(world->units.velocity[row]);
    int64_t side = point_dot(right, (Point){heading.x, heading.z});
    bool has_side =
        unit_steering(world, row) == STEER_ROUTE && (side < 0 ? -side : side) > FIXED_ONE * FIXED_ONE * 3 / 4;
    if (!has_side)
        side = group->layer ? point_dot(right, point_sub(centre, (Point){group->origin_x, group->origin_z})) : 0;
    if (!side) side = unit_slot_at(world, row) % 2 ? 1 : -1;
    return side > 0 ? right : (Point){-right.x, -right.z};
}

bool firing_arc_steer(World *world, int32_t row, int32_t target, Point place) {
    if (weapon_is_melee(unit_type(world, row)->weapon) || unit_move_group(world, row)->count > LARGEST_ARC)
        return false;
    const UnitTable *units = &world->units;
    Point at = unit_at(world, row);
    Point centre = unit_at(world, target);
    bool walled = unit_plane(world, target) == PLANE_FOOTPRINT;
    Point edge = walled ? box_nearest(structure_box(world, target), at) : centre;
    Fixed range = type_word(units, units->body[row], TYPE_RANGE) + (walled ? 0 : unit_radius(world, target));
    Fixed short_by = point_distance(at, edge) - range;
    Point outward = point_unit(point_sub(at, edge));
    Point spot = point_add(edge, point_scale(outward, range));
    Point aside = way_round(world, row, centre, outward);
    /* A unit slides past one or two friends by itself, which keeps the line close. */
    if (short_by < SPREADS_WITHIN && is_taken(world, row, spot) &&
        is_taken(world, row, point_add(spot, point_scale(aside, 3 * unit_radius(world, row))))) {
        /* Its lane is far enough behind the line to pass it. */
        Fixed inward = int_clamp(short_by - 3 * unit_radius(world, row), -FIXED_HALF, FIXED_ONE);
        Point along = point_scale(aside, SIDESTEP);
        Point ahead = point_sub(at, point_scale(outward, inward));
        const Point steps[] = {point_add(ahead, along), point_sub(ahead, along)};
        for (int i = COUNT_OF(steps) - 1; i >= 0; i--)
            if (world_contains(world, steps[i]) && line_is_clear(unit_layer(world, row), at, steps[i], LINE_NARROW))
                place = steps[i];
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
    } else if (unit_behaves(world, row, BEHAVIOUR_IDLE | BEHAVIOUR_PURSUES) || walled) {
        return false;
    }
    /* The navigator looks often at a unit on a route, and seldom at a marcher that steers for its target. */
    unit_agent(world, row)->route_left = 0;
    unit_steer(world, row, STEER_ROUTE, place);
    return true;
}
