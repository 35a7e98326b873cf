#include "audio/tones.h"

#include "os/file.h"
#include "support/scratch.h"

#include <math.h>
#include <sndfile.h>

#define TURN 6.283185307179586

enum { USUAL_RATE = 48000 };

void tone_write(const char *path, ToneDesc tone) {
    SCOPED Arena scratch = {0};
    SF_INFO info = {.samplerate = tone.rate ? tone.rate : USUAL_RATE,
                    .channels = tone.hertz[1] > 0 ? 2 : 1,
                    .format = tone.format ? tone.format : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    int frames = (int)lroundf(tone.seconds * (float)info.samplerate);
    float *samples = ARENA_ARRAY(&scratch, float, frames *info.channels);
    for (int frame = 0; frame < frames; frame++)
        for (int side = 0; side < info.channels; side++)
            samples[frame * info.channels + side] =
                TONE_LEVEL * (float)sin(TURN * tone.hertz[side] * frame / info.samplerate);
    assert_true(folder_make_for(path, &(Diag){0}));
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    assert_int_equal(sf_writef_float(file, samples, frames), frames);
    assert_int_equal(sf_close(file), 0);
}

/* Goertzel's algorithm. */
float tone_level(const float *stereo, int frames, int side, float hertz) {
    double twice_cosine = 2 * cos(TURN * hertz / USUAL_RATE);
    double last = 0;
    double before = 0;
    for (int frame = 0; frame < frames; frame++) {
        double next = stereo[2 * frame + side] + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return (float)(2 * sqrt(fmax(last * last + before * before - twice_cosine * last * before, 0)) / frames);
}
