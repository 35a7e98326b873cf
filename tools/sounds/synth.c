#include "synth.h"

#include "base/random.h"

#include <math.h>

#define TURN 6.283185307179586
#define STRIKE_SECONDS 0.002
#define SWELL_SECONDS 0.025

typedef struct Oscillator {
    double phase;
    double low, band; /* a state-variable filter, by the trapezoid rule */
    Random random;
} Oscillator;

static double filtered_noise(Oscillator *oscillator, double hertz, Wave wave) {
    double damping = wave == WAVE_HISS ? 0.5 : 1.2;
    double step = tan(TURN / 2 * hertz / SYNTH_RATE);
    /* A narrow filter lets little through, so feed it more. */
    double noise = (random_next(&oscillator->random) / (UINT32_MAX / 2.0) - 1) * sqrt(damping / (2 * step));
    double band = (oscillator->band + step * (noise - oscillator->low)) / (1 + step * (step + damping));
    double low = oscillator->low + step * band;
    oscillator->band = 2 * band - oscillator->band;
    oscillator->low = 2 * low - oscillator->low;
    return wave == WAVE_HISS ? band : low;
}

/* `age` runs from 0 to 1 over the note. */
static double wave_next(Oscillator *oscillator, Wave wave, double hertz, double age) {
    double phase = oscillator->phase += TURN * hertz / SYNTH_RATE;
    switch (wave) {
    case WAVE_SINE: return sin(phase);
    case WAVE_BELL: return sin(phase + 1.1 * exp(-8 * age) * sin(2 * phase));
    case WAVE_METAL: return sin(phase + 2.2 * exp(-4 * age) * sin(1.41 * phase));
    case WAVE_HORN: return (sin(phase) + sin(2 * phase) / 2 + sin(3 * phase) / 4 + sin(4 * phase) / 10) / 1.4;
    default: return filtered_noise(oscillator, hertz, wave);
    }
}

/* It starts and ends at zero, so that neither end clicks. */
static double envelope(const Note *note, double seconds, double age) {
    if (note->wave == WAVE_HORN) return fmin(seconds / SWELL_SECONDS, 1) * pow(1 - age * age, 2);
    return fmin(seconds / STRIKE_SECONDS, 1) * exp(-3 * age) * (1 - age);
}

static int32_t sample_at(double seconds) {
    return (int32_t)lround(seconds * SYNTH_RATE);
}

static void add_note(double *sum, const Note *note, int index) {
    Oscillator oscillator = {.random = random_seeded((uint64_t)index)};
    int32_t count = sample_at(note->seconds);
    for (int32_t at = 0; at < count; at++) {
        double age = (double)at / count;
        /* Most of the glide comes early, while the note is still loud. */
        double hertz = note->from_hertz * pow(note->to_hertz / note->from_hertz, sqrt(age));
        sum[sample_at(note->start) + at] +=
            note->level * envelope(note, (double)at / SYNTH_RATE, age) * wave_next(&oscillator, note->wave, hertz, age);
    }
}

Samples synth_render(Arena *arena, const Recipe *recipe) {
    int note_count = 0;
    int32_t count = 0;
    for (; note_count < RECIPE_MAX_NOTES && recipe->notes[note_count].level > 0; note_count++) {
        int32_t end = sample_at(recipe->notes[note_count].start) + sample_at(recipe->notes[note_count].seconds);
        if (end > count) count = end;
    }
    double *sum = ARENA_ARRAY(arena, double, count);
    for (int index = 0; index < note_count; index++) add_note(sum, &recipe->notes[index], index);

    double peak = 0;
    for (int32_t at = 0; at < count; at++) peak = fmax(peak, fabs(sum[at]));
    Samples samples = {ARENA_ARRAY(arena, int16_t, count), count};
    for (int32_t at = 0; at < count; at++)
        samples.values[at] = (int16_t)lround(sum[at] / peak * recipe->peak * INT16_MAX);
    return samples;
}
