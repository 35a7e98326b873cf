#include "asset/resampler.h"

#include <math.h>
#include <string.h>

#define HALF_TURN 3.14159265F
/* The share of the narrower band that is kept, which leaves the filter room to fall off. */
#define PASSED_SHARE 0.9F

/* The taps before the one that stands for the present. */
enum { TAPS_BEHIND = RESAMPLER_TAPS / 2 - 1 };

static void design_filter(float *taps, float cutoff, float fraction) {
    float sum = 0;
    for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
        float angle = HALF_TURN * ((float)(tap - TAPS_BEHIND) - fraction);
        float blackman = 0.42F + 0.5F * cosf(2 * angle / RESAMPLER_TAPS) + 0.08F * cosf(4 * angle / RESAMPLER_TAPS);
        taps[tap] = blackman * (angle == 0 ? cutoff : sinf(cutoff * angle) / angle);
        sum += taps[tap];
    }
    for (int tap = 0; tap < RESAMPLER_TAPS; tap++) taps[tap] /= sum;
}

void resampler_begin(Resampler *resampler, int32_t from_rate, int32_t to_rate) {
    *resampler = (Resampler){from_rate, to_rate, .held = TAPS_BEHIND};
    float cutoff = PASSED_SHARE * fminf((float)to_rate / (float)from_rate, 1);
    for (int phase = 0; phase <= RESAMPLER_PHASES && from_rate != to_rate; phase++)
        design_filter(resampler->filters[phase], cutoff, (float)phase / RESAMPLER_PHASES);
}

/* Drops the frames that the filter has passed, and fills the window up. */
static void slide_window(Resampler *resampler, Track *track) {
    int passed = (int)(resampler->place / resampler->to_rate);
    int kept = resampler->held - passed;
    memmove(resampler->window, resampler->window + passed, (size_t)kept * sizeof *resampler->window);
    resampler->place %= resampler->to_rate;
    int room = RESAMPLER_WINDOW - kept;
    int count = resampler->padding ? 0 : track_read(track, resampler->window[kept], room);
    memset(resampler->window + kept + count, 0, (size_t)(room - count) * sizeof *resampler->window);
    resampler->padding += room - count;
    resampler->held = RESAMPLER_WINDOW;
}

int resampler_read(Resampler *resampler, Track *track, float *stereo, int frames) {
    int32_t rate = resampler->to_rate;
    if (resampler->from_rate == rate) return track_read(track, stereo, frames);
    for (int frame = 0; frame < frames; frame++, stereo += 2) {
        if (resampler->place / rate + RESAMPLER_TAPS > resampler->held) slide_window(resampler, track);
        int first = (int)(resampler->place / rate);
        if (first + TAPS_BEHIND >= resampler->held - resampler->padding) return frame;
        int scaled = (int)(resampler->place % rate) * RESAMPLER_PHASES;
        const float *before = resampler->filters[scaled / rate];
        const float *after = resampler->filters[scaled / rate + 1];
        float share = (float)(scaled % rate) / (float)rate;
        float left = 0;
        float right = 0;
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            float weight = before[tap] + (after[tap] - before[tap]) * share;
            left += weight * resampler->window[first + tap][0];
            right += weight * resampler->window[first + tap][1];
        }
        stereo[0] = left;
        stereo[1] = right;
        resampler->place += resampler->from_rate;
    }
    return frames;
}
