/* Files that a browser downloads only when it needs them, so that music does not hold up the start. The bundle has a
 * placeholder for each, which names the real one's address on the site and is later replaced by it. */
#pragma once

#include "client/packs/pack_file.h"

/* Makes `files` a new list, with a placeholder for each that `is_deferred`. Returns those under their addresses. */
PackEntries deferred_files_split(Arena *arena, PackEntries *files);

/* Starts to download `address` into the file at `path`. It is called again and again until that is done. */
typedef void DeferredFetcher(const char *address, const char *path);

/* True if the file is the real one. Otherwise it asks for that. */
bool deferred_file_ask(const char *path, DeferredFetcher *fetch);
