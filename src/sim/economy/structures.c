#include "sim/economy/structures.h"

#include "nav/line.h"
#include "nav/regions.h"
#include "sim/economy/workplaces.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/footprints.h"
#include "sim/vision/vision.h"

enum { MAX_SITE_SHIFT = 32, SHUT_OUT_STALL = 2, SHUT_OUT_WITHIN = 3 * FIXED_ONE };

void structure_cover(World *world, const UnitDesc *desc, const Point *beside) {
    TileBox box = site_box(&world->rules->types[desc->type], desc->at, desc->turned);
    if (world->rules->types[desc->type].walkable)
        nav_mark(&world->nav.walkable, box, true);
    else
        footprints_place(world, box, desc, beside);
}

void structure_mark(World *world, int32_t row, bool covered) {
    nav_mark(unit_type(world, row)->walkable ? &world->nav.walkable : &world->nav.footprints, structure_box(world, row),
             covered);
}

int32_t structure_place(World *world, const UnitDesc *desc, bool finished, const Point *beside) {
    TileBox box = site_box(&world->rules->types[desc->type], desc->at, desc->turned);
    if (!unit_can_spawn(world, desc->player)) return -1;
    structure_cover(world, desc, beside);
    int32_t row = unit_spawn(world, &(UnitDesc){desc->type, desc->player, site_centre(box), desc->turned}, finished);
    if (row >= 0) deposits_index(world, row);
    return row;
}

bool structure_site_is_free(const World *world, const UnitType *type, TileBox box) {
    return site_fits(world->terrain, &world->nav.footprints, type, box) &&
           site_fits(world->terrain, &world->nav.walkable, type, box);
}

bool structure_find_site(const World *world, const UnitType *type, Point at, bool turned, TileBox *site) {
    int64_t nearest = INT64_MAX;
    for (int32_t ring = 0; ring <= MAX_SITE_SHIFT && nearest == INT64_MAX; ring++)
        for (int32_t z = -ring; z <= ring; z++)
            for (int32_t x = -ring; x <= ring; x += int_abs(z) == ring ? 1 : 2 * ring) {
                TileBox box = site_box(type, point_add(at, (Point){x * FIXED_ONE, z * FIXED_ONE}), turned);
                int64_t distance = point_distance_squared(site_centre(box), at);
                if (distance >= nearest || !structure_site_is_free(world, type, box)) continue;
                nearest = distance;
                *site = box;
            }
    return nearest != INT64_MAX;
}

int32_t structure_place_near(World *world, const UnitDesc *desc) {
    TileBox site = {0};
    if (!structure_find_site(world, &world->rules->types[desc->type], desc->at, desc->turned, &site)) return -1;
    return structure_place(world, &(UnitDesc){desc->type, desc->player, site_centre(site), desc->turned}, true, NULL);
}

void structure_remove(World *world, int32_t row) {
    if (unit_type(world, row)->walkable)
        nav_mark(&world->nav.walkable, structure_box(world, row), false);
    else
        footprints_remove(world, structure_box(world, row));
    world->runs.has_lost_structures = true;
    world->structures[unit_slot_at(world, row)] = (Structure){0};
}

int32_t structure_health_with(const World *world, int32_t row, int32_t unbuilt) {
    int32_t most = unit_max_health(world, row);
    return most - (int32_t)((int64_t)most * 9 / 10 * unbuilt / unit_type(world, row)->price.ticks);
}

Fixed structure_unbuilt_share(const World *world, int32_t row) {
    int32_t ticks = unit_type(world, row)->price.ticks;
    return (world->structures[unit_slot_at(world, row)].unbuilt * FIXED_ONE + ticks - 1) / ticks;
}

/* A node along one of a box's walls. `along` starts at 1 - size, where the node first touches the wall. */
static Tile node_along(TileBox box, int32_t size, Side side, int32_t along) {
    switch (side) {
    case SIDE_EAST: return (Tile){box.x1, box.z0 + along};
    case SIDE_SOUTH: return (Tile){box.x0 + along, box.z1};
    case SIDE_WEST: return (Tile){box.x0 - size, box.z0 + along};
    default: return (Tile){box.x0 + along, box.z0 - size};
    }
}

bool structure_approach(const World *world, TileBox box, const Approach *approach, Point *place) {
    const NavLayer *layer = world->team_layers[approach->team][type_layer(approach->walker)];
    Fixed slack = FIXED_HALF - nav_wall_margin(approach->walker->radius);
    Point wall = box_nearest(box, approach->toward);
    int64_t nearest = INT64_MAX;
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++)
        for (int32_t along = 1 - layer->size; along < (side_step(side).x ? box.z1 - box.z0 : box.x1 - box.x0);
             along++) {
            Tile node = node_along(box, layer->size, side, along);
            Point centre = layer_node_centre(layer, node);
            Point point = {int_clamp(wall.x, centre.x - slack, centre.x + slack),
                           int_clamp(wall.z, centre.z - slack, centre.z + slack)};
            int64_t distance = point_distance_squared(point, approach->toward);
            if (distance >= nearest || !layer_is_open(layer, node) ||
                !structure_is_level_with(world, box, approach->walker, node) ||
                (approach->within && !point_within(point, box_nearest(box, point), approach->within)) ||
                (approach->region != NO_REGION && region_at(layer, node) != approach->region))
                continue;
            if (!place) return true;
            nearest = distance;
            *place = point;
        }
    return nearest != INT64_MAX;
}

/* A point further round a building, clear of its corners. Half of a crowd goes each way. */
static Point further_round(const World *world, int32_t row, int32_t target) {
    Point outward = point_unit(point_sub(unit_at(world, row), unit_at(world, target)));
    Fixed side = unit_slot_at(world, row) % 2 ? FIXED_ONE : -FIXED_ONE;
    Point bearing = point_unit(point_add(outward, point_scale(point_right(outward), side)));
    TileBox box = structure_box(world, target);
    Fixed clear = 4 * unit_radius(world, row);
    return point_add(unit_at(world, target),
                     (Point){point_scale(bearing, (box.x1 - box.x0) * FIXED_ONE * 3 / 4 + clear).x,
                             point_scale(bearing, (box.z1 - box.z0) * FIXED_ONE * 3 / 4 + clear).z});
}

Point chase_place(const World *world, int32_t row, int32_t target) {
    Point place = unit_at(world, target);
    if (unit_plane(world, target) != PLANE_FOOTPRINT || unit_plane(world, row) != PLANE_GROUND) return place;
    Fixed reach = type_word(&world->units, world->units.body[row], TYPE_WALL_RANGE);
    if (field_of(world->units.behaviour[row], BEHAVIOUR_STALL) >= SHUT_OUT_STALL &&
        point_within(unit_at(world, row), place, reach + unit_radius(world, target) + SHUT_OUT_WITHIN)) {
        Point round = further_round(world, row, target);
        if (world_contains(world, round) &&
            line_is_clear(unit_layer(world, row), unit_at(world, row), round, LINE_NARROW))
            return round;
    }
    Approach approach = {unit_type(world, row), unit_at(world, row), unit_region(world, row), reach - FIXED_ONE / 32,
                         unit_team(world, row)};
    structure_approach(world, structure_box(world, target), &approach, &place);
    return place;
}
