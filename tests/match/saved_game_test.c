#include "match/lockstep.h"
#include "match/saving.h"
#include "os/file.h"
#include "save/saved_game.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <signal.h>
#include <sys/resource.h>

static Match *start_skirmish(Arena *arena) {
    MatchDesc desc =
        saving_desc(arena, saving_default_rules(arena), arena_format(arena, "%stitle Côte d'Or\n", SKIRMISH), 3);
    Match *match = saving_create(&desc);
    saving_play(match, 200);
    return match;
}

static void a_saved_game_continues_with_nothing_but_its_file(void **state) {
    Match *match = start_skirmish(*state);
    Diag diag = {0};
    SavedGame saved;
    SaveHeader header = save_header_of(match, 2);
    assert_true(saved_game_write_file(match, &header, (Bytes){0}, "a game.save", &diag));
    assert_true(saved_game_read_file(*state, "a game.save", &saved, &diag));
    Match *twin = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &diag);
    assert_non_null(twin);
    saving_play(match, 600);
    saving_play(twin, 600);
    assert_int_equal(match_checksum(twin), match_checksum(match));

    header = (SaveHeader){0};
    assert_true(save_header_read_file("a game.save", &SAVED_GAME_FORMAT, &header, &diag));
    assert_string_equal(header.title, "Côte d'Or");
    assert_string_equal(header.game, match_rules(match)->game.label.title);
    assert_int_equal(header.tick, 200);
    assert_int_equal(header.player, 2);
    assert_int_equal(header.revision, SIM_REVISION);
    match_destroy(match);
    match_destroy(twin);
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *cause) {
    Arena arena = {0};
    Diag diag = {0};
    assert_false(saved_game_unpack(&arena, (Bytes){bytes, size}, &(SavedGame){0}, &diag));
    assert_int_equal(diag.count, 1);
    assert_contains(diag.text, cause);
    arena_free(&arena);
}

static void a_truncated_or_corrupt_saved_game_is_refused_with_the_cause(void **state) {
    Match *match = start_skirmish(*state);
    Bytes save = saved_game_of(match, 1, *state);
    match_destroy(match);
    uint8_t *bytes = memcpy(ARENA_ARRAY(*state, uint8_t, save.size + 1), save.at, save.size);
    assert_refused(bytes, 0, "not a Myriad saved game");
    for (size_t size = 16; size < save.size; size += size / 8) assert_refused(bytes, size, "saved game is cut short");
    assert_refused(bytes, save.size + 1, "past its end");
    for (size_t at = 24; at < save.size; at += at / 8) {
        bytes[at] ^= 4;
        assert_refused(bytes, save.size, "the saved game is ");
        bytes[at] ^= 4;
    }
    bytes[16] = 2;
    assert_refused(bytes, save.size, "has version 2");

    Diag diag = {0};
    assert_true(file_replace("half.save", save.at, save.size / 2, &diag));
    assert_false(saved_game_read_file(*state, "half.save", &(SavedGame){0}, &diag));
    assert_string_equal(diag.text, "half.save: error: the saved game is cut short\n");
}

static void a_failed_save_leaves_the_earlier_one_whole(void **state) {
    Match *match = start_skirmish(*state);
    Diag diag = {0};
    assert_true(saved_game_write_file(match, &(SaveHeader){.player = 1}, (Bytes){0}, "quick.save", &diag));
    saving_play(match, 30);

    /* As a disk that fills up. */
    struct rlimit usual;
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), 0);
    bool written = saved_game_write_file(match, &(SaveHeader){.player = 1}, (Bytes){0}, "quick.save", &diag);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(written);
    assert_contains(diag.text, "quick.save: error: cannot write the file");

    SavedGame saved;
    assert_true(saved_game_read_file(*state, "quick.save", &saved, &diag));
    assert_int_equal(saved.header.tick, 200);
    assert_int_equal(scratch_count(), 1);
    match_destroy(match);
}

/* A load restores the state and replays nothing, so its time follows the size alone. */
static void a_save_at_minute_120_is_about_the_size_of_one_at_minute_1(void **state) {
    MatchDesc desc =
        saving_desc(*state, saving_default_rules(*state),
                    "size 32 32\nspawn 1 trooper 4 4 3 3\nspawn 2 trooper 28 28\norder 0 1 patrol 4 24\n", 1);
    desc.seats[1].controller = desc.seats[2].controller = CONTROLLER_NONE;
    Match *match = saving_create(&desc);
    saving_play(match, 60 * TICKS_PER_SECOND);
    size_t early = saving_save(match, *state).size;
    saving_play(match, 119 * 60 * TICKS_PER_SECOND);
    assert_in_range(saving_save(match, *state).size, early, early + sizeof(MatchHistory));
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_game_continues_with_nothing_but_its_file),
        SCRATCH_TEST(a_truncated_or_corrupt_saved_game_is_refused_with_the_cause),
        SCRATCH_TEST(a_save_at_minute_120_is_about_the_size_of_one_at_minute_1),
        SCRATCH_TEST(a_failed_save_leaves_the_earlier_one_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
