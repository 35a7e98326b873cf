/* Two apps in one process, which host and join over loopback through their menus. */
#include "client/files/save_folder.h"
#include "client/network/seat_file.h"
#include "client/screens/network/network_match.h"
#include "match/lockstep.h"
#include "menus/meddling.h"
#include "menus/visit.h"
#include "os/clock.h"
#include "support/texts.h"
#include "ui/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Table {
    Arena *arena;
    Visit *host, *guest, *other; /* each is NULL while its window is closed */
    const char *link;
} Table;

static void pass_a_moment(const Table *table) {
    clock_sleep_ns(2 * NS_PER_MS);
    if (table->host) visit_settle(table->host);
    if (table->guest) visit_settle(table->guest);
    if (table->other) visit_settle(table->other);
}

#define AWAIT(table, condition)                                                           \
    do {                                                                                  \
        for (int tries = 0; tries < 20000 && !(condition); tries++) pass_a_moment(table); \
        assert_true(condition);                                                           \
    } while (0)

static void type(Visit *visit, const char *text) {
    for (const char *next = text; *text; text = next) {
        InputEvent *event = &visit->input.events[visit->input.event_count++];
        *event = (InputEvent){.kind = INPUT_TEXT};
        utf8_next(&next);
        memcpy(event->text, text, (size_t)(next - text));
    }
    visit_settle(visit);
}

static Visit *open_multiplayer(Arena *arena, const char *name) {
    Visit *visit = visit_begin(arena);
    visit->app->desc.save_folder = name;
    app_enter(visit->app, &MULTIPLAYER_SCREEN);
    visit_settle(visit);
    visit_click(visit, "name");
    type(visit, name);
    return visit;
}

static const GuestStatus *status_of(const Visit *visit) {
    if (!visit) abort();
    const NetClient *net = lobby_net_client(visit->app);
    return net_client_status(net ? net : visit_match(visit)->session.net);
}

static bool is_match_screen(const Visit *visit) {
    return visit_has_widget(visit, "delay", 0);
}

static const char *click_copy(Table *table, LinkAccess access) {
    Visit *host = table->host;
    /* A wish lasts for one frame, which visit_click would pass over. */
    visit_pick(host, "link", (int)access, "Copy", 0);
    host->input.events[0] = (InputEvent){INPUT_PRESS, .x = host->input.pointer_x, .y = host->input.pointer_y};
    host->input.events[1] = (InputEvent){INPUT_RELEASE, .x = host->input.pointer_x, .y = host->input.pointer_y};
    host->input.event_count = 2;
    app_frame(host->app, &host->input, host->seconds);
    host->input.event_count = 0;
    assert_non_null(host->app->requests.copied);
    return arena_format(table->arena, "%s", host->app->requests.copied);
}

static void open_lobby(Table *table, int kind, int index) {
    table->host = open_multiplayer(table->arena, "Ada");
    visit_click(table->host, "Host");
    visit_pick(table->host, NULL, 0, "kind", kind);
    visit_pick(table->host, NULL, 0, "hosted", index);
    visit_click(table->host, "Open the lobby");
    AWAIT(table, visit_shows(table->host, "lobby"));
    table->link = click_copy(table, ACCESS_PLAYER);
}

static void join_by(Table *table, const char *link) {
    table->guest = open_multiplayer(table->arena, "Bo {1} %s");
    visit_click(table->guest, "link");
    type(table->guest, link);
    visit_key(table->guest, KEY_ENTER);
}

static void join_lobby(Table *table) {
    join_by(table, table->link);
    AWAIT(table, visit_shows(table->guest, "lobby") && status_of(table->host)->lobby.member_count == 2);
}

static void open_and_join(Table *table, int kind, int index) {
    open_lobby(table, kind, index);
    join_lobby(table);
}

static void start(Table *table) {
    visit_click(table->host, "Ready");
    visit_click(table->guest, "Ready");
    AWAIT(table, is_match_screen(table->host) && is_match_screen(table->guest));
    int32_t first = visit_match(table->guest)->session.report.view->tick;
    AWAIT(table, visit_match(table->guest)->session.report.view->tick > first);
}

