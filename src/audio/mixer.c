#include "audio/mixer.h"

#include "audio/stream.h"
#include "base/fixed.h"

#include <math.h>
#include <stdatomic.h>

enum { QUEUE_SIZE = 256, BLOCK_FRAMES = STREAM_BLOCK_FRAMES };

#define QUARTER_TURN 1.5707964F
/* These are the shares of a gap that is closed in one frame. */
#define RELEASE_RATE (1.0F / (0.3F * MIXER_RATE))
#define GLIDE_RATE (1.0F / (0.002F * MIXER_RATE))
#define DUCK_RATE (1.0F / (0.08F * MIXER_RATE))
#define UNDUCK_RATE (1.0F / (0.5F * MIXER_RATE))
#define INAUDIBLE 1e-6F

/* The sum has a limiter too, which seldom has work to do. */
#define CEILING 0.99F

static const struct {
    float ceiling;
    float ducked; /* its gain under speech */
} BUSES[BUS_COUNT] = {
    [BUS_WORLD] = {0.5F, 0.6F}, [BUS_INTERFACE] = {0.48F, 1}, [BUS_UNITS] = {0.7F, 1},
    [BUS_SPEECH] = {1, 1},      [BUS_MUSIC] = {1, 0.3F},      [BUS_AMBIENCE] = {1, 0.5F},
};

/* It glides to what another thread has asked for. */
typedef struct Fader {
    _Atomic float wanted;
    float gain;
} Fader;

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
    Fader fader;
} Channel;

struct Mixer {
    /* A ring from the thread that plays to the one that mixes. */
    VoiceDesc queue[QUEUE_SIZE];
    _Atomic uint32_t queued, taken;
    _Atomic int64_t clock;

    Stream streams[MIXER_STREAMS];
    StreamId stream_ids[MIXER_STREAMS], last_stream_id; /* of the thread that plays */

    Fader fader;
    float peak;
    float ducking; /* from 0 to 1 */
    Channel channels[BUS_COUNT];
};

Mixer *mixer_create(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer);
    mixer_set_volume(mixer, 1);
    for (int bus = 0; bus < BUS_COUNT; bus++) mixer_set_bus_volume(mixer, (Bus)bus, 1);
    return mixer;
}

void mixer_close(Mixer *mixer) {
    for (int slot = 0; slot < MIXER_STREAMS; slot++) track_close(&mixer->streams[slot].track);
}

void mixer_play(Mixer *mixer, const VoiceDesc *desc) {
    uint32_t queued = mixer->queued;
    if (!desc->sound->count || queued - mixer->taken == QUEUE_SIZE) return;
    mixer->queue[queued % QUEUE_SIZE] = *desc;
    mixer->queued = queued + 1;
}

static void set_fader(Fader *fader, float volume) {
    volume = fminf(fmaxf(volume, 0), 1);
    fader->wanted = volume * volume;
}

void mixer_set_volume(Mixer *mixer, float volume) {
    set_fader(&mixer->fader, volume);
}

void mixer_set_bus_volume(Mixer *mixer, Bus bus, float volume) {
    set_fader(&mixer->channels[bus].fader, volume);
}

StreamId mixer_start_stream(Mixer *mixer, Track *track, Bus bus, float fade_seconds) {
    for (int slot = 0; slot < MIXER_STREAMS; slot++) {
        if (mixer->streams[slot].playing) continue;
        track_close(&mixer->streams[slot].track);
        stream_start(&mixer->streams[slot], track, bus, fade_seconds);
        return mixer->stream_ids[slot] = ++mixer->last_stream_id;
    }
    track_close(track);
    return 0;
}

/* -1 for a stream that has ended. */
static int slot_of(const Mixer *mixer, StreamId id) {
    for (int slot = 0; slot < MIXER_STREAMS; slot++)
        if (mixer->stream_ids[slot] == id && mixer->streams[slot].playing) return slot;
    return -1;
}

void mixer_stop_stream(Mixer *mixer, StreamId id, float fade_seconds) {
    int slot = slot_of(mixer, id);
    if (slot >= 0) stream_fade_out(&mixer->streams[slot], fade_seconds);
}

float mixer_stream_seconds_left(const Mixer *mixer, StreamId id) {
    int slot = slot_of(mixer, id);
    return slot < 0 ? 0 : stream_seconds_left(&mixer->streams[slot]);
}

