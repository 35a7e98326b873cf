/* The short sounds that have been decoded. None is ever changed or freed, since the mixer may be playing it on another
 * thread, so a file that changes is decoded anew beside its old version. */
#pragma once

#include "asset/sound.h"
#include "os/game_folder.h"

/* A few megabytes of Opus from a server could otherwise decode into gigabytes. */
enum { SOUND_CACHE_MAX_BYTES = 512 << 20 };

/* Set `arena`, and leave the rest zero. */
typedef struct SoundCache {
    Arena *arena;
    struct Recording *newest;
    size_t size;
} SoundCache;

/* Decodes the file if it is new or has changed. After an error, it gives what sound_cache_last_good does. */
const Sound *sound_cache_load(SoundCache *cache, const GameFile *file, Diag *errors);
/* The last version that was read of the file with that path in the game, or else silence. */
const Sound *sound_cache_last_good(const SoundCache *cache, const char *inner);
