/* Saving, loading and replays, through the keys and the menus. */
#include "client/files/save_folder.h"
#include "match/lockstep.h"
#include "menus/visit.h"
#include "os/clock.h"
#include "os/file.h"
#include "replay/playback.h"
#include "save/saved_game.h"
#include "support/texts.h"

#include <fcntl.h>
#include <sys/stat.h>

#define SAVE_FOLDER "my saves"
#define QUICK SAVE_FOLDER "/saves/quick.save"
#define RULES "game/rules/mine.ini"
#define OGRE "[unit ogre]\ninherits = trooper\nhealth = "

#define AWAIT(visit, condition)                  \
    for (int tries = 0; !(condition); tries++) { \
        assert_true(tries < 6000);               \
        clock_sleep_ns(10 * NS_PER_MS);          \
        visit_pass((visit), 0.01);               \
    }

static Visit *begin(Arena *arena) {
    scratch_write(RULES, OGRE "500\n");
    scratch_write("game/levels/m.level", "MYRIAD_LEVEL 1\ntitle Errand\nsize 48 48\nscript story.lua\n"
                                         "spawn 1 trooper 5 5\nspawn 1 ogre 7 5\nspawn 2 relay 44 44\n"
                                         "order 0 1 patrol 5 30\n");
    scratch_write("game/levels/story.lua", "function on_start() mission.say('Scout', 'Go.') end\n");
    Visit *visit = visit_begin(arena);
    visit->app->desc.save_folder = SAVE_FOLDER;
    visit_settle(visit);
    return visit;
}

static Visit *begin_mission(Arena *arena) {
    Visit *visit = begin(arena);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    return visit;
}

static int32_t tick_of(const Visit *visit) {
    return visit_match(visit)->session.report.view->tick;
}

static int32_t ogre_health(const Visit *visit) {
    const Rules *rules = visit_match(visit)->session.visuals->rules;
    assert_ptr_equal(rules, match_rules(visit_match(visit)->session.match));
    assert_ptr_equal(rules, sounds_rules(visit->app->sounds));
    return rules->types[rules_find_type(rules, "ogre")].health;
}

/* Sooner than real time would. */
static void play_on(Visit *visit, int32_t ticks) {
    const MatchScreen *match_screen = visit_match(visit);
    Match *match = runner_borrow(match_screen->runner);
    while (ticks--) {
        match_step(match);
        recorder_add_turn(match_screen->files.recorder, match, match_last_turn(match));
    }
    int32_t reached = match_ticks(match);
    runner_give_back(match_screen->runner, match);
    AWAIT(visit, tick_of(visit) >= reached)
}

static int32_t await_save(Visit *visit) {
    AWAIT(visit, visit_match(visit)->files.saved_tick >= 0)
    return visit_match(visit)->files.saved_tick;
}

static void control_key(Visit *visit, Key key) {
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_KEY, .key = (int)key, .control = true};
    visit_settle(visit);
}

static void load(Visit *visit, const char *path) {
    match_screen_enter(visit->app, &(MatchPlan){.save_path = path});
    visit_settle(visit);
    assert_false(match_screen_is_new(visit_match(visit)));
}

static void a_saved_game_opens_with_the_camera_groups_selection_and_pause_that_it_had(void **state) {
    Visit *visit = begin(*state);
    const CameraPlace turned = {30, 20.5F, 12, .yaw = 1.25F, .pitch = 0.75F};
    match_screen_enter(visit->app,
                       &(MatchPlan){&visit->app->catalogue.missions.items[0].level, .camera_place = turned});
    visit_settle(visit);
    visit_key(visit, KEY_F2);
    control_key(visit, '3');
    visit_key(visit, '=');
    visit_key(visit, KEY_F4);
    visit_key(visit, KEY_F5);
    int32_t saved = await_save(visit);
    load(visit, QUICK);
    ClientState now = visit_match(visit)->session.state;
    assert_memory_equal(&now.camera, &turned, sizeof turned);
    assert_true(now.speed.paused && now.speed.speed_percent == 150);
    ClientUnits units = client_state_units(&now, *state);
    assert_true(units.selected_count == 2 && units.member_count == 2 && units.members[1].groups == 1 << 2);
    assert_int_equal(tick_of(visit), saved);
    visit_end(visit);
}

