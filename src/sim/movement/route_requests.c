#include "nav/line.h"
#include "nav/quick_route.h"
#include "sim/economy/structures.h"
#include "sim/movement/pathfinding.h"

int32_t pathfinding_find_route(World *world, int32_t row, int32_t whole_work) {
    NavAgent *agent = unit_agent(world, row);
    Walker walker = {row, unit_at(world, row), unit_layer(world, row), true, true};
    TargetInfo target_info = unit_target_info(world, row);
    Point goal = target_info.known ? chase_place(world, row, target_info.row) : unit_goal(world, row);
    StretchRequest request = {layer_node_at(walker.layer, walker.at), goal, ROUTE_NODES, whole_work, agent->route_via};
    Stretch stretch = stretch_find(&world->search, &world->district_search, walker.layer, &request);
    Tile corners[ROUTE_NODES + 1];
    if (layer_has_paces(walker.layer))
        quick_route_improve(&world->quick_route_field, walker.layer, &request, corners, &stretch);
    Route route = stretch.route;
    bool reaches = stretch.reaches;
    agent->route_via = stretch.via;
    if (!reaches && target_info.known) {
        EDIT(world, behaviour, row) |= BEHAVIOUR_FALLS_SHORT;
    } else if (!reaches) {
        goal = layer_node_centre(walker.layer, stretch.end);
        unit_set_goal(world, row, goal);
    }
    Tile asked_for = layer_node_at(walker.layer, goal);
    agent->route_for = (int32_t)node_pack((Tile){int_max(asked_for.x, 0), int_max(asked_for.z, 0)});
    /* A longer route is searched again from where this part ends. */
    agent->route_left = int_min(route.count, ROUTE_NODES);
    for (int32_t i = 0; i < agent->route_left; i++) agent->route[i] = (int32_t)node_pack(route.nodes[i]);
    if (agent->route_left == ROUTE_NODES && route.count > ROUTE_NODES)
        EDIT(world, behaviour, row) &= ~BEHAVIOUR_FALLS_SHORT;
    EDIT(world, behaviour, row) &= ~BEHAVIOUR_WANTS_ROUTE;
    unit_steer(world, row, STEER_ROUTE, route_point(walker.layer, agent, 0));
    if (agent->route_left > 1 &&
        line_is_clear(walker.layer, walker.at, route_point(walker.layer, agent, 1), LINE_NARROW)) {
        memmove(agent->route, agent->route + 1, (size_t)--agent->route_left * sizeof *agent->route);
        unit_steer(world, row, STEER_ROUTE, route_point(walker.layer, agent, 0));
    }
    return stretch.work;
}
