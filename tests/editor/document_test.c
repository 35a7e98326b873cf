/* What the editor writes, and what undo brings back. */
#include "base/random.h"
#include "base/scenery_shape.h"
#include "editor/document.h"
#include "editor/workshop.h"
#include "support/texts.h"

#include <stdio.h>

static void however_it_was_saved_an_untouched_level_keeps_its_bytes(void **state) {
    for (int style = 0; style < STYLE_COUNT; style++) {
        const char *text = text_restyle(*state, ANNOTATED_LEVEL, (TextStyle)style);
        Document *document = workshop_parse(text);
        assert_string_equal(workshop_text(*state, document), text);
        document_free(document);
    }
}

static void moving_one_spawn_changes_one_line_and_keeps_comments_and_script(void **state) {
    Document *document = workshop_parse(ANNOTATED_LEVEL);
    ToolState tool_state = workshop_tools(*state, document);
    workshop_drag(&tool_state, TOOL_SELECT, at(2.5, 2.5), at(4.5, 1.5));
    const char *text = workshop_text(*state, document);
    assert_int_equal(lines_changed(ANNOTATED_LEVEL, text), 1);
    assert_contains(text, "\nspawn 1 trooper 4.5 1.5 2 1   # the guard\n");
    assert_contains(text, "\nscript waves.lua\n");
    document_free(document);
}

static void painting_one_tile_changes_one_row(void **state) {
    Document *document = workshop_parse(ANNOTATED_LEVEL);
    document_set_cell(document, (Tile){0, 1}, (TerrainCell){.height = 3});
    const char *text = workshop_text(*state, document);
    assert_int_equal(lines_changed(ANNOTATED_LEVEL, text), 1);
    assert_contains(text, "\n300000000000000000001111 # the second row\n");
    document_free(document);
}

static void a_deleted_record_leaves_its_comment(void **state) {
    Document *document = workshop_parse(HEAD "size 9 9\nspawn 1 tank 1 1 # why\nspawn 1 tank 5 5\n");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_drag(&tool_state, TOOL_SELECT, at(8.9, 8.9), at(0, 0));
    object_editor_delete(&tool_state.object_editor);
    assert_string_equal(workshop_text(*state, document), HEAD "size 9 9\n# why\n");
    document_free(document);
}

static void new_records_join_their_kind_with_the_files_own_line_ends(void **state) {
    Document *document = workshop_parse("MYRIAD_LEVEL 1\r\nsize 3 2\r\nspawn 1 trooper 0.5 0.5\r\n# end");
    ToolState tool_state = workshop_tools(*state, document);
    workshop_click(&tool_state, TOOL_UNIT, at(2.5, 1.5));
    workshop_click(&tool_state, TOOL_SCENERY, at(1, 1));
    document_set_cell(document, (Tile){1, 0}, (TerrainCell){.blocked = true});
    document_set_details(document, &(Details){"Ford", .teams[2] = 1, .seats[2] = LEVEL_SEAT_EASY});
    assert_string_equal(workshop_text(*state, document),
                        "MYRIAD_LEVEL 1\r\ntitle Ford\r\nsize 3 2\r\nblocked\r\n.X.\r\n...\r\nteam 2 1\r\n"
                        "player 2 ai:easy\r\nspawn 1 trooper 0.5 0.5\r\nspawn 1 trooper 2.5 1.5\r\n# end\r\n"
                        "scenery pine 1 1\r\n");
    document_free(document);
}

static void a_title_that_a_level_could_not_hold_is_refused(void **state) {
    (void)state;
    Details details = {.title = "  Map #2 "};
    assert_true(details_tidy(&details));
    assert_string_equal(details.title, "Map #2");
    assert_false(details_tidy(&(Details){.about = "We are # 1"}));
}

static void resizing_moves_nothing_relative_to_the_rest(void **state) {
    Document *document = workshop_parse(ANNOTATED_LEVEL);
    resize_map(document, 30, 10);
    Level level = workshop_level(*state, document);
    assert_int_equal(*grid_at(&level.terrain.height, 20 + 3, 2 + 2), 10);
    assert_int_equal(*grid_at(&level.terrain.height, 19 + 3, 2 + 2), 0);
    const char *text = workshop_text(*state, document);
    assert_contains(text, "\nsize 30 10 # small\n");
    assert_contains(
        text, "\n000000000000000000000001111000 # the second row\n# between rows\n  00000000000000000000000aaaa000\n");
    assert_contains(text, "\nspawn 1 trooper 5.5 4.5 2 1 ");
    assert_contains(text, "\nregion gate 13 3 17 7\n");
    assert_contains(text, "\norder 1.5 2 move 14 4 from 3 2 27 8\n");
    assert_contains(text, "\nstart 1 20 5\nscenery oak 10 6 1.5\n");
    document_free(document);
}

