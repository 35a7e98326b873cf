/* Reads a track at another rate, through a windowed sinc filter. Linear interpolation would dull music and add a hiss.
 */
#pragma once

#include "asset/track.h"

enum { RESAMPLER_TAPS = 32, RESAMPLER_PHASES = 64, RESAMPLER_WINDOW = 1024 };

typedef struct Resampler {
    int32_t from_rate, to_rate;
    int64_t place; /* of the filter's first tap in `window`, in frames times `to_rate` */
    int held;      /* frames in `window` */
    int padding;   /* how many of those are the silence after the track's end */
    float window[RESAMPLER_WINDOW][2];
    float filters[RESAMPLER_PHASES + 1][RESAMPLER_TAPS];
} Resampler;

void resampler_begin(Resampler *resampler, int32_t from_rate, int32_t to_rate);
/* As track_read. */
int resampler_read(Resampler *resampler, Track *track, float *stereo, int frames);
