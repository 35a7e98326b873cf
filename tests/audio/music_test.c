/* The generators of music and voices, and measurements of the files that they wrote for the default game. */
#include "asset/track.h"
#include "audio/tones.h"
#include "base/fixed.h"
#include "project/audio_files.h"
#include "sounds/loudness.h"
#include "sounds/orchestra.h"
#include "sounds/score.h"
#include "sounds/speech.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <math.h>

#define GAME MYRIAD_SOURCE_DIR "/game"
#define STALE "%s is stale; build the target `sounds`"

/* With `extra` frames of its second round after its end. */
static Loop decode(Arena *arena, const char *path, int extra) {
    Track track;
    Diag diag = {0};
    if (!track_open(path, &track, &diag)) fail_msg("%s", diag.text);
    track.loops = true;
    Loop audio = {arena_alloc_raw(arena, (size_t)(track.frames + extra), 2 * sizeof(float)), (int32_t)track.frames};
    assert_int_equal(track_read(&track, *audio.frames, audio.count + extra), audio.count + extra);
    track_close(&track);
    return audio;
}

static float peak_of(float (*frames)[2], int32_t count) {
    float peak = 0;
    for (int32_t at = 0; at < count; at++)
        for (int side = 0; side < 2; side++)
            if (fabsf(frames[at][side]) > peak) peak = fabsf(frames[at][side]);
    return peak;
}

/* The sharpest bend of the wave, which is what a click is. */
static float roughness_of(float (*frames)[2], int32_t count) {
    float most = 0;
    for (int32_t at = 0; at < count; at++)
        for (int side = 0; side < 2; side++)
            most = fmaxf(most, fabsf(frames[at - 1][side] - 2 * frames[at][side] + frames[at + 1][side]));
    return most;
}

/* BS.1770 gives -3.01 for a full sine of 997 Hz on one side, and silence counts for nothing. */
static void loudness_is_measured_as_the_standard_says(void **state) {
    tone_write("a.wav", (ToneDesc){{997}, .seconds = 8});
    Loop audio = decode(*state, "a.wav", 0);
    for (int32_t at = 0; at < audio.count; at++) {
        audio.frames[at][0] *= at < audio.count / 2 ? 1 / TONE_LEVEL : 0;
        audio.frames[at][1] = 0;
    }
    assert_float_equal(loudness_of((Loop){audio.frames, audio.count / 2}), -3.01F, 0.02F);
    assert_float_equal(loudness_of(audio), -3.01F, 0.2F);
}

static void the_music_is_as_loud_as_its_score_says_and_neither_clips_nor_has_a_seam(void **state) {
    enum { NEAR = MUSIC_RATE / 10, SEAM = 8, GAP = MUSIC_RATE / 200 };
    for (const Score *score = SCORES; score < SCORES + SCORE_COUNT; score++) {
        SCOPED Arena scratch = {0};
        Loop music = decode(&scratch, arena_format(*state, GAME "/%s.opus", score->name), NEAR + 1);
        if (music.count != score_frames(score)) fail_msg(STALE, score->name);
        assert_float_equal(loudness_of(music), score->lufs, 0.5F);
        assert_true(peak_of(music.frames, music.count) < 0.95F);
        assert_true(music.frames[MUSIC_RATE][0] != music.frames[MUSIC_RATE][1]);

        float(*seam)[2] = music.frames + music.count;
        float around = fmaxf(roughness_of(seam - NEAR, NEAR - SEAM), roughness_of(seam + SEAM, NEAR - SEAM));
        if (roughness_of(seam - SEAM, 2 * SEAM) > 1.5F * around) fail_msg("%s clicks where it loops", score->name);
        float level = peak_of(seam - NEAR, NEAR);
        if (level < 0.005F || peak_of(seam - GAP, GAP) < level / 4 || peak_of(seam, GAP) < level / 4)
            fail_msg("%s has a gap where it loops", score->name);
    }
}

