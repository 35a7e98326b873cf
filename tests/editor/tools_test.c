/* What each tool does to a map. */
#include "base/random.h"
#include "editor/reach.h"
#include "editor/workshop.h"
#include "render/scene.h"
#include "support/texts.h"

static TerrainCell cell(const Document *document, int32_t x, int32_t z) {
    return cell_at(&document->contents.terrain, (Tile){x, z});
}

static Reach reach_at(Arena *arena, const ToolState *tool_state, bool large, Tile tile) {
    const Rules *rules = tool_state->object_editor.rules;
    ReachMap map =
        reach_map_make(arena, &tool_state->object_editor.document->contents, rules, reach_layer(rules, 0, large));
    return *grid_at(&map.tiles, tile.x, tile.z);
}

static void a_stroke_raises_by_one_level_however_often_it_passes_and_leaves_no_gap(void **state) {
    Document *document = document_blank(40, 9);
    ToolState tool_state = workshop_tools(*state, document);
    int level = cell(document, 0, 0).height;
    tool_state.brush_size = 1;
    tool_press(&tool_state, at(2.5, 4.5), false, false);
    tool_drag(&tool_state, at(37.5, 4.5));
    tool_drag(&tool_state, at(2.5, 4.5));
    tool_release(&tool_state);
    for (int32_t x = 0; x < 40; x++) {
        assert_int_equal(cell(document, x, 4).height, level + (x >= 2 && x <= 37));
        assert_int_equal(cell(document, x, 3).height, level);
    }
    document_undo(document);
    assert_false(document_can_undo(document));
    document_free(document);
}

static void each_brush_paints_its_own_and_the_other_button_takes_it_back(void **state) {
    static const struct {
        Tool tool;
        Paint paint;
        TerrainCell painted, taken_back;
    } CASES[] = {
        {TOOL_HEIGHT, PAINT_RAISE, {.height = 1}, {0}},
        {TOOL_GROUND, PAINT_SAND, {.material = MATERIAL_SAND}, {0}},
        {TOOL_WATER, PAINT_SHALLOWS, {.material = MATERIAL_WATER}, {0}},
        {TOOL_WATER, PAINT_DEEPS, {true, .material = MATERIAL_WATER}, {0}},
        {TOOL_BLOCKING, PAINT_FOREST, {.blocked = true}, {0}},
        {TOOL_BLOCKING, PAINT_CRAGS, {true, .material = MATERIAL_ROCK}, {.material = MATERIAL_ROCK}},
        {TOOL_GROUND, PAINT_OWN_GROUND + 2, {.material = MATERIAL_FIRST_OWN + 2}, {0}},
        {TOOL_BLOCKING, PAINT_OWN_FOREST, {true, .material = MATERIAL_FIRST_OWN}, {.material = MATERIAL_FIRST_OWN}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Document *document = workshop_parse(HEAD "size 20 20\n");
        ToolState tool_state = workshop_tools(*state, document);
        tool_state.choices[CASES[i].tool] = (int)CASES[i].paint;
        workshop_click(&tool_state, CASES[i].tool, at(10, 10));
        assert_memory_equal((TerrainCell[]){cell(document, 10, 10)}, &CASES[i].painted, sizeof(TerrainCell));
        assert_memory_equal((TerrainCell[]){cell(document, 6, 6)}, &(TerrainCell){0}, sizeof(TerrainCell));
        tool_press(&tool_state, at(10, 10), true, false);
        assert_memory_equal((TerrainCell[]){cell(document, 10, 10)}, &CASES[i].taken_back, sizeof(TerrainCell));
        document_free(document);
    }
}

/* From any side of a ragged, wooded hill of up to four levels. */
static void one_click_at_a_cliff_lets_large_units_up(void **state) {
    enum { SIDE = 72, MIDDLE = SIDE / 2 };
    for (uint64_t seed = 0; seed < 200; seed++) {
        Arena arena = {0};
        Random random = random_seeded(seed);
        Document *document = workshop_parse(HEAD "size 72 72\nspawn 1 tank 2 2\n");
        ToolState tool_state = workshop_tools(*state, document);
        Brush hill = {PAINT_LEVEL, .level = 1 + random_below(&random, 4)};
        for (int dab = 0; dab < 5; dab++) {
            Point place = {.x = (MIDDLE - 6) * FIXED_ONE + random_below(&random, 12 * FIXED_ONE)};
            place.z = (MIDDLE - 6) * FIXED_ONE + random_below(&random, 12 * FIXED_ONE);
            hill.size = 20 + random_below(&random, 10);
            brush_drag(document, &hill, MIRROR_OFF, place, place);
        }
        Point way = {.x = random_below(&random, 2001) - 1000};
        way = point_unit((Point){way.x, random_below(&random, 2001) - 1000});
        Point cliff_edge = at(MIDDLE, MIDDLE);
        while (cell_at(&document->contents.terrain, tile_at(cliff_edge)).height)
            cliff_edge = point_add(cliff_edge, way);
        brush_drag(document, &(Brush){PAINT_FOREST, .size = 2}, MIRROR_OFF, cliff_edge, cliff_edge);
        document_commit(document);
        assert_int_equal(reach_at(&arena, &tool_state, true, (Tile){MIDDLE, MIDDLE}), REACH_CUT_OFF);

        tool_state.ramp_width = 2 + random_below(&random, 9);
        workshop_click(&tool_state, TOOL_RAMP, cliff_edge);
        if (reach_at(&arena, &tool_state, true, (Tile){MIDDLE, MIDDLE}) != REACH_REACHED)
            fail_msg("seed %d:\n%s", (int)seed, workshop_text(&arena, document));
        int ramps = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) ramps += cell(document, i % SIDE, i / SIDE).ramp != RAMP_FLAT;
        assert_int_equal(ramps, tool_state.ramp_width * hill.level);
        document_free(document);
        arena_free(&arena);
    }
}

