/* Positional audio: attenuation and panning for a camera that looks down on the ground. Many plays of one sound merge
 * into a few voices, so a thousand rifles cost what ten do. */
#pragma once

#include "audio/mixer.h"
#include "base/random.h"

/* The camera's place on the ground, in tiles. */
typedef struct Listener {
    float x, z;             /* in the middle of the screen */
    float right_x, right_z; /* the direction of the screen's right, of length one */
    float reach;            /* from the middle of the screen to its edge; it grows as the camera draws back */
} Listener;

typedef struct Heard {
    float gain; /* from 0, out of earshot, to 1 */
    float pan;  /* as VoiceDesc.pan */
} Heard;

Heard listener_hear(const Listener *listener, float x, float z);

/* Left, middle and right stay apart, or fights on both sides would seem to be one in the middle. */
enum { VOICE_MERGER_PARTS = 3 };

typedef struct VoiceMergerPart {
    float power;     /* the sum of the squared gains that wait */
    float pan_sum;   /* weighted by power */
    int64_t free_at; /* by mixer_clock */
} VoiceMergerPart;

/* Set `sound`, and leave the rest zero. */
typedef struct VoiceMerger {
    Sound sound;
    VoiceMergerPart parts[VOICE_MERGER_PARTS];
} VoiceMerger;

void voice_merger_add(VoiceMerger *merger, Heard heard);
/* Starts a voice for each part that has something waiting, and has not only just sounded. Call it every frame. */
void voice_merger_play(VoiceMerger *merger, Mixer *mixer, Random *random);
