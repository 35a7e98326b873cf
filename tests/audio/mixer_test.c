#include "audio/voice_merger.h"
#include "support/scratch.h"

#include <math.h>

enum { LEFT, RIGHT };

typedef float Frame[2];

/* One level throughout, so that the mix of several is their sum. */
static Sound *steady(Arena *arena, float level, int32_t count, int32_t rate) {
    float *samples = ARENA_RAW_ARRAY(arena, float, count);
    for (int32_t at = 0; at < count; at++) samples[at] = level;
    Sound *sound = ARENA_NEW(arena, Sound);
    *sound = (Sound){samples, count, rate};
    return sound;
}

static Frame *mix(Arena *arena, Mixer *mixer, int frames) {
    Frame *stereo = ARENA_RAW_ARRAY(arena, Frame, frames);
    mixer_mix(mixer, *stereo, frames);
    return stereo;
}

static Frame *play_alone(Arena *arena, VoiceDesc voice, int frames) {
    Mixer *mixer = mixer_create(arena);
    mixer_play(mixer, &voice);
    return mix(arena, mixer, frames);
}

static void a_pan_moves_a_voice_across_at_one_loudness(void **state) {
    const Sound *sound = steady(*state, 0.4F, 8, MIXER_RATE);
    float last_right = -1;
    for (int step = -4; step <= 4; step++) {
        const float *frame = *play_alone(*state, (VoiceDesc){sound, .gain = 0.5F, .pan = (float)step / 4}, 1);
        assert_float_equal(hypotf(frame[LEFT], frame[RIGHT]), 0.2F, 1e-4F);
        assert_true(frame[RIGHT] > last_right);
        assert_true(step == 0 || (frame[RIGHT] > frame[LEFT]) == (step > 0));
        last_right = frame[RIGHT];
    }
}

static int count_sounding(Arena *arena, VoiceDesc voice) {
    enum { FRAMES = 3000 };
    Frame *stereo = play_alone(arena, voice, FRAMES);
    int count = 0;
    for (int frame = 0; frame < FRAMES; frame++) count += stereo[frame][LEFT] != 0;
    return count;
}

static void a_voice_lasts_as_its_rate_and_pitch_say(void **state) {
    const Sound *sound = steady(*state, 0.1F, 1000, MIXER_RATE / 2);
    assert_int_equal(count_sounding(*state, (VoiceDesc){sound, .gain = 1}), 2000);
    assert_int_equal(count_sounding(*state, (VoiceDesc){sound, .gain = 1, .semitones = 12}), 1000);
    assert_int_equal(count_sounding(*state, (VoiceDesc){&(Sound){0}, .gain = 1}), 0);
}

static void past_the_cap_only_a_louder_voice_gets_in(void **state) {
    const Sound *sound = steady(*state, 0.001F, MIXER_RATE, MIXER_RATE);
    Mixer *mixer = mixer_create(*state);
    for (int count = 0; count < 1000; count++) mixer_play(mixer, &(VoiceDesc){sound, .gain = 1, .pan = -1});
    assert_float_equal(mix(*state, mixer, 1)[0][LEFT], MIXER_VOICES * 0.001F, 1e-5F);

    mixer_play(mixer, &(VoiceDesc){sound, .gain = 0.1F, .pan = 1});
    assert_float_equal(mix(*state, mixer, 1)[0][RIGHT], 0, 1e-5F);

    mixer_play(mixer, &(VoiceDesc){sound, .gain = 5, .pan = 1});
    Frame *stereo = mix(*state, mixer, 2000);
    assert_float_equal(stereo[0][RIGHT], 0.005F, 1e-5F);
    /* The voice that gave way fades, since a step would click. */
    assert_float_equal(stereo[0][LEFT], MIXER_VOICES * 0.001F, 1e-4F);
    assert_float_equal(stereo[1999][LEFT], (MIXER_VOICES - 1) * 0.001F, 1e-5F);
}

static void no_din_clips_or_drowns_the_interface(void **state) {
    const Sound *loud = steady(*state, 1, 1000, MIXER_RATE);
    Mixer *mixer = mixer_create(*state);
    for (int count = 0; count < 100; count++) mixer_play(mixer, &(VoiceDesc){loud, BUS_WORLD, 1, .pan = -1});
    mixer_play(mixer, &(VoiceDesc){loud, BUS_INTERFACE, 0.3F, .pan = 1});
    assert_float_equal(mix(*state, mixer, 1)[0][RIGHT], 0.3F, 1e-4F);

    for (int count = 0; count < 100; count++) mixer_play(mixer, &(VoiceDesc){loud, BUS_INTERFACE, 1, .pan = -1});
    Frame *stereo = mix(*state, mixer, 900);
    for (int frame = 0; frame < 900; frame++) assert_true(stereo[frame][LEFT] > 0.9F && stereo[frame][LEFT] <= 1);
}