void mixer_sweep(Mixer *mixer) {
    for (Stream *stream = mixer->streams; stream < mixer->streams + MIXER_STREAMS; stream++)
        if (!stream->playing) track_close(&stream->track);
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

/* A limiter's gain falls at once and recovers slowly, so nothing passes `ceiling` and the waves keep their shape. */
static float limit(float *peak, const float *frame, float ceiling) {
    *peak = fmaxf(glide(*peak, 0, RELEASE_RATE), fmaxf(fabsf(frame[0]), fabsf(frame[1])));
    return ceiling / fmaxf(*peak, ceiling);
}

/* False if nothing sounds on the bus. */
static bool add_sources(Mixer *mixer, Bus bus, float (*block)[2], int frames) {
    Channel *channel = &mixer->channels[bus];
    bool sounding = false;
    for (Voice *voice = channel->voices; voice < channel->voices + MIXER_VOICES; voice++) {
        if (!voice->sound) continue;
        add_voice(voice, block, frames);
        sounding = true;
    }
    for (Stream *stream = mixer->streams; stream < mixer->streams + MIXER_STREAMS; stream++) {
        if (!stream->playing || stream->bus != bus) continue;
        stream_add(stream, block, frames);
        sounding = true;
    }
    return sounding;
}

/* `ducking` has a value for each frame. False if nothing sounds on the bus. */
static bool add_bus(Mixer *mixer, Bus bus, const float *ducking, float (*sum)[2], int frames) {
    Channel *channel = &mixer->channels[bus];
    float block[BLOCK_FRAMES][2] = {{0}};
    float wanted = channel->fader.wanted;
    bool sounding = add_sources(mixer, bus, block, frames);
    if (!mixer->clock) channel->fader.gain = wanted;
    if (!sounding && channel->peak == 0) {
        channel->fader.gain = wanted;
        return false;
    }
    for (int frame = 0; frame < frames; frame++) {
        for (int side = 0; side < 2; side++) {
            channel->residue[side] = glide(channel->residue[side], 0, GLIDE_RATE);
            block[frame][side] += channel->residue[side];
        }
        channel->fader.gain = glide(channel->fader.gain, wanted, GLIDE_RATE);
        float gain = limit(&channel->peak, block[frame], BUSES[bus].ceiling) * channel->fader.gain *
                     (1 + (BUSES[bus].ducked - 1) * ducking[frame]);
        for (int side = 0; side < 2; side++) sum[frame][side] += block[frame][side] * gain;
    }
    return sounding;
}

static void mix_block(Mixer *mixer, float *stereo, int frames) {
    float sum[BLOCK_FRAMES][2] = {{0}};
    float ducking[BLOCK_FRAMES] = {0};
    bool speaking = add_bus(mixer, BUS_SPEECH, ducking, sum, frames) && mixer->channels[BUS_SPEECH].fader.gain > 0;
    for (int frame = 0; frame < frames; frame++)
        ducking[frame] = mixer->ducking = glide(mixer->ducking, speaking ? 1 : 0, speaking ? DUCK_RATE : UNDUCK_RATE);
    for (int bus = 0; bus < BUS_COUNT; bus++)
        if (bus != BUS_SPEECH) add_bus(mixer, (Bus)bus, ducking, sum, frames);

    float wanted = mixer->fader.wanted;
    if (!mixer->clock) mixer->fader.gain = wanted;
    for (int frame = 0; frame < frames; frame++) {
        mixer->fader.gain = glide(mixer->fader.gain, wanted, GLIDE_RATE);
        for (int side = 0; side < 2; side++) sum[frame][side] *= mixer->fader.gain;
        float gain = limit(&mixer->peak, sum[frame], CEILING);
        for (int side = 0; side < 2; side++) *stereo++ = sum[frame][side] * gain;
    }
    mixer->clock += frames;
}

void mixer_mix(Mixer *mixer, float *stereo, int frames) {
    for (uint32_t queued = mixer->queued; mixer->taken != queued; mixer->taken++) {
        const VoiceDesc *desc = &mixer->queue[mixer->taken % QUEUE_SIZE];
        start_voice(&mixer->channels[desc->bus], desc);
    }
    for (int done = 0; done < frames; done += BLOCK_FRAMES)
        mix_block(mixer, stereo + (ptrdiff_t)2 * done, int_min(frames - done, BLOCK_FRAMES));
}
