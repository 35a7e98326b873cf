#include "base/random.h"
#include "map/level.h"
#include "support/texts.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

#define HEAD "MYRIAD_LEVEL 1\nsize 4 2\n"

static const char SAMPLE[] = "MYRIAD_LEVEL 1\n# A comment.\n\nsize 8 3\n"
                             "blocked\n........\n.XX.....\n........\n"
                             "height\n00000111\n00000111\n000001az\n"
                             "material\nggggdrrr\nggggdrrr\nwwgsdrrr\n"
                             "ramp\n........\n....>...\n<v^.....\n"
                             "team 2 1\n"
                             "spawn 1 trooper 0.5 0.5 3 1 # three of them\nspawn 2 tank 6.5 1.5\n"
                             "order 0.5 1 attack-move 6.5 1.5\norder 0 2 patrol 1 2 from 9 3 -1 0.25\n";

static Level parse(Arena *arena, const char *text) {
    Level level;
    Diag diag = {0};
    if (!level_parse(arena, "f", text, strlen(text), &level, &diag)) fail_msg("%s", diag.text);
    return level;
}

static Diag refuse(const char *text) {
    Arena arena = {0};
    Diag diag = {0};
    assert_false(level_parse(&arena, "f", text, strlen(text), &(Level){0}, &diag));
    arena_free(&arena);
    return diag;
}

static void assert_grids_equal(const Grid *a, const Grid *b) {
    assert_true(a->width == b->width && a->depth == b->depth);
    for (int32_t z = 0; z < a->depth; z++) assert_memory_equal(grid_at(a, 0, z), grid_at(b, 0, z), (size_t)a->width);
}

static void assert_levels_equal(const Level *a, const Level *b) {
    assert_grids_equal(&a->terrain.blocked, &b->terrain.blocked);
    assert_grids_equal(&a->terrain.height, &b->terrain.height);
    assert_grids_equal(&a->terrain.material, &b->terrain.material);
    assert_grids_equal(&a->terrain.ramp, &b->terrain.ramp);
    assert_memory_equal(a->teams, b->teams, sizeof a->teams);
    assert_string_equal(a->title ? a->title : "", b->title ? b->title : "");
    assert_string_equal(a->about ? a->about : "", b->about ? b->about : "");
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        assert_true(a->starts[player].given == b->starts[player].given &&
                    point_equal(a->starts[player].at, b->starts[player].at));
    assert_int_equal(a->spawn_count, b->spawn_count);
    for (const LevelSpawn *p = a->spawns, *q = b->spawns; p < a->spawns + a->spawn_count; p++, q++) {
        assert_string_equal(p->type, q->type);
        assert_true(p->player == q->player && point_equal(p->at, q->at));
        assert_true(p->columns == q->columns && p->rows == q->rows);
    }
    assert_memory_equal(a->seats, b->seats, sizeof a->seats);
    assert_string_equal(a->script.path ? a->script.path : "", b->script.path ? b->script.path : "");
    assert_int_equal(a->region_count, b->region_count);
    for (int32_t i = 0; i < a->region_count; i++)
        assert_memory_equal(&a->regions[i], &b->regions[i], sizeof(LevelRegion));
    assert_int_equal(a->scenery.count, b->scenery.count);
    for (int32_t i = 0; i < a->scenery.count; i++)
        assert_memory_equal(&a->scenery.items[i], &b->scenery.items[i], offsetof(SceneryPiece, where));
    assert_int_equal(a->order_count, b->order_count);
    for (const LevelOrder *p = a->orders, *q = b->orders; p < a->orders + a->order_count; p++, q++) {
        assert_true(p->tick == q->tick && p->player == q->player && !strcmp(p->verb, q->verb) && p->boxed == q->boxed);
        assert_true(!strcmp(p->subject, q->subject) && p->placeless == q->placeless);
        assert_true(point_equal(p->goal, q->goal) && p->swarm == q->swarm);
        assert_true(point_equal(p->box_low, q->box_low) && point_equal(p->box_high, q->box_high));
    }
}

static void assert_round_trip(Arena *arena, const Level *level) {
    size_t size;
    const char *text = level_format(arena, level, &size);
    assert_int_equal(size, strlen(text));
    Level again = parse(arena, text);
    assert_levels_equal(level, &again);
}