static void close_window(Visit **visit) {
    visit_end(*visit);
    *visit = NULL;
}

static void close_both(Table *table) {
    if (table->guest) close_window(&table->guest);
    if (table->host) close_window(&table->host);
}

static const ChatLine *last_line(const Visit *visit) {
    const GuestStatus *news = status_of(visit);
    return &news->chat[int_max(news->chat_count - 1, 0) % GUEST_CHAT_LINES];
}

static void say(Visit *visit, const char *text, bool to_team) {
    visit_key(visit, KEY_ENTER);
    if (to_team) visit_key(visit, KEY_TAB);
    type(visit, text);
    visit_key(visit, KEY_ENTER);
}

static void resign(Visit *visit) {
    visit_key(visit, KEY_F10);
    visit_click(visit, "Resign");
    visit_key(visit, KEY_ENTER);
}

static void the_lobby_arranges_seats_and_carries_chat(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 1);
    assert_contains(table->link, "http://127.0.0.1:");
    assert_null(strstr(table->link, "seat="));
    const LobbySeat *seats = status_of(table->host)->lobby.seats;
    assert_string_equal(seats[1].name, "Ada");
    assert_string_equal(seats[2].name, "Bo {1} %s");

    visit_pick(table->guest, "seat", 3, "Sit here", 0);
    AWAIT(table, seats[3].name[0] && !seats[2].name[0]);
    visit_pick(table->host, "seat", 2, "holder", CONTROLLER_HARD);
    AWAIT(table, status_of(table->guest)->lobby.seats[2].controller == CONTROLLER_HARD);
    visit_pick(table->guest, "seat", 3, "later team", 0);
    AWAIT(table, seats[3].team == 4);
    say(table->guest, "good {2} luck %n", false);
    AWAIT(table, !strcmp(last_line(table->host)->text, "good {2} luck %n"));

    start(table);
    assert_int_equal(visit_match(table->guest)->player, 3);
    assert_int_equal(visit_match(table->guest)->teams[3], 4);
    close_both(table);
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "\nname ");
}

static void menus_do_not_pause_a_match_but_the_pause_key_does_for_all(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    const MatchScreen *match_screen = visit_match(table->host);
    visit_key(table->host, KEY_F10);
    int32_t tick = match_screen->session.report.view->tick;
    AWAIT(table, match_screen->session.report.view->tick > tick + 5);
    visit_key(table->host, KEY_ESCAPE);

    visit_key(table->guest, KEY_F4);
    AWAIT(table, status_of(table->host)->lobby.paused_by == 2);
    visit_key(table->host, KEY_F4);
    AWAIT(table, !status_of(table->guest)->lobby.paused_by);

    say(table->host, "secret", true);
    AWAIT(table, last_line(table->host)->kind == CHAT_TO_TEAM);
    say(table->host, "hello", false);
    AWAIT(table, !strcmp(last_line(table->guest)->text, "hello"));
    for (int i = 0; i < GUEST_CHAT_LINES; i++) assert_string_not_equal(status_of(table->guest)->chat[i].text, "secret");
    close_both(table);
}

static void one_who_left_rejoins_their_seat_and_can_resign(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    close_window(&table->guest);
    AWAIT(table, status_of(table->host)->lobby.seats[2].absent);
    table->guest = open_multiplayer(*state, "Bo");
    visit_pick(table->guest, "rejoin", 0, "Rejoin", 0);
    AWAIT(table, is_match_screen(table->guest) && !status_of(table->host)->lobby.seats[2].absent);
    assert_int_equal(visit_match(table->guest)->player, 2);

    resign(table->guest);
    AWAIT(table, visit_shows(table->host, "results") && visit_shows(table->guest, "results"));
    assert_int_equal(match_screen_outcome(visit_match(table->host)), OUTCOME_VICTORY);
    assert_int_equal(match_screen_outcome(visit_match(table->guest)), OUTCOME_DEFEAT);
    assert_false(visit_has_widget(table->guest, "Rematch", 0) || seat_files_list(*state, "seats").count);
    close_both(table);
    assert_int_equal(save_folder_list(*state, "Ada", SAVE_FOLDER_REPLAYS).count, 1);
}

