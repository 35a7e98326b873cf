#include "audio/stream.h"

#include <math.h>

static float step_of(float fade_seconds) {
    return 1 / fmaxf(fade_seconds * MIXER_RATE, 1);
}

/* It stays above zero for as long as the stream plays, whatever length the file claims. */
static void note_seconds_left(Stream *stream) {
    const Track *track = &stream->track;
    double left = (double)track->frames / track->rate - (double)stream->played_frames / MIXER_RATE;
    stream->seconds_left = track->loops ? INFINITY : fmaxf((float)left, 1.0F / MIXER_RATE);
}

void stream_start(Stream *stream, Track *track, Bus bus, float fade_seconds) {
    stream->bus = bus;
    stream->track = *track;
    *track = (Track){0};
    resampler_begin(&stream->resampler, stream->track.rate, MIXER_RATE);
    stream->played_frames = 0;
    stream->level = 0;
    stream->fade_step = step_of(fade_seconds);
    note_seconds_left(stream);
    stream->playing = true;
}

void stream_fade_out(Stream *stream, float seconds) {
    stream->fade_step = -step_of(seconds);
}

float stream_seconds_left(const Stream *stream) {
    return stream->seconds_left;
}

/* A quarter of a sine, near enough, so that two unrelated tracks keep their joint loudness as one gives way. */
static float gain_at(float level) {
    return level * (1.5F - 0.5F * level * level);
}

void stream_add(Stream *stream, float (*block)[2], int frames) {
    float stereo[STREAM_BLOCK_FRAMES][2];
    int count = resampler_read(&stream->resampler, &stream->track, *stereo, frames);
    float step = stream->fade_step;
    for (int frame = 0; frame < count; frame++) {
        float gain = gain_at(fmaxf(0, fminf(stream->level + step * (float)(frame + 1), 1)));
        for (int side = 0; side < 2; side++) block[frame][side] += stereo[frame][side] * gain;
    }
    stream->level = fmaxf(0, fminf(stream->level + step * (float)count, 1));
    stream->played_frames += count;
    note_seconds_left(stream);
    if (count < frames || stream->level <= 0) stream->playing = false;
}