static void a_save_of_the_first_release_opens_where_its_camera_was(void **state) {
    Visit *visit = begin(*state);
    load(visit, MYRIAD_SOURCE_DIR "/tests/menus/stored/camera-in-caption.save");
    CameraPlace camera_place = visit_match(visit)->session.state.camera;
    assert_true(camera_place.x * FIXED_ONE == 34462 && camera_place.z * FIXED_ONE == 30578 &&
                camera_place.distance == 48);
    visit_end(visit);
}

static void change_rules(Visit *visit, const char *text) {
    scratch_write(RULES, text);
    visit_pass(visit, 2);
}

static void a_quick_save_loads_with_its_own_rules_until_the_games_change_again(void **state) {
    Visit *visit = begin_mission(*state);
    visit_key(visit, KEY_F9);
    assert_true(match_screen_is_new(visit_match(visit)));
    play_on(visit, 100);
    visit_key(visit, KEY_F5);
    int32_t saved = await_save(visit);
    play_on(visit, 1000);
    change_rules(visit, OGRE "7000\n[unit aardvark]\ninherits = trooper\n");
    assert_int_equal(ogre_health(visit), 7000);

    visit_key(visit, KEY_F9);
    assert_int_equal(visit_match(visit)->files.first_tick, saved);
    assert_int_equal(visit_match(visit)->player, 1);
    assert_int_equal(ogre_health(visit), 500);
    change_rules(visit, OGRE "9000\n");
    assert_int_equal(ogre_health(visit), 9000);

    visit_key(visit, KEY_F9);
    app_enter(visit->app, &MAIN_MENU_SCREEN);
    visit_settle(visit);
    assert_ptr_equal(sounds_rules(visit->app->sounds), visit->app->desc.rules);
    visit_end(visit);
}

static void a_save_from_the_menu_is_listed_loads_and_can_be_deleted(void **state) {
    Visit *visit = begin_mission(*state);
    play_on(visit, 50);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Save");
    int32_t saved = await_save(visit);
    visit_click(visit, "Main menu");
    assert_true(visit_shows(visit, "main menu"));
    visit_click(visit, "Load");
    visit_key(visit, KEY_ENTER);
    assert_int_equal(visit_match(visit)->files.first_tick, saved);
    assert_string_equal(visit_match(visit)->title, "Errand");

    visit_key(visit, KEY_F10);
    visit_click(visit, "Load");
    visit_click(visit, "Delete");
    assert_int_equal(save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES).count, 1);
    visit_pick(visit, "question", 0, "Delete for good", 0);
    assert_int_equal(save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES).count, 0);
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "saves"));
    visit_end(visit);
}

static void a_save_that_cannot_be_written_or_read_is_told_and_the_match_goes_on(void **state) {
    Visit *visit = begin_mission(*state);
    scratch_write(QUICK "/in the way", "");
    visit_key(visit, KEY_F5);
    AWAIT(visit, visit->app->console.errors[TOPIC_FILES].count)
    assert_contains(visit->app->console.errors[TOPIC_FILES].text, "quick.save: error: cannot write the file");
    assert_int_equal(remove(QUICK "/in the way") | remove(QUICK), 0);

    scratch_write(QUICK, "not a save");
    const MatchScreen *match_screen = visit_match(visit);
    visit_key(visit, KEY_F9);
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "notice"));
    assert_ptr_equal(visit_match(visit), match_screen);
    visit_end(visit);
}

static void each_match_has_three_autosaves_that_take_turns(void **state) {
    Visit *visit = begin_mission(*state);
    play_on(visit, 3 * 60 * TICKS_PER_SECOND);
    int32_t first_match_tick = await_save(visit);
    match_screen_repeat(visit->app, visit_match(visit));
    visit_settle(visit);
    int32_t last = 0;
    for (int round = 0; round <= SAVE_FOLDER_AUTOSAVES; round++) {
        play_on(visit, 3 * 60 * TICKS_PER_SECOND);
        assert_true(await_save(visit) > last);
        last = await_save(visit);
    }
    SaveFolderEntries saves = save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES);
    assert_int_equal(saves.count, SAVE_FOLDER_AUTOSAVES + 1);
    assert_int_equal(saves.items[0].header.tick, last);
    assert_int_equal(saves.items[SAVE_FOLDER_AUTOSAVES].header.tick, first_match_tick);
    visit_end(visit);
}