static void set_group(Visit *visit, Key number) {
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_KEY, .control = true, .key = (int)number};
    visit_settle(visit);
}

static bool seat_file_has_group_and_helper(const Visit *visit, Arena *arena) {
    SeatFile seat = seat_files_list(arena, "seats").items[0];
    ClientState kept;
    return client_state_decode(seat.client, arena, visit_match(visit)->session.state.capacity, &kept) &&
           client_state_units(&kept, arena).member_count && seat.helpers.size;
}

static bool helper_has_printed(const Visit *visit, const char *text) {
    const MatchScreen *match_screen = visit_match(visit);
    Match *match = runner_borrow(match_screen->runner);
    const ScriptStatusReport *news = match_script_report(match);
    bool printed = news->message_count && !strcmp(news->messages[0].text, text);
    runner_give_back(match_screen->runner, match);
    return printed;
}

static void the_link_brings_back_a_seat_with_its_groups_camera_and_helpers(void **state) {
    scratch_write("game/levels/a.level", "MYRIAD_LEVEL 1\nsize 96 64\nstart 1 16 16\nstart 2 80 48\n"
                                         "spawn 2 trooper 70 40 3 1\n");
    scratch_write("helpers/mine.lua", "function on_start() state.word = 'kept' print('started') end\n"
                                      "function on_think() print(state.word) end");
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    visit_key(table->guest, KEY_F2);
    set_group(table->guest, '4');
    const Key keys[] = {'4', '4', 'G', '1'};
    for (int i = 0; i < COUNT_OF(keys); i++) visit_key(table->guest, keys[i]);
    /* As after a kill, which leaves no time to write. */
    AWAIT(table, seat_file_has_group_and_helper(table->guest, *state));
    visit_pass(table->guest, 5);
    ClientUnits before = client_state_units(&visit_match(table->guest)->session.state, *state);
    float camera_x = visit_match(table->guest)->session.state.camera.x;
    app_enter(table->guest->app, &MAIN_MENU_SCREEN);
    AWAIT(table, status_of(table->host)->lobby.seats[2].absent);
    close_window(&table->guest);

    FolderList files;
    struct stat status;
    assert_true(folder_list(*state, "seats", &files, &(Diag){0}) && files.count == 1);
    assert_int_equal(stat(path_join(*state, "seats", files.names[0]), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    join_by(table, table->link);
    AWAIT(table, is_match_screen(table->guest) && helper_has_printed(table->guest, "kept"));
    ClientUnits after = client_state_units(&visit_match(table->guest)->session.state, *state);
    assert_int_equal(visit_match(table->guest)->player, 2);
    assert_true(after.member_count == 3 && after.members[0].groups == before.members[0].groups);
    assert_int_equal(after.selected_count, 3);
    assert_float_equal(visit_match(table->guest)->session.state.camera.x, camera_x, 0.01);
    close_both(table);
}

static void two_windows_on_one_machine_each_get_their_own_seat_back(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 1);
    table->other = table->guest;
    join_by(table, table->link);
    AWAIT(table, visit_shows(table->guest, "lobby") && status_of(table->guest)->player == 3);
    visit_click(table->other, "Ready");
    start(table);
    AWAIT(table, is_match_screen(table->other));

    Visit *third = table->guest;
    join_by(table, table->link);
    AWAIT(table, visit_shows(table->guest, "refused"));
    assert_contains(status_of(table->guest)->error, "another window");
    close_window(&table->guest);
    table->guest = third;

    for (int player = 2; player <= 3; player++) {
        Visit *staying = player == 2 ? table->guest : table->other;
        visit_end(player == 2 ? table->other : table->guest);
        *table = (Table){*state, table->host, .other = staying, .link = table->link};
        AWAIT(table, status_of(table->host)->lobby.seats[player].absent);
        join_by(table, table->link);
        AWAIT(table, is_match_screen(table->guest));
        assert_int_equal(visit_match(table->guest)->player, player);
        assert_int_equal(status_of(staying)->phase, GUEST_PLAYING);
        *table = (Table){*state, table->host, staying, table->guest, table->link};
    }
    close_window(&table->other);
    close_both(table);
}

static void another_match_does_not_cost_the_seat_in_the_first(void **state) {
    Table *first = &(Table){.arena = *state};
    Table *second = &(Table){.arena = *state};
    open_and_join(first, 0, 0);
    start(first);
    close_window(&first->guest);
    open_and_join(second, 0, 0);
    start(second);
    close_both(second);

    first->guest = open_multiplayer(*state, "Bo");
    visit_pick(first->guest, "rejoin", 1, "Rejoin", 0);
    AWAIT(first, is_match_screen(first->guest));
    assert_int_equal(visit_match(first->guest)->player, 2);
    close_both(first);
}

static void a_seat_that_is_left_in_the_lobby_is_not_offered_again(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    AWAIT(table, seat_files_list(*state, "seats").count == 1);
    close_both(table);
    assert_int_equal(seat_files_list(*state, "seats").count, 0);
}

static void the_first_releases_last_match_file_still_rejoins(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    const char *line = arena_format(*state, "%s\n", invitation_format(*state, &status_of(table->guest)->rejoin_link));
    close_window(&table->guest);
    AWAIT(table, status_of(table->host)->lobby.seats[2].absent);
    assert_true(file_rename("seats", "elsewhere", &(Diag){0}));
    scratch_write("last-match.txt", line);

    table->guest = open_multiplayer(*state, "Bo");
    visit_pick(table->guest, "rejoin", 0, "Rejoin", 0);
    AWAIT(table, is_match_screen(table->guest));
    assert_int_equal(visit_match(table->guest)->player, 2);
    assert_false(file_exists("last-match.txt"));
    close_both(table);
}

static void a_saved_match_is_hosted_again_from_where_it_was(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    visit_key(table->host, KEY_F3);
    visit_key(table->host, KEY_F10);
    visit_click(table->host, "Save");
    AWAIT(table, save_folder_list(*state, "Ada", SAVE_FOLDER_SAVES).count);
    close_both(table);
    SaveFolderEntries saves = save_folder_list(*state, "Ada", SAVE_FOLDER_SAVES);
    /* The newer is the one that the host's server made as it closed. */
    assert_int_equal(saves.count, 2);
    assert_true(saves.items[0].autosave);

    open_and_join(table, 2, 1);
    assert_true(status_of(table->guest)->lobby.resumes);
    assert_int_equal(status_of(table->guest)->lobby.first_tick, saves.items[1].header.tick);
    start(table);
    assert_int_equal(visit_match(table->host)->session.state.overlay, OVERLAY_ROUTES);
    close_both(table);
}

static void the_computer_takes_the_others_seat_in_a_save_that_is_loaded_alone(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    close_both(table);
    table->host = visit_begin(*state);
    match_screen_enter(table->host->app,
                       &(MatchPlan){.save_path = save_folder_list(*state, "Ada", SAVE_FOLDER_SAVES).items[0].path});
    visit_settle(table->host);
    const MatchScreen *match_screen = visit_match(table->host);
    assert_int_equal(match_screen->player, 1);
    assert_int_equal(match_seat(match_screen->session.match, 2).controller, CONTROLLER_NORMAL);
    close_both(table);
}

static void one_who_resigns_keeps_the_fog_until_the_match_is_decided(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 1);
    visit_pick(table->host, "seat", 3, "holder", CONTROLLER_EASY);
    AWAIT(table, status_of(table->guest)->lobby.seats[3].controller == CONTROLLER_EASY);
    start(table);
    resign(table->guest);
    const MatchScreen *match_screen = visit_match(table->guest);
    AWAIT(table, match_screen_is_over(match_screen));
    int32_t tick = match_screen->session.report.view->tick;
    AWAIT(table, match_screen->session.report.view->tick > tick + 5);
    assert_int_not_equal(match_screen->viewer, SPECTATOR);

    resign(table->host);
    AWAIT(table, match_screen->viewer == SPECTATOR);
    close_both(table);
}