static bool parse_and_round_trip(Arena *arena, const char *text, size_t size, Diag *diag) {
    Level level;
    if (!level_parse(arena, "f", text, size, &level, diag)) return false;
    assert_round_trip(arena, &level);
    return true;
}

static void every_record_lands_where_it_should(void **state) {
    (void)state;
    Arena arena = {0};
    Level level = parse(&arena, SAMPLE);
    const Terrain *terrain = &level.terrain;
    assert_true(terrain->width == 8 && terrain->depth == 3);
    assert_memory_equal(grid_at(&terrain->blocked, 0, 1), "\0\1\1\0", 4);
    assert_memory_equal(grid_at(&terrain->height, 4, 2), ((uint8_t[]){0, 1, 10, 35}), 4);
    assert_memory_equal(grid_at(&terrain->material, 1, 2),
                        ((uint8_t[]){MATERIAL_WATER, MATERIAL_GRASS, MATERIAL_SAND, MATERIAL_DIRT, MATERIAL_ROCK}), 5);
    assert_memory_equal(grid_at(&terrain->ramp, 0, 2), ((uint8_t[]){RAMP_WEST, RAMP_SOUTH, RAMP_NORTH, RAMP_FLAT}), 4);
    assert_int_equal(*grid_at(&terrain->ramp, 4, 1), RAMP_EAST);

    LevelSpawn spawns[] = {{1, "trooper", {512, 512}, 3, 1, {0}, false}, {2, "tank", {6656, 1536}, 1, 1, {0}, false}};
    LevelOrder orders[] = {{15, 1, "attack-move", .goal = {6656, 1536}},
                           {0, 2, "patrol", .goal = {1024, 2048}, true, {-1024, 256}, .box_high = {9216, 3072}}};
    assert_levels_equal(&level, &(Level){.terrain = level.terrain, {[2] = 1}, spawns, 2, orders, 2});
    assert_true(level.spawns[1].where.line == 23 && level.spawns[1].where.column == 9);
    arena_free(&arena);
}

static void title_about_and_starts_are_read_and_written(void **state) {
    (void)state;
    Arena arena = {0};
    Level level = parse(&arena, "MYRIAD_LEVEL 1\nTITLE  Été\tà 100%s № 𝟚 # a comment\r\nsize 4 2\n"
                                "about Hold the ford.\nstart 3 2 1.5\n");
    assert_levels_equal(
        &level, &(Level){"Été à 100%s № 𝟚", "Hold the ford.", {[3] = {true, {2048, 1536}}}, .terrain = level.terrain});
    assert_string_equal(parse(&arena, HEAD "title #2 of #3 #\n").title, "#2 of #3");
    assert_round_trip(&arena, &level);
    assert_damage_is_explained(parse_and_round_trip, level_format(&arena, &level, &(size_t){0}));

    level =
        parse(&arena, arena_format(&arena, HEAD "title %0*d\nabout %0*d\n", LEVEL_MAX_TITLE, 1, LEVEL_MAX_ABOUT, 2));
    assert_round_trip(&arena, &level);
    Diag diag = refuse(arena_format(&arena, HEAD "about %0*d\n", LEVEL_MAX_ABOUT + 1, 2));
    assert_error(&diag, "f:3:7", "longer than 1000 bytes");
    arena_free(&arena);
}

static void script_players_regions_and_scenery_are_read_and_written(void **state) {
    (void)state;
    static const char TEXT[] = HEAD "script Été/wave #2.lua # a comment\nplayer 2 ai:hard\nPLAYER 16 None\n"
                                    "region Ford 3 9 -1 0.5\nscenery oak 1.5 1\nscenery Pillar 3 0 2.5\n";
    Arena arena = {0};
    Level level = parse(&arena, TEXT);
    SceneryPiece scenery[] = {{"oak", {1536, 1024}, .size = 1024}, {"pillar", {3072, 0}, .size = 2560}};
    assert_levels_equal(&level, &(Level){.terrain = level.terrain,
                                         .seats = {[2] = LEVEL_SEAT_HARD, [16] = LEVEL_SEAT_NONE},
                                         .regions = &(LevelRegion){"ford", {-1024, 512}, {3072, 9216}},
                                         .region_count = 1,
                                         .script.path = "Été/wave #2.lua",
                                         .scenery = {scenery, 2}});
    assert_true(level.script.where.line == 3 && level.script.where.column == 8);
    assert_round_trip(&arena, &level);
    assert_damage_is_explained(parse_and_round_trip, TEXT);
    arena_free(&arena);
}

