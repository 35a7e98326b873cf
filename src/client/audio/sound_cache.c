#include "client/audio/sound_cache.h"

#include "os/watch.h"

#include <string.h>

/* A version of a file. */
typedef struct Recording {
    const char *inner;
    FileStamp stamp;
    Sound sound;
    struct Recording *older;
} Recording;

const Sound *sound_cache_last_good(const SoundCache *cache, const char *inner) {
    static const Sound SILENCE = {0};
    const Recording *last = cache->newest;
    while (last && strcmp(last->inner, inner) != 0) last = last->older;
    return last ? &last->sound : &SILENCE;
}

const Sound *sound_cache_load(SoundCache *cache, const GameFile *file, Diag *errors) {
    Recording fresh = {.stamp = file_stamp(file->path), .older = cache->newest};
    for (const Recording *known = cache->newest; known; known = known->older)
        if (file_stamp_equals(known->stamp, fresh.stamp) && !strcmp(known->inner, file->inner)) return &known->sound;
    if (cache->size > SOUND_CACHE_MAX_BYTES) {
        diag_error(errors, (Where){.file = file->path}, "this is past the %d MB that sounds may take once decoded",
                   SOUND_CACHE_MAX_BYTES >> 20);
    } else if (sound_load(cache->arena, file->path, &fresh.sound, errors)) {
        fresh.inner = arena_format(cache->arena, "%s", file->inner);
        cache->size += (size_t)fresh.sound.count * sizeof *fresh.sound.samples;
        cache->newest = memcpy(ARENA_NEW(cache->arena, Recording), &fresh, sizeof fresh);
    }
    return sound_cache_last_good(cache, file->inner);
}
