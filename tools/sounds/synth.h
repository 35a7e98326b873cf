/* A small synthesiser: a sound is a few notes, each a wave that glides from one pitch to another as it dies away. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { SYNTH_RATE = 24000, RECIPE_MAX_NOTES = 8 };

typedef enum Wave {
    WAVE_SINE,
    WAVE_BELL,   /* a bright strike that mellows */
    WAVE_METAL,  /* a strike like the bell's, but out of tune with itself */
    WAVE_HORN,   /* it swells, and holds */
    WAVE_RUMBLE, /* noise below the pitch */
    WAVE_HISS,   /* noise around the pitch */
} Wave;

typedef struct Note {
    Wave wave;
    double start, seconds;
    double from_hertz, to_hertz;
    double level; /* beside the other notes; 0 ends the list */
} Note;

typedef struct Recipe {
    const char *name;
    double peak; /* of the whole, from 0 to 1 */
    Note notes[RECIPE_MAX_NOTES];
} Recipe;

/* The default game's sounds. */
extern const Recipe RECIPES[];
extern const int RECIPE_COUNT;

typedef struct Samples {
    int16_t *values;
    int32_t count;
} Samples;

Samples synth_render(Arena *arena, const Recipe *recipe);