static void far_from_any_cliff_the_ramp_tool_says_why_it_does_nothing(void **state) {
    Document *document = document_blank(20, 20);
    ToolState tool_state = workshop_tools(*state, document);
    workshop_click(&tool_state, TOOL_RAMP, at(10, 10));
    assert_int_equal(tool_state.error, EDIT_ERROR_NO_CLIFF);
    assert_false(document_can_undo(document));
    document_free(document);
}

static void a_gap_of_one_tile_lets_small_units_through_but_not_large(void **state) {
    Document *document = workshop_parse(HEAD "size 12 4\nblocked\n.....X......\n............\n.....X......\n"
                                             ".....X......\nstart 1 2 2\nstart 2 8 2\nspawn 0 vein 11 3\n");
    const Rules *rules = workshop_tools(*state, document).object_editor.rules;
    ReachMap small = reach_map_make(*state, &document->contents, rules, reach_layer(rules, 0, false));
    ReachMap large = reach_map_make(*state, &document->contents, rules, reach_layer(rules, 0, true));
    assert_true(!small.lost_start && !small.lost_deposits);
    assert_true(large.lost_start == 2 && large.lost_deposits == 1);
    assert_true(*grid_at(&small.tiles, 5, 1) == REACH_REACHED && *grid_at(&large.tiles, 5, 1) == REACH_NO_ROOM);
    assert_int_equal(*grid_at(&small.tiles, 11, 3), REACH_NO_ROOM);
    document_free(document);
}

static void boats_are_shown_their_water_and_lose_no_start(void **state) {
    static const char TEXT[] =
        "[movement boat]\ndeep_water = 100%\n[unit ship]\nhealth = 1\nspeed = 1\nmovement = boat\n";
    Document *document = workshop_parse(HEAD "size 7 2\nblocked\n..XX.X.\n..XX.X.\nmaterial\nggwwgwg\nggwwgwg\n"
                                             "start 1 1 1\nstart 2 6 1\n");
    Rules rules;
    assert_true(rules_parse(*state, &(TextFile){"f", TEXT, sizeof TEXT - 1}, 1, &rules, &(Diag){0}));
    int32_t boats = reach_next_class(&rules, 0);
    assert_string_equal(reach_movement(&rules, boats)->name, "boat");
    assert_int_equal(reach_next_class(&rules, boats), 0);
    ReachMap map = reach_map_make(*state, &document->contents, &rules, reach_layer(&rules, boats, false));
    assert_true(*grid_at(&map.tiles, 1, 0) == REACH_NO_ROOM && *grid_at(&map.tiles, 3, 0) == REACH_REACHED);
    assert_true(*grid_at(&map.tiles, 5, 0) == REACH_CUT_OFF && !map.judges && !map.lost_start);
    document_free(document);
}

