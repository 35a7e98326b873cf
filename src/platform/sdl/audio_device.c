#include "platform/audio_device.h"

#include <SDL.h>

enum { BUFFER_FRAMES = 1024 }; /* 21 ms at 48 kHz */

static void SDLCALL fill_buffer(void *self, Uint8 *bytes, int size) {
    const AudioDeviceDesc *desc = self;
    desc->fill(desc->self, (float *)(void *)bytes, size / (int)(2 * sizeof(float)));
}

void audio_device_open(AudioDevice *audio, const AudioDeviceDesc *desc) {
    *audio = (AudioDevice){*desc, 0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    /* No change is allowed, so SDL converts to whatever the device wants. */
    SDL_AudioSpec spec = {.freq = desc->rate,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill_buffer,
                          .userdata = &audio->desc};
    audio->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    if (audio->device)
        SDL_PauseAudioDevice(audio->device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void audio_device_close(AudioDevice *audio) {
    if (!audio->device) return;
    SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->device = 0;
}
