/* The programming challenges: each can be passed, and not by the first thing that comes to mind. */
#include "content/playthrough.h"
#include "os/file.h"

#include <string.h>

enum { SEEDS = 3 };

typedef struct Challenge {
    const char *level, *solution, *starter, *naive;
    const char *idle_hint, *naive_hint; /* in the reason for failing */
} Challenge;

#define FILES(number, name)                                                                   \
    "challenge-" number "-" name, "game/scripts/challenges/" number "-" name "-solution.lua", \
        "game/scripts/challenges/" number "-" name "-starter.lua", "tests/content/naive-" name ".lua"

static const Challenge CHALLENGES[] = {
    {FILES("1", "errand"), "order.move", "nearest"},
    {FILES("2", "ore-rush"), "order.gather", "build a core"},
    {FILES("3", "counters"), "In round 1", "destroyed your"},
    {FILES("4", "hit-and-run"), "reloading", "brawlers are left"},
    {FILES("5", "gauntlet"), "from the goal", "Search the whole map"},
};

#define EACH_CHALLENGE(challenge) \
    for (const Challenge *(challenge) = CHALLENGES; (challenge) < CHALLENGES + COUNT_OF(CHALLENGES); (challenge)++)

static Playthrough *attempt(void **state, const Challenge *challenge, const char *bot, uint64_t seed) {
    return playthrough_open(state, (PlaythroughDesc){.level = challenge->level, .bot_file = bot, .seed = seed});
}

static void each_solution_passes_on_several_seeds(void **state) {
    EACH_CHALLENGE(challenge) {
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            playthrough_expect(attempt(state, challenge, challenge->solution, seed), ENDING_WON);
    }
}

static void an_empty_script_fails_and_is_told_how_to_begin(void **state) {
    EACH_CHALLENGE(challenge) {
        Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = challenge->level, .bot_text = ""});
        assert_contains(playthrough_expect(play, ENDING_LOST), challenge->idle_hint);
    }
}

static void each_starter_runs_and_fails(void **state) {
    EACH_CHALLENGE(challenge) playthrough_expect(attempt(state, challenge, challenge->starter, 0), ENDING_LOST);
}

static void the_naive_way_fails_with_a_hint(void **state) {
    EACH_CHALLENGE(challenge) {
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            assert_contains(playthrough_expect(attempt(state, challenge, challenge->naive, seed), ENDING_LOST),
                            challenge->naive_hint);
    }
}

/* The sum of the places of all that is not the player's. */
static int64_t layout_of(Playthrough *play) {
    playthrough_run(play, 0.1);
    const ViewUnits *units = &play->view.units;
    int64_t sum = 0;
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] != 1) sum += 3 * (units->at[row].x / FIXED_ONE) + units->at[row].z / FIXED_ONE;
    return sum;
}

static void the_seed_changes_the_layout(void **state) {
    EACH_CHALLENGE(challenge) {
        int64_t first = layout_of(attempt(state, challenge, NULL, 0));
        assert_int_equal(layout_of(attempt(state, challenge, NULL, 0)), first);
        assert_int_not_equal(layout_of(attempt(state, challenge, NULL, 1)), first);
    }
}

/* A browser shows the starter too, and has no shell. The list of missions gives the commands where there is one. */
static void no_starter_has_shell_commands(void **state) {
    EACH_CHALLENGE(challenge) {
        Arena *arena = &attempt(state, challenge, NULL, 0)->arena;
        FileContents starter;
        assert_true(file_read(arena, path_join(arena, MYRIAD_SOURCE_DIR, challenge->starter), TEXT_MAX_SIZE, &starter,
                              &(Diag){0}));
        assert_null(strstr(starter.bytes, "--players"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYTHROUGH_TEST(each_solution_passes_on_several_seeds),
        PLAYTHROUGH_TEST(an_empty_script_fails_and_is_told_how_to_begin),
        PLAYTHROUGH_TEST(each_starter_runs_and_fails),
        PLAYTHROUGH_TEST(the_naive_way_fails_with_a_hint),
        PLAYTHROUGH_TEST(the_seed_changes_the_layout),
        PLAYTHROUGH_TEST(no_starter_has_shell_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