static void set_time(const char *path, int second) {
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[]){{.tv_sec = second}, {.tv_sec = second}}, 0), 0);
}

static void write_save_header(Arena *arena, const char *path, SaveHeader header, int second) {
    ByteWriter writer = {.arena = arena};
    save_header_write(&header, &SAVED_GAME_FORMAT, &writer);
    assert_true(folder_make_for(path, &(Diag){0}) && file_replace(path, writer.bytes, writer.size, &(Diag){0}));
    set_time(path, second);
}

static void older_matches_keep_their_last_autosave_and_no_other_save_is_removed(void **state) {
    int second = 1;
    write_save_header(*state, SAVE_FOLDER "/saves/auto-1.save", (SaveHeader){.player = 1}, second++);
    write_save_header(*state, SAVE_FOLDER "/saves/renamed.save", (SaveHeader){.player = 1, .match_id = 1}, second++);
    for (uint64_t id = 1; id <= SAVE_FOLDER_KEPT_MATCHES + 2; id++)
        for (int tick = 1; tick <= SAVE_FOLDER_AUTOSAVES; tick++)
            write_save_header(*state, save_folder_autosave_path(*state, SAVE_FOLDER, id),
                              (SaveHeader){.tick = tick, 1, .match_id = id}, second++);
    save_folder_prune_autosaves(SAVE_FOLDER);
    SaveFolderEntries saves = save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES);
    assert_int_equal(saves.count,
                     SAVE_FOLDER_KEPT_MATCHES + SAVE_FOLDER_RECENT_MATCHES * (SAVE_FOLDER_AUTOSAVES - 1) + 2);
    const SaveHeader *oldest = &saves.items[saves.count - 3].header;
    assert_true(oldest->match_id == 3 && oldest->tick == SAVE_FOLDER_AUTOSAVES);
}

static void give_an_order(Visit *visit) {
    visit_key(visit, KEY_F2);
    visit_key(visit, 'H');
}

static void an_order_after_a_save_in_a_pause_can_be_saved_and_leaving_asks(void **state) {
    Visit *visit = begin_mission(*state);
    visit_key(visit, KEY_F4);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Save");
    await_save(visit);
    visit_await_widget(visit, "Saved", 0);
    visit_key(visit, KEY_ESCAPE);
    assert_false(match_screen_has_stakes(visit_match(visit)));
    give_an_order(visit);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Main menu");
    assert_true(visit_shows(visit, "question"));
    visit_key(visit, KEY_ESCAPE);
    visit_click(visit, "Load");
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "question") && match_screen_is_new(visit_match(visit)));
    visit_key(visit, KEY_ESCAPE);
    visit_key(visit, KEY_ESCAPE);
    visit_click(visit, "Save");
    await_save(visit);
    assert_int_equal(save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES).count, 2);
    assert_false(match_screen_has_stakes(visit_match(visit)));
    assert_int_equal(remove(visit_match(visit)->files.saved_path), 0);
    assert_true(match_screen_has_stakes(visit_match(visit)));
    visit_end(visit);
}

static void another_matchs_quick_save_is_not_loaded_unasked_nor_written_over(void **state) {
    Visit *visit = begin_mission(*state);
    play_on(visit, 500);
    visit_key(visit, KEY_F5);
    int32_t first_match_tick = await_save(visit);
    match_screen_repeat(visit->app, visit_match(visit));
    visit_settle(visit);
    visit_key(visit, KEY_F9);
    assert_true(visit_shows(visit, "question"));
    visit_key(visit, KEY_ESCAPE);
    assert_true(match_screen_is_new(visit_match(visit)) && visit->app->depth == 1);

    for (int round = 0; round < 2; round++) {
        visit_key(visit, KEY_F5);
        await_save(visit);
        visit_key(visit, KEY_F9);
        assert_true(!match_screen_is_new(visit_match(visit)) && visit->app->depth == 1);
    }
    SaveFolderEntries saves = save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES);
    assert_int_equal(saves.count, 2);
    assert_int_equal(saves.items[1].header.tick, first_match_tick);
    visit_end(visit);
}

