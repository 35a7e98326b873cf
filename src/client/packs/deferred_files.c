#include "client/packs/deferred_files.h"

#include <inttypes.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define MAGIC "MYRIAD_DEFERRED "

/* An address is a hash of the contents, so it needs no escaping and no cache can hold an old version. */
PackEntries deferred_files_split(Arena *arena, PackEntries *files) {
    PackEntry *copies = ARENA_ARRAY(arena, PackEntry, files->count + 1);
    files->items = memcpy(copies, files->items, (size_t)files->count * sizeof *copies);
    PackEntries real = {ARENA_ARRAY(arena, PackEntry, files->count + 1), 0};
    for (PackEntry *file = copies; file < copies + files->count; file++) {
        if (!file->is_deferred) continue;
        uint64_t hash = XXH3_64bits(file->contents.at, file->contents.size);
        const char *placeholder = arena_format(arena, MAGIC "audio/%016" PRIx64 ".opus", hash);
        const char *address = placeholder + strlen(MAGIC);
        int32_t twin = 0;
        while (twin < real.count && strcmp(real.items[twin].name, address) != 0) twin++;
        if (twin == real.count) real.items[real.count++] = (PackEntry){address, .contents = file->contents};
        file->contents = (Bytes){(const uint8_t *)placeholder, strlen(placeholder)};
    }
    return real;
}

bool deferred_file_ask(const char *path, DeferredFetcher *fetch) {
    char text[64] = {0};
    if (!file_read_part(path, 0, text, &(size_t){sizeof text - 1}, &(Diag){0}) ||
        strncmp(text, MAGIC, strlen(MAGIC)) != 0)
        return true;
    fetch(text + strlen(MAGIC), path);
    return false;
}