static void the_voices_are_evenly_loud_and_neither_clip_nor_click(void **state) {
    int32_t count = SCORE_COUNT;
    for (const Speaker *speaker = SPEAKERS; speaker < SPEAKERS + SPEAKER_COUNT; speaker++)
        for (const SpokenLine *line = speaker->lines; line->name; line++, count++) {
            const char *path = arena_format(*state, GAME "/voices/%s/%s.opus", speaker->name, line->name);
            Loop heard = decode(*state, path, 0);
            assert_float_equal(loudness_of(heard), SPEECH_LUFS, 1.5F);
            assert_true(peak_of(heard.frames, heard.count) < 0.7F);
            assert_true(peak_of(heard.frames, 1) < 0.01F && peak_of(heard.frames + heard.count - 1, 1) < 0.01F);
            Loop made;
            if (line == speaker->lines &&
                !(speech_render(*state, speaker, line, &made, &(Diag){0}) && made.count == heard.count))
                fail_msg(STALE, path);
        }
    AudioFiles files = audio_files_list(*state, &(GameFolder){.own = GAME}, &(Diag){0});
    for (int32_t i = 0; i < files.count; i++) count -= files.items[i].kind != AUDIO_SOUND;
    assert_int_equal(count, 0);
}

static Score sketch(const char *chords, const char *pattern) {
    return (Score){"sketch", 120, 2, KEY_A, MINOR, -20, 1, {chords}, {{&FLUTE, 3, 1, .patterns = {pattern}}}};
}

static void a_pattern_follows_the_scale_and_the_chords(void **state) {
    static const float EXPECTED[][3] = {{0, 0.5F, 60}, {0.5F, 0.5F, 80}, {1, 1.5F, 57}, {2.5F, 0.5F, 64}, {3, 1, 68}};
    Score score = sketch("1 1 1/5 5M", "3 7#' | a - | - - | b -");
    PlayedNotes notes;
    assert_true(score_read_part(*state, &score, score.parts, &notes, &(Diag){0}));
    assert_int_equal(notes.count, COUNT_OF(EXPECTED));
    for (int i = 0; i < notes.count; i++)
        assert_true(notes.items[i].start == EXPECTED[i][0] && notes.items[i].seconds == EXPECTED[i][1] &&
                    notes.items[i].pitch == EXPECTED[i][2]);
}

static void a_rendered_score_is_in_tune_and_rings_on_into_its_start(void **state) {
    Score score = sketch("1 1", ". . | . 1'");
    score.parts[0].instrument = &HARP;
    Loop music;
    assert_true(score_render(*state, &score, &music, &(Diag){0}));
    assert_true(tone_level(*music.frames, MUSIC_RATE / 2, 0, 440) > 0.01F);
    assert_true(tone_level(*music.frames, MUSIC_RATE / 2, 0, 440) >
                2 * tone_level(*music.frames, MUSIC_RATE / 2, 0, 444));
}

static void a_slip_in_a_score_is_found(void **state) {
    static const char *const SLIPS[][3] = {{"1 1", "1 | 2 3 4", "bar 1 has a `|`"},
                                           {"1 1", "1 2 | 3 q", "bar 2 has a word that is no step"},
                                           {"1 8", "1", "bar 2 has no such chord"},
                                           {"1", "1 2 3", "ends before the pattern does"}};
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Score score = sketch(SLIPS[i][0], SLIPS[i][1]);
        Diag diag = {0};
        assert_false(score_read_part(*state, &score, score.parts, &(PlayedNotes){0}, &diag));
        assert_error(&diag, "sketch", SLIPS[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(loudness_is_measured_as_the_standard_says),
        SCRATCH_TEST(the_music_is_as_loud_as_its_score_says_and_neither_clips_nor_has_a_seam),
        SCRATCH_TEST(the_voices_are_evenly_loud_and_neither_clip_nor_click),
        SCRATCH_TEST(a_pattern_follows_the_scale_and_the_chords),
        SCRATCH_TEST(a_rendered_score_is_in_tune_and_rings_on_into_its_start),
        SCRATCH_TEST(a_slip_in_a_score_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