static void chat_keeps_any_character_and_a_line_that_is_too_long(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    say(table->guest, arena_format(*state, "你好 😀%0*d", CHAT_TEXT_SIZE - (int)strlen("你好 😀"), 0), false);
    visit_key(table->guest, KEY_BACKSPACE);
    visit_key(table->guest, KEY_ENTER);
    AWAIT(table, last_line(table->host)->kind == CHAT_TO_ALL);
    assert_contains(last_line(table->host)->text, "你好 😀000");
    assert_int_equal(strlen(last_line(table->host)->text), CHAT_TEXT_SIZE - 1);
    close_both(table);
}

static void only_the_watch_link_shows_a_latecomer_the_mission_and_its_objectives(void **state) {
    scratch_write("game/levels/errand.level", "MYRIAD_LEVEL 1\nsize 32 32\nscript errand.lua\nspawn 1 trooper 5 5\n");
    scratch_write("game/levels/errand.lua", "function on_start() mission.objective('walk', 'Walk east.') end\n");
    Table *table = &(Table){.arena = *state};
    open_lobby(table, 1, 0);
    const char *watch_link = click_copy(table, ACCESS_SPECTATOR);
    visit_click(table->host, "Ready");
    AWAIT(table,
          is_match_screen(table->host) && visit_match(table->host)->session.report.mission_log->objective_count == 1);
    join_by(table, table->link);
    AWAIT(table, visit_shows(table->guest, "refused"));
    close_window(&table->guest);
    join_by(table, watch_link);
    AWAIT(table, is_match_screen(table->guest));
    assert_int_equal(visit_match(table->guest)->player, SPECTATOR);
    assert_int_equal(visit_match(table->guest)->session.report.mission_log->objective_count, 1);
    close_both(table);
}

