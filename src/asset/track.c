#include "asset/track.h"

#include "os/file.h"

#include <math.h>
#include <opusfile.h>
#include <string.h>

enum { BAKED_MAX_BYTES = 128 << 20 };

static int read_opus(void *decoder, float *stereo, int frames) {
    int count = op_read_float_stereo(decoder, stereo, 2 * frames);
    return count < 0 ? -1 : count;
}

static bool rewind_opus(void *decoder) {
    return !op_pcm_seek(decoder, 0);
}

static void close_opus(void *decoder) {
    op_free(decoder);
}

static bool report_damage(const char *path, Diag *diag) {
    return diag_error(diag, (Where){.file = path}, "the sound is damaged or cut short");
}

static bool open_opus(const char *path, Track *track, Diag *diag) {
    static const TrackCodec OPUS = {read_opus, rewind_opus, close_opus};
    OggOpusFile *file = op_open_file(path, NULL);
    if (!file) return report_damage(path, diag);
    *track =
        (Track){&OPUS, file, op_pcm_total(file, -1), TRACK_BAKED_RATE, op_channel_count(file, 0), .is_lossy = true};
    return true;
}

bool track_file_is_baked(const char *path) {
    enum { FIRST_PACKET_AT = 28 };
    char head[FIRST_PACKET_AT + 8] = {0};
    return file_size(path, &(size_t){0}) && file_read_part(path, 0, head, &(size_t){sizeof head}, &(Diag){0}) &&
           !memcmp(head, "OggS", 4) && !memcmp(head + FIRST_PACKET_AT, "OpusHead", 8);
}

static bool check_limits(const Track *track, Where where, Diag *diag) {
    if (track->rate < 1 || track->rate > TRACK_MAX_RATE || track->channels > TRACK_MAX_CHANNELS)
        return diag_error(diag, where, "a sound may have at most %d channels and %d samples a second",
                          TRACK_MAX_CHANNELS, TRACK_MAX_RATE);
    if (track->frames < 1) return diag_error(diag, where, "the sound has no samples");
    return track->frames <= (int64_t)TRACK_MAX_SECONDS * track->rate ||
           diag_error(diag, where, "an audio file may last at most %d minutes", TRACK_MAX_SECONDS / 60);
}

bool track_open(const char *path, Track *track, Diag *diag) {
    *track = (Track){0};
    if ((track_file_is_baked(path) ? open_opus : track_import)(path, track, diag) &&
        check_limits(track, (Where){.file = path}, diag))
        return true;
    track_close(track);
    return false;
}

void track_close(Track *track) {
    if (track->codec) track->codec->close(track->decoder);
    *track = (Track){0};
}

/* A lossy codec's errors differ at the two ends of a loop, and the step between them would tick. So a new round starts
 * where the last was heading, and glides to its own samples. */
static void hide_seam(Track *track, float *stereo, int frames, bool at_seam) {
    static const float KEPT = 0.98F;
    for (int side = 0; side < 2; side++) {
        float *seam = &track->seam[side];
        if (at_seam) *seam = 2 * track->recent[1][side] - track->recent[0][side] - stereo[side];
        for (int frame = 0; frame < frames && fabsf(*seam) > 1e-6F; frame++) {
            stereo[2 * frame + side] += *seam;
            *seam *= KEPT;
        }
        track->recent[0][side] = frames > 1 ? stereo[2 * (frames - 2) + side] : track->recent[1][side];
        track->recent[1][side] = stereo[2 * (frames - 1) + side];
    }
}

int track_read(Track *track, float *stereo, int frames) {
    int done = 0;
    for (bool rewound = false; done < frames && !track->damaged;) {
        float *next = stereo + (ptrdiff_t)2 * done;
        int count = track->codec->read(track->decoder, next, frames - done);
        track->damaged = count < 0;
        if (count > 0 && track->is_lossy) hide_seam(track, next, count, rewound);
        if (count > 0)
            done += count;
        else if (count || rewound || !track->loops || !track->codec->rewind(track->decoder))
            break;
        rewound = !count;
    }
    /* A file of floats can hold any value. */
    for (int i = 0; i < 2 * done; i++)
        if (!(fabsf(stereo[i]) <= 1)) stereo[i] = isnan(stereo[i]) ? 0 : copysignf(1, stereo[i]);
    return done;
}

/* Each page of an Ogg file has a checksum, which shows damage a hundred times sooner than decoding would. */
static bool pages_are_whole(FileContents file) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *buffer = ogg_sync_buffer(&sync, (long)file.size);
    if (!buffer) arena_out_of_memory();
    memcpy(buffer, file.bytes, file.size);
    ogg_sync_wrote(&sync, (long)file.size);
    bool ended = false;
    for (ogg_page page; ogg_sync_pageout(&sync, &page) == 1;) ended = ogg_page_eos(&page);
    ogg_sync_clear(&sync);
    return ended;
}

/* Empty after an error. */
static Bytes read_baked(Arena *arena, const char *path, Diag *diag) {
    FileContents file;
    if (!file_read(arena, path, BAKED_MAX_BYTES, &file, diag) || !(pages_are_whole(file) || report_damage(path, diag)))
        return (Bytes){0};
    return (Bytes){(const uint8_t *)file.bytes, file.size};
}

static bool reads_to_its_end(Track *track) {
    enum { FRAMES = 4096 };
    float stereo[2 * FRAMES];
    int64_t total = 0;
    for (int count; (count = track_read(track, stereo, FRAMES));) total += count;
    return total && !track->damaged;
}

bool track_check(const char *path, Diag *diag) {
    SCOPED Arena scratch = {0};
    Track track;
    if (!track_open(path, &track, diag)) return false;
    bool whole = track_file_is_baked(path) ? read_baked(&scratch, path, diag).size > 0
                                           : reads_to_its_end(&track) || report_damage(path, diag);
    track_close(&track);
    return whole;
}

Bytes track_bake(Arena *arena, const char *path, bool is_effect, Diag *diag) {
    /* A host bakes its effects each time that it starts a match, so mono gets less effort. */
    static const TrackEncoding MONO = {1, 64000, 2};
    static const TrackEncoding STEREO = {2, 112000, 8};
    Track track;
    if (!track_open(path, &track, diag)) return (Bytes){0};
    Bytes baked;
    if (track_file_is_baked(path)) {
        baked = read_baked(arena, path, diag);
    } else {
        track.loops = !is_effect;
        baked = track_encode(arena, &track, is_effect || track.channels == 1 ? MONO : STEREO);
        if (!baked.size) report_damage(path, diag);
    }
    track_close(&track);
    return baked;
}
