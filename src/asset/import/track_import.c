/* WAV, Ogg Vorbis and FLAC through libsndfile, and MP3 through mpg123, which not every libsndfile has. */
#include "asset/track.h"

#include "os/file.h"

#include <mpg123.h>
#include <sndfile.h>
#include <string.h>

static int read_sndfile(void *decoder, float *stereo, int frames) {
    enum { MOST_FRAMES = 512 };
    float samples[MOST_FRAMES * TRACK_MAX_CHANNELS];
    SF_INFO info;
    sf_command(decoder, SFC_GET_CURRENT_SF_INFO, &info, sizeof info);
    int count = (int)sf_readf_float(decoder, samples, frames < MOST_FRAMES ? frames : MOST_FRAMES);
    if (sf_error(decoder)) return -1;
    const float *frame = samples;
    for (int done = 0; done < count; done++, frame += info.channels, stereo += 2) {
        float mean = 0;
        for (int channel = 0; channel < info.channels; channel++) mean += frame[channel] / (float)info.channels;
        for (int side = 0; side < 2; side++) stereo[side] = info.channels == 2 ? frame[side] : mean;
    }
    return count;
}

static bool rewind_sndfile(void *decoder) {
    return sf_seek(decoder, 0, SEEK_SET) == 0;
}

static void close_sndfile(void *decoder) {
    sf_close(decoder);
}

static bool open_sndfile(const char *path, Track *track, Diag *diag) {
    static const TrackCodec CODEC = {read_sndfile, rewind_sndfile, close_sndfile};
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file) return diag_error(diag, (Where){.file = path}, "cannot read the sound: %s", sf_strerror(NULL));
    bool is_ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    *track = (Track){&CODEC, file, info.frames, info.samplerate, info.channels, .is_lossy = is_ogg};
    /* The length of an Ogg file that was cut short is unknown, which reads as the largest. */
    return info.frames != SF_COUNT_MAX || diag_error(diag, (Where){.file = path}, "the sound is cut short");
}

static int read_mp3(void *decoder, float *stereo, int frames) {
    size_t size = 0;
    int status = MPG123_NEW_FORMAT;
    while (status == MPG123_NEW_FORMAT && !size)
        status = mpg123_read(decoder, stereo, 2 * sizeof *stereo * (size_t)frames, &size);
    return size || status == MPG123_DONE ? (int)(size / (2 * sizeof *stereo)) : -1;
}

static bool rewind_mp3(void *decoder) {
    return mpg123_seek(decoder, 0, SEEK_SET) == 0;
}

static void close_mp3(void *decoder) {
    mpg123_delete(decoder);
}

static bool open_mp3(const char *path, Track *track, Diag *diag) {
    static const TrackCodec CODEC = {read_mp3, rewind_mp3, close_mp3};
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    if (!decoder) arena_out_of_memory();
    *track = (Track){&CODEC, decoder, .is_lossy = true};
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_SKIP_ID3V2, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, 0, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    /* Only a scan gives the length of a file whose bit rate varies. */
    struct mpg123_frameinfo info;
    if (mpg123_open(decoder, path) != MPG123_OK || mpg123_scan(decoder) != MPG123_OK ||
        mpg123_info(decoder, &info) != MPG123_OK)
        return diag_error(diag, (Where){.file = path}, "cannot read the sound: it has no whole frame of MP3");
    track->frames = mpg123_length(decoder);
    track->rate = (int32_t)info.rate;
    track->channels = info.mode == MPG123_M_MONO ? 1 : 2;
    return true;
}

/* For a file that it does not know by its first bytes, libsndfile opens others beside it, such as `._NAME`. Those could
 * be links that lead outside the game, or pipes that never end. So it gets only the formats that it knows. */
bool track_import(const char *path, Track *track, Diag *diag) {
    uint8_t head[12] = {0};
    if (!file_read_part(path, 0, head, &(size_t){sizeof head}, diag)) return false;
    bool wave = !memcmp(head, "RIFF", 4) && !memcmp(head + 8, "WAVE", 4);
    if (wave || !memcmp(head, "OggS", 4) || !memcmp(head, "fLaC", 4)) return open_sndfile(path, track, diag);
    if (!memcmp(head, "ID3", 3) || (head[0] == 0xff && (head[1] & 0xe0) == 0xe0)) return open_mp3(path, track, diag);
    return diag_error(diag, (Where){.file = path},
                      "cannot read the sound: it is no WAV, Ogg, Opus, FLAC or MP3 file; convert it to one of those");
}
