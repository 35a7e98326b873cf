/* The files in `stored` were written by the releases, one set each, and are kept for good. See stored/make.sh. */
#include "match/lockstep.h"
#include "match/saving.h"
#include "match/scripts.h"
#include "os/file.h"
#include "replay/playback.h"
#include "save/saved_game.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

#define STORED MYRIAD_SOURCE_DIR "/tests/match/stored"

static uint64_t figure(const char *json, const char *key, int base) {
    const char *at = strstr(json, key);
    assert_non_null(at);
    at += strlen(key);
    return strtoull(at + strspn(at, "\": "), NULL, base);
}

/* Another revision may have more state in its checksum, but the match must be the one that was stored. */
static void assert_ends_as_noted(const Match *match, const SaveHeader *header, const char *json) {
    assert_string_equal(header->title, "Clash");
    assert_int_equal(match_ticks(match), figure(json, "ticks", 10));
    assert_int_equal(match_alive(match), figure(json, "alive", 10));
    assert_int_equal(match_economy(match, 1)->gathered, figure(json, "gathered", 10));
    assert_int_equal(match_mission_log(match)->line_count, 1);
    if (header->revision == SIM_REVISION) assert_int_equal(match_checksum(match), figure(json, "checksum", 16));
}

static void check_save(Arena *arena, const char *path, const char *json) {
    Diag diag = {0};
    SavedGame saved;
    if (!saved_game_read_file(arena, path, &saved, &diag)) fail_msg("%s", diag.text);
    Match *match = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &diag);
    if (!match) fail_msg("%s", diag.text);
    assert_ends_as_noted(match, &saved.header, json);
    saving_play(match, 10 * TICKS_PER_SECOND);
    assert_string_equal(match_mission_log(match)->lines[1].text, "Wave 2");
    match_destroy(match);
}

static void check_replay(Arena *arena, const char *path, const char *json) {
    Diag diag = {0};
    Replay replay;
    if (!replay_read_file(arena, path, &replay, &diag)) fail_msg("%s", diag.text);
    Playback *playback = playback_create(&(PlaybackDesc){&replay, .verifying = true}, &diag);
    if (!playback) fail_msg("%s", diag.text);
    while (match_ticks(playback_match(playback)) < replay.last_tick) assert_true(playback_step(playback, &diag));
    if (playback_is_approximate(playback) && replay.header.revision == SIM_REVISION)
        fail_msg("%s differs at tick %d, so the sim has changed since that release; raise SIM_REVISION", path,
                 playback_first_difference(playback));
    assert_ends_as_noted(playback_match(playback), &replay.header, json);
    playback_destroy(playback);
}

static void every_stored_save_and_replay_still_opens(void **state) {
    FolderList list;
    int sets = 0;
    assert_true(folder_list(*state, STORED, &list, &(Diag){0}));
    for (int32_t i = 0; i < list.count; i++) {
        if (strcmp(path_extension(list.names[i]), ".json") != 0) continue;
        const char *json = scratch_read(*state, path_join(*state, STORED, list.names[i]));
        const char *save = arena_format(*state, STORED "/%s.save", path_stem(*state, list.names[i]));
        const char *replay = arena_format(*state, STORED "/%s.replay", path_stem(*state, list.names[i]));
        check_save(*state, save, json);
        check_replay(*state, replay, json);
        sets++;
    }
    assert_true(sets > 0);
}

/* The first release numbered upgrades from 256. See stored/make-upgrades.sh. */
static void the_upgrades_of_the_first_release_are_renumbered(void **state) {
    enum { B = 2, C = 4, D = 8 };
    Diag diag = {0};
    SavedGame saved;
    assert_true(saved_game_read_file(*state, STORED "/version-1-upgrades.save", &saved, &diag));
    Match *match = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &diag);
    if (!match) fail_msg("%s", diag.text);
    assert_int_equal(match_economy(match, 1)->researched[0], B);
    assert_int_equal(match_economy(match, 1)->researching[0], C);
    saving_play(match, 4 * TICKS_PER_SECOND);
    assert_int_equal(match_economy(match, 1)->researched[0], B | C | D);
    match_destroy(match);

    /* No snapshot lies between the first tick and this one, so only the recorded commands can have led here. */
    Replay replay;
    assert_true(replay_read_file(*state, STORED "/version-1-upgrades.replay", &replay, &diag));
    Playback *playback = playback_create(&(PlaybackDesc){.replay = &replay}, &diag);
    assert_true(playback_seek(playback, replay.last_tick - 1, &diag));
    assert_int_equal(match_economy(playback_match(playback), 1)->researched[0], B);
    assert_int_equal(match_economy(playback_match(playback), 1)->researching[0], C);
    playback_destroy(playback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_stored_save_and_replay_still_opens),
        SCRATCH_TEST(the_upgrades_of_the_first_release_are_renumbered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
