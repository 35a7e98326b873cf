/* Many plays of one sound, merged into a few voices: a thousand rifles cost what ten do, and sound like more. */
#pragma once

#include "audio/listener.h"
#include "audio/mixer.h"
#include "base/random.h"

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

void voice_merger_add(VoiceMerger *voice_merger, Heard heard);
/* Starts a voice for each part that has something waiting, and has not only just sounded. Call it every frame. */
void voice_merger_play(VoiceMerger *voice_merger, Mixer *mixer, Random *random);
