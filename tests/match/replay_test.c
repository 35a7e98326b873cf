#include "base/random.h"
#include "match/lockstep.h"
#include "match/saving.h"
#include "os/file.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/seek_cache.h"
#include "save/saved_game.h"
#include "support/scratch.h"
#include "support/texts.h"

enum { MAX_TICKS = 4000 };
static const char PATH[] = "a match.replay";

/* A match that is being recorded, and the checksum that it had at each tick. */
typedef struct Take {
    Arena *arena;
    MatchDesc desc;
    Match *match;
    Recorder *recorder;
    uint64_t checksums[MAX_TICKS];
    Diag diag;
    Replay replay;
} Take;

static Take *take_prepare(Arena *arena) {
    Take *take = ARENA_NEW(arena, Take);
    take->arena = arena;
    take->desc = saving_desc(arena, saving_default_rules(arena), SKIRMISH, 3);
    take->match = saving_create(&take->desc);
    return take;
}

static void take_note(Take *take) {
    take->checksums[match_ticks(take->match)] = match_checksum(take->match);
}

static void take_record(Take *take, const Match *match, int32_t revision) {
    SaveHeader header = save_header_of(match, SPECTATOR);
    header.revision = revision;
    take->recorder = recorder_start(PATH, &header, match, &take->diag);
    assert_non_null(take->recorder);
    take_note(take);
}

static void take_play(Take *take, int32_t ticks) {
    while (ticks--) {
        match_step(take->match);
        if (take->recorder) recorder_add_turn(take->recorder, take->match, match_last_turn(take->match));
        take_note(take);
    }
}

static Playback *take_watch(Take *take, size_t budget) {
    if (!replay_read_file(take->arena, PATH, &take->replay, &take->diag)) fail_msg("%s", take->diag.text);
    Playback *playback =
        playback_create(&(PlaybackDesc){&take->replay, .budget = budget, .verifying = true}, &take->diag);
    if (!playback) fail_msg("%s", take->diag.text);
    return playback;
}

static Playback *take_finish(Take *take, size_t budget) {
    assert_true(recorder_finish(take->recorder, take->match, &take->diag));
    take->recorder = NULL;
    return take_watch(take, budget);
}

static Playback *take_plain(Take *take, int32_t ticks, size_t budget) {
    take_record(take, take->match, SIM_REVISION);
    take_play(take, ticks);
    return take_finish(take, budget);
}

static void take_end(Take *take, Playback *playback) {
    playback_destroy(playback);
    match_destroy(take->match);
}

static int32_t tick_of(const Playback *playback) {
    return match_ticks(playback_match(playback));
}

static bool is_as_recorded(const Take *take, const Playback *playback) {
    return match_checksum(playback_match(playback)) == take->checksums[tick_of(playback)];
}

static void assert_seeks(Take *take, Playback *playback, int32_t tick) {
    assert_true(playback_seek(playback, tick, &take->diag));
    assert_int_equal(tick_of(playback), tick);
    assert_true(is_as_recorded(take, playback));
}

static void assert_plays_exactly(Take *take, Playback *playback) {
    while (tick_of(playback) < take->replay.last_tick) {
        assert_true(playback_step(playback, &take->diag));
        if (!is_as_recorded(take, playback)) fail_msg("differs at tick %d", tick_of(playback));
    }
    assert_false(playback_is_approximate(playback));
}

static void a_replay_plays_every_tick_as_it_was_and_seeks_both_ways(void **state) {
    Take *take = take_prepare(*state);
    Playback *playback = take_plain(take, 2011, PLAYBACK_USUAL_BUDGET);
    assert_int_equal(take->replay.last_tick, 2011);
    assert_int_equal(replay_last_tick(PATH), 2011);
    assert_false(take->replay.cut_short);
    assert_true(playback_jump_near(playback, 1900, &take->diag));
    assert_int_equal(tick_of(playback), 1800);
    assert_seeks(take, playback, 0);
    assert_plays_exactly(take, playback);

    Random random = random_seeded(1);
    for (int trial = 0; trial < 12; trial++) {
        int32_t tick = random_below(&random, 2012);
        assert_true(playback_jump_near(playback, tick, &take->diag));
        assert_in_range(tick - tick_of(playback), 0, SEEK_POINT_FIRST_PERIOD_TICKS - 1);
        assert_seeks(take, playback, tick);
    }
    take_end(take, playback);
}

static void seek_cache_thin_out_evenly_to_keep_within_their_budget(void **state) {
    Take *take = take_prepare(*state);
    SeekCache *seek_cache = ARENA_NEW(*state, SeekCache);
    seek_cache->budget = 5 * saved_game_of(take->match, 1, *state).size;
    while (match_ticks(take->match) < 3000) {
        match_step(take->match);
        seek_cache_offer(seek_cache, take->match);
        background_task_wait(&seek_cache->task);
        size_t size = 0;
        for (int32_t item = 0; item < seek_cache->count; item++) size += seek_cache->items[item].packed.size;
        assert_in_range(size, 0, seek_cache->budget);
    }
    int32_t period = SEEK_POINT_FIRST_PERIOD_TICKS << seek_cache->halvings;
    assert_in_range(seek_cache->halvings, 1, 4);
    for (int32_t tick = period; tick < 3000; tick += 100)
        assert_int_equal(seek_cache_find(seek_cache, tick)->tick, tick / period * period);
    seek_cache_free(seek_cache);
    take_end(take, NULL);
}

