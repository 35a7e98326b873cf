/* Files of a game in one compressed blob, with its models and sounds baked, and with no base under them. A match's art
 * and a game's bundle are both crates. docs/shipping.md has the format. */
#pragma once

#include "asset/model.h"
#include "base/archive.h"
#include "os/game_folder.h"

/* Once unpacked. */
enum { CRATE_MAX_BYTES = 256 << 20, CRATE_MAX_FILES = 2048 };

typedef struct CrateFile {
    const char *name; /* its path in the game */
    Bytes contents;
} CrateFile;

typedef struct CrateFiles {
    CrateFile *items;
    int32_t count;
} CrateFiles;

typedef struct Crate {
    Arena *arena;
    const GameFolder *game;
    Diag *faults; /* hears of each file that is left out */
    CrateFiles files;
    size_t size;
    bool overflowed;
} Crate;

Crate crate_begin(Arena *arena, const GameFolder *game, Diag *faults);

/* NULL unless it has a file of that name. */
const CrateFile *crate_find(const Crate *crate, const char *name);

/* Of several files of one name, the first stays. Each of these takes a copy. */
void crate_put(Crate *crate, const char *name, Bytes contents);
void crate_put_file(Crate *crate, const GameFile *file);
/* The `.ini` files of a folder. They are numbered where their names would not sort in the order that they are read. */
void crate_put_sections(Crate *crate, const char *folder);
/* `asked` is the place that names the path. */
void crate_put_sound(Crate *crate, const char *path, Where asked);
/* Those of the folder `sounds`. Whatever else lies among them, such as their sources, stays at home. */
void crate_put_standard_sounds(Crate *crate);
/* A model for the caller to bake and put; NULL if the crate has it already, or it cannot be read. */
const Model *crate_load_model(Crate *crate, Arena *arena, const char *path, Where asked);

/* `tightly` takes much longer, for a little less. */
Bytes crate_seal(Arena *arena, CrateFiles files, const Format *format, bool tightly);
/* The blob is not trusted. It is checked whole before any file is written, and no name leads outside `folder`. */
bool crate_unpack(Bytes blob, const Format *format, const char *folder, Diag *diag);
