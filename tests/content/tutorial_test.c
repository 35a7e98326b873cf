#include "content/playthrough.h"

#include <string.h>

#define AT(x, z) ((Point){(x)*FIXED_ONE, (z)*FIXED_ONE})

static const PlaythroughDesc PUPIL = {.level = "01-tutorial", .bot_file = "tests/content/pupil.lua"};
static const PlaythroughDesc PERSON = {.level = "01-tutorial"};
static const Command KILL = {COMMAND_SET_HEALTH, .health = 0};

static const char *lesson(const Playthrough *play) {
    const MissionLog *mission_log = match_mission_log(play->match);
    return mission_log->objectives[mission_log->objective_count - 1].name;
}

static Playthrough *walk_to_the_camp(void **state) {
    Playthrough *play = playthrough_open(state, PERSON);
    playthrough_order(play, 1, "trooper", (Command){COMMAND_MOVE, .goal = AT(36, 32)});
    playthrough_run(play, 25);
    assert_string_equal(lesson(play), "gather");
    return play;
}

static void a_pupil_is_taught_every_lesson_and_wins(void **state) {
    Playthrough *play = playthrough_open(state, PUPIL);
    const char *taught = "";
    for (int second = 0; second < 400 && match_winner(play->match) == MATCH_UNDECIDED; second++) {
        playthrough_run(play, 1);
        if (!strstr(taught, lesson(play))) taught = arena_format(&play->arena, "%s %s", taught, lesson(play));
    }
    assert_string_equal(taught, " move camp gather workers build train fight helper outpost");
    assert_int_equal(match_mission_log(play->match)->ending, ENDING_WON);
}

static void a_squad_thrown_at_the_outpost_is_replaced(void **state) {
    Playthrough *play = playthrough_open(state, PERSON);
    playthrough_order(play, 1, "trooper", (Command){COMMAND_ATTACK_MOVE, .goal = AT(95, 22)});
    playthrough_run(play, 70);
    assert_int_equal(match_economy(play->match, 1)->lost, 4);
    assert_int_equal(playthrough_count(play, 1, "trooper"), 4);
    playthrough_order(play, 1, "trooper", (Command){COMMAND_MOVE, .goal = AT(36, 32)});
    playthrough_run(play, 25);
    assert_string_equal(lesson(play), "gather");
}

static void it_can_be_won_after_the_core_the_workers_and_the_ore_are_lost(void **state) {
    Playthrough *play = playthrough_open(state, PUPIL);
    playthrough_run(play, 30);
    playthrough_order(play, 1, "core", KILL);
    playthrough_order(play, 1, "worker", KILL);
    playthrough_order(play, NEUTRAL, "ore-vein", KILL);
    playthrough_set_stock(play, 0, 0);
    playthrough_run(play, 12);
    assert_true(playthrough_heard(play, "lost the core") && playthrough_heard(play, "out of workers") &&
                playthrough_heard(play, "veins are spent"));
    playthrough_expect(play, ENDING_WON);
}

static void what_was_done_ahead_of_its_lesson_counts(void **state) {
    Playthrough *play = walk_to_the_camp(state);
    playthrough_set_stock(play, 0, 120);
    playthrough_order(
        play, 1, "worker",
        (Command){COMMAND_BUILD, .product = rules_find_type(&play->rules, "barracks"), .goal = AT(40, 34)});
    playthrough_run(play, 30);
    assert_int_equal(match_economy(play->match, 1)->finished[rules_find_type(&play->rules, "barracks")], 1);
    playthrough_set_stock(play, 0, 200);
    playthrough_order(play, 1, "core",
                      (Command){COMMAND_MAKE, .product = rules_find_type(&play->rules, "worker"), .count = 3});
    playthrough_run(play, 15);
    assert_string_equal(lesson(play), "train");
}

static void a_camp_that_is_walled_in_is_opened(void **state) {
    Playthrough *play = walk_to_the_camp(state);
    playthrough_set_stock(play, 0, 1000);
    Command build = {COMMAND_BUILD, .append = true, .product = rules_find_type(&play->rules, "relay")};
    for (int32_t i = 0; i < 8; i++) {
        build.goal = i < 4 ? AT(31 + 2 * i, 45) : AT(54, 19 + 2 * i);
        playthrough_order(play, 1, "worker", build);
    }
    playthrough_run(play, 70);
    assert_true(playthrough_heard(play, "shut us in"));
    assert_int_equal(playthrough_count(play, 1, "relay"), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYTHROUGH_TEST(a_pupil_is_taught_every_lesson_and_wins),
        PLAYTHROUGH_TEST(a_squad_thrown_at_the_outpost_is_replaced),
        PLAYTHROUGH_TEST(it_can_be_won_after_the_core_the_workers_and_the_ore_are_lost),
        PLAYTHROUGH_TEST(what_was_done_ahead_of_its_lesson_counts),
        PLAYTHROUGH_TEST(a_camp_that_is_walled_in_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
