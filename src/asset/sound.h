/* A sound file, decoded: WAV, Ogg or FLAC. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

#include <stdint.h>

enum { SOUND_MAX_SECONDS = 30, SOUND_MAX_RATE = 192000 };

/* Mono, since the mixer gives it its place. Zeroed, it is silence. */
typedef struct Sound {
    const float *samples; /* from -1 to 1 */
    int32_t count;
    int32_t rate; /* samples a second */
} Sound;

/* Several channels are averaged. After a fault `sound` is silence. */
bool sound_load(Arena *arena, const char *path, Sound *sound, Diag *diag);
