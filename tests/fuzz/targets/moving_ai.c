/* A Moving AI map, a zero, and its queries, which are then answered. */
#include "map/import/moving_ai.h"

#include "fuzz/fuzz.h"
#include "nav/jump_search.h"
#include "nav/nav.h"

#include <string.h>

static bool take(Arena *arena, Bytes input) {
    const char *map;
    if (!bytes_take_text(&input, SIZE_MAX, &map)) return false;
    Terrain terrain;
    MovingAiQuery *queries;
    int32_t count;
    Diag diag = {0};
    bool parsed =
        moving_ai_parse_map(arena, "map", map, strlen(map), &terrain, &diag) &&
        moving_ai_parse_queries(arena, "scen", (const char *)input.at, input.size, &terrain, &queries, &count, &diag);
    if (!parsed) return fuzz_verdict(false, &diag);

    Nav nav;
    JumpSearch search;
    nav_init(&nav, arena, &terrain);
    jump_search_init(&search, arena, terrain.width, terrain.depth);
    const NavLayer *layer = &nav.layers[1];
    for (const MovingAiQuery *query = queries; query < queries + count; query++) {
        Route route = {0};
        if (!layer_is_open(layer, query->start)) continue;
        bool found = route_find(&search, layer, query->start, tile_centre(query->goal), &route);
        REQUIRE(route.count > 0);
        for (int32_t i = 0; i < route.count; i++) REQUIRE(layer_is_open(layer, route.nodes[i]));
        Tile end = route.nodes[route.count - 1];
        REQUIRE(!found || (end.x == query->goal.x && end.z == query->goal.z));
    }
    return true;
}

static void sow(Arena *arena, SeedSink sink) {
    (void)arena;
    static const char SEED[] =
        "type octile\nheight 5\nwidth 8\nmap\n..@.....\n.G@.TT..\n..S..W..\n@@O@.W.@\n.....W@.\n\0"
        "version 1\n0\ta map.map\t8\t5\t0\t0\t7\t0\t9.2\n1 m 8 5 0 4 7 4 0\n1 m 8 5 6 3 1 1 7\n";
    sink.put(sink.self, (Bytes){(const uint8_t *)SEED, sizeof SEED - 1});
}

const FuzzTarget FUZZ_MOVING_AI = {"moving_ai", take, .sow = sow, .is_text = true};
