/* A sound file, decoded: WAV, Ogg, FLAC, or the engine's own baked form, which docs/models.md describes. */
#pragma once

#include "base/bytes.h"
#include "base/diag.h"

#include <stdint.h>

enum { SOUND_MAX_SECONDS = 30, SOUND_MAX_RATE = 192000 };

/* Mono, since the mixer gives it its place. Zeroed, it is silence. */
typedef struct Sound {
    const float *samples; /* from -1 to 1 */
    int32_t count;
    int32_t rate; /* samples a second */
} Sound;

/* After an error, each function that reads leaves `sound` silent. */

/* Reads WAV, Ogg or FLAC. Several channels are averaged. */
bool sound_import(Arena *arena, const char *path, Sound *sound, Diag *diag);

/* A baked sound keeps 16 bits of each sample. */
Bytes sound_bake(Arena *arena, const Sound *sound);
/* The bytes are not trusted. An error is put at `name`. */
bool sound_unbake(Arena *arena, Bytes bytes, const char *name, Sound *sound, Diag *diag);

/* Judges a file by its first bytes, whatever its name. */
bool sound_file_is_baked(const char *path);
/* Reads a baked sound, or else imports the file. */
bool sound_load(Arena *arena, const char *path, Sound *sound, Diag *diag);
