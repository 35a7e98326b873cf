/* Finds the routes that units wait for. A route and its work follow from the unit and the ground alone, so any thread
 * may search for it. */
#include "sim/movement/path_requests.h"

#include "nav/line.h"
#include "nav/quick_route.h"
#include "sim/economy/structures.h"
#include "sim/movement/pathfinding.h"

enum {
    /* The budget for one tick is this, and one more for each living unit, so that it keeps in step with the tick's
       cost. */
    SEARCH_WORK = 20000,

    /* When routes are dear, the budget stretches so that every unit could get one in this many ticks, but to no
     * more than this many times its size. */
    RUSH_TICKS = 28,
    MAX_RUSH = 40,

    /* This many budgets are shared among the units that wait, for trying to find their routes whole. */
    WHOLE_ROUTE_BUDGETS = 8,
    LEAST_WHOLE_WORK = 400,
    MOST_WHOLE_WORK = 2 * SEARCH_WORK,

    /* A player's batches start small, so that the cost of its routes is known before much is spent. */
    FIRST_BATCH = 64,
    LARGEST_BATCH = 1024,
    /* Neighbours in a batch are mostly of one group, and share an outline, so a thread takes several together. */
    ROUTES_IN_A_RUN = 8,
    /* A finder reserves 56 bytes of addresses for each tile, so a large map has fewer. */
    MAX_ROUTE_FINDERS = 16,
    TILES_FOR_ALL_FINDERS = 16 << 20,

    PUT_OFF = -1,
};

/* One tick's serving of routes. */
typedef struct RouteService {
    World *world;
    int32_t whole_work;
    int32_t most_charge; /* the most that one route takes from the budget, short of MAX_RUSH */
    int finder_count;    /* for this batch */
    int32_t count;
    int32_t slots[LARGEST_BATCH];
    int32_t works[LARGEST_BATCH];
} RouteService;

void routes_init(World *world) {
    Arena *arena = &world->arena;
    int32_t most =
        int_clamp(TILES_FOR_ALL_FINDERS / (world->terrain->width * world->terrain->depth), 1, MAX_ROUTE_FINDERS);
    world->route_finder_count = int_clamp(world->machine.executor.workers, 1, most);
    world->route_finders = ARENA_ARRAY(arena, RouteFinder, world->route_finder_count);
    for (RouteFinder *finder = world->route_finders; finder < world->route_finders + world->route_finder_count;
         finder++) {
        jump_search_init(&finder->jump, arena, world->terrain->width, world->terrain->depth);
        district_search_init(&finder->outline, arena, world->terrain->width, world->terrain->depth);
        if (world->units.has_terrain_speeds)
            flow_field_init(&finder->quick_field, arena, nav_usual_patch_capacity(&world->nav));
    }
}

/* Searches for the next stretch of a unit's own route, and writes only that unit's state. Returns the work that it
 * took, or PUT_OFF when it needs districts that the finder may not build. */
static int32_t find_route(World *world, RouteFinder *finder, int32_t row, int32_t whole_work) {
    NavAgent *agent = unit_agent(world, row);
    const NavLayer *layer = unit_layer(world, row);
    TargetInfo target_info = unit_target_info(world, row);
    Point goal = target_info.known ? chase_place(world, row, target_info.row) : unit_goal(world, row);
    StretchRequest request = {unit_node(world, row), goal, ROUTE_NODES, whole_work, agent->route_via};
    Stretch stretch = stretch_find(&finder->jump, &finder->outline, layer, &request);
    if (!stretch.route.count) return PUT_OFF;
    Tile corners[ROUTE_NODES + 1];
    if (layer_has_paces(layer)) quick_route_improve(&finder->quick_field, layer, &request, corners, &stretch);
    Route route = stretch.route;
    agent->route_via = stretch.via;
    if (!stretch.reaches && target_info.known) {
        EDIT(world, behaviour, row) |= BEHAVIOUR_FALLS_SHORT;
    } else if (!stretch.reaches) {
        goal = layer_node_centre(layer, stretch.end);
        unit_set_goal(world, row, goal);
    }
    Tile asked_for = layer_node_at(layer, goal);
    agent->route_for = (int32_t)node_pack((Tile){int_max(asked_for.x, 0), int_max(asked_for.z, 0)});
    /* A longer route is searched again from where this part ends. */
    agent->route_left = int_min(route.count, ROUTE_NODES);
    for (int32_t i = 0; i < agent->route_left; i++) agent->route[i] = (int32_t)node_pack(route.nodes[i]);
    if (agent->route_left == ROUTE_NODES && route.count > ROUTE_NODES)
        EDIT(world, behaviour, row) &= ~BEHAVIOUR_FALLS_SHORT;
    EDIT(world, behaviour, row) &= ~BEHAVIOUR_WANTS_ROUTE;
    unit_steer(world, row, STEER_ROUTE, route_point(layer, agent, 0));
    if (agent->route_left > 1 && line_is_clear(layer, unit_at(world, row), route_point(layer, agent, 1), LINE_NARROW)) {
        memmove(agent->route, agent->route + 1, (size_t)--agent->route_left * sizeof *agent->route);
        unit_steer(world, row, STEER_ROUTE, route_point(layer, agent, 0));
    }
    return stretch.work;
}