static void growing_by_odd_steps_and_shrinking_back_gives_the_same_bytes(void **state) {
    Document *document = workshop_parse(ANNOTATED_LEVEL);
    for (int32_t more = 1; more <= 5; more++) resize_map(document, 24 + more, 6 + 3 * more);
    resize_map(document, 24, 6);
    assert_string_equal(workshop_text(*state, document), ANNOTATED_LEVEL);
    document_free(document);
}

static void shrinking_drops_what_falls_off_but_no_region(void **state) {
    Document *document = workshop_parse(ANNOTATED_LEVEL);
    assert_int_equal(resize_losses(&document->contents, 2, 2), 3);
    resize_map(document, 2, 2);
    Level level = workshop_level(*state, document);
    assert_true(level.spawn_count == 1 && level.order_count == 1 && level.region_count == 1);
    assert_true(!level.starts[1].given && !level.scenery.count);
    assert_true(point_equal(level.spawns[0].at, at(1, 1)));
    document_free(document);
}

static Point random_place(Random *random, const Terrain *terrain) {
    Fixed x = random_below(random, (terrain->width + 4) * FIXED_ONE);
    return (Point){x - 2 * FIXED_ONE, random_below(random, (terrain->depth + 4) * FIXED_ONE) - 2 * FIXED_ONE};
}

static void random_gesture(ToolState *tool_state, Random *random) {
    const Terrain *terrain = &tool_state->object_editor.document->contents.terrain;
    tool_state->tool = (Tool)random_below(random, TOOL_COUNT);
    tool_state->object_editor.mirror = (Mirror)random_below(random, MIRROR_COUNT);
    for (Tool tool = TOOL_HEIGHT; tool <= TOOL_BLOCKING; tool++)
        tool_state->choices[tool] = random_below(random, PAINT_COUNT);
    tool_state->choices[TOOL_UNIT] = random_below(random, tool_state->object_editor.rules->type_count);
    tool_state->choices[TOOL_SCENERY] = random_below(random, SCENERY_SHAPE_COUNT);
    tool_state->brush_size = 1 + random_below(random, 9);
    tool_state->ramp_width = 1 + random_below(random, 6);
    tool_state->player = random_below(random, 4);
    tool_state->columns = 1 + random_below(random, 3);
    bool secondary = !random_below(random, 5);
    bool shift = !random_below(random, 5);
    tool_press(tool_state, random_place(random, terrain), secondary, shift);
    for (int moves = random_below(random, 4); moves; moves--) tool_drag(tool_state, random_place(random, terrain));
    if (!random_below(random, 10)) tool_cancel(tool_state);
    tool_release(tool_state);
}

static void random_edit(ToolState *tool_state, Random *random) {
    Document *document = tool_state->object_editor.document;
    Details details = document->contents.details;
    int32_t side = 1 + random_below(random, 40);
    switch (random_below(random, 20)) {
    case 0: resize_map(document, side, 1 + random_below(random, 40)); break;
    case 1: object_editor_delete(&tool_state->object_editor); break;
    case 2: object_editor_set_owner(&tool_state->object_editor, random_below(random, PLAYER_NUMBERS)); break;
    case 3:
        (void)snprintf(side % 2 ? details.title : details.about, sizeof details.title, "%.*s", side % 5, "Ford");
        details.teams[1 + side % 3] = (uint8_t)random_below(random, 3);
        details.seats[1 + side % 4] = (uint8_t)random_below(random, LEVEL_SEAT_HARD + 1);
        document_set_details(document, &details);
        break;
    default: random_gesture(tool_state, random); break;
    }
    document_commit(document);
}

