/* The art pack that a host sends its guests: the models, sounds and effects of a match as one pack file. It is
 * complete, so a guest sees the host's game whatever its own is. docs/models.md says how it is sent. */
#pragma once

#include "base/bytes.h"
#include "os/game_folder.h"
#include "rules/rules.h"

/* Bakes the art of `game` that `rules` use. The bytes are the same whether or not the game is a packed one. A file that
 * cannot be read is left out and gets a line in `errors`. */
Bytes art_bake(Arena *arena, const Rules *rules, const GameFolder *game, Diag *errors);
/* Whether `game` has that very art, so that there is nothing to download. */
bool art_is_of(uint64_t hash, const Rules *rules, const GameFolder *game);

/* The blob is not trusted. It is unpacked into a folder of `cache` that is named by its hash. */
bool art_unpack(Bytes art, const char *cache, Diag *diag);
bool art_is_unpacked(uint64_t hash, const char *cache);
/* The unpacked art, for visuals_load and sounds_load. It refuses rules that would hand any of its files to an importer.
 */
bool art_open(Arena *arena, uint64_t hash, const char *cache, const Rules *rules, GameFolder *game, Diag *diag);
