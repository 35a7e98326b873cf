/* `myriad path`: answers Moving AI queries with the search that the game uses. */
#include "cli/options.h"
#include "cli/subcommands.h"
#include "map/import/moving_ai.h"
#include "nav/jump_search.h"
#include "nav/nav.h"
#include "os/clock.h"
#include "os/file.h"

static void answer(JumpSearch *search, const NavLayer *layer, MovingAiQuery query) {
    Route route = {0};
    int64_t began = clock_now_ns();
    bool found =
        layer_is_open(layer, query.start) && route_find(search, layer, query.start, tile_centre(query.goal), &route);
    double us = (double)(clock_now_ns() - began) / NS_PER_US;
    printf("{\"found\": %s, \"points\": [", found ? "true" : "false");
    for (int32_t i = 0; i < route.count; i++)
        printf("%s[%d.5, %d.5]", i ? ", " : "", route.nodes[i].x, route.nodes[i].z);
    printf("], \"us\": %.2f}\n", us);
}

bool path_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    const char *scen_path = NULL;
    const Flag flags[] = {
        flag_required(flag_text("scen", "FILE", "the queries, as a Moving AI .scen file", &scen_path))};
    const Usage usage = {"MAP", "Finds routes on a Moving AI map, and prints a line of JSON for each.", flags,
                         COUNT_OF(flags)};
    const char *map_path = options_parse(argc, argv, &usage);

    Arena *arena = &cli->arena;
    FileContents map;
    FileContents scen;
    Terrain terrain;
    MovingAiQuery *queries;
    int32_t count;
    if (!file_read(arena, map_path, TEXT_MAX_SIZE, &map, diag) ||
        !moving_ai_parse_map(arena, map_path, map.bytes, map.size, &terrain, diag) ||
        !file_read(arena, scen_path, TEXT_MAX_SIZE, &scen, diag) ||
        !moving_ai_parse_queries(arena, scen_path, scen.bytes, scen.size, &terrain, &queries, &count, diag))
        return false;
    Nav nav;
    JumpSearch search;
    nav_init(&nav, arena, &terrain);
    jump_search_init(&search, arena, terrain.width, terrain.depth);
    for (int32_t i = 0; i < count; i++) answer(&search, &nav.layers[1], queries[i]);
    return true;
}
