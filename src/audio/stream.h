/* One of the mixer's streams: a track, brought to the mixer's rate and faded. While `playing` is set, the mixing thread
 * owns all but the atomic members, and at any other time the thread that plays does. */
#pragma once

#include "asset/resampler.h"
#include "audio/mixer.h"

#include <stdatomic.h>

enum { STREAM_BLOCK_FRAMES = 256 };

typedef struct Stream {
    atomic_bool playing;
    _Atomic float fade_step; /* what each frame adds to `level`; below zero the stream is on its way out */
    _Atomic float seconds_left;

    Bus bus;
    Track track;
    Resampler resampler;
    int64_t played_frames;
    float level; /* from 0 to 1 */
} Stream;

/* These are for the thread that plays. */

/* The stream must be idle, with its last track closed. `track` is left closed. */
void stream_start(Stream *stream, Track *track, Bus bus, float fade_seconds);
void stream_fade_out(Stream *stream, float seconds);
float stream_seconds_left(const Stream *stream);

/* For the mixing thread. Adds up to STREAM_BLOCK_FRAMES to `block`, and clears `playing` at the end. */
void stream_add(Stream *stream, float (*block)[2], int frames);
