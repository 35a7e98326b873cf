/* The entries that a game chooses for its main menu, and what a packed game keeps from its players. */
#include "client/screens/menu_buttons.h"
#include "menus/visit.h"
#include "support/texts.h"

#define LEVEL "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 5 5\nscript story.lua\n"

static Visit *begin(Arena *arena, const char *manifest, const char *script) {
    scratch_write("game/myriad.game", arena_format(arena, "MYRIAD_GAME 1\nbase default\n%s", manifest));
    scratch_write("game/levels/hall.level", LEVEL "title Great hall\n");
    scratch_write("game/levels/first.level", LEVEL);
    scratch_write("game/levels/story.lua", script);
    scratch_write("game/campaigns/march.campaign", "MYRIAD_CAMPAIGN 1\ntitle The march\nmission first\n");
    return visit_begin(arena);
}

static const char *titles(Arena *arena, const Visit *visit) {
    MenuButtons buttons = menu_buttons_list(visit->app);
    const char *list = "";
    for (int i = 0; i < buttons.count; i++) list = arena_format(arena, "%s%s;", list, buttons.items[i].title);
    return list;
}

static void a_game_that_chooses_no_entries_has_all_that_it_has_a_use_for(void **state) {
    Visit *visit = begin(*state, "", "");
    assert_string_equal(titles(*state, visit), "Campaign;Skirmish;Missions;Last stand;Settings;Quit;");
    visit_end(visit);
}

static void a_game_chooses_its_entries_with_their_order_and_titles(void **state) {
    Visit *visit = begin(
        *state, "menu level hall\nmenu quit Leave\nmenu campaign march\nmenu missions\nmenu level pair Duel\n", "");
    assert_string_equal(titles(*state, visit), "Great hall;Leave;The march;Duel;");
    visit_click(visit, "The march");
    assert_true(visit_shows(visit, "campaign"));
    visit_key(visit, KEY_ESCAPE);
    visit_key(visit, KEY_ENTER);
    assert_string_equal(visit_match(visit)->title, "Great hall");

    app_enter(visit->app, &MAIN_MENU_SCREEN);
    visit_settle(visit);
    visit_pick(visit, "scenario", 1, "Duel", 0);
    assert_int_equal(visit_match(visit)->player, 1);
    assert_int_equal(visit_match(visit)->desc.seats[2].controller, CONTROLLER_NORMAL);
    visit_end(visit);
}

static void a_scripts_screen_stops_the_clock_and_opens_other_entries(void **state) {
    Visit *visit = begin(*state, "menu level hall\n",
                         "function on_start() ui.show('hall', {at = 'screen',\n"
                         "{button = 'March', opens = 'campaign march', primary = true}}) end");
    visit_key(visit, KEY_ENTER);
    visit_await(visit, "hall");
    assert_true(hud_holds_clock(&visit_match(visit)->match_ui->hud));
    visit_key(visit, KEY_ENTER);
    visit_await(visit, "campaign");
    visit_end(visit);
}

/* Plays a script that prints and then fails, and returns how many quads the console draws. */
static int play_faulty_script(Arena *arena, const char *manifest, int32_t *lines) {
    Visit *visit =
        begin(arena, manifest, "function on_start() print('debugging') error('a long and secret reason') end");
    Console *console = &visit->app->console;
    Ui *ui = &visit->app->ui;
    console->log = fopen("log", "w");
    visit_key(visit, KEY_ENTER);
    visit_await_widget(visit, "hide errors", TOPIC_STOPPED_SCRIPTS);
    *lines = console->line_count;
    int before = ui->list.count;
    console_declare_in_corner(console, ui);
    int quads = ui->list.count - before;
    assert_int_equal(fclose(console->log), 0);
    console->log = NULL;
    assert_contains(scratch_read(arena, "log"), "debugging\ngame/levels/story.lua:1:");
    visit_end(visit);
    return quads;
}

static void a_packed_game_logs_the_output_of_its_scripts_and_does_not_show_it(void **state) {
    int32_t lines;
    int unpacked = play_faulty_script(*state, "menu level hall\n", &lines);
    assert_int_equal(lines, 1);
    int packed = play_faulty_script(*state, "menu level hall\npacked\n", &lines);
    assert_int_equal(lines, 0);
    assert_in_range(packed, 10, unpacked - (int)strlen("debuggingstory.luaalongandsecretreason"));
}

static void a_packed_games_notices_name_no_file(void **state) {
    Visit *visit = begin(*state, "packed\n", "");
    Diag errors = {0};
    diag_error(&errors, (Where){.file = "data/saves/quick.save"}, "the saved game is cut short");
    diag_error(&errors, (Where){"game/levels/story.lua", 3, 1}, "lib/tools.lua:4: no such unit");
    assert_string_equal(console_errors_for_player(&visit->app->console, &visit->app->ui, &errors).text,
                        "the saved game is cut short\nA script has stopped\n");
    assert_string_equal(file_name_words(visit->app, "hall.level").utf8, "");
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_that_chooses_no_entries_has_all_that_it_has_a_use_for),
        SCRATCH_TEST(a_scripts_screen_stops_the_clock_and_opens_other_entries),
        SCRATCH_TEST(a_game_chooses_its_entries_with_their_order_and_titles),
        SCRATCH_TEST(a_packed_game_logs_the_output_of_its_scripts_and_does_not_show_it),
        SCRATCH_TEST(a_packed_games_notices_name_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
