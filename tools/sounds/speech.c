#include "speech.h"

#include "base/fixed.h"
#include "base/text.h"
#include "loudness.h"

#include <math.h>

#define TURN 6.2831853F

enum { FORMANTS = 3, LONGEST_FRAMES = 8 * MUSIC_RATE, FADE_FRAMES = MUSIC_RATE / 50 };

typedef enum Manner { VOWEL, GLIDE, NASAL, FRICATIVE, STOP, BREATH } Manner;

typedef struct Phoneme {
    const char *name;
    Manner manner;
    float milliseconds;
    float formants[FORMANTS];
    float voicing;
    float hiss, hiss_hertz; /* of a fricative, or of a stop's burst */
    float ends[FORMANTS];   /* where a diphthong's formants go */
} Phoneme;

// clang-format off
static const Phoneme PHONEMES[] = {
    {"IY", VOWEL, 130, {290, 2150, 2960}, .voicing = 1}, {"IH", VOWEL, 90, {400, 1850, 2570}, .voicing = 1},
    {"EH", VOWEL, 115, {540, 1720, 2500}, .voicing = 1}, {"AE", VOWEL, 150, {660, 1660, 2430}, .voicing = 1},
    {"AA", VOWEL, 145, {710, 1150, 2550}, .voicing = 1}, {"AO", VOWEL, 145, {570, 880, 2500}, .voicing = 1},
    {"AH", VOWEL, 100, {620, 1220, 2550}, .voicing = 1}, {"AX", VOWEL, 65, {490, 1400, 2450}, .voicing = 0.8F},
    {"UH", VOWEL, 95, {450, 1100, 2350}, .voicing = 1},  {"UW", VOWEL, 140, {320, 950, 2200}, .voicing = 1},
    {"ER", VOWEL, 135, {460, 1290, 1600}, .voicing = 1},
    {"EY", VOWEL, 165, {500, 1780, 2520}, 1, .ends = {320, 2150, 2750}},
    {"AY", VOWEL, 190, {700, 1200, 2550}, 1, .ends = {380, 1950, 2550}},
    {"OW", VOWEL, 165, {550, 1050, 2300}, 1, .ends = {400, 800, 2300}},
    {"AW", VOWEL, 190, {700, 1300, 2550}, 1, .ends = {420, 900, 2350}},
    {"OY", VOWEL, 195, {540, 880, 2400}, 1, .ends = {360, 1900, 2500}},
    {"W", GLIDE, 75, {290, 610, 2150}, .voicing = 0.7F}, {"Y", GLIDE, 75, {260, 2100, 3020}, .voicing = 0.7F},
    {"R", GLIDE, 75, {320, 1060, 1380}, .voicing = 0.75F}, {"L", GLIDE, 70, {330, 1050, 2880}, .voicing = 0.7F},
    {"M", NASAL, 75, {250, 1000, 2150}, .voicing = 0.6F}, {"N", NASAL, 65, {250, 1550, 2550}, .voicing = 0.6F},
    {"NG", NASAL, 90, {250, 2050, 2600}, .voicing = 0.6F},
    {"S", FRICATIVE, 105, {320, 1450, 2600}, 0, .hiss = 0.5F, .hiss_hertz = 6000},
    {"Z", FRICATIVE, 80, {250, 1450, 2600}, 0.35F, .hiss = 0.35F, .hiss_hertz = 5600},
    {"SH", FRICATIVE, 100, {300, 1840, 2750}, 0, .hiss = 0.55F, .hiss_hertz = 2900},
    {"ZH", FRICATIVE, 60, {260, 1840, 2750}, 0.35F, .hiss = 0.4F, .hiss_hertz = 2800},
    {"F", FRICATIVE, 90, {340, 1100, 2080}, 0, .hiss = 0.12F, .hiss_hertz = 4500},
    {"V", FRICATIVE, 60, {230, 1100, 2080}, 0.4F, .hiss = 0.08F, .hiss_hertz = 4500},
    {"TH", FRICATIVE, 85, {320, 1350, 2540}, 0, .hiss = 0.1F, .hiss_hertz = 6500},
    {"DH", FRICATIVE, 50, {270, 1350, 2540}, 0.4F, .hiss = 0.07F, .hiss_hertz = 6500},
    {"P", STOP, 65, {300, 900, 2150}, 0, .hiss = 0.3F, .hiss_hertz = 900},
    {"B", STOP, 60, {200, 900, 2150}, 0.15F, .hiss = 0.2F, .hiss_hertz = 900},
    {"T", STOP, 55, {300, 1700, 2650}, 0, .hiss = 0.6F, .hiss_hertz = 4300},
    {"D", STOP, 45, {200, 1700, 2650}, 0.15F, .hiss = 0.35F, .hiss_hertz = 3800},
    {"K", STOP, 60, {300, 1950, 2450}, 0, .hiss = 0.6F, .hiss_hertz = 2100},
    {"G", STOP, 55, {200, 1950, 2450}, 0.15F, .hiss = 0.4F, .hiss_hertz = 2000},
    {"HH", BREATH, 70, {450, 1600, 2500}, .voicing = 0},
    {"_", GLIDE, 70, {400, 1400, 2450}, .voicing = 0},
};
// clang-format on

