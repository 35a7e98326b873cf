/* A track: an audio file that is decoded as it is read, so that it may have any length. Every audio file but a baked
 * sound is read through one. Its baked form is Ogg Opus, which every build can decode. */
#pragma once

#include "base/bytes.h"
#include "base/diag.h"

#include <stdint.h>

enum { TRACK_MAX_RATE = 192000, TRACK_MAX_CHANNELS = 8, TRACK_MAX_SECONDS = 3600, TRACK_BAKED_RATE = 48000 };

typedef struct TrackCodec {
    /* Writes up to `frames` pairs of left and right, and returns how many: 0 at the end, and -1 where it is damaged. */
    int (*read)(void *decoder, float *stereo, int frames);
    bool (*rewind)(void *decoder);
    void (*close)(void *decoder);
} TrackCodec;

/* An open file, which any one thread at a time may read. Zeroed, it is closed. */
typedef struct Track {
    const TrackCodec *codec;
    void *decoder;
    int64_t frames; /* at least 1 */
    int32_t rate;   /* frames a second */
    int32_t channels;
    bool is_lossy;
    bool loops;   /* set it to go on from the start at the end, with no gap */
    bool damaged; /* a read has failed */

    /* The rest is track_read's own. */
    float recent[2][2]; /* the last two frames */
    float seam[2];      /* what is left of the step where it looped */
} Track;

/* Opens Ogg Opus, or else imports the file. After an error `track` is closed. */
bool track_open(const char *path, Track *track, Diag *diag);
/* Takes a closed one too. */
void track_close(Track *track);
/* Writes `frames` pairs of left and right, all from -1 to 1, and returns how many: fewer only at the end or at damage.
 * Mono goes to both sides, and more than two channels are mixed down. */
int track_read(Track *track, float *stereo, int frames);

/* Reads the whole file, and reports any damage. */
bool track_check(const char *path, Diag *diag);

/* Judges a file by its first bytes, whatever its name. A baked one never reaches an importer. */
bool track_file_is_baked(const char *path);
/* The file as Ogg Opus, unchanged if it is that already. An effect becomes mono. Empty after an error. */
Bytes track_bake(Arena *arena, const char *path, bool is_effect, Diag *diag);

/* The rest is in import/, and refuses where there are no importers. */

/* Opens WAV, Ogg Vorbis, FLAC or MP3. */
bool track_import(const char *path, Track *track, Diag *diag);

typedef struct TrackEncoding {
    int channels; /* 1 or 2 */
    int bits_per_second;
    int effort; /* from 0 to 10 */
} TrackEncoding;

/* A track that has just been opened, as Ogg Opus; empty if it is damaged. One that `loops` gets a seamless end. */
Bytes track_encode(Arena *arena, Track *track, TrackEncoding encoding);
