/* Times the set-up of a map's layers, their update for one footprint, and jump search beside plain A*.
 * Usage: bench_nav [LEVEL]. With no level it uses the battle's terrain, 1,024 tiles square. */
#include "nav/nav.h"
#include "base/random.h"
#include "match/bench_scene.h"
#include "nav/astar.h"
#include "nav/jump_search.h"
#include "nav/regions.h"
#include "os/clock.h"
#include "project/game.h"

#include <stdio.h>

enum { FOOTPRINTS = 500, FOOTPRINT_SIDE = 4, ROUTES = 100, SIDE = 1024 };

static double ms_since(int64_t began) {
    return (double)(clock_now_ns() - began) / NS_PER_MS;
}

static Tile tile_at_random(Random *random, const Terrain *terrain) {
    int32_t x = random_below(random, terrain->width);
    return (Tile){x, random_below(random, terrain->depth)};
}

static void time_routes(Arena *arena, const Nav *nav, Random *random) {
    const NavLayer *layer = &nav->layers[1];
    JumpSearch search;
    jump_search_init(&search, arena, nav->terrain->width, nav->terrain->depth);
    arena_reserve(arena, (size_t)nav->terrain->width * (size_t)nav->terrain->depth * 64);
    double fast = 0;
    double plain = 0;
    for (int done = 0; done < ROUTES; done++) {
        Tile from;
        Tile to;
        if (!region_nearest_node(layer, NULL, tile_centre(tile_at_random(random, nav->terrain)), &from)) return;
        region_nearest_node(layer, &from, tile_centre(tile_at_random(random, nav->terrain)), &to);
        int64_t began = clock_now_ns();
        route_find(&search, layer, from, tile_centre(to), &(Route){0});
        fast += ms_since(began);
        began = clock_now_ns();
        astar_cost(layer, arena, from, to, &(uint32_t){0});
        plain += ms_since(began);
    }
    printf("a smoothed route       %8.3f ms, %.0f times as fast as plain A*\n", fast / ROUTES, plain / fast);
}

static void time_footprints(Nav *nav, Random *random) {
    double total = 0;
    double worst = 0;
    for (int done = 0; done < FOOTPRINTS; done++) {
        Tile at = tile_at_random(random, nav->terrain);
        TileBox box =
            grid_clip(&nav->terrain->blocked, (TileBox){at.x, at.z, at.x + FOOTPRINT_SIDE, at.z + FOOTPRINT_SIDE}, 0);
        int64_t began = clock_now_ns();
        nav_set_footprint(nav, box, true);
        double ms = ms_since(began);
        total += ms;
        worst = ms > worst ? ms : worst;
    }
    printf("one footprint          %8.3f ms, at worst %.3f\n", total / FOOTPRINTS, worst);
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Diag diag = {0};
    Level level = {0};
    if (argc < 2) {
        level.terrain = bench_terrain(&arena, SIDE, 0);
    } else if (!game_load_level(&arena, argv[1], &level, &diag)) {
        (void)fputs(diag.text, stderr);
        return 1;
    }
    Nav nav;
    int64_t began = clock_now_ns();
    nav_init(&nav, &arena, &level.terrain);
    nav_add_layer(&nav, &arena, 2);
    printf("set-up for two sizes   %8.3f ms, on %d x %d tiles\n", ms_since(began), level.terrain.width,
           level.terrain.depth);
    Random random = random_seeded(0);
    time_routes(&arena, &nav, &random);
    time_footprints(&nav, &random);
    arena_free(&arena);
    return 0;
}
