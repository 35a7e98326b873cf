#include "audio/voice_merger.h"

#include "base/fixed.h"

#include <math.h>

/* In reaches: a fight just off the screen is heard, faintly. */
#define EARSHOT 2.2F
/* In tiles: zooming in further than this makes nothing louder. */
#define CLOSE_REACH 12.0F
/* A sound in one ear alone is unpleasant in headphones. */
#define WIDEST_PAN 0.8F

Heard listener_hear(const Listener *listener, float x, float z) {
    float east = (x - listener->x) / listener->reach;
    float south = (z - listener->z) / listener->reach;
    float nearness = 1 - (east * east + south * south) / (EARSHOT * EARSHOT);
    if (nearness <= 0) return (Heard){0};
    float zoom = fminf(CLOSE_REACH / listener->reach, 1);
    float side = east * listener->right_x + south * listener->right_z;
    return (Heard){nearness * nearness * nearness * zoom, WIDEST_PAN * fmaxf(-1, fminf(side, 1))};
}

/* A part rests for once to twice this after a voice. The unevenness keeps massed fire from sounding like a motor. */
enum { SHORTEST_REST = MIXER_RATE / 20 };

#define LOUDEST_GAIN 1.2F
#define DETUNE_SEMITONES 1.2F

void voice_merger_add(VoiceMerger *merger, Heard heard) {
    VoiceMergerPart *part =
        &merger->parts[int_min((int)((heard.pan + 1) / 2 * VOICE_MERGER_PARTS), VOICE_MERGER_PARTS - 1)];
    float power = heard.gain * heard.gain;
    part->power += power;
    part->pan_sum += power * heard.pan;
}

void voice_merger_play(VoiceMerger *merger, Mixer *mixer, Random *random) {
    int64_t now = mixer_clock(mixer);
    for (VoiceMergerPart *part = merger->parts; part < merger->parts + VOICE_MERGER_PARTS; part++) {
        if (part->power <= 0 || now < part->free_at) continue;
        /* Unrelated sounds add up by power, and the sum bends toward a limit. */
        float gain = LOUDEST_GAIN * tanhf(sqrtf(part->power) / LOUDEST_GAIN);
        float detune = (float)(random_below(random, 201) - 100) / 100;
        mixer_play(mixer, &(VoiceDesc){&merger->sound, BUS_WORLD, gain, part->pan_sum / part->power,
                                       detune * DETUNE_SEMITONES});
        *part = (VoiceMergerPart){.free_at = now + SHORTEST_REST + random_below(random, SHORTEST_REST)};
    }
}
