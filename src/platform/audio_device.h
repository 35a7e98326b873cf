/* The system's audio output. Where there is none, the game is silent and nothing else changes. */
#pragma once

#include <stdint.h>

typedef struct AudioDeviceDesc {
    int rate; /* frames a second */
    void *self;
    /* Writes `frames` pairs of left and right. It is called on the device's own thread. */
    void (*fill)(void *self, float *stereo, int frames);
} AudioDeviceDesc;

typedef struct AudioDevice {
    AudioDeviceDesc desc;
    uint32_t device; /* 0 for none */
} AudioDevice;

/* `audio` must stay where it is until audio_device_close, which must come before window_close. */
void audio_device_open(AudioDevice *audio, const AudioDeviceDesc *desc);
/* Once it returns, `fill` is not called again. */
void audio_device_close(AudioDevice *audio);
