#include "os/clock.h"
#include "platform/audio_device.h"
#include "test.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static void count_frames(void *self, float *stereo, int frames) {
    memset(stereo, 0, 2 * (size_t)frames * sizeof *stereo);
    *(atomic_int *)self += frames;
}

static void with_no_device_it_is_silent_and_nothing_fails(void **state) {
    (void)state;
    atomic_int frames = 0;
    AudioDevice speaker;
    assert_int_equal(setenv("SDL_AUDIODRIVER", "no-such-driver", 1), 0);
    audio_device_open(&speaker, &(AudioDeviceDesc){48000, &frames, count_frames});
    assert_int_equal(speaker.device, 0);
    audio_device_close(&speaker);
    assert_int_equal(frames, 0);
}

static void a_device_asks_for_samples_until_it_is_closed(void **state) {
    (void)state;
    enum { TIMEOUT_MS = 60000 };
    atomic_int frames = 0;
    AudioDevice speaker;
    assert_int_equal(setenv("SDL_AUDIODRIVER", "dummy", 1), 0);
    audio_device_open(&speaker, &(AudioDeviceDesc){48000, &frames, count_frames});
    assert_int_not_equal(speaker.device, 0);
    for (int waited = 0; !frames && waited < TIMEOUT_MS; waited++) clock_sleep_ns(NS_PER_MS);
    audio_device_close(&speaker);
    int at_close = frames;
    assert_true(at_close > 0);
    clock_sleep_ns(50 * NS_PER_MS);
    assert_int_equal(frames, at_close);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_is_silent_and_nothing_fails),
        cmocka_unit_test(a_device_asks_for_samples_until_it_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
