#include "sim/movement/firing_arc.h"

#include "nav/line.h"
#include "sim/combat/reach.h"
#include "sim/economy/structures.h"

enum {
    SPREADS_WITHIN = 3 * FIXED_ONE, /* of being in range */
    PROBES_TO_A_SIDE = 20,
    PROBES_OF_A_PLAYER = 16384, /* shared by its units, so that a vast army looks less far for a gap */
    SIDESTEP = 2 * FIXED_ONE,
    FAR_GAP = 3, /* in probes */
};

/* Whether a friend who stands and fires, or holds, is in the way of a unit at `spot`. */
static bool is_taken(const World *world, int32_t row, Point spot) {
    if (!world_contains(world, spot)) return false;
    const UnitTable *units = &world->units;
    Fixed radius = unit_radius(world, row) * 7 / 8;
    ScanBox cells = cells_around(units, spot.x, spot.z, radius + units->largest_mover);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t other = band_first(units, cells, band), end = band_end(units, cells, band); other < end; other++)
            /* No one of these tests can be predicted, but all together can. */
            if (has_footing(units->velocity[other], FOOTING_PLANTED) & (other != row) &
                !((units->body[other] ^ units->body[row]) &
                  (as_field(-1, BODY_TEAM) | shifted_up(-1, BODY_PLANE >> 5))) &
                point_within(spot, unit_at(world, other), radius + unit_radius(world, other)))
                return true;
    return false;
}

/* The point of the target that range is measured to, from `from`. */
static Point edge_of(const World *world, int32_t target, Point from) {
    return unit_plane(world, target) == PLANE_FOOTPRINT ? box_nearest(structure_box(world, target), from)
                                                        : unit_at(world, target);
}

static int32_t probes_to_a_side(const World *world, int32_t row) {
    return int_min(PROBES_OF_A_PLAYER / world->alive[unit_player(world, row)], PROBES_TO_A_SIDE);
}

/* How many probes along the arc its nearest gap is: positive for the right of `outward`. 0 with none, or when a unit at
 * `spot` would slide into one by itself, which keeps the line close. */
static int probes_to_gap(const World *world, int32_t row, int32_t target, Point spot, Point outward, Fixed range) {
    int32_t to_a_side = probes_to_a_side(world, row);
    if (!is_taken(world, row, spot)) return 0;
    Point probes[2] = {spot, spot};
    Point outwards[2] = {outward, outward};
    const NavLayer *layer = unit_layer(world, row);
    int first = unit_slot_at(world, row) % 2;
    for (int probe = first; probe < first + 2 * to_a_side; probe++) {
        int side = probe % 2 ? 1 : -1;
        Point *at = &probes[probe % 2];
        Point next = point_add(*at, point_scale(point_right(outwards[probe % 2]), side * 3 * unit_radius(world, row)));
        Point edge = edge_of(world, target, next);
        outwards[probe % 2] = point_unit(point_sub(next, edge));
        *at = point_add(edge, point_scale(outwards[probe % 2], range));
        if (world_contains(world, *at) && layer_is_open(layer, layer_node_at(layer, *at)) && !is_taken(world, row, *at))
            return probe < first + 2 ? 0 : side * ((probe - first) / 2 + 1);
    }
    return 0;
}

/* A far gap is dear to find, so a unit takes a double sidestep toward it, and looks again about halfway. */
static bool keeps_to_sidestep(const World *world, int32_t row, Point edge, Fixed range) {
    Point step = unit_steer_point(world, row);
    return unit_steering(world, row) == STEER_ROUTE && (world->units.id[row] + world->units.tick) & 3 * STAGGER_TICKS &&
           !point_within(step, edge, range) && !point_within(step, unit_at(world, row), SIDESTEP * 5 / 4) &&
           point_within(step, unit_at(world, row), 3 * SIDESTEP) && !unit_agent(world, row)->route_left;
}

bool firing_arc_steer(World *world, int32_t row, int32_t target, Point place) {
    const Weapon *weapon = unit_type(world, row)->weapon;
    if (!weapon || weapon_is_melee(weapon) || 2 * world->alive[unit_player(world, row)] > PROBES_OF_A_PLAYER)
        return false;
    const UnitTable *units = &world->units;
    Point at = unit_at(world, row);
    bool walled = unit_plane(world, target) == PLANE_FOOTPRINT;
    Point edge = edge_of(world, target, at);
    Fixed range = type_word(units, units->body[row], TYPE_RANGE) + (walled ? 0 : unit_radius(world, target));
    Fixed short_by = point_distance(at, edge) - range;
    Point outward = point_unit(point_sub(at, edge));
    if (short_by < SPREADS_WITHIN && keeps_to_sidestep(world, row, edge, range)) {
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
        return true;
    }
    int gap = short_by < SPREADS_WITHIN
                  ? probes_to_gap(world, row, target, point_add(edge, point_scale(outward, range)), outward, range)
                  : 0;
    int side = (gap > 0) - (gap < 0);
    /* Its lane is far enough behind the line to pass it. */
    Fixed inward = int_clamp(short_by - 3 * unit_radius(world, row), -FIXED_HALF, FIXED_ONE);
    Point step =
        point_add(point_sub(at, point_scale(outward, inward)), point_scale(point_right(outward), side * SIDESTEP));
    Point stride = point_add(step, point_sub(step, at));
    if (int_abs(gap) >= FAR_GAP && world_contains(world, stride) &&
        line_is_clear(unit_layer(world, row), at, stride, LINE_NARROW))
        step = stride;
    if (side && world_contains(world, step) && line_is_clear(unit_layer(world, row), at, step, LINE_NARROW)) {
        place = step;
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
    } else if (unit_behaves(world, row, BEHAVIOUR_IDLE | BEHAVIOUR_PURSUES) || walled) {
        return false;
    }
    /* The navigator looks often at a unit on a route, and seldom at a marcher that steers for its target. */
    unit_agent(world, row)->route_left = 0;
    unit_steer(world, row, STEER_ROUTE, place);
    return true;
}