static void closing_the_window_autosaves_but_a_confirmed_quit_does_not(void **state) {
    Visit *visit = begin_mission(*state);
    give_an_order(visit);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Quit");
    visit_key(visit, KEY_ENTER);
    visit_end(visit);
    assert_int_equal(save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES).count, 0);

    visit = begin_mission(*state);
    give_an_order(visit);
    visit->input.quit = true;
    visit_settle(visit);
    visit_end(visit);
    SaveFolderEntries saves = save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_SAVES);
    assert_true(saves.count == 1 && saves.items[0].autosave);
}

static void the_second_half_of_a_double_click_does_not_answer_a_question(void **state) {
    write_save_header(*state, QUICK, (SaveHeader){.player = 1}, 1);
    Visit *visit = begin(*state);
    visit_click(visit, "Load");
    visit_click(visit, "Delete");
    visit->double_clicks = true;
    for (int click = 0; click < 2; click++) visit_pick(visit, "question", 0, "Delete for good", 0);
    assert_true(file_exists(QUICK));
    visit->double_clicks = false;
    visit_pick(visit, "question", 0, "Delete for good", 0);
    assert_false(file_exists(QUICK));
    visit_end(visit);
}

static void only_the_oldest_replays_that_were_not_renamed_are_removed(void **state) {
    for (int i = 0; i < SAVE_FOLDER_KEPT_REPLAYS + 6; i++) {
        const char *name = i ? arena_format(*state, "2020-01-01_00-00-%02d", i) : "2020-01-01_00-00-00 my best";
        const char *path = save_folder_path(*state, SAVE_FOLDER, SAVE_FOLDER_REPLAYS, name);
        scratch_write(path, "");
        set_time(path, i);
    }
    Visit *visit = begin_mission(*state);
    SaveFolderEntries replays = save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_REPLAYS);
    assert_int_equal(replays.count, SAVE_FOLDER_KEPT_REPLAYS + 1);
    assert_string_equal(replays.items[0].path, visit_match(visit)->files.replay_path);
    assert_string_equal(replays.items[SAVE_FOLDER_KEPT_REPLAYS - 1].name, "2020-01-01_00-00-07");
    assert_string_equal(replays.items[SAVE_FOLDER_KEPT_REPLAYS].name, "2020-01-01_00-00-00 my best");
    visit_end(visit);
}

static void assert_verifies(Arena *arena, const char *path) {
    Diag diag = {0};
    Replay replay;
    assert_true(replay_read_file(arena, path, &replay, &diag));
    Playback *playback = playback_create(&(PlaybackDesc){&replay, .verifying = true}, &diag);
    while (match_ticks(playback_match(playback)) < replay.last_tick) assert_true(playback_step(playback, &diag));
    assert_false(playback_is_approximate(playback) || replay.cut_short);
    playback_destroy(playback);
}

static void leap(Visit *visit, int32_t seconds) {
    int32_t goal = tick_of(visit) + seconds * TICKS_PER_SECOND;
    visit_pick(visit, NULL, 0, "skip", seconds > 0);
    AWAIT(visit, tick_of(visit) == goal)
}

static void pause_viewer(Visit *visit) {
    visit_key(visit, KEY_F4);
    const MatchScreen *match_screen = visit_match(visit);
    Match *match = runner_borrow(match_screen->runner);
    int32_t tick = match_ticks(match);
    runner_give_back(match_screen->runner, match);
    AWAIT(visit, tick_of(visit) == tick)
}

