#include "platform/audio_device.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 1024 }; /* 21 ms at 48 kHz */

static void SDLCALL fill_buffer(void *self, Uint8 *bytes, int size) {
    const AudioDeviceDesc *desc = self;
    desc->fill(desc->self, (float *)(void *)bytes, size / (int)(2 * sizeof(float)));
}

void audio_device_open(AudioDevice *speaker, const AudioDeviceDesc *desc) {
    *speaker = (AudioDevice){*desc, 0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    /* No change is allowed, so SDL converts to whatever the device wants. */
    SDL_AudioSpec spec = {.freq = desc->rate,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill_buffer,
                          .userdata = &speaker->desc};
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void audio_device_close(AudioDevice *speaker) {
    if (!speaker->device) return;
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    speaker->device = 0;
}
