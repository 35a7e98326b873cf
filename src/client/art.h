/* A game's models, sounds and effects as one blob, for a guest who has only the default game. docs/models.md has the
 * format. */
#pragma once

#include "base/bytes.h"
#include "os/game_folder.h"
#include "rules/rules.h"

/* Once unpacked. */
enum { ART_MAX_BYTES = 256 << 20, ART_MAX_FILES = 2048 };

/* What `rules` use of `game` and `default_folder` lacks: empty for the default game. A file that cannot be read is left
 * out and gets a line in `faults`. */
Bytes art_bake(Arena *arena, const Rules *rules, const GameFolder *game, const char *default_folder, Diag *faults);

/* The blob is not trusted. It is unpacked into a folder of `cache` that is named by its hash. */
bool art_unpack(Bytes art, const char *cache, Diag *diag);
bool art_is_unpacked(uint64_t hash, const char *cache);
/* The unpacked art over the default game, for looks_load and sounds_load. It refuses rules that would hand any of its
 * files to an importer. */
bool art_open(Arena *arena, uint64_t hash, const char *cache, const char *default_folder, const Rules *rules,
              GameFolder *game, Diag *diag);
