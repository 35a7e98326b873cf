/* A pack file: an archive of a game's files in one compressed blob, with models and sounds baked, and with no base game
 * under them. A match's art and a game's bundle are both pack files. docs/shipping.md has the format. */
#pragma once

#include "asset/model.h"
#include "base/archive.h"
#include "os/game_folder.h"

/* Limits on the unpacked contents. */
enum { PACK_FILE_MAX_BYTES = 256 << 20, PACK_FILE_MAX_FILES = 4096 };

typedef struct PackEntry {
    const char *name; /* its path in the game */
    Bytes contents;
    bool is_program;  /* in a pack's folder, whether it may be run */
    bool is_deferred; /* whether a browser downloads it only when it is needed */
} PackEntry;

typedef struct PackEntries {
    PackEntry *items;
    int32_t count;
} PackEntries;

typedef struct PackFile {
    Arena *arena;
    const GameFolder *game;
    Diag *errors; /* gets a line for each file that is left out */
    PackEntries files;
    size_t size;
    bool overflowed;
    const ModelBook *book; /* of the rules, for the caller to set before it adds a model */
    TextureStore textures;
} PackFile;

PackFile pack_file_begin(Arena *arena, const GameFolder *game, Diag *errors);

/* The file of that name, or NULL. */
const PackEntry *pack_file_find(const PackFile *pack, const char *name);

/* These add a copy of a file. Of several files with one name, the first stays. */
void pack_file_put(PackFile *pack, const char *name, Bytes contents);
void pack_file_put_file(PackFile *pack, const GameFile *file);
/* The `.ini` files of a folder. They are numbered where their names would not sort in the order that they are read. */
void pack_file_put_sections(PackFile *pack, const char *folder);
/* A model for the caller to put; NULL if the pack file has it already, or it cannot be read. `asked` is the place that
 * names it. */
const Model *pack_file_load_model(PackFile *pack, Arena *arena, const char *name, Where asked);
/* Bakes it, and those of its textures that the pack file lacks. */
void pack_file_put_model(PackFile *pack, const char *name, const Model *model);

/* Compresses the files into a blob. `tightly` takes much longer, and gives a slightly smaller one. */
Bytes pack_file_seal(Arena *arena, PackEntries files, const Format *format, bool tightly);
/* The blob is not trusted. It is checked whole before any file is written, and no name leads outside `folder`. */
bool pack_file_unpack(Bytes blob, const Format *format, const char *folder, Diag *diag);
