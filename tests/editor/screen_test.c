/* The editor in the app, worked by pointer and keys with no display. */
#include "base/random.h"
#include "editor/document.h"
#include "editor/screens/editor_screen.h"
#include "editor/workshop.h"
#include "menus/visit.h"
#include "support/texts.h"

#define MAP "game/levels/map-1.level"

static Editor *editor_of(const Visit *visit) {
    assert_int_equal(visit->app->stack[0].screen->size, sizeof(Editor));
    return visit->app->stack[0].state;
}

static void add_event(Visit *visit, InputEvent event) {
    visit->input.events[visit->input.event_count++] = event;
}

static void shortcut(Visit *visit, int key) {
    add_event(visit, (InputEvent){INPUT_KEY, .control = true, .key = key});
    visit_settle(visit);
}

static void type_line(Visit *visit, const char *text) {
    InputEvent event = {.kind = INPUT_TEXT};
    (void)snprintf(event.text, sizeof event.text, "%s", text);
    add_event(visit, event);
    visit_key(visit, KEY_ENTER);
}

static void type_text(Visit *visit, const char *field, const char *text) {
    visit_click(visit, field);
    type_line(visit, text);
}

static void point(Visit *visit, InputKind kind, Point place) {
    const Editor *editor = editor_of(visit);
    ScreenPoint pixel = eye_project(&editor->eye, surface_at(&editor->viewport.surface, place));
    visit->input.pointer_x = pixel.x;
    visit->input.pointer_y = pixel.y;
    add_event(visit, (InputEvent){kind, .x = pixel.x, .y = pixel.y});
    visit_settle(visit);
}

static void drag(Visit *visit, Tool tool, Point from, Point to) {
    visit_pick(visit, NULL, 0, "tool", (int)tool);
    point(visit, INPUT_PRESS, from);
    point(visit, INPUT_MOTION, to);
    point(visit, INPUT_RELEASE, to);
}

static const char *text_of(Arena *arena, const Visit *visit) {
    return workshop_text(arena, editor_of(visit)->file.document);
}

static void create_map(Visit *visit) {
    app_enter(visit->app, &EDITOR_CHOOSER_SCREEN);
    visit_settle(visit);
    visit_click(visit, "Create");
}

/* With a start that is not saved. */
static Visit *begin_editing(Arena *arena) {
    Visit *visit = visit_begin(arena);
    create_map(visit);
    drag(visit, TOOL_START, at(60, 70), at(60, 70));
    assert_contains(text_of(arena, visit), "start 1 60 70\n");
    return visit;
}

static void close_window(Visit *visit) {
    visit->input.quit = true;
    app_frame(visit->app, &visit->input, visit->seconds);
    visit->input.quit = false;
    visit_settle(visit);
}

static void a_map_made_from_the_main_menu_is_then_offered_for_a_skirmish(void **state) {
    Visit *visit = begin_editing(*state);
    int maps = visit->app->catalogue.maps.count;
    visit_click(visit, "Details…");
    type_text(visit, "Title", "Twin Isle");
    visit_click(visit, "Done");
    drag(visit, TOOL_REGION, at(56, 50), at(70, 60));
    type_line(visit, "ford");
    visit_key(visit, KEY_F10);
    visit_click(visit, "Main menu");
    visit_click(visit, "Save");
    assert_true(visit_shows(visit, "main menu"));
    assert_int_equal(visit->app->catalogue.maps.count, maps + 1);
    assert_contains(scratch_read(*state, MAP), "\ntitle Twin Isle\n");
    assert_contains(scratch_read(*state, MAP), "\nregion ford 56 50 70 60\n");
    assert_false(file_exists(MAP ".autosave"));
    visit_end(visit);
}

