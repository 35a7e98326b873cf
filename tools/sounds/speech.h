/* A formant synthesiser for units' voices. A line is phonemes in ARPAbet, such as "R EH4 D IY0" for "ready". A digit
 * after a vowel is its pitch, in semitones over the speaker's, and a `_` is a pause. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "instrument.h"

enum { SPEAKER_MAX_LINES = 16, SPEECH_LUFS = -17 };

typedef struct SpokenLine {
    const char *name; /* its file in the voice's folder, less the extension; NULL ends the list */
    const char *phonemes;
} SpokenLine;

typedef struct Speaker {
    const char *name; /* its folder in `voices` */
    float hertz;
    float size;          /* of its throat, beside a man's; a larger one has lower formants */
    float pace;          /* 1 is a calm one */
    float metal;         /* from 0 to 1: the ring of a steel body */
    float low_cut_hertz; /* a few hundred make it a radio */
    SpokenLine lines[SPEAKER_MAX_LINES];
} Speaker;

/* Both sides are alike, and start and end in silence. */
bool speech_render(Arena *arena, const Speaker *speaker, const SpokenLine *line, Loop *audio, Diag *diag);

/* A game's voices. */
extern const Speaker SPEAKERS[];
extern const int SPEAKER_COUNT;
