/* A synthesiser for music. An instrument is data: a source, a filter and an envelope. Zero turns each part off. */
#pragma once

#include "base/random.h"

#include <stdint.h>

enum { MUSIC_RATE = 48000 };

/* Stereo samples whose end joins their start: what is played past the end sounds at the start. */
typedef struct Loop {
    float (*frames)[2];
    int32_t count;
} Loop;

typedef enum Source {
    SOURCE_SINE, /* which `modulation` makes a bell or an electric piano */
    SOURCE_SAW,
    SOURCE_SQUARE,
    SOURCE_STRING, /* plucked */
    SOURCE_NONE,   /* for noise alone */
} Source;

typedef struct Instrument {
    Source source;
    float chorus_cents; /* two more of the source, this far out of tune, to the left and the right */
    float noise;        /* its level beside the source's */
    struct {
        float ratio, depth, seconds; /* frequency modulation, which dies away */
    } modulation;
    struct {
        float semitones, seconds; /* it starts this far above its pitch, as a drum does */
    } bend;
    struct {
        float hertz, semitones;
    } vibrato;
    struct {
        float hertz;     /* of the low-pass filter */
        float opening;   /* how many times that is added at the start of a note... */
        float seconds;   /* ...and how soon it closes; with 0 it follows the loudness */
        float resonance; /* from 0 to 1 */
        float low_cut_hertz;
    } filter;
    /* Seconds to rise, to fall toward the level `sustain`, and to die away once the note ends. */
    float attack, decay, sustain, release;
} Instrument;

typedef struct PlayedNote {
    double start, seconds;
    float pitch;    /* in semitones, with middle C at 60 */
    float strength; /* about 1; a stronger note is brighter too */
    float pan;      /* from -1 to 1 */
} PlayedNote;

void instrument_play(const Instrument *instrument, PlayedNote note, Random *random, Loop into);

/* From -1 to 1. */
static inline float noise_next(Random *random) {
    return (float)(random_next(random) / (UINT32_MAX / 2.0) - 1);
}

/* A sawtooth at `phase`, from 0 to 1, which moves by `step` each sample. Its edge is rounded, so it does not alias. */
float saw_at(float phase, float step);
