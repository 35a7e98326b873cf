#include "audio/voice_merger.h"

#include "base/fixed.h"

#include <math.h>

/* A part rests for once to twice this after a voice. The unevenness keeps massed fire from sounding like a motor. */
enum { SHORTEST_REST = MIXER_RATE / 20 };

#define LOUDEST_GAIN 1.2F
#define DETUNE_SEMITONES 1.2F

void voice_merger_add(VoiceMerger *voice_merger, Heard heard) {
    VoiceMergerPart *part =
        &voice_merger->parts[int_min((int)((heard.pan + 1) / 2 * VOICE_MERGER_PARTS), VOICE_MERGER_PARTS - 1)];
    float power = heard.gain * heard.gain;
    part->power += power;
    part->pan_sum += power * heard.pan;
}

void voice_merger_play(VoiceMerger *voice_merger, Mixer *mixer, Random *random) {
    int64_t now = mixer_clock(mixer);
    for (VoiceMergerPart *part = voice_merger->parts; part < voice_merger->parts + VOICE_MERGER_PARTS; part++) {
        if (part->power <= 0 || now < part->free_at) continue;
        /* Unrelated sounds add up by power, and the sum bends toward a limit. */
        float gain = LOUDEST_GAIN * tanhf(sqrtf(part->power) / LOUDEST_GAIN);
        float detune = (float)(random_below(random, 201) - 100) / 100;
        mixer_play(mixer, &(VoiceDesc){&voice_merger->sound, BUS_WORLD, gain, part->pan_sum / part->power,
                                       detune * DETUNE_SEMITONES});
        *part = (VoiceMergerPart){.free_at = now + SHORTEST_REST + random_below(random, SHORTEST_REST)};
    }
}
