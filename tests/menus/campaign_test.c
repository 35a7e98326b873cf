/* Campaigns and the profile, through the menus. */
#include "match/match_profile.h"
#include "menus/visit.h"
#include "project/profile_file.h"
#include "support/texts.h"

#define LEVEL "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 5 5\n"
#define PROFILE(name) "data/profile/" name ".profile"

static void write_mission(Arena *arena, const char *name, const char *body) {
    scratch_write(arena_format(arena, "game/levels/%s.level", name),
                  arena_format(arena, LEVEL "script %s.lua\n", name));
    scratch_write(arena_format(arena, "game/levels/%s.lua", name),
                  arena_format(arena, "function on_start() %s end", body));
}

static Visit *begin(Arena *arena) {
    Visit *visit = visit_begin(arena);
    visit->app->desc.save_folder = "data";
    visit_settle(visit);
    return visit;
}

static Visit *begin_campaign(Arena *arena) {
    scratch_write("game/campaigns/march.campaign",
                  "MYRIAD_CAMPAIGN 1\nmission a\nbriefing Go.\nmission b\nmission c\n");
    write_mission(arena, "a", "profile.gold = (profile.gold or 0) + 10 mission.win()");
    write_mission(arena, "b", "profile.gold = profile.gold + 1 mission.win()");
    write_mission(arena, "c", "profile.gold = 0");
    Visit *visit = begin(arena);
    visit_click(visit, "Campaign");
    return visit;
}

static void brief(Visit *visit, int mission) {
    visit_pick(visit, NULL, 0, "mission", mission);
    visit_click(visit, "Briefing");
    assert_true(visit_shows(visit, "briefing"));
}

static void start_and_finish(Visit *visit) {
    visit_click(visit, "Start");
    visit_await(visit, "results");
}

static void return_to_campaign(Visit *visit) {
    visit_click(visit, "Main menu");
    visit_click(visit, "Campaign");
}

static const char *stored(Arena *arena, const char *path) {
    const char *text;
    assert_int_equal(profile_file_read(arena, path, &text, &(Diag){0}), PROFILE_GOOD);
    return text;
}

static const char *first_profile(const Visit *visit) {
    return match_profile(visit_match(visit)->session.match).text;
}

static void a_win_unlocks_the_next_mission_and_hands_it_the_profile(void **state) {
    Visit *visit = begin_campaign(*state);
    assert_int_equal(visit->app->catalogue.missions.count, 0);
    assert_false(visit_has_widget(visit, "mission", 1));
    brief(visit, 0);
    start_and_finish(visit);
    assert_false(visit_has_widget(visit, "Keep this result", 0));
    visit_click(visit, "Next mission");
    start_and_finish(visit);
    assert_string_equal(stored(*state, PROFILE("march/b")), "gold = 11\n");
    visit_end(visit);

    visit = begin_campaign(*state);
    visit_key(visit, KEY_ENTER);
    visit_key(visit, KEY_ENTER);
    assert_string_equal(visit_match(visit)->title, "c");
    assert_string_equal(first_profile(visit), "gold = 11\n");
    visit_end(visit);
}

static void a_lost_mission_stores_nothing(void **state) {
    Visit *visit = begin_campaign(*state);
    write_mission(*state, "a", "profile.gold = 1 mission.lose()");
    brief(visit, 0);
    start_and_finish(visit);
    assert_true(visit_has_widget(visit, "Try again", 0) && !file_exists(PROFILE("march/a")));
    visit_end(visit);
}

/* The earlier files appear while the campaign's screen is open, as another running copy's would. */
static void a_repeated_win_replaces_the_first_only_when_asked_and_never_a_later_one(void **state) {
    Visit *visit = begin_campaign(*state);
    scratch_write(PROFILE("march/a"), "MYRIAD_PROFILE 1\ngold = 99\n");
    scratch_write(PROFILE("march/b"), "MYRIAD_PROFILE 1\ngold = 100\n");
    brief(visit, 0);
    start_and_finish(visit);
    assert_string_equal(stored(*state, PROFILE("march/a")), "gold = 99\n");
    visit_click(visit, "Next mission");
    start_and_finish(visit);
    assert_string_equal(first_profile(visit), "gold = 99\n");
    return_to_campaign(visit);
    brief(visit, 0);
    start_and_finish(visit);
    visit_click(visit, "Keep this result");
    assert_string_equal(stored(*state, PROFILE("march/a")), "gold = 10\n");
    assert_string_equal(stored(*state, PROFILE("march/b")), "gold = 100\n");
    return_to_campaign(visit);
    assert_true(visit_has_widget(visit, "mission", 2));
    visit_end(visit);
}

static void a_loaded_mission_and_its_restart_have_the_profile_that_it_began_with(void **state) {
    scratch_write(PROFILE("march/b"), "MYRIAD_PROFILE 1\ngold = 7\n");
    Visit *visit = begin_campaign(*state);
    brief(visit, 2);
    visit_click(visit, "Start");
    visit_key(visit, KEY_F5);
    scratch_write(PROFILE("march/b"), "MYRIAD_PROFILE 1\ngold = 8\n");
    visit_key(visit, KEY_F9);
    assert_false(match_screen_is_new(visit_match(visit)));
    assert_string_equal(first_profile(visit), "gold = 7\n");

    write_mission(*state, "c", "profile.gold = profile.gold * 2 mission.win()");
    visit_key(visit, KEY_F10);
    visit_click(visit, "Start again");
    if (visit_shows(visit, "question")) visit_key(visit, KEY_ENTER);
    visit_await(visit, "results");
    assert_string_equal(stored(*state, PROFILE("march/c")), "gold = 14\n");
    visit_click(visit, "Campaign won");
    assert_true(visit_shows(visit, "campaign"));
    visit_end(visit);
}

