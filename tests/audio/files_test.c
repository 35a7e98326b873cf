#include "asset/sound.h"
#include "base/fixed.h"
#include "os/file.h"
#include "sounds/synth.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <math.h>
#include <sndfile.h>
#include <unistd.h>

#define SHIPPED MYRIAD_SOURCE_DIR "/game/sounds"

static void write_sound(const char *path, SF_INFO info, const float *samples, sf_count_t frames) {
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    assert_int_equal(sf_writef_float(file, samples, frames), frames);
    assert_int_equal(sf_close(file), 0);
}

static Sound load(Arena *arena, const char *path) {
    Sound sound;
    Diag diag = {0};
    if (!sound_load(arena, path, &sound, &diag)) fail_msg("%s", diag.text);
    return sound;
}

static void assert_refused(Arena *arena, const char *path, const char *cause) {
    Sound sound = {.count = 1};
    Diag diag = {0};
    assert_false(sound_load(arena, path, &sound, &diag));
    assert_error(&diag, path, cause);
    assert_int_equal(sound.count, 0);
}

static void stereo_in_each_usual_format_becomes_mono(void **state) {
    enum { FRAMES = 4410 };
    static const int FORMATS[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_24,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    float *left_only = ARENA_ARRAY(*state, float, 2 * FRAMES);
    for (size_t frame = 0; frame < FRAMES; frame++) left_only[2 * frame] = 0.8F * sinf((float)frame / 10);
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        write_sound("a", (SF_INFO){.samplerate = 44100, .channels = 2, .format = FORMATS[index]}, left_only, FRAMES);
        Sound sound = load(*state, "a");
        assert_true(sound.count == FRAMES && sound.rate == 44100);
        for (size_t frame = 1000; frame < 3000; frame++)
            assert_float_equal(sound.samples[frame], left_only[2 * frame] / 2, 0.03F);
    }
}

static void wild_floats_are_brought_into_range(void **state) {
    SF_INFO floats = {.samplerate = 8000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    write_sound("a.wav", floats, (float[]){NAN, 9, -INFINITY, 0.5F}, 4);
    assert_memory_equal(load(*state, "a.wav").samples, ((float[]){0, 1, -1, 0.5F}), 4 * sizeof(float));
}

static void a_file_that_cannot_be_used_is_named_and_silent(void **state) {
    enum { RATE = 8000, TOO_LONG = SOUND_MAX_SECONDS * RATE + 1 };
    SF_INFO wav = {.samplerate = RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    const float *silence = ARENA_ARRAY(*state, float, TOO_LONG);
    assert_refused(*state, "missing.wav", "No such file");
    scratch_write("text.wav", "These words are not a sound.");
    assert_refused(*state, "text.wav", "cannot read the sound");
    write_sound("empty.wav", wav, silence, 0);
    assert_refused(*state, "empty.wav", "no samples");
    write_sound("long.wav", wav, silence, TOO_LONG);
    assert_refused(*state, "long.wav", "at most 30 seconds");
    assert_int_equal(truncate("long.wav", 20), 0);
    assert_refused(*state, "long.wav", "cannot read the sound");
    wav.channels = 9;
    write_sound("wide.wav", wav, silence, 10);
    assert_refused(*state, "wide.wav", "at most 8 channels");
}

static void the_shipped_sounds_are_their_recipes_and_neither_clip_nor_click(void **state) {
    FolderList list;
    assert_true(folder_list(*state, SHIPPED, &list, &(Diag){0}));
    assert_int_equal(list.count, RECIPE_COUNT);
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + RECIPE_COUNT; recipe++) {
        Sound sound = load(*state, arena_format(*state, SHIPPED "/%s.wav", recipe->name));
        Samples made = synth_render(*state, recipe);
        assert_true(sound.count == made.count && sound.rate == SYNTH_RATE);
        float peak = 0;
        for (int32_t at = 0; at < sound.count; at++) {
            /* Another maths library may round the other way. */
            if (fabsf(sound.samples[at] * 32768 - (float)made.values[at]) > 1.5F)
                fail_msg("%s.wav is stale; build the target `sounds`", recipe->name);
            peak = fmaxf(peak, fabsf(sound.samples[at]));
        }
        assert_true(peak > 0.05F && peak < 0.98F);
        assert_true(fabsf(sound.samples[0]) < 0.005F && fabsf(sound.samples[sound.count - 1]) < 0.005F);
    }
}

static void a_baked_sound_keeps_16_bits_whatever_its_name(void **state) {
    static const float SAMPLES[] = {0, 1, -1, 1, 0.25F, -0.3F, 1e-6F};
    Bytes baked = sound_bake(*state, &(Sound){SAMPLES, COUNT_OF(SAMPLES), 8000});
    assert_true(file_replace("a.ogg", baked.at, baked.size, &(Diag){0}));
    Sound sound = load(*state, "a.ogg");
    assert_true(sound.count == COUNT_OF(SAMPLES) && sound.rate == 8000);
    for (int i = 0; i < sound.count; i++) assert_true(fabsf(sound.samples[i] - SAMPLES[i]) <= 1.0F / 32768);
    assert_true(file_replace("a.ogg", baked.at, baked.size - 1, &(Diag){0}));
    assert_refused(*state, "a.ogg", "cut short");
}

static void a_baked_sound_past_the_limits_is_refused(void **state) {
    static const float SAMPLES[SOUND_MAX_SECONDS + 1] = {0};
    static const Sound SOUNDS[] = {{SAMPLES, 1, 0},
                                   {SAMPLES, 1, -1},
                                   {SAMPLES, 1, SOUND_MAX_RATE + 1},
                                   {SAMPLES, 0, 1},
                                   {SAMPLES, COUNT_OF(SAMPLES), 1}};
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        Diag diag = {0};
        assert_false(sound_unbake(*state, sound_bake(*state, &SOUNDS[i]), "a", &(Sound){0}, &diag));
        assert_error(&diag, "a", "past the limits");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stereo_in_each_usual_format_becomes_mono),
        SCRATCH_TEST(wild_floats_are_brought_into_range),
        SCRATCH_TEST(a_file_that_cannot_be_used_is_named_and_silent),
        SCRATCH_TEST(a_baked_sound_keeps_16_bits_whatever_its_name),
        SCRATCH_TEST(a_baked_sound_past_the_limits_is_refused),
        SCRATCH_TEST(the_shipped_sounds_are_their_recipes_and_neither_clip_nor_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
