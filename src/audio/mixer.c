#include "audio/mixer.h"

#include "base/fixed.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { QUEUE_SIZE = 256, BLOCK_FRAMES = 256 };

#define QUARTER_TURN 1.5707964F
/* These are the shares of a gap that is closed in one frame. */
#define RELEASE_RATE (1.0F / (0.3F * MIXER_RATE))
#define GLIDE_RATE (1.0F / (0.002F * MIXER_RATE))
#define INAUDIBLE 1e-6F

/* The buses' ceilings add up to less than full scale. */
static const float CEILINGS[BUS_COUNT] = {[BUS_WORLD] = 0.5F, [BUS_INTERFACE] = 0.48F};

typedef struct Voice {
    const Sound *sound; /* NULL when the voice is free */
    double place, step; /* in the sound's samples */
    float gains[2];
    float last[2]; /* what it added to the latest frame */
} Voice;

typedef struct Channel {
    Voice voices[MIXER_VOICES];
    float residue[2]; /* where stolen voices broke off; it glides to zero, since a step would click */
    float peak;       /* the recent loudness, which the limiter divides by */
} Channel;

struct Mixer {
    /* A ring from the thread that plays to the one that mixes. */
    VoiceDesc queue[QUEUE_SIZE];
    _Atomic uint32_t queued, taken;
    _Atomic int64_t clock;
    _Atomic float wanted_gain;

    float gain;
    Channel channels[BUS_COUNT];
};

Mixer *mixer_create(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer);
    mixer_set_volume(mixer, 1);
    return mixer;
}

void mixer_play(Mixer *mixer, const VoiceDesc *desc) {
    uint32_t queued = mixer->queued;
    if (!desc->sound->count || queued - mixer->taken == QUEUE_SIZE) return;
    mixer->queue[queued % QUEUE_SIZE] = *desc;
    mixer->queued = queued + 1;
}

void mixer_set_volume(Mixer *mixer, float volume) {
    volume = fminf(fmaxf(volume, 0), 1);
    mixer->wanted_gain = volume * volume;
}

int64_t mixer_clock(const Mixer *mixer) {
    return mixer->clock;
}

/* Effects start loud and die away, so the share that is left stands for their loudness now. */
static float voice_priority(const Voice *voice) {
    if (!voice->sound) return 0;
    float left = 1 - (float)voice->place / (float)voice->sound->count;
    return hypotf(voice->gains[0], voice->gains[1]) * left * left;
}

static void start_voice(Channel *channel, const VoiceDesc *desc) {
    float angle = (desc->pan + 1) / 2 * QUARTER_TURN;
    Voice voice = {.sound = desc->sound,
                   .step = exp2(desc->semitones / 12.0) * desc->sound->rate / MIXER_RATE,
                   .gains = {desc->gain * cosf(angle), desc->gain * sinf(angle)}};
    Voice *least = channel->voices;
    for (Voice *other = least + 1; other < channel->voices + MIXER_VOICES; other++)
        if (voice_priority(other) < voice_priority(least)) least = other;
    if (voice_priority(least) >= voice_priority(&voice)) return;
    for (int side = 0; side < 2; side++) channel->residue[side] += least->last[side];
    *least = voice;
}

static void add_voice(Voice *voice, float (*block)[2], int frames) {
    const Sound *sound = voice->sound;
    for (int frame = 0; frame < frames; frame++) {
        int32_t at = (int32_t)voice->place;
        if (at >= sound->count) {
            *voice = (Voice){0};
            return;
        }
        float next = at + 1 < sound->count ? sound->samples[at + 1] : 0;
        float sample = sound->samples[at] + (next - sound->samples[at]) * (float)(voice->place - at);
        for (int side = 0; side < 2; side++) {
            voice->last[side] = sample * voice->gains[side];
            block[frame][side] += voice->last[side];
        }
        voice->place += voice->step;
    }
}

/* A glide ends exactly on its goal, and so never reaches denormal floats, which are slow. */
static float glide(float value, float goal, float rate) {
    float next = value + (goal - value) * rate;
    return fabsf(goal - next) < INAUDIBLE ? goal : next;
}

/* The limiter ducks at once and recovers slowly, so nothing passes `ceiling` and the waves keep their shape. */
static void add_channel(Channel *channel, float ceiling, float *stereo, int frames) {
    float block[BLOCK_FRAMES][2] = {{0}};
    for (Voice *voice = channel->voices; voice < channel->voices + MIXER_VOICES; voice++)
        if (voice->sound) add_voice(voice, block, frames);
    for (int frame = 0; frame < frames; frame++) {
        channel->peak = glide(channel->peak, 0, RELEASE_RATE);
        for (int side = 0; side < 2; side++) {
            channel->residue[side] = glide(channel->residue[side], 0, GLIDE_RATE);
            block[frame][side] += channel->residue[side];
            channel->peak = fmaxf(channel->peak, fabsf(block[frame][side]));
        }
        float gain = ceiling / fmaxf(channel->peak, ceiling);
        for (int side = 0; side < 2; side++) stereo[2 * frame + side] += block[frame][side] * gain;
    }
}

void mixer_mix(Mixer *mixer, float *stereo, int frames) {
    for (uint32_t queued = mixer->queued; mixer->taken != queued; mixer->taken++) {
        const VoiceDesc *desc = &mixer->queue[mixer->taken % QUEUE_SIZE];
        start_voice(&mixer->channels[desc->bus], desc);
    }
    memset(stereo, 0, 2 * (size_t)frames * sizeof *stereo);
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        for (int bus = 0; bus < BUS_COUNT; bus++)
            add_channel(&mixer->channels[bus], CEILINGS[bus], stereo + 2 * done, int_min(frames - done, BLOCK_FRAMES));

    float wanted = mixer->wanted_gain;
    if (!mixer->clock) mixer->gain = wanted;
    for (int frame = 0; frame < frames; frame++) {
        mixer->gain = glide(mixer->gain, wanted, GLIDE_RATE);
        for (int side = 0; side < 2; side++) stereo[2 * frame + side] *= mixer->gain;
    }
    mixer->clock += frames;
}