static void a_recording_from_a_loaded_game_follows_a_change_of_rules(void **state) {
    Take *take = take_prepare(*state);
    take_play(take, 100);
    take_record(take, take->match, SIM_REVISION);
    take_play(take, 205);

    Rules *rules = ARENA_NEW(*state, Rules);
    TextFiles old = take->desc.rules->sources;
    TextFile *files =
        memcpy(ARENA_ARRAY(*state, TextFile, old.count + 1), old.items, (size_t)old.count * sizeof *files);
    /* It sorts first, so every other type gets a new number. */
    static const char MORE[] = "[unit aardvark]\ninherits = trooper\n";
    files[old.count] = (TextFile){"more.ini", MORE, sizeof MORE - 1};
    if (!rules_parse(*state, files, old.count + 1, rules, &take->diag)) fail_msg("%s", take->diag.text);
    Bytes save = saving_save(take->match, *state);
    match_destroy(take->match);
    take->match = saving_restore(&(MatchDesc){take->desc.level, .rules = rules}, save);
    recorder_change_rules(take->recorder, take->match);
    take_note(take);
    take_play(take, 200);

    Playback *playback = take_finish(take, PLAYBACK_USUAL_BUDGET);
    assert_int_equal(tick_of(playback), 100);
    assert_false(playback_changes_scenario(playback, 304));
    assert_true(playback_changes_scenario(playback, 305));
    assert_plays_exactly(take, playback);
    assert_int_equal(match_rules(playback_match(playback))->type_count, rules->type_count);
    assert_seeks(take, playback, 304);
    assert_int_equal(match_rules(playback_match(playback))->type_count, rules->type_count - 1);
    assert_seeks(take, playback, 305);
    take_end(take, playback);
}

static void play_in_replica(Take *take, Match *replica, Recorder *recorder, int32_t ticks) {
    while (ticks--) {
        take_play(take, 1);
        match_play_turn(replica, match_last_turn(take->match));
        recorder_add_turn(recorder, replica, match_last_turn(take->match));
    }
}

static void a_replica_that_jumps_ahead_records_all_that_it_saw(void **state) {
    Take *take = take_prepare(*state);
    Bytes save = saving_save(take->match, *state);
    Match *replica = match_restore_replica(&(MatchDesc){take->desc.level, .rules = take->desc.rules}, save.at,
                                           save.size, &take->diag);
    take_record(take, replica, SIM_REVISION);
    Recorder *recorder = take->recorder;
    take->recorder = NULL;
    play_in_replica(take, replica, recorder, 100);
    take_play(take, 150);
    save.at = match_save_for_replica(take->match, *state, &save.size);
    assert_true(match_jump(replica, save.at, save.size, &take->diag));
    recorder_jump(recorder, replica);
    play_in_replica(take, replica, recorder, 100);
    assert_true(recorder_finish(recorder, replica, &take->diag));
    match_destroy(replica);

    Playback *playback = take_watch(take, 0);
    assert_plays_exactly(take, playback);
    assert_int_equal(tick_of(playback), 350);
    assert_seeks(take, playback, 100);
    assert_true(playback_seek(playback, 170, &take->diag));
    assert_int_equal(tick_of(playback), 250);

    SavedGame saved;
    assert_true(saved_game_unpack(*state, playback_take_over(playback, 1, *state, &take->diag), &saved, &take->diag));
    Match *live = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &take->diag);
    int32_t made = match_economy(live, 2)->made;
    saving_play(live, 900);
    assert_true(match_economy(live, 2)->made > made + 1);
    match_destroy(live);
    take_end(take, playback);
}

static void a_match_that_is_taken_over_goes_on_as_the_recorded_one_did(void **state) {
    Take *take = take_prepare(*state);
    match_set_controller(take->match, 1, CONTROLLER_NONE);
    Playback *playback = take_plain(take, 2400, 0);
    assert_seeks(take, playback, 1333);
    SavedGame saved;
    assert_true(saved_game_unpack(*state, playback_take_over(playback, 1, *state, &take->diag), &saved, &take->diag));
    assert_int_equal(saved.header.player, 1);
    Match *live = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &take->diag);
    saving_play(live, 2400 - 1333);
    assert_int_equal(match_checksum(live), take->checksums[2400]);
    match_destroy(live);

    assert_true(saved_game_unpack(*state, playback_take_over(playback, 2, *state, &take->diag), &saved, &take->diag));
    live = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &take->diag);
    assert_int_equal(match_seat(live, 1).controller, CONTROLLER_NORMAL);
    assert_int_equal(match_seat(live, 2).controller, CONTROLLER_NONE);
    match_destroy(live);
    assert_int_equal(playback_take_over(playback, 3, *state, &take->diag).size, 0);
    assert_contains(take->diag.text, "player 3 takes no part");
    take_end(take, playback);
}