/* What the mouth is moving toward, or where it is now. */
typedef struct Mouth {
    float formants[FORMANTS];
    float voicing, breath, hiss, hiss_hertz, nasality, semitones;
} Mouth;

typedef struct Resonator {
    float last, before;
} Resonator;

typedef struct Throat {
    const Speaker *speaker;
    Loop audio; /* the voice goes to the left and the hiss to the right, until they are balanced */
    Mouth mouth;
    Resonator formants[FORMANTS + 2], hiss;
    float phase, last_noise;
    Random random;
} Throat;

/* It passes the lowest frequencies unchanged. */
static float resonate(Resonator *resonator, float sample, float hertz, float width_hertz) {
    float radius = expf(-TURN / 2 * width_hertz / MUSIC_RATE);
    float first = 2 * radius * cosf(TURN * hertz / MUSIC_RATE);
    float second = -radius * radius;
    float out = (1 - first - second) * sample + first * resonator->last + second * resonator->before;
    *resonator = (Resonator){out, resonator->last};
    return out;
}

static void approach(float *value, float goal, float seconds) {
    *value += (goal - *value) / (seconds * MUSIC_RATE);
}

static void move_mouth(Mouth *mouth, const Mouth *goal) {
    for (int i = 0; i < FORMANTS; i++) approach(&mouth->formants[i], goal->formants[i], i ? 0.02F : 0.012F);
    approach(&mouth->voicing, goal->voicing, 0.006F);
    approach(&mouth->breath, goal->breath, 0.006F);
    approach(&mouth->hiss, goal->hiss, 0.004F);
    approach(&mouth->nasality, goal->nasality, 0.006F);
    approach(&mouth->semitones, goal->semitones, 0.025F);
    if (goal->hiss > 0) mouth->hiss_hertz = goal->hiss_hertz;
}

static void sound_mouth(Throat *throat, float *frame) {
    static const float WIDTHS[] = {70, 90, 130, 220, 300};
    const Mouth *mouth = &throat->mouth;
    const float formants[] = {mouth->formants[0], mouth->formants[1], mouth->formants[2], 3400, 4200};
    float step = throat->speaker->hertz * exp2f(mouth->semitones / 12) / MUSIC_RATE;
    float noise = noise_next(&throat->random);
    throat->phase = fmodf(throat->phase + step, 1);
    frame[0] = mouth->voicing * saw_at(throat->phase, step) + 0.25F * mouth->breath * noise;
    for (int i = 0; i < COUNT_OF(formants); i++)
        frame[0] = resonate(&throat->formants[i], frame[0], formants[i] / throat->speaker->size,
                            WIDTHS[i] * (1 + (i ? 3 : 0.3F) * mouth->nasality));
    /* The difference takes out the lows, and the root makes a hiss as strong at any pitch. */
    float hiss = mouth->hiss * (noise - throat->last_noise) * powf(4000 / mouth->hiss_hertz, 1.5F);
    frame[1] = resonate(&throat->hiss, hiss, mouth->hiss_hertz, mouth->hiss_hertz / 3);
    throat->last_noise = noise;
}

static void sustain(Throat *throat, Mouth goal, float milliseconds) {
    int32_t count = (int32_t)(milliseconds / throat->speaker->pace * MUSIC_RATE / 1000);
    for (int32_t i = 0; i < count && throat->audio.count < LONGEST_FRAMES; i++) {
        move_mouth(&throat->mouth, &goal);
        sound_mouth(throat, throat->audio.frames[throat->audio.count++]);
    }
}