static void a_match_with_a_reload_is_watched_from_its_results_and_taken_over(void **state) {
    Visit *visit = begin_mission(*state);
    play_on(visit, 15 * TICKS_PER_SECOND);
    change_rules(visit, OGRE "7000\n[unit aardvark]\ninherits = trooper\n");
    play_on(visit, 40 * TICKS_PER_SECOND);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Resign");
    visit_key(visit, KEY_ENTER);
    visit_await(visit, "results");
    assert_verifies(*state, visit_match(visit)->files.replay_path);

    visit_click(visit, "Watch the replay");
    pause_viewer(visit);
    assert_int_equal(ogre_health(visit), 500);
    for (int i = 0; i < 3; i++) leap(visit, 10);
    assert_int_equal(ogre_health(visit), 7000);
    for (int i = 0; i < 2; i++) leap(visit, -10);
    assert_int_equal(ogre_health(visit), 500);

    visit_pick(visit, NULL, 0, "view", SPECTATOR);
    visit_click(visit, "Take over from here");
    assert_true(visit_match(visit)->plan.driven.is_replay);
    visit_pick(visit, NULL, 0, "view", 1);
    int32_t tick = tick_of(visit);
    visit_click(visit, "Take over from here");
    assert_false(visit_match(visit)->plan.driven.is_replay);
    assert_int_equal(visit_match(visit)->files.first_tick, tick);
    assert_int_equal(ogre_health(visit), 500);
    AWAIT(visit, tick_of(visit) > tick + 1)
    visit_end(visit);
}

static void a_helper_that_was_just_started_runs_after_a_take_over(void **state) {
    scratch_write("helpers/mine.lua", "function on_think() end");
    Visit *visit = begin_mission(*state);
    play_on(visit, 5);
    const Key keys[] = {KEY_F2, 'G', '1'};
    for (int i = 0; i < COUNT_OF(keys); i++) visit_key(visit, keys[i]);
    play_on(visit, 10 * TICKS_PER_SECOND);
    const char *path = arena_format(*state, "%s", visit_match(visit)->files.replay_path);
    visit_end(visit);
    assert_verifies(*state, path);

    Diag diag = {0};
    Replay replay;
    SavedGame saved;
    assert_true(replay_read_file(*state, path, &replay, &diag));
    Playback *playback = playback_create(&(PlaybackDesc){.replay = &replay}, &diag);
    assert_true(playback_seek(playback, replay.last_tick - 1, &diag));
    assert_true(saved_game_unpack(*state, playback_take_over(playback, 1, *state, &diag), &saved, &diag));
    Match *match = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &diag);
    assert_int_equal(match_script_report(match)->helper_count, 1);
    match_destroy(match);
    playback_destroy(playback);
}

static void the_viewer_plays_on_through_a_change_of_rules_and_stops_at_the_end(void **state) {
    Visit *visit = begin_mission(*state);
    play_on(visit, 5);
    change_rules(visit, OGRE "7000\n");
    play_on(visit, 5);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Resign");
    visit_key(visit, KEY_ENTER);
    visit_await(visit, "results");
    int32_t last_tick = replay_last_tick(visit_match(visit)->files.replay_path);
    visit_click(visit, "Main menu");
    visit_click(visit, "Replays");
    visit_click(visit, "Watch");
    AWAIT(visit, tick_of(visit) == last_tick)
    assert_int_equal(ogre_health(visit), 7000);
    visit_pass(visit, 10);
    assert_int_equal(visit->app->depth, 1);
    visit_end(visit);
}

/* As a network's: it has ticks only when they come. */
typedef struct Feed {
    Match *match;
    atomic_int allowed, commands;
    bool closed;
} Feed;

static Drive feed_advance(void *self, Match *match, bool paused) {
    Feed *feed = self;
    if (paused || match_ticks(match) == feed->allowed) return (Drive){.kind = DRIVE_WAITING};
    match_play_turn(match, (Turn){0});
    return (Drive){DRIVE_PLAYED, .hurries = true};
}

static void feed_submit(void *self, Match *match, const Command *command) {
    (void)match;
    ((Feed *)self)->commands += command->kind == COMMAND_RESIGN;
}

static void feed_close(void *self) {
    Feed *feed = self;
    match_destroy(feed->match);
    feed->closed = true;
}

