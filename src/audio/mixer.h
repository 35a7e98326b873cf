/* The audio mixer, which adds voices up into stereo samples. It is lock-free: one thread may start voices while another
 * mixes. */
#pragma once

#include "asset/sound.h"

enum { MIXER_RATE = 48000, MIXER_VOICES = 32 /* on each bus */ };

/* Each bus has its own voices and its own limiter, so no battle can drown an alarm. */
typedef enum Bus { BUS_WORLD, BUS_INTERFACE, BUS_COUNT } Bus;

typedef struct VoiceDesc {
    const Sound *sound; /* it must last as long as the mixer is used */
    Bus bus;
    float gain;
    float pan;       /* from -1, left, to 1, right */
    float semitones; /* up from its own pitch */
} VoiceDesc;

typedef struct Mixer Mixer;

Mixer *mixer_create(Arena *arena);

/* On a full bus a new voice steals the quietest one, or is dropped if it is itself the quietest. */
void mixer_play(Mixer *mixer, const VoiceDesc *desc);
/* From 0, silent, to 1, as a slider would have it: the steps sound even. It starts at 1. */
void mixer_set_volume(Mixer *mixer, float volume);
/* How many frames have been mixed. */
int64_t mixer_clock(const Mixer *mixer);

/* Writes `frames` pairs of left and right, all between -1 and 1. */
void mixer_mix(Mixer *mixer, float *stereo, int frames);