static void assert_symmetric(const Terrain *terrain, Flip flip) {
    for (Tile tile = {0}; tile.z < terrain->depth; tile.z++)
        for (tile.x = 0; tile.x < terrain->width; tile.x++) {
            TerrainCell image = cell_at(terrain, flip_tile(flip, terrain, tile));
            image.ramp = (uint8_t)flip_ramp(flip, image.ramp);
            assert_memory_equal((TerrainCell[]){cell_at(terrain, tile)}, &image, sizeof image);
        }
}

static void a_map_drawn_with_a_mirror_is_symmetric_and_its_starts_are_joined(void **state) {
    for (Mirror mirror = MIRROR_EAST_WEST; mirror < MIRROR_COUNT; mirror++) {
        Document *document = document_blank(61, 50);
        ToolState tool_state = workshop_tools(*state, document);
        tool_state.object_editor.mirror = mirror;
        tool_state.brush_size = 13;
        workshop_drag(&tool_state, TOOL_HEIGHT, at(9.3, 9), at(12, 11.7));
        workshop_click(&tool_state, TOOL_START, at(10, 10));
        assert_int_equal(reach_map_make(*state, &document->contents, tool_state.object_editor.rules, 2).lost_start, 2);
        workshop_click(&tool_state, TOOL_RAMP, at(18.5, 11));
        workshop_drag(&tool_state, TOOL_WATER, at(28, 2), at(33, 22));
        for (int image = 1; image < mirror_image_count(mirror); image++)
            assert_symmetric(&document->contents.terrain, mirror_flip(mirror, image));
        assert_int_equal(document->counts[OBJECT_START], mirror_image_count(mirror));
        assert_int_equal(reach_map_make(*state, &document->contents, tool_state.object_editor.rules, 2).lost_start, 0);
        document_free(document);
    }
}

static void mirror_images_are_placed_moved_given_and_deleted_together(void **state) {
    Document *document = workshop_parse(HEAD "size 20 10\n");
    ToolState tool_state = workshop_tools(*state, document);
    tool_state.object_editor.mirror = MIRROR_EAST_WEST;
    tool_state.columns = 3;
    workshop_click(&tool_state, TOOL_UNIT, at(3.5, 2.5));
    workshop_click(&tool_state, TOOL_DEPOSIT, at(10, 8));
    assert_string_equal(workshop_text(*state, document), HEAD
                        "size 20 10\nspawn 1 trooper 2.5 2.5 3 1\nspawn 2 trooper 15.5 2.5 3 1\nspawn 0 vein 10 8\n");
    workshop_drag(&tool_state, TOOL_SELECT, at(3.5, 2.5), at(5.5, 3.5));
    object_editor_set_owner(&tool_state.object_editor, 3);
    assert_contains(workshop_text(*state, document), "spawn 3 trooper 4.5 3.5 3 1\nspawn 4 trooper 13.5 3.5 3 1\n");
    object_editor_delete(&tool_state.object_editor);
    assert_string_equal(workshop_text(*state, document), HEAD "size 20 10\nspawn 0 vein 10 8\n");
    document_free(document);
}

static void nothing_is_placed_off_the_map_in_water_or_on_another(void **state) {
    Document *document = workshop_parse(HEAD "size 8 2\nmaterial\ngggggggw\ngggggggg\nspawn 0 vein 1 1\n");
    ToolState tool_state = workshop_tools(*state, document);
    const EditError hitches[] = {[0] = EDIT_ERROR_TAKEN, [1] = EDIT_ERROR_NO_FOOTING, [2] = EDIT_ERROR_OFF_MAP};
    for (int i = 0; i < COUNT_OF(hitches); i++) {
        workshop_click(&tool_state, TOOL_DEPOSIT, at(2 + 5 * i, 1));
        assert_int_equal(tool_state.error, hitches[i]);
    }
    assert_false(document_can_undo(document));
    document_free(document);
}

static void a_moved_group_stops_at_the_edge_in_one_piece(void **state) {
    Document *document = workshop_parse(HEAD "size 20 20\nspawn 0 vein 4 4\nspawn 1 trooper 8.5 4.5\n");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_drag(&tool_state, TOOL_SELECT, at(1, 1), at(10, 10));
    workshop_drag(&tool_state, TOOL_SELECT, at(4, 4), at(50, 6.3));
    assert_string_equal(workshop_text(*state, document),
                        HEAD "size 20 20\nspawn 0 vein 15 6\nspawn 1 trooper 19.5 6.5\n");
    document_free(document);
}

