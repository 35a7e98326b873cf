/* A game bundle, for shipping: a whole game, baked and with its base game merged in, as files or as one pack file.
 * docs/shipping.md says what goes in. */
#pragma once

#include "client/packs/pack_file.h"

/* The name by which a browser fetches the bundle. */
#define BUNDLE_NAME "game.bundle"

/* Collects the files of a game that `myriad check` finds clean. False if any file is left out. */
bool bundle_collect(Arena *arena, const GameFolder *game, PackEntries *files, Diag *diag);
Bytes bundle_seal(Arena *arena, PackEntries files);

/* The bundle is not trusted. `folder` is made if it is missing, and is then a game's folder. */
bool bundle_unpack(Bytes bundle, const char *folder, Diag *diag);
