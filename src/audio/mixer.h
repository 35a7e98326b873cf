/* The audio mixer, which adds voices and streams up into stereo samples. It is lock-free: one thread may start and stop
 * them while another mixes. */
#pragma once

#include "asset/sound.h"

enum { MIXER_RATE = 48000, MIXER_VOICES = 32 /* on each bus */, MIXER_STREAMS = 8 };

/* Each bus has its own voices, limiter and volume, so no battle can drown an alarm. Whatever sounds on the bus of
 * speech ducks the world, the music and the ambience. */
typedef enum Bus { BUS_WORLD, BUS_INTERFACE, BUS_UNITS, BUS_SPEECH, BUS_MUSIC, BUS_AMBIENCE, BUS_COUNT } Bus;

typedef struct VoiceDesc {
    const Sound *sound; /* it must last as long as the mixer is used */
    Bus bus;
    float gain;
    float pan;       /* from -1, left, to 1, right */
    float semitones; /* up from its own pitch */
} VoiceDesc;

typedef struct Mixer Mixer;

Mixer *mixer_create(Arena *arena);
/* Closes the streams' files, once no thread mixes any more. */
void mixer_close(Mixer *mixer);

/* On a full bus a new voice steals the quietest one, or is dropped if it is itself the quietest. */
void mixer_play(Mixer *mixer, const VoiceDesc *desc);
/* From 0, silent, to 1, as a slider would have it: the steps sound even. It starts at 1. */
void mixer_set_volume(Mixer *mixer, float volume);
void mixer_set_bus_volume(Mixer *mixer, Bus bus, float volume);
/* How many frames have been mixed. */
int64_t mixer_clock(const Mixer *mixer);

/* A stream is a track that the mixing thread decodes as it plays. 0 is none, and an id is never used twice. */
typedef uint32_t StreamId;

/* Takes the track over, and fades it in. While every stream is in use it returns 0, and closes the track. */
StreamId mixer_start_stream(Mixer *mixer, Track *track, Bus bus, float fade_seconds);
/* Fades it out. Takes a stream that has ended too. */
void mixer_stop_stream(Mixer *mixer, StreamId id, float fade_seconds);
/* 0 once it has ended, and infinite for a loop. */
float mixer_stream_seconds_left(const Mixer *mixer, StreamId id);
/* Closes the files of the streams that have ended. Call it now and then. */
void mixer_sweep(Mixer *mixer);

/* Writes `frames` pairs of left and right, all between -1 and 1. */
void mixer_mix(Mixer *mixer, float *stereo, int frames);