static void a_host_runs_one_sim_and_the_others_play_on_when_it_stops_watching(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    const MatchScreen *host = visit_match(table->host);
    AWAIT(table, host->session.report.view->tick > 2);
    Match *match = runner_borrow(host->runner);
    assert_non_null(match_leader(match));
    runner_give_back(host->runner, match);

    runner_stop(host->runner);
    assert_null(match_leader(match));
    int32_t tick = match_ticks(match);
    AWAIT(table, visit_match(table->guest)->session.report.view->tick > tick + 5);
    assert_int_equal(match_ticks(match), tick);
    close_both(table);
}

static void a_desync_leaves_a_report_and_the_player_is_told_where(void **state) {
    Table *table = &(Table){.arena = *state};
    open_and_join(table, 0, 0);
    start(table);
    const MatchScreen *match_screen = visit_match(table->guest);
    App *app = table->guest->app;
    Match *match = runner_borrow(match_screen->runner);
    meddle_with_health(match);
    runner_give_back(match_screen->runner, match);
    const Diag *told = &app->console.errors[TOPIC_DESYNC];
    AWAIT(table, told->count && status_of(table->guest)->phase == GUEST_PLAYING);
    char *path = arena_format(*state, "%s", strstr(told->text, "Bo {1} %s/desyncs/"));
    path[strcspn(path, "\n")] = '\0';
    assert_contains(scratch_read(*state, path), "unit.health");
    close_both(table);
}

static void a_guest_downloads_the_art_of_a_host_whose_game_differs(void **state) {
    char here[1024];
    assert_int_equal(setenv("XDG_CACHE_HOME", getcwd(here, sizeof here), 1), 0);
    scratch_write("game/rules/mine.ini", "[change unit tank]\nmodel = wedge.obj\n");
    scratch_write("game/wedge.obj", "v -1 0 -1\nv 1 0 -1\nv 0 3 1\nf 1 2 3\n");
    Table *table = &(Table){.arena = *state};
    open_lobby(table, 0, 0);
    scratch_write("game/wedge.obj", "v -1 0 -1\nv 1 0 -1\nv 0 2 1\nf 1 2 3\n");
    join_lobby(table);
    const char *model = arena_format(*state, "myriad/art/%016llx/game/wedge.obj",
                                     (unsigned long long)status_of(table->guest)->art_hash);
    AWAIT(table, file_exists(model));
    start(table);
    close_both(table);
}