static void a_damaged_file_is_set_aside_and_a_newer_one_is_never_changed(void **state) {
    static const char DAMAGED[] = "MYRIAD_PROFILE 1 00\ngold = 5";
    static const char NEWER[] = "MYRIAD_PROFILE 9\n";
    scratch_write(PROFILE("march/a"), DAMAGED);
    scratch_write(PROFILE("march/b"), NEWER);
    Visit *visit = begin_campaign(*state);
    visit_click(visit, "Continue");
    brief(visit, 1);
    visit_click(visit, "Start");
    assert_true(visit_shows(visit, "notice") && !match_screen_present(visit->app));
    visit_click(visit, "Continue");
    visit_click(visit, "Back");
    brief(visit, 0);
    start_and_finish(visit);
    assert_string_equal(scratch_read(*state, PROFILE("march/a") ".damaged"), DAMAGED);
    assert_string_equal(stored(*state, PROFILE("march/a")), "gold = 10\n");

    visit_click(visit, "Next mission");
    visit_click(visit, "Start");
    visit_await(visit, "notice");
    assert_string_equal(scratch_read(*state, PROFILE("march/b")), NEWER);
    visit_end(visit);
}

static void other_matches_share_one_profile_and_store_only_what_they_change(void **state) {
    write_mission(*state, "arena",
                  "profile.losses = profile.losses + 1 timer.after(0.3, lose) end function lose() mission.lose()");
    scratch_write(PROFILE("game"), "MYRIAD_PROFILE 1\nlosses = 1\nbest = 3\n");
    Visit *visit = begin(*state);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    visit_key(visit, KEY_F10);
    scratch_write(PROFILE("game"), "MYRIAD_PROFILE 1\nlosses = 1\nbest = 4\n");
    visit_click(visit, "Resume");
    visit_await(visit, "results");
    assert_string_equal(stored(*state, PROFILE("game")), "best = 4\nlosses = 2\n");

    /* A take-over of its replay counts for nothing. */
    scratch_write(PROFILE("game"), "MYRIAD_PROFILE 1\nlosses = 50\n");
    visit_click(visit, "Watch the replay");
    visit_click(visit, "Take over from here");
    visit_await(visit, "results");
    assert_string_equal(stored(*state, PROFILE("game")), "losses = 50\n");
    visit_end(visit);
}

static void an_old_save_does_not_roll_the_games_profile_back(void **state) {
    write_mission(*state, "arena",
                  "profile.seen = true timer.after(0.5, win) end "
                  "function win() profile.wins = profile.wins + 1 mission.win()");
    scratch_write(PROFILE("game"), "MYRIAD_PROFILE 1\nwins = 3\n");
    Visit *visit = begin(*state);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    visit_key(visit, KEY_F5);
    scratch_write(PROFILE("game"), "MYRIAD_PROFILE 1\nwins = 10\n");
    visit_key(visit, KEY_F9);
    visit_await(visit, "results");
    assert_string_equal(stored(*state, PROFILE("game")), "seen = true\nwins = 11\n");
    visit_end(visit);
}

static void a_fault_of_the_games_script_does_not_cost_the_win(void **state) {
    scratch_write("game/scripts/game.lua", "function on_start() profile.bad = print end");
    Visit *visit = begin_campaign(*state);
    brief(visit, 0);
    visit_click(visit, "Start");
    visit_await(visit, "notice");
    assert_string_equal(stored(*state, PROFILE("march/a")), "gold = 10\n");
    visit_end(visit);
}

static void a_briefing_speaks_until_it_is_closed(void **state) {
    static float stereo[2 * 256];
    static const char *const SPOKEN = "MYRIAD_CAMPAIGN 1\nmission a\nspeech orders\n";
    FileContents sound;
    assert_true(file_read(*state, MYRIAD_SOURCE_DIR "/game/sounds/victory.wav", 1 << 22, &sound, &(Diag){0}) &&
                folder_make_for("game/speech/x", &(Diag){0}) &&
                file_replace("game/speech/orders.wav", sound.bytes, sound.size, &(Diag){0}));
    scratch_write("game/campaigns/march.campaign", SPOKEN);
    write_mission(*state, "a", "");
    Visit *visit = begin(*state);
    visit_click(visit, "Campaign");
    for (int open = 1; open >= 0; open--) {
        sounds_mix(visit->app->sounds, stereo, COUNT_OF(stereo) / 2);
        visit_click(visit, open ? "Briefing" : "Back");
        sounds_step(visit->app->sounds, "", &(Diag){0});
        sounds_mix(visit->app->sounds, stereo, COUNT_OF(stereo) / 2);
        assert_int_equal(sounds_is_speaking(visit->app->sounds), open);
    }
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_win_unlocks_the_next_mission_and_hands_it_the_profile),
        SCRATCH_TEST(a_lost_mission_stores_nothing),
        SCRATCH_TEST(a_repeated_win_replaces_the_first_only_when_asked_and_never_a_later_one),
        SCRATCH_TEST(a_loaded_mission_and_its_restart_have_the_profile_that_it_began_with),
        SCRATCH_TEST(a_damaged_file_is_set_aside_and_a_newer_one_is_never_changed),
        SCRATCH_TEST(other_matches_share_one_profile_and_store_only_what_they_change),
        SCRATCH_TEST(an_old_save_does_not_roll_the_games_profile_back),
        SCRATCH_TEST(a_fault_of_the_games_script_does_not_cost_the_win),
        SCRATCH_TEST(a_briefing_speaks_until_it_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