static void playing_starts_here_and_returns_with_edits_and_history(void **state) {
    Visit *visit = begin_editing(*state);
    drag(visit, TOOL_START, at(70, 60), at(70, 60));
    const char *edited = text_of(*state, visit);
    camera_jump(&editor_of(visit)->viewport.camera, at(72, 58));
    visit_key(visit, KEY_F5);
    const MatchScreen *playing = visit_match(visit);
    assert_true(playing->player == 2 && playing->plan.camera_place.x == 72 && playing->plan.camera_place.z == 58);
    assert_int_equal(match_seat(playing->session.match, 1).controller, CONTROLLER_NORMAL);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Back to the editor");
    assert_string_equal(text_of(*state, visit), edited);
    shortcut(visit, 'Z');
    assert_null(strstr(text_of(*state, visit), "start 2"));
    shortcut(visit, 'Y');
    assert_string_equal(text_of(*state, visit), edited);
    visit_end(visit);
}

static void an_empty_map_can_be_played_and_stays_empty(void **state) {
    Visit *visit = visit_begin(*state);
    create_map(visit);
    visit_click(visit, "Play");
    assert_int_equal(visit_match(visit)->player, 1);
    close_window(visit);
    assert_true(visit->app->quit);
    visit_end(visit);
    assert_false(file_exists(MAP) || file_exists(MAP ".autosave"));
}

static void a_match_that_cannot_start_says_why_and_leaves_the_editor_open(void **state) {
    Visit *visit = begin_editing(*state);
    scratch_write("game/levels/broken.lua", "this is not Lua");
    document_set_details(editor_of(visit)->file.document, &(Details){.script = "broken.lua"});
    visit_click(visit, "Play");
    assert_true(visit_shows(visit, "notice"));
    visit_click(visit, "Continue");
    assert_contains(text_of(*state, visit), "start 1 60 70\n");
    assert_false(app_can_return(visit->app));
    visit_end(visit);
}

static void closing_the_window_asks_about_unsaved_work_even_during_a_match(void **state) {
    Visit *visit = begin_editing(*state);
    close_window(visit);
    assert_true(!visit->app->quit && visit_shows(visit, "unsaved"));
    visit_click(visit, "Back");
    visit_click(visit, "Play");
    visit_match(visit);
    close_window(visit);
    assert_true(!visit->app->quit && visit_shows(visit, "unsaved"));
    visit_click(visit, "Discard");
    assert_true(visit->app->quit);
    visit_end(visit);
    assert_false(file_exists(MAP) || file_exists(MAP ".autosave"));
}

static void a_save_that_fails_shows_an_error_and_does_not_quit(void **state) {
    Visit *visit = begin_editing(*state);
    shortcut(visit, 'S');
    const char *saved = scratch_read(*state, MAP);
    drag(visit, TOOL_HEIGHT, at(70, 60), at(75, 60));
    const char *edited = text_of(*state, visit);
    assert_int_equal(rename("game/levels", "game/moved"), 0);
    close_window(visit);
    visit_click(visit, "Save");
    assert_true(!visit->app->quit && visit_shows(visit, "notice"));
    visit_click(visit, "Continue");
    assert_string_equal(scratch_read(*state, "game/moved/map-1.level"), saved);

    assert_int_equal(rename("game/moved", "game/levels"), 0);
    close_window(visit);
    visit_click(visit, "Save");
    assert_true(visit->app->quit);
    assert_string_equal(scratch_read(*state, MAP), edited);
    assert_string_not_equal(saved, edited);
    visit_end(visit);
}

static void saving_over_another_file_asks_first(void **state) {
    Visit *visit = begin_editing(*state);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Save as…");
    type_text(visit, "path", "game/levels/pair.level");
    visit_click(visit, "Save");
    assert_contains(scratch_read(*state, "game/levels/pair.level"), "size 96 64");
    visit_click(visit, "Replace");
    assert_string_equal(scratch_read(*state, "game/levels/pair.level"), text_of(*state, visit));
    assert_int_equal(visit->app->depth, 1);
    visit_end(visit);
}

static void work_is_autosaved_unasked_and_recovered_after_a_crash(void **state) {
    Visit *visit = begin_editing(*state);
    const char *edited = text_of(*state, visit);
    visit->seconds += 6;
    visit_settle(visit);
    assert_string_equal(scratch_read(*state, MAP ".autosave"), edited);
    assert_int_equal(rename(MAP ".autosave", "game/levels/mine.level.autosave"), 0);
    visit_end(visit);

    visit = visit_begin(*state);
    create_map(visit);
    visit_click(visit, "Recover");
    assert_string_equal(text_of(*state, visit), edited);
    shortcut(visit, 'S');
    assert_string_equal(scratch_read(*state, "game/levels/mine.level"), edited);
    visit_end(visit);
}

