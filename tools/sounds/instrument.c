#include "instrument.h"

#include <math.h>

#define TURN 6.2831853F
/* A vibrato comes in gradually, as a player's does. */
#define VIBRATO_ONSET_SECONDS 0.5F

/* Pitch, filter and envelope are worked out once for each block. */
enum { BLOCK_FRAMES = 16, LONGEST_STRING = 2048, CHORUS = 3 };

typedef struct Oscillator {
    float phase, modulator_phase;
    float string[LONGEST_STRING]; /* a delay line, for Karplus and Strong's method */
    int at;
} Oscillator;

/* A state-variable low-pass by the trapezoid rule, and then two one-pole high-passes. */
typedef struct Filter {
    float low, band, cut[2];
} Filter;

typedef struct Controls {
    float step; /* turns in a sample */
    float modulation, level;
    float filter_step, damping, cut_step;
} Controls;

float saw_at(float phase, float step) {
    float edge = phase < step ? phase / step - 1 : phase > 1 - step ? (phase - 1) / step + 1 : 0;
    return 2 * phase - 1 - edge * fabsf(edge);
}

static float wrap(float phase) {
    return phase - floorf(phase);
}

/* A string starts as the triangle that a finger pulls it into, a little roughened. */
static void start_oscillator(Oscillator *oscillator, const Instrument *instrument, float step, Random *random) {
    static const float PLUCKED_AT = 0.22F;
    oscillator->phase = instrument->chorus_cents > 0 ? wrap(noise_next(random)) : 0;
    for (int i = 0; i < LONGEST_STRING && instrument->source == SOURCE_STRING; i++) {
        float along = wrap((float)i * step);
        float height = along < PLUCKED_AT ? along / PLUCKED_AT : (1 - along) / (1 - PLUCKED_AT);
        oscillator->string[i] = 2 * height - 1 + 0.2F * noise_next(random);
    }
}

static float string_next(Oscillator *oscillator, float step) {
    /* The mean of two neighbours dulls the string, and delays it by half a sample. */
    float back = fminf(1 / step - 0.5F, LONGEST_STRING - 3);
    float share = wrap(back);
    float taps[3];
    for (int i = 0; i < 3; i++)
        taps[i] = oscillator->string[(oscillator->at + LONGEST_STRING - (int)back - i) % LONGEST_STRING];
    float sample = ((1 - share) * taps[0] + taps[1] + share * taps[2]) / 2;
    oscillator->string[oscillator->at] = sample;
    oscillator->at = (oscillator->at + 1) % LONGEST_STRING;
    return sample;
}

static float source_next(Oscillator *oscillator, const Instrument *instrument, float step, float modulation) {
    float phase = oscillator->phase = wrap(oscillator->phase + step);
    switch (instrument->source) {
    case SOURCE_SINE:
        oscillator->modulator_phase = wrap(oscillator->modulator_phase + step * instrument->modulation.ratio);
        return sinf(TURN * phase + modulation * sinf(TURN * oscillator->modulator_phase));
    case SOURCE_SAW: return saw_at(phase, step);
    case SOURCE_SQUARE: return saw_at(phase, step) - saw_at(wrap(phase + 0.5F), step);
    case SOURCE_STRING: return string_next(oscillator, step);
    default: return 0;
    }
}

static float filter_next(Filter *filter, const Controls *controls, float sample) {
    float step = controls->filter_step;
    if (step > 0) {
        float band = (filter->band + step * (sample - filter->low)) / (1 + step * (step + controls->damping));
        sample = filter->low + step * band;
        filter->band = 2 * band - filter->band;
        filter->low = 2 * sample - filter->low;
    }
    for (int pole = 0; pole < 2; pole++) {
        filter->cut[pole] += (sample - filter->cut[pole]) * controls->cut_step;
        sample -= filter->cut[pole];
    }
    return sample;
}

/* From 1 toward 0, or 1 for ever if it has no `seconds`. */
static float dying(float age, float seconds) {
    return seconds > 0 ? expf(-age / seconds) : 1;
}

static float envelope_at(const Instrument *instrument, float age, float held_seconds) {
    float rise = sinf(TURN / 4 * fminf(age / fmaxf(instrument->attack, 0.001F), 1));
    float fall = instrument->sustain + (1 - instrument->sustain) * dying(age, instrument->decay);
    float left = fmaxf(1 - fmaxf(age - held_seconds, 0) / fmaxf(instrument->release, 0.005F), 0);
    return rise * fall * left * left;
}

static Controls controls_at(const Instrument *instrument, PlayedNote note, float age) {
    float level = envelope_at(instrument, age, (float)note.seconds);
    float vibrato = instrument->vibrato.semitones * fminf(age / VIBRATO_ONSET_SECONDS, 1) *
                    sinf(TURN * instrument->vibrato.hertz * age);
    float pitch = note.pitch + vibrato + instrument->bend.semitones * dying(age, instrument->bend.seconds);
    float open = instrument->filter.seconds > 0 ? dying(age, instrument->filter.seconds) : level;
    float cutoff = instrument->filter.hertz * (1 + instrument->filter.opening * open * note.strength);
    return (Controls){440 * exp2f((pitch - 69) / 12) / MUSIC_RATE,
                      instrument->modulation.depth * note.strength * dying(age, instrument->modulation.seconds),
                      level * note.strength,
                      tanf(TURN / 2 * fminf(cutoff / MUSIC_RATE, 0.4F)),
                      1.41F - 1.3F * instrument->filter.resonance,
                      1 - expf(-TURN * fmaxf(instrument->filter.low_cut_hertz, 12) / MUSIC_RATE)};
}

void instrument_play(const Instrument *instrument, PlayedNote note, Random *random, Loop into) {
    Oscillator oscillators[CHORUS] = {0};
    Filter filters[2] = {0};
    Controls controls = controls_at(instrument, note, 0);
    float detune = exp2f(instrument->chorus_cents / 1200);
    const float tunings[CHORUS] = {detune, 1 / detune, 1};
    const float gains[2] = {cosf((note.pan + 1) * TURN / 8), sinf((note.pan + 1) * TURN / 8)};
    for (int i = 0; i < CHORUS; i++) start_oscillator(&oscillators[i], instrument, controls.step * tunings[i], random);

    int64_t first = llround(note.start * MUSIC_RATE) + into.count;
    int32_t count = (int32_t)((note.seconds + fmaxf(instrument->release, 0.005F)) * MUSIC_RATE) + BLOCK_FRAMES;
    float level = 0;
    float level_step = 0;
    for (int32_t at = 0; at < count; at++) {
        if (at % BLOCK_FRAMES == 0) {
            controls = controls_at(instrument, note, (float)(at + BLOCK_FRAMES) / MUSIC_RATE);
            level_step = (controls.level - level) / BLOCK_FRAMES;
        }
        level += level_step;
        float middle = source_next(&oscillators[2], instrument, controls.step, controls.modulation);
        for (int side = 0; side < 2; side++) {
            float sample = middle + instrument->noise * noise_next(random);
            if (instrument->chorus_cents > 0)
                sample += 0.7F * source_next(&oscillators[side], instrument, controls.step * tunings[side],
                                             controls.modulation);
            into.frames[(first + at) % into.count][side] +=
                filter_next(&filters[side], &controls, sample) * level * gains[side];
        }
    }
}
