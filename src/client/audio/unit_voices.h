/* What units say when they are selected, ordered or finished. One speaks at a time, and none says a line twice running.
 */
#pragma once

#include "audio/mixer.h"
#include "base/random.h"
#include "client/audio/sound_cache.h"
#include "project/audio_files.h"

/* Set the first two, and leave the rest zero. */
typedef struct UnitVoices {
    Mixer *mixer;
    SoundCache *cache;
    Random random;
    int64_t free_at, ready_free_at; /* by mixer_clock */
    const AudioFile *last_lines[UTTERANCE_COUNT];
} UnitVoices;

/* `voice` is the files of one voice. One that has no line for an attack gives one for an order. */
void unit_voices_speak(UnitVoices *voices, AudioFiles voice, Utterance utterance, Diag *errors);