static void resizing_keeps_the_camera_on_the_same_ground(void **state) {
    Visit *visit = begin_editing(*state);
    visit_click(visit, "Resize…");
    type_text(visit, "Width", "9999");
    visit_click(visit, "Resize");
    assert_true(visit_shows(visit, "resize"));
    type_text(visit, "Width", "148");
    visit_click(visit, "Resize");
    assert_contains(text_of(*state, visit), "start 1 70 70\n");
    assert_true(editor_of(visit)->viewport.camera.focus.x == 74);
    visit_pick(visit, NULL, 0, "undo", false);
    assert_true(editor_of(visit)->viewport.camera.focus.x == 64);
    visit_end(visit);
}

static void undo_is_on_the_key_that_says_z_whatever_the_layout(void **state) {
    Visit *visit = begin_editing(*state);
    visit->input.key_labels['Y'][0] = 'Z';
    visit->input.key_labels['Z'][0] = 'Y';
    shortcut(visit, 'Y');
    assert_null(strstr(text_of(*state, visit), "start"));
    visit_end(visit);
}

static InputEvent random_event(Random *random) {
    static const char KEYS[] = "1234567890-MRZY[]";
    InputEvent event = {(InputKind)random_below(random, INPUT_WHEEL + 1), .wheel = -1};
    /* Clear of the top bar, which leads to other screens. */
    event.x = (float)random_below(random, 1024);
    event.y = (float)(70 + random_below(random, 698));
    if (event.kind == INPUT_PRESS || event.kind == INPUT_RELEASE)
        event.button = random_below(random, 4) ? BUTTON_LEFT : (Button)random_below(random, BUTTON_RIGHT + 1);
    event.key = random_below(random, 12) ? KEYS[random_below(random, sizeof KEYS - 1)] : KEY_DELETE;
    event.control = event.key == 'Z' || event.key == 'Y';
    return event;
}

static void whatever_the_input_undo_leads_back_to_the_first_text(void **state) {
    Random random = random_seeded(1);
    Visit *visit = visit_begin(*state);
    create_map(visit);
    const char *first = text_of(*state, visit);
    Document *document = editor_of(visit)->file.document;
    visit->input.pointer_inside = true;
    resize_map(document, 90, 50);
    for (int frame = 0; frame < 300; frame++) {
        for (int i = 0; i < 8; i++) add_event(visit, random_event(&random));
        visit->input.pointer_x = visit->input.events[7].x;
        visit->input.pointer_y = visit->input.events[7].y;
        visit_settle(visit);
        workshop_level(*state, document);
    }
    assert_in_range(document_version(document), 30, INT32_MAX);
    tool_release(&editor_of(visit)->tool_state);
    while (document_can_undo(document)) document_undo(document);
    assert_string_equal(text_of(*state, visit), first);
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_map_made_from_the_main_menu_is_then_offered_for_a_skirmish),
        SCRATCH_TEST(playing_starts_here_and_returns_with_edits_and_history),
        SCRATCH_TEST(an_empty_map_can_be_played_and_stays_empty),
        SCRATCH_TEST(a_match_that_cannot_start_says_why_and_leaves_the_editor_open),
        SCRATCH_TEST(closing_the_window_asks_about_unsaved_work_even_during_a_match),
        SCRATCH_TEST(a_save_that_fails_shows_an_error_and_does_not_quit),
        SCRATCH_TEST(saving_over_another_file_asks_first),
        SCRATCH_TEST(work_is_autosaved_unasked_and_recovered_after_a_crash),
        SCRATCH_TEST(resizing_keeps_the_camera_on_the_same_ground),
        SCRATCH_TEST(undo_is_on_the_key_that_says_z_whatever_the_layout),
        SCRATCH_TEST(whatever_the_input_undo_leads_back_to_the_first_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
