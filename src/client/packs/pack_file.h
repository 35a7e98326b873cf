/* Files of a game in one compressed blob, with its models and sounds baked, and with no base under them. A match's art
 * and a game's bundle are both pack files. docs/shipping.md has the format. */
#pragma once

#include "asset/model.h"
#include "base/archive.h"
#include "os/game_folder.h"

/* Once unpacked. */
enum { PACK_FILE_MAX_BYTES = 256 << 20, PACK_FILE_MAX_FILES = 2048 };

typedef struct PackEntry {
    const char *name; /* its path in the game */
    Bytes contents;
} PackEntry;

typedef struct PackEntries {
    PackEntry *items;
    int32_t count;
} PackEntries;

typedef struct PackFile {
    Arena *arena;
    const GameFolder *game;
    Diag *errors; /* hears of each file that is left out */
    PackEntries files;
    size_t size;
    bool overflowed;
} PackFile;

PackFile pack_file_begin(Arena *arena, const GameFolder *game, Diag *errors);

/* NULL unless it has a file of that name. */
const PackEntry *pack_file_find(const PackFile *pack_file, const char *name);

/* Of several files of one name, the first stays. Each of these takes a copy. */
void pack_file_put(PackFile *pack_file, const char *name, Bytes contents);
void pack_file_put_file(PackFile *pack_file, const GameFile *file);
/* The `.ini` files of a folder. They are numbered where their names would not sort in the order that they are read. */
void pack_file_put_sections(PackFile *pack_file, const char *folder);
/* `asked` is the place that names the path. */
void pack_file_put_sound(PackFile *pack_file, const char *path, Where asked);
/* Those of the folder `sounds`. Whatever else lies among them, such as their sources, stays at home. */
void pack_file_put_standard_sounds(PackFile *pack_file);
/* A model for the caller to bake and put; NULL if the pack file has it already, or it cannot be read. */
const Model *pack_file_load_model(PackFile *pack_file, Arena *arena, const char *path, Where asked);

/* `tightly` takes much longer, for a little less. */
Bytes pack_file_seal(Arena *arena, PackEntries files, const Format *format, bool tightly);
/* The blob is not trusted. It is checked whole before any file is written, and no name leads outside `folder`. */
bool pack_file_unpack(Bytes blob, const Format *format, const char *folder, Diag *diag);