/* The recorded match does something that its turns do not explain, as under another sim. */
static Playback *record_with_a_secret_at_101(Take *take, int32_t revision) {
    take_record(take, take->match, revision);
    take_play(take, 100);
    match_play_turn(take->match, (Turn){&(Command){COMMAND_SET_STOCK, MISSION_ISSUER, .owner = 1, .amount = 7}, 1});
    recorder_add_turn(take->recorder, take->match, (Turn){0});
    take_note(take);
    take_play(take, 1000);
    return take_finish(take, PLAYBACK_USUAL_BUDGET);
}

static void the_first_tick_that_differs_is_named(void **state) {
    Take *take = take_prepare(*state);
    Playback *playback = record_with_a_secret_at_101(take, SIM_REVISION);
    assert_seeks(take, playback, 100);
    assert_false(playback_is_approximate(playback));
    assert_true(playback_seek(playback, 200, &take->diag));
    assert_int_equal(playback_first_difference(playback), 101);
    assert_true(playback_is_approximate(playback));
    take_end(take, playback);
}

static void a_replay_of_another_revision_snaps_to_its_saves_and_reaches_its_true_end(void **state) {
    Take *take = take_prepare(*state);
    Playback *playback = record_with_a_secret_at_101(take, SIM_REVISION + 1);
    assert_true(playback_is_approximate(playback));
    while (tick_of(playback) < take->replay.last_tick) {
        assert_true(playback_step(playback, &take->diag));
        assert_int_equal(is_as_recorded(take, playback), tick_of(playback) <= 100 || tick_of(playback) >= 900);
    }
    take_end(take, playback);
}

static void a_replay_cut_anywhere_plays_to_its_last_whole_record_and_says_so(void **state) {
    Take *take = take_prepare(*state);
    playback_destroy(take_plain(take, 310, 0));
    FileContents file;
    assert_true(file_read(*state, PATH, STORED_MAX_BYTES, &file, &take->diag));
    const ReplayRecord *records = take->replay.segments->records;
    const uint8_t *start = records[0].packed.at + records[0].packed.size;
    size_t turns_size = (size_t)(records[11].packed.at + records[11].packed.size - start);
    size_t opening = file.size - turns_size - records[12].packed.size - 40;

    assert_false(replay_parse(*state, (Bytes){(uint8_t *)file.bytes, opening - 1}, &take->replay, &take->diag));
    assert_contains(take->diag.text, "cut short before its first tick");
    int32_t reached = 0;
    for (size_t size = opening; size < file.size; size += size < opening + turns_size ? 53 : 5000) {
        assert_true(file_replace(PATH, file.bytes, size, &take->diag));
        Playback *playback = take_watch(take, 0);
        assert_true(take->replay.cut_short);
        assert_int_equal(replay_last_tick(PATH), -1);
        assert_in_range(take->replay.last_tick, reached, reached + TICKS_PER_SECOND);
        reached = take->replay.last_tick;
        assert_seeks(take, playback, reached);
        playback_destroy(playback);
    }
    assert_int_equal(reached, 310);

    memset(file.bytes + opening + turns_size, 0, file.size - opening - turns_size);
    assert_true(replay_parse(*state, (Bytes){(uint8_t *)file.bytes, file.size}, &take->replay, &take->diag));
    assert_true(take->replay.cut_short);
    take_end(take, NULL);
}

static void a_change_to_any_byte_of_a_replay_is_an_error(void **state) {
    Take *take = take_prepare(*state);
    playback_destroy(take_plain(take, 70, 0));
    FileContents file;
    assert_true(file_read(*state, PATH, STORED_MAX_BYTES, &file, &take->diag));
    for (size_t at = 0; at < file.size; at += at < 300 || at + 300 > file.size ? 1 : 37) {
        Arena arena = {0};
        Diag diag = {0};
        file.bytes[at] ^= 4;
        assert_false(replay_parse(&arena, (Bytes){(uint8_t *)file.bytes, file.size}, &(Replay){0}, &diag));
        assert_contains(diag.text, "replay");
        file.bytes[at] ^= 4;
        arena_free(&arena);
    }
    take_end(take, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_replay_plays_every_tick_as_it_was_and_seeks_both_ways),
        SCRATCH_TEST(seek_cache_thin_out_evenly_to_keep_within_their_budget),
        SCRATCH_TEST(a_recording_from_a_loaded_game_follows_a_change_of_rules),
        SCRATCH_TEST(a_replica_that_jumps_ahead_records_all_that_it_saw),
        SCRATCH_TEST(a_match_that_is_taken_over_goes_on_as_the_recorded_one_did),
        SCRATCH_TEST(the_first_tick_that_differs_is_named),
        SCRATCH_TEST(a_replay_of_another_revision_snaps_to_its_saves_and_reaches_its_true_end),
        SCRATCH_TEST(a_replay_cut_anywhere_plays_to_its_last_whole_record_and_says_so),
        SCRATCH_TEST(a_change_to_any_byte_of_a_replay_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