static void the_volume_glides_down_to_true_silence(void **state) {
    Mixer *mixer = mixer_create(*state);
    mixer_set_volume(mixer, 0.5F);
    mixer_play(mixer, &(VoiceDesc){steady(*state, 0.4F, MIXER_RATE, MIXER_RATE), .gain = 1, .pan = -1});
    assert_float_equal(mix(*state, mixer, 1)[0][LEFT], 0.1F, 1e-5F);
    mixer_set_volume(mixer, 0);
    Frame *stereo = mix(*state, mixer, 4000);
    assert_true(stereo[0][LEFT] > 0.09F && stereo[3999][LEFT] == 0);
}

static void a_place_is_fainter_from_further_off_and_on_its_own_side(void **state) {
    (void)state;
    Listener listener = {50, 50, .right_x = 1, .reach = 12};
    Heard middle = listener_hear(&listener, 50, 50);
    Heard east = listener_hear(&listener, 56, 50);
    Heard off_screen = listener_hear(&listener, 34, 50);
    assert_true(middle.gain == 1 && middle.pan == 0);
    assert_true(east.gain < middle.gain && east.pan > 0.2F);
    assert_true(off_screen.gain > 0 && off_screen.gain < east.gain && off_screen.pan < -0.5F && off_screen.pan > -1);
    assert_true(listener_hear(&listener, 50, 90).gain == 0);

    listener.reach = 60;
    assert_true(listener_hear(&listener, 50, 50).gain < 0.5F && listener_hear(&listener, 50, 90).gain > 0);
}

static float sing(Arena *arena, int plays) {
    Mixer *mixer = mixer_create(arena);
    Random random = random_seeded(1);
    VoiceMerger voice_merger = {.sound = *steady(arena, 0.1F, 100, MIXER_RATE)};
    for (int play = 0; play < plays; play++) voice_merger_add(&voice_merger, (Heard){0.2F, -1});
    voice_merger_play(&voice_merger, mixer, &random);
    return mix(arena, mixer, 1)[0][LEFT];
}

static void a_crowd_is_louder_than_one_but_only_so_much(void **state) {
    assert_true(sing(*state, 0) == 0);
    assert_float_equal(sing(*state, 1), 0.02F, 0.001F);
    assert_true(sing(*state, 10) > 2 * sing(*state, 1));
    assert_true(sing(*state, 100000) < 0.13F);
}

static void steady_fire_takes_few_voices_and_keeps_its_sides(void **state) {
    enum { FRAMES = MIXER_RATE / 100 };
    Mixer *mixer = mixer_create(*state);
    Random random = random_seeded(1);
    VoiceMerger voice_merger = {.sound = *steady(*state, 0.1F, 100, MIXER_RATE)};
    int voices[2] = {0};
    for (int hundredth = 0; hundredth < 100; hundredth++) {
        for (int play = 0; play < 1000; play++) voice_merger_add(&voice_merger, (Heard){1, play % 2 ? -1.0F : 1.0F});
        voice_merger_play(&voice_merger, mixer, &random);
        const float *first = *mix(*state, mixer, FRAMES);
        for (int side = LEFT; side <= RIGHT; side++) voices[side] += first[side] > 0.1F;
    }
    assert_in_range(voices[LEFT], 10, 20);
    assert_in_range(voices[RIGHT], 10, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_pan_moves_a_voice_across_at_one_loudness),
        SCRATCH_TEST(a_voice_lasts_as_its_rate_and_pitch_say),
        SCRATCH_TEST(past_the_cap_only_a_louder_voice_gets_in),
        SCRATCH_TEST(no_din_clips_or_drowns_the_interface),
        SCRATCH_TEST(the_volume_glides_down_to_true_silence),
        cmocka_unit_test(a_place_is_fainter_from_further_off_and_on_its_own_side),
        SCRATCH_TEST(a_crowd_is_louder_than_one_but_only_so_much),
        SCRATCH_TEST(steady_fire_takes_few_voices_and_keeps_its_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
