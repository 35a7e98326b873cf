/* Lists routes, flow fields and regions for the pathfinding debug overlay. */
#include "nav/regions.h"
#include "sim/movement/movement.h"
#include "sim/units.h"

enum { MAX_UNITS_DRAWN = 2000, MAX_FIELDS_DRAWN = 8, ARROW_LENGTH = 3 * FIXED_ONE };

static void add_line(NavDebug *nav_debug, NavDebugKind kind, Point from, Point to) {
    if (nav_debug->line_count < NAV_DEBUG_MAX_LINES)
        nav_debug->lines[nav_debug->line_count++] = (NavDebugLine){from, to, kind};
}

static void draw_unit(const World *world, int32_t row, NavDebug *nav_debug) {
    int steering = unit_steering(world, row);
    if (steering == STEER_NONE) return;
    Point from = unit_steer_point(world, row);
    add_line(nav_debug, steering == STEER_FIELD || steering == STEER_GUESS ? NAV_DEBUG_AIM : NAV_DEBUG_ROUTE,
             unit_at(world, row), from);
    const NavAgent *agent = unit_agent(world, row);
    for (int32_t i = 1; steering == STEER_ROUTE && i < agent->route_left; i++) {
        Point to = layer_node_centre(unit_layer(world, row), node_unpack((uint32_t)agent->route[i]));
        add_line(nav_debug, NAV_DEBUG_ROUTE, from, to);
        from = to;
    }
    add_line(nav_debug, NAV_DEBUG_SLOT, unit_goal(world, row), unit_goal(world, row));
}

static void draw_field(const FlowField *field, NavDebug *nav_debug) {
    for (int32_t patch = 0; patch < field->layer->patches.end; patch++) {
        if (!flow_step(field, patch)->settled || flow_step(field, patch)->anchor == patch) continue;
        Point from = flow_field_point(field, patch);
        Point onward = point_unit(point_sub(flow_field_point(field, flow_step(field, patch)->anchor), from));
        add_line(nav_debug, NAV_DEBUG_FIELD, from, point_add(from, point_scale(onward, ARROW_LENGTH)));
    }
}

static void draw_regions(const NavLayer *layer, const Grid *regions) {
    for (int32_t z = 0; z < regions->depth; z++)
        for (int32_t x = 0; x < regions->width; x++) {
            int32_t region = region_at(layer, (Tile){x, z});
            *grid_at(regions, x, z) = (uint8_t)(region == NO_REGION ? 0 : (region - 1) % 255 + 1);
        }
}

void world_nav_debug(const World *world, int player, const UnitId *units, int32_t unit_count, NavDebug *nav_debug) {
    const NavLayer *layer = NULL;
    const FlowField *fields[MAX_FIELDS_DRAWN];
    int field_count = 0;
    nav_debug->line_count = 0;
    for (int32_t i = 0; i < unit_count; i += unit_count / MAX_UNITS_DRAWN + 1) {
        int32_t row = unit_find(world, units[i]);
        if (row < 0 || unit_player(world, row) != player) continue;
        if (!layer) layer = unit_layer(world, row);
        draw_unit(world, row, nav_debug);
        const FlowField *field = move_group_field(world, unit_move_group(world, row));
        for (int known = 0; known < field_count; known++)
            if (fields[known] == field) field = NULL;
        if (field && field_count < MAX_FIELDS_DRAWN) fields[field_count++] = field;
    }
    for (int i = 0; i < field_count; i++) draw_field(fields[i], nav_debug);
    draw_regions(layer ? layer : world->team_layers[player == SPECTATOR ? NEUTRAL : world->teams[player]][1],
                 &nav_debug->regions);
}