static void a_bad_link_a_wrong_token_and_a_host_who_left_are_each_told(void **state) {
    Table *table = &(Table){.arena = *state};
    open_lobby(table, 0, 0);
    join_by(table, "nonsense");
    assert_true(visit_shows(table->guest, "multiplayer"));
    close_window(&table->guest);

    char *wrong = arena_format(*state, "%s", table->link);
    char *last = wrong + strlen(wrong) - 1;
    *last = *last == '0' ? '1' : '0';
    join_by(table, wrong);
    AWAIT(table, visit_shows(table->guest, "refused"));
    assert_contains(status_of(table->guest)->error, "token");
    visit_key(table->guest, KEY_ENTER);
    assert_true(visit_shows(table->guest, "main menu"));
    close_window(&table->guest);

    join_by(table, table->link);
    AWAIT(table, visit_shows(table->guest, "lobby"));
    start(table);
    close_window(&table->host);
    AWAIT(table, visit_shows(table->guest, "disconnected"));
    visit_key(table->guest, KEY_ENTER);
    AWAIT(table, visit_shows(table->guest, "results"));
    close_both(table);
}

static void the_guest_picks_its_faction_and_the_host_the_options(void **state) {
    scratch_write("game/rules/factions.ini",
                  "[faction elves]\n[faction orcs]\n[option zeal]\norder = 0\nchoices = calm, wild\n");
    Table table = {.arena = *state};
    open_and_join(&table, 0, 0);
    visit_pick(table.guest, "seat", 2, "faction", 1);
    visit_pick(table.host, "option", 0, "choice", 1);
    AWAIT(&table, status_of(table.host)->lobby.choices.factions[2] && status_of(table.guest)->lobby.choices.options[0]);
    start(&table);
    const Match *match = visit_match(table.guest)->session.match;
    assert_string_equal(match_faction_name(match, 2), "orcs");
    assert_int_equal(match_choices(match)->options[0], 1);
    close_both(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_lobby_arranges_seats_and_carries_chat),
        SCRATCH_TEST(menus_do_not_pause_a_match_but_the_pause_key_does_for_all),
        SCRATCH_TEST(one_who_left_rejoins_their_seat_and_can_resign),
        SCRATCH_TEST(the_link_brings_back_a_seat_with_its_groups_camera_and_helpers),
        SCRATCH_TEST(two_windows_on_one_machine_each_get_their_own_seat_back),
        SCRATCH_TEST(another_match_does_not_cost_the_seat_in_the_first),
        SCRATCH_TEST(a_seat_that_is_left_in_the_lobby_is_not_offered_again),
        SCRATCH_TEST(the_first_releases_last_match_file_still_rejoins),
        SCRATCH_TEST(a_saved_match_is_hosted_again_from_where_it_was),
        SCRATCH_TEST(the_computer_takes_the_others_seat_in_a_save_that_is_loaded_alone),
        SCRATCH_TEST(one_who_resigns_keeps_the_fog_until_the_match_is_decided),
        SCRATCH_TEST(chat_keeps_any_character_and_a_line_that_is_too_long),
        SCRATCH_TEST(only_the_watch_link_shows_a_latecomer_the_mission_and_its_objectives),
        SCRATCH_TEST(a_host_runs_one_sim_and_the_others_play_on_when_it_stops_watching),
        SCRATCH_TEST(a_desync_leaves_a_report_and_the_player_is_told_where),
        SCRATCH_TEST(a_guest_downloads_the_art_of_a_host_whose_game_differs),
        SCRATCH_TEST(a_bad_link_a_wrong_token_and_a_host_who_left_are_each_told),
        SCRATCH_TEST(the_guest_picks_its_faction_and_the_host_the_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
