/* WAV, Ogg and FLAC, through libsndfile. */
#include "asset/sound.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>

/* For a file that it does not know by its first bytes, libsndfile opens others beside it, such as `._NAME`. Those could
 * be links that lead outside the game, or pipes that never end. A file that cannot be opened is left for it to explain.
 */
static bool is_of_unknown_format(const char *path) {
    char head[12] = {0};
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    (void)!fread(head, 1, sizeof head, file);
    (void)fclose(file);
    bool wave = !memcmp(head, "RIFF", 4) && !memcmp(head + 8, "WAVE", 4);
    return !wave && memcmp(head, "OggS", 4) != 0 && memcmp(head, "fLaC", 4) != 0;
}

static bool decode(Arena *arena, SNDFILE *file, SF_INFO info, Where where, Sound *sound, Diag *diag) {
    enum { MAX_CHANNELS = 8 };
    if (info.samplerate > SOUND_MAX_RATE || info.channels > MAX_CHANNELS)
        return diag_error(diag, where, "a sound may have at most %d channels and %d samples a second", MAX_CHANNELS,
                          SOUND_MAX_RATE);
    /* The length of an Ogg file that was cut short is unknown, which reads as the largest. */
    if (info.frames == SF_COUNT_MAX) return diag_error(diag, where, "the sound is cut short");
    if (info.frames > (sf_count_t)SOUND_MAX_SECONDS * info.samplerate)
        return diag_error(diag, where, "a sound may last at most %d seconds", SOUND_MAX_SECONDS);

    float *samples = ARENA_ARRAY(arena, float, info.frames *info.channels);
    sf_count_t count = sf_readf_float(file, samples, info.frames);
    if (count < 1) return diag_error(diag, where, "the sound has no samples");
    for (sf_count_t frame = 0; frame < count; frame++) {
        float sum = 0;
        for (int channel = 0; channel < info.channels; channel++) sum += samples[frame * info.channels + channel];
        /* A file of floats can hold any value. */
        samples[frame] = isnan(sum) ? 0 : fmaxf(-1, fminf(sum / (float)info.channels, 1));
    }
    *sound = (Sound){samples, (int32_t)count, info.samplerate};
    return true;
}

bool sound_import(Arena *arena, const char *path, Sound *sound, Diag *diag) {
    Where where = {.file = path};
    SF_INFO info = {0};
    *sound = (Sound){0};
    if (is_of_unknown_format(path))
        return diag_error(diag, where, "cannot read the sound: it is no WAV, Ogg or FLAC file");
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file) return diag_error(diag, where, "cannot read the sound: %s", sf_strerror(NULL));
    bool decoded = decode(arena, file, info, where, sound, diag);
    sf_close(file);
    return decoded;
}
