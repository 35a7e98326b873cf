/* A short sound, decoded whole: from any file that opens as a track, or from the engine's own lossless form, which
 * docs/models.md describes. */
#pragma once

#include "asset/track.h"

enum { SOUND_MAX_SECONDS = 30, SOUND_MAX_RATE = TRACK_MAX_RATE };

/* Mono, since the mixer gives it its place. Zeroed, it is silence. */
typedef struct Sound {
    const float *samples; /* from -1 to 1 */
    int32_t count;
    int32_t rate; /* samples a second */
} Sound;

/* After an error, each function that reads leaves `sound` silent. */

/* The lossless form keeps 16 bits of each sample. */
Bytes sound_bake(Arena *arena, const Sound *sound);
/* The bytes are not trusted. An error is put at `name`. */
bool sound_unbake(Arena *arena, Bytes bytes, const char *name, Sound *sound, Diag *diag);

/* Whether it is in the lossless form or Ogg Opus, by its first bytes. Neither reaches an importer. */
bool sound_file_is_baked(const char *path);
/* Several channels are averaged. */
bool sound_load(Arena *arena, const char *path, Sound *sound, Diag *diag);
/* Reports what sound_load would, and damage too. */
bool sound_check(const char *path, Diag *diag);
/* The file as a pack holds it: a short WAV in the lossless form, and any other as Ogg Opus. Empty after an error. */
Bytes sound_bake_file(Arena *arena, const char *path, Diag *diag);