static void a_size_alone_is_an_open_flat_empty_level(void **state) {
    (void)state;
    Arena arena = {0};
    Level level = parse(&arena, HEAD);
    assert_levels_equal(&level, &(Level){.terrain = terrain_make(&arena, 4, 2)});
    assert_string_equal(level_format(&arena, &level, &(size_t){0}), HEAD);
    arena_free(&arena);
}

static void a_row_of_heights_may_spell_a_keyword(void **state) {
    (void)state;
    Arena arena = {0};
    Level level = parse(&arena, HEAD "height\nramp\nsize\nramp\n>...\n....\n");
    assert_int_equal(*grid_at(&level.terrain.height, 1, 0), 10);
    assert_int_equal(*grid_at(&level.terrain.ramp, 0, 0), RAMP_EAST);
    arena_free(&arena);
}

static void however_it_was_saved_a_level_reads_the_same(void **state) {
    (void)state;
    Arena arena = {0};
    Level clean = parse(&arena, SAMPLE);
    for (int style = 0; style < STYLE_COUNT; style++) {
        Level styled = parse(&arena, text_restyle(&arena, SAMPLE, (TextStyle)style));
        assert_levels_equal(&styled, &clean);
    }
    arena_free(&arena);
}

static void fill_grid(Random *random, const Grid *grid, int32_t values) {
    if (!random_below(random, 4)) return;
    for (int32_t z = 0; z < grid->depth; z++)
        for (int32_t x = 0; x < grid->width; x++) *grid_at(grid, x, z) = (uint8_t)random_below(random, values);
}

static Point random_place(Random *random, const Terrain *terrain) {
    Fixed x = random_below(random, terrain->width * FIXED_ONE);
    return (Point){x, random_below(random, terrain->depth * FIXED_ONE)};
}

static LevelOrder random_order(Random *random, const Terrain *terrain) {
    LevelOrder order = {.goal = random_place(random, terrain)};
    order.tick = random_below(random, LEVEL_MAX_SECONDS * TICKS_PER_SECOND);
    order.player = random_below(random, PLAYER_NUMBERS);
    (void)snprintf(order.verb, sizeof order.verb, "%s", random_below(random, 2) ? "move" : "attack-move");
    order.boxed = random_below(random, 2);
    order.swarm = order.tick % 2;
    if (order.boxed) order.box_low = point_sub(order.goal, random_place(random, terrain));
    if (order.boxed) order.box_high = point_add(order.goal, random_place(random, terrain));
    return order;
}

static Level random_level(Arena *arena, Random *random) {
    int32_t width = 1 + random_below(random, 70);
    Level level = {.terrain = terrain_make(arena, width, 1 + random_below(random, 70))};
    fill_grid(random, &level.terrain.blocked, 2);
    fill_grid(random, &level.terrain.height, TERRAIN_MAX_HEIGHT + 1);
    fill_grid(random, &level.terrain.material, MATERIAL_COUNT);
    fill_grid(random, &level.terrain.ramp, RAMP_NORTH + 1);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        level.teams[player] = (uint8_t)random_below(random, PLAYER_NUMBERS);

    level.spawn_count = random_below(random, 20);
    level.spawns = ARENA_ARRAY(arena, LevelSpawn, level.spawn_count);
    for (LevelSpawn *spawn = level.spawns; spawn < level.spawns + level.spawn_count; spawn++) {
        memset(spawn->type, 'a' + random_below(random, 26), 1 + (size_t)random_below(random, NAME_SIZE - 1));
        spawn->player = random_below(random, PLAYER_NUMBERS);
        spawn->at = random_place(random, &level.terrain);
        spawn->columns = 1 + random_below(random, 3);
        spawn->rows = 1 + random_below(random, 3);
    }
    level.order_count = random_below(random, 20);
    level.orders = ARENA_ARRAY(arena, LevelOrder, level.order_count);
    for (int32_t index = 0; index < level.order_count; index++)
        level.orders[index] = random_order(random, &level.terrain);
    return level;
}

