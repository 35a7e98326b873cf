/* The page draws sound from the mixer between frames. */
#include "platform/audio_device.h"

#include "platform/web/page.h"

#include <emscripten.h>

static const AudioDeviceDesc *source;

EM_JS(void, page_open_speaker, (int rate, int frames), { Module.page.speaker.open(rate, frames); })

void audio_device_open(AudioDevice *audio, const AudioDeviceDesc *desc) {
    *audio = (AudioDevice){*desc, 1};
    source = &audio->desc;
    page_open_speaker(desc->rate, PAGE_SOUND_FRAMES);
}

EMSCRIPTEN_KEEPALIVE const float *page_mix_sound(void) {
    static float stereo[2 * PAGE_SOUND_FRAMES];
    source->fill(source->self, stereo, PAGE_SOUND_FRAMES);
    return stereo;
}
