/* Many plays of one sound, merged into a few voices: a thousand rifles cost what ten do, and sound like more. */
#pragma once

#include "audio/listener.h"
#include "audio/mixer.h"
#include "base/random.h"

/* Left, middle and right stay apart, or fights on both sides would seem to be one in the middle. */
enum { CHORUS_PARTS = 3 };

typedef struct ChorusPart {
    float power;     /* the sum of the squared gains that wait */
    float pan_sum;   /* weighted by power */
    int64_t free_at; /* by mixer_clock */
} ChorusPart;

/* Set `sound`, and leave the rest zero. */
typedef struct Chorus {
    Sound sound;
    ChorusPart parts[CHORUS_PARTS];
} Chorus;

void chorus_add(Chorus *chorus, Heard heard);
/* Starts a voice for each part that has something waiting, and has not only just sounded. Call it every frame. */
void chorus_sing(Chorus *chorus, Mixer *mixer, Random *random);
