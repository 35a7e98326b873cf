/* The system's audio device. Where there is none, the game is silent and nothing else changes. */
#pragma once

#include <stdint.h>

typedef struct SpeakerDesc {
    int rate; /* frames a second */
    void *self;
    /* Writes `frames` pairs of left and right. It is called on the device's own thread. */
    void (*fill)(void *self, float *stereo, int frames);
} SpeakerDesc;

typedef struct Speaker {
    SpeakerDesc desc;
    uint32_t device; /* 0 for none */
} Speaker;

/* `speaker` must stay where it is until speaker_close, which must come before window_close. */
void speaker_open(Speaker *speaker, const SpeakerDesc *desc);
/* Once it returns, `fill` is not called again. */
void speaker_close(Speaker *speaker);
