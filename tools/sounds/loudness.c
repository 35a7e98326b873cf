#include "loudness.h"

#include "base/arena.h"

#include <math.h>

/* A block is four hops. */
enum { HOP_FRAMES = MUSIC_RATE / 10, BLOCK_HOPS = 4 };

#define LUFS_OFFSET (-0.691)
#define SILENT_POWER 1.17e-7 /* -70 LUFS */
#define QUIET_SHARE 0.1      /* a block this far under the mean does not count either */

/* The standard's K-weighting at 48 kHz, as two biquads: b0, b1, b2, a1, a2. */
static const double WEIGHTING[2][5] = {
    {1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
    {1, -2, 1, -1.99004745483398, 0.99007225036621},
};

static double weigh(double (*states)[2], double sample) {
    for (int stage = 0; stage < 2; stage++) {
        const double *k = WEIGHTING[stage];
        double out = k[0] * sample + states[stage][0];
        states[stage][0] = k[1] * sample - k[3] * out + states[stage][1];
        states[stage][1] = k[2] * sample - k[4] * out;
        sample = out;
    }
    return sample;
}

static double mean_power_over(const double *hops, int32_t hop_count, double gate) {
    double sum = 0;
    int32_t count = 0;
    for (int32_t first = 0; first + BLOCK_HOPS <= hop_count; first++) {
        double power = 0;
        for (int i = 0; i < BLOCK_HOPS; i++) power += hops[first + i] / (BLOCK_HOPS * HOP_FRAMES);
        if (power <= gate) continue;
        sum += power;
        count++;
    }
    return count ? sum / count : 0;
}

float loudness_of(Loop audio) {
    SCOPED Arena scratch = {0};
    int32_t hop_count = audio.count / HOP_FRAMES;
    double *hops = ARENA_ARRAY(&scratch, double, hop_count + 1);
    double states[2][2][2] = {0};
    for (int32_t at = 0; at < audio.count; at++)
        for (int side = 0; side < 2; side++) {
            /* The small offset keeps the filters from dying away into denormal numbers, which are slow. */
            double sample = weigh(states[side], audio.frames[at][side] + 1e-20);
            hops[at / HOP_FRAMES] += sample * sample;
        }
    double gate = fmax(QUIET_SHARE * mean_power_over(hops, hop_count, SILENT_POWER), SILENT_POWER);
    return (float)(LUFS_OFFSET + 10 * log10(mean_power_over(hops, hop_count, gate)));
}

void loudness_set(Loop audio, float lufs) {
    float present = loudness_of(audio);
    float gain = isinf(present) ? 1 : powf(10, (lufs - present) / 20);
    for (int32_t at = 0; at < audio.count; at++)
        for (int side = 0; side < 2; side++) audio.frames[at][side] *= gain;
}
