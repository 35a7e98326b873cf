#include "client/audio/unit_voices.h"

/* A factory's steady output must not become a chant. */
enum { BREATH_FRAMES = MIXER_RATE / 4, READY_REST_FRAMES = 8 * MIXER_RATE };

/* NULL if the voice has no such line. */
static const AudioFile *choose_line(UnitVoices *voices, AudioFiles voice, Utterance utterance) {
    const AudioFile *chosen = NULL;
    const AudioFile *repeat = NULL;
    int32_t seen = 0;
    for (int32_t i = 0; i < voice.count; i++) {
        const AudioFile *line = &voice.items[i];
        if (line->utterance != utterance) continue;
        if (line == voices->last_lines[utterance])
            repeat = line;
        else if (!random_below(&voices->random, ++seen))
            chosen = line;
    }
    return chosen ? chosen : repeat;
}

void unit_voices_speak(UnitVoices *voices, AudioFiles voice, Utterance utterance, Diag *errors) {
    int64_t now = mixer_clock(voices->mixer);
    if (now < voices->free_at || (utterance == UTTER_READY && now < voices->ready_free_at)) return;
    const AudioFile *line = choose_line(voices, voice, utterance);
    if (!line && utterance == UTTER_ATTACK) line = choose_line(voices, voice, UTTER_ORDER);
    if (!line) return;
    const Sound *sound = sound_cache_load(voices->cache, &line->file, errors);
    if (!sound->count) return;
    mixer_play(voices->mixer, &(VoiceDesc){.sound = sound, .bus = BUS_UNITS, .gain = 1});
    voices->last_lines[line->utterance] = line;
    voices->free_at = now + (int64_t)sound->count * MIXER_RATE / sound->rate + BREATH_FRAMES;
    if (utterance == UTTER_READY) voices->ready_free_at = now + READY_REST_FRAMES;
}