static void find_runs(void *context, int index, int worker) {
    (void)worker;
    RouteService *service = context;
    World *world = service->world;
    RouteFinder *finder = &world->route_finders[index];
    district_search_reset(&finder->outline, service->finder_count == 1);
    for (int32_t first = index * ROUTES_IN_A_RUN; first < service->count;
         first += service->finder_count * ROUTES_IN_A_RUN)
        for (int32_t i = first; i < int_min(first + ROUTES_IN_A_RUN, service->count); i++)
            if (service->works[i] == PUT_OFF)
                service->works[i] =
                    find_route(world, finder, world->units.row_of[service->slots[i]], service->whole_work);
}

/* Finds the routes of the batch, and returns what they take from the budget. */
static int32_t run_batch(RouteService *service) {
    World *world = service->world;
    for (int32_t i = 0; i < service->count; i++) service->works[i] = PUT_OFF;
    service->finder_count = int_min(world->route_finder_count, service->count / ROUTES_IN_A_RUN);
    if (service->finder_count > 1) world_run(world, find_runs, service, service->finder_count);
    /* Only a finder that works alone may build districts. */
    service->finder_count = 1;
    find_runs(service, 0, 0);
    int32_t charge = 0;
    for (int32_t i = 0; i < service->count; i++) {
        world->units.requests[service->slots[i]] &= (Requests)~REQUEST_ROUTE;
        charge += int_max(int_min(service->works[i], service->most_charge), service->works[i] / MAX_RUSH);
    }
    return charge;
}

/* Serves a player in batches that its share is expected to cover. */
static void serve_player(RouteService *service, struct Share *share) {
    World *world = service->world;
    int32_t *cursor = &world->players[share->player].route_cursor;
    int32_t whole_share = share->left;
    int32_t served = 0;
    int32_t size = 0;
    service->count = 0;
    FOR_REQUESTS_IN_TURN(slot, world, REQUEST_ROUTE, share->player, *cursor) {
        if (service->count == size) {
            share->left -= run_batch(service);
            served += service->count;
            service->count = 0;
            if (share->left <= 0) {
                *cursor = slot - world->first_slot[share->player];
                return;
            }
            int32_t expected = int_max(service->most_charge, (whole_share - share->left) / int_max(served, 1));
            size = int_clamp(share->left / int_max(expected, 1), 1, int_min(FIRST_BATCH + served, LARGEST_BATCH));
        }
        service->slots[service->count++] = slot;
    }
    share->left -= run_batch(service);
    share->is_served = true;
}

static void spend_on_routes(World *world, Shares *shares, void *context) {
    (void)world;
    for (int i = 0; i < shares->count; i++) serve_player(context, &shares->of[i]);
}

void routes_serve(World *world, Shares *shares, int32_t units, int32_t waiting) {
    int32_t budget = SEARCH_WORK + units;
    RouteService service; /* its arrays are not worth clearing */
    service.world = world;
    service.whole_work = int_clamp(WHOLE_ROUTE_BUDGETS * budget / waiting, LEAST_WHOLE_WORK, MOST_WHOLE_WORK);
    service.most_charge = budget / (units / RUSH_TICKS + 1);
    shares_spend(world, shares, budget, spend_on_routes, &service);
}
