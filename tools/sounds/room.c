#include "room.h"

#include "base/arena.h"
#include "base/fixed.h"

#include <math.h>

/* An effect first runs unheard over this much of the loop's end, and so starts in the state that it will end in. */
enum { RUN_UP_FRAMES = 12 * MUSIC_RATE };

/* It keeps a tail from dying away into denormal numbers, which are slow. */
#define FLOOR 1e-18F

typedef struct Delay {
    float *samples;
    int32_t length, at;
    float smoothed;
} Delay;

static Delay delay_make(Arena *arena, int32_t length) {
    return (Delay){ARENA_ARRAY(arena, float, length), .length = length};
}

/* What comes out now, through a low-pass that `brightness`, from 0 to 1, opens. */
static float delay_read(Delay *delay, float brightness) {
    return delay->smoothed += (delay->samples[delay->at] - delay->smoothed) * brightness;
}

static void delay_write(Delay *delay, float sample) {
    delay->samples[delay->at] = sample + FLOOR;
    delay->at = (delay->at + 1) % delay->length;
}

static int32_t frame_of(Loop audio, int32_t at) {
    return (at % audio.count + audio.count) % audio.count;
}

void room_echo(Loop audio, double seconds, float level) {
    static const float FEEDBACK = 0.45F;
    static const float BRIGHTNESS = 0.3F;
    SCOPED Arena scratch = {0};
    int32_t length = (int32_t)(seconds * MUSIC_RATE);
    Delay sides[2] = {delay_make(&scratch, length), delay_make(&scratch, length)};
    for (int32_t at = -RUN_UP_FRAMES; at < audio.count; at++) {
        float *frame = audio.frames[frame_of(audio, at)];
        float out[2] = {delay_read(&sides[0], BRIGHTNESS), delay_read(&sides[1], BRIGHTNESS)};
        delay_write(&sides[0], (frame[0] + frame[1]) / 2 + FEEDBACK * out[1]);
        delay_write(&sides[1], sqrtf(FEEDBACK) * out[0]);
        for (int side = 0; side < 2 && at >= 0; side++) frame[side] += level * out[side];
    }
}

/* An all-pass filter, which smears an attack without colouring it. */
static float diffuse(Delay *delay, float sample) {
    static const float GAIN = 0.65F;
    float delayed = delay_read(delay, 1);
    float fed = sample + GAIN * delayed;
    delay_write(delay, fed);
    return delayed - GAIN * fed;
}

/* The Hadamard transform, by which every line feeds every other. It keeps the power. */
static void scatter(float *lines, int count) {
    for (int half = 1; half < count; half *= 2)
        for (int i = 0; i < count; i++) {
            if (i & half) continue;
            float sum = (lines[i] + lines[i + half]) * sqrtf(0.5F);
            lines[i + half] = (lines[i] - lines[i + half]) * sqrtf(0.5F);
            lines[i] = sum;
        }
}

/* A feedback delay network. */
void room_reverberate(Loop sent, float seconds, Loop into) {
    static const int32_t LENGTHS[] = {1559, 1877, 2137, 2477, 2789, 3163, 3571, 3989,
                                      4273, 4597, 4909, 5231, 5563, 5881, 6203, 6571};
    static const int32_t DIFFUSER_LENGTHS[2][3] = {{223, 557, 941}, {251, 613, 859}};
    static const float BRIGHTNESS = 0.6F;
    static const float LOW_CUT = 0.025F; /* about 200 Hz, below which a tail is only mud */
    enum { LINES = COUNT_OF(LENGTHS), DIFFUSERS = COUNT_OF(DIFFUSER_LENGTHS[0]) };
    SCOPED Arena scratch = {0};
    Delay lines[LINES];
    Delay diffusers[2][DIFFUSERS];
    float gains[LINES];
    float lows[2] = {0};
    for (int i = 0; i < LINES; i++) {
        lines[i] = delay_make(&scratch, LENGTHS[i]);
        gains[i] = powf(0.001F, (float)LENGTHS[i] / MUSIC_RATE / seconds);
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < DIFFUSERS; i++) diffusers[side][i] = delay_make(&scratch, DIFFUSER_LENGTHS[side][i]);

    for (int32_t at = -RUN_UP_FRAMES; at < sent.count; at++) {
        float in[2];
        float out[LINES];
        for (int side = 0; side < 2; side++) {
            in[side] = sent.frames[frame_of(sent, at)][side] + FLOOR;
            in[side] -= lows[side] += (in[side] - lows[side]) * LOW_CUT;
            for (int i = 0; i < DIFFUSERS; i++) in[side] = diffuse(&diffusers[side][i], in[side]);
        }
        for (int i = 0; i < LINES; i++) {
            out[i] = delay_read(&lines[i], BRIGHTNESS) * gains[i];
            if (at >= 0) into.frames[at][i % 2] += out[i] * (i & 2 ? -0.25F : 0.25F);
        }
        scatter(out, LINES);
        for (int i = 0; i < LINES; i++) delay_write(&lines[i], out[i] + in[i % 2]);
    }
}