static void a_shared_match_runs_as_its_driver_says_under_any_menu_and_is_recorded(void **state) {
    static const char LEVEL[] = "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 4 4\nspawn 2 trooper 28 28\n";
    Visit *visit = begin(*state);
    Level level;
    assert_true(level_parse(*state, "level", LEVEL, sizeof LEVEL - 1, &level, &(Diag){0}));
    Feed feed = {.match = match_create(&(MatchDesc){&level, .rules = visit->app->desc.rules}, &(Diag){0})};
    match_screen_enter(visit->app,
                       &(MatchPlan){.player = 1,
                                    .driven = {feed.match, .driver = {&feed, feed_advance, .submit = feed_submit},
                                               .shared = true, .self = &feed, .close = feed_close}});
    visit_settle(visit);
    visit_key(visit, KEY_F4);
    visit_key(visit, KEY_F10);
    assert_int_equal(tick_of(visit), 0);
    /* More than real time would play before the wait runs out. */
    feed.allowed = 300 * TICKS_PER_SECOND;
    AWAIT(visit, tick_of(visit) == feed.allowed)
    visit_click(visit, "Resign");
    visit_key(visit, KEY_ENTER);
    AWAIT(visit, feed.commands == 1)
    visit_end(visit);
    assert_true(feed.closed);
    assert_int_equal(replay_last_tick(save_folder_list(*state, SAVE_FOLDER, SAVE_FOLDER_REPLAYS).items[0].path),
                     feed.allowed);
}

/* As player 1's guest would record the present match, until just after `command`. */
static void watch_a_guests_replay(Visit *visit, Arena *arena, CommandKind command) {
    const MatchScreen *match_screen = visit_match(visit);
    Match *match = runner_borrow(match_screen->runner);
    size_t size;
    const uint8_t *save = match_save_for_replica(match, arena, &size);
    Match *guest =
        match_restore_replica(&(MatchDesc){match_level(match), .rules = match_rules(match)}, save, size, &(Diag){0});
    SaveHeader header = save_header_of(guest, 1);
    Recorder *recorder = recorder_start("guest.replay", &header, guest, &(Diag){0});
    Turn turn = {&(Command){command, .player = 2}, 1};
    match_play_turn(guest, turn);
    recorder_add_turn(recorder, guest, turn);
    assert_true(recorder_finish(recorder, guest, &(Diag){0}));
    match_destroy(guest);
    runner_give_back(match_screen->runner, match);
    assert_true(replay_viewer_enter(visit->app, "guest.replay", &(Diag){0}));
    visit_settle(visit);
}

static void a_guests_replay_keeps_its_fog_unless_the_match_was_decided(void **state) {
    Visit *visit = begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    watch_a_guests_replay(visit, *state, COMMAND_STOP);
    assert_true(visit_match(visit)->plan.driven.is_replay);
    assert_int_equal(visit_match(visit)->player, 1);
    assert_false(visit_has_widget(visit, "view", SPECTATOR) || visit_has_widget(visit, "view", 2));
    watch_a_guests_replay(visit, *state, COMMAND_RESIGN);
    assert_true(visit_has_widget(visit, "view", SPECTATOR));
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_game_opens_with_the_camera_groups_selection_and_pause_that_it_had),
        SCRATCH_TEST(a_save_of_the_first_release_opens_where_its_camera_was),
        SCRATCH_TEST(a_quick_save_loads_with_its_own_rules_until_the_games_change_again),
        SCRATCH_TEST(a_save_from_the_menu_is_listed_loads_and_can_be_deleted),
        SCRATCH_TEST(a_save_that_cannot_be_written_or_read_is_told_and_the_match_goes_on),
        SCRATCH_TEST(each_match_has_three_autosaves_that_take_turns),
        SCRATCH_TEST(older_matches_keep_their_last_autosave_and_no_other_save_is_removed),
        SCRATCH_TEST(an_order_after_a_save_in_a_pause_can_be_saved_and_leaving_asks),
        SCRATCH_TEST(another_matchs_quick_save_is_not_loaded_unasked_nor_written_over),
        SCRATCH_TEST(closing_the_window_autosaves_but_a_confirmed_quit_does_not),
        SCRATCH_TEST(the_second_half_of_a_double_click_does_not_answer_a_question),
        SCRATCH_TEST(only_the_oldest_replays_that_were_not_renamed_are_removed),
        SCRATCH_TEST(a_match_with_a_reload_is_watched_from_its_results_and_taken_over),
        SCRATCH_TEST(a_guests_replay_keeps_its_fog_unless_the_match_was_decided),
        SCRATCH_TEST(a_helper_that_was_just_started_runs_after_a_take_over),
        SCRATCH_TEST(the_viewer_plays_on_through_a_change_of_rules_and_stops_at_the_end),
        SCRATCH_TEST(a_shared_match_runs_as_its_driver_says_under_any_menu_and_is_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
