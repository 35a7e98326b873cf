#include "asset/resampler.h"
#include "asset/sound.h"
#include "audio/tones.h"
#include "base/fixed.h"
#include "os/file.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

enum { RATE = 48000, LEFT = 0, RIGHT = 1 };

static const struct {
    int format, rate;
} FORMATS[] = {
    {SF_FORMAT_WAV | SF_FORMAT_PCM_24, 96000}, {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 22050},
    {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100}, {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100},
    {SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000},
};

static void write_in_format(const char *path, int index) {
    tone_write(path, (ToneDesc){{400, 3000}, 1, FORMATS[index].rate, FORMATS[index].format});
}

typedef struct Played {
    float *stereo;
    int frames;
} Played;

/* Up to two seconds, in pieces of an awkward size. */
static Played play(Arena *arena, const char *path, bool loops) {
    enum { PIECE = 375 };
    Track track;
    Diag diag = {0};
    if (!track_open(path, &track, &diag)) fail_msg("%s", diag.text);
    track.loops = loops;
    Resampler *resampler = ARENA_NEW(arena, Resampler);
    resampler_begin(resampler, track.rate, RATE);
    Played played = {ARENA_ARRAY(arena, float, 4 * RATE), 0};
    for (int count = PIECE; count == PIECE && played.frames < 2 * RATE; played.frames += count)
        count = resampler_read(resampler, &track, played.stereo + (ptrdiff_t)2 * played.frames, PIECE);
    track_close(&track);
    return played;
}

static void assert_has_the_tones(Played played) {
    assert_float_equal(tone_level(played.stereo, played.frames, LEFT, 400), TONE_LEVEL, 0.02F);
    assert_float_equal(tone_level(played.stereo, played.frames, RIGHT, 3000), TONE_LEVEL, 0.02F);
    assert_true(tone_level(played.stereo, played.frames, RIGHT, 400) < 0.01F);
}

/* A loop that had a gap of even a few samples would come back out of phase, and cancel itself. */
static void each_format_keeps_its_pitch_its_sides_and_its_length_and_loops(void **state) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        write_in_format("a", i);
        Played once = play(*state, "a", false);
        assert_int_equal(once.frames, RATE);
        assert_has_the_tones(once);
        Played twice = play(*state, "a", true);
        assert_int_equal(twice.frames, 2 * RATE);
        assert_has_the_tones(twice);
        assert_true(track_check("a", &(Diag){0}));
    }
}

static void resampling_adds_no_tone_of_its_own(void **state) {
    tone_write("a", (ToneDesc){{15000}, 0.5F, .rate = 44100});
    Played played = play(*state, "a", false);
    assert_float_equal(tone_level(played.stereo, played.frames, LEFT, 15000), TONE_LEVEL, 0.005F);
    /* The tone's image, at 44,100 - 15,000, would fold back to here. */
    assert_true(tone_level(played.stereo, played.frames, LEFT, 18900) < TONE_LEVEL / 1000);
}

static Bytes bake_into(Arena *arena, const char *from, const char *into) {
    Bytes baked = track_bake(arena, from, false, &(Diag){0});
    assert_true(baked.size && file_replace(into, baked.at, baked.size, &(Diag){0}));
    return baked;
}

static void a_baked_track_is_small_loops_without_a_click_and_bakes_to_itself(void **state) {
    write_in_format("a.wav", 0);
    Bytes baked = bake_into(*state, "a.wav", "b.wav");
    assert_true(baked.size < 32 << 10 && track_file_is_baked("b.wav") && !track_file_is_baked("a.wav"));
    assert_int_equal(play(*state, "b.wav", false).frames, RATE);
    Played twice = play(*state, "b.wav", true);
    assert_has_the_tones(twice);
    for (int frame = RATE - 100; frame < RATE + 100; frame++) {
        const float *at = twice.stereo + (ptrdiff_t)2 * frame;
        assert_true(fabsf(at[-2] - 2 * at[0] + at[2]) < 0.003F);
    }
    for (int again = 0; again < 2; again++) {
        Bytes twin = bake_into(*state, again ? "a.wav" : "b.wav", "c.wav");
        assert_true(twin.size == baked.size && !memcmp(twin.at, baked.at, baked.size));
    }
}

static void only_a_short_wav_is_packed_without_loss(void **state) {
    static const ToneDesc TONES[] = {
        {{400}, .seconds = 1}, {{400}, .seconds = 2}, {{400}, 0.5F, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS}};
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        Sound sound;
        tone_write("a", TONES[i]);
        Bytes baked = sound_bake_file(*state, "a", &(Diag){0});
        assert_true(file_replace("b", baked.at, baked.size, &(Diag){0}) && sound_file_is_baked("b"));
        assert_int_equal(track_file_is_baked("b"), i > 0);
        assert_true(sound_load(*state, "b", &sound, &(Diag){0}));
        assert_int_equal(sound.count, TONES[i].seconds * RATE);
    }
}

static void assert_check_refuses(const char *bytes, size_t size, const char *cause) {
    Diag diag = {0};
    assert_true(file_replace("b", bytes, size, &diag));
    assert_false(track_check("b", &diag));
    assert_error(&diag, "b", cause);
}

static void a_check_finds_damage_past_the_header(void **state) {
    FileContents file;
    assert_true(file_read(*state, MYRIAD_SOURCE_DIR "/game/ambience/open-country.opus", 1 << 20, &file, &(Diag){0}));
    assert_check_refuses(file.bytes, file.size / 2, "damaged or cut short");
    assert_check_refuses(file.bytes, 40, "damaged or cut short");
    file.bytes[file.size / 2] ^= 1;
    assert_check_refuses(file.bytes, file.size, "damaged or cut short");

    write_in_format("a", 1);
    assert_true(file_read(*state, "a", 1 << 20, &file, &(Diag){0}));
    memset(file.bytes + file.size / 2, 0, 100);
    assert_check_refuses(file.bytes, file.size, "damaged or cut short");
    assert_check_refuses("ID3 and nothing more", 20, "no whole frame of MP3");
    assert_check_refuses("\0\0\0 ftypM4A ", 12, "convert it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_format_keeps_its_pitch_its_sides_and_its_length_and_loops),
        SCRATCH_TEST(resampling_adds_no_tone_of_its_own),
        SCRATCH_TEST(a_baked_track_is_small_loops_without_a_click_and_bakes_to_itself),
        SCRATCH_TEST(only_a_short_wav_is_packed_without_loss),
        SCRATCH_TEST(a_check_finds_damage_past_the_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