static void starts_go_to_each_player_in_turn_and_a_second_replaces_the_first(void **state) {
    Document *document = workshop_parse(HEAD "size 40 10\n");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_click(&tool_state, TOOL_START, at(5, 5));
    workshop_click(&tool_state, TOOL_START, at(35, 5));
    tool_state.start_player = 1;
    workshop_click(&tool_state, TOOL_START, at(6, 5));
    assert_string_equal(workshop_text(*state, document), HEAD "size 40 10\nstart 1 6 5\nstart 2 35 5\n");
    document_free(document);
}

static void a_region_is_drawn_resized_moved_and_named(void **state) {
    Document *document = workshop_parse(HEAD "size 40 40\nregion region1 30 30 35 35\n");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_drag(&tool_state, TOOL_REGION, at(9.8, 12.2), at(2, 3));
    assert_contains(workshop_text(*state, document), "region region2 2 3 10 12\n");
    workshop_drag(&tool_state, TOOL_REGION, at(10, 3), at(14, 5));
    workshop_drag(&tool_state, TOOL_REGION, at(2, 8), at(3, 9));
    assert_false(object_editor_rename_region(&tool_state.object_editor, 1, "Region1"));
    assert_false(object_editor_rename_region(&tool_state.object_editor, 1, "two words"));
    assert_true(object_editor_rename_region(&tool_state.object_editor, 1, "Gate"));
    assert_contains(workshop_text(*state, document), "region gate 3 6 15 13\n");
    document_free(document);
}

static void a_full_level_takes_no_more(void **state) {
    Document *document = workshop_parse(HEAD "size 2048 9\nspawn 1 trooper 0.5 0.5 1 1048576\n");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_click(&tool_state, TOOL_UNIT, at(2000, 4));
    assert_int_equal(tool_state.error, EDIT_ERROR_FULL);
    assert_false(document_can_undo(document));
    document_free(document);
}

static void a_building_is_placed_turned_and_turns_back_in_place(void **state) {
    Document *document = document_blank(40, 20);
    ToolState tool_state = workshop_tools(*state, document);
    tool_state.choices[TOOL_UNIT] = rules_find_type(tool_state.object_editor.rules, "wall");
    tool_state.turned = true;
    workshop_click(&tool_state, TOOL_UNIT, at(10.5, 10));
    assert_non_null(strstr(workshop_text(*state, document), " wall 10.5 10 turned\n"));
    assert_true(workshop_level(*state, document).spawns[0].turned);
    workshop_click(&tool_state, TOOL_SELECT, at(10.5, 11.8));
    object_editor_turn(&tool_state.object_editor);
    assert_non_null(strstr(workshop_text(*state, document), " wall 10 9.5\n"));
    object_editor_turn(&tool_state.object_editor);
    assert_non_null(strstr(workshop_text(*state, document), " wall 10.5 10 turned\n"));
    document_free(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_stroke_raises_by_one_level_however_often_it_passes_and_leaves_no_gap),
        SCRATCH_TEST(each_brush_paints_its_own_and_the_other_button_takes_it_back),
        SCRATCH_TEST(one_click_at_a_cliff_lets_large_units_up),
        SCRATCH_TEST(far_from_any_cliff_the_ramp_tool_says_why_it_does_nothing),
        SCRATCH_TEST(a_gap_of_one_tile_lets_small_units_through_but_not_large),
        SCRATCH_TEST(boats_are_shown_their_water_and_lose_no_start),
        SCRATCH_TEST(a_map_drawn_with_a_mirror_is_symmetric_and_its_starts_are_joined),
        SCRATCH_TEST(mirror_images_are_placed_moved_given_and_deleted_together),
        SCRATCH_TEST(nothing_is_placed_off_the_map_in_water_or_on_another),
        SCRATCH_TEST(a_moved_group_stops_at_the_edge_in_one_piece),
        SCRATCH_TEST(starts_go_to_each_player_in_turn_and_a_second_replaces_the_first),
        SCRATCH_TEST(a_region_is_drawn_resized_moved_and_named),
        SCRATCH_TEST(a_full_level_takes_no_more),
        SCRATCH_TEST(a_building_is_placed_turned_and_turns_back_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