/* Reading the text gives all that the document holds, and nothing else. */
static void assert_text_says_it_all(Arena *arena, const Document *document) {
    Document *again = workshop_parse(workshop_text(arena, document));
    const LevelContents *was = &document->contents;
    const LevelContents *read = &again->contents;
    assert_true(was->terrain.width == read->terrain.width && was->terrain.depth == read->terrain.depth);
    for (Tile tile = {0}; tile.z < was->terrain.depth; tile.z++)
        for (tile.x = 0; tile.x < was->terrain.width; tile.x++)
            assert_memory_equal((TerrainCell[]){cell_at(&was->terrain, tile)},
                                (TerrainCell[]){cell_at(&read->terrain, tile)}, sizeof(TerrainCell));
    assert_string_equal(was->details.title, read->details.title);
    assert_string_equal(was->details.about, read->details.about);
    assert_memory_equal(was->details.teams, read->details.teams, PLAYER_NUMBERS);
    assert_memory_equal(was->details.seats, read->details.seats, PLAYER_NUMBERS);
    for (ObjectKind kind = OBJECT_REGION; kind < OBJECT_KIND_COUNT; kind++) {
        assert_int_equal(document->counts[kind], again->counts[kind]);
        const LevelObject *twin = read->objects;
        for (const LevelObject *object = was->objects; object < was->objects + was->object_count; object++) {
            if (object->kind != kind) continue;
            while (twin->kind != kind) twin++;
            assert_string_equal(object_line(object).text, object_line(twin++).text);
        }
    }
    document_free(again);
}

/* Returns how many steps the history came to. */
static int edit_at_random_and_undo(uint64_t seed) {
    enum { EDITS = 80 };
    Arena arena = {0};
    Random random = random_seeded(seed);
    const char *texts[EDITS + 1] = {text_restyle(&arena, ANNOTATED_LEVEL, (TextStyle)(seed % STYLE_COUNT))};
    Document *document = workshop_parse(texts[0]);
    ToolState tool_state = workshop_tools(&arena, document);
    int steps = 0;
    for (int edit = 0; edit < EDITS; edit++) {
        if (steps && !random_below(&random, 8)) {
            document_undo(document);
            steps--;
        }
        uint32_t version = document_version(document);
        random_edit(&tool_state, &random);
        if (document_version(document) != version) texts[++steps] = workshop_text(&arena, document);
        assert_string_equal(workshop_text(&arena, document), texts[steps]);
        assert_text_says_it_all(&arena, document);
    }
    for (int step = steps; step > 0; step--) {
        document_undo(document);
        assert_string_equal(workshop_text(&arena, document), texts[step - 1]);
    }
    assert_false(document_can_undo(document));
    for (int step = 1; step <= steps; step++) {
        document_redo(document);
        assert_string_equal(workshop_text(&arena, document), texts[step]);
    }
    document_free(document);
    arena_free(&arena);
    return steps;
}

static void random_edits_undo_and_redo_to_the_same_bytes(void **state) {
    (void)state;
    int steps = 0;
    for (uint64_t seed = 0; seed < 70; seed++) steps += edit_at_random_and_undo(seed);
    assert_in_range(steps, 1500, INT32_MAX);
}

static bool open_and_write(Arena *arena, const char *text, size_t size, Diag *diag) {
    Document *document = document_parse("f", text, size, diag);
    if (!document) return false;
    size_t written;
    assert_memory_equal(document_text(arena, document, &written), text, size);
    assert_int_equal(written, size);
    resize_map(document, 31, 4);
    assert_text_says_it_all(arena, document);
    document_free(document);
    return true;
}

static void a_damaged_level_is_either_explained_or_kept(void **state) {
    (void)state;
    assert_damage_is_explained(open_and_write, ANNOTATED_LEVEL);
}

static void records_that_have_no_tool_are_kept(void **state) {
#define KEPT "size 9 9\nfaction 1 elves # fixed\noption pace wild\norder 2 1 autocast mend no\n"
    Document *document = workshop_parse(HEAD KEPT);
    document_set_details(document, &(Details){.title = "Ford"});
    assert_string_equal(workshop_text(*state, document), HEAD "title Ford\n" KEPT);
    document_free(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(however_it_was_saved_an_untouched_level_keeps_its_bytes),
        SCRATCH_TEST(moving_one_spawn_changes_one_line_and_keeps_comments_and_script),
        SCRATCH_TEST(painting_one_tile_changes_one_row),
        SCRATCH_TEST(a_deleted_record_leaves_its_comment),
        SCRATCH_TEST(new_records_join_their_kind_with_the_files_own_line_ends),
        cmocka_unit_test(a_title_that_a_level_could_not_hold_is_refused),
        SCRATCH_TEST(resizing_moves_nothing_relative_to_the_rest),
        SCRATCH_TEST(growing_by_odd_steps_and_shrinking_back_gives_the_same_bytes),
        SCRATCH_TEST(shrinking_drops_what_falls_off_but_no_region),
        cmocka_unit_test(random_edits_undo_and_redo_to_the_same_bytes),
        cmocka_unit_test(a_damaged_level_is_either_explained_or_kept),
        SCRATCH_TEST(records_that_have_no_tool_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
