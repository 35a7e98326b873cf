/* A baked sound is 16-bit samples, each stored as its step from the one before. The steps' high bytes lie apart from
 * their low ones, and are nearly all zero, which is what lets zstd shrink them. */
#include "asset/sound.h"

#include "os/file.h"

#include <math.h>
#include <string.h>

static const Format FORMAT = {"MYRIAD_SOUND", "baked sound", 1};

enum { FULL_SCALE = 32768, HEAD_ROOM = 4096, MAX_BYTES = 2 * SOUND_MAX_SECONDS * SOUND_MAX_RATE + HEAD_ROOM };

/* Steps of 0, -1, 1, -2 become 0, 1, 2, 3. */
static uint16_t zigzag_encode(uint16_t step) {
    return (uint16_t)(step << 1 ^ -(step >> 15));
}

static uint16_t zigzag_decode(uint16_t fold) {
    return (uint16_t)(fold >> 1 ^ -(fold & 1));
}

Bytes sound_bake(Arena *arena, const Sound *sound) {
    uint8_t *low = ARENA_RAW_ARRAY(arena, uint8_t, sound->count);
    uint8_t *high = ARENA_RAW_ARRAY(arena, uint8_t, sound->count);
    long last = 0;
    for (int32_t i = 0; i < sound->count; i++) {
        long level = lrintf(fminf(sound->samples[i] * FULL_SCALE, FULL_SCALE - 1));
        uint16_t fold = zigzag_encode((uint16_t)(level - last));
        low[i] = (uint8_t)fold;
        high[i] = (uint8_t)(fold >> 8);
        last = level;
    }
    ByteWriter writer = {.arena = arena};
    size_t mark = archive_begin_file(&writer, &FORMAT);
    archive_put(&writer, "rate", COLUMN_OF(&sound->rate, 1));
    archive_put(&writer, "step.low", COLUMN_OF(low, sound->count));
    archive_put(&writer, "step.high", COLUMN_OF(high, sound->count));
    archive_end(&writer, mark);
    return (Bytes){writer.bytes, writer.size};
}

bool sound_unbake(Arena *arena, Bytes bytes, const char *name, Sound *sound, Diag *diag) {
    *sound = (Sound){0};
    Bytes entries;
    if (!archive_open_named(bytes, &FORMAT, name, &entries, diag)) return false;
    int32_t rate = 0;
    Bytes low = archive_section(entries, "step.low");
    Bytes high = archive_section(entries, "step.high");
    if (!archive_get(entries, "rate", COLUMN_OF(&rate, 1)) || rate < 1 || rate > SOUND_MAX_RATE || !low.size ||
        low.size != high.size || low.size > (size_t)SOUND_MAX_SECONDS * (size_t)rate)
        return diag_error(diag, (Where){.file = name}, "the baked sound is damaged, or past the limits of a sound");

    float *samples = ARENA_RAW_ARRAY(arena, float, low.size);
    uint16_t level = 0;
    for (size_t i = 0; i < low.size; i++) {
        level = (uint16_t)(level + zigzag_decode((uint16_t)(low.at[i] | high.at[i] << 8)));
        samples[i] = (float)(int16_t)level / FULL_SCALE;
    }
    *sound = (Sound){samples, (int32_t)low.size, rate};
    return true;
}

bool sound_file_is_baked(const char *path) {
    return file_has_format(path, &FORMAT) || track_file_is_baked(path);
}

static bool open_short_track(const char *path, Track *track, Diag *diag) {
    if (!track_open(path, track, diag)) return false;
    if (track->frames <= (int64_t)SOUND_MAX_SECONDS * track->rate) return true;
    track_close(track);
    return diag_error(diag, (Where){.file = path},
                      "a sound may last at most %d seconds; a longer one belongs in `music`, `ambience` or `speech`",
                      SOUND_MAX_SECONDS);
}

static bool decode(Arena *arena, const char *path, Sound *sound, Diag *diag) {
    SCOPED Arena scratch = {0};
    Track track;
    if (!open_short_track(path, &track, diag)) return false;
    float(*stereo)[2] = arena_alloc_raw(&scratch, (size_t)track.frames, sizeof *stereo);
    Sound whole = {.count = track_read(&track, *stereo, (int)track.frames), .rate = track.rate};
    bool damaged = track.damaged || !whole.count;
    track_close(&track);
    if (damaged) return diag_error(diag, (Where){.file = path}, "the sound is damaged or cut short");
    float *samples = ARENA_RAW_ARRAY(arena, float, whole.count);
    for (int32_t i = 0; i < whole.count; i++) samples[i] = (stereo[i][0] + stereo[i][1]) / 2;
    whole.samples = samples;
    *sound = whole;
    return true;
}

bool sound_load(Arena *arena, const char *path, Sound *sound, Diag *diag) {
    *sound = (Sound){0};
    if (!file_has_format(path, &FORMAT)) return decode(arena, path, sound, diag);
    SCOPED Arena scratch = {0};
    FileContents file;
    return file_read(&scratch, path, MAX_BYTES, &file, diag) &&
           sound_unbake(arena, (Bytes){(const uint8_t *)file.bytes, file.size}, path, sound, diag);
}

static bool is_short_track(const char *path, Diag *diag) {
    Track track;
    bool opened = open_short_track(path, &track, diag);
    track_close(&track);
    return opened;
}

bool sound_check(const char *path, Diag *diag) {
    SCOPED Arena scratch = {0};
    if (file_has_format(path, &FORMAT)) return sound_load(&scratch, path, &(Sound){0}, diag);
    return is_short_track(path, diag) && track_check(path, diag);
}

/* A shot or a click is small as it is, and an encoder would blur its attack. */
static bool is_kept_lossless(const char *path) {
    enum { LARGEST_WAV_BYTES = 128 << 10 };
    char head[4] = {0};
    size_t size;
    return file_has_format(path, &FORMAT) ||
           (file_size(path, &size) && size <= LARGEST_WAV_BYTES &&
            file_read_part(path, 0, head, &(size_t){sizeof head}, &(Diag){0}) && !memcmp(head, "RIFF", sizeof head));
}

Bytes sound_bake_file(Arena *arena, const char *path, Diag *diag) {
    Sound sound;
    if (is_kept_lossless(path)) return sound_load(arena, path, &sound, diag) ? sound_bake(arena, &sound) : (Bytes){0};
    return is_short_track(path, diag) ? track_bake(arena, path, true, diag) : (Bytes){0};
}
