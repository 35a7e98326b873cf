/* The opponent under an option that makes each purchase a squad, and raises the game's limits. */
#include "ai/contest.h"

static const char RULES[] = "[game]\nstart = camp\nsupply_cap = 20\nunit_limit = 30\n[resource gold]\nstart = 6000\n"
                            "[option host]\nchoices = few, many\n"
                            "[upgrade levy]\nautomatic = yes\nrequires = host is many\naffects = spear\nbatch = +49\n"
                            "raises_supply_cap = 430\nraises_unit_limit = 500\n"
                            "[unit camp]\nhealth = 4000\nfootprint = 2\nmakes = spear\ngives_supply = 1000\n"
                            "[unit spear]\nhealth = 50\nspeed = 4\ncost = 20 gold\nsupply = 1\ntime = 1\nweapon = jab\n"
                            "[unit hut]\nhealth = 500\nfootprint = 2\n[weapon jab]\ndamage = 5\nrange = 1\n";

static void play(Contest *contest, const char *options, int32_t seconds) {
    contest_open(contest, &(ContestDesc){.rules = RULES,
                                         .records = "size 200 128\nstart 1 20 64\nstart 2 180 64\nspawn 2 hut 176 64\n",
                                         .controllers = {CONTROLLER_NORMAL},
                                         .options = options});
    contest_watch(contest, seconds);
    contest_expect_no_refusal(contest);
}

static void it_buys_up_to_the_limits_that_the_option_raises(void **state) {
    (void)state;
    Contest few;
    Contest many;
    play(&few, NULL, 30);
    play(&many, "host=many", 30);
    assert_int_equal(contest_count(&few, 1, "spear"), 20);
    assert_int_equal(contest_count(&many, 1, "spear"), 450);
    assert_int_equal(many.view.capacity - few.view.capacity, 2 * 500);
    contest_close(&few);
    contest_close(&many);
}

static void a_great_attack_comes_on_three_fronts(void **state) {
    (void)state;
    Contest contest;
    play(&contest, "host=many", 0);
    int32_t most[3] = {0};
    for (int second = 0; second < 600; second++) {
        contest_play(&contest, 1);
        for (int front = 0; front < COUNT_OF(most); front++)
            most[front] = int_max(most[front], contest_count_near(&contest, 1, "spear", 112, 36 + 28 * front));
    }
    for (int front = 0; front < COUNT_OF(most); front++) assert_in_range(most[front], 60, 200);
    assert_int_equal(contest_count(&contest, 2, "camp"), 0);
    contest_close(&contest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_buys_up_to_the_limits_that_the_option_raises),
        cmocka_unit_test(a_great_attack_comes_on_three_fronts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