static void say(Throat *throat, const Phoneme *phoneme, float semitones, float stretch) {
    enum { GLIDE_STEPS = 12 };
    Mouth goal = {{phoneme->formants[0], phoneme->formants[1], phoneme->formants[2]},
                  phoneme->voicing,
                  phoneme->manner == BREATH,
                  phoneme->manner == STOP ? 0 : phoneme->hiss,
                  phoneme->hiss_hertz,
                  phoneme->manner == NASAL,
                  semitones};
    if (!throat->audio.count) {
        throat->mouth =
            (Mouth){{goal.formants[0], goal.formants[1], goal.formants[2]}, .hiss_hertz = 4000, .semitones = semitones};
    }
    for (int step = 0; step < GLIDE_STEPS; step++) {
        float along = fminf(fmaxf(2 * (float)step / GLIDE_STEPS - 0.6F, 0), 1);
        for (int i = 0; i < FORMANTS && phoneme->ends[0] > 0; i++)
            goal.formants[i] = phoneme->formants[i] + (phoneme->ends[i] - phoneme->formants[i]) * along;
        sustain(throat, goal, phoneme->milliseconds * stretch / GLIDE_STEPS);
    }
    if (phoneme->manner != STOP) return;
    /* A stop's silence ends with a burst, and an unvoiced one's then with a breath. */
    goal.hiss = phoneme->hiss;
    sustain(throat, goal, phoneme->voicing > 0 ? 12 : 22);
    goal.hiss /= 4;
    goal.breath = 1;
    if (phoneme->voicing <= 0) sustain(throat, goal, 30);
}

/* Sets the hiss against the voice, and gives both the speaker's body and radio. */
static void finish(const Speaker *speaker, Loop audio) {
    static const float HISS_GAIN = 1.1F;
    int32_t ring_frames = (int32_t)(0.0045F * speaker->size * MUSIC_RATE);
    float cut_step = 1 - expf(-TURN * speaker->low_cut_hertz / MUSIC_RATE);
    float low = 0;
    for (int32_t at = 0; at < audio.count; at++) {
        float sample = audio.frames[at][0] + HISS_GAIN * audio.frames[at][1];
        sample -= low += (sample - low) * cut_step;
        if (at >= ring_frames) sample += 0.6F * speaker->metal * audio.frames[at - ring_frames][0];
        float fade = fminf((float)(audio.count - 1 - at) / FADE_FRAMES, 1);
        audio.frames[at][0] = audio.frames[at][1] = sample * fade;
    }
    /* A little overdrive evens the syllables out. */
    loudness_set(audio, -8);
    for (int32_t at = 0; at < audio.count; at++) audio.frames[at][0] = audio.frames[at][1] = tanhf(audio.frames[at][0]);
    loudness_set(audio, SPEECH_LUFS);
}

bool speech_render(Arena *arena, const Speaker *speaker, const SpokenLine *line, Loop *audio, Diag *diag) {
    enum { SHORTEST_FRAMES = MUSIC_RATE / 2 }; /* so that its loudness can be measured */
    Throat throat = {speaker, {arena_alloc(arena, LONGEST_FRAMES, 2 * sizeof(float)), 0}, .random = random_seeded(1)};
    Span rest = span_of(line->phonemes);
    float semitones = 2;
    for (Span word; (word = span_take_word(&rest)).size;) {
        char last = word.bytes[word.size - 1];
        bool pitched = last >= '0' && last <= '9';
        int index = keywords_find(KEYWORDS(PHONEMES), span_slice(word, 0, word.size - pitched));
        if (index < 0)
            return diag_error(diag, (Where){.file = speaker->name}, "`%s` has %s, which is no phoneme", line->name,
                              span_quote(word).text);
        if (pitched) semitones = (float)(last - '0');
        say(&throat, &PHONEMES[index], semitones, pitched && semitones > 2 ? 1.2F : 1);
    }
    Mouth closed = throat.mouth;
    closed.voicing = closed.breath = closed.hiss = 0;
    sustain(&throat, closed, 70);
    *audio = (Loop){throat.audio.frames, int_max(throat.audio.count, SHORTEST_FRAMES)};
    finish(speaker, *audio);
    return true;
}
