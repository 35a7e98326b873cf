#include "content/playthrough.h"

static void the_example_bot_beats_the_easy_opponent(void **state) {
    for (uint64_t seed = 0; seed < 2; seed++) {
        Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = "duel",
                                                                      .bot_file = "game/scripts/bots/rifleman.lua",
                                                                      .opponent = CONTROLLER_EASY,
                                                                      .seed = seed});
        playthrough_run(play, 600);
        assert_int_equal(match_winner(play->match), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYTHROUGH_TEST(the_example_bot_beats_the_easy_opponent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