static void random_levels_survive_being_written_and_read(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Arena arena = {0};
        Random random = random_seeded(seed);
        Level level = random_level(&arena, &random);
        assert_round_trip(&arena, &level);
        arena_free(&arena);
    }
}

static void a_error_gets_one_message_with_its_place_and_cause(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"", "f:1:1", "starts with `MYRIAD_LEVEL 1`"},
        {"type octile\n", "f:1:1", "myriad import"},
        {"MYRIAD_LEVEL 2\n", "f:1:14", "version 2"},
        {"MYRIAD_LEVEL 1\n", "f:1:1", "no `size"},
        {"MYRIAD_LEVEL 1\nspawn 1 a 0 0\n", "f:2:1", "must come before `spawn`"},
        {"MYRIAD_LEVEL 1\nsize 2049 1\n", "f:2:6", "from 1 to 2048"},
        {"MYRIAD_LEVEL 1\nsize 4 0\nblocked\n", "f:2:8", "from 1 to 2048"},
        {HEAD "size 4 2\n", "f:3:1", "twice"},
        {HEAD "blokced\n....\n....\n", "f:3:1", "did you mean `blocked`?"},
        {HEAD "blocked\n.#..\n....\n", "f:4:2", "`#` is not a tile"},
        {HEAD "blocked\n. . . .\n. . . .\n", "f:4:2", "` ` is not a tile"},
        {HEAD "blocked\n....\n...\n", "f:5:4", "3 tiles long, but the map is 4 wide"},
        {HEAD "blocked\n.....\n....\n", "f:4:5", "5 tiles long"},
        {HEAD "blocked\n....\n", "f:3:1", "has 1 rows"},
        {HEAD "blocked\n....\nramp\n....\n....\n", "f:3:1", "has 1 rows"},
        {HEAD "blocked\n....\n....\n....\n....\n", "f:6:1", "too many rows"},
        {HEAD "ramp\n....\n....\nramp\n....\n....\n", "f:6:1", "already given on line 3"},
        {HEAD "team 1 2\nteam 1 3\n", "f:4:1", "already has a team"},
        {HEAD "team 0 2\n", "f:3:6", "from 1 to 16"},
        {HEAD "title\n", "f:3:6", "the title is missing"},
        {HEAD "title a\ntitle b\n", "f:4:1", "given twice"},
        {HEAD "title caf\xe9 noir\n", "f:3:10", "not UTF-8"},
        {HEAD "title \xed\xa0\x80\n", "f:3:7", "not UTF-8"},
        {HEAD "title \xc0\xaf\n", "f:3:7", "not UTF-8"},
        {HEAD "about a\x1b[0m\n", "f:3:8", "control code"},
        {HEAD "start 0 1 1\n", "f:3:7", "from 1 to 16"},
        {HEAD "start 1 4 1\n", "f:3:9", "outside the map"},
        {HEAD "start 1 1 1\nstart 1 2 1\n", "f:4:1", "already has a start"},
        {HEAD "spawn 17 a 0 0\n", "f:3:7", "from 0 to 16"},
        {HEAD "spawn 1 a 0,5 1\n", "f:3:11", "no comma"},
        {HEAD "spawn 1 a 4 1\n", "f:3:11", "(4, 1) is outside the map"},
        {HEAD "spawn 1 a 1 -0.5\n", "f:3:11", "outside the map"},
        {HEAD "spawn 1 a 1\n", "f:3:12", "z is missing"},
        {HEAD "spawn 1 a 1 1 3\n", "f:3:16", "rows is missing"},
        {HEAD "spawn 1 a 1 1 3 3 3\n", "f:3:19", "unexpected `3`"},
        {HEAD "spawn 1 a 1 1 65536 65536\n", "f:3:1", "limit of 1048576 units"},
        {HEAD "spawn 1 a 1 1 1024 1024\nspawn 2 a 1 1\n", "f:4:1", "limit of 1048576 units"},
        {HEAD "order -1 1 move 1 1\n", "f:3:7", "from 0 to 1000000"},
        {HEAD "order 0 1 mo!ve 1 1\n", "f:3:11", "the verb may hold only"},
        {HEAD "order 0 1 move 1 2\n", "f:3:16", "outside the map"},
        {HEAD "order 0 1 move 1 1 form 0 0 1 1\n", "f:3:20", "did you mean `from`?"},
        {HEAD "order 0 1 move 1 1 from 0 0 1\n", "f:3:30", "z is missing"},
        {HEAD "script\n", "f:3:7", "path is missing"},
        {HEAD "script a.lua\nscript b.lua\n", "f:4:1", "given twice"},
        {HEAD "player 0 none\n", "f:3:8", "from 1 to 16"},
        {HEAD "player 1 ai:hrad\n", "f:3:10", "did you mean `ai:hard`?"},
        {HEAD "player 1 none\nplayer 1 ai:easy\n", "f:4:1", "player 1 is given twice"},
        {HEAD "region a 0 0 1\n", "f:3:15", "z is missing"},
        {HEAD "region a 0 0 1 1\nregion A 0 0 2 2\n", "f:4:8", "already a region called `a`"},
        {HEAD "scenery b.1 1 1\n", "f:3:9", "may hold only"},
        {HEAD "scenery oak 4 1\n", "f:3:13", "outside the map"},
        {HEAD "scenery oak 1 1 4\n", "f:3:17", "from 0.25 to 3"},
    };
    assert_errors(parse_and_round_trip, ERRORS, COUNT_OF(ERRORS));
}

static void separate_errors_are_all_reported_at_once(void **state) {
    (void)state;
    Diag diag = refuse(HEAD "blocked\n?...\n....\nspwan 1 a 0 0\nspawn 1 a 0 0\norder 0 1 go! 1 1\n");
    assert_int_equal(diag.count, 3);
    assert_contains(diag.text, "f:4:1:");
    assert_contains(diag.text, "f:6:1:");
    assert_contains(diag.text, "f:8:11:");
}

static void one_order_past_the_limit_is_refused(void **state) {
    (void)state;
    static const char ORDER[] = "order 0 1 move 1 1\n";
    enum { ORDER_SIZE = sizeof ORDER - 1 };
    Arena arena = {0};
    char *orders = ARENA_ARRAY(&arena, char, ORDER_SIZE *LEVEL_MAX_ORDERS + 1);
    for (int index = 0; index < LEVEL_MAX_ORDERS; index++) memcpy(orders + index * ORDER_SIZE, ORDER, sizeof ORDER);
    Diag diag = refuse(arena_format(&arena, HEAD "%s%s", orders, ORDER));
    assert_error(&diag, "f:65539:1", "at most 65536 orders");
    arena_free(&arena);
}

static void one_region_past_the_limit_is_refused(void **state) {
    (void)state;
    Arena arena = {0};
    const char *text = HEAD;
    for (int i = 0; i <= LEVEL_MAX_REGIONS; i++) text = arena_format(&arena, "%sregion r%d 0 0 1 1\n", text, i);
    Diag diag = refuse(text);
    assert_error(&diag, "f:259:1", "at most 256 regions");
    arena_free(&arena);
}

static void a_damaged_level_is_either_explained_or_sound(void **state) {
    (void)state;
    assert_damage_is_explained(parse_and_round_trip, SAMPLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_record_lands_where_it_should),
        cmocka_unit_test(title_about_and_starts_are_read_and_written),
        cmocka_unit_test(script_players_regions_and_scenery_are_read_and_written),
        cmocka_unit_test(a_size_alone_is_an_open_flat_empty_level),
        cmocka_unit_test(a_row_of_heights_may_spell_a_keyword),
        cmocka_unit_test(however_it_was_saved_a_level_reads_the_same),
        cmocka_unit_test(random_levels_survive_being_written_and_read),
        cmocka_unit_test(a_error_gets_one_message_with_its_place_and_cause),
        cmocka_unit_test(separate_errors_are_all_reported_at_once),
        cmocka_unit_test(one_order_past_the_limit_is_refused),
        cmocka_unit_test(one_region_past_the_limit_is_refused),
        cmocka_unit_test(a_damaged_level_is_either_explained_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
